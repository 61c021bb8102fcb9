title: Snow by Morning
name: snow
intro: |
  SNOW BY MORNING
  The forecast promised it. Deep snow, it said, and all schools shut. That is the only reason you have not revised for tomorrow's maths test.
  It is now midnight, and mild. You have walked up to the Weather Works to complain.
  (Type "help" for the commands, and "hint" if you are stuck.)

start: gate

rooms:
  gate:
    name: Top of the Hill
    description: The Weather Works stands over you, all brick and chimneys. A notice is pinned to the front door, to the north, and a rain gauge sits beside it. The lane runs south, down to the town.
    exits:
      north: { to: office, door: front door }
      in: { to: office, door: front door, hidden: true }
      south: { say: You think about the test. You stay where you are. }
  office:
    name: Front Office
    description: A long counter, worn into dips by two centuries of elbows. It has a bell on it, a chart behind it, and a wide brass spout above it marked LOST PROPERTY. The Works proper is north.
    exits:
      south: { to: gate, door: front door }
      north: hall
  hall:
    name: Pipe Hall
    description: Pipes climb every wall, {gurgling|ticking|muttering} to themselves, around a barometer as big as a cartwheel. Signs point west to the Canteen, north to the Cutting Room, east to the Yard and south to the Office. Iron stairs go up and down.
    exits: { south: office, west: canteen, north: studio, east: yard, up: gallery, down: cellar }
  canteen:
    name: Canteen
    description: One table, one menu, and a tea urn that has not been off the boil in living memory. The Locker Room is south, and the hall east.
    exits: { east: hall, south: lockers }
  lockers:
    name: Locker Room
    description: The night shift has gone home and taken its padlocks with it. That leaves one locker, marked VISITORS, and a poster about safety. The Canteen is north.
    exits: { north: canteen }
  yard:
    name: Yard
    description: Puddles are stacked against the wall, ready for April. The end of a chute hangs over a heap of sacks. The Cloud Shed is east, the hall west, and something golden glows in the Summer House to the north.
    exits: { west: hall, east: shed, north: summer house }
  shed:
    name: Cloud Shed
    description:
      - if: { flag: tame }
        text: Forty pens stand empty under the rafters. A slate hangs by the way out, which is west.
      - Forty pens stand empty. High in the rafters, something small and woolly is trying to look like a cobweb. A slate hangs by the way out, which is west.
    exits: { west: yard }
  summer house:
    name: Summer House
    description: What was left of August is kept here, in a barrel with a tap. Someone has drawn a deckchair up close to it, under a shelf. The Yard is south.
    exits: { south: yard }
  studio:
    name: Cutting Room
    description:
      - if: { flag: patterned }
        text: The flake press is thumping away, and the drifts of crumpled snowflakes jump in time. A steel door leads north, and the hall is south.
      - You wade in through drifts of crumpled snowflakes. A flake press stands idle, with its mouth open. A steel door leads north, and the hall is south.
    exits:
      south: hall
      north:
        to: cold store
        door: steel door
        if: { wearing: coat }
        else: The cold comes through the steel and finds your fillings. You are not going in there without a proper coat on.
  cold store:
    name: Cold Store
    description: Icicles hang in order of size, over racks of frost. {thawed?A wet patch on the floor smells faintly of holidays.|A block of ice stands in the middle, with a pair of scissors deep inside it.} The way out is south.
    exits:
      south: { to: studio, door: steel door }
  cellar:
    name: Fog Cellar
    dark: true
    description:
      - if: { flag: fed }
        text: It turns out to be quite a small cellar. The stairs go up, and there is an archway to the west that nobody has seen for years.
      - Fog, from floor to ceiling, tons of it. Your light makes it a brighter sort of fog. You keep one heel against the stairs.
    exits:
      up: hall
      west:
        to: archive
        if: { flag: fed }
        hidden: { not: { flag: fed } }
        else: You grope your way forward for some time, and arrive at the stairs.
  archive:
    name: Archive
    dark: true
    description: Every letter ever sent to the Works is here. The boxes marked COMPLAINTS go back further than your light does. By your knee is one small drawer marked OTHER. The archway is east.
    exits: { east: cellar }
  gallery:
    name: Thunder Gallery
    description: A copper walkway runs east to the Wind Loft, between two rows of cages. The lightning in them paces up and down, and now and then puts a paw through the bars. The stairs go down.
    exits:
      down: hall
      east:
        - { to: loft, if: { wearing: boots }, say: The lightning sniffs at your boots and loses interest. }
        - to: hall
          set: { frizzy: true }
          say: You set one trainer on the copper. There is a {white|violet|very personal} flash, and you take the stairs without touching any.
  loft:
    name: Wind Loft
    description: Four hammocks hang from the beams. {cheered?All of them are empty.|Three are empty, and the fourth has a grey beard trailing out of it.} A ladder goes up to the roof, and the gallery is west.
    exits: { up: roof, west: gallery }
  roof:
    name: Roof
    description: The whole town lies below, with the school in the middle of it, horribly open. A great funnel points at the sky, and beside it is a lever. The ladder goes down, and a chute curls away over the edge.
    exits: { down: loft }

doors:
  front door:
    locked: true
    key: key
    description: Oak, with a draught excluder on the outside, to keep them in.
  steel door:
    description: It is furred with white, and stencilled COLD STORE.

items:
  # What the player needs. The tag lets one rule look after all of it.
  sheet:
    in: player
    name: revision sheet
    aliases: [paper, maths, homework, revision]
    tags: kit
    description: “SYMMETRY. Question 1. Fold a sheet of paper in six and cut pieces out of it. What do you get?” {folded?You have got as far as the folding.|You have got as far as your name.}
  key: { in: gauge, name: wet key, description: Its bow is shaped like an umbrella. }
  mug:
    in: table
    aliases: [tea, cup, mug of tea, steam]
    tags: kit
    description: It says I'D RATHER BE HAILING. {tea?It is empty.|The tea in it is stone cold.|The tea in it has one wisp of steam left.|The tea in it is steaming.}
  jar:
    in: shelf
    name: jam jar
    aliases: [light]
    tags: kit
    light: { atLeast: { sun: 1 } }
    description: "{sun?It is empty, and only good for carrying something that pours.|It holds one last minute of sunshine.|It holds {sun} minutes of sunshine, which keeps until it meets the dark.}"
  coat:
    in: locker
    name: duffel coat
    aliases: [toggles]
    wearable: true
    tags: kit
    description: It is so thick that it can stand up without you.
  boots:
    in: locker
    name: rubber boots
    aliases: [wellies, wellingtons, boot]
    wearable: true
    tags: kit
    description: Yellow, with soles an inch deep and scorch marks up to the knee.
  scissors:
    aliases: [pair of scissors]
    tags: kit
    description: Silver, and sharp enough to split a hair into six matching hairs.
  flake:
    name: paper snowflake
    aliases: [pattern, design]
    tags: kit
    description: It has six lines of symmetry, and most of Question 4. There has certainly never been another like it.
  letter:
    in: drawer
    aliases: [crayon]
    tags: kit
    description: In crayon, sixty years old. “Dear North Wind, thank you for the snow. It was the best day I have ever had. Sorry everyone shuts the door on you. Love from Edie Tolliver, aged 6.”

  # Three strays, for Mr Mizzle.
  thunderclap:
    in: gallery
    name: young thunderclap
    aliases: [clap, thunder]
    tags: [kit, stray]
    description: It is the size of a hedgehog, and so far can only say “bump”.
  rainbow:
    name: scrap of rainbow
    aliases: [scrap]
    tags: [kit, stray]
    description: It is mostly indigo. There is always indigo left over.
  hailstone:
    name: prize hailstone
    aliases: [hail, stone]
    tags: [kit, stray]
    description: It is as big as a turnip, and has a rosette frozen into it.

  # Scenery, room by room.
  works:
    in: gate
    scenery: true
    name: Weather Works
    aliases: [brick, chimneys, chimney, building]
    description: Nine chimneys, and not a wisp from any of them.
  notice:
    in: gate
    scenery: true
    description: “CLOSED. Staff who have forgotten their key will find the spare where the rain is counted.”
  gauge:
    in: gate
    scenery: true
    name: rain gauge
    aliases: [lid, can]
    holds: [key]
    open: false
    description: A copper can, marked off in inches. It has a lid, which must make the job easier.
  lane:
    in: gate
    scenery: true
    aliases: [town, hill, school]
    description: It is perfectly clear, all the way to the school gates.

  counter:
    in: office
    scenery: true
    surface: true
    aliases: [dips, desk, elbows]
    description: The deepest dips date from bank holidays.
  bell:
    in: office
    scenery: true
    description: It says RING FOR A CHANGE IN THE WEATHER, and under that, in biro, DON'T.
  chart:
    in: office
    scenery: true
    description: |-
      TONIGHT: SNOW. Requires
      - one cloud, full size, on the roof {moored?(ticked)|(not ticked)}
      - one flake pattern, new {patterned?(ticked)|(not ticked)}
      - one wind, North {cheered?(ticked)|(not ticked)}
      Then pull lever.
  spout:
    in: office
    scenery: true
    name: brass spout
    aliases: [lost property]
    description: Anything that is dropped in the Works is sucked up, and lands on the counter.

  pipes:
    in: hall
    scenery: true
    aliases: [pipe, wall, walls]
    description: They are labelled DRIZZLE, MIZZLE, SPITTING and NICE FOR DUCKS. The one labelled SNOW is {patterned?rattling|silent}.
  barometer:
    in: hall
    scenery: true
    aliases: [needle]
    description: The needle points to {moored?ANY MINUTE NOW|{tame?CHANGE|NO CHANCE}}.
  stairs:
    in: hall
    scenery: true
    name: iron stairs
    aliases: [signs, sign]
    description: The sign pointing up says THUNDER, WINDS, ROOF. The sign pointing down says FOG, and is rather blurred.

  table:
    in: canteen
    scenery: true
    surface: true
    holds: [mug]
    description: One leg is propped on a folded forecast.
  menu:
    in: canteen
    scenery: true
    description: “Pea soup (see Cellar). Baked Alaska (off). Do NOT take hot drinks into the Cloud Shed. They only beg.”
  urn:
    in: canteen
    scenery: true
    aliases: [tap]
    description: It has a tap, and is only waiting for a mug to fill.

  locker:
    in: lockers
    scenery: true
    holds: [coat, boots]
    locked: true
    aliases: [dent, visitors]
    description: It has no keyhole. Low down on the left is a dent, the shape of a toecap.
  poster:
    in: lockers
    scenery: true
    aliases: [safety]
    description: A cheerful skeleton says, “I crossed the Thunder Gallery in MY ordinary shoes!”

  puddles:
    in: yard
    scenery: true
    aliases: [puddle, wall]
    description: "They come in three depths: ankle, sock and surprise."
  chute end:
    in: yard
    scenery: true
    name: chute
    aliases: [end of chute]
    description: It is for sending hail down from the roof, and has been known to deliver visitors.
  sacks:
    in: yard
    scenery: true
    aliases: [heap, sack]
    description: They are full of soft mist, and have a person-shaped hollow in the top.

  pens:
    in: shed
    scenery: true
    aliases: [pen, rafters, rafter]
    description: The pens are still damp. The rafters are a long way out of reach.
  slate:
    in: shed
    scenery: true
    description: “Flock lent to Wales. Runt wouldn't go. Shy, but will do anything for a bit of steam. To fatten, graze on fog. SCARED OF THE DARK.”

  barrel:
    in: summer house
    scenery: true
    aliases: [tap, august]
    description: “SUNSHINE, best quality. Bring your own jar.” It is warm, and hums like bees.
  deckchair: { in: summer house, scenery: true, aliases: [chair, stripes], description: Red and white stripes. }
  shelf:
    in: summer house
    scenery: true
    surface: true
    holds: [jar]
    description: It has been bleached nearly white.

  drifts:
    in: studio
    scenery: true
    name: crumpled drifts
    aliases: [drift, snowflakes, flakes]
    description: Hundreds of perfect paper snowflakes, each marked DONE IT in red, and too crushed to use.
  press:
    in: studio
    scenery: true
    name: flake press
    aliases: [mouth, machine]
    description: Given one new pattern, it makes up a few billion more along the same lines. {patterned?It is doing so.|It has not been given one.}

  icicles:
    in: cold store
    scenery: true
    aliases: [icicle, racks, rack, frost, floor, wet patch]
    description: The frost is rolled up like wallpaper, in Fern, Feather and Windscreen. The icicles are tuned to C.
  ice:
    in: cold store
    scenery: true
    name: block of ice
    aliases: [block]
    description: The scissors went in point first, thrown by somebody in a temper. It would take a summer's day to get them out.

  fog:
    in: cellar
    scenery: true
    aliases: [ceiling, floor]
    description: It is cloud that has given up. It looks very nourishing, if you like that sort of thing.
  cellar stairs: { in: cellar, scenery: true, name: stairs, description: They go up to the hall. }
  archway: { scenery: true, aliases: [arch, archive], description: ARCHIVE is carved over it. }

  boxes:
    in: archive
    scenery: true
    aliases: [complaints, complaint, box, letters]
    description: You try one. “Sir, {your wind has had my hat|I ordered a light breeze, and have lost a shed|the North Wind has been at my leeks again}.” They are all like that.
  drawer:
    in: archive
    scenery: true
    name: small drawer
    aliases: [other]
    holds: [letter]
    open: false
    description: Its handle has hardly been touched.
  archive arch:
    in: archive
    scenery: true
    name: archway
    aliases: [arch, cellar]
    description: It leads back to the cellar.

  walkway:
    in: gallery
    scenery: true
    name: copper walkway
    aliases: [stairs]
    description: Copper conducts electricity, and rubber does not. You knew that science would come up one day.
  lightning:
    in: gallery
    scenery: true
    aliases: [cages, cage, bars, paw, rows]
    description: Forked on the left and sheet on the right. None of it will sit in the same place twice.

  hammocks:
    in: loft
    scenery: true
    aliases: [hammock, beams]
    description: West is at work, East is visiting family, and South has not been seen since September.
  ladder: { in: loft, scenery: true, description: "Twelve rungs, and then the sky." }

  town:
    in: roof
    scenery: true
    aliases: [school, edge]
    description: One window is lit. It is your maths teacher's. She is standing at it with a pile of marking, looking hopefully at the sky.
  funnel:
    in: roof
    scenery: true
    aliases: [sky]
    description: "{moored?Your cloud sits over it like a hen on an egg.|It has a ring round the top, where a full-sized cloud would sit.}"
  lever: { in: roof, scenery: true, description: "It is as tall as you are. The handle says PULL." }
  chute top:
    in: roof
    scenery: true
    name: chute
    aliases: [slide]
    description: “HAIL ONLY. Staff are NOT to slide down it.” It has been polished to a shine by trousers.
  roof ladder: { in: roof, scenery: true, name: ladder, description: It goes down to the loft. }

characters:
  tolliver:
    in: office
    name: Mrs Tolliver
    article: ""
    aliases: [forecaster, woman, edie, cardigan]
    description: The duty forecaster. She has a grey cardigan, and has been wrong so often that nothing frightens her.
    says:
      - if: { flag: [moored, patterned, cheered] }
        text: “Snow, imminent. Child, standing about. Lever, on the roof.”
      - “Outlook,” says Mrs Tolliver. “Cloud, {moored?ready|{fed?wanted on the roof|{tame?too thin|hiding}}}. Pattern, {patterned?good|none}. Wind, {cheered?rising|sulking}. Questions about any of them, welcome.”
    topics:
      snow, forecast, weather, chart, outlook: “One cloud, one pattern, one wind. Then the lever. It's all on the chart. Confidence, low.”
      cloud, clouds, flock, runt:
        - {
            if: { flag: tame },
            text: "“{moored?Overcast, at last.|Low, and following you. It is wanted on the roof, full size.}”",
          }
        - “Scattered. There was one left in the shed, east of the Yard. Feeding instructions, on the slate.”
      scissors, ice, cold store: “{thawed?Thaw, complete.|Hard frost, beyond the Cutting Room. Ask Mr Rime.}”
      pattern, flake, snowflake, rime: “Mr Rime, in the Cutting Room. {patterned?Bright spells.|A deep depression, slow moving.}”
      wind, north wind:
        - { if: { flag: cheered }, text: "“North, seven or eight. Happy, for the first time in years.”" }
        - “Upstairs, calm. He read his complaints. There was one kind letter, once, but it was filed. Archive, beyond the fog.”
      letter, edie: “I was six,” she says, and forgets to make it a forecast. “It came over the tops of the hedges. I've worked here ever since I could.”
      archive, fog, cellar: “Downstairs. Visibility, nil. Take some sunshine.”
      test, maths, school, sheet: “Fractions, widespread. Algebra later. Occasionally poor.”
      me, volunteer: “Bright, in patches.”
      herself, tolliver, job: “Moderate, becoming tired.”
      mizzle, caretaker: “Canteen, veering Yard. Ask him about anything that sticks.”
      lever, roof: “Up, east, up. Lightning, frequent. Boots, advised.”
  mizzle:
    in: canteen
    name: Mr Mizzle
    article: ""
    aliases: [caretaker, man, mop, bucket]
    route: [canteen, canteen, canteen, hall, yard, yard, yard, hall]
    lingers: true
    description: The caretaker, with his bucket. It is raining very slightly on him, and he mops up behind himself as he goes.
    says: “Mind the wet. {strays?Three strays I've got loose, a thunderclap, a rainbow and a hailstone. Hand them in if you see them.|Two strays still out.|One stray still out.|All in, thanks to you.} Anything you want to ask about, ask.”
    topics:
      locker, coat, boots, dent: “Visitors' locker? That's not locked, that's stubborn. It wants a kick.”
      strays, stray: “{strays?Three out|Two out|One out|All in}. It won't stop the snow either way, but I do like to be tidy.”
      thunderclap, thunder, lightning, gallery: “The little one likes it upstairs, by its mother. Boots on, if you're going past her.”
      rainbow: “They get down the side of chairs.”
      hailstone, hail, chute: “Best in show, that was, and it went and stuck in the chute. Only thing for that is to slide down from the roof. Which is forbidden.” He winks.
      rain, himself, mizzle, mop: “Thirty years it's followed me. You get fond.”
      sunshine, sun, jar, light, dark, fog, cellar, ice: “Sunshine's on tap in the Summer House. Lights anything, melts anything.”
      cloud, tea, mug, urn: “Had my tea off me twice, that runt. Only wants the steam. You've to be quick, mind, before it cools.”
      wind, north wind, letter, archive: “All he wants is a thank you. Don't we all.”
      snow, weather: “Lovely stuff. Doesn't need mopping till Thursday.”
      tolliver, rime: “Been here since before the damp, the pair of them.”
  rime:
    in: studio
    name: Mr Rime
    article: ""
    aliases: [cutter, man, artist]
    description: "{patterned?The flake cutter is dancing round his press like a heron on a hot roof.|The flake cutter, long and thin, is lying face down in his own work.}"
    says:
      - { if: { flag: patterned }, text: "“Not now! I am having my Lopsided Period!”" }
      - “No two alike,” he moans. “That is the rule. And I have done them ALL. Only somebody with no training whatever could cut me a new pattern now.” He opens one eye and looks at you.
    topics:
      pattern, flake, snowflake, snow, press: “{patterned?A masterpiece. Never take lessons.|One folds the paper. One cuts the paper. One suffers. That is all there is to it.}”
      scissors, ice, cold store: “I flung them into the Cold Store, and wept, and it froze. {thawed?Keep them. They have hurt me enough.|They will be there until summer.}”
      paper, sheet, maths, symmetry, test: “Six lines of symmetry, and it looks the same every sixty degrees. You call that mathematics? It is ART.”
      coat, locker: “I do not feel the cold. I feel everything else. Ask Mizzle.”
      wind, cloud, tolliver, mizzle: “Delivery people.”
      himself, rime: “You will have seen my early work. It covered Norway.”
  wind:
    in: loft
    name: North Wind
    article: the
    aliases: [beard, man]
    description: "{cheered?He is eleven feet tall, and doing his breathing exercises.|A huge old man with sleet in his beard, lying with his face to the wall.}"
    says:
      - { if: { flag: cheered }, text: "“READY WHEN YOU ARE,” he says, and a few slates leave the roof." }
      - “Bitter, they call me. Raw. Biting. Two hundred years, and has one person ever written to say thank you? Show me one, and I'll blow.”
    topics:
      snow, weather, lever: “{cheered?YOU PULL, I'LL BLOW.|Let them have mild. See how they like it.}”
      letter, thanks, complaints, archive: “{cheered?I SHALL HAVE IT FRAMED.|It all goes down to the Archive, behind the fog. I stopped reading after the first million.}”
      winds, south, east, west, hammocks: “Oh, everybody loves the South Wind. He has never done a day's work in his life.”
      tolliver, edie: “{cheered?THAT EDIE? DOWNSTAIRS? ALL THIS TIME?|She's the only one who doesn't turn her collar up. I can't think why.}”
      cloud: “I've sneezed bigger. Though they do fill out.”
      himself, wind: “Nobody asks a breeze to wipe its feet.”
  cloud:
    in: shed
    article: the
    aliases: [runt, cobweb, something woolly]
    follows: { flag: tame, not: { flag: moored } }
    description:
      - { if: { flag: moored }, text: "It covers half the sky, and it still wags when you look at it." }
      - if: { flag: fed }
        text: It is the size of a bus, and goes through doorways a bit at a time. It needs to be on the roof.
      - if: { flag: tame }
        text: It is the size of a lamb, and you can see the wall through it. It could not snow on a biscuit until it has had a real meal.
      - A very small, very hungry cloud. It is not coming down for just anybody.
    says: "{tame?The cloud turns pink round the edges.|The cloud drips, nervously.}"

flags:
  tame: false # The cloud follows the player,
  fed: false # has eaten the fog,
  moored: false # and is over the funnel.
  thawed: false
  folded: false
  patterned: false
  cheered: false
  frizzy: false

counters:
  score: { max: 12 }
  strays: { max: 3 }
  sun: { max: 9 } # Turns of light in the jar.
  tea: { max: 9 } # 0 is none, 1 is cold, and more is hot.

synonyms:
  fold: [crease]
  melt: [thaw, warm, heat]

replies:
  says: "{line}"
  arrives: "{Item} arrives, mop first."
  leavesBy: "{Item} drips off to the {direction}."
  follows: "{Item} {fed?squeezes|{bobs|drifts|bumps}} along after you."
  cantGo: You can't go that way.
  cantHold: You decide that {holder} is no place for that.
  unimportant: That has no effect on the weather.
  noTopic: "{Item} has no view on that."
  yourself: Fourteen, unrevised, and {frizzy?with hair like a dandelion clock|out far too late}.
  sleep: If you sleep it will be morning, and you know what is in the morning.
  sing: You sing the one about the rain going away. A pipe somewhere takes offence.
  pray: You tried that at ten o'clock.
  think: You think about symmetry, and it looks the same from both sides.
  ownVerbs: ""
  scoreUp: "[Your score is now {score} out of {max}.]"
  finalScore: You scored {score} out of {max}{strays?, and left three strays at large|, and left two strays at large|, and left one stray at large|, which is the best mark you will get this week}.

rules:
  # Getting in
  - after: unlock front door
    add: { score: 1 }
    move: { key: nowhere }
    say: The lock swallows the key, and burps.
  - after: [north, in]
    if: { in: office }
    once: true
    say: |-
      “Complaints, imminent,” says Mrs Tolliver, without looking up. “Yes, I said snow. But the cloud's hiding, the flake cutter's in despair, the North Wind won't get out of bed, and I can't leave the desk. Volunteers, one, small. See the chart.”
      It seems that you work here.
  - command: [knock on front door, knock]
    if: { in: gate, locked: front door }
    say: “Closed,” calls a voice. “Becoming open later, for those who read notices.”
  - command: [go home, enter works]
    if: { in: gate }
    say: The Works is north, through the door. Home is south, and has a test in it.
  - command: [ring bell, push bell, hit bell, use bell]
    if: { in: office }
    say: Ting. It hails briefly on your head. “It does say,” says Mrs Tolliver.
  - { command: complain, if: { in: gate }, say: You try it on the door. It will sound better indoors. }
  - command: [complain, complain to tolliver]
    say: You have been rehearsing it all the way up the hill, but everyone here seems to be having a worse night than you.

  # The locker
  - command: [kick locker, hit locker]
    if: { in: lockers, locked: locker }
    open: { locker: true }
    add: { score: 1 }
    say: You give it one, low down on the left. It swings open on a duffel coat and a pair of rubber boots.
  - { command: [kick locker, hit locker], if: { in: lockers }, say: It has learnt its lesson. }
  - command: [open locker, unlock locker, pull locker]
    if: { in: lockers, locked: locker }
    say: It is jammed. To judge by the dent, the staff have a way of dealing with that.
  - { after: wear coat, say: Your arms now stick out slightly. }
  - { command: take off coat, if: { in: cold store, wearing: coat }, say: You undo one toggle and think again. }

  # The cloud. In YAML, &name labels a list, and *name uses it again.
  - command: &fill-mug
      - fill mug
      - fill mug from urn
      - fill mug with water
      - make tea
      - use mug on urn
      - pour tea
      - pour tea in mug
      - use urn
      - open urn
      - turn on urn
      - turn urn
      - put mug under urn
    if: { in: canteen, here: mug }
    move: { mug: player }
    add: { tea: 9 }
    say: You fill the mug with tea the colour of a violin. It steams, but it won't for long.
  - { command: *fill-mug, if: { in: canteen }, say: You need the mug for that. }
  - { command: fill mug, if: { here: mug }, say: The urn is in the Canteen. }
  - command: drink tea
    if: { here: mug, atLeast: { tea: 1 } }
    add: { tea: -9 }
    say: It tastes of every cup that the urn has ever made.
  - command: empty mug
    if: { here: mug, atLeast: { tea: 1 } }
    add: { tea: -9 }
    say: You make a little more work for the caretaker.
  - { command: [drink tea, empty mug], if: { here: mug }, say: The mug is empty. }
  - command: &offer [give mug to cloud, show mug to cloud, feed cloud, give mug, wave mug, use mug on cloud]
    if: { here: cloud, carrying: mug, atLeast: { tea: 2 }, not: { flag: tame } }
    set: { tame: true }
    add: { tea: -9, score: 1 }
    say: You hold up the mug. The cloud comes down one rafter at a time, sips the steam, and then has the tea as well. It butts you damply in the knee. You appear to have a cloud.
  - { command: *offer, if: { here: cloud, flag: fed }, say: It could not manage another drop. }
  - { command: *offer, if: { here: cloud, flag: tame }, say: It is past snacks. It needs a whole roomful of something. }
  - { command: *offer, if: { here: cloud }, say: "The cloud peers down, sees nothing steaming, and stays where it is." }
  - command: drop mug
    if: { in: shed, carrying: mug, atLeast: { tea: 2 }, not: { flag: tame } }
    say: The cloud would never come as low as the floor. Try giving it the tea.
  - command: &pet [pet cloud, hug cloud, take cloud, catch cloud]
    if: { here: cloud, flag: tame }
    say: Your arms go straight through, and come out wet. It rumbles with pleasure.
  - { command: *pet, if: { here: cloud }, say: It is twenty feet up. It will have to want to come down. }
  - command: [climb pens, call cloud]
    if: { in: shed, not: { flag: tame } }
    say: The cloud shrinks further into the rafters. Try bribery.
  - after: down
    if: { in: cellar, here: cloud, dark: false, not: { flag: fed } }
    set: { fed: true }
    move: { fog: nowhere, archway: cellar }
    add: { score: 1 }
    say: The cloud keeps close to your light, and tries a corner of the fog. Then comes a noise like the end of the world's largest milkshake. The fog is gone, the cloud is enormous, and there is an archway to the west.

  # Sunshine
  - command: &fill-jar
      - fill jar
      - fill jar from barrel
      - fill jar with sunshine
      - take sunshine
      - put sunshine in jar
      - pour sunshine in jar
      - fill jar with sun
      - use barrel
      - open barrel
      - turn on barrel
      - turn barrel
      - put jar under barrel
    if: { in: summer house, here: jar }
    move: { jar: player }
    add: { sun: 9 }
    say: Sunshine pours into the jam jar, slow as honey. It is about four in the afternoon in there.
  - { command: *fill-jar, if: { in: summer house }, say: It would run through your fingers. You need the jar. }
  - { command: fill jar, if: { here: jar }, say: The jar is for sunshine. There is a barrel of it in the Summer House. }
  - command: [fill mug from barrel, fill mug with sunshine]
    if: { in: summer house, here: mug }
    say: It would never shine through china. Glass is the thing.
  - command: [examine sunshine, examine sun]
    if: { any: [{ in: summer house }, { here: jar, atLeast: { sun: 1 } }] }
    say: Thick and gold, with a wasp in it somewhere.
  - command: [drink sunshine, drink jar]
    if: { here: jar, atLeast: { sun: 1 } }
    say: You take a sip. You get one freckle.

  # The pattern
  - command: &melt
      - melt ice
      - melt ice with jar
      - melt ice with sunshine
      - pour jar on ice
      - pour sunshine on ice
      - put jar on ice
      - put sunshine on ice
      - use jar on ice
      - use sunshine on ice
      - pour sunshine
      - pour jar
      - use jar
    if: { here: ice, carrying: jar, atLeast: { sun: 1 } }
    set: { thawed: true }
    add: { sun: -9, score: 1 }
    move: { ice: nowhere, scissors: player }
    say: You tip out the jar. For a moment it is August, and far off there is an ice-cream van. The block slumps, and you catch the scissors as they fall.
  - command: [pour mug on ice, melt ice with mug, use mug on ice]
    if: { here: ice, carrying: mug, atLeast: { tea: 1 } }
    add: { tea: -9 }
    say: The tea freezes as it lands. The block is now slightly larger, and brown on top.
  - { command: *melt, if: { here: ice }, say: You have nothing warm enough. It would take real sunshine. }
  - command: [pour jar, pour sunshine, use jar]
    if: { here: jar }
    say: "{sun?The jar is empty.|Here, it can do no more than shine.}"
  - { command: [take scissors, examine scissors], if: { here: ice }, say: They are behind two feet of ice. }
  - command: [break ice, kick ice, hit ice]
    if: { here: ice }
    say: “Do you come here often?” you try. It doesn't work, and nor does kicking.
  - command: [lick ice, lick icicles]
    if: { in: cold store }
    say: You have seen what happened to Darren in Year Eight.
  - { command: [revise, revise sheet, study sheet], if: { here: sheet }, say: After coming all this way? }
  - command: fold sheet
    if: { carrying: sheet, not: { flag: folded } }
    set: { folded: true }
    say: In half, and then in three. It makes a wedge, like a thin slice of pizza.
  - { command: fold sheet, if: { carrying: sheet }, say: It is folded already. Now it needs cutting. }
  - { command: [unfold sheet, tear sheet], if: { carrying: sheet }, say: "Tempting, but it may be some use yet." }
  - command: [take drifts, search drifts]
    if: { in: studio }
    say: They have all been done, and they are all too crushed to use.
  - command: &cut
      - cut sheet
      - cut sheet with scissors
      - use scissors on sheet
      - use scissors
      - make snowflake
      - cut snowflake
    if: { carrying: [sheet, scissors], flag: folded }
    move: { sheet: nowhere, flake: player }
    say: You snip, slip, and snip again to hide the slip. When you open it out, it is a paper snowflake. So that is the answer to Question 1.
  - command: *cut
    if: { carrying: [sheet, scissors] }
    say: Flat, it would only make a smaller sheet. Fold it first.
  - { command: *cut, if: { carrying: sheet }, say: You have nothing to cut it with. }
  - command: [give flake to rime, show flake to rime, put flake in press]
    if: { in: studio, carrying: flake }
    set: { patterned: true }
    move: { flake: nowhere }
    add: { score: 1 }
    say: Mr Rime holds it up to the light. “Clumsy,” he breathes. “Ignorant. It has a FRACTION in it. I have never seen anything like it!” He feeds it to the press, which begins to thump.
  - command: [give sheet to rime, show sheet to rime, put sheet in press]
    if: { in: studio, carrying: sheet }
    say: “That is not a pattern,” says Mr Rime. “That is homework. Fold it! Cut it!”
  - command: [give scissors to rime, show scissors to rime]
    if: { in: studio, carrying: scissors }
    say: “{patterned?No more! One must not overwork a talent.|Not me! I would only make it perfect. YOU must do it.}”

  # The wind
  - { after: take letter, once: true, add: { score: 1 }, say: It is the only one in there. }
  - command: [give letter to wind, show letter to wind, read letter to wind]
    if: { in: loft, carrying: letter }
    set: { cheered: true }
    move: { letter: nowhere, wind: roof }
    add: { score: 1 }
    say: He reads it twice. “The best day,” he says, and blows his nose, which flattens you against the wall. Then he tucks the letter into his beard and goes up the ladder like a train.
  - command: [wake wind, blow, tell wind to blow]
    if: { here: wind }
    say: “{cheered?PULL THE LEVER, THEN.|I'm not asleep, and I'm not blowing. I'm being unappreciated.}”
  - command: [thank wind, thank you, say thank you, say thanks, say thank you to wind, hug wind]
    if: { here: wind }
    say: “{cheered?DON'T. YOU'LL SET ME OFF AGAIN.|You only want the day off. I'd need it in writing, from someone who meant it.}”
  - { command: [thank you, say thank you, say thanks], say: It is not a thing that the Works often hears. }
  - command: [give letter to tolliver, show letter to tolliver]
    if: { in: office, carrying: letter }
    say: She looks at it for a long time. “So he never got it,” she says. “Take it up to him. Eyes, showery.”

  # The strays
  - command: [take thunderclap, catch thunderclap]
    if: { in: gallery, at: { thunderclap: gallery } }
    chance: 0.5
    once: true
    say: You grab where you heard it, but it was there three seconds ago. Try again.
  - command: catch thunderclap
    if: { here: thunderclap }
    move: { thunderclap: player }
    say: It grumbles in your hands.
  - command: [examine deckchair, search deckchair, look under deckchair, sit on deckchair]
    if: { in: summer house }
    once: true
    move: { rainbow: here }
    say: The deckchair has one stripe too many. You give it a tug, and a scrap of rainbow flutters to the floor.
  - command: sit on deckchair
    if: { in: summer house }
    say: You get the smell of cut grass and no homework. It is hard to get up again.
  - command: &slide
      - slide
      - slide down chute top
      - enter chute top
      - climb down chute top
      - climb chute top
      - use chute top
      - go down chute top
      - sit on chute top
    if: { in: roof }
    goto: yard
    say: You go three times round the building and land in the sacks.
  - after: *slide
    once: true
    move: { hailstone: yard }
    say: Something that you knocked loose on the way rumbles down after you. It is a prize hailstone, and it misses.
  - command: [give $stray to mizzle, show $stray to mizzle]
    if: { here: mizzle, carrying: $stray }
    move: { $stray: nowhere }
    add: { strays: 1, score: 1 }
    say: “There you are, you little horror,” says Mr Mizzle, and pops {stray} into his bucket. “That's {strays?none|one|two|the lot}.”

  # The lever
  - command: &pull [pull lever, push lever, use lever]
    if: { in: roof, flag: [moored, patterned, cheered] }
    add: { score: 1 }
    end: won
    say: |
      The funnel coughs. The cloud swells, and goes the colour of a pigeon. The North Wind takes a breath that bends the trees towards him, and lets it go.
      One flake lands on your sleeve. It is lopsided, and if you look closely, it has a fraction in it. Then come all the rest.
      Down in the lane, a woman in a grey cardigan is standing with her tongue out.
      School is shut for three days. The test is on Monday, and Question 1 gives you no trouble at all.
  - command: *pull
    if: { in: roof, not: { flag: moored } }
    say: The funnel sucks at the empty air. It needs a full-sized cloud on top.
  - command: *pull
    if: { in: roof, not: { flag: patterned } }
    say: A few small white cubes bounce on the roof. Without a pattern, that is the best it can do.
  - command: *pull
    if: { in: roof }
    say: Lovely flakes drift out, and melt at once. It is far too mild without the North Wind.

  # Nothing can be left in the dark, or anywhere else that the player might not get back to.
  - after: drop $kit
    move: { $kit: counter }
    say: A pipe leans over and slurps up {kit}. Lost Property goes to the counter in the Front Office.
  - command: take off boots
    if: { in: [loft, roof], wearing: boots }
    say: Not with the lightning between you and home.

  # Things that people try
  - command: [take fog, fill jar with fog, fill mug with fog, put fog in jar, put fog in mug]
    if: { here: fog, dark: false }
    say: There is far too much to carry. Whatever wants it will have to come down here.
  - { command: [ride cloud, sit on cloud], if: { here: cloud, flag: tame }, say: You sit down hard on the floor. }
  - { command: [jump, jump off roof], if: { in: roof }, say: You stay well back from the edge. There is a ladder. }
  - { command: jump, say: You come down again. Rain has the same trouble. }
  - { command: sit, say: There is snow to be made first. }
  - { command: jump in puddles, if: { in: yard }, say: You try the top one. It comes up to your knee. }
  - { command: take puddles, if: { in: yard }, say: They are all spoken for. }
  - {
      command: [examine sky, examine weather],
      if: { in: [gate, yard, roof] },
      say: "{moored?It is mostly your cloud.|Stars, and not so much as a wisp. It is an insult.}",
    }
  - command: ask rime for scissors
    if: { in: studio }
    say: “{thawed?You have had them.|They are in the Cold Store. So is my heart.}”
  - {
      command: drop $kit,
      if: { in: gate, carrying: $kit },
      say: You have come to complain about the weather and not to leave litter.,
    }
  - command: [tap barometer, knock on barometer]
    if: { in: hall }
    say: The needle swings to DO YOU MIND, and back.
  - command: [touch lightning, open lightning, take lightning]
    if: { in: gallery }
    say: It would like that very much. You would not.
  - command: [enter chute end, climb chute end]
    if: { in: yard }
    say: You get a yard up and slide back. It only works from the top.
  - command: [cross walkway, walk on walkway]
    if: { in: gallery }
    say: It runs east. Go that way, if you trust your footwear.
  - { command: [enter hammocks, sit on hammocks], if: { in: loft }, say: You would be asleep in a moment. Not yet. }
  - command: [wake rime, hug rime]
    if: { in: studio }
    say: “{patterned?Mind my aura!|I am not asleep. I am finished.}”
  - command: listen
    if: { in: [hall, gallery, loft] }
    say: Somewhere a long pipe is {clearing its throat|practising a gale|letting off a light shower}.
  - { command: smell, say: "It smells the way a pavement does, just before rain." }

everyTurn:
  # Tea cools anywhere, and sunshine is spent only in the dark.
  - { if: { here: mug, atLeast: { tea: 2 }, atMost: { tea: 2 } }, say: The tea stops steaming. }
  - { if: { atLeast: { tea: 2 } }, add: { tea: -1 } }
  - if: { in: shed, carrying: mug, atLeast: { tea: 2 }, not: { flag: tame } }
    say: The cloud leans out towards your mug.
  - if: { in: cellar, here: cloud, dark: true, not: { flag: fed } }
    say: Something damp is trembling against your legs, much too frightened to eat.
  - if: { in: [cellar, archive], carrying: jar, atLeast: { sun: 3 }, atMost: { sun: 3 } }
    say: The sun is setting in the jam jar.
  - { if: { in: [cellar, archive], carrying: jar, atLeast: { sun: 1 } }, add: { sun: -1 } }

  - if: { in: roof, here: cloud, flag: [tame, fed], not: { flag: moored } }
    set: { moored: true }
    say: The cloud shakes itself out, turns round three times, and settles over the funnel.
  - if: { here: cloud, flag: tame, not: { any: [{ flag: moored }, { dark: true }] } }
    chance: 0.1
    say: The cloud {tries to look like a rabbit|rains a little, and looks ashamed|chases its own trailing edge|nibbles your breath}.

# The first that fits is given, so each may take for granted that those above it are dealt with.
hints:
  - if: { locked: front door, not: { carrying: key } }
    text: [Read the notice., What counts rain?, 'At the Top of the Hill, "open gauge" and "take key".']
  - if: { locked: front door }
    text: 'At the Top of the Hill, "unlock door".'
  - if: { dark: true }
    text: You can do nothing in the dark. Feel your way back to the Pipe Hall.

  - if: { not: { any: [{ flag: tame }, { carrying: mug }] } }
    text:
      - Start with the cloud. The slate in the Cloud Shed says what it likes.
      - Steam comes off hot drinks.
      - '"Take mug". It is in the Canteen, west of the hall, or else in Lost Property.'
  - if: { atMost: { tea: 1 }, not: { flag: tame } }
    text: [The cloud in the shed will come down for steam., 'In the Canteen, "fill mug".']
  - if: { not: { flag: tame } }
    text: [Who would like that steam? Be quick., 'In the Cloud Shed, east of the Yard, "give tea to cloud".']

  - if:
      all: [&needs-sun { any: [{ not: { flag: [fed, thawed] } }, { at: { letter: drawer } }] }]
      not: { carrying: jar }
    text:
      - You will need something bright and warm, and something to carry it in.
      - '"Take jar". It is in the Summer House, north of the Yard, or else in Lost Property.'
  - if: { all: [*needs-sun], atMost: { sun: 3 }, not: { in: [cellar, archive] } }
    text: [Your jar could do with filling., 'In the Summer House, "fill jar".']
  - if: { not: { flag: fed } }
    text:
      - The cloud is too thin. The slate says how to fatten it.
      - Lead it to the Fog Cellar, below the hall, with sunshine in your jar.
  - if: { at: { letter: drawer } }
    text:
      - The North Wind wants to be thanked. Has nobody ever written?
      - 'In the Archive, west of the cellar, "open drawer" and "take letter".'

  - if: { locked: locker }
    text:
      - You are not dressed for the rest of the Works. Look beyond the Canteen.
      - Examine the locker, or ask Mr Mizzle about it.
      - 'In the Locker Room, "kick locker".'
  - if: { not: { any: [{ flag: thawed }, { wearing: coat }] } }
    text:
      - The Cold Store is no place for a school jumper.
      - '"Take coat" and "wear coat". If you are not carrying it, it is in the locker or in Lost Property.'
  - if: { not: { flag: thawed } }
    text:
      - Mr Rime's scissors are frozen in. What have you got that is warm?
      - 'In the Cold Store, north of the Cutting Room, "pour sunshine on ice".'
  - if: { carrying: flake }
    text: 'In the Cutting Room, "give snowflake to Mr Rime".'
  - if: { at: { sheet: nowhere }, not: { flag: patterned } }
    text: 'Your pattern is on the counter. In the Front Office, "take snowflake".'
  - if: { not: { any: [{ flag: patterned }, { carrying: [sheet, scissors] }] } }
    text: 'Something that you need is on the counter. In the Front Office, "take sheet" and "take scissors".'
  - if: { not: { flag: patterned } }
    text: [Mr Rime needs a pattern from a beginner. Read your revision sheet., '"Fold sheet", and then "cut sheet".']

  - if: { not: { any: [{ flag: cheered }, { carrying: letter }] } }
    text: 'The letter is on the counter. In the Front Office, "take letter".'
  - if: { not: { any: [{ wearing: boots }, { in: [loft, roof] }] } }
    text:
      - Lightning cannot get through rubber.
      - '"Take boots" and "wear boots". If you are not carrying them, they are in the locker or in Lost Property.'
  - if: { not: { flag: cheered } }
    text:
      - Somebody upstairs should see that letter.
      - 'In the Wind Loft, east of the Thunder Gallery, "give letter to wind".'
  - text:
      - Everything is ready. {strays?For full marks, first ask Mr Mizzle about his strays.|Two strays are still out, if you want full marks.|One stray is still out, if you want full marks.|Even Mr Mizzle is happy.}
      - 'On the Roof, "pull lever".'

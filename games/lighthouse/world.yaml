title: The Last Lamp
name: lighthouse
intro: |
  THE LAST LAMP
  The light on Skerry Head went out at dusk, and the night ferry is due within the hour.
  You have rowed across to find out why. Type "help" for the commands.

start: jetty
carryLimit: 5

rooms:
  jetty:
    name: Jetty
    description: Your boat knocks against the planks. Inland, the lighthouse is a black post against a nearly black sky.
    exits:
      north: shore
      south: { say: Not until the lamp is lit. }
  shore:
    name: Shingle Shore
    description: Pebbles rattle in the backwash. A path climbs north, a boathouse leans to the west, and rock pools glint to the east.
    exits: { south: jetty, north: path, west: boathouse, east: pools }
  boathouse:
    name: Boathouse
    description: It smells of tar and old rope. There has been no boat here for years.
    exits: { east: shore }
  pools:
    name: Rock Pools
    description:
      - if: { at: { herring: nowhere }, not: { flag: fed } }
        text: The tide has left a herring in the deepest pool, much too quick for fingers. A cave gapes to the north.
      - The pools lie still. A cave gapes to the north.
    exits: { west: shore, north: cave }
  cave:
    name: Sea Cave
    dark: { not: { flag: lit, any: [{ carrying: lantern }, { at: { lantern: cave } }] } }
    description: The walls run with wet light. Smugglers have cut a passage to the east.
    exits:
      south: pools
      east:
        {
          to: den,
          if: { flag: lit, carrying: lantern },
          else: "You would never find the way without a light in your hand.",
        }
  den:
    name: Smugglers' Den
    description: Daylight never came here, but the fungus on the roof gives off a glow of its own. The barrels are long empty.
    exits: { west: cave }
  path:
    name: Cliff Path
    description: The wind leans on you. The keeper's yard is north, and a track runs east along the edge.
    exits: { south: shore, north: yard, east: ledge }
  ledge:
    name: Gull Ledge
    description:
      - if: { at: { gull: ledge } }
        text: A nest is wedged at the very end of the ledge. Something brass shines in it, under a great deal of gull.
      - A nest is wedged at the very end of the ledge, with no gull on it.
    exits: { west: path }
  yard:
    name: Keeper's Yard
    description: The cottage door {cottage open?stands open|is shut} to the west, and the garden is east. To the north, the tower door {tower open?stands open|has a speaking-tube where its keyhole should be}.
    exits:
      south: path
      west: { to: kitchen, if: { flag: cottage open }, else: The cottage door is locked. Someone inside is snoring. }
      east: garden
      north:
        {
          to: foot,
          if: { flag: tower open },
          else: "The tower door has no keyhole, only a speaking-tube. A card says: KEEPER'S WORD ONLY.",
        }
  garden:
    name: Walled Garden
    description: Cabbages crouch out of the wind. There is a well in the middle{roped?, with your rope hanging down it|, with a winch over it}, and a shed to the north.
    exits:
      west: yard
      north: shed
      down:
        {
          to: well bottom,
          if: { flag: roped },
          else: The well is dry but deep. You would want something tied to the winch.,
        }
  shed:
    name: Tool Shed
    description: Every hook has the outline of a tool painted behind it. Most of the tools are out.
    exits: { south: garden }
  well bottom:
    name: Bottom of the Well
    description: Your rope hangs from a coin of sky. Everything that the keeper has ever dropped is down here, and most of it is buttons.
    exits: { up: garden }
  kitchen:
    name: Kitchen
    description: The range is still warm. The pantry is south, the parlour west, and a ladder goes up.
    exits: { east: yard, south: pantry, west: parlour, up: loft }
  pantry:
    name: Pantry
    description: Shelves of pickled cabbage, labelled by year.
    exits: { north: kitchen }
  parlour:
    name: Parlour
    description: One chair, one cup, and forty years of logbooks.
    exits: { east: kitchen }
  loft:
    name: Sleeping Loft
    description:
      - if: { flag: awake }
        text: The keeper sits on the edge of her bed with her ankle on a stool, looking furious with it.
      - The keeper lies under three blankets with her ankle in a splint, sleeping through the worst night of her career.
    exits: { down: kitchen }
  foot:
    name: Foot of the Tower
    description: A stair winds up into the dark. The oil store is east.
    exits: { south: yard, east: store, up: stair }
  store:
    name: Oil Store
    description: A great tank fills the room, with a tap at the bottom.
    exits: { west: foot }
  stair:
    name: Winding Stair
    description:
      - if: { flag: bridged }
        text: A plank spans the place where the keeper went through the steps.
      - Three steps are missing, with a keeper-shaped hole where they were.
    exits:
      down: foot
      up: { to: clockwork, if: { flag: bridged }, else: The gap is too wide to jump. Something long would bridge it. }
  clockwork:
    name: Clockwork Room
    description:
      - if: { atLeast: { turns: 3 } }
        text: The machine that turns the lens ticks steadily to itself.
      - The machine that turns the lens has run down. Its winding shaft ends in a square stub.
    exits: { down: stair, up: lamp room }
  lamp room:
    name: Lamp Room
    description: Glass on every side, and the great lamp in the middle of it. Far out, you can see the ferry's masthead light.
    exits: { down: clockwork }

items:
  net:
    {
      in: boathouse,
      aliases: [shrimping net],
      description: "A shrimping net, more hole than net, but that is how they work.",
    }
  rope: { in: boathouse, aliases: [coil], description: "Ten fathoms, and sound." }
  herring: { aliases: [fish], description: It looks surprised. }
  pool:
    in: pools
    scenery: true
    description:
      - {
          if: { at: { herring: nowhere }, not: { flag: fed } },
          text: "Deep, cold and clear, with a herring going round it.",
        }
      - Deep, cold and clear.
  nest:
    in: ledge
    scenery: true
    holds: true
    description: [{ if: { at: { key: nest } }, text: "Twigs, weed and stolen goods." }, Twigs and weed.]
  key: { in: nest, name: brass key, description: Its tag says COTTAGE. }
  winch:
    in: garden
    scenery: true
    aliases: [well]
    description: A stout winch stands over the well, with {roped?your rope made fast to it|nothing wound on it}.
  can:
    {
      in: shed,
      name: oil can,
      description: [{ if: { flag: can full }, text: It is brimming with lamp oil. }, It is empty.],
    }
  crank: { in: well bottom, name: iron crank, aliases: [handle], description: It has a square socket. }
  lantern:
    in: shed
    aliases: [storm lantern]
    description:
      [
        { if: { flag: lit }, text: It burns with a small steady flame. },
        "It has oil and a wick, and needs only a match.",
      ]
  matches: { in: kitchen, article: some, aliases: [match], description: A box with plenty left. }
  pickles:
    {
      in: pantry,
      name: jar of pickles,
      aliases: [cabbage],
      description: The label says 1931. One sniff would wake the dead.,
    }
  logbook:
    in: parlour
    aliases: [log, book, logbooks]
    description: "The last entry reads: “To light her: fill the lamp, wind three full turns, and strike a match. Must see to that stair.”"
  plank:
    { in: den, name: long plank, aliases: [board], description: "The smugglers' gangplank, as long as three stairs." }
  tank: { in: store, scenery: true, aliases: [tap, oil], description: It is nearly full. }
  gap:
    {
      in: stair,
      scenery: true,
      aliases: [hole, steps],
      description: "It is about three steps long{bridged?, and the plank is a little longer|}.",
    }
  machine:
    {
      in: clockwork,
      scenery: true,
      aliases: [clockwork, shaft, stub],
      description: "{turns?It wants winding.|It has had one turn, and wants more.|It has had two turns, and wants one more.|It is fully wound.}",
    }
  lamp:
    in: lamp room
    scenery: true
    aliases: [great lamp]
    description: [{ if: { flag: lamp full }, text: It is full and ready. }, It has burnt itself dry.]

characters:
  gull: { in: ledge, description: "It has the eye of a customs officer, and it looks hungry.", says: Kyow. }
  keeper:
    in: loft
    kind: friend
    article: the
    description: "Seventy, and built like a bollard.{awake?| She is fast asleep.}"
    says:
      - if: { flag: tower open, not: { at: { crank: well bottom } } }
        text: The door is open, so what are you doing here? It's all in the logbook.
      - if: { flag: awake, at: { crank: well bottom } }
        text: Say "stormy petrel" at the tower door. The rest is in the logbook. And I dropped the crank down the well.
      - if: { flag: awake }
        text: Say "stormy petrel" at the tower door. The rest is in the logbook.
      - Zzzz.

flags:
  fed: false
  lit: false
  cottage open: false
  roped: false
  awake: false
  tower open: false
  bridged: false
  can full: false
  lamp full: false

counters:
  turns: { max: 3 }

synonyms:
  unlock: [open]
  catch: [scoop]
  wake: [rouse, shake]
  wind: [turn]
  tie: [attach, fasten]

rules:
  - command: [catch herring, take herring]
    if: { in: pools, carrying: net, at: { herring: nowhere }, not: { flag: fed } }
    move: { herring: pools }
    say: One sweep, and the herring is flapping on the rocks.
  - command: [catch herring, take herring]
    if: { in: pools, at: { herring: nowhere }, not: { flag: fed } }
    say: It slips through your fingers. You need something to scoop it with.

  - command: [give herring to gull, feed gull, give herring, throw herring]
    if: { in: ledge, carrying: herring }
    set: { fed: true }
    move: { herring: nowhere, gull: nowhere }
    say: The gull takes the herring, and very nearly your thumb, and sails off to eat in private.
  - command: take key
    if: { in: ledge, at: { gull: ledge } }
    say: The gull explains, with its beak, that the key is not available.

  - command: unlock door
    if: { in: yard, carrying: key, not: { flag: cottage open } }
    set: { cottage open: true }
    move: { key: nowhere }
    say: The key turns, and stays in the lock. The cottage is open.

  - command: [light lantern, light matches]
    if: { carrying: [lantern, matches], not: { flag: lit } }
    set: { lit: true }
    say: The lantern's wick catches.
  - { command: light lantern, if: { carrying: lantern, not: { flag: lit } }, say: You have nothing to light it with. }

  # Without these, something could be put down where it can never be seen again.
  - { command: drop lantern, if: { in: den, carrying: lantern }, say: You are not letting go of that down here. }
  - { command: south, if: { in: cave }, goto: pools }
  - command: "*"
    if: { in: cave, not: { flag: lit, any: [{ carrying: lantern }, { at: { lantern: cave } }] } }
    say: It is too dark to do anything but go back south.

  - command: [tie rope to winch, tie rope, put rope on winch]
    if: { in: garden, carrying: rope }
    set: { roped: true }
    move: { rope: nowhere }
    say: You make the rope fast, and drop the other end down the well.

  - command: [wake keeper, give pickles to keeper, unlock pickles]
    if: { in: loft, carrying: pickles, not: { flag: awake } }
    set: { awake: true }
    say: You open the jar under her nose. "THE LAMP!" she says, sitting up. She seems ready to talk.
  - {
      command: wake keeper,
      if: { in: loft, not: { flag: awake } },
      say: She has slept through gales. It will take something stronger than you.,
    }

  - command: say stormy petrel
    if: { in: yard, flag: awake, not: { flag: tower open } }
    set: { tower open: true }
    say: Something in the tube clicks, and the tower door swings in.

  - command: [put plank on gap, put plank over gap, bridge gap, lay plank, drop plank, use plank]
    if: { in: stair, carrying: plank }
    set: { bridged: true }
    move: { plank: nowhere }
    say: The plank drops across the gap with an inch to spare.

  - command: [fill can, fill can from tank]
    if: { in: store, carrying: can, not: { flag: can full } }
    set: { can full: true }
    say: You fill the can at the tap.
  - command: [fill lamp, pour can in lamp]
    if: { in: lamp room, carrying: can, flag: can full }
    set: { can full: false, lamp full: true }
    say: You empty the can into the lamp, which is now full to the brim.

  - command: [wind machine, wind crank, use crank]
    if: { in: clockwork, carrying: crank, atLeast: { turns: 2 } }
    add: { turns: 1 }
    say: The spring is tight. Overhead, the lens is turning.
  - command: [wind machine, wind crank, use crank]
    if: { in: clockwork, carrying: crank }
    add: { turns: 1 }
    say: You heave the crank through one full turn. The spring will take more.
  - { command: wind machine, if: { in: clockwork }, say: The stub is too smooth to grip. It needs a crank. }

  - command: light lamp
    if: { in: lamp room, carrying: matches, flag: lamp full, atLeast: { turns: 3 } }
    say: |
      The flame climbs, the lens takes hold of it, and a white arm sweeps out over the sea.
      A mile off, the ferry's light hesitates, and swings away from the rocks.
    end: won
  - { command: light lamp, if: { in: lamp room, not: { flag: lamp full } }, say: It has no oil. }
  - {
      command: light lamp,
      if: { in: lamp room, not: { atLeast: { turns: 3 } } },
      say: "A light that does not turn would be taken for the harbour's. Wind the machine first.",
    }
  - { command: light lamp, if: { in: lamp room }, say: You have nothing to light it with. }

  # These only give a truer reply to a command that takes a turn anyway. Players hold replays of this game, and a rule
  # for any other command, or one with `carrying`, would teach the parser words that those were not recorded with.
  - command: examine herring
    if: { in: pools, at: { herring: nowhere }, not: { flag: fed } }
    say: A flick of silver, going round and round the pool. You would need a net.
  - { command: catch herring, if: { here: herring }, say: It is as caught as it will ever be. }
  - {
      command: [feed gull, give herring to gull],
      if: { here: gull },
      say: "It looks you over for fish, and finds none in your hands.",
    }
  - {
      command: [examine key, take key],
      if: { in: yard, flag: cottage open },
      say: "The key is in the cottage door, and has done its job.",
    }
  - command: unlock door
    if: { in: yard }
    say: "{cottage open?The cottage is open already|You have no key to the cottage}, and the tower door {tower open?is open|wants a word, not a key}."
  - {
      command: [examine rope, take rope],
      if: { in: [garden, well bottom], flag: roped },
      say: "It is tied fast to the winch, and is the only way in or out of the well.",
    }
  - { command: tie rope, if: { at: { rope: player } }, say: There is nothing here that needs a rope on it. }
  - { command: light lantern, if: { here: lantern, flag: lit }, say: It is burning already. }
  - { command: light matches, if: { at: { matches: player } }, say: "It flares, and goes out. There are plenty more." }
  - { command: hug keeper, if: { in: loft, not: { flag: awake } }, say: She snores into your ear. }
  - {
      command: [wake keeper, give pickles to keeper],
      if: { in: loft, flag: awake },
      say: She has never been more awake in her life.,
    }
  - {
      command: unlock pickles,
      if: { here: pickles },
      say: "You ease the lid, and screw it down again with your eyes streaming.",
    }
  - command: say stormy petrel
    if: { in: yard }
    say: "{tower open?The tower door is open already.|Nothing stirs. The word is only good once the keeper has given it.}"
  - {
      command: [examine plank, take plank],
      if: { in: stair, flag: bridged },
      say: "It spans the gap, and had better stay there.",
    }
  - { command: fill can, if: { here: can, flag: can full }, say: It is full already. }
  - { command: fill lamp, if: { in: lamp room }, say: "{lamp full?It is full already.|You have brought no oil.}" }

replies:
  listen: Behind every other sound on Skerry Head there is the sea, working at the rocks.
  smell: You sniff. Whatever else there is on Skerry Head, there is always salt underneath it.
  cantEat: This is no time to be eating {item}.
  cantEnter: That would not get the lamp lit. If there is a way in, say its direction.
  cantClimb: If there is a way to climb here, say "up" or "down".
  cantClose: You leave {item} alone.
  jump: This is a bad night to break an ankle.
  fill: That would not get the lamp lit.
  noSwitch: You leave {item} alone.
  wontGive: "{Item} makes no move to hand anything over."
  unimportant: Nothing comes of that, and there is a lamp to light.
  cantGo: You can't go that way.
  noScore: There is no score. There is a ferry.

hints:
  - if: { at: { herring: nowhere }, not: { flag: fed } }
    text: [The gull on the ledge is hungry., Take the net from the boathouse to the rock pools and catch the herring.]
  - { if: { not: { flag: fed } }, text: Take the herring to the ledge and give it to the gull. }
  - { if: { not: { flag: cottage open } }, text: "The key from the nest unlocks the cottage door, in the yard." }
  - if: { not: { flag: awake } }
    text:
      [
        Only the keeper can tell you how to get into the tower.,
        Take the pickles from the pantry up to the loft and wake her.,
      ]
  - { if: { not: { flag: tower open } }, text: [Talk to the keeper., In the yard say "stormy petrel".] }
  - if: { not: { any: [{ flag: lit }, { flag: bridged }] } }
    text:
      [
        The stair needs something from the dark cave.,
        Light the lantern from the shed with the matches from the kitchen.,
      ]
  - if: { not: { flag: bridged } }
    text:
      [
        The smugglers left something long.,
        "Carry the lantern through the cave for the plank, and put that on the gap in the stair.",
      ]
  - if: { not: { flag: roped } }
    text: [The crank is down the well., Tie the rope from the boathouse to the winch in the garden.]
  - {
      if: { atMost: { turns: 2 } },
      text: "Take the crank from the well to the clockwork room, and wind the machine until it is tight.",
    }
  - { if: { not: { flag: lamp full } }, text: "Fill the can from the shed in the oil store, and then fill the lamp." }
  - Take the matches to the top of the tower, and light the lamp.

// The standard verbs, the nouns that descriptions bring, and a world's own words.
import { defineAdventure } from "tickwright/adventure";
import { loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { played, refusalOf } from "../../tests/helpers/adventure.js";

const shore = (more = {}) => ({
  start: "shore",
  rooms: {
    shore: {
      description:
        "Pebbles rattle. The keeper's cottage door is shut, a boathouse leans west, and a herring swims far out. Steps go down.",
      exits: { west: "boathouse", down: "beach" },
    },
    boathouse: { exits: { out: "shore" } },
    beach: { exits: { up: "shore" } },
  },
  items: {
    rope: { in: "player", description: "Long and tarry." },
    fish: { in: "player" },
    box: { in: "shore", holds: true },
    herring: { in: "beach" },
    anchor: { in: "beach" },
  },
  characters: { gull: { in: "shore" } },
  ...more,
});

// The player's verbs in the grammar of the Inform 6 library, release 6/11, and of Inform 7's Standard Rules, less
// "die", the commands for recording and debugging, and words that have no place in a class.
const INFORM = {
  "": `brief normal verbose long superbrief short notify pronouns nouns score fullscore full script transcript noscript
    unscript verify version copyright objects places bother curses darn drat enter in inside inventory inv i jump hop skip leave
    listen hear look l no pray sing sleep nap smell sniff sorry stand swim dive think wave yes y wait z wake awake awaken`,
  rope: `attack break crack destroy fight hit kill murder punch smash thump torture wreck blow burn light buy purchase climb
    scale close cover shut cut chop prune slice dig drink sip swallow drop discard throw eat empty enter cross examine x check
    describe watch exit fill get kiss embrace hug leave hear open uncover undo unwrap peel pull drag push clear move press shift read
    remove rub clean dust polish scrub shine sweep wipe search set adjust shed disrobe doff smell sniff squeeze squash swing
    switch take carry hold taste tie attach fasten fix touch feel turn rotate screw twist unscrew wave wear don`,
  "hello to gull": "answer say shout speak",
  "gull about rain": "ask tell",
  "gull to fly": "ask tell",
  "gull for fish": "ask",
  "fish to gull": "give feed offer pay show display present",
  "gull the fish": "give feed offer pay show display present",
  gull: "wake awake awaken",
  "box with rope": "burn light dig lock unlock open pry prise prize lever jemmy force",
  "rope in box": "put insert drop throw empty",
  "rope on box": "put drop throw",
  "rope at gull": "throw drop",
  "rope to box": "tie attach fasten fix transfer push",
  "rope from box": "take get remove",
  "box about knots": "consult",
  "up knots in box": "look",
  "about knots in box": "read",
  "box to 5": "set adjust",
  "on box": "get sit lie stand swing switch turn put look",
  "off box": "get switch turn take close peel",
  "box on": "switch turn",
  "into box": "go walk run get look sit",
  "through box": "go look",
  "under box": "look",
  "over box": "climb jump",
  "to box": "listen",
  up: "get stand wake",
};

test("every standard verb of Inform is understood", () => {
  const run = simulate(defineAdventure(shore()));
  const start = run.snapshot();
  const lines = Object.entries(INFORM).flatMap(([rest, verbs]) => verbs.split(/\s+/).map((verb) => `${verb} ${rest}`));
  const missed = lines.filter((line) =>
    /^$|don't understand|no such|any such|\{|do you want/.test(run.restore(start).type(line)),
  );
  expect([missed, run.restore(start).type("frob rope")]).toEqual([[], expect.stringContaining("don't understand")]);
});

test.each([
  ["feed fish to gull", "The gull does not want the fish."],
  ["give box to gull", "You would have to take the box first."],
  ["give fish to box", "You will get no response from the box."],
  ["wake up gull", "The gull pays you no attention."],
  ["wake her", "The gull pays you no attention."],
  ["look under rope", "You find nothing of interest."],
  ["throw rope at gull", "You think better of throwing the rope."],
  ["gull, give me the key", "The gull has nothing for you."],
  ["gull, take the fish", "The gull takes no orders from you."],
  ["climb down rope", "Climbing would get you nowhere."],
  ["listen", "You hear nothing new."],
  ["smell", "Your nose tells you nothing new."],
  ["eat", "What do you want to eat?"],
  ["eat gull", "The gull would not care for that."],
  ["eat anchor", "You can't see any such thing."],
  ["feed gull", "What do you want to feed the gull?"],
  ["give fish", "What do you want to give the fish to?"],
  ["score", "This game keeps no score."],
  ["use rope on box", expect.stringContaining("Say how you want to use the rope")],
  ["hit box", "Breaking things will not help."],
  ["go down quickly", expect.not.stringContaining('"down"')],
  ["put rope in lock", "You can't see any such thing."],
  ["thanks", expect.not.stringContaining("Did you mean")],
  ["go back", "Say which way you want to go."],
  ["look west", "To see what lies that way, go there."],
  ["smell rope and listen", "Your nose tells you nothing new.\nYou hear nothing new."],
])("`%s` gets a fitting reply, and takes no turn", (line, said) => {
  expect(played(shore(), line)).toMatchObject({ said, turns: 0 });
});

test.each([
  ["enter boathouse", "boathouse"],
  ["go to the boathouse", "boathouse"],
  ["climb down the steps", "beach"],
  ["w. leave", "shore"],
  ["w. get out of boathouse", "shore"],
  ["go to beach", "shore"],
  ["w. exit", "shore"],
])("`%s` ends in the %s", (line, room) => {
  expect(played(shore(), line)).toMatchObject({ room, outcome: "playing" });
});

test("the room can be examined, and a title's full stop ends no command", () => {
  const characters = { "Mr Pike": { in: "shore", says: "Evening." } };
  for (const line of ["x shore", "x the room", "where am i"]) expect(played(shore(), line).said).toContain("Pebbles");
  expect(played(shore({ characters }), "talk to mr. pike").said).toBe("Mr Pike: Evening.");
});

test("a tap answers a question, and what is in a carried thing is among what is carried", () => {
  const game = defineAdventure(shore());
  const run = simulate(game);
  const tap = (name) => game.guide.shortcuts(run.game).find(({ label }) => label === name);
  run.type("put fish in box. take box");
  expect(tap("fish")).toMatchObject({ group: "Carrying", line: "take fish" });
  run.type("smell. eat");
  expect(run.type(tap("fish").line)).toBe("You have no appetite for the fish.");
});

test("`exit` quits where there is no way out", () => {
  expect(played(shore(), "exit").outcome).toBe("quit");
});

test("no word of a room's description is no such thing, whatever is done with it", () => {
  const run = simulate(defineAdventure(shore()));
  const words = [
    ...shore().rooms.shore.description.match(/[\w']{3,}/g),
    "pebble",
    "keeper",
    "cottage door",
    "the herring",
  ];
  const lines = ["x", "look at", "take", "smell", "throw rope at", "put fish in"].flatMap((verb) =>
    words.map((word) => `${verb} ${word}`),
  );
  const start = run.snapshot();
  expect(
    lines.filter(
      (line) => !/ (the|and)$/i.test(line) && /any such|don't know the word/.test(run.restore(start).type(line)),
    ),
  ).toEqual([]);
  expect([run.type("take herring"), run.type("take anchor")]).toEqual([
    "You can't get at that from here.",
    "You can't see any such thing.",
  ]);
});

test("a noun may have the words that a description gives it", () => {
  const rules = [{ command: "unlock door", end: "won" }];
  expect(played(shore({ rules }), "unlock the cottage door").outcome).toBe("won");
  expect(played(shore({ rules }), "unlock the pebble door").outcome).toBe("playing");
  expect(played(shore(), "drop tarry rope").items.rope).toBe("shore");
});

test("any wording of a standard verb finds the author's rule, unless they have told the wordings apart", () => {
  const rules = [
    { command: "feed fish to gull", say: "Fed." },
    { command: "push box", say: "Pushed." },
    { command: "move box", say: "Moved." },
    { command: "hold rope", say: "Held." },
  ];
  const said = (line) => played(shore({ rules }), line).said;
  expect(["give gull the fish", "offer fish to her", "feed gull with fish"].map(said)).toEqual([
    "Fed.",
    "Fed.",
    "Fed.",
  ]);
  expect(["push box", "move box", "shove box"].map(said)).toEqual(["Pushed.", "Moved.", "Pushed."]);
  expect(["hold rope", "take rope"].map(said)).toEqual(["Held.", "You have that already."]);
});

test("using a key on a door is unlocking it, in a world that makes its doors from rules too", () => {
  const rules = [{ command: "unlock door", if: { carrying: "rope" }, end: "won" }];
  const outcomes = ["use rope on door", "use fish on door"].map((line) => played(shore({ rules }), line).outcome);
  expect(outcomes).toEqual(["won", "playing"]);
});

test("where an author's rule does not fit, a sense has its usual reply, and a deed cannot be done now", () => {
  const rules = [{ command: ["listen", "smell rope", "open box"], if: { in: "beach" }, say: "Surf." }];
  const said = ["listen", "sniff rope", "open box"].map((line) => played(shore({ rules }), line).said);
  expect(said).toEqual(["You hear nothing new.", "Your nose tells you nothing new.", "You can't do that now."]);
});

test("a thing in sight comes before one elsewhere that has a rule", () => {
  const items = { tap1: { in: "shore", name: "tap" }, tap2: { in: "beach", name: "tap" } };
  const rules = [{ command: "turn tap2", if: { in: "beach" }, say: "Water." }];
  expect(played(shore({ items, rules }), "turn tap").said).toBe("Turning the tap gets you nowhere.");
});

test("a world's own verbs and synonyms win over the standard ones", () => {
  const rules = [
    { command: "score", say: "No." },
    { command: "unlock box", if: { in: "beach" }, say: "Click." },
  ];
  const own = shore({ rules, synonyms: { unlock: "open", take: "pull", west: "left", listen: "hark" } });
  const said = (line) => played(own, line).said;
  expect(["score", "open box", "pull box", "hark"].map(said)).toEqual([
    "No.",
    "You can't do that now.",
    "You take the box.",
    "You hear nothing new.",
  ]);
  expect(played(own, "left").room).toBe("boathouse");
});

test("of two things with one name either will do, and a suggestion is a name", () => {
  const items = {
    bun1: { in: "shore", name: "bun" },
    bun2: { in: "shore", name: "bun" },
    lanternx: { in: "shore", name: "lantern" },
  };
  expect(played(shore({ items }), "take bun. take bun").items).toMatchObject({ bun1: "player", bun2: "player" });
  expect(played(shore({ items }), "take lanterxn").said).toContain('Did you mean "lantern"?');
  expect(played(shore({ items }), "take bnu").said).toContain('Did you mean "bun"?');
});

test("`go to` uses an exit that costs something, when there is no other", () => {
  const rules = [{ command: "up", if: { in: "beach" }, add: { oil: 1 }, goto: "shore" }];
  expect(played(shore({ rules, counters: { oil: { max: 9 } } }), "d. go to shore")).toMatchObject({
    room: "shore",
    counters: { oil: 1 },
  });
});

test("`go to` stops where the way has changed since it set out", () => {
  const everyTurn = [{ if: { in: "shore", carrying: "anchor" }, once: true, goto: "beach", say: "It drags you back." }];
  const walked = played(shore({ everyTurn }), ["w. out. d. take anchor", "go to boathouse. drop anchor"]);
  expect(walked).toMatchObject({ room: "beach", items: { anchor: "player" } });
  expect(walked.said).toMatch(/^It drags you back.\nYou are in the beach/);
});

test("when a weapon is asked for, a tap on a thing names it, and a command is a command", async () => {
  const dungeon = await loadGame("dungeon");
  const asked = () => {
    const run = simulate(dungeon);
    run.type("s. e. take cheese. w. fight");
    return run;
  };
  const outcome = (line) => {
    const run = asked();
    run.type(line);
    return run.outcome;
  };
  const tap = dungeon.guide.shortcuts(asked().game).find(({ label }) => label === "cheese").line;
  expect([tap, "use the cheese", "with cheese"].map(outcome)).toEqual(["won", "won", "won"]);
  expect(["look", "i", "n", "x cheese", "take elmo", "chese"].map(outcome)).toEqual(new Array(6).fill("playing"));
  expect(["sword", "elmo"].map(outcome)).toEqual(["lost", "lost"]);
});

test("a loss can be undone, whether or not it changed anything, and only a way back that works reopens the game", () => {
  const rules = [
    { command: "dive", end: "lost" },
    { command: "take box", move: { rope: "nowhere" }, end: "lost" },
  ];
  const deadly = shore({ rules });
  expect(played(deadly, ["drop fish", "dive", "undo"])).toMatchObject({
    outcome: "playing",
    turns: 1,
    items: { fish: "shore" },
  });
  expect(played(deadly, ["take box", "undo"])).toMatchObject({
    outcome: "playing",
    turns: 0,
    items: { rope: "player" },
  });
  expect(played(deadly, ["drop fish", "take fish and box", "undo"])).toMatchObject({
    turns: 1,
    items: { fish: "shore", rope: "player" },
  });
  expect(played(deadly, ["save", "d", "dive", "restore"])).toMatchObject({ outcome: "playing", room: "shore" });
  expect(played(deadly, ["d", "dive", "restart. w"])).toMatchObject({ outcome: "playing", room: "boathouse" });
  for (const line of ["restore", "look"]) expect(played(deadly, ["dive", line]).outcome).toBe("lost");
  expect(played(deadly, ["drop fish", "dive", "restore", "undo"])).toMatchObject({
    outcome: "playing",
    items: { fish: "shore" },
  });
});

const FRENCH = {
  start: "salle",
  rooms: { salle: { exits: { nord: "cour" } }, cour: { exits: { south: "salle" } } },
  items: {
    épée: { in: "salle", article: "une", the: "l'" },
    coffre: { in: "salle", holds: true, open: false },
    os: { in: "salle", the: "l'" },
  },
  characters: { chien: { in: "cour", kind: "enemy", weakness: "épée" } },
  rules: [{ command: "donne os au chien", if: { here: "chien", carrying: "os" }, end: "won" }],
  words: {
    take: ["prends", "_ prendre"],
    put: "mets _ dans _",
    open: "ouvre",
    give: ["donne _ à/au _", "à _2 donne _1"],
    fight: ["frappe", "frappe _ avec _"],
    north: ["nord", "n"],
    south: "sud",
    the: ["le", "la", "l'"],
    it: "-le",
    all: "tout",
    except: "sauf",
    and: "et",
    andThen: "puis",
    goTo: "va à",
  },
  replies: { the: "le", a: "un", taken: "Tu prends {item}.", exits: "Sorties : {exits}.", what: "{Verb} quoi ?" },
};

test.each([
  [["prends l'épée"], { said: "Tu prends l'épée." }],
  [["l'epee prendre"], { items: { épée: "player" } }],
  [["ouvre coffre", "prendsle"], { items: { coffre: "player" } }],
  [["prends"], { said: "Prends quoi ?" }],
  [["prends", "le coffre"], { said: "Tu prends le coffre." }],
  [["prends tout sauf l'os et le coffre"], { items: { épée: "player", os: "salle", coffre: "salle" } }],
  [["ouvre le coffre puis mets l'os dans le coffre"], { items: { os: "coffre" } }],
  [["n"], { said: expect.stringContaining("Sorties : sud.") }],
  [["nord. va à la salle"], { room: "salle", turns: 2 }],
  [["prends os. n. donne l'os a le chien"], { outcome: "won" }],
  [["prends os. n. à chien donne os"], { outcome: "won" }],
  [["prends épée. n. frappe", "l'épée"], { items: { chien: "nowhere" } }],
  [["take épée"], { items: { épée: "salle" } }],
  [["drop épée", "n", "s"], { room: "cour", turns: 2 }],
])("a world in another language: %j", (lines, expected) => {
  expect(played(FRENCH, lines)).toMatchObject(expected);
});

test("words that cannot be a verb are explained", () => {
  expect(refusalOf({ ...FRENCH, words: { ...FRENCH.words, put: "mets", wait: "attends _", tkae: "x" } })).toEqual([
    'words.tkae: "tkae" is not a known key here. Did you mean "take"?',
    'words.put: "mets" does not fit this verb. Give words, and an underscore for each noun, as in "put _ in _".',
    expect.stringContaining('words.wait: "attends _" does not fit this verb.'),
  ]);
});

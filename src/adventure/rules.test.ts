// Time, luck, tags, text, the score, hints and characters.
import { expect, test } from "vitest";
import { played, refusalOf } from "../../tests/helpers/adventure.js";

const world = (more = {}) => ({
  start: "hall",
  rooms: {
    hall: { exits: { north: "yard" } },
    yard: { exits: { south: "hall", east: "shed" } },
    shed: { exits: { west: "yard" } },
  },
  items: {
    coin: { in: "hall", tags: ["treasure"] },
    ring: { in: "yard", tags: "treasure" },
    rag: { in: "hall", description: "Oily." },
    box: { in: "hall", holds: true, fixed: true },
  },
  flags: { lit: false },
  counters: { time: { max: 9 }, oil: { start: 2, max: 2 }, score: { max: 5 } },
  ...more,
});
const CLOCK = [{ add: { time: 1 } }];

test("all that fit every turn are run in order, each seeing what the last did, until one ends the game", () => {
  const timed = world({
    everyTurn: [
      { add: { oil: -1 } },
      { if: { atMost: { oil: 1 } }, say: "{oil} left." },
      { if: { atMost: { oil: 0 } }, end: "lost" },
      { say: "Drip." },
    ],
  });
  expect(played(timed, "z").said).toBe("Time passes.\n1 left.\nDrip.");
  expect(played(timed, ["z", "z"]).said).toMatch(/^Time passes.\n0 left.\n\*\*\* You have lost/);
});

test.each([
  ...["wait", "look", "x rag", "take rag", "north", "south", "i"].map((line) => [line, 1]),
  ...["frob", "listen", "score", "hint", "save", "help", "take ring", "open box", "take"].map((line) => [line, 0]),
  ["take all", 2],
  ["n. e. go to hall", 4],
  ["z. z. undo", 1],
])("`%s` takes %i turns", (line, turns) => {
  expect(played(world({ everyTurn: CLOCK }), line)).toMatchObject({ turns, counters: { time: turns } });
});

test('"*" stands in for a command that takes a turn, and for no other', () => {
  const items = { tin: { in: "hall", open: false }, pot: { in: "hall", open: true } };
  const starred = world({ items, rules: [{ command: "*", say: "Zzz." }] });
  const said = ["open tin", "open pot", "listen"].map((line) => played(starred, line).said);
  expect(said).toEqual(["Zzz.", "It is open already.", "You hear nothing new."]);
});

test("a rule comes after a command only when that has worked", () => {
  const rules = [
    { command: "take rag", if: { not: { flag: "lit" } }, say: "Too dark.", add: { time: 1 } },
    { command: "pull lever", set: { lit: true } },
    { after: ["take rag", "take box", "north", "south", "pull lever", "read rag", "listen"], add: { score: 1 } },
  ];
  const score = (line) => played(world({ rules }), line).counters.score;
  expect(["take rag", "take box", "south", "take coin"].map(score)).toEqual([0, 0, 0, 0]);
  expect(["n", "tug lever", "x rag", "read rag", "listen"].map(score)).toEqual([1, 1, 1, 1, 1]);
  expect(score("pull lever. take rag. take rag")).toBe(2);
});

test("a standard verb with no rule sets off an after only if its reply is no refusal", () => {
  const refused = ["eat rag", "wear coin", "open rag", "give coin to cat", "touch cat", "enter box", "juggle rag"];
  const done = ["touch rag", "push box", "jump", "show coin to cat", "say plugh", "look under box"];
  const rules = [{ after: [...refused, ...done], add: { score: 1 } }];
  const characters = { cat: { in: world().start } };
  const score = (line) => played(world({ rules, characters }), `take coin. ${line}`).counters.score;
  expect(refused.filter(score)).toEqual([]);
  expect(done.filter(score)).toEqual(done);
});

test("once is once, or once for each thing, and undo takes it back", () => {
  const rules = [{ after: "take $treasure", once: true, add: { score: 1 }, say: "{Treasure} makes {score}." }];
  const { run, said } = played(world({ rules }), "take coin");
  expect(said).toBe("You take the coin.\nThe coin makes 1.");
  run.type("drop coin. take coin. take rag. n. take ring");
  expect(run.state.counters.score).toBe(2);
  expect(run.type("undo. take ring")).toContain("The ring makes 2.");
});

test("a save remembers what has happened once, though the author has since added rules and changed words", () => {
  const rule = { after: "take coin", once: true, add: { score: 1 } };
  const save = played(world({ rules: [rule] }), "take coin. drop coin").run.save();
  const newer = [
    { after: "take coin", if: { flag: "lit" }, once: true, say: "It shines." },
    { ...rule, say: "Yours." },
  ];
  expect(played(world({ rules: newer }), "take coin", { save }).counters.score).toBe(1);
});

test("a $tag in a command is a thing in sight, and the same one all through the rule", () => {
  const rules = [
    { command: "melt $treasure", if: { carrying: "$treasure" }, move: { $treasure: "nowhere" }, say: "No $treasure." },
    { command: "eat $thing", if: { flag: "lit" }, say: "Yum." },
    { command: "kick $thing", move: { $thing: "yard" } },
  ];
  const melted = played(world({ rules }), ["take coin. n. take ring", "melt coin"]);
  expect(melted).toMatchObject({ said: "No coin.", items: { coin: "nowhere", ring: "player" } });
  expect(played(world({ rules }), "take coin. n. melt ring").items.ring).toBe("yard");
  expect(played(world({ rules }), "take rag. melt rag").items.rag).toBe("player");
  expect(played(world({ rules }), "kick rag. n. e. kick coin").items).toMatchObject({ rag: "yard", coin: "hall" });
  expect(played(world({ rules }), "eat rag")).toMatchObject({ said: "You have no appetite for the rag.", turns: 0 });
});

test("elsewhere a $tag is any such thing in a condition, all of them in an effect, and each in turn in both", () => {
  const rules = [
    { command: "beg", if: { not: { carrying: "$treasure" } }, say: "Alms!" },
    { command: "summon", move: { $treasure: "here" } },
  ];
  const everyTurn = [{ if: { at: { $treasure: "box" } }, move: { $treasure: "nowhere" }, add: { score: 1 } }];
  const play = (lines) => played(world({ rules, everyTurn }), lines);
  expect([play("beg").said, play(["take coin", "beg"]).said]).toEqual(["Alms!", "You can't do that now."]);
  expect(play("n. e. summon").items).toMatchObject({ coin: "shed", ring: "shed", rag: "hall" });
  expect(play("put coin in box")).toMatchObject({ items: { coin: "nowhere", ring: "yard" }, counters: { score: 1 } });
});

test.each([
  [{ here: "rag" }, "", true],
  [{ here: "rag" }, "take rag. n", true],
  [{ here: "rag" }, "put rag in box", true],
  [{ here: "rag" }, "n", false],
  [{ at: { rag: "here" } }, "take rag", false],
  [{ at: { ring: "here" } }, "n", true],
  [{ atMost: { oil: 2 } }, "", true],
  [{ atMost: { oil: 1 } }, "", false],
  [{ all: [{ in: "hall" }, { not: { flag: "lit" } }] }, "", true],
  [{ all: [{ in: "hall" }, { flag: "lit" }] }, "", false],
  [{ handsFull: true }, "take rag", true],
  [{ handsFull: true }, "", false],
  [{ handsFull: false }, "", true],
  [{ dark: false }, "", true],
])("%j after `%s` is %s", (condition, line, holds) => {
  const rules = [{ command: "test", if: condition, end: "won" }];
  expect(played(world({ rules, carryLimit: 1 }), [line, "test"]).outcome).toBe(holds ? "won" : "playing");
});

test("a room called here, and an item called $thing, keep their meanings", () => {
  const rules = [{ command: "send $thing", move: { $thing: "here" } }];
  const odd = { start: "a", rooms: { a: {}, here: {} }, items: { $thing: { in: "a" }, rag: { in: "a" } }, rules };
  expect(played(odd, ["send rag", "send $thing"]).items).toEqual({ $thing: "here", rag: "a" });
});

test("an unlucky rule gives way to the next, and luck is asked only where a condition holds", () => {
  const rules = [
    { command: "dive", if: { flag: "lit" }, chance: 0.5, say: "Never." },
    { command: "dive", chance: 0.5, say: "A pearl." },
    { command: "dive", say: "Mud." },
  ];
  const { run } = played(world({ rules }), [], { luck: [false, true] });
  expect([run.type("dive"), run.type("dive")]).toEqual(["Mud.", "A pearl."]);
});

test("a chance happens about as often as it says, and 0 and 1 are never and always", () => {
  const counters = { a: { max: 2000 }, b: { max: 2000 }, c: { max: 2000 } };
  const everyTurn = Object.entries({ a: 0.3, b: 0, c: 1 }).map(([name, chance]) => ({ chance, add: { [name]: 1 } }));
  const { a, b, c } = played(world({ counters, everyTurn }), "z.".repeat(2000)).counters;
  // Four standard deviations of 2,000 such draws is 82.
  expect([Math.abs(a - 600) < 82, b, c]).toEqual([true, 0, 2000]);
});

test("an exit takes a rule's effects, and one that does not fit gives way to the next", () => {
  const exits = {
    north: [{ to: "yard", once: true, add: { score: 1 }, move: { rag: "yard" }, say: "Creak." }, "shed"],
    jump: { end: "lost", say: "Too far." },
  };
  const rooms = { ...world().rooms, hall: { exits } };
  expect(played(world({ rooms }), "n")).toMatchObject({ room: "yard", counters: { score: 1 }, items: { rag: "yard" } });
  expect(played(world({ rooms }), "n. s. n")).toMatchObject({ room: "shed", counters: { score: 1 } });
  expect(played(world({ rooms }), "jump")).toMatchObject({ outcome: "lost", said: expect.stringMatching(/^Too far/) });
});

test.each([
  ["{oil} of {Oil}, turn {turns}", "2 of 2, turn 1"],
  ["It is {lit?on|off}{lit?!}.", "It is off."],
  ["{time?none|some} and {oil?none|some}", "none and some"],
  ["{lit?dry|{oil} drops}", "2 drops"],
  ["{nothing} {} {what? no}", "{nothing} {} {what? no}"],
])("%s reads %s", (say, expected) => {
  expect(played(world({ rules: [{ command: "tell all", say }] }), "tell all").said).toBe(expected);
});

test("varying words vary, and use none of the game's luck", () => {
  const { run } = played(world({ rules: [{ command: "ring", say: "{Ding|Dong|Clang}." }] }), []);
  const random = [...run.engine.data.random];
  const heard = new Set(Array.from({ length: 40 }, () => run.type("ring")));
  expect([[...heard].sort(), [...run.engine.data.random]]).toEqual([["Clang.", "Ding.", "Dong."], random]);
});

test("the parser's replies have their braces filled in too", () => {
  expect(played(world({ replies: { yourself: "You look {lit?bright|dim}." } }), "x me").said).toBe("You look dim.");
});

test("braces that a player types stay as they are", () => {
  expect(played(world(), "take {oil}").said).toContain('"{oil}"');
});

test("the score is told when asked for, and where the author wants, when it changes and at the end", () => {
  const rules = [
    { command: "sing", add: { score: 2 } },
    { command: "bow", end: "won" },
  ];
  const replies = { scoreUp: "[+{points}]", finalScore: "{score}/{max}" };
  expect(played(world({ rules }), ["sing", "score"]).said).toBe("Your score is 2 out of 5, on turn 1.");
  expect(played(world({ rules, replies }), "sing. bow").said).toMatch(/^\[\+2\]\n.*won.*\n2\/5\n/);
});

test("a hint is the first that fits, and grows stronger until there is no more to give", () => {
  const hints = [{ if: { carrying: "coin" }, text: "Spend it." }, { text: ["Look down.", "Take the coin."] }];
  const { run } = played(world({ hints }), []);
  expect(["hint", "hint", "hint", "take coin", "hint"].map((line) => run.type(line))).toEqual([
    "Look down.\n(Ask again for a stronger hint.)",
    ...["Take the coin.", "Take the coin.", "You take the coin.", "Spend it."],
  ]);
});

test("a character walks a route, even one that passes a room twice, and is seen to come and go", () => {
  const characters = { cook: { route: ["hall", "yard", "shed", "yard"] } };
  const { run } = played(world({ characters }), []);
  const turns = Array.from({ length: 5 }, () => [run.type("z").split("\n")[1], run.state.items.cook]);
  expect(turns).toEqual([
    ["The cook goes north.", "yard"],
    [undefined, "shed"],
    [undefined, "yard"],
    ["The cook arrives.", "hall"],
    ["The cook goes north.", "yard"],
  ]);
  const rules = [{ command: "shoo", move: { cook: "nowhere" } }];
  expect(played(world({ characters, rules }), "shoo. z. z").items.cook).toBe("nowhere");
});

test("a character may wait for a condition, and linger while the player deals with them", () => {
  const characters = { cook: { route: ["hall", "yard"], walks: { not: { carrying: "rag" } }, lingers: true } };
  const where = (line) => played(world({ characters }), line).items.cook;
  expect(["z", "take rag. z", "talk to cook. x cook", "talk to cook. z"].map(where)).toEqual([
    "yard",
    "hall",
    "hall",
    "yard",
  ]);
  expect(played(world({ characters }), "z. follow cook")).toMatchObject({ room: "yard", items: { cook: "yard" } });
  expect(played(world({ characters }), ["z", "talk to cook"]).said).toBe("The cook is not here.");
});

test("what follows a fight does not mind the weapon", () => {
  const characters = { rat: { in: "hall", kind: "enemy", weakness: "rag" } };
  const rules = [{ after: "kill rat", end: "won" }];
  expect(played(world({ characters, rules }), ["take rag. fight rat", "rag"]).outcome).toBe("won");
});

test("telling is asking, unless it has a rule of its own", () => {
  const characters = { cook: { in: "hall", topics: { rain: "Wet." } } };
  const told = world({ characters, rules: [{ command: "tell cook about rain", say: "She knows." }] });
  expect(["ask", "tell"].map((verb) => played(told, `${verb} cook about rain`).said)).toEqual([
    "Cook: Wet.",
    "She knows.",
  ]);
});

test("a walk through several rooms tells only of the last", () => {
  const { said } = played(world({ characters: { dog: { in: "hall", follows: true } } }), ["n. e", "go to hall"]);
  expect(said).toMatch(/^The dog follows you.\nYou are in the hall/);
});

test("a character follows only from the player's room, and only while the condition holds", () => {
  const characters = { dog: { in: "yard", follows: { carrying: "rag" } } };
  const rules = [{ command: "home", goto: "hall" }];
  const where = (line) => played(world({ characters, rules }), line).items.dog;
  expect(["take rag. z", "n. e", "take rag. n. e", "take rag. n. home"].map(where)).toEqual([
    "yard",
    "yard",
    "shed",
    "hall",
  ]);
  expect(played(world({ characters }), ["take rag. n", "e"]).said).toMatch(/^The dog follows you.\n.*\nA dog is here/);
});

test.each([
  ["ask porter about train", "Porter: Midnight."],
  ["ask him about the last trains", "Porter: Midnight."],
  ["tell porter about railway", "Porter: Midnight."],
  ["porter, tell me about the train", "Porter: Midnight."],
  ["talk to porter about ring", "Porter: Lost."],
  ["take rag. ask porter about ring", "Hands off."],
  ["ask porter about weather", "The porter has nothing to say about that."],
  ["talk to porter", "The porter waits for you to ask about something."],
  ["ask about the train", "Porter: Midnight."],
  ["hello", "The porter waits for you to ask about something."],
  ["n. ask porter about train", "You can't see any such thing."],
])("a topic: %s", (line, said) => {
  const topics = { "train, railway": "Midnight.", ring: [{ if: { flag: "lit" }, text: "Found." }, "Lost."] };
  const rules = [{ command: "ask porter about ring", if: { carrying: "rag" }, say: "Hands off." }];
  expect(played(world({ characters: { porter: { in: "hall", topics } }, rules }), line.split(". ")).said).toBe(said);
});

test.each([
  [{ everyTurn: [{ chance: 30 }] }, "everyTurn[0].chance: 30 must be from 0 to 1."],
  [{ everyTurn: [{ chance: "30%" }] }, 'this needs a number from 0 to 1, such as 0.3, not "30%".'],
  [{ counters: { oil: { start: 9, max: 8 } } }, "counters.oil.start: 9 is more than its max, 8."],
  [{ rules: [{ command: "a", move: { player: "yard" } }] }, 'the player is no item. "goto" moves them'],
  [{ items: { rag: {}, pin: { in: "rag" } } }, '"rag" holds nothing. An item can, with "holds: true".'],
  [{ rules: [{ command: "a", after: "b" }] }, 'this has both "command" and "after".'],
  [
    { rules: [{ command: "a", move: { $tresure: "hall" } }] },
    'nothing has the tag "tresure". Did you mean "$treasure"?',
  ],
  [{ characters: { cook: { route: ["hall", "yrd"] } } }, 'route[1]: "yrd" is not a room. Did you mean "yard"?'],
])("a mistake is explained: %#", (more, words) => {
  expect(refusalOf(world(more))).toEqual([expect.stringContaining(words)]);
});

test("a mistake in a rule with a $tag is told once, and too many copies are refused", () => {
  expect(refusalOf(world({ rules: [{ command: "rub $thing", set: { lot: true } }] }))).toHaveLength(1);
  const items = Object.fromEntries(Array.from({ length: 400 }, (_, i) => [`bead ${i}`, { tags: ["bead"] }]));
  expect(refusalOf(world({ items, rules: [{ command: "tie $thing to $bead" }] }))).toEqual([
    expect.stringContaining("more than the limit of 100000 rules"),
  ]);
});

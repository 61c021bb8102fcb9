import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { cli, folderWith } from "../../../tests/helpers/cli.js";
import { parseWorld } from "../world/file.js";

const BASE = {
  start: "hall",
  rooms: { hall: { exits: { east: "den" } }, den: { exits: { west: "hall" } } },
  items: {
    cheese: { in: "den", tags: "food" },
    "iron key": { in: "den" },
    well: { in: "den", fixed: true },
    map: { in: "den" },
  },
  flags: { lit: false },
  counters: { oil: { max: 5 } },
};
const CHANGES = { command: "fiddle", set: { lit: true }, add: { oil: 1 } };

/** The warnings of the base world with more in it, without their places. */
function warningsOf({ rules = [], ...more }) {
  const merged = Object.entries(more).map(([key, part]) => [key, BASE[key] ? { ...BASE[key], ...part } : part]);
  const world = { ...BASE, ...Object.fromEntries(merged), rules: [...rules, CHANGES] };
  return parseWorld(JSON.stringify(world), "w.json", "W").warnings.map((text) => text.replace(/^\S+ /, ""));
}

/** Each world of `slips` gets the one warning that follows it, and each of `sound` gets none. */
function check(name, slips, sound) {
  describe(name, () => {
    test.each(slips)("warns of %j", (world, words) =>
      expect(warningsOf(world)).toEqual([expect.stringContaining(words)]),
    );
    test.each(sound)("passes %j", (world) => expect(warningsOf(world)).toEqual([]));
  });
}

const rules = (...list) => ({ rules: list.map((rule) => ({ say: "Done.", ...rule })) });
const hall = (description, more) => ({ rooms: { hall: { ...BASE.rooms.hall, description } }, ...more });
const exit = (east, more, west = east.to && east.door ? { to: "hall", door: east.door } : "hall") => ({
  rooms: { hall: { exits: { east } }, den: { exits: { west } } },
  ...more,
});
const [lit, inDen] = [{ flag: "lit" }, { in: "den" }];

check(
  "a noun that is nearly a name",
  [
    [rules({ command: "eat chese" }), 'rules[0].command: "chese" is not the name of anything. Did you mean "cheese"?'],
    [
      rules({ command: ["hop", "turn iron kye"] }),
      'command[1]: "iron kye" is not the name of anything. Did you mean "iron key"?',
    ],
    [rules({ command: "turn kye" }), 'Did you mean "key"?'],
    [rules({ after: "smell cheeese" }), 'Did you mean "cheese"?'],
    [rules({ command: "fold mop", if: { carrying: "map" } }), 'Did you mean "map"?'],
    [rules({ command: "eat chese", if: { carrying: "cheese" }, say: "Nice chese." }), 'Did you mean "cheese"?'],
  ],
  [
    hall("A high wall.", rules({ command: "climb wall" })),
    rules({ command: "climb wall", say: "The wall is too high." }),
    rules({ command: "wipe mat" }),
    rules({ command: "eat chess board" }),
    rules({ command: ["eat cheese", "eat chese"] }),
    { items: { "lever 1": { in: "den" } }, ...rules({ command: "pull lever 2" }) },
    { characters: { cat: { in: "den" } }, ...rules({ command: "ask cat about hell" }) },
  ],
);

const pair = (first, second) => rules({ command: "hop", ...first }, { command: "hop", ...second });
const HIDDEN = "rules[1]: this rule never runs, because rules[0] comes first";
check(
  "a rule that is hidden",
  [
    [pair({}, { if: lit }), HIDDEN],
    [pair({ if: lit }, { if: { ...lit, ...inDen }, chance: 0.5, once: true }), HIDDEN],
    [pair({ if: { atLeast: { oil: 1 } } }, { if: { atLeast: { oil: 2 } } }), HIDDEN],
    [pair({ if: { atMost: { oil: 2 } } }, { if: { atMost: { oil: 1 } } }), HIDDEN],
    [pair({ if: { in: ["hall", "den"] } }, { if: inDen }), HIDDEN],
    [pair({ if: { not: { in: "hall" } } }, { if: inDen }), HIDDEN],
    [pair({ command: ["skip", "hop"] }, {}), HIDDEN],
    [pair({ command: "take map" }, { command: "pick up the map" }), HIDDEN],
    [pair({ command: "eat $food" }, { command: "eat cheese", if: lit }), HIDDEN],
    [pair({ command: "*", if: lit }, { if: lit }), HIDDEN],
  ],
  [
    pair({ if: lit }, {}),
    pair({ if: { ...lit, ...inDen } }, { if: lit }),
    pair({ chance: 0.5 }, {}),
    pair({ once: true }, { once: true }),
    pair({ if: { atLeast: { oil: 2 } } }, { if: { atLeast: { oil: 1 } } }),
    pair({}, { command: ["hop", "skip"] }),
    pair({ command: "eat cheese" }, { command: "eat $thing" }),
    pair({ command: "eat $food" }, { command: "eat cheese", if: { not: { here: "cheese" } } }),
    pair({ command: "*", if: lit }, { command: "save", if: lit }),
    rules({ after: "take map" }, { after: "take map" }),
  ],
);

check(
  "an alternative that is hidden",
  [
    [hall(["Dark.", { if: lit, text: "Bright." }]), "description[1]: this text is never shown"],
    [exit(["den", { to: "hall", if: lit }]), "east[1]: this way is never taken"],
    [{ hints: ["Look.", { if: lit, text: "Go on." }] }, "hints[1]: this hint is never given"],
  ],
  [hall([{ if: lit, text: "Bright." }, "Dark."]), exit([{ to: "den", chance: 0.5 }, "hall"])],
);

const fed = { flags: { fed: false } };
const needs = (condition, ...more) => rules({ command: "hop", if: condition }, ...more);
check(
  "what never changes",
  [
    [{ ...fed, ...needs({ not: { flag: "fed" } }, { command: "skip", if: { flag: "fed" } }) }, '"fed" is always false'],
    [{ ...fed, ...needs({ flag: "fed" }, { command: "skip", set: { fed: false } }) }, '"set: { fed: true }"'],
    [hall([{ if: { flag: "fed" }, text: "Full." }], { flags: { fed: true } }), '"fed" is always true'],
    [needs({ atLeast: { oil: 6 } }), "stops at its max, 5"],
    [{ counters: { time: { max: 9 } }, ...needs({ atLeast: { time: 9 } }) }, "nothing raises it"],
    [{ counters: { oil: { start: 3, max: 5 } }, ...needs({ atMost: { oil: 0 } }) }, "nothing lowers it"],
    [needs({ carrying: "well" }), '"well" can never be carried'],
    [{ items: { hat: {} } }, 'items.hat: it has no "in"'],
  ],
  [
    fed,
    exit({ to: "den", set: { fed: true } }, { ...fed, ...needs({ flag: "fed" }) }),
    { ...fed, everyTurn: [{ set: { FED: true } }], ...needs({ flag: "fed" }) },
    needs({ atLeast: { oil: 5 }, atMost: { oil: 0 } }),
    needs({ carrying: "well" }, { command: "heave", move: { well: "player" } }),
    { items: { hat: { in: "nowhere" }, coat: { worn: true } }, characters: { cat: { route: ["hall", "den"] } } },
    { items: { hat: { tags: "prize" } }, ...rules({ command: "hop", move: { $prize: "here" } }) },
  ],
);

const box = (lock, more) => ({
  items: { box: { in: "hall", holds: true, locked: true, ...lock }, gem: { in: "box" } },
  ...more,
});
check(
  "a lock that nothing opens",
  [
    [box({}), 'nothing can unlock "box". Give it a "key"'],
    [box({ key: "gem" }), "is locked inside it"],
    [box({ key: "well" }), "cannot be taken"],
    [exit({ to: "den", door: "gate" }, { doors: { gate: { locked: true } } }), 'nothing can unlock "gate"'],
  ],
  [
    box({ key: "iron key" }),
    box({}, rules({ command: "kick box", open: { box: true } })),
    box({ key: "gem" }, rules({ command: "shake box", move: { gem: "here" } })),
    exit({ door: "gate", say: "Only a wall." }, { doors: { gate: { locked: true } } }),
  ],
);

check(
  "a mention of what is elsewhere",
  [
    [hall("Dust. A rusty iron key lies on the mat."), 'description: this mentions "iron key", but that is in "den"'],
    [hall("There is some cheese, and a smell."), 'Give it "in: hall"'],
  ],
  [
    hall("There is no cheese here, and you would need a map."),
    hall("It smells of cheese. Mind the map case."),
    hall('A sign: "Bring a map".'),
    hall("You can see a well."),
    hall([{ if: { at: { map: "hall" } }, text: "A map lies here." }]),
    hall("A map hangs here.", { items: { chart: { in: "hall", scenery: true, aliases: "map" } } }),
    hall("A gem glints.", { items: { shelf: { in: "hall", surface: true }, gem: { in: "shelf" } } }),
    hall("A map hangs here.", rules({ command: "hop", move: { map: "hall" } })),
  ],
);

check(
  'a "*" rule',
  [
    [
      { rules: [{ command: "*", if: lit, add: { oil: 1 } }] },
      'says nothing. To run it after each turn, move it under "everyTurn"',
    ],
  ],
  [
    rules({ command: "*", if: lit }),
    { rules: [{ command: "*", if: lit, end: "lost" }] },
    { rules: [{ after: "*", add: { oil: 1 } }] },
  ],
);

test('a "*" rule that always fits is told that no command will work', () => {
  expect(warningsOf(rules({ command: "*" }))[0]).toContain("no command will ever work");
});

check(
  "an exit that is not what it seems",
  [
    [{ rooms: { hall: { exits: { esat: "den" } } } }, '"esat" is not a direction. Did you mean "east"?'],
    [exit({ to: "den", door: "gate" }, { doors: { gate: {} } }, "hall"), 'Write "{ to: hall, door: gate }"'],
  ],
  [
    { rooms: { hall: { exits: { nest: "den", este: "den", sooth: "den", south: "den" } } } },
    exit({ to: "den", door: "gate" }, { doors: { gate: {} } }),
  ],
);

check(
  "a command that is not what it seems",
  [
    [rules({ command: "xyzzy, plugh" }), "Write [xyzzy, plugh]."],
    [rules({ command: "push/press well" }), "a slash does not give a choice"],
    [rules({ after: "tkae map" }), '"tkae" is not a verb. Did you mean "take"?'],
    [rules({ after: ["drop map", "tkae map"] }), 'after[1]: "tkae" is not a verb. Did you mean "take"?'],
    [rules({ after: ["drop map", "examin map"] }), 'after[1]: "examin" is not a verb. Did you mean "examine"?'],
    [rules({ after: "taking map" }), '"taking" is not a verb. Did you mean "take"?'],
    [rules({ after: "dropping map" }), 'Did you mean "drop"?'],
    [rules({ command: "psuh well" }), '"psuh" is not a verb. Did you mean "push"?'],
  ],
  [
    rules({ command: ["well, hello", "open sesame, please"] }),
    rules({ command: ["sign map", "sue well", "opne"] }),
    rules({ command: "bake map" }, { after: ["bake map", "east", "juggle map"] }),
  ],
);

check(
  "an after that nothing sets off",
  [
    [rules({ after: "take well" }), '"take well" can never work'],
    [rules({ after: "north" }), '"north" can never work'],
    [rules({ after: "eat cheese" }), 'write "command" in place of "after"'],
    [rules({ after: "juggle map" }), 'write "command" in place of "after"'],
    [rules({ after: "enter den" }), '"{ if: { in: den }, once: true, … }" under "everyTurn"'],
    [rules({ after: "go to the den" }), '"{ if: { in: den }, once: true, … }" under "everyTurn"'],
  ],
  [
    rules({ after: ["take well", "take map"] }),
    { characters: { orc: { in: "den", kind: "enemy", weakness: "map" } }, ...rules({ after: "fight orc" }) },
    rules({ after: "take $thing" }),
    rules({ after: "east" }),
    rules({ after: "read map" }),
    rules({ after: "sing" }),
    rules({ after: "eat cheese" }, { command: "eat $food" }),
    rules({ after: "take well" }, { command: "take well", move: { well: "player" } }),
  ],
);

check(
  "marks that would reach the player",
  [
    [hall("It is {lit?on|off."), '"{lit?on|off." has no closing }'],
    [hall("[if lit]Bright[otherwise]Dim[end if]"), 'the player will read "[otherwise]"'],
    [
      { replies: { scoreUp: "[+{point}]" } },
      'nothing fills in {point}, so the player will read it as it is written. Did you mean "points"?',
    ],
  ],
  [
    hall("It is {lit?{on|alight}|off}. [A sign says: if lost, ask.] A { is scratched here."),
    {
      replies: {
        scoreUp: "{points} of {max}",
        wait: "{oil} {oil?drops|drop} on turn {turns}",
        eachItem: "{Description}",
      },
    },
  ],
);

check(
  "a $ that is no tag",
  [
    [rules({ command: "eat $fod" }), 'nothing has the tag "fod". Did you mean "$food"?'],
    [rules({ command: "eat $food", say: "You eat the $meal." }), 'say: nothing has the tag "meal"'],
  ],
  [rules({ command: "eat $food", say: "The $food costs $5, or $US4." }), rules({ command: "rub $thing" })],
);

const says = (say) => rules({ command: "eat $food", say });
check(
  "braces that mean nothing",
  [
    [
      says("You have {oli}."),
      '"oli" is not a counter or a flag, so the player will read it as it is written. Did you mean "oil"?',
    ],
    [hall("It is {score}."), 'Declare it under "counters"'],
    [says("It {lti?glows|is out}."), 'Did you mean "lit"?'],
    [says("It is {lit}."), "Write {lit?words if true|words if false}"],
  ],
  [
    says("{oil}, {turns}, {food}, {lit?on|off}, {oil?none|some}."),
    says("{Drip|Creak}. {What?|Eh?} {Who? Me?|No.}"),
    says("It reads {x + 1} and {}."),
    { replies: { cantGo: "Not {direction}." } },
  ],
);

check(
  "names with commas and no brackets",
  [[{ items: { hat: { in: "den", aliases: "cap, topper" } } }, 'Write "aliases: [cap, topper]"']],
  [{ items: { hat: { in: "den", aliases: ["cap", "big, black hat"] } } }],
);

test("the worlds that come with the engine have no warnings", () => {
  const files = ["games", "examples", "templates"].flatMap((folder) =>
    readdirSync(folder)
      .map((name) => join(folder, name, "world.yaml"))
      .filter(existsSync),
  );
  expect(files).toContain(join("games", "lighthouse", "world.yaml"));
  expect(files.flatMap((file) => parseWorld(readFileSync(file, "utf8"), file, "W").warnings)).toEqual([]);
});

test("a flood of warnings is cut short", () => {
  const warnings = warningsOf({ items: Object.fromEntries(Array.from({ length: 50 }, (_, i) => [`hat ${i}`, {}])) });
  expect([warnings.length, warnings.at(-1)]).toEqual([21, "and 30 more warnings."]);
});

test("the commands give a warning with its line, and a built page has none of the checker", () => {
  const world =
    "start: a\nrooms: { a: {} }\nitems: { cheese: { in: a } }\nrules:\n  - { command: eat chese, end: won }\n";
  const cwd = folderWith({ "w.yaml": world });
  for (const command of ["play w.yaml", "explore w.yaml", "build w.yaml --out w.html"])
    expect(cli(command, { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/w\.yaml:5:16: .*"cheese"\?/),
    });
  expect(readFileSync(join(cwd, "w.html"), "utf8")).not.toMatch(/is not the name of anything|Write it like this/);
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { defineAdventure } from "tickwright/adventure";
import { loadGame, simulate } from "tickwright/testing";
import { expect, test, vi } from "vitest";
import { parse, stringify } from "yaml";
import { folderWith } from "../../tests/helpers/cli.js";
import { compileWorld } from "./rules/compile.js";
import { jsonSchema } from "./world/schema.js";

vi.mock("./rules/compile.js", { spy: true });

const load = (content, name = "world.yaml") => loadGame(join(folderWith({ [name]: content }), name));
const errorsOf = (content) =>
  load(content).then(
    () => [],
    (error) => error.message.split("\n").map((line) => line.replace(/^.*world\.yaml:/, "")),
  );

const WORLD = `title: Café
start: NO
rooms:
  no:
    description: "Élan – “déjà vu”."
    exits: { North: 1 }
  1:
    description: One.
    exits: { s: No, east: 01 }
  01: { description: Oh one. }
items:
  Clé: { in: 1, fixed: no }
flags: { Seen: False }
rules:
  - { command: Rub clé, if: { carrying: CLÉ, not: { flag: seen } }, say: Shiny., set: { seen: yes }, end: Won }
`;
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["as it is", WORLD],
  ["with a byte-order mark and CRLF", `\ufeff${WORLD.replaceAll("\n", "\r\n")}`],
  ["with CR alone", WORLD.replaceAll("\n", "\r")],
  ["in UTF-16", utf16(`\ufeff${WORLD}`)],
  ["in big-endian UTF-16 with no mark", utf16(WORLD).swap16()],
  ["in Windows-1252", Buffer.from(WORLD.replace("–", "\x96").replace("“", "\x93").replace("”", "\x94"), "latin1")],
  ["with accents decomposed", WORLD.normalize("NFD")],
  ["indented with no-break spaces", WORLD.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length))],
  ["with no-break spaces after its keys", WORLD.replaceAll(": ", ":\u00a0")],
  ["in a code fence", `\`\`\`yaml\n${WORLD}\`\`\`\n`],
  ["as JSON", JSON.stringify(parse(WORLD, { schema: "failsafe" }), null, "\t")],
])("a world reads the same %s", async (_, content) => {
  const run = simulate(await load(content));
  expect(run.said[0]).toContain("Élan – “déjà vu”.");
  expect(run.type("n. take clé. e. rub it")).toMatch(/One\.[\s\S]*Oh one\.[\s\S]*Shiny\.[\s\S]*playing Café/);
});

test("other scripts work as names, exits and commands", () => {
  const rooms = { 大厅: { exits: { 北: "Подвал" } }, подвал: {} };
  const run = simulate(
    defineAdventure({
      start: "大厅",
      rooms,
      items: { Ключ: { in: "ПОДВАЛ" } },
      rules: [{ command: "开门", if: { carrying: "ключ" }, end: "won" }],
    }),
  );
  run.type("北. take КЛЮЧ. 开门");
  expect(run.outcome).toBe("won");
});

test("all errors come at once, each with its line and a suggestion", async () => {
  const world = `start: hal
rooms:
  hall:
    descripton: Dust.
    exits: { south: celar, s: cellar }
  cellar: {}
  Cellar: {}
  hall: {}
items:
  key: { in: player, fixed: maybe }
flags: { unlocked: false }
rules:
  - { command: go, if: { carrying: kye, flag: unlockd }, say: Well, you are rich. }
  - say: Nothing.
`;
  expect(await errorsOf(world)).toEqual([
    '1:8: start: "hal" is not a room. Did you mean "hall"?',
    '4:5: rooms.hall: "descripton" is not a known key here. Did you mean "description"?',
    '5:21: rooms.hall.exits.south: "celar" is not a room. Did you mean "cellar"?',
    '5:28: rooms.hall.exits: "s" is a duplicate of this room\'s "south" exit.',
    '7:3: rooms: "Cellar" is a duplicate of "cellar". Rename one of them.',
    '8:3: there is already a "hall", on line 3. Give this one another name, or if they are the same, put all of it there.',
    '10:29: items.key.fixed: this needs true or false, not "maybe".',
    '13:36: rules[0].if.carrying: "kye" is not an item. Did you mean "key"?',
    '13:47: rules[0].if.flag: "unlockd" is not a flag. Did you mean "unlocked"?',
    expect.stringMatching(/^13:69: rules\[0\]: "you are rich." is not a known key here.*put quotes around/),
    '14:5: rules[1]: "command" is missing.',
  ]);
});

const BOMB = `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join("\n")}`;

test.each([
  ["start: a\nrooms:\n\ta: {}\n", /^3:1: this line is indented with a tab/],
  ["start: a\nrooms:\n  a:\n    description: A sign says: go\n", /^4:\d+: a text with a colon in it needs quotes/],
  ["start: a\nrooms: { a: }\nrules:\n  - command: *\n", /star in quotes/],
  ["start: a\nrooms: { a: }\nitems: { box: { in: box, holds: true } }", /starts inside itself/],
  ["start: player\nrooms: { player: }", /already means a place/],
  ["", /is empty/],
  ["- a\n- b", /this needs keys such as/],
  [BOMB, /over the limit of 500000 values/],
  ["a: &a [*a]", /alias holds itself/],
  ["[".repeat(100_000), /nests past the limit/],
  [`# ${"x".repeat(8_000_000)}`, /over the limit of 8 MB/],
])("a bad file gets a clear error: %#", async (content, words) => {
  expect((await errorsOf(content))[0]).toMatch(words);
});

test("a world of 2,000 rooms loads and can be walked from end to end", async () => {
  const room = (i) => [
    `r${i}`,
    { description: `Room ${i}.`, exits: { east: `r${Math.min(1999, i + 1)}`, west: `r${Math.max(0, i - 1)}` } },
  ];
  const run = simulate(
    await load(stringify({ start: "r0", rooms: Object.fromEntries(Array.from({ length: 2000 }, (_, i) => room(i))) })),
  );
  run.type("e.".repeat(1999));
  expect([run.state.room, run.type("go to r0")]).toEqual(["r1999", expect.stringContaining("Room 0.")]);
});

test("the JSON Schema accepts the bundled worlds, and rejects a misspelt key", () => {
  const valid = new Ajv({ allowUnionTypes: true }).compile(jsonSchema());
  const files = [
    "games/dungeon",
    "games/lighthouse",
    "games/snow",
    "examples/cloak-of-darkness",
    "examples/espanol",
    "templates/adventure",
  ];
  for (const folder of files)
    expect([valid(parse(readFileSync(`${folder}/world.yaml`, "utf8"))), valid.errors]).toEqual([true, null]);
  expect(valid({ start: "a", rooms: { a: { exit: {} } } })).toBe(false);
});

test("a world file is compiled once", async () => {
  compileWorld.mockClear();
  simulate(await load(WORLD));
  expect(compileWorld).toHaveBeenCalledTimes(1);
});

test.each([
  ["say: You are #1", ['6:18: YAML takes "#1" for a comment']],
  ["say: Room #3 is cold", ['6:15: YAML takes "#3 is cold" for a comment']],
  ["say: We won. #1 at last", ['6:18: YAML takes "#1 at last" for a comment']],
  ["say: Tag it #mine", ['6:17: YAML takes "#mine" for a comment']],
  ["say: Hello # a greeting", []],
  ["say: Hello    #greeting", []],
  ["say: #1 fan", ['6:10: YAML takes "#1 fan" for a comment']],
  ["say: !Danger", ['6:10: YAML drops "!Danger"']],
  ["say: !Danger ahead!", ['6:10: YAML drops "!Danger"']],
  ["say: &c. and so on", ['6:10: YAML drops "&c."']],
  ['say: "You are #1" #2', []],
  ["say: Hello. #greeting", []],
  ["say: C#\n    #1 is a comment", []],
  ["goto: hall #1", []],
  ["say: &words Hello.\n  - { command: hi, say: *words }", []],
])("text that YAML would drop gets a warning that says to quote it: %s", async (line, places) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  await load(`start: hall\nrooms:\n  hall: {}\nrules:\n  - command: wave\n    ${line}\n`);
  const warnings = warn.mock.calls.map(([text]) => text.replace(/^.*world\.yaml:/, ""));
  warn.mockRestore();
  expect(
    warnings.map((text) => /^(.*?)(, and drops it)?\. If it is part of the text, put quotes around/.exec(text)[1]),
  ).toEqual(places);
});

test("in JSON, null is absent, a quoted null is a word, and a comment is named", async () => {
  const json =
    '{ "title": null, "intro": null, "start": "null", "rooms": { "null": { "description": "See http://a/*b." } } }';
  const game = await load(json, "cave.json");
  expect([game.title, simulate(game).said]).toEqual(["cave", [expect.stringMatching(/null\.\nSee http:\/\/a\/\*b\./)]]);
  for (const comment of ["// mine\n", "/* mine */"])
    await expect(load(json.replace('"start"', `\n ${comment} "start"`), "w.json")).rejects.toThrow(
      `w.json:2:2: JSON has no comments. Remove this "${comment.slice(0, 2)}" comment`,
    );
});

test.each(["!Danger! Keep out.", "& then it fell.", "*Bang* goes the door.", '"Hello," she says.'])(
  "a text that YAML cannot read as it stands is told to take quotes: %s",
  async (text) => {
    expect(await errorsOf(`start: hall\nrooms:\n  hall:\n    description: ${text}\n`)).toEqual([
      expect.stringMatching(
        /^4:\d+: a text that starts with . needs quotes around the whole of it\. Write it like this: /,
      ),
    ]);
  },
);

test.each([
  ["items: { box: { in: hall, container: true } }", 'Did you mean "holds"?'],
  ["items: { box: { in: hall, edible: true } }", "Choose from: in, name, description"],
  ["rules: [{ command: hop, set: { oil: 3 } }]", 'A counter is changed by "add"'],
  ["rules: [{ command: hop, if: { flag: { lit: false } } }]", 'or for the opposite, "not: { flag: lit }"'],
  ["rules: [{ command: hop, if: { flag: lit and fed } }]", "write [lit, fed]."],
  ["rules: [{ command: hop, if: { flag: asleep } }]", 'Choose from: lit, fed. Or declare it under "flags".'],
  ["items: { box: { in: hall } }\nrules: [{ command: hop, move: { box: box } }]", 'An item can, with "holds: true"'],
])("a slip is told how to mend: %s", async (more, advice) => {
  const base = "start: hall\nrooms: { hall: {} }\nflags: { lit: true, fed: true }\ncounters: { oil: { max: 3 } }\n";
  expect(await errorsOf(base + more)).toEqual([expect.stringContaining(advice)]);
});

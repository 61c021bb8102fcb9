import { expect, test } from "vitest";
import { jsonSchema } from "../../../adventure/world/schema.js";
import { choicesAt, descriptionAt, type WorldSchema } from "./choices.js";
import { spotAt, spotBeingTyped } from "./spot.js";

const schema = jsonSchema() as WorldSchema;
const ROOMS = "rooms:\n  hall: {}\n  wine cellar: {}\n";
const REST = `${ROOMS}items: { lamp: {}, "key": {} }\nflags:\n  lit: false\ncounters:\n  oil: { max: 3 }\n`;

function offered(marked: string): string[] {
  const spot = spotBeingTyped(marked.replace("‸", ""), marked.indexOf("‸"));
  return spot ? choicesAt(schema, spot).map(({ label, isKey }) => (isKey ? `${label}:` : label)) : [];
}

test.each([
  ["‸", "title:"],
  [`${REST}ru‸`, "rules:"],
  ["rooms:\n  hall:\n    ‸\n  yard: {}", "exits:"],
  ["rooms:\n  hall:\n    name: Hall\n    de‸\nitems: {}", "description:"],
  ["rooms:\n  hall:\n    exits:\n      no‸", "north:"],
  ["rules:\n  - co‸", "command:"],
  ["rules:\n  - command: a\n    if:\n      not:\n        ‸", "carrying:"],
  ["rules:\n  - { command: a, if: { any: [{ fl‸ }] } }", "flag:"],
  ["rules:\n  - { command: a, sa‸", "say:"],
])("%j offers the key %s", (text, key) => {
  expect(offered(text)).toContain(key);
});

test.each([
  ["start: ‸", ["hall", "wine cellar"]],
  ["start: wine c‸", ["hall", "wine cellar"]],
  ["rules:\n  - end: ‸", ["won", "lost"]],
  ["rules:\n  - { once: t‸ }", ["true", "false"]],
  ["rules:\n  - { set: { ‸ } }", ["lit:"]],
  ["rules:\n  - { add: { o‸: 1 } }", ["oil:"]],
  ["rules:\n  - if: { carrying: [lamp, ‸] }", ["lamp", "key"]],
  ["rules:\n  - move: { lamp: ‸ }", ["hall", "wine cellar", "lamp", "key", "player", "here", "nowhere"]],
  ["characters:\n  cat:\n    route:\n      - ‸", ["hall", "wine cellar"]],
  ["intro: You are in the ha‸", []],
  ["intro: |\n  ti‸", []],
  ["intro: Once\n  ti‸", []],
  ["# ti‸", []],
  ["start:‸", []],
])("%j offers just %j", (text, choices) => {
  expect(offered(`${text}\n${REST}`)).toEqual(choices);
});

test("an exit offers rooms, and a key that is there already is not offered again", () => {
  expect(offered(`${ROOMS}  yard:\n    exits: { north: ‸ }`)).toEqual(["hall", "wine cellar", "yard"]);
  expect(offered("counters:\n  oil:\n    max: 1\n    ‸")).toEqual(["start:"]);
});

test("a key is described by where it is", () => {
  const about = (text: string) => descriptionAt(schema, [...spotAt(text, text.lastIndexOf("in:")).path, "in"]);
  expect(about("items:\n  lamp: { in: hall }")).toMatch(/^Where it starts/);
  expect(about("rules:\n  - if:\n      in: hall")).toMatch(/^The player is in/);
  expect(about("rooms:\n  in: {}")).toBeUndefined();
});

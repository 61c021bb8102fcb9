// Doors, lids, locks, surfaces, clothes and light.
import { expect, test } from "vitest";
import { played, refusalOf } from "../../tests/helpers/adventure.js";

const station = (more = {}) => ({
  start: "office",
  rooms: {
    office: {
      exits: {
        east: { to: "store", door: "green door" },
        north: { to: "hall", door: "gate" },
        xyzzy: { to: "vault", hidden: true },
      },
    },
    store: { dark: true, description: "Mailbags.", exits: { west: { to: "office", door: "green door" } } },
    hall: { exits: { south: { to: "office", door: "gate" } } },
    vault: { exits: { up: "office" } },
  },
  doors: { "green door": { locked: true, key: "iron key" }, gate: {} },
  items: {
    tin: { in: "office", holds: true, open: false },
    "iron key": { in: "tin" },
    "bent key": { in: "hall" },
    desk: { in: "office", fixed: true, surface: true },
    lamp: { in: "desk", light: true },
    coat: { in: "office", wearable: true },
    hat: { worn: true },
    sack: { in: "store" },
  },
  ...more,
});
const UNLOCK = "open tin. take iron key. unlock door";
const containing = (text) => expect.stringContaining(text);

test.each([
  ["a locked door stops you, at no cost", ["e"], { said: "The green door won't open. It is locked.", turns: 0 }],
  ["walking does not unlock", ["open tin. take key. e"], { room: "office" }],
  ["walking opens an unlocked door, in one turn", ["n"], { room: "hall", turns: 1, flags: { "gate (open)": true } }],
  ["and says so", ["n"], { said: expect.stringMatching(/^\(first opening the gate\)\nYou are in the hall/) }],
  [
    "a door is one thing from both sides",
    ["n. close gate. s", "close gate"],
    { said: "You close the gate.", turns: 4 },
  ],
  ["a door is not elsewhere", ["n", "open green door"], { said: "You can't see any such thing.", turns: 1 }],
  ["the exits tell of a closed door", ["open gate", "exits"], { said: "Exits: east (closed green door), north." }],
  ["a door is no item", [], { items: expect.not.objectContaining({ gate: expect.anything() }) }],
  ["a door cannot be taken", ["take gate"], { said: "The gate won't budge." }],
  ["a lock needs its key", ["unlock door"], { said: "You have nothing that fits the lock.", turns: 0 }],
  ["and no other", ["n. take key. s", "unlock door with bent key"], { said: "That does not fit the lock." }],
  ["the key need not be named", [UNLOCK], { flags: { "green door (locked)": false, "green door (open)": false } }],
  ["or it may be", ["open tin. take key", "use key on door"], { said: "You unlock the green door with the iron key." }],
  ["an open door cannot be locked", [UNLOCK, "open door. lock door"], { flags: { "green door (locked)": false } }],
  ["a closed one can", [UNLOCK, "lock door with key", "e"], { room: "office", flags: { "green door (locked)": true } }],
  ["a door can be felt for in the dark", [UNLOCK, "e. close door. w"], { room: "office" }],
  ["a lid hides what is inside", ["take iron key"], { said: "You can't see any such thing." }],
  ["opening shows it", ["open tin"], { said: "You open the tin.\nThe tin holds an iron key." }],
  ["so does lifting its lid", ["lift tin"], { flags: { "tin (open)": true } }],
  ["examining tells of the lid", ["x tin"], { said: "It is closed." }],
  ["nothing goes into a closed thing", ["put coat in tin"], { items: { coat: "office" }, turns: 0 }],
  ["open all opens what opens", ["open all"], { turns: 1, flags: { "tin (open)": true } }],
  ["things lie on a surface", ["look"], { said: containing("On the desk you see a lamp.") }],
  [
    "put takes first, in one turn",
    ["put coat on desk"],
    { said: "(first taking the coat)\nYou put the coat on the desk.", turns: 1 },
  ],
  ["put says why a thing will not go", ["open tin", "put tin in tin"], { said: "The tin can't hold that." }],
  ["or that it is there", ["put lamp on desk"], { said: "That is there already." }],
  ["a key in sight must be taken", ["open tin", "unlock door"], { said: "You would have to take the iron key first." }],
  ["a plural is each in sight", ["n. take key. s. drop it. open tin", "take keys"], { turns: 7 }],
  [
    "in a list, each reply names its thing",
    ["open tin", "x tin and gate"],
    { said: "It is open.\nThe tin holds an iron key.\nGate: It is closed." },
  ],
  ["wear does not take first", ["wear coat"], { items: { coat: "office" }, turns: 0 }],
  ["clothes are worn", ["take coat. put it on"], { items: { coat: "player" }, flags: { "coat (worn)": true } }],
  ["and listed so", ["i"], { said: "You are carrying:\n- a hat (worn)" }],
  ["drop does not take off first", ["drop hat"], { items: { hat: "player" }, turns: 0 }],
  ["drop all leaves them on", ["take coat. drop all"], { items: { hat: "player", coat: "office" } }],
  ["they come off", ["remove hat. drop hat"], { items: { hat: "office" }, flags: { "hat (worn)": false } }],
  ["undo puts them back on", ["take hat off", "undo"], { flags: { "hat (worn)": true } }],
  ["a dark room hides things", [UNLOCK, "e. take sack"], { items: { sack: "store" } }],
  ["a carried light shows them", [UNLOCK, "take lamp. e. take sack"], { items: { sack: "player" } }],
  ["so does one that is put down", [UNLOCK, "take lamp. e. drop lamp. take sack"], { items: { sack: "player" } }],
  [
    "but not one that is shut in",
    [UNLOCK, "take tin. put lamp in tin. e", "close tin"],
    { said: "You close the tin.\nIt is now pitch dark." },
  ],
  [
    "a light that is let out shows the room",
    [UNLOCK, "take tin. put lamp in tin. close tin. e", "open tin"],
    { said: containing("Mailbags.") },
  ],
  ["a hidden exit works", ["xyzzy"], { room: "vault" }],
  ["a typo does not give it away", ["xyzy"], { said: expect.not.stringContaining("xyzzy") }],
  ["nor does go to", ["xyzzy. u. go to vault"], { room: "office" }],
  ["go to opens doors", ["n. close gate. go to office"], { room: "office", turns: 3 }],
])("%s", (_, lines, expected) => {
  expect(played(station(), lines)).toMatchObject(expected);
});

test("a tap unlocks and opens what it can, and otherwise examines", () => {
  const { run } = played(station(), "take tin");
  const tap = (name) => {
    const { line } = run.engine.definition.guide.shortcuts(run.game).find(({ label }) => label === name);
    run.type(line);
    return line.split(" ")[0];
  };
  const taps = ["green door", "tin", "tin", "iron key", "green door", "green door"].map(tap);
  expect(taps).toEqual(["examine", "open", "examine", "take", "unlock", "open"]);
});

test("what is worn is not in the hands", () => {
  const limited = station({ carryLimit: 1 });
  expect(played(limited, "take coat. wear coat. take lamp").items).toMatchObject({ coat: "player", lamp: "player" });
  expect(played(limited, "take lamp. take off hat").flags["hat (worn)"]).toBe(true);
  expect(played(limited, "take lamp. put coat on desk").items.coat).toBe("office");
});

test("a step that is taken for the player obeys the author's rules, and sets off those that follow it", () => {
  const world = station({
    counters: { score: { max: 9 } },
    rules: [
      { command: "take tin", say: "It is too hot." },
      { command: "open gate", if: { wearing: "hat" }, say: "Hats off." },
      { after: ["take coat", "take tin", "uncover gate"], add: { score: 1 } },
      { command: "put coat in slot", if: { carrying: "coat" }, end: "won" },
    ],
  });
  expect(played(world, "put tin on desk")).toMatchObject({ items: { tin: "office" }, counters: { score: 0 } });
  expect(played(world, "put coat on desk")).toMatchObject({ items: { coat: "desk" }, counters: { score: 1 } });
  expect(played(world, "n")).toMatchObject({ room: "office", said: "(first opening the gate)\nHats off." });
  expect(played(world, "doff hat. n")).toMatchObject({ room: "hall", counters: { score: 1 } });
  expect(played(world, "put coat in slot").outcome).toBe("won");
});

test("an author's rule for a lock cannot be passed by naming the key, or by another word", () => {
  const world = station({ rules: [{ command: "unlock door", if: { wearing: "hat" }, say: "Rusted." }] });
  for (const line of ["unlock door", "unlock door with key", "open door with key", "use key on door"])
    expect(played(world, ["open tin. take key", line]).said).toBe("Rusted.");
  expect(played(world, `doff hat. ${UNLOCK} with key`).flags["green door (locked)"]).toBe(false);
});

test("rules open, lock and dress, and conditions ask about all three", () => {
  const world = station({
    rules: [
      { command: "abra", open: { "green door": true }, lock: { tin: true }, wear: { coat: true, hat: false } },
      {
        command: "cadabra",
        if: { open: "green door", locked: "tin", wearing: "coat", carrying: ["coat", "hat"], not: { wearing: "hat" } },
        end: "won",
      },
    ],
  });
  expect(played(world, "cadabra").outcome).toBe("playing");
  expect(played(world, "open tin. abra").flags).toMatchObject({ "tin (open)": false, "green door (locked)": false });
  expect(played(world, "abra. cadabra").outcome).toBe("won");
});

test.each([
  [{ doors: { "green door": {}, gate: {}, hatch: {} } }, 'doors.hatch: no exit goes through "hatch".'],
  [{ doors: { "green door": {}, gates: {} } }, '"gate" is not a door. Did you mean "gates"?'],
  [{ doors: { "green door": { open: true, locked: true }, gate: {} } }, "cannot start both open and locked"],
  [{ rules: [{ command: "a", if: { open: "coat" } }] }, 'rules[0].if.open: "coat" is not a door and has no lid.'],
  [{ rules: [{ command: "a", if: { wearing: "tin" } }] }, '"tin" cannot be worn. Give it "wearable: true".'],
  [{ rules: [{ command: "a", move: { gate: "hall" } }] }, '"gate" is a door, which stays where its exits are.'],
  [{ items: { "iron key": { light: { dark: true } } } }, "darkness cannot depend on itself"],
  [{ items: { "iron key": { worn: true, in: "hall" } } }, 'what is "worn" starts on the player'],
])("a mistake is explained: %#", (more, words) => {
  expect(refusalOf(station(more)).join("\n")).toContain(words);
});

import { defineAdventure, Room } from "tickwright/adventure";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";

const house = defineAdventure({
  start: "hall",
  rooms: {
    hall: { description: "A hall.", exits: { west: "study", down: "cellar", exit: "yard", constructor: "yard" } },
    study: { name: "Dr. Lee's Study", exits: { east: "hall", north: "attic" } },
    attic: { exits: { south: "study" } },
    cellar: { dark: { not: { flag: "lit" } }, description: "Racks.", exits: { up: "hall" } },
    yard: { exits: JSON.parse('{ "__proto__": "hall" }') },
  },
  items: {
    key: { in: "hall", aliases: ["brass key"] },
    hat: { in: "hall" },
    weight: { in: "hall" },
    gem: { in: "player" },
    niche: { in: "hall", fixed: true, holds: true },
    "food dish": { in: "study", description: "Crumbs." },
    "water dish": { in: "study", description: "Dry." },
    "salt and pepper": { in: "attic" },
    crème: { in: "attic" },
    lamp: { in: "attic" },
    wine: { in: "cellar" },
  },
  flags: { lit: false, open: false },
  synonyms: { unlock: ["open"] },
  replies: { wait: "Tick, tock.", dropped: "{Name}: down it goes." },
  rules: [
    { command: "food", say: "You are not hungry." },
    { command: "unlock door", if: { in: "hall", carrying: "key" }, set: { open: true }, say: "Click." },
    { command: "turn on lamp", if: { carrying: "lamp" }, set: { lit: true }, say: "On." },
    { command: "pull lever", say: "Clunk." },
    { command: "give hat to statue", say: "It suits him." },
  ],
});

function play(...lines) {
  const run = simulate(house);
  const said = lines.map((line) => run.type(line)).at(-1);
  const { items, room } = run.state;
  return {
    said,
    room,
    items,
    outcome: run.outcome,
    turns: run.state.turns,
    carried: Object.keys(items)
      .filter((item) => items[item] === "player")
      .join(),
  };
}

test.each([
  [
    "`get k` is refused, and nothing is carried",
    ["get k"],
    { carried: "gem", said: expect.stringContaining("I don't understand.") },
  ],
  [
    "`Exit` quits, with no word about walls",
    ["w", "Exit"],
    { outcome: "quit", said: "Thank you for playing Adventure." },
  ],
  ["`QUIT` quits", ["QUIT"], { outcome: "quit" }],
  ["an exit named exit works", ["exit"], { room: "yard", outcome: "playing" }],
  ["exits named constructor and __proto__ work", ["constructor", "__proto__"], { room: "hall", turns: 2 }],
  ["`take all except the hat` takes the rest", ["take all except the hat"], { carried: "key,weight,gem" }],
  ["`get weight.w.e` is three commands", ["get weight.w.e"], { turns: 3, room: "hall", carried: "weight,gem" }],
  [
    "`oops` corrects the second noun",
    ["put gem in nii", "oops niche"],
    { items: expect.objectContaining({ gem: "niche" }) },
  ],
  ["an answer that is also a command answers", ["w", "x dish", "food"], { said: "Crumbs." }],
  ["it asks which", ["w", "x dish"], { said: "Which do you mean, the food dish or the water dish?" }],
  ["a question can be ignored", ["w", "x dish", "e"], { room: "hall" }],
  [
    "a question keeps the rest of the line",
    ["w", "take dish then e", "2"],
    { room: "hall", carried: "gem,water dish" },
  ],
  ["take prefers what is not carried", ["w", "take food dish", "take dish"], { carried: "gem,food dish,water dish" }],
  ["synonyms, articles and names of several words", ["pick the brass key up"], { carried: "key,gem" }],
  ["lists", ["take the hat, key and weight"], { carried: "key,hat,weight,gem" }],
  ["a name with and in it is one name", ["w", "n", "take salt and pepper"], { carried: "gem,salt and pepper" }],
  ["accents may be left out", ["w", "n", "take CREME"], { carried: "gem,crème" }],
  ["it", ["x hat", "take it"], { carried: "hat,gem" }],
  ["them", ["take hat and key", "drop them"], { carried: "gem" }],
  ["all from a holder", ["put gem in niche", "take all from niche"], { carried: "gem" }],
  ["a comma or and chains commands", ["take hat, w and n"], { room: "attic", carried: "hat,gem" }],
  ["a line stops at what is not understood", ["w. dance. n"], { room: "study" }],
  ["an unknown exception takes nothing", ["take all but xyzzy"], { carried: "gem" }],
  ["again", ["pull lever", "g"], { said: "Clunk.", turns: 2 }],
  [
    "undo goes many turns deep",
    [...new Array(100).fill("w. e"), "take hat", ...new Array(201).fill("undo"), "undo"],
    { said: "There is nothing to undo.", carried: "gem", turns: 0 },
  ],
  ["save and restore", ["take hat", "save", "w", "drop all", "restore"], { room: "hall", carried: "hat,gem" }],
  ["restart", ["take all", "w", "restart"], { room: "hall", carried: "gem" }],
  ["exits", ["w", "exits"], { said: "Exits: east, north." }],
  ["go to a visited room", ["w. n. s. e. d", "go to attic"], { room: "attic" }],
  ["a full stop in a name", ["w. e", "go to Dr. Lee's study"], { room: "study" }],
  ["go to gives nothing away", ["go to attic"], { room: "hall", said: "You don't know a way there from here." }],
  ["a typo gets a suggestion", ["tkae hat"], { said: 'I don\'t understand. Did you mean "take"?' }],
  ["a customary verb is no typo", ["wear hat"], { said: "You can't wear the hat.", turns: 0 }],
  ["a word that is only in the description is not important", ["d", "x dark"], { said: "That is not important." }],
  [
    "help lists the game's own verbs, but no magic words",
    ["help"],
    { said: expect.stringMatching(/also knows: give, pull, turn, unlock\.$/) },
  ],
  ["a missing noun is asked for", ["take", "hat"], { carried: "hat,gem" }],
  ["so is a missing second noun", ["put gem", "in the niche"], { carried: "" }],
  ["a rule's command matches after parsing", ["get key", "open the door with the brass key"], { said: "Click." }],
  ["a rule that does not fit refuses", ["unlock door"], { said: "You can't do that now." }],
  ["particles can go either side", ["w. n. take lamp", "switch the lamp on"], { said: "On." }],
  ["a rule that needs more asks for it", ["give hat"], { said: "What do you want to give the hat to?" }],
  ["the dark hides things", ["d", "take wine"], { said: "You can't see any such thing." }],
  ["a light shows them", ["w. n. take lamp. turn on lamp. go to hall. d. take wine"], { carried: "gem,lamp,wine" }],
  ["replies can be replaced", ["z. drop gem"], { said: "Tick, tock.\nGem: down it goes." }],
])("%s", (_, lines, expected) => {
  expect(play(...lines)).toMatchObject(expected);
});

test("linked Room objects work on their own, and as a game", () => {
  const [cavern, armoury] = [new Room("Cavern"), new Room("Armoury")];
  cavern.description = "Damp.";
  cavern.linkRooms(armoury, "south");
  expect(cavern.describe()).toBe("You are in the cavern\nDamp.\nTo the south is the armoury");
  expect([cavern.move("south"), cavern.move("constructor"), armoury.move("north")]).toEqual([armoury, cavern, armoury]);
  const run = simulate(defineAdventure({ start: cavern }));
  expect([run.said[0], run.type("north"), run.type("south")]).toEqual([
    cavern.describe(),
    "You can't go that way",
    expect.stringContaining("armoury"),
  ]);
});

const hatter = defineAdventure({
  start: "shop",
  rooms: { shop: {} },
  items: { "red hat": { in: "shop" }, "blue hat": { in: "shop" }, pen: { in: "shop" } },
  characters: { clerk: { in: "shop", topics: { hat: "They are for heads.", "red hat": "Too loud." } } },
});

test.each([
  ["take all except hats", ["pen"]],
  ["take all. drop all but the hats", ["red hat", "blue hat"]],
  ["take red and blue hats", ["red hat", "blue hat"]],
  ["take hats and pen", ["red hat", "blue hat", "pen"]],
])("a plural serves in a list: %s", (line, carried) => {
  const run = simulate(hatter);
  run.type(line);
  expect(Object.keys(run.state.items).filter((id) => run.state.items[id] === "player")).toEqual(carried);
});

test("a topic's own name needs no question about the things that share it", () => {
  const run = simulate(hatter);
  expect(["hat", "red hat"].map((topic) => run.type(`ask clerk about ${topic}`))).toEqual([
    expect.stringContaining("They are for heads."),
    expect.stringContaining("Too loud."),
  ]);
});

import { SMALL_WORDS, type SmallWord, WORD_KEYS } from "../parser/words.js";
import { REPLIES } from "../rules/replies.js";

/** The part of JSON Schema that the world format needs. */
export interface Schema {
  $ref?: string;
  description?: string;
  type?: "string" | "boolean" | "integer" | "number" | "array" | "object" | "null" | ("string" | "number")[];
  enum?: string[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  anyOf?: Schema[];
  /** Keys of which exactly one must be given. */
  oneOf?: { required: [string] }[];
}

const about = (description: string, schema: Schema): Schema => ({ description, ...schema });
const list = (items: Schema): Schema => ({ type: "array", items });
const byName = (value: Schema): Schema => ({ type: "object", additionalProperties: value });
const either = (...anyOf: Schema[]): Schema => ({ anyOf });
const fields = (properties: Record<string, Schema>, ...required: string[]): Schema => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

// A room may be called 1, which YAML and JSON would rather call a number.
const text: Schema = { type: ["string", "number"] };
const yesNo: Schema = { type: "boolean" };
const names = either(text, list(text));
const integer: Schema = { type: "integer" };
const condition: Schema = { $ref: "#/definitions/condition" };
const when = about("The condition that must hold.", condition);
const wording = either(text, list(either(text, fields({ if: when, text: about("What is shown.", text) }, "text"))));
const description = about("Text, or a list of alternatives of which the first that fits is shown.", wording);

export const CONDITION = about(
  "Every part that is given must hold.",
  fields({
    in: about("The player is in this room, or one of these.", names),
    carrying: about("The player holds or wears all of these items.", names),
    flag: about("All of these flags are true.", names),
    wearing: about("The player wears all of these items.", names),
    here: about("All of these are with the player: carried, in the room, or in something open there.", names),
    open: about("All of these doors and lids are open.", names),
    locked: about("All of these doors and lids are locked.", names),
    at: about("Each item is directly in this place: a room, a holder, player, here or nowhere.", byName(names)),
    atLeast: about("Each counter has reached this number.", byName(integer)),
    atMost: about("Each counter is at this number, or below it.", byName(integer)),
    handsFull: about("Whether the player holds as much as carryLimit allows.", yesNo),
    dark: about("Whether it is too dark to see where the player is.", yesNo),
    not: about("This does not hold.", condition),
    any: about("At least one of these holds.", list(condition)),
    all: about("All of these hold.", list(condition)),
  }),
);

const effects = {
  if: when,
  say: about("What the player is told. {oil} gives a counter, {lit?on|off} asks a flag, and {a|b} varies.", text),
  set: about("Flags to change.", byName(yesNo)),
  add: about("What to add to counters. It may be negative.", byName(integer)),
  move: about("Items and characters to move, and where to: a room, a holder, player, here or nowhere.", byName(text)),
  open: about("Doors and lids to open, which unlocks them, or with false to close.", byName(yesNo)),
  lock: about("Doors and lids to lock, which closes them, or with false to unlock.", byName(yesNo)),
  wear: about("Clothes to put on the player, or with false into their hands.", byName(yesNo)),
  goto: about("The room to take the player to.", text),
  end: about("Ends the game.", { type: "string", enum: ["won", "lost"] }),
  chance: about("How likely it is when its condition holds, from 0 to 1.", { type: "number", minimum: 0, maximum: 1 }),
  once: about("True if it can happen only once, or once for each thing that its $tag stands for.", yesNo),
  noReturn: about("True if this is meant to be able to make the game unwinnable.", yesNo),
};

const exit = fields({
  to: about("The room that it leads to.", text),
  else: about("Said when the condition does not hold.", text),
  door: about("The door that it goes through.", text),
  hidden: about(
    "True if it works but is not listed, or the condition under which it is not.",
    either(yesNo, condition),
  ),
  ...effects,
});

const thing = {
  name: about("What players see it called.", text),
  description,
  aliases: about("Other names that players may type.", names),
  article: about('What goes before its name, such as "some", or "" for a proper name.', text),
  the: about('What goes before its name in place of "the", in a language where that varies.', text),
  tags: about("Groups that it belongs to. In a rule, $treasure stands for anything tagged treasure.", names),
};
const placed = { in: about("Where it starts: a room, an item that holds things, player or nowhere.", text), ...thing };
const lid = {
  open: about("Whether it starts open. This gives an item a lid.", yesNo),
  locked: about("Whether it starts locked.", yesNo),
  key: about("The item that locks and unlocks it.", text),
};

const room = fields({
  name: about("The heading over its description.", text),
  description,
  exits: about("One-way, as written. Any word can be an exit.", byName(either(text, exit, list(either(text, exit))))),
  dark: about("True if it needs a light, or the condition under which it does.", either(yesNo, condition)),
});

const item = fields({
  ...placed,
  fixed: about("True if it cannot be taken.", yesNo),
  scenery: about("True if it is fixed and is not listed in the room.", yesNo),
  holds: about("True if anything can be put in or on it, or the items that can.", either(yesNo, list(text))),
  surface: about("True if things go on it, and not in it.", yesNo),
  ...lid,
  light: about("True if it lights a dark room, or the condition under which it does.", either(yesNo, condition)),
  wearable: about("True if it can be worn.", yesNo),
  worn: about("True if the player starts with it on.", yesNo),
});

const character = fields({
  ...placed,
  kind: about("Friends hug, enemies fight, and the neutral do neither.", {
    type: "string",
    enum: ["friend", "enemy", "neutral"],
  }),
  says: about("What they answer to talk.", wording),
  topics: about(
    "What they answer when asked about each topic. Commas separate the words for one topic.",
    byName(wording),
  ),
  weakness: about("The item that beats this enemy.", text),
  route: about("Rooms that they walk between, one each turn, and then again from the first.", list(text)),
  walks: about("The condition under which they walk their route. The default is always.", condition),
  lingers: about("True if they stay put on a turn in which the player comes in, or names them in a command.", yesNo),
  follows: about(
    "True if they go along with the player, or the condition under which they do.",
    either(yesNo, condition),
  ),
});

const count: Schema = { type: "integer", minimum: 0, maximum: 10000 };
const counter = fields(
  { max: about("The most that it can reach.", count), start: about("The default is 0.", count) },
  "max",
);

const rule: Schema = {
  ...fields({
    command: about('As a player would type it, or "*" for any command that takes a turn. $thing is any item.', names),
    after: about("In place of command: the rule follows this command when it has worked.", names),
    ...effects,
  }),
  oneOf: [{ required: ["command"] }, { required: ["after"] }],
};

const hint = fields({ if: when, text: about("One line, or several that give away more each time.", names) }, "text");

const aboutWord = (key: string): string =>
  key in SMALL_WORDS
    ? `In place of: ${SMALL_WORDS[key as SmallWord].join(", ")}.`
    : `In place of the English for ${key}.`;

/** The one description of the world format: editors complete from it, and loading checks against it. */
export const WORLD = fields(
  {
    $schema: about("Where an editor finds this schema.", text),
    title: about("What the game is called.", text),
    name: about("Identifies the game in saves and replays. The default is made from the title.", text),
    id: about("Keeps its saves apart from those of any other game with the same name. Never change it.", text),
    page: about(
      "Turns off parts of what a player gets around the game.",
      fields({
        saves: about("False for no saving or loading.", yesNo),
        replay: about("False for no replay to download.", yesNo),
        ending: about("False for no banner at the end.", yesNo),
        menu: about("False for no menu.", yesNo),
      }),
    ),
    language: about(
      'The language that it is written in, such as "es", so that a screen reader can pronounce it.',
      text,
    ),
    intro: about("Said once, before the first room.", text),
    start: about("The room in which the player starts.", text),
    carryLimit: about("How many items the player can hold. What is worn does not count.", {
      type: "integer",
      minimum: 0,
    }),
    rooms: about("The places that the player can be in.", byName(room)),
    doors: about(
      "Each is one thing, seen from both sides. An exit names the door that it goes through.",
      byName(fields({ ...thing, ...lid })),
    ),
    items: about("The things that can be taken, opened or looked at.", byName(item)),
    characters: about("Those who can be talked to, hugged or fought.", byName(character)),
    flags: about("Facts that are true or false, and how each starts.", byName(yesNo)),
    counters: about('Numbers that stop at 0 and at their max. One called "score" is the score.', byName(counter)),
    rules: about("The first whose command and condition fit is run, and then all that fit after it.", list(rule)),
    everyTurn: about("All that fit are run, in order, after any command that takes a turn.", list(fields(effects))),
    hints: about("The first that fits is what hint says.", list(either(text, hint))),
    synonyms: about("Other words for a verb or a direction.", byName(names)),
    words: about(
      "Your own words in place of those that the parser knows. In a verb, an underscore stands for each noun.",
      fields(Object.fromEntries(WORD_KEYS.map((key) => [key, about(aboutWord(key), names)]))),
    ),
    replies: about(
      "Your own words for the built-in replies.",
      fields(
        Object.fromEntries(Object.entries(REPLIES).map(([key, reply]) => [key, about(reply || "Says nothing.", text)])),
      ),
    ),
  },
  "start",
  "rooms",
);

/** The schema as editors want it. */
export function jsonSchema(): object {
  const head = { $schema: "http://json-schema.org/draft-07/schema#", title: "Tickwright world" };
  return { ...head, ...WORLD, definitions: { condition: CONDITION } };
}

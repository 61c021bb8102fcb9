// Standard verbs that mean another command in the right place: "enter the boathouse", "climb down the rope".
import { exitsNow } from "../rules/describe.js";
import { ROOM } from "../rules/guards.js";
import { type Command, keyOf, type Noun, nameOf, thingOf } from "../rules/rule.js";
import { wordsOf } from "../world/names.js";
import { Lexicon } from "./lexicon.js";
import type { Sight } from "./sight.js";

export const going = (direction: string): Command => ({ form: "go _", nouns: [direction] });

/** Whether going one way from here does more than meet a wall. */
export function hasWay(sight: Sight, direction: string): boolean {
  return sight.book.model.rooms[sight.values[ROOM]].exits.has(direction) || sight.authorAnswers(going(direction));
}

/** Some rooms, to be found by their names. */
export function roomsByName({ book: { model } }: Sight, rooms: Iterable<number>): (words: string[]) => number[] {
  const lexicon = new Lexicon<number>(model.words);
  for (const room of rooms) lexicon.add(room, [model.rooms[room].id, model.rooms[room].name ?? ""]);
  return (words) => (lexicon.exactly(words).length > 0 ? lexicon.exactly(words) : lexicon.matching(words));
}

/** The listed exit that goes through a door, or leads to a room of that name. */
export function exitFor(sight: Sight, noun: Noun): string | undefined {
  const exits = exitsNow(sight.book.model, sight.values);
  const find = roomsByName(
    sight,
    exits.flatMap(({ to }) => to ?? []),
  );
  const names = typeof noun === "string" ? [noun] : [noun.id, noun.name, ...noun.aliases];
  const rooms = names.flatMap((name) => find(wordsOf(name)));
  return (exits.find(({ door }) => door === noun) ?? exits.find(({ to }) => to === rooms[0] && to !== undefined))
    ?.direction;
}

export const namesRoom = (sight: Sight, noun: Noun): boolean =>
  roomsByName(sight, [sight.values[ROOM]])(wordsOf(nameOf(noun))).length > 0;

/** What a command that has no rules comes to here, if anything. */
export function idiomOf(sight: Sight, { form, nouns }: Command): Command | undefined {
  const [noun, second] = nouns;
  const thing = thingOf(noun);
  if (form === "use _ on _") {
    const { book } = sight;
    const unlocking = book.meaningOf({ form: "unlock _ with _", nouns: [second, noun] });
    const hasLock = thingOf(second)?.lid?.hasLock || book.rulesFor(unlocking).length > 0;
    return hasLock ? unlocking : book.grammar.aliases.get(keyOf(unlocking));
  }
  if (form === "tell _ about _") return sight.book.meaningOf({ form: "ask _ about _", nouns });
  if (form === "ask about _") {
    const person = sight.visible().find(({ character }) => character);
    const asking = person && sight.book.meaningOf({ form: "ask _ about _", nouns: [person, noun] });
    return person?.character?.topics.length || (asking && sight.book.rulesFor(asking).length > 0)
      ? asking
      : person && { form: "talk to _", nouns: [person] };
  }
  // What is named must be there, and be something that stays put.
  const isScenery =
    noun === undefined ||
    (thing ? sight.sees(thing) && !thing.portable && !thing.character : sight.reads(wordsOf(noun as string)));
  const first = (...directions: string[]): string | undefined =>
    isScenery ? directions.find((each) => hasWay(sight, each)) : undefined;
  const ways: Record<string, () => string | undefined> = {
    enter: () => first("in"),
    "enter _": () => exitFor(sight, noun) ?? first("in"),
    leave: () => first("out"),
    "get out of _": () => (hasWay(sight, "out") && (isScenery || namesRoom(sight, noun)) ? "out" : undefined),
    "follow _": () => {
      const room = thing?.character?.route.length ? sight.values[thing.variable] : -1;
      return exitsNow(sight.book.model, sight.values).find(({ to }) => to === room)?.direction;
    },
    climb: () => first("up", "down"),
    "climb _": () => (namesRoom(sight, noun) ? first("up") : (exitFor(sight, noun) ?? first("up", "down"))),
    "climb down": () => first("down"),
    "climb down _": () => exitFor(sight, noun) ?? first("down"),
  };
  const direction = Object.hasOwn(ways, form) ? ways[form]() : undefined;
  return direction === undefined ? undefined : going(direction);
}

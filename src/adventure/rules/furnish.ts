// Gives a model all that needs a guard: light, descriptions, exits and what characters do.
import { hint } from "../../core/hints.js";
import { type Model, type Thing, thingSpecs, type Way } from "../world/model.js";
import { fold, listOf } from "../world/names.js";
import type { Path } from "../world/problems.js";
import type { CharacterSpec, ExitSpec, ItemSpec, RoomSpec, World } from "../world/types.js";
import { Conditions } from "./conditions.js";
import { Happenings } from "./effects.js";
import { ROOM, set } from "./guards.js";
import { Scope } from "./scope.js";
import { Tags, UNBOUND } from "./tags.js";

const specOf = (way: string | ExitSpec): ExitSpec => (typeof way === "string" ? { to: way } : way);

/** Each alternative of each exit of a room, with its path. */
function exitsOf(id: string, { exits = {} }: RoomSpec): { word: string; ways: [string | ExitSpec, Path][] }[] {
  return Object.entries(exits).map(([word, exit]) => ({
    word,
    ways: listOf(exit).flatMap((way, i): [string | ExitSpec, Path][] => [
      [way, ["rooms", id, "exits", word, ...(Array.isArray(exit) ? [i] : [])]],
    ]),
  }));
}

function scopeOf(model: Model, world: World): Scope {
  const ways = Object.entries(world.rooms ?? {}).flatMap((room) => exitsOf(...room).flatMap((exit) => exit.ways));
  const specs = [...(world.rules ?? []), ...(world.everyTurn ?? []), ...ways.map(([way]) => specOf(way))];
  const moved = new Set(specs.flatMap((spec) => Object.keys(spec?.move ?? {}).map(fold)));
  return new Scope(model, ({ id, tags }) =>
    [id, "$thing", ...tags.map((tag) => `$${tag}`)].some((name) => moved.has(fold(name))),
  );
}

/** Finds the rooms that each door is in. Conditions may ask for them, so this comes first, and reports nothing else. */
function hangDoors(model: Model, world: World): void {
  Object.entries(world.rooms ?? {}).forEach((room, from) => {
    for (const [way] of exitsOf(...room).flatMap(({ ways }) => ways)) {
      const { door, goto, to = goto } = specOf(way);
      const sides = door === undefined ? undefined : model.things[model.thingNames.find(door) ?? -1]?.sides;
      for (const side of [from, model.roomNames.find(to ?? "") ?? from]) if (!sides?.includes(side)) sides?.push(side);
    }
  });
}

function finishThing(conditions: Conditions, thing: Thing, spec: ItemSpec & CharacterSpec, path: Path): void {
  const { model } = conditions;
  thing.description = conditions.text(spec.description, [...path, "description"]);
  if (Array.isArray(spec.holds))
    thing.accepts = spec.holds.flatMap((name, i) => conditions.things(name, "placed", [...path, "holds", i], UNBOUND));
  if (thing.lid && spec.key !== undefined)
    [thing.lid.key] = conditions.things(spec.key, "placed", [...path, "key"], UNBOUND);
  if (thing.sides?.length === 0) {
    const message = `no exit goes through "${thing.id}". Give one "door: ${thing.id}".`;
    model.problems.push({ path, inKey: true, message });
  }
  if (path[0] === "characters") {
    thing.character = {
      kind: spec.kind ?? "neutral",
      says: conditions.text(spec.says, [...path, "says"]),
      topics: Object.entries(spec.topics ?? {})
        .map(([names, text]) => ({
          names: names.split(",").map(fold).filter(Boolean),
          text: conditions.text(text, [...path, "topics", names]),
        }))
        .filter(({ names }) => names.length > 0),
      weakness: spec.weakness === undefined ? undefined : model.thing(spec.weakness, [...path, "weakness"]),
      route: spec.route?.flatMap((room, i) => model.roomNames.need(room, [...path, "route", i])) ?? [],
      walks: conditions.when(spec.walks ?? true, [...path, "walks"]),
      lingers: Boolean(spec.lingers),
      follows: conditions.when(spec.follows, [...path, "follows"]),
    };
    if (spec.in === undefined) model.variables[thing.variable].start = thing.character.route[0] ?? model.nowhere;
    if (thing.name !== thing.name.toLowerCase()) thing.article ??= "";
  }
  if (thing.inside === undefined) return;
  let outer: Thing | undefined = thing;
  for (let steps = 0; outer && steps < model.places.ids.length - model.nowhere; steps++) {
    outer = model.holderAt(model.variables[outer.variable].start);
    if (outer !== thing) continue;
    model.problems.push({ path: [...path, "in"], message: `"${thing.id}" starts inside itself. Put it in a room.` });
    return;
  }
}

function waysOf(conditions: Conditions, happenings: Happenings, given: string | ExitSpec, path: Path): Way[] {
  const spec = specOf(given);
  const key = typeof given === "string" ? [] : [spec.to === undefined ? "goto" : "to"];
  const { model, tags } = conditions;
  const { goto, to: name = goto, if: _, chance, once, hidden, door: doorName, noReturn, ...doing } = spec;
  const reported = (): boolean => model.problems.some((problem) => path.every((key, n) => problem.path[n] === key));
  if (name === undefined && Object.keys(doing).length === 0 && !reported())
    model.problems.push({ path, message: 'this exit needs "to", or else something to "say".' });
  const to = name === undefined ? undefined : model.roomNames.need(name, [...path, ...key]);
  const door = doorName === undefined ? undefined : model.things[model.thingNames.find(doorName) ?? -1];
  if (doorName !== undefined && !door?.sides) {
    const doors = model.things.flatMap(({ id, sides }) => (sides ? id : []));
    const message = `"${doorName}" is not a door.${hint(doorName, doors) || ' Declare it under "doors".'}`;
    model.problems.push({ path: [...path, "door"], message });
  }
  return tags.copiesOf(spec, "", path).map((binding) => {
    const happening = happenings.compile({ ...spec, goto: undefined }, path, `${path[3]} from ${path[1]}`, binding);
    return {
      ...happening,
      effects: to === undefined ? happening.effects : [...happening.effects, set(ROOM, to)],
      to,
      otherwise: spec.else,
      door: door?.sides && door,
      hidden: conditions.when(hidden, [...path, "hidden"]),
    };
  });
}

/** Finishes a model, and returns what compiles the rest of its world. */
export function furnish(model: Model, world: World): [Conditions, Happenings] {
  const items = model.things.slice(0, Object.keys(world.items ?? {}).length);
  const conditions = new Conditions(model, scopeOf(model, world), new Tags(model, items));
  const happenings = new Happenings(conditions);
  const things = thingSpecs(world);
  const rooms = Object.entries(world.rooms ?? {});
  hangDoors(model, world);
  for (const [i, { spec, path }] of things.entries())
    model.things[i].light = conditions.when(spec.light, [...path, "light"]);
  for (const [i, [id, { dark }]] of rooms.entries()) model.rooms[i].dark = conditions.when(dark, ["rooms", id, "dark"]);
  conditions.knowsLight = true;

  for (const [i, { spec, path }] of things.entries()) finishThing(conditions, model.things[i], spec, path);
  for (const [i, [id, spec]] of rooms.entries()) {
    const room = model.rooms[i];
    room.description = conditions.text(spec.description, ["rooms", id, "description"]);
    for (const { word, ways } of exitsOf(id, spec)) {
      const direction = model.words.directionOf(fold(word));
      if (room.exits.has(direction) || !direction) {
        const message = direction
          ? `"${word}" is a duplicate of this room's "${direction}" exit.`
          : "an exit needs a word.";
        model.problems.push({ path: ["rooms", id, "exits", word], inKey: true, message });
      }
      room.exits.set(
        direction,
        ways.flatMap(([way, path]) => waysOf(conditions, happenings, way, path)),
      );
    }
  }
  return [conditions, happenings];
}

import type { Model, Text, Thing } from "../world/model.js";
import { holds, ROOM, type Values } from "./guards.js";
import { fill } from "./replies.js";

export function textNow(text: Text, values: Values): string {
  return text.find(({ guard }) => holds(guard, values))?.text ?? "";
}

/** The ways to name a thing in a reply: "the key", "a key" and "key". */
export function namesOf({ name, article }: Thing): { item: string; an: string; name: string } {
  const plural = /^[^ ]*(?<![sui]|^len|^atla|^canva)s$/.test(name.replace(/ of .*/, "").replace(/.* /, ""));
  const an = `${article ?? (plural ? "some" : /^[aeiou]/i.test(name) ? "an" : "a")} ${name}`.trim();
  return { item: article === "" ? name : `the ${name}`, an, name };
}

export function joinWords(words: string[], last: string): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}` : words.join("");
}

export const joinLines = (...lines: (string | undefined)[]): string => lines.filter(Boolean).join("\n");

function thingsAt(model: Model, place: number | undefined, values: Values): Thing[] {
  return model.things.filter((thing) => values[thing.variable] === place);
}

const listNames = (model: Model, things: Thing[]): string =>
  joinWords(
    things.map((thing) => namesOf(thing).an),
    model.replies.and,
  );

function describeContents(model: Model, holder: Thing, values: Values): string {
  const inside = thingsAt(model, holder.inside, values);
  const listed = inside.filter((thing) => thing.listed);
  return joinLines(
    listed.length > 0 ? fill(model.replies.contents, { ...namesOf(holder), items: listNames(model, listed) }) : "",
    ...inside.map((thing) => describeContents(model, thing, values)),
  );
}

export function describeThing(model: Model, thing: Thing, values: Values): string {
  return (
    joinLines(textNow(thing.description, values), describeContents(model, thing, values)) ||
    fill(model.replies.nothingSpecial, namesOf(thing))
  );
}

/** The exits that the player knows of: those that are open, and those that say why they are not. */
export function exitsNow(model: Model, values: Values): { direction: string; to: number | undefined }[] {
  return [...model.rooms[values[ROOM]].exits].flatMap(([direction, ways]) => {
    const way = ways.find(({ guard }) => holds(guard, values)) ?? ways.find(({ otherwise }) => otherwise !== undefined);
    return way && ways.some(({ to }) => to !== undefined) ? { direction, to: way.to } : [];
  });
}

export function roomName(model: Model, room: number): string {
  return model.rooms[room].name ?? model.rooms[room].id.replaceAll("_", " ");
}

export function describeExits(model: Model, values: Values): string {
  const exits = exitsNow(model, values);
  if (exits.length === 0) return model.replies.noExits;
  return joinLines(
    fill(model.replies.exits, { exits: exits.map(({ direction }) => direction).join(", ") }),
    ...exits.map(({ direction, to }) =>
      fill(model.replies.eachExit, { direction, room: to === undefined ? "" : roomName(model, to) }),
    ),
  );
}

export function describeRoom(model: Model, values: Values): string {
  const { replies } = model;
  const room = model.rooms[values[ROOM]];
  if (holds(room.dark, values)) return joinLines(replies.dark, describeExits(model, values));
  const here = thingsAt(model, values[ROOM], values);
  const items = here.filter((thing) => thing.listed && !thing.character);
  const line = (template: string) => (thing: Thing) =>
    fill(template, { ...namesOf(thing), description: textNow(thing.description, values) });
  return joinLines(
    fill(room.name === undefined ? replies.room : replies.namedRoom, { room: roomName(model, values[ROOM]) }),
    textNow(room.description, values),
    ...here.filter((thing) => thing.character).map(line(replies.character)),
    items.length > 0 ? fill(replies.items, { items: listNames(model, items) }) : "",
    ...items.map(line(replies.eachItem)),
    ...here.map((thing) => describeContents(model, thing, values)),
    describeExits(model, values),
  );
}

export function describeCarried(model: Model, values: Values): string {
  const carried = thingsAt(model, model.player, values);
  if (carried.length === 0) return model.replies.inventoryEmpty;
  return joinLines(
    model.replies.inventory,
    ...carried.map((thing) => fill(model.replies.eachCarried, namesOf(thing))),
    ...carried.map((thing) => describeContents(model, thing, values)),
  );
}

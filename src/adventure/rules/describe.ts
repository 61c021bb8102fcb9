import type { Model, Text, Thing } from "../world/model.js";
import { holds, ROOM, type Values } from "./guards.js";
import { fill } from "./replies.js";
import type { Scope } from "./scope.js";

/** What it takes to describe a world. */
export interface Setting {
  model: Model;
  scope: Scope;
}

export function textNow(text: Text, values: Values): string {
  return text.find(({ guard }) => holds(guard, values))?.text ?? "";
}

/** The ways to name a thing in a reply: "the key", "a key" and "key". */
export function namesOf(
  { replies }: Model,
  { name, article, the }: Pick<Thing, "name"> & Partial<Thing>,
): { item: string; an: string; name: string } {
  const plural = /^[^ ]*(?<![sui]|^len|^atla|^canva)s$/.test(name.replace(/ of .*/, "").replace(/.* /, ""));
  const after = (word: string): string => (word === "" || /['’]$/.test(word) ? word + name : `${word} ${name}`);
  return {
    item: after(the ?? (article === "" ? "" : replies.the)),
    an: after(article ?? (plural ? replies.some : /^[aeiou]/i.test(name) ? replies.an : replies.a)),
    name,
  };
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
    things.map((thing) => namesOf(model, thing).an),
    model.replies.and,
  );

export function describeContents(model: Model, holder: Thing, values: Values): string {
  if (holder.lid && !values[holder.lid.open]) return "";
  const inside = thingsAt(model, holder.inside, values);
  const listed = inside.filter((thing) => thing.listed);
  const reply = holder.surface ? model.replies.contentsOn : model.replies.contents;
  return joinLines(
    listed.length > 0 ? fill(reply, { ...namesOf(model, holder), items: listNames(model, listed) }) : "",
    ...inside.map((thing) => describeContents(model, thing, values)),
  );
}

export function describeThing(model: Model, thing: Thing, values: Values): string {
  const { replies } = model;
  const names = namesOf(model, thing);
  const state = thing.lid && fill(values[thing.lid.open] ? replies.isOpen : replies.isClosed, names);
  return (
    joinLines(
      [textNow(thing.description, values), state].filter(Boolean).join(" "),
      describeContents(model, thing, values),
    ) || fill(replies.nothingSpecial, names)
  );
}

/** The exits that the player knows of: those that are open, and those that say why they are not. */
export function exitsNow(model: Model, values: Values): { direction: string; to: number | undefined; door?: Thing }[] {
  return [...model.rooms[values[ROOM]].exits].flatMap(([direction, ways]) => {
    const way = ways.find(({ guard }) => holds(guard, values)) ?? ways.find(({ otherwise }) => otherwise !== undefined);
    const isListed = way && !holds(way.hidden, values) && ways.some(({ to }) => to !== undefined);
    return isListed ? { direction, to: way.to, door: way.door } : [];
  });
}

export function roomName(model: Model, room: number): string {
  return model.rooms[room].name ?? model.rooms[room].id.replaceAll("_", " ");
}

export function describeExits(model: Model, values: Values): string {
  const { replies, words } = model;
  const exits = exitsNow(model, values).map(({ direction, to, door }) => {
    const names = { direction: words.shown(direction), room: to === undefined ? "" : roomName(model, to) };
    if (!door?.lid) return { names, label: names.direction };
    const reply = values[door.lid.open] ? replies.openExit : replies.closedExit;
    return { names, label: fill(reply, { ...namesOf(model, door), ...names }) || names.direction };
  });
  if (exits.length === 0) return replies.noExits;
  return joinLines(
    fill(replies.exits, { exits: exits.map(({ label }) => label).join(", ") }),
    ...exits.map(({ names }) => fill(replies.eachExit, names)),
  );
}

export function describeRoom({ model, scope }: Setting, values: Values): string {
  const { replies } = model;
  const room = model.rooms[values[ROOM]];
  if (holds(room.dark, values) && !holds(scope.lit, values))
    return joinLines(replies.dark, describeExits(model, values));
  const here = thingsAt(model, values[ROOM], values);
  const items = here.filter((thing) => thing.listed && !thing.character);
  const line = (template: string) => (thing: Thing) =>
    fill(template, { ...namesOf(model, thing), description: textNow(thing.description, values) });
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
  const { replies, player, worn } = model;
  const held = [player, worn].flatMap((place) => thingsAt(model, place, values));
  if (held.length === 0) return replies.inventoryEmpty;
  return joinLines(
    replies.inventory,
    ...held.map((thing) =>
      fill(values[thing.variable] === worn ? replies.eachWorn : replies.eachCarried, namesOf(model, thing)),
    ),
    ...held.map((thing) => describeContents(model, thing, values)),
  );
}

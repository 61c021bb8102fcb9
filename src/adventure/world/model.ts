import { ALWAYS, all, any, type Guard, is, NEVER, not, ROOM } from "../rules/guards.js";
import { REPLIES, type Replies } from "../rules/replies.js";
import { directionOf } from "./directions.js";
import { fold, listOf, NameTable } from "./names.js";
import type { Path, Problem } from "./problems.js";
import type { CharacterSpec, Condition, Description, ItemSpec, WorldSpec } from "./types.js";

/** Alternatives, of which the first whose guard holds is shown. */
export type Text = { guard: Guard; text: string }[];

/** One alternative of an exit. */
export interface Way {
  guard: Guard;
  to: number | undefined;
  say?: string;
  otherwise?: string;
  noReturn?: boolean;
}

export interface RoomModel {
  id: string;
  name: string | undefined;
  description: Text;
  exits: Map<string, Way[]>;
  dark: Guard;
}

/** An item or a character. Its variable holds its place. */
export interface Thing {
  id: string;
  name: string;
  aliases: string[];
  article: string | undefined;
  description: Text;
  variable: number;
  portable: boolean;
  listed: boolean;
  /** The place that its contents are in, if it holds things. */
  inside?: number;
  /** The only things that it takes, if it is choosy. */
  accepts?: Thing[];
  character?: { kind: "friend" | "enemy" | "neutral"; says: Text; weakness: Thing | undefined };
}

export interface Variable {
  group: "room" | "items" | "flags" | "counters";
  id: string;
  /** Its values run from 0 to one less than this. */
  size: number;
  start: number;
}

/** A world with every name turned into a number: finite variables, and guards over them. */
export class Model {
  readonly rooms: RoomModel[];
  readonly things: Thing[];
  readonly variables: Variable[] = [];
  /** The rooms, then "player" and "nowhere", then the items that hold things. */
  readonly places: NameTable;
  readonly player: number;
  readonly nowhere: number;
  readonly carryLimit: number | undefined;
  readonly replies: Replies;
  readonly roomNames: NameTable;
  #things: NameTable;
  #flags: NameTable;
  #counters: NameTable;
  #problems: Problem[];

  constructor(world: Partial<WorldSpec>, problems: Problem[]) {
    this.#problems = problems;
    this.carryLimit = world.carryLimit;
    this.replies = { ...REPLIES, ...world.replies };
    const table = (what: string, ...groups: (keyof WorldSpec)[]): NameTable => {
      const names = new NameTable(what, problems);
      for (const group of groups) for (const id of Object.keys(world[group] ?? {})) names.declare(id, [group, id]);
      return names;
    };
    this.roomNames = table("a room", "rooms");
    this.#things = table("an item", "items", "characters");
    this.#flags = table("a flag", "flags");
    this.#counters = table("a counter", "counters");

    const specs = (["items", "characters"] as const).flatMap((group) =>
      Object.entries<ItemSpec & CharacterSpec>(world[group] ?? {}).map(([id, spec]) => ({ spec, path: [group, id] })),
    );
    this.player = this.roomNames.ids.length;
    this.nowhere = this.player + 1;
    this.places = new NameTable("a place: a room, an item that holds things, player or nowhere", problems);
    const holders = specs.filter(({ spec }) => spec.holds);
    this.#declarePlaces(holders.map(({ path }) => path));

    this.things = specs.map(({ spec, path }, i) => ({
      id: this.#things.ids[i],
      name: spec.name ?? this.#things.ids[i].replaceAll("_", " "),
      aliases: listOf(spec.aliases).filter(Boolean),
      article: spec.article,
      description: [],
      variable: 1 + i,
      portable: path[0] === "items" && !spec.fixed && !spec.scenery,
      listed: !spec.scenery,
      inside: spec.holds ? this.nowhere + 1 + holders.indexOf(specs[i]) : undefined,
    }));
    const start = world.start === undefined ? 0 : this.roomNames.need(world.start, ["start"]);
    this.variables.push({ group: "room", id: "room", size: this.player, start });
    specs.forEach(({ spec, path }, i) => {
      const place = spec.in === undefined ? this.nowhere : this.places.need(spec.in, [...path, "in"]);
      this.variables.push({ group: "items", id: this.things[i].id, size: this.places.ids.length, start: place });
    });
    Object.values(world.flags ?? {}).forEach((value, i) => {
      this.variables.push({ group: "flags", id: this.#flags.ids[i], size: 2, start: Number(value) });
    });
    Object.values(world.counters ?? {}).forEach(({ max = 0 }, i) => {
      this.variables.push({ group: "counters", id: this.#counters.ids[i], size: max + 1, start: 0 });
    });

    for (const [i, { spec, path }] of specs.entries()) this.#finishThing(this.things[i], spec, path);
    this.rooms = Object.entries(world.rooms ?? {}).map(([id, spec], i) => ({
      id: this.roomNames.ids[i],
      name: spec.name,
      description: this.#text(spec.description, ["rooms", id, "description"]),
      exits: this.#exits(spec.exits ?? {}, ["rooms", id, "exits"]),
      dark: typeof spec.dark === "object" ? this.guard(spec.dark, ["rooms", id, "dark"]) : spec.dark ? ALWAYS : NEVER,
    }));
  }

  #declarePlaces(holders: Path[]): void {
    const paths = [...this.roomNames.ids.map((id) => ["rooms", id]), ["player"], ["nowhere"], ...holders];
    for (const path of paths) {
      const id = path.at(-1) as string;
      const reserved = path.length > 1 && ["player", "nowhere"].includes(fold(id));
      if (reserved)
        this.#problems.push({ path, inKey: true, message: `"${id}" already means a place. Choose another name.` });
      // Two rooms with one name have been reported already.
      if (reserved || (path[0] === "rooms" && this.places.find(id) !== undefined)) this.places.ids.push(id);
      else this.places.declare(id, path);
    }
  }

  #finishThing(thing: Thing, spec: ItemSpec & CharacterSpec, path: Path): void {
    thing.description = this.#text(spec.description, [...path, "description"]);
    if (Array.isArray(spec.holds))
      thing.accepts = spec.holds.flatMap((name, i) => this.thing(name, [...path, "holds", i]) ?? []);
    if (path[0] === "characters") {
      const weakness = spec.weakness === undefined ? undefined : this.thing(spec.weakness, [...path, "weakness"]);
      thing.character = { kind: spec.kind ?? "neutral", says: this.#text(spec.says, [...path, "says"]), weakness };
      if (thing.name !== thing.name.toLowerCase()) thing.article ??= "";
    }
    if (thing.inside === undefined) return;
    let outer: Thing | undefined = thing;
    for (let steps = 0; outer && steps < this.places.ids.length - this.nowhere; steps++) {
      outer = this.holderAt(this.variables[outer.variable].start);
      if (outer !== thing) continue;
      this.#problems.push({ path: [...path, "in"], message: `"${thing.id}" starts inside itself. Put it in a room.` });
      return;
    }
  }

  #exits(exits: NonNullable<WorldSpec["rooms"][string]["exits"]>, base: Path): Map<string, Way[]> {
    const result = new Map<string, Way[]>();
    for (const [word, exit] of Object.entries(exits)) {
      const direction = directionOf(fold(word));
      if (result.has(direction) || !direction) {
        const message = direction
          ? `"${word}" is a duplicate of this room's "${direction}" exit.`
          : "an exit needs a word.";
        this.#problems.push({ path: [...base, word], inKey: true, message });
      }
      const ways = listOf(exit).flatMap((way, i): Way => {
        const path = Array.isArray(exit) ? [...base, word, i] : [...base, word];
        if (typeof way === "string") return { guard: ALWAYS, to: this.roomNames.need(way, path) };
        const reported = this.#problems.some((problem) => path.every((key, n) => problem.path[n] === key));
        if (!reported && (way.to ?? way.say ?? way.else) === undefined)
          this.#problems.push({ path, message: 'this exit needs "to", or else something to "say".' });
        const to = way.to === undefined ? undefined : this.roomNames.need(way.to, [...path, "to"]);
        return {
          guard: this.guard(way.if, [...path, "if"]),
          to,
          say: way.say,
          otherwise: way.else,
          noReturn: way.noReturn,
        };
      });
      result.set(direction, ways);
    }
    return result;
  }

  #text(description: Description | undefined, path: Path): Text {
    return listOf(description).flatMap((each, i) =>
      typeof each === "string"
        ? { guard: ALWAYS, text: each }
        : { guard: this.guard(each.if, [...path, i, "if"]), text: each.text },
    );
  }

  holderAt(place: number): Thing | undefined {
    return place > this.nowhere ? this.things.find((thing) => thing.inside === place) : undefined;
  }

  thing(name: string, path: Path, inKey = false): Thing | undefined {
    return this.things[this.#things.need(name, path, inKey, ' Declare it under "items".')];
  }

  flag(name: string, path: Path, inKey = false): number {
    return 1 + this.things.length + this.#flags.need(name, path, inKey, ' Declare it under "flags".');
  }

  counter(name: string, path: Path): number {
    return (
      1 +
      this.things.length +
      this.#flags.ids.length +
      this.#counters.need(name, path, true, ' Declare it under "counters".')
    );
  }

  guard(condition: Condition | undefined, path: Path): Guard {
    if (!condition) return ALWAYS;
    const each = <T>(
      value: string | readonly string[] | undefined,
      at: Path,
      read: (name: string, path: Path) => T,
    ): T[] => listOf(value).flatMap((name, i) => read(name, Array.isArray(value) ? [...at, i] : at));
    const parts = [
      ...each(condition.carrying, [...path, "carrying"], (name, at) =>
        is(this.thing(name, at)?.variable ?? 0, this.player),
      ),
      ...each(condition.flag, [...path, "flag"], (name, at) => is(this.flag(name, at), 1)),
    ];
    if (condition.in !== undefined) {
      parts.unshift(any(each(condition.in, [...path, "in"], (name, at) => is(ROOM, this.roomNames.need(name, at)))));
    }
    for (const [name, places] of Object.entries(condition.at ?? {})) {
      const variable = this.thing(name, [...path, "at", name], true)?.variable ?? 0;
      parts.push(any(each(places, [...path, "at", name], (place, at) => is(variable, this.places.need(place, at)))));
    }
    for (const [name, least] of Object.entries(condition.atLeast ?? {})) {
      parts.push({ op: "atLeast", variable: this.counter(name, [...path, "atLeast", name]), value: least });
    }
    if (condition.not) parts.push(not(this.guard(condition.not, [...path, "not"])));
    if (condition.any) parts.push(any(condition.any.flatMap((part, i) => this.guard(part, [...path, "any", i]))));
    return all(parts);
  }
}

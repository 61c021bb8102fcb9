import { Words } from "../parser/words.js";
import { type Effect, type Guard, NEVER } from "../rules/guards.js";
import { REPLIES } from "../rules/replies.js";
import { fold, listOf, NameTable } from "./names.js";
import type { Path, Problem } from "./problems.js";
import type { CharacterSpec, ItemSpec, World } from "./types.js";

/** Alternatives, of which the first whose guard holds is shown. */
export type Text = { guard: Guard; text: string }[];

/** When something that an author wrote happens, and what it does. */
export interface Happening {
  guard: Guard;
  chance?: number;
  effects: Effect[];
  say?: string;
  end?: "won" | "lost";
  noReturn?: boolean;
}

/** One alternative of an exit. Its effects include the walk itself. */
export interface Way extends Happening {
  to: number | undefined;
  otherwise?: string;
  door?: Thing;
  /** When it is not listed. */
  hidden: Guard;
}

export interface RoomModel {
  id: string;
  name: string | undefined;
  description: Text;
  exits: Map<string, Way[]>;
  dark: Guard;
}

export interface Character {
  kind: "friend" | "enemy" | "neutral";
  says: Text;
  /** Each has the words that bring it up, of which the first is its name. */
  topics: { names: string[]; text: Text }[];
  weakness: Thing | undefined;
  route: number[];
  walks: Guard;
  lingers: boolean;
  follows: Guard;
}

/** An item, a character or a door. Its variable holds its place, which for a door is always nowhere. */
export interface Thing {
  id: string;
  name: string;
  aliases: string[];
  article: string | undefined;
  the: string | undefined;
  tags: string[];
  description: Text;
  variable: number;
  portable: boolean;
  listed: boolean;
  wearable: boolean;
  surface: boolean;
  /** When it gives light. */
  light: Guard;
  /** The place that its contents are in, if it holds things. */
  inside?: number;
  /** The only things that it takes, if it is choosy. */
  accepts?: Thing[];
  /** The variables that say whether it is open and whether it is locked, if it is a door or has a lid. */
  lid?: { open: number; locked: number; hasLock: boolean; key?: Thing };
  /** The rooms that it is in, if it is a door. */
  sides?: number[];
  character?: Character;
}

export interface Variable {
  /** The part of the state that holds it. A door's is not kept, since it never changes. */
  group: "room" | "items" | "flags" | "counters" | "doors";
  id: string;
  /** Its values run from 0 to one less than this. */
  size: number;
  start: number;
}

/** Each thing of a world as it was written, in the order of the model's `things`. */
export function thingSpecs(world: World): { spec: ItemSpec & CharacterSpec; path: [string, string] }[] {
  return (["items", "characters", "doors"] as const).flatMap((group) =>
    Object.entries<ItemSpec & CharacterSpec>(world[group] ?? {}).map(([id, spec]) => ({
      spec,
      path: [group, id] as [string, string],
    })),
  );
}

/** A world with every name turned into a number: its rooms, things and finite variables. `furnish` adds the guards. */
export class Model {
  readonly rooms: RoomModel[];
  readonly things: Thing[];
  readonly variables: Variable[] = [];
  /** The rooms, then "player" and "nowhere", then the items that hold things, and last `worn`. */
  readonly places: NameTable;
  readonly player: number;
  readonly nowhere: number;
  /** The place of what the player wears, if anything can be worn. To authors it is "player" too. */
  readonly worn: number | undefined;
  readonly carryLimit: number | undefined;
  readonly replies: typeof REPLIES;
  readonly words: Words;
  readonly roomNames: NameTable;
  readonly thingNames: NameTable;
  readonly problems: Problem[];
  #flags: NameTable;
  #counters: NameTable;
  #holders: Thing[];
  #ids = new Map<string, number>();

  constructor(world: World, problems: Problem[]) {
    this.problems = problems;
    this.carryLimit = world.carryLimit;
    this.replies = { ...REPLIES, ...world.replies };
    this.words = new Words(world.words, world.synonyms);
    const table = (what: string, ...groups: (keyof World)[]): NameTable => {
      const names = new NameTable(what, problems);
      for (const group of groups) for (const id of Object.keys(world[group] ?? {})) names.declare(id, [group, id]);
      return names;
    };
    this.roomNames = table("a room", "rooms");
    this.thingNames = table("an item", "items", "characters", "doors");
    this.#flags = table("a flag", "flags");
    this.#counters = table("a counter", "counters");

    const specs = thingSpecs(world);
    this.player = this.roomNames.ids.length;
    this.nowhere = this.player + 1;
    this.places = new NameTable("a place: a room, an item that holds things, player or nowhere", problems);
    const holders = specs.filter(({ spec }) => spec.holds || spec.surface);
    this.#declarePlaces(holders.map(({ path }) => path));
    this.worn = specs.some(({ spec }) => spec.wearable || spec.worn) ? this.places.ids.push("player") - 1 : undefined;

    this.things = specs.map(({ spec, path }, i) => ({
      id: this.thingNames.ids[i],
      name: spec.name ?? this.thingNames.ids[i].replaceAll("_", " "),
      aliases: listOf(spec.aliases).filter(Boolean),
      article: spec.article,
      the: spec.the,
      tags: listOf(spec.tags).filter(Boolean).map(fold),
      description: [],
      variable: 1 + i,
      portable: path[0] === "items" && !spec.fixed && !spec.scenery,
      listed: !spec.scenery && path[0] !== "doors",
      wearable: Boolean(spec.wearable || spec.worn),
      surface: Boolean(spec.surface),
      light: NEVER,
      inside: spec.holds || spec.surface ? this.nowhere + 1 + holders.indexOf(specs[i]) : undefined,
      sides: path[0] === "doors" ? [] : undefined,
    }));
    this.#holders = this.things.filter(({ inside }) => inside !== undefined);
    this.rooms = Object.values(world.rooms ?? {}).map(({ name }, i) => ({
      id: this.roomNames.ids[i],
      name,
      description: [],
      exits: new Map(),
      dark: NEVER,
    }));
    this.#declareVariables(world, specs);
  }

  #declarePlaces(holders: Path[]): void {
    const paths = [...this.roomNames.ids.map((id) => ["rooms", id]), ["player"], ["nowhere"], ...holders];
    for (const path of paths) {
      const id = path.at(-1) as string;
      const reserved = path.length > 1 && ["player", "nowhere"].includes(fold(id));
      if (reserved)
        this.problems.push({ path, inKey: true, message: `"${id}" already means a place. Choose another name.` });
      // Two rooms with one name have been reported already.
      if (reserved || (path[0] === "rooms" && this.places.find(id) !== undefined)) this.places.ids.push(id);
      else this.places.declare(id, path);
    }
  }

  #declareVariables(world: World, specs: ReturnType<typeof thingSpecs>): void {
    const start = world.start === undefined ? 0 : this.roomNames.need(world.start, ["start"]);
    this.declare("room", "room", this.player, start);
    specs.forEach(({ spec, path }, i) => {
      const place = spec.in === undefined ? this.nowhere : this.place(spec.in, [...path, "in"]);
      if (spec.worn && spec.in !== undefined && place !== this.player)
        this.problems.push({ path: [...path, "in"], message: 'what is "worn" starts on the player. Remove "in".' });
      const group = path[0] === "doors" ? "doors" : "items";
      this.declare(group, this.things[i].id, this.places.ids.length, spec.worn ? (this.worn as number) : place);
    });
    for (const [i, value] of Object.values(world.flags ?? {}).entries())
      this.declare("flags", this.#flags.ids[i], 2, Number(value));
    Object.entries(world.counters ?? {}).forEach(([id, { max = 0, start = 0 }], i) => {
      if (start > max)
        this.problems.push({ path: ["counters", id, "start"], message: `${start} is more than its max, ${max}.` });
      this.declare("counters", this.#counters.ids[i], max + 1, start);
    });
    specs.forEach(({ spec: { open, locked, key }, path }, i) => {
      if (path[0] !== "doors" && (open ?? locked ?? key) === undefined) return;
      if (open && locked)
        this.problems.push({ path: [...path, "open"], message: "it cannot start both open and locked. Remove one." });
      const flag = (state: string, value = false): number =>
        this.declare("flags", `${this.things[i].id} (${state})`, 2, +value);
      const hasLock = (locked ?? key) !== undefined;
      this.things[i].lid = { open: flag("open", open), locked: flag("locked", locked), hasLock };
    });
  }

  /** The place of a name. What is no place is reported, and gives -1. */
  place(name: string, path: Path): number {
    const thing = this.places.find(name) === undefined ? this.thingNames.find(name) : undefined;
    if (thing === undefined) return this.places.need(name, path);
    const message = `"${name}" holds nothing. An item can, with "holds: true". What a character has starts "nowhere", and a rule moves it.`;
    this.problems.push({ path, message });
    return -1;
  }

  /** Adds a variable, and returns its number. Saves know it by its id, which is numbered if it is taken. */
  declare(group: Variable["group"], id: string, size: number, start = 0): number {
    const count = (this.#ids.get(`${group} ${id}`) ?? 0) + 1;
    this.#ids.set(`${group} ${id}`, count);
    return this.variables.push({ group, id: count > 1 ? `${id} ${count}` : id, size, start }) - 1;
  }

  holderAt(place: number): Thing | undefined {
    return this.#holders[place - this.nowhere - 1];
  }

  thing(name: string, path: Path, inKey = false): Thing | undefined {
    if (fold(name) !== "player" || this.thingNames.find(name) !== undefined)
      return this.things[this.thingNames.need(name, path, inKey, "items")];
    this.problems.push({
      path,
      inKey,
      message: 'the player is no item. "goto" moves them, and "in" asks where they are.',
    });
    return undefined;
  }

  /** The variable of one of the author's flags or counters, if there is one of that name. */
  find(group: "flags" | "counters", name: string): number | undefined {
    const index = (group === "flags" ? this.#flags : this.#counters).find(name);
    return index === undefined
      ? undefined
      : 1 + this.things.length + (group === "flags" ? 0 : this.#flags.ids.length) + index;
  }

  /** The same, but one that is missing is reported. */
  need(group: "flags" | "counters", name: string, path: Path, inKey = false): number {
    (group === "flags" ? this.#flags : this.#counters).need(name, path, inKey, group);
    return this.find(group, name) ?? 0;
  }
}

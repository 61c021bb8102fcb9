import { hint } from "../../core/hints.js";
import type { Model, Text, Thing } from "../world/model.js";
import { fold, listOf } from "../world/names.js";
import type { Path } from "../world/problems.js";
import type { Condition, Description, OneOrMore } from "../world/types.js";
import { ALWAYS, all, any, type Guard, is, NEVER, not, ROOM } from "./guards.js";
import type { Scope } from "./scope.js";
import { type Binding, type Tags, UNBOUND } from "./tags.js";

/** What a thing must be for a condition or an effect to apply to it, and how an author makes it so. */
const KINDS = {
  placed: [(thing: Thing) => !thing.sides, "is a door, which stays where its exits are."],
  lidded: [(thing: Thing) => thing.lid, 'is not a door and has no lid. Give it "open: false".'],
  wearable: [(thing: Thing) => thing.wearable, 'cannot be worn. Give it "wearable: true".'],
  any: [() => true, ""],
} as const;

function each<T>(value: OneOrMore | undefined, at: Path, read: (name: string, path: Path) => T): T[] {
  return listOf(value).flatMap((name, i) => [read(name, Array.isArray(value) ? [...at, i] : at)]);
}

/** Turns an author's conditions into guards, and reports the names in them that mean nothing. */
export class Conditions {
  readonly model: Model;
  readonly scope: Scope;
  readonly tags: Tags;
  /** False until it is known which rooms are dark and what gives light. */
  knowsLight = false;

  constructor(model: Model, scope: Scope, tags: Tags) {
    this.model = model;
    this.scope = scope;
    this.tags = tags;
  }

  /** The things that a name stands for: one, or for a `$tag` those of the right kind. */
  things(name: string, kind: keyof typeof KINDS, path: Path, binding: Binding, inKey = false): Thing[] {
    const { model, tags } = this;
    const [fits, advice] = KINDS[kind];
    const tag = tags.tagOf(name);
    if (tag !== undefined) return tags.thingsOf(tag, binding).filter(fits);
    if (name[0] === "$" && model.thingNames.find(name) === undefined) {
      const message = `nothing has the tag "${name.slice(1)}".${hint(name, tags.names)} Give an item "tags: [${name.slice(1)}]".`;
      model.problems.push({ path, inKey, message });
      return [];
    }
    const thing = model.thing(name, path, inKey);
    if (thing && !fits(thing)) model.problems.push({ path, inKey, message: `"${name}" ${advice}` });
    return thing && fits(thing) ? [thing] : [];
  }

  /** The places that a name stands for. "here" is the player's room, unless the world has a place of that name. */
  places(name: string, path: Path, binding: Binding): (number | "here")[] {
    const { places } = this.model;
    if (fold(name) === "here" && places.find(name) === undefined) return ["here"];
    const tag = places.find(name) === undefined ? this.tags.tagOf(name) : undefined;
    return tag === undefined
      ? [this.model.place(name, path)]
      : this.tags.thingsOf(tag, binding).flatMap(({ inside }) => inside ?? []);
  }

  #at(thing: Thing, place: number | "here"): Guard {
    if (place === "here") return { op: "here", variable: thing.variable };
    return place === this.model.player ? this.scope.held(thing) : is(thing.variable, place);
  }

  guard(condition: Condition | undefined, path: Path, binding = UNBOUND): Guard {
    if (!condition) return ALWAYS;
    const { model, scope } = this;
    const about = (
      key: "carrying" | "wearing" | "here" | "open" | "locked",
      kind: keyof typeof KINDS,
      test: (thing: Thing) => Guard,
    ): Guard[] =>
      each(condition[key], [...path, key], (name, at) => any(this.things(name, kind, at, binding).map(test)));
    const parts = [
      ...about("carrying", "placed", (thing) => scope.held(thing)),
      ...each(condition.flag, [...path, "flag"], (name, at) => is(model.need("flags", name, at), 1)),
      ...about("wearing", "wearable", (thing) => scope.worn(thing)),
      ...about("open", "lidded", (thing) => scope.open(thing)),
      ...about("locked", "lidded", ({ lid }) => is(lid?.locked as number, 1)),
      ...about("here", "any", (thing) => scope.present(thing)),
    ];
    if (condition.in !== undefined)
      parts.unshift(any(each(condition.in, [...path, "in"], (name, at) => is(ROOM, model.roomNames.need(name, at)))));
    for (const [name, names] of Object.entries(condition.at ?? {})) {
      const things = this.things(name, "placed", [...path, "at", name], binding, true);
      const places = each(names, [...path, "at", name], (place, at) => this.places(place, at, binding)).flat();
      parts.push(any(things.flatMap((thing) => places.map((place) => this.#at(thing, place)))));
    }
    for (const key of ["atLeast", "atMost"] as const) {
      for (const [name, value] of Object.entries(condition[key] ?? {})) {
        const variable = model.need("counters", name, [...path, key, name], true);
        parts.push(
          key === "atLeast" ? { op: key, variable, value } : not({ op: "atLeast", variable, value: value + 1 }),
        );
      }
    }
    if (condition.handsFull !== undefined) parts.push(condition.handsFull ? scope.handsFull : not(scope.handsFull));
    if (condition.dark !== undefined) {
      if (this.knowsLight) parts.push(condition.dark ? not(scope.lit) : scope.lit);
      else model.problems.push({ path: [...path, "dark"], message: "darkness cannot depend on itself. Test a flag." });
    }
    if (condition.not) parts.push(not(this.guard(condition.not, [...path, "not"], binding)));
    const several = (key: "any" | "all"): Guard[] =>
      condition[key]?.flatMap((part, i) => this.guard(part, [...path, key, i], binding)) ?? [];
    return all([...parts, ...(condition.any ? [any(several("any"))] : []), ...several("all")]);
  }

  /** For a key that is true, false or a condition. */
  when(value: boolean | Condition | undefined, path: Path): Guard {
    return typeof value === "object" ? this.guard(value, path) : value ? ALWAYS : NEVER;
  }

  text(description: Description | undefined, path: Path): Text {
    return listOf(description).flatMap((part, i) =>
      typeof part === "string"
        ? { guard: ALWAYS, text: part }
        : { guard: this.guard(part.if, [...path, i, "if"]), text: part.text },
    );
  }
}

// The parts of a world that the checks go through, each with the keys that lead to it.
import type { Rulebook } from "../rules/compile.js";
import { thingSpecs } from "../world/model.js";
import { listOf } from "../world/names.js";
import type { Path } from "../world/problems.js";
import type { Condition, Description, EffectSpec, ExitSpec, OneOrMore } from "../world/types.js";

export type Found<T> = [value: T, path: Path];

/** A rule of any kind. */
export type AnyRule = EffectSpec & { command?: OneOrMore; after?: OneOrMore };

/** Each of one or several values. */
export const eachOf = <T>(value: T | readonly T[] | undefined, path: Path): Found<T>[] =>
  listOf(value).map((each, i) => [each, Array.isArray(value) ? [...path, i] : path]);

/** The commands that a rule is for, or that it follows. */
export const commandsOf = ([rule, path]: Found<AnyRule>): Found<string>[] =>
  (["command", "after"] as const).flatMap((key) => eachOf(rule[key], [...path, key]));

export class Parts {
  /** Those under `rules` and then those under `everyTurn`, which is the order of their `index`. */
  readonly rules: Found<AnyRule>[];
  /** Every condition, and every condition inside one. */
  readonly conditions: Found<Condition>[] = [];
  /** All that a player may read, other than replies. */
  readonly texts: Found<string>[] = [];

  constructor(world: Rulebook["world"]) {
    this.rules = [...eachOf(world.rules, ["rules"]), ...eachOf(world.everyTurn, ["everyTurn"])];
    this.#text(world.intro, ["intro"]);
    for (const [id, { description, dark, exits = {} }] of Object.entries(world.rooms ?? {})) {
      this.#text(description, ["rooms", id, "description"]);
      this.#condition(dark, ["rooms", id, "dark"]);
      for (const [word, ways] of Object.entries(exits))
        for (const [way, path] of eachOf(ways, ["rooms", id, "exits", word]))
          if (typeof way !== "string") this.#happening(way, path);
    }
    for (const { spec, path } of thingSpecs(world)) {
      for (const key of ["description", "says"] as const) this.#text(spec[key], [...path, key]);
      for (const key of ["light", "follows", "walks"] as const) this.#condition(spec[key], [...path, key]);
      for (const [topic, text] of Object.entries(spec.topics ?? {})) this.#text(text, [...path, "topics", topic]);
    }
    for (const rule of this.rules) this.#happening(...rule);
    for (const [hint, path] of eachOf(world.hints, ["hints"])) {
      if (typeof hint !== "string") this.#condition(hint.if, [...path, "if"]);
      this.#text(typeof hint === "string" ? hint : hint.text, typeof hint === "string" ? path : [...path, "text"]);
    }
  }

  #happening(spec: ExitSpec, path: Path): void {
    for (const key of ["if", "hidden"] as const) this.#condition(spec[key], [...path, key]);
    for (const key of ["say", "else"] as const) this.#text(spec[key], [...path, key]);
  }

  #condition(condition: Condition | boolean | undefined, path: Path): void {
    if (typeof condition !== "object") return;
    this.conditions.push([condition, path]);
    for (const key of ["not", "any", "all"] as const)
      for (const part of eachOf(condition[key], [...path, key])) this.#condition(...part);
  }

  #text(description: Description | undefined, at: Path): void {
    for (const [part, path] of eachOf(description, at)) {
      this.texts.push(typeof part === "string" ? [part, path] : [part.text, [...path, "text"]]);
      if (typeof part !== "string") this.#condition(part.if, [...path, "if"]);
    }
  }
}

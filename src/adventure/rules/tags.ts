// `$thing` and `$tag`, which make one rule stand for a copy of itself for each thing.
import type { Model, Thing } from "../world/model.js";
import { fileUnder, fold, listOf } from "../world/names.js";
import type { Path } from "../world/problems.js";
import type { EffectSpec } from "../world/types.js";
import { namesOf } from "./describe.js";
import { fill } from "./replies.js";

/** The thing that each `$tag` stands for in one copy of a rule. */
export type Binding = ReadonlyMap<string, Thing>;

export const UNBOUND: Binding = new Map();

const TAG = /\$([\p{L}\p{N}_-]+)/gu;
const MOST_COPIES = 100_000;

export class Tags {
  #model: Model;
  #things = new Map<string, Thing[]>();
  #copies = 0;

  constructor(model: Model, items: Thing[]) {
    this.#model = model;
    for (const thing of model.things) for (const tag of new Set(thing.tags)) fileUnder(this.#things, tag, thing);
    if (!this.#things.has("thing")) this.#things.set("thing", items);
  }

  get names(): string[] {
    return [...this.#things.keys()].map((tag) => `$${tag}`);
  }

  /** The tag that a name such as "$treasure" stands for. An item that really has that name comes first. */
  tagOf(name: string): string | undefined {
    const tag = fold(name.slice(1));
    return name[0] === "$" && this.#things.has(tag) && this.#model.thingNames.find(name) === undefined
      ? tag
      : undefined;
  }

  thingsOf(tag: string, binding: Binding): Thing[] {
    return listOf(binding.get(tag) ?? this.#things.get(tag));
  }

  /** The tags that some part of a rule mentions. */
  mentionedIn(part: unknown): string[] {
    const text = JSON.stringify(part) ?? "";
    return [...new Set([...text.matchAll(TAG)].flatMap(([name]) => this.tagOf(name) ?? []))];
  }

  /**
   * A binding for each copy of a rule. A tag is one thing at a time if the command names it, or if the condition and
   * the rest of the rule both do. Otherwise a condition means any such thing, and an effect all of them.
   */
  copiesOf({ if: condition, say = "", move, open, lock, wear }: EffectSpec, command: string, path: Path): Binding[] {
    const rest = this.mentionedIn([say.replace(/\{(?=\p{L})/gu, "{$"), move, open, lock, wear]);
    const shared = rest.length > 0 ? this.mentionedIn(condition).filter((tag) => rest.includes(tag)) : [];
    const tags = [...new Set([...this.mentionedIn(command), ...shared])];
    if (tags.length === 0) return [UNBOUND];
    const before = this.#copies;
    this.#copies += tags.reduce((count, tag) => count * this.thingsOf(tag, UNBOUND).length, 1);
    if (this.#copies > MOST_COPIES) {
      const message = `rules with a $ stand for more than the limit of ${MOST_COPIES} rules by here. Use tags that fewer things have.`;
      if (before <= MOST_COPIES) this.#model.problems.push({ path, message });
      return [];
    }
    let bindings = [UNBOUND];
    for (const tag of tags)
      bindings = bindings.flatMap((some) => this.thingsOf(tag, UNBOUND).map((thing) => new Map(some).set(tag, thing)));
    return bindings;
  }

  /** A text with a name in place of each `$tag` that is bound. */
  spell(text: string, binding: Binding, nameOf: (thing: Thing) => string): string {
    return text.replace(TAG, (name) => {
      const thing = binding.get(this.tagOf(name) ?? "");
      return thing ? nameOf(thing) : name;
    });
  }

  /** What a copy says: `$treasure` becomes "coat", and `{treasure}` "the coat". */
  saying(text: string, binding: Binding): string {
    if (binding.size === 0) return text;
    const names = Object.fromEntries([...binding].map(([tag, thing]) => [tag, namesOf(this.#model, thing).item]));
    return this.spell(fill(text.replace(/\{\$(?=\w+\})/g, "{"), names), binding, ({ name }) => name);
  }
}

import { digest } from "../../state/hash.js";
import type { Happening } from "../world/model.js";
import type { Path } from "../world/problems.js";
import type { EffectSpec } from "../world/types.js";
import type { Conditions } from "./conditions.js";
import { all, type Effect, is, NEVER, ROOM, set } from "./guards.js";
import type { Binding } from "./tags.js";

function effectsOf(conditions: Conditions, spec: EffectSpec, path: Path, binding: Binding): Effect[] {
  const { model } = conditions;
  const effects: Effect[] = [];
  for (const [name, value] of Object.entries(spec.set ?? {}))
    effects.push(set(model.need("flags", name, [...path, "set", name], true), Number(value)));
  for (const [name, value] of Object.entries(spec.add ?? {})) {
    const variable = model.need("counters", name, [...path, "add", name], true);
    effects.push({ op: "add", variable, value, max: model.variables[variable].size - 1 });
  }
  for (const [name, to] of Object.entries(spec.move ?? {})) {
    const at = [...path, "move", name];
    const things = conditions.things(name, "placed", at, binding, true);
    const [place] = conditions.places(to, at, binding);
    for (const { variable } of place === undefined ? [] : things)
      effects.push(place === "here" ? { op: "here", variable } : set(variable, place));
  }
  for (const [name, on] of Object.entries(spec.wear ?? {})) {
    for (const { variable } of conditions.things(name, "wearable", [...path, "wear", name], binding, true))
      effects.push(set(variable, on ? (model.worn as number) : model.player));
  }
  for (const key of ["open", "lock"] as const) {
    for (const [name, value] of Object.entries(spec[key] ?? {})) {
      for (const { lid } of conditions.things(name, "lidded", [...path, key, name], binding, true)) {
        if (!lid) continue;
        const [own, other] = key === "open" ? [lid.open, lid.locked] : [lid.locked, lid.open];
        effects.push(set(own, Number(value)), ...(value ? [set(other, 0)] : []));
        lid.hasLock ||= key === "lock";
      }
    }
  }
  if (spec.goto !== undefined) effects.push(set(ROOM, model.roomNames.need(spec.goto, [...path, "goto"])));
  return effects;
}

/** Compiles rules and exits, and makes the flags that remember those that happen once. */
export class Happenings {
  #conditions: Conditions;
  #flags = new Map<string, number>();

  constructor(conditions: Conditions) {
    this.#conditions = conditions;
  }

  /** `occasion` is what sets it off, such as its command. */
  compile(spec: EffectSpec, path: Path, occasion: string, binding: Binding): Happening {
    const conditions = this.#conditions;
    const { chance = 1, say, end, noReturn } = spec;
    const guards = [conditions.guard(spec.if, [...path, "if"], binding), ...(chance === 0 ? [NEVER] : [])];
    const effects = effectsOf(conditions, spec, path, binding);
    if (spec.once) {
      const flag = this.#flagFor(spec, path, occasion, binding);
      guards.push(is(flag, 0));
      effects.push(set(flag, 1));
    }
    return {
      guard: all(guards),
      chance: chance > 0 && chance < 1 ? chance : undefined,
      // One name in two letter cases is one variable, and the later wins.
      effects: [...new Map(effects.map((effect) => [effect.variable, effect])).values()],
      say: say && conditions.tags.saying(say, binding),
      end,
      noReturn,
    };
  }

  /** A save knows the flag by what the rule waits for, and not by its place or its words, which authors often change. */
  #flagFor(spec: EffectSpec, path: Path, occasion: string, binding: Binding): number {
    const things = [...binding.values()].map(({ id }) => ` ${id}`).join("");
    const key = `${path.join()}${things}`;
    const mark = spec.if ? ` ${digest(JSON.stringify(spec.if)).slice(0, 6)}` : "";
    const flag =
      this.#flags.get(key) ?? this.#conditions.model.declare("flags", `${occasion} (once${things}${mark})`, 2);
    this.#flags.set(key, flag);
    return flag;
  }
}

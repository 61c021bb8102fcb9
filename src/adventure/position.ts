import type { Values } from "./rules/guards.js";
import type { Model, Variable } from "./world/model.js";

/** Where everything is, by name, so that tests can read it and a save outlives a reordered world. */
export interface Position {
  /** The player's room. */
  room: string;
  /** The place of each item and character: a room, a holder, "player" or "nowhere". */
  items: Record<string, string>;
  /** The world's own, and others such as "tin (open)", "tin (locked)" and "coat (worn)". */
  flags: Record<string, boolean>;
  counters: Record<string, number>;
}

const wornFlag = (id: string): string => `${id} (worn)`;

/** The variables that `include` picks, by name. */
export function positionOf(
  model: Model,
  values: Values,
  include: (variable: number) => boolean = () => true,
): Position {
  const named = <T>(wanted: Variable["group"], show: (value: number) => T): Record<string, T> =>
    Object.fromEntries(
      model.variables.flatMap(({ group, id }, i) => (group === wanted && include(i) ? [[id, show(values[i])]] : [])),
    );
  const place = (value: number): string => model.places.ids[value];
  const flags = named("flags", Boolean);
  for (const { id, wearable, variable } of model.things)
    if (wearable && include(variable)) flags[wornFlag(id)] = values[variable] === model.worn;
  return { room: place(values[0]), items: named("items", place), flags, counters: named("counters", Number) };
}

/** The values of a position. What it does not mention comes from `base`, and a place that is gone gives -1. */
export function valuesOf(model: Model, position: Position, base: Values): number[] {
  return model.variables.map(({ group, id, size }, i) => {
    if (group === "room") return model.roomNames.find(position.room) ?? -1;
    if (group === "doors" || !Object.hasOwn(position[group], id)) return base[i];
    const value = position[group][id];
    if (typeof value !== "string") return Math.min(size - 1, Number(value));
    const isWorn = value === "player" && model.things[i - 1].wearable && position.flags[wornFlag(id)];
    return (isWorn ? model.worn : model.places.find(value)) ?? -1;
  });
}

import type { Values } from "./rules/guards.js";
import type { Model, Variable } from "./world/model.js";

/** Where everything is, by name, so that tests can read it and a save outlives a reordered world. */
export interface Position {
  /** The player's room. */
  room: string;
  /** The place of each item and character: a room, a holder, "player" or "nowhere". */
  items: Record<string, string>;
  flags: Record<string, boolean>;
  counters: Record<string, number>;
}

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
  return {
    room: place(values[0]),
    items: named("items", place),
    flags: named("flags", Boolean),
    counters: named("counters", Number),
  };
}

/** The values of a position. What it does not mention comes from `base`, and a place that is gone gives -1. */
export function valuesOf(model: Model, position: Position, base: Values): number[] {
  return model.variables.map(({ group, id, size }, i) => {
    if (group === "room") return model.roomNames.find(position.room) ?? -1;
    if (!Object.hasOwn(position[group], id)) return base[i];
    const value = position[group][id];
    return typeof value === "string" ? (model.places.find(value) ?? -1) : Math.min(size - 1, Number(value));
  });
}

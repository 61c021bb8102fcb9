// Things that wait for a change which nothing in the world makes.

import type { Rulebook } from "../rules/compile.js";
import type { Effect } from "../rules/guards.js";
import { type Thing, thingSpecs } from "../world/model.js";
import { fileUnder } from "../world/names.js";
import type { Path, Problem } from "../world/problems.js";
import { eachOf, type Parts } from "./parts.js";

/** What the author's rules and exits do to each variable. */
export function changesIn({ model, authored }: Rulebook): (variable: number) => Effect[] {
  const changes = new Map<number, Effect[]>();
  const ways = model.rooms.flatMap(({ exits }) => [...exits.values()].flat());
  for (const { effects } of [...ways, ...authored.map(({ rule }) => rule)])
    for (const effect of effects) fileUnder(changes, effect.variable, effect);
  return (variable) => changes.get(variable) ?? [];
}

/** Each flag, counter or thing is told of once, where it is first tested. */
export function* neverChanged(book: Rulebook, { conditions }: Parts): Iterable<Problem> {
  const { model, start } = book;
  const changes = changesIn(book);
  const told = new Set<number>();
  const isNews = (variable: number): boolean => !told.has(variable) && Boolean(told.add(variable));
  const valuesGiven = (variable: number): number[] =>
    changes(variable).map((each) => (each.op === "here" ? -1 : each.value));

  for (const [{ flag, carrying, atLeast = {}, atMost = {} }, at] of conditions) {
    for (const [name, path] of eachOf(flag, [...at, "flag"])) {
      const variable = model.find("flags", name) as number;
      const other = !start[variable];
      if (isNews(variable) && !valuesGiven(variable).includes(+other))
        yield {
          path,
          message: `"${name}" is always ${!other}, because nothing sets it. Give a rule "set: { ${name}: ${other} }".`,
        };
    }
    for (const [name, path] of eachOf(carrying, [...at, "carrying"])) {
      const thing = model.things[model.thingNames.find(name) ?? -1];
      if (!thing || thing.portable || !isNews(thing.variable)) continue;
      if (
        ![start[thing.variable], ...valuesGiven(thing.variable)].some(
          (place) => place === model.player || place === model.worn,
        )
      )
        yield {
          path,
          message: `"${name}" can never be carried, because it cannot be taken and no rule gives it to the player. To test that it is nearby, write "here: ${name}".`,
        };
    }
    for (const [key, sign, limits] of [
      ["atLeast", 1, atLeast],
      ["atMost", -1, atMost],
    ] as const) {
      for (const [name, limit] of Object.entries(limits)) {
        const variable = model.find("counters", name) as number;
        const max = model.variables[variable].size - 1;
        const path: Path = [...at, key, name];
        if (sign > 0 ? limit > max : limit < 0)
          yield {
            path,
            message: `"${name}" never gets to ${limit}, because it stops at ${sign > 0 ? `its max, ${max}` : 0}.`,
          };
        else if (
          (limit - start[variable]) * sign > 0 &&
          isNews(variable * sign) &&
          !valuesGiven(variable).some((by) => by * sign > 0)
        )
          yield {
            path,
            message: `"${name}" never gets to ${limit}, because nothing ${sign > 0 ? "raises" : "lowers"} it. Give a rule "add: { ${name}: ${sign} }".`,
          };
      }
    }
  }
  yield* outOfReach(book, changes);
}

function* outOfReach({ world, model, start }: Rulebook, changes: (variable: number) => Effect[]): Iterable<Problem> {
  const stays = (thing: Thing): boolean => changes(thing.variable).length === 0;
  const filled = new Set(model.things.filter(stays).map(({ variable }) => start[variable]));
  for (const [i, { spec, path }] of thingSpecs(world).entries()) {
    const thing = model.things[i];
    const { id, lid, sides, inside } = thing;
    if (!sides && spec.in === undefined && start[thing.variable] === model.nowhere && stays(thing))
      yield {
        path,
        message: `it has no "in", and no rule moves it, so the player never meets it. Say which room it is in, or if that is meant, write "in: nowhere".`,
      };
    if (!lid || !start[lid.locked] || changes(lid.locked).some((each) => each.op === "set" && each.value === 0))
      continue;
    const locked = [...path, "locked"];
    const { key } = lid;
    // One that leads nowhere and holds nothing is only there to be tried.
    if (!key && (sides ? sides.length > 1 : filled.has(inside ?? -1)))
      yield {
        path: locked,
        message: `nothing can unlock "${id}". Give it a "key", or give a rule "lock: { ${id}: false }".`,
      };
    else if (key && stays(key) && start[key.variable] === inside)
      yield { path: locked, message: `nothing can unlock "${id}", because its key, "${key.id}", is locked inside it.` };
    else if (key && stays(key) && !key.portable && start[key.variable] !== model.player)
      yield { path: locked, message: `nothing can unlock "${id}", because its key, "${key.id}", cannot be taken.` };
  }
}

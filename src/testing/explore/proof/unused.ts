import { ROOM } from "../../../adventure/rules/guards.js";
import type { Rule } from "../../../adventure/rules/rule.js";
import type { ExploreReport } from "../report.js";
import { counts, leadsTo, rulesIn } from "../rules/outline.js";
import { components } from "./components.js";
import type { Moves } from "./moves.js";
import { type Outcome, Outcomes } from "./outcomes.js";
import type { Space } from "./space.js";

/** Makes a function that tells whether play can ever run a rule of some kind. */
function finderOf({ outline, levels, relations }: Moves, space: Space): (kind: (rule: Rule) => boolean) => boolean {
  const { book, commands, options, waits } = outline;
  const lists = commands
    .map((command) => book.rulesFor(command))
    .map((rules) => ({ rules, all: [...rulesIn([rules])] }));
  const ticks = [...rulesIn(book.everyTurn)];
  const rooms = [...options.keys()];
  return (kind) => {
    const outcomes = new Outcomes(outline, levels, relations, kind);
    const isSeen = (found: Outcome[], room: number): boolean =>
      found.some(({ end, relation }) => end === "seen" && space.allows(relation, room));
    const runs = (rules: readonly Rule[], room: number, wanted: (rule: Rule) => boolean, ticking: boolean): boolean => {
      const choices = outline.choicesOf(rules, room);
      space.sets.budget.spend(20);
      if (!choices.some(({ rule }) => wanted(rule))) return false;
      return outcomes.fitsOf(choices).some((fit) => {
        const own = fit.rule && wanted(fit.rule) ? outcomes.ofFit(fit, room) : [];
        return isSeen(ticking ? outcomes.followedBy(own, book.everyTurn) : own, room);
      });
    };
    const byCommand = ({ rules, all }: (typeof lists)[number]): boolean =>
      all.some(kind) && rooms.some((room) => runs(rules, room, (rule) => leadsTo(rule, kind), false));
    if (lists.some(byCommand)) return true;
    if (!ticks.some(kind)) return false;
    const takesTurn = (rule: Rule): boolean => !rule.free;
    // Where time makes no difference the options leave out idle commands, though what is said every turn follows them too.
    const idle = outline.timePasses ? [] : lists.map(({ rules }) => rules);
    return (
      [...waits, ...options.flat()].some(
        (option) => option && runs(book.rulesFor(option.command), option.room, (rule) => counts(option, rule), true),
      ) || idle.some((rules) => rooms.some((room) => runs(rules, room, takesTurn, true)))
    );
  };
}

/** Fills in the report's lists of what play never comes to. */
export function findUnused(moves: Moves, space: Space, report: ExploreReport): void {
  const { outline, levels, relations, steps, alive } = moves;
  const { book } = outline;
  const { model } = book;
  const canRun = finderOf(moves, space);
  const reached = space.valuesReached();
  // A value may last only for part of a turn, or come with the ending.
  const occurs = (variable: number, value: number | undefined): boolean =>
    value !== undefined &&
    ((reached[levels.levelOf(variable)]?.[value] ?? book.start[variable] === value) ||
      canRun(({ effects }) =>
        effects.some((each) => each.op === "set" && each.variable === variable && each.value === value),
      ));
  report.unreachedRooms = model.rooms.filter((_, room) => !occurs(ROOM, room)).map(({ id }) => id);
  report.unusedRules = book.sources.filter((_, index) => !canRun((rule) => rule.index === index));
  report.unheldItems = model.things
    .filter(({ portable, variable }) => portable && !occurs(variable, model.player) && !occurs(variable, model.worn))
    .map(({ id }) => id);

  const walks = new Map<string, (typeof steps)[number]>();
  for (const move of steps) {
    const { option, toRoom, relation } = move;
    const key = `${option.room} ${toRoom}`;
    if (option.room !== toRoom && !walks.has(key) && space.allows(relations.compose(relation, alive), option.room))
      walks.set(key, move);
  }
  const parts = components(
    model.rooms.length,
    [...walks.values()].map(({ option, toRoom }) => [option.room, toRoom]),
  );
  report.noWayBack = [...walks.values()]
    .filter(({ option, toRoom }) => parts[option.room] !== parts[toRoom])
    .map(({ option, toRoom }) => ({
      from: model.rooms[option.room].id,
      command: book.lineFor(option.command),
      to: model.rooms[toRoom].id,
    }));
}

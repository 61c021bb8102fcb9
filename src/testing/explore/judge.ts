import type { AdventureState } from "../../adventure/play/state.js";
import { valuesOf } from "../../adventure/position.js";
import type { Rulebook } from "../../adventure/rules/compile.js";
import { valueAfter } from "../../adventure/rules/guards.js";
import { DIRECTIONS } from "../../adventure/world/directions.js";
import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import { fail } from "../../core/errors.js";
import { type Budget, OutOfBudget } from "./budget.js";
import { EMPTY } from "./diagrams.js";
import { Guided } from "./guided.js";
import { after, type Move, Moves } from "./moves.js";
import { rankOf } from "./order.js";
import type { Branch, ExploreReport } from "./report.js";
import { Ripples } from "./shortest.js";
import { doorsOf, goesOn, Space } from "./space.js";
import { components } from "./symmetry.js";

/** What the search for one shortest route may take, in the budget's steps: most of a second. */
const SHORTEST_WORK = 20_000_000;

/** Plays a route in the real game, which must go through the very states that the explorer says. */
function checkRoute(game: AnyGame, moves: Moves, route: Move[]): string[] {
  const { book, variables } = moves;
  const engine = new Engine(game).start();
  let state = moves.start;
  return route.map((move) => {
    const line = book.lineFor(move.command);
    engine.step([["line", line]]);
    state = after(move, state);
    const values = valuesOf(book.model, engine.data.state as AdventureState, book.start);
    if (
      engine.data.outcome !== (move.rule.end ?? "playing") ||
      variables.some((variable, level) => variable >= 0 && values[variable] !== state[level])
    ) {
      fail(
        `Typing "${line}" did not do what the world's rules say, so nothing can be proven. Look for a name that is also a command word, or a handler that changes the state.`,
      );
    }
    return line;
  });
}

function resultOf({ model }: Rulebook, { rule, room, toRoom, command }: Move): string {
  const changes = rule.effects.flatMap((effect) => {
    const { group, id } = model.variables[effect.variable];
    const value = valueAfter(effect, 0, room);
    if (effect.op === "add") return `${id} ${effect.value < 0 ? "" : "+"}${effect.value}`;
    return group === "items"
      ? `${id} to ${model.places.ids[value]}`
      : group === "flags"
        ? `${id} is ${Boolean(value)}`
        : [];
  });
  const travels = rule.effects.some(({ variable }) => variable === 0);
  const words =
    travels && command.form === "go _" && rule.index === undefined
      ? ""
      : (rule.shows ?? rule.say.replace(/\s*\n\s*/g, " "));
  const notes = [...(rule.index === undefined ? [] : changes), ...(rule.end ? [rule.end] : [])];
  return (
    [travels ? model.rooms[toRoom].id : "", words, notes.length > 0 ? `(${notes.join(", ")})` : ""]
      .filter(Boolean)
      .join(" ") || "(nothing)"
  );
}

function tableOf(moves: Moves, space: Space): Branch[] {
  const { book } = moves;
  const used = new Set(book.model.rooms.flatMap(({ exits }) => [...exits.keys()]));
  // North, south, east and west are always tried. Other directions are only where the world has them.
  const commands = book.commands().filter((command) => {
    const direction = command.form === "go _" ? DIRECTIONS.indexOf(command.nouns[0] as string) : -1;
    return direction < 4 || used.has(DIRECTIONS[direction]) || book.namedRules(command).length > 0;
  });
  return book.model.rooms.flatMap(({ id }, room) =>
    commands.flatMap((command) => {
      const possible = moves.movesFor(command, room, (rule) => !rule.absent).filter((move) => space.allows(move));
      return [...new Set(possible.map((move) => resultOf(book, move)))].map((result) => ({
        room: id,
        command: book.lineFor(command),
        result,
      }));
    }),
  );
}

function findUnused(moves: Moves, space: Space, report: ExploreReport): void {
  const { book, variables } = moves;
  const { model } = book;
  const made = moves.all.filter(
    (move) => (move.rule.index !== undefined || move.room !== move.toRoom) && space.allows(move),
  );
  const reached = space.valuesReached();
  const entered = new Set(made.map(({ toRoom }) => toRoom));
  const run = new Set(made.map(({ rule }) => rule.index));
  const given = new Set(
    made.flatMap(({ rule }) =>
      rule.effects.flatMap((effect) => (effect.op === "set" && effect.value === model.player ? effect.variable : [])),
    ),
  );
  const walks = made.filter((move) => goesOn(move) && move.room !== move.toRoom);
  const parts = components(
    model.rooms.length,
    walks.map(({ room, toRoom }) => [room, toRoom]),
  );
  const oneWay = walks.filter(({ room, toRoom }) => parts[room] !== parts[toRoom]);
  report.unreachedRooms = model.rooms.filter((_, room) => !reached[0][room] && !entered.has(room)).map(({ id }) => id);
  report.unusedRules = (book.world.rules ?? []).flatMap(({ command }, index) =>
    run.has(index) ? [] : `rules[${index}] (${[command].flat().join(", ")})`,
  );
  report.unheldItems = model.things
    .filter(
      ({ portable, variable }) =>
        portable && !given.has(variable) && !reached[variables.indexOf(variable)][model.player],
    )
    .map(({ id }) => id);
  report.noWayBack = [...new Map(oneWay.map((move) => [`${move.room} ${move.toRoom}`, move])).values()].map(
    ({ room, toRoom, command }) => ({
      from: model.rooms[room].id,
      command: book.lineFor(command),
      to: model.rooms[toRoom].id,
    }),
  );
}

function chart(book: Rulebook, budget: Budget): [Moves, Space] {
  budget.stage = "Reading the rules";
  const draft = new Moves(book, budget);
  const attempt = (pickDoors: (moves: Moves) => Set<Move>): [Moves, Space] => {
    const moves = new Moves(book, budget, rankOf(draft, pickDoors(draft)));
    return [moves, new Space(moves, pickDoors(moves), budget)];
  };
  try {
    // Treating doors apart pays only when there are items to carry through them.
    if (book.model.things.some(({ portable }) => portable)) return attempt(doorsOf);
  } catch (error) {
    if (!(error instanceof OutOfBudget) || error.of !== "doors") throw error;
    budget.bytes = 0;
  }
  return attempt(() => new Set());
}

/** Judges a world with decision diagrams, filling in the report as each part is proven. */
export function judge(game: AnyGame, book: Rulebook, budget: Budget, wantsTable: boolean, report: ExploreReport): void {
  const [moves, space] = chart(book, budget);
  report.states = `${space.count(space.reachable)}`;
  report.deadStates = `${space.count(space.dead)}`;
  report.winnable = space.winnable !== EMPTY;

  const route = (which: "win" | "deadEnd", find: (finder: Ripples | Guided) => Move[]): void => {
    const ripples = new Ripples(moves, space);
    let found: Move[] | undefined;
    budget.stage = `Finding the shortest ${which === "win" ? "win" : "way to get stuck"}`;
    budget.workLimit = budget.work + SHORTEST_WORK;
    try {
      found = find(ripples);
    } catch (error) {
      if (!(error instanceof OutOfBudget) || error.of === "time") throw error;
    }
    budget.workLimit = Infinity;
    ripples.release();
    report[which] = checkRoute(game, moves, found ?? find(new Guided(moves, space)));
    report.shortest[which] = found !== undefined;
  };
  if (report.winnable) route("win", (finder) => finder.toWin());
  else [report.deadEnd, report.shortest.deadEnd] = [[], true];
  if (report.winnable && space.dead !== EMPTY) {
    // Where some dead ends are meant and some are not, the author wants to see one that is not.
    const meant = space.pitfalls === EMPTY;
    const fatal = moves.all.filter((move) => goesOn(move) && (meant || !move.rule.noReturn));
    route("deadEnd", (finder) => finder.toDeadEnd(fatal, meant ? space.dead : space.pitfalls));
  }
  budget.stage = "Looking for what is never used";
  findUnused(moves, space, report);
  if (wantsTable) report.table = tableOf(moves, space);
  report.ok = report.winnable && space.pitfalls === EMPTY;
  report.complete = true;
}

import type { AdventureState } from "../../adventure/play/state.js";
import { valuesOf } from "../../adventure/position.js";
import type { Rulebook } from "../../adventure/rules/compile.js";
import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import { fail } from "../../core/errors.js";
import { BEST_RANK, type DeadEnd, rankOf } from "./early/hunt.js";
import type { Findings } from "./early/scout.js";
import type { ExploreReport } from "./report.js";
import type { Turn } from "./rules/turns.js";

/** Plays a route in the real game, which must go through the very positions, and make the very rolls, that it says. */
function checkRoute(game: AnyGame, book: Rulebook, route: Turn[]): string[] {
  // One roll is left over, so that a turn that makes too many shows.
  const luck = [...route.flatMap((turn) => turn.luck), false];
  const engine = new Engine(game).start({ luck });
  let left = luck.length;
  return route.map((turn) => {
    const line = book.lineFor(turn.command);
    engine.step([["line", line]]);
    left -= turn.luck.length;
    const { state, outcome } = engine.data;
    const values = valuesOf(book.model, state as AdventureState, book.start);
    if (outcome !== (turn.end ?? "playing") || `${values}` !== `${turn.values}` || engine.data.luck?.length !== left) {
      fail(
        `Typing "${line}" did not do what the world's rules say, so nothing can be proven. Look for a name that is also a command word, or a handler that changes the state.`,
      );
    }
    return line;
  });
}

/** Writes what is proven into a report, with each route checked by playing it. */
export class Verdict implements Findings {
  /** The routes that the report has, turn by turn. */
  readonly routes: { win?: Turn[]; deadEnd?: Turn[] } = {};
  #game: AnyGame;
  #book: Rulebook;
  #report: ExploreReport;
  #heard: () => void;
  #rank = -1;

  /** `heard` is called whenever one of the scout's findings is written. */
  constructor(game: AnyGame, book: Rulebook, report: ExploreReport, heard: () => void) {
    this.#heard = heard;
    this.#game = game;
    this.#book = book;
    this.#report = report;
  }

  #write(which: "win" | "deadEnd", turns: Turn[], isShortest: boolean): void {
    this.#report[which] = checkRoute(this.#game, this.#book, turns);
    this.#report.luck[which] = turns.flatMap(({ luck }) => luck);
    this.#report.shortest[which] = isShortest;
    this.routes[which] = turns;
  }

  writeWin(turns: Turn[], isShortest: boolean): void {
    this.#write("win", turns, isShortest);
    this.#report.winnable = true;
  }

  writeDeadEnd(found: DeadEnd, isShortest: boolean): void {
    this.#write("deadEnd", found.turns, isShortest);
    this.#rank = rankOf(found);
    Object.assign(this.#report, { deadEndExact: found.exact, deadEndMeant: found.meant });
  }

  writeHopeless(): void {
    this.writeDeadEnd({ turns: [], exact: true, meant: false }, true);
    this.#report.winnable = false;
  }

  /** Whether there is nothing more for the scout to find. */
  get isSettled(): boolean {
    return this.#report.winnable !== null && this.#rank === BEST_RANK;
  }

  win(turns: Turn[]): void {
    this.writeWin(turns, false);
    this.#heard();
  }

  hopeless(): void {
    this.writeHopeless();
    this.#heard();
  }

  deadEnd(found: DeadEnd): void {
    if (rankOf(found) <= this.#rank) return;
    this.writeDeadEnd(found, false);
    this.#heard();
  }
}

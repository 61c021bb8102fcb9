import type { AdventureState } from "../../adventure/play/state.js";
import { valuesOf } from "../../adventure/position.js";
import type { Rulebook } from "../../adventure/rules/compile.js";
import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import { fail } from "../../core/errors.js";
import type { DeadEnd } from "./early/hunt.js";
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

  constructor(game: AnyGame, book: Rulebook, report: ExploreReport) {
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

  win(turns: Turn[], isShortest = false): void {
    this.#write("win", turns, isShortest);
    this.#report.winnable = true;
  }

  hopeless(): void {
    this.deadEnd({ turns: [], exact: true, meant: false }, true);
    this.#report.winnable = false;
  }

  deadEnd({ turns, exact, meant }: DeadEnd, isShortest = false): void {
    // One that the author has to mend is never given up for one that is meant.
    if (meant && this.#report.deadEndMeant === false) return;
    this.#write("deadEnd", turns, isShortest);
    Object.assign(this.#report, { deadEndExact: exact, deadEndMeant: meant });
  }
}

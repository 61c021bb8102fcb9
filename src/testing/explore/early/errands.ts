import { ROOM, type Values } from "../../../adventure/rules/guards.js";
import type { Option, Outline } from "../rules/outline.js";
import { type Turn, turnsOf } from "../rules/turns.js";

/** The last step of a route, which is held without its positions, as searches keep very many. */
export interface Trail {
  option: Option;
  /** Which of the option's turns it was. */
  outcome: number;
  isCalm: boolean;
  before: Trail | undefined;
  length: number;
}

/** A walk to somewhere, and one turn there. */
export interface Errand {
  /** What it is for. */
  option: Option;
  turn: Turn;
  trail: Trail;
}

/** Which errands are wanted. */
export interface Wishes {
  /** Whether to go to another room just to leave something there, or to wait. */
  lingersFor(option: Option): boolean;
  /** True to have single turns with all that can happen by chance after them. */
  everyLuck?: boolean;
  /** Whether a walk may go on after this turn. One that may not is an errand itself. */
  passes(turn: Turn): boolean;
  /** A way to take an option that comes to nothing as things are. */
  contrive?(option: Option, values: Values, before: Trail | undefined): Errand | undefined;
}

/** The turns of a route. */
export function turnsAlong(outline: Outline, start: Values, trail: Trail | undefined): Turn[] {
  const steps: Trail[] = [];
  for (let at = trail; at; at = at.before) steps.push(at);
  let values = start;
  return steps.reverse().map(({ option, outcome, isCalm }) => {
    const turn = turnsOf(outline, option, values, isCalm)[outcome];
    values = turn.values;
    return turn;
  });
}

/**
 * What can be done next: every single turn, so that with `everyLuck` a search by errands misses nothing, and whatever can be done
 * in each room that can be walked to. Returns them with the work that it took.
 */
export function errandsFrom(
  outline: Outline,
  start: Values,
  before: Trail | undefined,
  wishes: Wishes,
): { errands: Errand[]; work: number } {
  const still = outline.changing.filter((variable) => variable !== ROOM && !outline.ticking.has(variable));
  const errands: Errand[] = [];
  const seen = new Set<number>();
  // A walk that changes something may open a door or may cost a toll, so it is used only where no plain one leads.
  const [plain, costly]: { values: Values; trail: Trail | undefined }[][] = [[{ values: start, trail: before }], []];
  let work = 0;
  for (let at = plain.shift(); at; at = plain.shift() ?? costly.shift()) {
    const { values } = at;
    const room = values[ROOM];
    const isFirst = seen.size === 0;
    if (seen.has(room)) continue;
    seen.add(room);
    for (const option of outline.options[room]) {
      if (!isFirst && option.drops && !wishes.lingersFor(option)) continue;
      // Every rule with a chance would double the errands, so only waiting, and only when that is wished, tries them all.
      const isCalm = !isFirst || !(wishes.everyLuck || (option === outline.waits[room] && wishes.lingersFor(option)));
      const turns = turnsOf(outline, option, values, isCalm);
      work += 3 + turns.length * (20 + 10 * outline.book.everyTurn.length);
      const contrived = turns.length === 0 && wishes.contrive?.(option, values, at.trail);
      if (contrived) errands.push(contrived);
      for (let outcome = 0; outcome < turns.length; outcome++) {
        const turn = turns[outcome];
        if (turn.end === "lost") continue;
        const trail = { option, outcome, isCalm, before: at.trail, length: (at.trail?.length ?? 0) + 1 };
        const walks = !turn.end && turn.values[ROOM] !== room && wishes.passes(turn);
        const isPlain = walks && still.every((variable) => turn.values[variable] === values[variable]);
        if (walks) (isPlain ? plain : costly).push({ values: turn.values, trail });
        const waits = option === outline.waits[room] && !turn.end && !wishes.lingersFor(option);
        if (isFirst || !(isPlain || waits)) errands.push({ option, turn, trail });
      }
    }
  }
  return { errands, work };
}

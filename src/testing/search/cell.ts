import type { Random } from "../../core/random.js";
import { bestOf, recent } from "./choosing.js";
import type { Habits } from "./habits.js";
import type { Choices, Style } from "./players/player.js";
import { isDoomed, type Moment } from "./walker.js";

/** The best moment that is known of some kind, and how going on from there has gone. */
export interface Cell {
  moment: Moment;
  health: number;
  /** How the run that got here was playing. */
  style: Style | undefined;
  tries: number;
  /** Where a press is a move: the moves from here, and how many of them have been tried. */
  choices: Choices | undefined;
  tried: number;
}

/** Whether a moment is a better one to go on from than the cell's. */
export function improves(cell: Cell, moment: Moment, health: number, random: Random): boolean {
  const kept = cell.moment;
  if (health !== cell.health) return health > cell.health || (kept.deaths > 2 && isDoomed(kept));
  if (isDoomed(kept)) return random.chance(0.3 * kept.deaths);
  // One that is known to be safe gives way only to a much quicker one, or when it has had its chances.
  return moment.tick < kept.tick - (kept.lived ? 30 : 0) || (kept.deaths > 4 && random.chance(0.1));
}

/** How little is to be hoped from a cell. */
export const wearOf = ({ tries, moment }: Cell): number =>
  tries + (isDoomed(moment) ? 4 * moment.deaths * moment.deaths : 0);

interface Block {
  cells: Cell[];
  tries: number;
}

/** All the places that have been reached with one state of progress. */
export class Area {
  readonly cells = new Map<number, Cell>();
  /** The tries from here since one of them led anywhere new. */
  stale = 0;
  /** Those of the scene that it is in. */
  habits: Habits | undefined;
  /** How many errands have been run from here. */
  errands = 0;
  #blocks = new Map<number, Block>();
  #found: Block[] = [];
  /** Cells that may have moves left to try. */
  #open: Cell[] = [];

  /** How little is to be hoped from it. A wide area deserves more tries. */
  get wear(): number {
    return (this.stale + 1) / Math.sqrt(this.#found.length + 2);
  }

  /** Returns whether the block is new. */
  add(place: number, block: number, cell: Cell): boolean {
    const known = this.#blocks.get(block);
    const home = known ?? { cells: [], tries: 0 };
    if (!known) this.#blocks.set(block, this.#found[this.#found.push(home) - 1]);
    home.cells.push(cell);
    this.cells.set(place, cell);
    this.#open.push(cell);
    return !known;
  }

  reopen(cell: Cell): void {
    cell.tried = 0;
    this.#open.push(cell);
  }

  /** The newest cell with a move that has not been tried. */
  get open(): Cell | undefined {
    const open = this.#open;
    for (let cell = open.at(-1); cell; open.pop(), cell = open.at(-1))
      if (!cell.choices || cell.tried < cell.choices.length) return cell;
    return undefined;
  }

  /** Where it was entered. */
  get entrance(): Cell {
    return this.#found[0].cells[0];
  }

  /** In a block that is new or little tried, a cell that is too. */
  choose(random: Random): Cell {
    const found = this.#found;
    const draw = (): [Block, Cell] => {
      const block = random.chance(0.75) ? recent(random, found) : random.pick(found);
      return [block, bestOf(2, () => random.pick(block.cells), wearOf)];
    };
    const [block, cell] = bestOf(4, draw, ([each, one]) => each.tries + wearOf(one));
    block.tries++;
    return cell;
  }
}

import type { Field } from "./field.js";

/** What input did to one field, over the trials in one scene. */
export interface Sway {
  /** Trials in which it differed at once, and those in which it still did after a wait. */
  soon: number;
  lasting: number;
  /** By how much, each time. */
  steps: number[];
  /** For each action, how many more times it made it larger than smaller. */
  pushes: Map<string, number>;
}

const median = (values: readonly number[]): number | undefined => values.toSorted((a, b) => a - b)[values.length >> 1];

const PARTNERS: [across: RegExp, down: string][] = [
  [/x$/, "y"],
  [/X$/, "Y"],
  [/^x/, "y"],
  [/col(umn)?$/, "row"],
  [/Col(umn)?$/, "Row"],
  [/^c$/, "r"],
  [/^0$/, "1"],
];

/** The two fields of a point that a field is one of, across and then down, if its name says that it is. */
export function pairOf(field: Field): Field[] | undefined {
  // The items of such a list are not each other's partners, but `x[1]` is that of `y[1]`.
  if (field.parent?.isPerPlayer) {
    const pair = pairOf(field.parent)?.flatMap(({ children }) => children.get(field.key) ?? []);
    return pair?.length === 2 ? pair : undefined;
  }
  const siblings = [...(field.parent?.children.values() ?? [])];
  for (const across of siblings) {
    for (const [pattern, name] of PARTNERS) {
      const key = String(across.key);
      const down = pattern.test(key) && siblings.find((each) => String(each.key) === key.replace(pattern, name));
      if (down && (field === across || field === down)) return [across, down];
    }
  }
  return undefined;
}

/** How a game answers input in one scene, as trials have shown. */
export class Habits {
  /** The index of the player whose input that is. */
  readonly leader: number;
  readonly sways = new Map<Field, Sway>();
  /** How many moments have been studied, and at how many of those input changed anything. */
  samples = 0;
  lively = 0;
  /** At how many it mattered how long a key was down, or the player's place moved by itself. */
  timed = 0;
  /** At how many anything changed with no input. */
  restless = 0;
  /** At how many it was fatal to do nothing. */
  deadly = 0;
  /** The shortest waits between taps that lost none of them. */
  readonly gaps: number[] = [];
  /** For each action: in how many trials it wiped out the move before it, and in how many it was tried. */
  readonly wipes = new Map<string, [did: number, of: number]>();
  /** For each action: the scene that it has opened, in how many trials it did, and in how many it was tried. */
  readonly opens = new Map<string, { scene?: Habits; did: number; of: number }>();
  /** Whether its code has asked where the pointer is. */
  readsPointer = false;
  /** The effort that has gone into playing this scene. */
  effort = 0;

  /** The fields that say where the player is. */
  place: Field[] = [];
  /** Whether those are the two of a point. */
  isPoint = false;
  /** Places nearer than this are the same. */
  cell = 1;
  /** How many ticks to leave after a tap. */
  gap = 1;
  /** Actions such as undo, restart and pause, which lead nowhere new. */
  takeBacks: string[] = [];

  constructor(leader = 0) {
    this.leader = leader;
  }

  /** Whether a press is a move. */
  get isTurnBased(): boolean {
    return this.timed * 4 <= this.lively;
  }

  /** From 0, where standing still is safe, to 1, where it is soon fatal. */
  get peril(): number {
    const share = Math.min(1, (2 * this.deadly) / (this.samples + 2));
    return share * share;
  }

  /** Whether an action moves the player's point. */
  steers(action: string | undefined): boolean {
    return this.isPoint && action !== undefined && this.place.some((field) => this.wayOf(action, field) !== 0);
  }

  /** Which way an action moves the player along one field of the place: -1, 1, or 0 if that is not what it does. */
  wayOf(action: string, field: Field): number {
    const pushOf = (each: Field): number => this.sways.get(each)?.pushes.get(action) ?? 0;
    const push = pushOf(field);
    // Running off a ledge also takes the player down.
    const isMain = this.place.every((other) => Math.abs(pushOf(other)) * 0.7 <= Math.abs(push));
    return isMain && Math.abs(push) * 5 > this.lively && !this.takeBacks.includes(action) ? Math.sign(push) : 0;
  }

  /** Draws its conclusions from the trials so far. */
  conclude(): void {
    const scoreOf = (field: Field): number => {
      const sway = this.sways.get(field);
      return sway ? sway.lasting + sway.soon / 8 : 0;
    };
    const candidates = [...this.sways.keys()]
      .filter((field) => field.sort === "value" && !field.isPlural && field.role !== "vital")
      .sort((a, b) => scoreOf(b) - scoreOf(a));
    const points = candidates.flatMap((field) => {
      const pair = field.isWords || field.isFlag ? undefined : pairOf(field);
      return pair ? [pair] : [];
    });
    // A direction or a speed has few values for its steps, and a camera only follows.
    const worth = (pair: Field[]): number =>
      (scoreOf(pair[0]) + scoreOf(pair[1])) *
      (pair.every(({ values }) => values.size <= 3) ? 0.3 : 1) *
      (/cam|view|scroll|last|prev|from|target|dir|fac|vel|speed|\b[vd][xy]/i.test(pair[0].path) ? 0.3 : 1) *
      (pair[0].isCopy ? 0.7 : 1);
    const [point] = points.sort((a, b) => worth(b) - worth(a));
    const others = candidates.filter(
      (field) =>
        !field.isCopy &&
        !(field.isOneWay && field.changes > 4) &&
        ![...field.words].some((text) => text.length > 30) &&
        scoreOf(field) >= Math.max(1, scoreOf(candidates[0]) / 8),
    );
    this.isPoint = point !== undefined && worth(point) * 4 >= (others.length > 0 ? scoreOf(others[0]) : 0);
    this.place = this.isPoint ? point : others.slice(0, 3);
    // An index into a flat grid moves by a cell or by a row, and no cell may be lost.
    const usualOf = (steps: number[]): number | undefined =>
      this.isTurnBased && !this.isPoint && steps.length > 0 ? Math.min(...steps) : median(steps);
    const steps = this.place.flatMap((field) =>
      field.isWords ? [] : (usualOf(this.sways.get(field)?.steps ?? []) ?? []),
    );
    const step = steps.length > 0 ? Math.min(...steps) : 1;
    const cell = this.isTurnBased || Number.isInteger(step) ? (this.isPoint || step > 2 ? step : 1) : step * 1.25;
    // A new size makes every place new, so it takes a real difference.
    if (cell > this.cell * 1.6 || cell < this.cell / 1.6) this.cell = cell;
    this.gap = median(this.gaps) ?? 1;
    const wipers = [...this.wipes].flatMap(([action, [did, of]]) => (did >= 2 && did >= 0.5 * of ? action : []));
    // Where most actions wipe out the one before, that is just how the game is played.
    this.takeBacks = wipers.length * 2 < this.wipes.size ? wipers : [];
    for (const [action, { scene, did, of }] of this.opens)
      if (did >= 2 && did >= 0.8 * of && scene && scene.samples > 0 && scene.lively === 0) this.takeBacks.push(action);
  }
}

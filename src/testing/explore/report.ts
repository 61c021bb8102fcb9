/** How long and how deep `explore` looks. */
export interface ExploreOptions {
  /** The default is 60. */
  seconds?: number;
  /** The default is 2,000. */
  megabytes?: number;
  /** True to fill in the report's `table`. */
  table?: boolean;
  /** Hears how it is going, many times a second. */
  onProgress?(text: string): void;
  /** Hears the report so far whenever a win or a dead end is proven ahead of the counts. Small worlds are done too soon for that. */
  onVerdict?(report: ExploreReport): void;
}

/** One thing that a command can do in a room. */
export interface Branch {
  room: string;
  command: string;
  result: string;
}

/** A verdict on every state of a text game. Whatever was not proven is null. */
export interface ExploreReport {
  /** False if time or memory ran out first. A win and a dead end may be known even so. */
  complete: boolean;
  /** True if it can be won, and the player can get stuck only by moves that are marked `noReturn`. */
  ok: boolean;
  /** How many states play can reach, exactly, in decimal. */
  states: string | null;
  /** With chance, a state can be won if some luck wins it. */
  winnable: boolean | null;
  /** Commands that win. */
  win: string[] | null;
  /** How many of the states can no longer be won, exactly, in decimal. */
  deadStates: string | null;
  /** Commands that leave the player still playing, with no win left. The last is the one that cannot be taken back, if `deadEndExact`. */
  deadEnd: string[] | null;
  /** False if no win is known from before `deadEnd`'s last command, so that an earlier one may be the fatal one. */
  deadEndExact: boolean | null;
  /** False if `deadEnd` is a fault: no move that is marked `noReturn` can account for it. */
  deadEndMeant: boolean | null;
  /** How every roll goes along each route, for `simulate`'s `luck`. */
  luck: { win: boolean[]; deadEnd: boolean[] };
  /** Whether each route is known to be as short as any. */
  shortest: { win: boolean; deadEnd: boolean };
  unreachedRooms: string[];
  unusedRules: string[];
  unheldItems: string[];
  /** Moves to another room, after which the first can never be reached again. */
  noWayBack: { from: string; command: string; to: string }[];
  table: Branch[] | null;
  /** What ran out, when it is not complete. */
  ranOutOf: "time" | "memory" | null;
  /** What the game threw, and the commands that made it. Only a game written in code can. */
  fault: { message: string; commands: string[] } | null;
}

/** Whether a report has proven something that the author has to mend, complete or not. */
export const hasFault = ({ complete, ok, winnable, deadEndMeant, fault }: ExploreReport): boolean =>
  (complete && !ok) || winnable === false || deadEndMeant === false || fault !== null;

export function emptyReport(): ExploreReport {
  return {
    ...{ complete: false, ok: false, states: null, winnable: null, win: null, deadStates: null, deadEnd: null },
    ...{ deadEndExact: null, deadEndMeant: null, luck: { win: [], deadEnd: [] } },
    ...{
      shortest: { win: false, deadEnd: false },
      unreachedRooms: [],
      unusedRules: [],
      unheldItems: [],
      noWayBack: [],
    },
    ...{ table: null, ranOutOf: null, fault: null },
  };
}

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
}

/** One thing that a command can do in a room. */
export interface Branch {
  room: string;
  command: string;
  result: string;
}

/** A verdict on every state of a text game. Whatever was not proven is null. */
export interface ExploreReport {
  /** False if time or memory ran out first. */
  complete: boolean;
  /** True if it can be won, and the player can get stuck only by moves that are marked `noReturn`. */
  ok: boolean;
  /** How many states play can reach, exactly, in decimal. */
  states: string | null;
  winnable: boolean | null;
  /** Commands that win. */
  win: string[] | null;
  /** How many of the states can no longer be won, exactly, in decimal. */
  deadStates: string | null;
  /** Commands that leave the player still playing, with no win left. The last is the one that cannot be taken back. */
  deadEnd: string[] | null;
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

export function emptyReport(): ExploreReport {
  return {
    ...{ complete: false, ok: false, states: null, winnable: null, win: null, deadStates: null, deadEnd: null },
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

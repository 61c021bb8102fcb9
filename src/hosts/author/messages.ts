// All that passes between an author's panel and the game. It is plain data, so the two need share no page and no code.
import type { Editable, Path } from "../../state/edits.js";
import type { Line } from "../player/slots.js";
import type { Journey } from "./journey.js";
import type { FoundRun, SearchRequest } from "./search-messages.js";

/** Whether two players are shown online, and how bad their network is. */
export interface OnlineSettings {
  shown: boolean;
  /** One way, from player to player. */
  lagMs: number;
  /** The most that is added to that, at random. */
  jitterMs: number;
}

/** What the author has set in the panel. It outlasts each version of the game. */
export interface Settings {
  /** 1 is the game's own speed. */
  speed: number;
  hitBoxes: boolean;
  /** True while the code has an error, so that nothing happens until it is mended. */
  halted: boolean;
  /** The branches of the tree that are open, by their ids, and how many rows of each are wanted. */
  open: Record<string, number>;
  online: OnlineSettings;
}

/** What led up to the moment that a search starts from. The panel gives it back with each run that was found. */
export interface Lead {
  journey: Journey;
  transcript: Line[];
}

export type Command =
  | { do: "begin"; settings: Settings; handover: unknown }
  | { do: "set"; settings: Settings }
  | { do: "seek"; tick: number }
  | { do: "edit"; path: Path; value: Editable }
  | { do: "search"; goal?: string; from: "start" | "moment" }
  | { do: "explore" }
  /** A run is `outdated` if the code has been edited since it was found. */
  | { do: "showFound"; run: FoundRun; lead?: Lead; watch: boolean; outdated: boolean }
  /** Puts the match that is being played online on the timeline. */
  | { do: "showMatch" }
  | { do: "play" | "takeControl" | "pause" | "step" | "restart" | "playBack" | "goBack" | "makeTest" | "handOver" };

/** A line of the tree. */
export interface Row {
  id: string;
  label: string;
  summary: string;
  /** For a value that can be changed. */
  edit?: { path: Path; value: Editable };
  /** How many rows it has inside, if it can be opened. */
  size?: number;
  /** The first of those, if it is open. */
  rows?: Row[];
}

/** How a match of two players side by side stands. */
export interface OnlineReport {
  paused: boolean;
  /** Whether each side has keys of its own. */
  sharesKeys: boolean;
  /** How many more players there are, with no picture. */
  unseen: number;
  hasReplay: boolean;
  /** Where the players' games have come apart, if they have. */
  mismatch: string | undefined;
}

/** How things stand on the tick that is shown. */
export interface Report {
  realtime: boolean;
  paused: boolean;
  tick: number;
  first: number;
  last: number;
  /** What became of the last edit or command. */
  status: string;
  /** What the code now makes differently, and that only a fresh start would bring in. */
  stale: string[];
  /** Whether the input can be played back from a fresh start. */
  canPlayBack: boolean;
  /** A run that has been replaced, and that can be gone back to. */
  previous: { ticks: number; replacedBy: string } | undefined;
  /** The names that the game has given to things to reach. */
  goals: string[];
  /** Whether it is a text game that lists its commands. */
  canExplore: boolean;
  /** Whether the run is one that a search found, so that Play shows its input. */
  watchable: boolean;
  /** Slips in the game that it can be played with. */
  hints: string[];
  invariants: { name: string; state: "holds" | "broken" | "not in play"; brokeOn?: number; threw?: string }[];
  /** The object that was clicked. */
  picked: Row[];
  tree: Row[];
  /** Newest first. */
  messages: string[];
  /** Whether the game is for two or more. */
  canGoOnline?: boolean;
  /** Present while two players are shown online. The rest is then of the run that is out of sight. */
  online?: OnlineReport;
}

export type Answer =
  | { is: "report"; report: Report }
  | { is: "handover"; handover: unknown }
  | { is: "search"; request: SearchRequest; lead?: Lead }
  | { is: "noSearch"; why: string }
  | { is: "test"; replay: string; fault: string | undefined; note: string };

// All that passes between a panel and whatever searches for it. It is plain data, so that may be a server or a worker.
import type { Options } from "../../core/options.js";
import type { FaultKind, ReplayFile } from "../../state/recorder.js";

export interface SearchRequest {
  /** True to judge every state of a text game. The rest is then absent. */
  explore?: boolean;
  /** "won", or a name from the game's goals. Without one, it looks for faults. */
  goal?: string;
  /** The one fresh start to search from. */
  start?: { seed: number; options: Options; players?: number };
  /** The moment to search from, as a replay that begins from a save and has no input. */
  load?: ReplayFile;
}

export interface SearchProgress {
  doing: string;
  /** How much of its time it has used, from 0 to 1. */
  spent: number;
}

/** A run that a search played, which can be put on the timeline. */
export interface FoundRun {
  kind: "win" | "deepest" | "dead end" | "check" | FaultKind;
  message: string;
  replay: ReplayFile;
}

export interface SearchResult {
  verdict: "solved" | "faults" | "nothing";
  words: string;
  /** What it was looking for comes first. */
  runs: FoundRun[];
  /** Whether the first of those is to go on the timeline unasked. */
  lands: boolean;
  /** What may be a fault, and may as well be meant. */
  suspicions: string[];
  /** The explorer's map, as SVG. */
  map?: string;
}

/** What a searcher says: any amount of progress, and then a result or why there is none. `soFar` is what a stop would leave. */
export type SearchNews =
  { progress: SearchProgress; soFar?: SearchResult } | { result: SearchResult } | { failure: string };

/** Runs one search at a time. */
export interface Searcher {
  search(request: SearchRequest, hear: (news: SearchNews) => void): void;
  /** Ends the search early. Its result still comes, with what it has so far. */
  stop(): void;
}

/** The end of a search that had to be cut off. */
export const stoppedWith = (soFar: SearchResult | undefined): SearchNews =>
  soFar ? { result: soFar } : { failure: "Stopped, before it had anything to show." };

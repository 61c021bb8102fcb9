// What the page, its sandboxed frame and that frame's workers can ask of each other.
import type { SearchNews, SearchRequest } from "../../hosts/author/search-messages.js";
import type { CheckResult } from "../../lessons/messages.js";
import type { Project } from "../../project/project.js";
import type { ReplayFile } from "../../state/recorder.js";
import type { Shortcut } from "../shortcuts.js";

export interface RunOptions {
  /** True to begin a new run, and not carry the old one on. */
  afresh: boolean;
  /** True to let loops run for as long as they like. */
  patient: boolean;
}

/** What is wrong with the game. Each line that is about a place begins with it, as "file:line". */
export interface Trouble {
  error?: string;
  warnings?: string[];
  /** Whether the error is of a loop that was stopped. */
  hung?: boolean;
}

export interface FrameCalls {
  /** It settles once the new version has been started, or its error is showing. */
  run(project: Project, options: RunOptions): Promise<void>;
  check(project: Project, step: string): Promise<CheckResult>;
  watch(replay: ReplayFile): void;
  /** The game as one page of HTML. */
  page(project: Project): Promise<string>;
  focus(): void;
  ping(): void;
}

export interface Parts {
  /** The text of one of the playground's parts. */
  part(name: string): Promise<string>;
}

/** The frame runs a project's code, so the page trusts nothing that comes in these. */
export interface PageCalls extends Parts {
  trouble(trouble: Trouble): void;
  log(lines: string[]): void;
  /** Adds a replay to the project as a test, and says where. */
  keepTest(replay: string): string;
  shortcut(name: Shortcut): void;
  filesHeld(): void;
  /** The first game is showing, or its error is. */
  begun(): void;
}

export interface WorkerCalls {
  search(project: Project, request: SearchRequest, seed: number): Promise<void>;
  check(project: Project, step: string): Promise<CheckResult>;
}

/** What a frame offers its worker. */
export interface OwnerCalls extends Parts {
  news(news: SearchNews): void;
}

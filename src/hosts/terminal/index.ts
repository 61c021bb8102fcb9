import { existsSync } from "node:fs";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import type { Outcome } from "../../core/game.js";
import { LIMITS } from "../../state/envelope.js";
import { readAssets } from "../node/assets.js";
import { parseTextFile } from "../node/files.js";
import { type FileStore, fileStore } from "../node/store.js";
import { guarded } from "../node/watchdog.js";
import { expectWritable } from "../node/writing.js";
import type { Front } from "../player/front.js";
import type { RunOptions, Session } from "../player/session.js";
import { RESUME } from "../player/slots.js";
import { frontFor, sessionFor } from "../player/visit.js";
import { crashOf, keepEarlierReplays, keepReplay } from "./recording.js";

export type { RunOptions };

/** How to play a game in the terminal. */
export interface PlayOptions extends RunOptions {
  /** A file in which to keep the replay of the last run. Earlier ones go beside it, numbered. */
  record?: string;
  /** True to carry on from where the player last left. */
  resume?: boolean;
  /** A save file to start from. */
  load?: string;
}

/** How a game stood when its player left. */
export interface PlayResult {
  outcome: Outcome;
  /** True if `resume` will carry on from there. */
  resumable: boolean;
}

/** Gives the way to begin: from the file that was asked for, or as the player chooses. */
function opening(session: Session, store: FileStore, { load, resume }: PlayOptions): (front: Front) => void {
  const { name, page } = session.definition;
  if (load !== undefined && !page.saves) fail(`${name} has no saves. Use --resume to carry on with it.`);
  const from = load === undefined && resume ? RESUME : undefined;
  const path = load ?? (from && store.pathOf(from));
  if (from && !existsSync(path as string))
    fail(`There is no game of ${name} to resume. Play it without --resume first.`);
  return (front) =>
    path === undefined ? front.begin() : parseTextFile(path, LIMITS.bytes, (text) => session.open(text, from));
}

/**
 * Plays a game in this process's terminal until the player leaves. If the game throws, so does this, once the terminal is back to normal.
 * @example const { outcome } = await play(definition, { resume: true });
 */
export async function play(game: AnyGame, options: PlayOptions = {}): Promise<PlayResult> {
  const store = fileStore(game);
  const scripted = !(process.stdin.isTTY && process.stdout.isTTY);
  const session = sessionFor(game, { store, guard: guarded, scripted }, options);
  const { run } = session;
  const { record } = options;
  if (record) expectWritable(record);
  readAssets(game);
  if (game.screen) {
    (await import("./fullscreen.js")).expectTerminal(
      "Add --web to play in a browser, or use screenshot to see a frame.",
    );
    await (await import("../pictures.js")).loadAssets(game);
  }
  const begin = opening(session, store, options);
  if (record) keepEarlierReplays(session, record);
  try {
    if (game.screen) await (await import("./realtime.js")).playRealtime((can) => frontFor(session, can), begin);
    else await (await import("./lines.js")).playLines(session, begin);
  } catch (error) {
    // Until a run has begun, what goes wrong is the file that it was to begin from.
    if (!run.recorder) throw error;
    run.crash ??= { error };
  }
  session.notices.on((notice) => game.screen && notice && console.error(notice));
  const resumable = session.keep() && Boolean(game.screen);
  if (run.crash) throw crashOf(run, store, record);
  if (record) keepReplay(record, run.replay(), store);
  return { outcome: run.engine.data.outcome, resumable };
}

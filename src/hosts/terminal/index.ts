import { existsSync } from "node:fs";
import type { AnyGame } from "../../core/definition.js";
import { fail, messageOf } from "../../core/errors.js";
import type { Outcome } from "../../core/game.js";
import { LIMITS } from "../../state/envelope.js";
import { readAssets } from "../node/assets.js";
import { parseTextFile } from "../node/files.js";
import { earlierNames } from "../node/recordings.js";
import { type FileStore, fileStore } from "../node/store.js";
import { guarded } from "../node/watchdog.js";
import { expectWritable, writeAtomically } from "../node/writing.js";
import type { Front } from "../player/front.js";
import type { LiveRun } from "../player/live-run.js";
import type { RunOptions, Session } from "../player/session.js";
import { RESUME } from "../player/slots.js";
import { sessionFor } from "../player/visit.js";
import { GameCrash } from "./crash.js";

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

/** A place can stop being writable during a run, as when a disk fills up. The run is then kept with the saves. */
function keepReplay(path: string, replay: string, store: FileStore): void {
  try {
    writeAtomically(path, replay);
  } catch (error) {
    try {
      store.write("unwritten.replay", replay);
    } catch {
      throw error;
    }
    fail(`${messageOf(error)} The replay is in ${store.pathOf("unwritten.replay")} instead.`);
  }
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

/** Writes the replay of each run that is replaced beside `record`, numbered. */
function keepEarlierReplays({ run, notices }: Session, record: string): void {
  const nextName = earlierNames(record);
  run.news.on((news) => {
    // One that is left before it has had any input, or an ending, is no recording.
    if (news !== "leaving" || (run.playing && run.recorder.events.length === 0)) return;
    try {
      writeAtomically(nextName(), run.replay());
    } catch (error) {
      notices.send(messageOf(error));
    }
  });
}

function crashOf(run: LiveRun, store: FileStore, record: string | undefined): GameCrash {
  const crash = new GameCrash(messageOf(run.crash?.error), { cause: run.crash?.error });
  crash.site = run.crash?.site;
  try {
    if (record) writeAtomically(record, run.replay());
    else store.write("crash.replay", run.replay());
    crash.replayFile = record ?? store.pathOf("crash.replay");
  } catch {
    // The game's own error matters more than that its replay could not be kept.
  }
  return crash;
}

/** Plays a game in this process's terminal until the player leaves. If the game throws, so does this, once the terminal is back to normal. */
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
  const host = game.screen ? (await import("./realtime.js")).playRealtime : (await import("./lines.js")).playLines;
  const begin = opening(session, store, options);
  if (record) keepEarlierReplays(session, record);
  try {
    await host(session, begin);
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

import { existsSync } from "node:fs";
import type { AnyGame } from "../../core/definition.js";
import { fail, messageOf } from "../../core/errors.js";
import type { Outcome } from "../../core/game.js";
import { LIMITS } from "../../state/envelope.js";
import { readAssets } from "../node/assets.js";
import { parseTextFile } from "../node/files.js";
import { type FileStore, fileStore } from "../node/store.js";
import { guarded } from "../node/watchdog.js";
import { expectWritable, writeAtomically } from "../node/writing.js";
import { GameCrash, type RunOptions, Session } from "../session.js";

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

/** Plays a game in this process's terminal until the player leaves. If the game throws, so does this, once the terminal is back to normal. */
export async function play(game: AnyGame, options: PlayOptions = {}): Promise<PlayResult> {
  const store = fileStore(game.name);
  const session = new Session(game, store, options, guarded);
  if (options.record) expectWritable(options.record);
  readAssets(game);
  if (game.screen) {
    (await import("./fullscreen.js")).expectTerminal(
      "Add --web to play in a browser, or use screenshot to see a frame.",
    );
    await (await import("../pictures.js")).loadAssets(game);
  }
  const host = game.screen ? (await import("./realtime.js")).playRealtime : (await import("./lines.js")).playLines;
  const from = options.load ?? (options.resume ? store.pathOf("resume") : undefined);
  if (options.resume && !options.load && !existsSync(from as string))
    fail(`There is no game of ${game.name} to resume. Play it without --resume first.`);
  if (from !== undefined)
    parseTextFile(from, LIMITS.bytes, (text) => session.open(text, from === store.pathOf("resume")));

  const { record } = options;
  let runs = 0;
  if (record)
    session.beforeRestart = () =>
      writeAtomically(
        record.replace(/(\.\w+)*$/, (ending) => `-${++runs}${ending}`),
        session.replay(),
      );

  try {
    if (from === undefined) session.start();
    await host(session);
  } catch (error) {
    session.crash = { error };
    const crash = new GameCrash(messageOf(error), { cause: error });
    crash.site = session.engine.current?.site;
    try {
      if (record) writeAtomically(record, session.replay());
      else store.write("crash.replay", session.replay());
      crash.replayFile = record ?? store.pathOf("crash.replay");
    } catch {
      // The game's own error matters more than that its replay could not be kept.
    }
    throw crash;
  }
  session.tell = (notice) => console.error(notice);
  const resumable = Boolean(game.screen) && session.keepForLater();
  if (record) keepReplay(record, session.replay(), store);
  return { outcome: session.engine.data.outcome, resumable };
}

// Keeping the replays of what is played in a terminal.
import { fail, messageOf } from "../../core/errors.js";
import { earlierNames } from "../node/recordings.js";
import type { FileStore } from "../node/store.js";
import { writeAtomically } from "../node/writing.js";
import type { LiveRun } from "../player/live-run.js";
import type { Session } from "../player/session.js";
import { GameCrash } from "./crash.js";

/** A place can stop being writable during a run, as when a disk fills up. The run is then kept with the saves. */
export function keepReplay(path: string, replay: string, store: FileStore): void {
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

/** Writes the replay of each run that is replaced beside `record`, numbered. */
export function keepEarlierReplays({ run, notices }: Session, record: string): void {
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

/** What to throw for a run that has crashed, once its replay has been kept. */
export function crashOf(run: LiveRun, store: FileStore, record: string | undefined): GameCrash {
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

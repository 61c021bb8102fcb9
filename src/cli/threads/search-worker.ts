import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "../../core/errors.js";
import { Meter } from "../../instrument/meter.js";
import { loadSource } from "../../loading/load.js";
import type { Metered } from "../../loading/metered.js";
import { openBundle } from "../../loading/open.js";
import type { Bundle } from "../../loading/source.js";
import type { Brief, LaneResult, Line, Subject } from "../../testing/search/brief.js";
import { Lane } from "../../testing/search/lane.js";
import { now, traps } from "../../testing/traps.js";

/** What a thread is started with. */
export interface Kit {
  file: string;
  bundle: Bundle | undefined;
  metered: Metered | undefined;
  /** One number, which is each lane's limit. */
  limit: Float64Array;
}

/** A lane to run, and when it is to stop, in milliseconds since 1970. */
export type Order = Omit<Brief, "ms"> & { endsAt: number };

export type Word = { news: Parameters<Line["tell"]>[0] } | { result: LaneResult } | { error: string };

// Before the game loads, so that even `const { sin } = Math` takes the trap.
traps.install();
// Whatever a game logs, it would log a million times.
for (const name of ["log", "info", "warn", "error", "debug"] as const) console[name] = () => {};

async function subjectOf({ file, bundle, metered }: Kit): Promise<Subject> {
  if (!bundle || !metered) return loadSource(file, { quiet: true });
  const [open, openMetered] = [await openBundle(file, bundle), await openBundle(file, metered.bundle)];
  return {
    code: bundle.code,
    fresh: () => open(),
    metered() {
      const meter = new Meter(metered.numbering);
      return { game: openMetered(meter), meter };
    },
  };
}

const kit: Kit = workerData;
const subject = await subjectOf(kit);
const say = (word: Word): void => parentPort?.postMessage(word);
parentPort?.on("message", ({ endsAt, ...brief }: Order) => {
  const line: Line = { limit: () => kit.limit[0], tell: (news) => say({ news }) };
  try {
    say({ result: new Lane(subject, { ...brief, ms: endsAt - performance.timeOrigin - now() }, line).run() });
  } catch (error) {
    say({ error: messageOf(error) });
  }
});

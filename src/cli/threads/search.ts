import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { TickwrightError } from "../../core/errors.js";
import { builtFile } from "../../hosts/node/home.js";
import { type MeteredLine, meterSource } from "../../loading/metered.js";
import type { Source } from "../../loading/source.js";
import { type Brief, GRACE_MS, type LaneResult, type Line } from "../../testing/search/brief.js";
import { type Outcome, outcomeOf } from "../../testing/search/outcome.js";
import type { Kit, Order, Word } from "./search-worker.js";

/** A search for a goal or, without one, for faults. */
export interface Errand extends Pick<Brief, "seed" | "options" | "players" | "load" | "lead" | "stopAtFirst"> {
  goal?: string;
  ticks?: number;
  /** When it is to stop, by `performance.now()`. */
  endMs: number;
  threads?: number;
  /** Ends it early, with what it has so far. */
  signal?: AbortSignal;
  onProgress?(progress: { ticks: number; findings: number; shortening: boolean }): void;
}

export interface Searched extends Outcome {
  /** The lines of the author's that `branches` tell of. */
  lines: MeteredLine[];
}

/** With a budget in ticks, the number of lanes goes by that and never by the machine, so that the answer is the same. */
const TICKS_A_LANE = 5_000_000;
const MOST_LANES = 64;
/** How long a thread that should have stopped is waited for. */
const PATIENCE_MS = 1200;

type News = Parameters<Line["tell"]>[0];

/** Searches a game on every core, with its code metered. */
export async function searchInThreads(source: Source, errand: Errand): Promise<Searched> {
  const { ticks, endMs, signal, onProgress, threads: wanted, ...brief } = errand;
  const threads = wanted || availableParallelism();
  const lanes = ticks === undefined ? threads : Math.max(2, Math.min(MOST_LANES, Math.floor(ticks / TICKS_A_LANE)));
  const metered = await meterSource(source);
  const limit = new Float64Array(new SharedArrayBuffer(8)).fill(Infinity);
  const workerData: Kit = { file: source.file, bundle: source.bundle, metered, limit };
  const workers = Array.from(
    { length: Math.min(threads, lanes) },
    () => new Worker(builtFile("cli/threads/search-worker.js"), { workerData }),
  );
  const news = new Map<number, News>();
  const results = new Map<number, LaneResult>();
  let dealt = 0;

  const hear = (index: number, latest: News): void => {
    news.set(index, latest);
    // With a budget in ticks, another lane may yet get there in fewer. Without one, the first will do.
    if (latest.result.settled && limit[0] >= 0 && (ticks !== undefined || limit[0] === Infinity))
      limit[0] = Math.min(limit[0], latest.result.ticks);
    const all = [...news.values()].map(({ result }) => result);
    onProgress?.({
      ticks: all.reduce((sum, each) => sum + each.ticks, 0),
      findings: new Set(all.flatMap(({ found }) => found.map(({ fault }) => fault.key))).size,
      shortening: [...news].some(([lane, { doing }]) => doing === "shortening" && !results.has(lane)),
    });
  };
  const work = (worker: Worker): Promise<void> =>
    new Promise((resolve, reject) => {
      let index = 0;
      const deal = (): void => {
        if (dealt >= lanes || limit[0] < 0) return resolve();
        index = dealt++;
        const share = ticks === undefined ? Infinity : Math.floor((ticks + lanes - 1 - index) / lanes);
        worker.postMessage({ ...brief, index, ticks: share, endsAt: performance.timeOrigin + endMs } satisfies Order);
      };
      worker.on("error", reject).on("exit", () => resolve());
      worker.on("message", (word: Word) => {
        if ("error" in word) return reject(new TickwrightError(word.error));
        if ("news" in word) return hear(index, word.news);
        results.set(index, word.result);
        // One that got there second has shortened nothing, and must not stop the one that is doing so.
        const { settled, win, ticks: played } = word.result;
        if (ticks === undefined && settled && (win || (brief.stopAtFirst && played <= limit[0]))) limit[0] = -1;
        deal();
      });
      deal();
    });

  // A lane stops by itself, unless one piece of its work is longer than all the time that is left.
  let stoppedMs = Infinity;
  const watch = setInterval(() => {
    const isShortening = [...news.values()].some(
      ({ doing, result: { found, settled } }) => doing === "shortening" && (settled || found.length > 0),
    );
    if (signal?.aborted) [limit[0], stoppedMs] = [-1, Math.min(stoppedMs, performance.now())];
    // A finding has already been told, but a win is lost unless its lane is left to check it.
    const isCheckingWin = brief.goal && [...news].some(([lane, { result }]) => result.settled && !results.has(lane));
    const dueMs = Math.min(
      stoppedMs + (isCheckingWin ? GRACE_MS : 0),
      Math.max(endMs, began) + (isShortening ? GRACE_MS : 0),
    );
    if (performance.now() > dueMs + PATIENCE_MS) for (const worker of workers) worker.terminate();
  }, 50);
  const began = performance.now();
  try {
    await Promise.all(workers.map(work));
  } finally {
    clearInterval(watch);
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  for (const [index, latest] of news) if (!results.has(index)) results.set(index, { ...latest.result, settled: false });
  return { ...outcomeOf(source.game, [...results.values()], ticks !== undefined), lines: metered?.lines ?? [] };
}

import { Worker } from "node:worker_threads";
import { builtFile } from "../../hosts/node/home.js";
import type { CampaignResult } from "../../testing/fuzz/campaign.js";
import type { Plan } from "../../testing/fuzz/fuzz.js";

/** Runs a plan's campaigns on some threads, each of which loads the game for itself. */
export async function runInParallel(
  plan: Plan,
  file: string,
  threads: number,
  progress: (ticks: number) => void,
): Promise<void> {
  const workers = Array.from(
    { length: threads },
    () => new Worker(builtFile("cli/threads/fuzz-worker.js"), { workerData: file }),
  );
  const underWay = workers.map(() => 0);
  const work = (worker: Worker, i: number): Promise<void> =>
    new Promise((resolve, reject) => {
      worker.on("error", reject).on("exit", () => resolve());
      worker.on("message", (message: "ready" | number | CampaignResult) => {
        underWay[i] = typeof message === "number" ? message : 0;
        if (typeof message === "object") plan.results.push(message);
        progress([...underWay, ...plan.results.map(({ ticks }) => ticks)].reduce((sum, ticks) => sum + ticks));
        if (typeof message === "number") return;
        const campaign = plan.next();
        if (campaign) worker.postMessage(campaign);
        else for (const each of plan.satisfied ? workers : [worker]) each.terminate();
      });
    });
  try {
    await Promise.all(workers.map(work));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

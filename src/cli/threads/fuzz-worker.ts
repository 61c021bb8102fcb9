import { parentPort, workerData } from "node:worker_threads";
import { loadSource } from "../../loading/load.js";
import { type Campaign, runCampaign } from "../../testing/fuzz/campaign.js";
import { traps } from "../../testing/traps.js";

// Before the game loads, so that even `const { sin } = Math` takes the trap.
traps.install();
// Whatever a game logs, it would log a million times.
for (const name of ["log", "info", "warn", "error", "debug"] as const) console[name] = () => {};

const source = await loadSource(workerData);
parentPort?.on("message", (campaign: Campaign) => {
  parentPort?.postMessage(runCampaign(source, campaign, (ticks) => parentPort?.postMessage(ticks)));
});
parentPort?.postMessage("ready");

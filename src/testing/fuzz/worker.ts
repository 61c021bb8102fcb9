import { parentPort, workerData } from "node:worker_threads";
import { loadSource } from "../../tooling/load.js";
import { traps } from "../traps.js";
import { type Campaign, runCampaign } from "./campaign.js";

// Before the game loads, so that even `const { sin } = Math` takes the trap.
traps.install();
// Whatever a game logs, it would log a million times.
for (const name of ["log", "info", "warn", "error", "debug"] as const) console[name] = () => {};

const source = await loadSource(workerData);
parentPort?.on("message", (campaign: Campaign) => {
  parentPort?.postMessage(runCampaign(source, campaign, (ticks) => parentPort?.postMessage(ticks)));
});
parentPort?.postMessage("ready");

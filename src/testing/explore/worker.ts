// Judges a world on a thread of its own, so that `dev` can go on reloading.
import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "../../core/errors.js";
import { loadGame } from "../../tooling/load.js";
import { describeReport, mapOf } from "./describe.js";
import { explore } from "./explore.js";

try {
  const game = await loadGame(workerData);
  const report = explore(game);
  parentPort?.postMessage({ text: describeReport(game.title, report), map: game.guide ? mapOf(game, report) : "" });
} catch (error) {
  parentPort?.postMessage({ text: messageOf(error), map: "" });
}

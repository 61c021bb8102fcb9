// Judges a world on a thread of its own, so that `dev` can go on reloading.
import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "../../core/errors.js";
import type { SearchNews } from "../../hosts/author/search-messages.js";
import { loadSource } from "../../loading/load.js";
import { exploreForPanel } from "../../testing/panel/explored.js";

const tell = (news: SearchNews): void => parentPort?.postMessage(news);
try {
  exploreForPanel((await loadSource(workerData, { quiet: true })).game, {}, tell);
} catch (error) {
  tell({ failure: messageOf(error) });
}

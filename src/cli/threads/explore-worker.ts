// Judges a world on a thread of its own, so that `dev` can go on reloading.
import { parentPort, workerData } from "node:worker_threads";
import { messageOf } from "../../core/errors.js";
import { loadSource } from "../../loading/load.js";
import { describeReport, mapOf } from "../../testing/explore/describe.js";
import { explore } from "../../testing/explore/explore.js";
import { type ExploreReport, hasFault } from "../../testing/explore/report.js";

try {
  const { game } = await loadSource(workerData, { quiet: true });
  const tell = (report: ExploreReport, note = ""): void =>
    parentPort?.postMessage({
      text: describeReport(game.title, report) + note,
      map: game.guide ? mapOf(game, report) : "",
      ok: hasFault(report) ? false : report.ok || undefined,
    });
  tell(explore(game, { onVerdict: (known) => tell(known, "\n\nStill exploring…") }));
} catch (error) {
  parentPort?.postMessage({ text: messageOf(error), map: "" });
}

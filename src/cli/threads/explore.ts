import { Worker } from "node:worker_threads";
import { messageOf } from "../../core/errors.js";
import type { SearchNews } from "../../hosts/author/search-messages.js";
import { builtFile } from "../../hosts/node/home.js";

/** Starts exploring the game in a file. It returns what ends that, after which nothing more is heard. */
export function exploreInThread(file: string, hear: (news: SearchNews) => void): () => void {
  const worker = new Worker(builtFile("cli/threads/explore-worker.js"), { workerData: file })
    .on("message", hear)
    .on("error", (error) => hear({ failure: `Not proven: ${messageOf(error)}` }));
  return () => void worker.removeAllListeners("message").terminate();
}

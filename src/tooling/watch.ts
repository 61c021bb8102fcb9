import { dirname, resolve } from "node:path";
import { watch } from "chokidar";
import { messageOf } from "../core/errors.js";

/** One save is often several events. */
const SETTLE_MS = 60;

/** Watches a game's files, and the folders that they are in. */
export class Watcher {
  /** While it is true, any file in the folders counts: the one that mends an error may not be known yet. */
  everything = false;
  /** Settles once a change to the first file would be noticed. */
  readonly ready: Promise<unknown>;
  #files = new Set<string>();
  #folders = new Set<string>();
  #watcher = watch([], { ignoreInitial: true, depth: 0, ignorePermissionErrors: true });

  constructor(first: string, changed: () => void) {
    let timer: NodeJS.Timeout | undefined;
    this.ready = new Promise((done) => this.#watcher.once("ready", () => done(undefined)));
    this.#watcher.on("all", (event, path) => {
      // A folder that has been away, as on another branch, is a new one to the system.
      if (event === "addDir" && this.#folders.has(resolve(path))) this.#watcher.unwatch(path).add(path);
      if (!this.everything && !this.#files.has(resolve(path))) return;
      clearTimeout(timer);
      timer = setTimeout(changed, SETTLE_MS);
    });
    this.#watcher.on("error", (error) => console.warn(`Some edits may go unnoticed: ${messageOf(error)}`));
    this.add([first]);
  }

  add(files: string[]): void {
    for (const file of files) {
      const folder = dirname(file);
      this.#files.add(file);
      if (!this.#folders.has(folder) && !folder.includes("node_modules")) this.#watcher.add(folder);
      this.#folders.add(folder);
    }
  }
}

import { type FSWatcher, watch } from "node:fs";
import { dirname, join } from "node:path";

/** Watches folders and not files, because many editors save by putting a new file in the old one's place. */
export class Watcher {
  /** While it is true, any file in the folders counts: the one that mends an error may not be known yet. */
  everything = false;
  #files = new Set<string>();
  #folders = new Map<string, FSWatcher>();
  #timer: NodeJS.Timeout | undefined;
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  add(files: string[]): void {
    for (const file of files) {
      const folder = dirname(file);
      this.#files.add(file);
      if (this.#folders.has(folder) || folder.includes("node_modules")) continue;
      try {
        const watcher = watch(folder, (_, name) => {
          if (!this.everything && name && !this.#files.has(join(folder, name))) return;
          // One save is often several events.
          clearTimeout(this.#timer);
          this.#timer = setTimeout(this.#changed, 40);
        });
        this.#folders.set(
          folder,
          watcher.on("error", () => this.#folders.delete(folder)),
        );
      } catch {
        // A folder that is not there yet is tried again after the next change.
      }
    }
  }
}

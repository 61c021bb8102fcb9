import { Signal } from "../../hosts/player/signal.js";
import { newId } from "../../hosts/player/store.js";
import { LESSON_FILE } from "../../lessons/messages.js";
import { checkFiles, type Files, type Project, sizeOf } from "../../project/project.js";
import { difference } from "../difference.js";
import { channelOf, type Head, keepVersion, read, save } from "./shelf.js";
import { noteUnsaved } from "./unsaved.js";

const VERSION_EVERY_MS = 120_000;
/** One change that takes out more than this may be a slip, so what was there is kept. */
const BIG_CUT = 200;

/** A draft is an example or a link that has not been changed. It is stored on its first change, and so is one that another tab has deleted. */
export type Saving = "draft" | "deleted" | "saving" | "saved" | "failed";

/** The project that is open. Each change is stored as it is made. */
export class Work {
  head: Head;
  files: Files;
  saving: Saving;
  /** The files have changed, by typing or in some other way. */
  readonly changed = new Signal<"typed" | "replaced">();
  /** The head or `saving` has. */
  readonly noted = new Signal();
  #unsaved = new Set<string>();
  #writing: Promise<void> | undefined;
  #versionAt = -Infinity;
  /** Whether another tab has stored something that has not been read. */
  #isBehind = false;
  /** Other tabs that have it open. */
  #others: BroadcastChannel;

  constructor(head: Head, files: Files, saving: Saving = "saved") {
    [this.head, this.files, this.saving] = [head, files, saving];
    this.#others = channelOf(head.id);
    this.#others.onmessage = () => this.#catchUp();
  }

  static draft({ name, main, files }: Project, origin?: string): Work {
    return new Work({ id: newId(), name, main, origin, changedAt: Date.now() }, files, "draft");
  }

  get project(): Project {
    return { name: this.head.name, main: this.head.main, files: this.files };
  }

  /** Settles once every change so far has been stored, or could not be. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  /** The author has typed in a file. */
  type(path: string, text: string): void {
    const { from, to } = difference(this.files[path] as string, text);
    if (to - from > BIG_CUT) this.#keepVersion(`before cutting from ${path}`);
    else if (Date.now() > this.#versionAt + VERSION_EVERY_MS) this.#keepVersion(`before editing ${path}`);
    this.files = { ...this.files, [path]: text };
    this.#store([path]);
    this.changed.send("typed");
  }

  /** Gives it other files, and keeps what it had as a version if there is a `why`. It throws if they are too much. */
  replace(why: string | undefined, files: Files, main = this.head.main): void {
    checkFiles(files);
    const old = this.files;
    if (why) this.#keepVersion(why);
    [this.files, this.head] = [files, { ...this.head, main }];
    this.#store(Object.keys({ ...old, ...files }).filter((path) => old[path] !== files[path]));
    this.changed.send("replaced");
  }

  note(change: Partial<Pick<Head, "name" | "progress">>): void {
    this.head = { ...this.head, ...change };
    this.#store([]);
  }

  #keepVersion(why: string): void {
    const at = (this.#versionAt = Math.max(Date.now(), this.#versionAt + 1));
    // If there is no room for this, the project's own write says so.
    keepVersion(this.head.id, { at, why, size: sizeOf(this.files) }, this.project).catch(() => {});
  }

  #store(paths: string[]): void {
    for (const path of paths) this.#unsaved.add(path);
    // Once its text is changed, it is no longer the lesson that a link to the original should carry on.
    const origin = paths.includes(LESSON_FILE) ? undefined : this.head.origin;
    this.head = { ...this.head, origin, changedAt: Math.max(Date.now(), this.head.changedAt + 1) };
    this.#writing ??= this.#write();
    this.noted.send();
  }

  /** One write at a time, each of all that has changed since the last. */
  async #write(): Promise<void> {
    if (this.saving !== "failed") this.saving = "saving";
    for (let written: Head | undefined; written !== this.head; ) {
      const paths = this.#unsaved;
      [written, this.#unsaved] = [this.head, new Set()];
      this.saving = await save(written, this.files, paths).then(
        (): Saving => (written === this.head ? "saved" : "saving"),
        (): Saving => "failed",
      );
      if (this.saving === "failed") this.#unsaved = new Set([...paths, ...this.#unsaved]);
    }
    this.#writing = undefined;
    if (this.#others.onmessage && this.saving === "saved") this.#others.postMessage("");
    this.noted.send();
    if (this.#isBehind) this.#catchUp();
  }

  /** Takes what another tab has stored. While this one has something still to write, that waits. */
  async #catchUp(): Promise<void> {
    const { head } = this;
    if ((this.#isBehind = this.saving === "saving" || this.saving === "failed")) return;
    const stored = await read(head.id).catch(() => null);
    if (head !== this.head) return this.#catchUp();
    if (stored === null) return;
    if (stored) [this.head, this.files] = [stored.head, stored.files];
    this.saving = stored ? "saved" : "deleted";
    this.noted.send();
    if (stored) this.changed.send("replaced");
  }

  /** Call as the page closes. It returns false if something would be lost. */
  leave(): boolean {
    if (this.saving !== "saving" && this.saving !== "failed") return true;
    return noteUnsaved(this.head, this.project) && this.saving !== "failed";
  }

  close(): void {
    this.#others.onmessage = null;
    this.#others.close();
  }
}

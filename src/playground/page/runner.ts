import { fail } from "../../core/errors.js";
import { element } from "../../hosts/browser/dom.js";
import { Signal } from "../../hosts/player/signal.js";
import type { Project } from "../../project/project.js";
import type { Call } from "../calls.js";
import { fetchPart } from "../parts.js";
import type { FrameCalls, PageCalls, RunOptions } from "../sandbox/messages.js";
import { Sandbox } from "./sandbox.js";

const PING_EVERY_MS = 1000;
/** How many pings may go unanswered. A loop that is stopped for being endless takes fewer. */
const PATIENCE = 8;

/** Runs projects in a sandboxed frame. Stopping removes the frame, and with it every sound, timer and worker. */
export class Runner {
  readonly root = element("div", { class: "frame" });
  /** Whether the frame has gone quiet, each time that this is asked. */
  readonly stuck = new Signal<boolean>();
  #calls: PageCalls;
  #sandbox: Sandbox | undefined;
  #queue: Promise<void> = Promise.resolve();
  #asked = 0;

  constructor(calls: Omit<PageCalls, "part">) {
    const parts = new Map<string, string>();
    const part = async (name: string): Promise<string> => {
      if (!/^(sandbox|player|rapier|games\/[a-z-]+)\.js$/.test(name)) fail("There is no such part.");
      return parts.get(name) ?? (parts.set(name, await fetchPart(name)).get(name) as string);
    };
    this.#calls = { ...calls, part };
    setInterval(() => {
      this.#sandbox?.ping().catch(() => {});
      this.stuck.send((this.#sandbox?.silence ?? 0) > PATIENCE);
    }, PING_EVERY_MS);
  }

  get isOn(): boolean {
    return this.#sandbox !== undefined;
  }

  #started(): Sandbox {
    return (this.#sandbox ??= new Sandbox(this.root, this.#calls));
  }

  /** Starts a frame if there is none. */
  readonly call: Call<FrameCalls> = (name, ...values) => this.#started().call(name, ...values);

  /** One version at a time. One that is overtaken while it waits is passed over. It throws if no frame will start. */
  run(project: Project, options: RunOptions): Promise<void> {
    const sandbox = this.#started();
    const turn = ++this.#asked;
    const done = this.#queue.then(async () => {
      if (sandbox !== this.#sandbox || (turn !== this.#asked && !options.afresh)) return;
      await sandbox.call("run", project, options).catch((error) => {
        if (sandbox !== this.#sandbox) return;
        this.stop();
        throw error;
      });
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  focus(): void {
    this.#sandbox?.frame.focus();
    this.#sandbox?.call("focus").catch(() => {});
  }

  stop(): void {
    this.#sandbox?.end();
    this.#sandbox = undefined;
  }
}

import { fail } from "../../core/errors.js";
import { element } from "../../hosts/browser/dom.js";
import { Signal } from "../../hosts/player/signal.js";
import type { Project } from "../../project/project.js";
import { type Call, connect } from "../calls.js";
import { fetchPart } from "../parts.js";
import type { FrameCalls, PageCalls, RunOptions } from "../sandbox/messages.js";

/** With no `allow-same-origin`, it has an origin of its own, and so none of the page's storage. */
const SANDBOX = "allow-scripts allow-forms allow-downloads";

/** It may reach no address at all, so it is posted its script. */
const BLANK = `<!doctype html><html lang="en"><meta charset="utf-8"><title>The game</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:">
<body style="margin:0;background:#0c0e14"><main aria-label="The game"></main>
<script>addEventListener("message", ({ data }) => (0, eval)(data), { once: true })</script>`;

const PING_EVERY_MS = 1000;
/** How many pings may go unanswered. A loop that is stopped for being endless takes fewer. */
const PATIENCE = 8;

/** One frame, from its start to its end. */
class Sandbox {
  readonly frame = element("iframe", {
    title: "The game and its panel",
    sandbox: SANDBOX,
    allow: "gamepad *; autoplay *; fullscreen *",
    srcdoc: BLANK,
  });
  /** How many pings in a row it has not answered. */
  silence = 0;
  #ready: Promise<Call<FrameCalls>>;
  #life = new AbortController();
  #channel = new MessageChannel();

  constructor(calls: PageCalls) {
    const { port1, port2 } = this.#channel;
    const loaded = new Promise((resolve) => this.frame.addEventListener("load", resolve));
    this.#ready = Promise.all([calls.part("sandbox.js"), loaded]).then(([script]) => {
      this.frame.contentWindow?.postMessage(script, "*");
      this.frame.contentWindow?.postMessage(script, "*", [port2]);
      return connect<FrameCalls>(port1, calls);
    });
  }

  /** It fails if the frame is stopped first. */
  readonly call: Call<FrameCalls> = (name, ...values) =>
    new Promise((resolve, reject) => {
      const { signal } = this.#life;
      const stopped = (): void => reject(new Error("The game was stopped."));
      signal.addEventListener("abort", stopped);
      this.#ready
        .then((call) => call(name, ...values))
        .then(resolve, reject)
        .finally(() => signal.removeEventListener("abort", stopped));
    });

  async ping(): Promise<void> {
    await this.#ready;
    if (this.silence++ === 0) await this.call("ping").then(() => (this.silence = 0));
  }

  end(): void {
    this.#life.abort();
    this.#channel.port1.close();
    this.frame.remove();
  }
}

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
      this.stuck.send(this.#isStuck);
    }, PING_EVERY_MS);
  }

  get #isStuck(): boolean {
    return (this.#sandbox?.silence ?? 0) > PATIENCE;
  }

  get isOn(): boolean {
    return this.#sandbox !== undefined;
  }

  #started(): Sandbox {
    if (this.#isStuck) this.stop();
    if (!this.#sandbox) this.root.append((this.#sandbox = new Sandbox(this.#calls)).frame);
    return this.#sandbox;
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

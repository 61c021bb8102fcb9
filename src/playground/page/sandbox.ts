import { element } from "../../hosts/browser/dom.js";
import { type Call, connect } from "../calls.js";
import type { FrameCalls, PageCalls } from "../sandbox/messages.js";

/** With no `allow-same-origin`, it has an origin of its own, and so none of the page's storage. */
const SANDBOX = "allow-scripts allow-forms allow-downloads";

/** It may reach no address at all, so it is posted its script. */
const BLANK = `<!doctype html><html lang="en"><meta charset="utf-8"><title>The game</title>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:">
<body style="margin:0;background:#0c0e14"><main aria-label="The game"></main>
<script>addEventListener("message", ({ data }) => (0, eval)(data), { once: true })</script>`;

const LOADS_WITHIN_MS = 1500;

const pause = (ms: number): Promise<false> => new Promise((resolve) => setTimeout(resolve, ms, false));

/** One frame, from its start to its end. */
export class Sandbox {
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

  constructor(parent: HTMLElement, calls: PageCalls) {
    const { port1, port2 } = this.#channel;
    this.#ready = Promise.all([calls.part("sandbox.js"), this.#load(parent)]).then(([script]) => {
      this.frame.contentWindow?.postMessage(script, "*");
      this.frame.contentWindow?.postMessage(script, "*", [port2]);
      return connect<FrameCalls>(port1, calls);
    });
  }

  /** Chromium may put a frame in the process of one that hung. That process ends only when it has had no frame for a while. */
  async #load(parent: HTMLElement): Promise<void> {
    for (let ms = LOADS_WITHIN_MS; !this.#life.signal.aborted; ms *= 2) {
      const loaded = new Promise((resolve) => (this.frame.onload = resolve));
      parent.append(this.frame);
      if (await Promise.race([loaded, pause(ms)])) return;
      this.frame.remove();
      await pause(ms);
    }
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

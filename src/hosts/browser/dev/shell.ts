import { messageOf } from "../../../core/errors.js";
import type { Answer, Command } from "../../author/messages.js";
import type { Searcher } from "../../author/search-messages.js";
import { type News, Panel } from "./panel.js";

/** What outlasts the versions of a game in the author's page. It holds the panel, and has each version hand over to the next. */
export class Shell {
  readonly panel: Panel;
  /** News that is held back until the version that it is of has begun, so that the old one does not play on first. */
  coming: News | undefined;
  /** Called on each report from the game. */
  onReport: (() => void) | undefined;
  /** The version that is running, and a newer one that is waiting for it to hand over. */
  #running: MessagePort | undefined;
  #waiting: MessagePort | undefined;
  /** What the newer one is to do once it has begun. */
  #first: Command[] = [];
  #saveTest: (replay: string) => Promise<string>;

  /** `saveTest` keeps a replay as a test, and says where. */
  constructor(searcher: Searcher, saveTest: (replay: string) => Promise<string>) {
    this.#saveTest = saveTest;
    this.panel = new Panel((command) => this.send(command), searcher);
    this.panel.addTo(document.querySelector("main") as HTMLElement);
  }

  send(command: Command): void {
    if (!this.#waiting) this.#running?.postMessage(command);
  }

  /** Takes the port of a new version. */
  take(port: MessagePort, ...first: Command[]): void {
    this.#first.push(...first);
    if (!this.#running) return this.#begin(port, undefined);
    this.send({ do: "handOver" });
    this.#waiting = port;
  }

  #begin(port: MessagePort, handover: unknown): void {
    const { panel } = this;
    if (this.coming) panel.showNews(this.coming);
    panel.search.outdate();
    [this.#running, this.#waiting, this.coming] = [port, undefined, undefined];
    port.onmessage = ({ data }: MessageEvent<Answer>) => this.#hear(data);
    this.send({ do: "begin", settings: panel.settings, handover });
    for (const command of this.#first.splice(0)) this.send(command);
  }

  #hear(answer: Answer): void {
    const { panel } = this;
    if (answer.is === "report") {
      panel.show(answer.report);
      this.onReport?.();
    } else if (answer.is === "handover") this.#begin(this.#waiting as MessagePort, answer.handover);
    else if (answer.is !== "test") panel.search.begin(answer);
    else {
      const until = answer.fault ? `\nIt will fail until this is mended: ${answer.fault}` : "";
      this.#saveTest(answer.replay).then(
        (words) => panel.tell(`${words}${until}\n${answer.note}`.trim()),
        (error) => panel.tell(`No test was written: ${messageOf(error)}`),
      );
    }
  }
}

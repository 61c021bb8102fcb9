// The frame's side of its workers. Each job has a new one, so that nothing which a game leaves behind outlasts it.
import {
  type Searcher,
  type SearchNews,
  type SearchRequest,
  type SearchResult,
  stoppedWith,
} from "../../hosts/author/search-messages.js";
import type { CheckResult } from "../../lessons/messages.js";
import type { Project } from "../../project/project.js";
import { type Call, connect } from "../calls.js";
import type { OwnerCalls, Parts, WorkerCalls } from "./messages.js";

/** A loop stops itself long before this. A regular expression may not. */
const CHECK_SECONDS = 60;

export class Jobs implements Searcher {
  /** What a search is of. */
  project: Project | undefined;
  #url: string;
  #part: Parts["part"];
  #endSearch: ((news: (soFar: SearchResult | undefined) => SearchNews) => void) | undefined;
  /** Each search has a seed of its own, so that asking again looks somewhere new. */
  #searches = 0;

  constructor(script: string, part: Parts["part"]) {
    this.#url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#part = part;
  }

  #start(news: OwnerCalls["news"]): { call: Call<WorkerCalls>; end(): void } {
    const worker = new Worker(this.#url);
    const { port1, port2 } = new MessageChannel();
    worker.onerror = (event) => {
      event.preventDefault();
      news({ failure: `The game could not be played: ${event.message ?? "no worker would start."}` });
    };
    worker.postMessage("", [port2]);
    const end = (): void => {
      worker.terminate();
      port1.onmessage = worker.onerror = null;
      port1.close();
    };
    return { call: connect<WorkerCalls>(port1, { part: this.#part, news } satisfies OwnerCalls), end };
  }

  search(request: SearchRequest, hear: (news: SearchNews) => void): void {
    if (!this.project) return hear({ failure: "The code has an error. Mend that first." });
    let soFar: SearchResult | undefined;
    const { call, end } = this.#start((news) => {
      if (!("progress" in news)) return this.#endSearch?.(() => news);
      soFar = news.soFar ?? soFar;
      hear(news);
    });
    this.#endSearch = (last) => {
      this.#endSearch = undefined;
      end();
      hear(last(soFar));
    };
    call("search", this.project, request, ++this.#searches);
  }

  stop(): void {
    this.#endSearch?.(stoppedWith);
  }

  /** Call when the code has changed. */
  outdate(): void {
    this.#endSearch?.(() => ({ failure: "Stopped, because the code changed." }));
  }

  check(project: Project, step: string): Promise<CheckResult> {
    return new Promise((resolve) => {
      const finish = (result: CheckResult): void => {
        end();
        resolve(result);
      };
      const { call, end } = this.#start((news) => "failure" in news && finish({ passed: false, saw: news.failure }));
      const saw = `I gave up after ${CHECK_SECONDS} seconds. Look for code that cannot end.`;
      setTimeout(finish, 1000 * CHECK_SECONDS, { passed: false, saw });
      call("check", project, step).then(finish, ({ message }) => finish({ passed: false, saw: message }));
    });
  }
}

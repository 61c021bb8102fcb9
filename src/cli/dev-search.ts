import type { ServerResponse } from "node:http";
import { fail, messageOf } from "../core/errors.js";
import {
  type SearchNews,
  type SearchRequest,
  type SearchResult,
  stoppedWith,
} from "../hosts/author/search-messages.js";
import { loadSource } from "../loading/load.js";
import { errandFor } from "../testing/panel/errand.js";
import { doingOf, resultOf } from "../testing/panel/result.js";
import type { StartFlags } from "./flags.js";
import { exploreInThread } from "./threads/explore.js";
import { searchInThreads } from "./threads/search.js";

/** Why a search was ended early. Only the author's own stop leaves a result worth having. */
type Ending = "stopped" | "edited" | "left";

/** Runs the searches that pages ask for, one at a time, and tells each page how its own goes, in lines of JSON. */
export class Searches {
  #file: string;
  #flags: StartFlags;
  #current: { stopper: AbortController; ending?: Ending; over: Promise<void> } | undefined;
  /** Each search has a seed of its own, so that asking again looks somewhere new. */
  #count = 0;

  constructor(file: string, flags: StartFlags) {
    this.#file = file;
    this.#flags = flags;
  }

  /** Ends the search that is running, if one is. */
  end(ending: Ending): void {
    if (!this.#current) return;
    if (this.#current.ending !== "edited") this.#current.ending = ending;
    this.#current.stopper.abort();
  }

  /** Searches for as long as `page` stays open. It throws if another search is running. */
  async run(request: SearchRequest, page: ServerResponse): Promise<undefined> {
    while (this.#current?.ending) await this.#current.over;
    if (this.#current) fail("Another page is searching this game. Stop that search, or wait for it.");
    if (page.destroyed) return;
    const tell = (news: SearchNews): void => void page.write(`${JSON.stringify(news)}\n`);
    const leave = (): void => this.end("left");
    const stopper = new AbortController();
    page.on("close", leave).writeHead(200, { "content-type": "application/x-ndjson", "cache-control": "no-store" });
    page.flushHeaders();
    const over = this.#search(request, stopper.signal, tell)
      .catch((error) => ({ failure: `The search failed: ${messageOf(error)}` }))
      .then((news) => {
        tell(this.#current?.ending === "edited" ? { failure: "Stopped, because the code changed." } : news);
        this.#current = undefined;
        page.off("close", leave).end();
      });
    this.#current = { stopper, over };
  }

  #explore(signal: AbortSignal, tell: (news: SearchNews) => void): Promise<SearchNews> {
    return new Promise((resolve) => {
      let soFar: SearchResult | undefined;
      const stop = exploreInThread(this.#file, (news) => {
        // The page has the map already.
        if (!("progress" in news))
          return resolve("result" in news ? { result: { ...news.result, map: undefined } } : news);
        soFar = news.soFar ? { ...news.soFar, map: undefined } : soFar;
        tell({ progress: news.progress });
      });
      signal.addEventListener("abort", () => {
        stop();
        resolve(stoppedWith(soFar));
      });
    });
  }

  async #search(request: SearchRequest, signal: AbortSignal, tell: (news: SearchNews) => void): Promise<SearchNews> {
    if (request.explore) return this.#explore(signal, tell);
    // The page's copy has a guard in each loop. A search has its own way with those that hang.
    const source = await loadSource(this.#file, { quiet: true });
    const { option: options = {}, players } = this.#flags;
    const began = performance.now();
    const { ms, ...errand } = errandFor(source.game, request, { seed: ++this.#count, options, players });
    const searched = await searchInThreads(source, {
      ...{ ...errand, signal, endMs: began + ms },
      onProgress: (progress) =>
        tell({ progress: { doing: doingOf(progress), spent: Math.min(1, (performance.now() - began) / ms) } }),
    });
    return { result: resultOf(source.game, request, searched, signal.aborted) };
  }
}

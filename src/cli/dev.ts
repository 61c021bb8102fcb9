import type { ServerResponse } from "node:http";
import { fail, messageOf } from "../core/errors.js";
import { resolveOptions } from "../core/options.js";
import { expectCount } from "../core/seats.js";
import type { SearchResult } from "../hosts/author/search-messages.js";
import { canExplore } from "../hosts/author/search-request.js";
import type { News } from "../hosts/browser/dev/panel.js";
import { builtFile } from "../hosts/node/home.js";
import { placeIn, registerMap } from "../hosts/node/places.js";
import { bundle } from "../loading/bundle.js";
import { findGame } from "../loading/find.js";
import { loadSource } from "../loading/load.js";
import { type Source, SourceError } from "../loading/source.js";
import { saveAsTest } from "../tooling/save-test.js";
import { serve } from "../tooling/server.js";
import { Watcher } from "../tooling/watch.js";
import { bundleForWeb, pageFor } from "../tooling/web.js";
import { Searches } from "./dev-search.js";
import type { StartFlags } from "./flags.js";
import { complain, EXIT, print } from "./output.js";
import { exploreInThread } from "./threads/explore.js";

/** `version` changes whenever the game's script does. */
type ServerNews = News & { version: number };

const IS_OK = { solved: true, faults: false, nothing: undefined };

/** Keeps a game built as its files change, and tells the open pages. */
class Workshop {
  source: Source | undefined;
  code = "";
  readonly searches: Searches;
  #file: string;
  #flags: StartFlags;
  #news: ServerNews = { version: 0 };
  #pages = new Set<ServerResponse>();
  #building = Promise.resolve();
  #stopExploring: (() => void) | undefined;
  #watcher: Watcher;

  constructor(file: string, flags: StartFlags) {
    this.#file = file;
    this.#flags = flags;
    this.searches = new Searches(file, flags);
    this.#watcher = new Watcher(() => this.rebuild());
  }

  rebuild(): Promise<void> {
    return (this.#building = this.#building.then(() => this.#build()));
  }

  async #build(): Promise<void> {
    try {
      await this.#watcher.add([this.#file]);
      const source = await loadSource(this.#file, { quiet: true, guarded: true });
      const { warnings } = source;
      for (const warning of warnings) if (!this.#news.warnings?.includes(warning)) complain(warning);
      const { seed, players, option } = this.#flags;
      if (players !== undefined) expectCount(source.game.owner, players);
      const options = { seed, players, options: resolveOptions(source.game, option) };
      const { code, map, folder, inputs } = await bundleForWeb(source, {
        starter: "hosts/browser/dev/start.js",
        options,
        guarded: true,
      });
      await this.#watcher.add(inputs);
      this.#watcher.everything = false;
      registerMap("/game.js", map, folder);
      const changed = code !== this.code;
      if (changed) this.searches.end("edited");
      [this.source, this.code] = [source, code];
      // By the clock, so that a page left open also reloads when the server is started again.
      this.#tell({ version: changed ? Date.now() : this.#news.version, error: undefined, warnings });
      if (changed && canExplore(source.game)) this.#explore();
    } catch (thrown) {
      const error = messageOf(thrown);
      this.searches.end("edited");
      if (thrown instanceof SourceError) await this.#watcher.add(thrown.files);
      this.#watcher.everything = true;
      if (error !== this.#news.error) complain(error);
      this.#tell({ error });
    }
  }

  #explore(): void {
    this.#stopExploring?.();
    this.#tell({ verdict: { text: "Exploring…", map: this.#news.verdict?.map ?? "" } });
    const tell = ({ words, map = "", verdict }: SearchResult, note = ""): void =>
      this.#tell({ verdict: { text: words + note, map, ok: IS_OK[verdict] } });
    this.#stopExploring = exploreInThread(this.#file, (news) => {
      if ("failure" in news) this.#tell({ verdict: { text: news.failure, map: "" } });
      else if ("result" in news) tell(news.result);
      else if (news.soFar) tell(news.soFar, "\n\nStill exploring…");
    });
  }

  #tell(news: Partial<ServerNews>): void {
    this.#news = { ...this.#news, ...news };
    for (const page of this.#pages) page.write(`data: ${JSON.stringify(this.#news)}\n\n`);
  }

  /** A search loads the game with no guard, so the guarded build must have shown that it loads. */
  async search(request: string, page: ServerResponse): Promise<undefined> {
    await this.rebuild();
    if (this.#news.error !== undefined) fail("The code has an error. Mend that first.");
    return this.searches.run(JSON.parse(request), page);
  }

  follow(page: ServerResponse): undefined {
    page.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" }).write("retry: 500\n\n");
    this.#pages.add(page.on("close", () => this.#pages.delete(page)));
    this.#tell({});
  }
}

export async function run(name: string, flags: StartFlags & { port?: number }): Promise<number> {
  const workshop = new Workshop(findGame(name), flags);
  const shell = await bundle(builtFile("hosts/browser/dev/page.js"), {
    withEngine: true,
    urlOf: String,
    esbuild: { format: "esm" },
  });
  const text = (body: string) => ({ type: "text/plain", body });
  const { url } = await serve(
    {
      "GET /": () => ({
        type: "text/html",
        body: pageFor(workshop.source?.game.title ?? "Tickwright", { src: "/shell.js" }),
      }),
      "GET /shell.js": () => ({ type: "text/javascript", body: shell.code }),
      "GET /game.js": () => ({ type: "text/javascript", body: workshop.code }),
      "GET /events": (_, response) => workshop.follow(response),
      "POST /place": (stack) => text(placeIn(stack) ?? ""),
      "POST /search": (request, response) => workshop.search(request, response),
      "POST /search/stop": () => {
        workshop.searches.end("stopped");
        return text("");
      },
      "POST /test": (replay) =>
        text(`Wrote ${saveAsTest(workshop.source ?? fail("The game has not loaded."), replay)}`),
    },
    flags.port,
  );
  await workshop.rebuild();
  print(
    `${workshop.source?.game.title ?? name} is at ${url}\nOpen that in a browser. It reloads as you edit, and Ctrl-C stops it.`,
  );
  return EXIT.fine;
}

import { messageOf } from "../../../core/errors.js";
import type { Searcher, SearchNews } from "../../author/search-messages.js";
import { post } from "../post.js";

async function* linesOf(body: ReadableStream<BufferSource>): AsyncGenerator<string> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** Searches on the development server. The request stays open, so a search ends when its page goes. */
export function serverSearcher(): Searcher {
  /** Settles once the server has answered, with whether it took the search on. A stop must not get there first. */
  let accepted = Promise.resolve(false);
  return {
    async search(request, hear) {
      const asked = fetch("/search", { method: "POST", body: JSON.stringify(request) });
      accepted = asked.then(
        ({ ok }) => ok,
        () => false,
      );
      try {
        const response = await asked;
        if (!response.ok || !response.body) return hear({ failure: await response.text() });
        for await (const line of linesOf(response.body)) {
          const news: SearchNews = JSON.parse(line);
          hear(news);
          if (!("progress" in news)) return;
        }
        hear({ failure: "The server ended the search without a result." });
      } catch (error) {
        hear({ failure: `The search was cut off: ${messageOf(error)}` });
      }
    },
    // If the server has gone, the search itself says so.
    stop: () => void accepted.then((ok) => (ok ? post("/search/stop", "") : "")).catch(() => {}),
  };
}

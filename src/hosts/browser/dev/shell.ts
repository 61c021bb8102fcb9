// The script of the development page that is never replaced. It holds the panel, and starts each version of the game.
import { messageOf } from "../../../core/errors.js";
import type { Answer, Command } from "../../author/messages.js";
import { post } from "../post.js";
import { type News, Panel } from "./panel.js";
import { serverSearcher } from "./server-searcher.js";

/** The version that is running, and a newer one that is waiting for it to hand over. */
let running: MessagePort | undefined;
let waiting: MessagePort | undefined;
let version = 0;
/** News that is held back until the version that it is of has begun, so that the old one does not play on first. */
let coming: News | undefined;

const panel = new Panel((command: Command) => waiting ?? running?.postMessage(command), serverSearcher());
panel.addTo(document.querySelector("main") as HTMLElement);

function begin(port: MessagePort, handover: unknown): void {
  if (coming) panel.showNews(coming);
  panel.search.outdate();
  [running, waiting, coming] = [port, undefined, undefined];
  port.onmessage = ({ data }: MessageEvent<Answer>) => hear(data);
  port.postMessage({ do: "begin", settings: panel.settings, handover } satisfies Command);
}

function hear(answer: Answer): void {
  if (answer.is === "report") panel.show(answer.report);
  else if (answer.is === "handover") begin(waiting as MessagePort, answer.handover);
  else if (answer.is !== "test") panel.search.begin(answer);
  else {
    const until = answer.fault ? `\nIt will fail until this is mended: ${answer.fault}` : "";
    post("/test", answer.replay).then(
      (words) => panel.tell(`${words}${until}\n${answer.note}`.trim()),
      (error) => panel.tell(`No test was written: ${messageOf(error)}`),
    );
  }
}

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source !== window || data !== "tickwright") return;
  if (!running) return begin(port, undefined);
  if (!waiting) running.postMessage({ do: "handOver" } satisfies Command);
  waiting = port;
});

const events = new EventSource("/events");
events.onerror = () => panel.showError("The development server has stopped. The page will carry on when it is back.");
events.onmessage = ({ data }) => {
  const news: News = JSON.parse(data);
  if (coming || news.version !== version) coming = news;
  else panel.showNews(news);
  if (news.version === version) return;
  version = news.version;
  const script = `/game.js?${version}`;
  import(script).catch(async (error) => {
    coming = undefined;
    const place = await post("/place", `${error?.stack}`).catch(() => "");
    panel.showError(`${place && `${place}: `}${messageOf(error)}`);
  });
};

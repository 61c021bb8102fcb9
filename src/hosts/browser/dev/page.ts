// The script of `dev`'s page that is never replaced. It fetches each version of the game that the server tells of.
import { messageOf } from "../../../core/errors.js";
import { post } from "../post.js";
import type { News } from "./panel.js";
import { serverSearcher } from "./server-searcher.js";
import { Shell } from "./shell.js";

const shell = new Shell(serverSearcher(), (replay) => post("/test", replay));
const { panel } = shell;
let version = 0;

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source === window && data === "tickwright") shell.take(port);
});

const events = new EventSource("/events");
events.onerror = () => panel.showError("The development server has stopped. The page will carry on when it is back.");
events.onmessage = ({ data }) => {
  const news: News & { version: number } = JSON.parse(data);
  if (shell.coming || news.version !== version) shell.coming = news;
  else panel.showNews(news);
  if (news.version === version) return;
  version = news.version;
  const script = `/game.js?${version}`;
  import(script).catch(async (error) => {
    shell.coming = undefined;
    const place = await post("/place", `${error?.stack}`).catch(() => "");
    panel.showError(`${place && `${place}: `}${messageOf(error)}`);
  });
};

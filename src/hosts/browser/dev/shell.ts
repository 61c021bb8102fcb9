// The one script of the development page that is never replaced. It imports nothing, and is served as it is.

/** What the server says of the game's files. */
export interface News {
  version: number;
  error?: string;
  warnings?: string[];
  verdict?: { text: string; map: string };
}

const main = document.querySelector("main") as HTMLElement;
const banner = document.body.appendChild(document.createElement("pre"));
banner.setAttribute("role", "alert");
banner.style.cssText =
  "position:fixed;z-index:9;inset:0 0 auto;margin:0;padding:16px;background:#4a1018;color:#fff;font:14px/1.5 ui-monospace,monospace;white-space:pre-wrap";
banner.hidden = true;

let version = 0;
let news: News;
const tell = (): boolean => main.dispatchEvent(new CustomEvent("news", { detail: news }));
const events = new EventSource("/events");
const show = (text: string | undefined): void => {
  banner.hidden = text === undefined;
  banner.textContent = text ?? "";
};
events.onerror = () => show("The development server has stopped. The page will carry on when it is back.");
events.onmessage = ({ data }) => {
  news = JSON.parse(data);
  show(news.error);
  if (news.version === version) return void tell();
  version = news.version;
  // An import settles only when every top-level await in the engine has.
  const script = `/game.js?${version}`;
  import(script).then(tell);
};

import type { AnyGame } from "../../core/definition.js";
import { attempt } from "../../core/errors.js";
import { dialler } from "../online/dial.js";
import { OnlineFront } from "../online/front.js";
import { type Link, OnlineSession } from "../online/session.js";
import { codeIn } from "../online/words.js";
import type { Abilities } from "../player/pages.js";
import type { Host } from "../player/session.js";
import { frontFor, sessionFor } from "../player/visit.js";
import { element } from "./dom.js";
import type { Frame, MountOptions } from "./frame.js";
import { openFrame, type ViewMaker } from "./open.js";

/** What the page was built with. An empty `relay` is the server that the page came from. */
interface OnlineOptions extends MountOptions {
  online: { relay: string; build: string };
}

function pageWith(code: string | undefined): string {
  const url = new URL(location.href);
  url.searchParams.delete("watch");
  if (code) url.searchParams.set("room", code);
  else url.searchParams.delete("room");
  return url.href;
}

/** Keeps the room in the page's address and the seat with the tab, so that a reload comes back to both. */
function remember({ peer }: OnlineSession): void {
  const { code, token, watch } = peer?.visit ?? {};
  // Storage and history may both be denied, as in a sandboxed frame, and a match needs neither.
  if (token) attempt(() => sessionStorage.setItem(`tickwright seat ${code}`, watch ? "" : token));
  const address = pageWith(token && code) + (token && watch ? "&watch" : "");
  if ((token || !peer) && address !== location.href) attempt(() => history.replaceState(null, "", address));
}

function copy(text: string, done: (worked: boolean) => void): void {
  // A page that came by plain http from another machine has no clipboard, and must copy from a selection.
  const bySelecting = (): void => {
    const { activeElement } = document;
    const area = document.body.appendChild(element("textarea", { style: "position:fixed;top:0;opacity:0" }, text));
    area.select();
    done(document.execCommand("copy"));
    area.remove();
    (activeElement as HTMLElement | null)?.focus();
  };
  if (navigator.clipboard) navigator.clipboard.writeText(text).then(() => done(true), bySelecting);
  else bySelecting();
}

/** Starts the page that `host` serves, or that `build --relay` writes. */
export function start(game: AnyGame, options: OnlineOptions, view: ViewMaker): void {
  const main = document.querySelector("main") as HTMLElement;
  const { relay, build } = options.online;
  let shown: Frame | undefined;
  const show = (makeFront: MountOptions["makeFront"]): ReturnType<typeof openFrame> => {
    shown?.session.keep();
    shown?.close();
    const opened = openFrame(game, main, { ...options, makeFront }, view);
    shown = opened.frame;
    return opened;
  };

  const playHere = (): void =>
    void show((host, can) => {
      const extras = () => [{ label: "Play online", choose: () => playOnline() }, ...(can.extras?.() ?? [])];
      return frontFor(sessionFor(game, host, options), { ...can, extras });
    });

  const link: Link = {
    build,
    playHere,
    options: options.options,
    dial: dialler(relay || location.origin, WebSocket),
    // The address of a file, or of a frame in another site's page, is of no use to a friend.
    invitation: (code) => (/^http/.test(location.protocol) && window.top === window ? pageWith(code) : undefined),
  };
  const onlineFront = (host: Host, can: Abilities): OnlineFront =>
    new OnlineFront(new OnlineSession(game, host, link), { ...can, canType: true, copy });

  async function playOnline(asked = new URLSearchParams()): Promise<void> {
    const { frame, ready } = show(onlineFront);
    const session = frame.session as OnlineSession;
    const code = codeIn(asked.get("room") ?? "");
    const watch = asked.has("watch");
    const token = (!watch && attempt(() => sessionStorage.getItem(`tickwright seat ${code}`))) || undefined;
    const keepUp = (): void => session.peer?.hide(document.hidden);
    frame.listen(document, "visibilitychange", keepUp);
    frame.listen(window, "pagehide", () => session.part());
    await ready;
    session.changed.on(() => {
      remember(session);
      const watching = session.match !== undefined && session.match.seat === undefined;
      for (const zone of frame.root.querySelectorAll<HTMLElement>(".tw-touch"))
        zone.style.opacity = watching ? "0" : "";
    });
    if (code && !session.run.crash) session.enter({ code, watch, token });
    keepUp();
  }
  void playOnline(new URLSearchParams(location.search));
}

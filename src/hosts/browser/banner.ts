import { messageOf } from "../../core/errors.js";
import { type Caption, endingOf, type Front } from "../player/front.js";
import type { Crash } from "../player/live-run.js";
import { button, element } from "./dom.js";

/** Finds the author's file and line in a stack. */
export type Locate = (stack: string) => Promise<string>;

function crashText({ error, site }: Crash, locate?: Locate): HTMLElement {
  const { stack, cause } = Object(error);
  const text = element("p", { class: "tw-crash" }, `The game stopped: ${messageOf(error)}`);
  locate?.(`${cause?.stack ?? stack ?? site?.stack}`).then(
    (place) => place && text.append(`\nat ${place}`),
    () => {},
  );
  return text;
}

function captionOf(front: Front, { title, text, again }: Caption): HTMLElement[] {
  const words = title ? [element("b", {}, title), text ? element("small", {}, ` ${text}`) : ""] : [text ?? ""];
  return [element("p", {}, ...words), ...(again ? [button(again, () => front.again({ aimed: true }))] : [])];
}

/** What is said over a game that is waiting, has ended or has crashed. `choices` take the place of an ending's buttons. */
export function bannerOf(front: Front, locate?: Locate, advice?: string, choices?: HTMLElement[]): HTMLElement[] {
  const { session, showing, pages } = front;
  const { run, definition, score, seat, sitting } = session;
  const labels = definition.guide?.labels;
  WITH_PLAYERS: if (front.caption) return captionOf(front, front.caption);
  if (showing === "waiting")
    return [element("p", {}, `Paused. ${seat.device === "touch" ? "Tap" : "Press a key"} to play.`)];
  const back =
    sitting.precious && sitting.kept && !run.playing && session.left
      ? [button("Continue", () => session.resume())]
      : [];
  const again = button(
    back.length > 0 ? "New game" : labels?.again || "Play again",
    run.crash ? pages.newGame : () => front.again({ aimed: true }),
  );
  if (run.crash && showing === "crashed") {
    if (advice) return [crashText(run.crash, locate), element("small", {}, advice)];
    const report = definition.page.replay ? [button("Download a replay for the bug report", pages.giveReplay)] : [];
    return [crashText(run.crash, locate), ...(run.recorder ? [...back, again, ...report] : [])];
  }
  if (showing !== "ended" || !definition.page.ending) return [];
  const { points = 0, best = 0 } = score ?? {};
  const scored = score ? `Score ${points}. ${points > best ? "A new best!" : best ? `Best ${best}.` : ""}` : "";
  return [
    element(
      "p",
      {},
      element("b", {}, labels?.[run.engine.data.outcome as "won"] ?? endingOf(run.engine)),
      scored && element("small", {}, ` ${scored}`),
    ),
    ...(choices ?? [...back, again]),
  ];
}

import type { AnyGame } from "../../../core/definition.js";
import type { Answer, Command } from "../../author/messages.js";
import { type Legacy, Workbench } from "../../author/workbench.js";
import { pointOn } from "../canvas-view.js";
import { Frame, type MountOptions } from "../frame.js";
import { setUp, type ViewMaker } from "../open.js";
import { post } from "../post.js";

const REPORT_EVERY_MS = 100;
const crashAdvice = "Save a mend, and it is tried again from the tick before.";

/** Where this tab keeps its run while the page is reloaded. */
const keyFor = ({ name }: AnyGame): string => `tickwright-dev/${name}`;

function leaveForReload(game: AnyGame, legacy: Legacy): void {
  const run = legacy.run?.found === "untouched" ? legacy.earlier[0] : legacy.run;
  try {
    if (run?.journey.ticks)
      sessionStorage.setItem(keyFor(game), JSON.stringify({ ...run, replacedBy: "the page was reloaded" }));
  } catch {
    // The run is kept as a player's is, without its input.
  }
}

function leftBeforeReload(game: AnyGame): Partial<Legacy> | undefined {
  try {
    return { earlier: [JSON.parse(sessionStorage.getItem(keyFor(game)) ?? "")] };
  } catch {
    return undefined;
  }
}

/** Starts a version of the game in the development page. All that it says to the panel and hears from it goes through a port. */
export function start(game: AnyGame, options: MountOptions, view: ViewMaker): void {
  const { port1: port, port2: panelsPort } = new MessageChannel();
  const frame = new Frame(game, { ...options, locate: (stack) => post("/place", stack), crashAdvice });
  const bench = new Workbench(frame.front);
  const send = (answer: Answer): void => port.postMessage(answer);
  const report = (): void => send({ is: "report", report: bench.report() });
  /** What this version was given, for as long as it has not been able to take that over. */
  let inherited: { handover: unknown } | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;

  /** The page may be reloaded before the next version has taken the run over, so it is stored either way. */
  const leave = (): Legacy => {
    const legacy = bench.handOver();
    leaveForReload(game, legacy);
    return legacy;
  };
  const begin = (command: Command & { do: "begin" }): void => {
    inherited = command;
    document.title = game.title;
    setUp(frame, document.querySelector("main") as HTMLElement, options, view, () => {
      bench.take({ ...command, handover: command.handover ?? leftBeforeReload(game) });
      inherited = undefined;
      // Only now is there a run to leave. A page that may be gone back to is left as it is.
      frame.listen(window, "pagehide", ({ persisted }) => persisted || leave());
      timer = setInterval(() => {
        bench.wait(REPORT_EVERY_MS);
        report();
      }, REPORT_EVERY_MS);
      report();
    });
  };
  const handOver = (): void => {
    send({ is: "handover", handover: inherited ? inherited.handover : leave() });
    clearInterval(timer);
    frame.close();
    port.close();
  };
  port.onmessage = ({ data: command }: MessageEvent<Command>) => {
    if (command.do === "begin") return begin(command);
    if (command.do === "handOver") return handOver();
    if (inherited) return void (command.do === "set" && Object.assign(inherited, { settings: command.settings }));
    const answer = bench.take(command);
    if (answer) send(answer);
    if (/^(play|restart|playBack|takeControl)$/.test(command.do)) frame.focus();
    report();
  };

  frame.drawn.on((screen) => bench.decorate(screen));
  frame.listen(frame.root, "pointerdown", (event) => {
    const canvas = frame.root.querySelector("canvas");
    if (canvas && game.screen && frame.view?.keys.contains(event.target as Node))
      bench.pickAt(pointOn(canvas, game.screen, event));
  });
  postMessage("tickwright", location.origin, [panelsPort]);
}

import type { AnyGame } from "../../../core/definition.js";
import type { Answer, Command } from "../../author/messages.js";
import type { Legacy } from "../../author/workbench.js";
import type { ViewMaker } from "../open.js";
import { Stage, type StageOptions } from "./stage.js";

const REPORT_EVERY_MS = 100;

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

/** Readies a version of the game for the author's page. All that it says to the panel and hears from it goes through the port. */
export function openVersion(game: AnyGame, options: StageOptions, view: ViewMaker): MessagePort {
  const { port1: port, port2: panelsPort } = new MessageChannel();
  const stage = new Stage(game, options, view);
  const { bench } = stage;
  const life = new AbortController();
  const send = (answer: Answer): void => port.postMessage(answer);
  const report = (): void => send({ is: "report", report: stage.report() });
  /** What this version was given, for as long as it has not been able to take that over. */
  let inherited: { handover: unknown } | undefined;
  /** Commands that came while its assets were loading. */
  const early: Command[] = [];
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
    stage.open(() => {
      stage.take({ ...command, handover: command.handover ?? leftBeforeReload(game) });
      inherited = undefined;
      // Only now is there a run to leave. A page that may be gone back to is left as it is.
      addEventListener("pagehide", ({ persisted }) => persisted || leave(), { signal: life.signal });
      timer = setInterval(() => {
        bench.wait(REPORT_EVERY_MS);
        report();
      }, REPORT_EVERY_MS);
      for (const each of early.splice(0)) take(each);
      report();
    });
  };
  const handOver = (): void => {
    send({ is: "handover", handover: inherited ? inherited.handover : leave() });
    clearInterval(timer);
    life.abort();
    stage.close();
    port.close();
  };
  const take = (command: Command): void => {
    const answer = stage.take(command);
    if (answer) send(answer);
  };
  port.onmessage = ({ data: command }: MessageEvent<Command>) => {
    if (command.do === "begin") return begin(command);
    if (command.do === "handOver") return handOver();
    if (inherited) return void early.push(command);
    take(command);
    report();
  };

  return panelsPort;
}

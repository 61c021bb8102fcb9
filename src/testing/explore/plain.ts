import { platform } from "#platform";
import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import { hangIn } from "../../hosts/hang.js";
import { located } from "../../hosts/located.js";
import { canonicalEntries } from "../../state/heap.js";
import { type RunCopy, restoreSnapshot, takeSnapshot } from "../../state/snapshot.js";
import { inSlices } from "../slices.js";
import { type Budget, OutOfBudget } from "./budget.js";
import type { Branch, ExploreReport } from "./report.js";

/** What trying one command takes from a budget. */
export const WORK_OF_A_COMMAND = 500;

interface Visit {
  /** Dropped once every command has been tried from it. */
  snapshot: RunCopy | undefined;
  from: Visit | undefined;
  command: string;
  /** The states that lead here. */
  sources: Visit[];
  winnable: boolean;
}

/** All that makes one state differ from another. How long it took to get there does not. */
export function identityOf(engine: Engine): string {
  const data = engine.flushed();
  const scenes = data.scenes.map(({ name, objects, timers, ticks }) => [
    name,
    objects,
    timers.map(({ due, period, message, payload }) => [due - ticks, period, message, payload]),
  ]);
  const entries = canonicalEntries(
    { state: data.state, scenes, random: data.random, profile: data.profile },
    engine.definition.kinds,
  );
  return platform.fingerprint(JSON.stringify(entries));
}

function routeTo(visit: Visit): string[] {
  const route: string[] = [];
  for (let at = visit; at.from; at = at.from) route.push(at.command);
  return route.reverse();
}

/** Judges a text game that is written in code, by trying every command in every state. */
export function searchPlainly(
  game: AnyGame,
  commands: readonly string[],
  budget: Budget,
  wantsTable: boolean,
  report: ExploreReport,
  identify: (engine: Engine) => string = identityOf,
): void {
  const engine = new Engine(game);
  const visits: Visit[] = [];
  const known = new Map<string, Visit>();
  const table = new Map<string, Branch>();
  const winners: Visit[] = [];
  let tried = 0;
  let route = (): string[] => [];
  engine.checksInvariants = true;

  const arrive = (from: Visit | undefined, command: string): void => {
    const identity = identify(engine);
    const visit = known.get(identity) ?? {
      snapshot: takeSnapshot(engine),
      from,
      command,
      sources: [],
      winnable: false,
    };
    if (!known.has(identity)) visits.push(visit);
    known.set(identity, visit);
    if (from && from !== visit) visit.sources.push(from);
  };
  const step = (): boolean => {
    if (!engine.data) {
      engine.start();
      arrive(undefined, "");
      return true;
    }
    const visit = visits[Math.floor(tried / commands.length)];
    const command = commands[tried++ % commands.length];
    if (!visit) return false;
    route = () => [...routeTo(visit), command];
    budget.stage = `Trying every command in ${visits.length} states`;
    budget.spend(WORK_OF_A_COMMAND);
    restoreSnapshot(engine, visit.snapshot as RunCopy);
    if (tried % commands.length === 0) visit.snapshot = undefined;
    const { room } = Object(engine.data.state);
    const place = typeof room === "object" ? `${room?.name ?? ""}` : `${room ?? ""}`;
    engine.step([["line", command]]);
    if (wantsTable) {
      const result = [
        ...engine.outputs.map(({ text = "" }) => text.replace(/\s*\n\s*/g, " ")),
        engine.playing ? "" : `(${engine.data.outcome})`,
      ]
        .join(" ")
        .trim();
      table.set(`${place}\n${command}\n${result}`, { room: place, command, result: result || "(nothing)" });
    }
    if (engine.playing) arrive(visit, command);
    if (engine.data.outcome !== "won") return true;
    winners.push(visit);
    Object.assign(report, { winnable: true, win: report.win ?? route(), shortest: { win: true, deadEnd: false } });
    return true;
  };

  try {
    if (!inSlices(5000, step)) throw hangIn(engine);
  } catch (error) {
    if (error instanceof OutOfBudget) throw error;
    report.fault = { message: located(error, engine.current?.site), commands: route() };
    return;
  }
  for (const visit of winners) {
    if (visit.winnable) continue;
    visit.winnable = true;
    for (const source of visit.sources) winners.push(source);
  }
  const dead = visits.filter(({ winnable }) => !winnable);
  Object.assign(report, {
    complete: true,
    ok: dead.length === 0,
    states: `${visits.length}`,
    deadStates: `${dead.length}`,
    winnable: report.win !== null,
  });
  report.deadEnd = dead.length > 0 ? routeTo(dead[0]) : null;
  if (dead.length > 0) Object.assign(report, { deadEndExact: true, deadEndMeant: false });
  report.shortest.deadEnd = dead.length > 0;
  report.table = wantsTable ? [...table.values()] : null;
}

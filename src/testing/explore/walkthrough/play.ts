import { rulebookOf } from "../../../adventure/define.js";
import type { Rulebook } from "../../../adventure/rules/compile.js";
import type { Values } from "../../../adventure/rules/guards.js";
import type { AnyGame } from "../../../core/definition.js";
import { Engine } from "../../../core/engine.js";
import { fail } from "../../../core/errors.js";
import { hangIn } from "../../../hosts/hang.js";
import { located } from "../../../hosts/located.js";
import { type RunCopy, restoreSnapshot, takeSnapshot } from "../../../state/snapshot.js";
import { inSlices } from "../../slices.js";
import { identityOf } from "../plain.js";
import { isSilent, rulesIn } from "../rules/outline.js";
import type { Entry } from "./read.js";
import { Slips } from "./slips.js";

/** A line at which a walkthrough went wrong, and what the game said to it. */
export interface Mishap extends Entry {
  /** "refused": it did nothing. "stuck": no win was left after it. "unfinished": it was the last, and the game went on. */
  kind: "refused" | "stuck" | "lost" | "quit" | "unfinished" | "fault";
  said: string;
}

/** How a walkthrough went, with the luck that took it furthest. */
export interface WalkthroughReport {
  ok: boolean;
  /** How many of its commands were played, and how many it has. */
  played: number;
  commands: number;
  /** The last line that was played. */
  line: number;
  luck: boolean[];
  /** False if luck could go too many ways for all to be tried, and null if it had no part to play. */
  everyLuck: boolean | null;
  /** In order. There are none if it wins. */
  mishaps: Mishap[];
}

/** One way that the lines so far can have gone. */
interface Run {
  snapshot?: RunCopy;
  before?: Run;
  luck: boolean[];
  said: string;
  outcome: string;
  values?: Values;
  isRefused: boolean;
  refusals: number;
}

const MOST_RUNS = 300;
const MOST_PLAYS_A_LINE = 3000;
const MOST_REFUSALS_TOLD = 3;

/** The chances that only rules under `everyTurn` have, and only ones that do nothing but speak. */
function idleChancesOf(book: Rulebook): Set<number | undefined> {
  const isIdle = (stage: (typeof book.everyTurn)[number]): boolean => stage.every(isSilent);
  const chances = new Set(book.everyTurn.filter(isIdle).flatMap((stage) => stage.map(({ chance }) => chance)));
  const lists = book.commands().map((command) => book.rulesFor(command));
  for (const { chance } of rulesIn([...lists, ...book.everyTurn.filter((stage) => !isIdle(stage))]))
    chances.delete(chance);
  return chances;
}

function mishapsOf(runs: Run[], entries: Entry[], slips: Slips | undefined): Mishap[] {
  const at = (i: number, kind: Mishap["kind"]): Mishap => ({ ...entries[i], kind, said: runs[i].said });
  const last = runs.length - 1;
  const { outcome } = runs[last];
  const isOver = outcome !== "playing";
  const dead = slips?.firstDead(runs.slice(0, isOver ? -1 : undefined).map(({ values }) => values as Values)) ?? -1;
  const refused = runs.flatMap(({ isRefused }, i) => (isRefused && (dead < 0 || i < dead) ? at(i, "refused") : []));
  const told = [...refused.slice(0, MOST_REFUSALS_TOLD), ...(dead < 0 ? [] : [at(dead, "stuck")])];
  if (!isOver && told.at(-1)?.line === entries[last].line) return told;
  return [...told, at(last, isOver ? (outcome as Mishap["kind"]) : "unfinished")];
}

/** Types some commands into a text game, with every luck that makes a difference, to see if any wins. */
export function playWalkthrough(game: AnyGame, entries: Entry[]): WalkthroughReport {
  if (game.screen) fail(`${game.name} is not a text game, so it has no walkthrough. Record a replay, and check that.`);
  const book = rulebookOf(game);
  const slips = book && new Slips(book);
  const idle = book ? idleChancesOf(book) : new Set();
  const engine = new Engine(game);
  let runs: Run[] = [];
  let [played, everyLuck, hasForked] = [0, true, false];
  let [wanted, rolled, forks]: [boolean[], boolean[], boolean[][]] = [[], [], []];
  engine.checksInvariants = true;

  /** Every run that a line can make of some, fewest strokes of luck first. */
  function* play(command: string): Generator<void, Run[]> {
    const next = new Map<string, Run>();
    const plays = runs.map((before) => ({ before, luck: [] as boolean[] }));
    for (const [count, { before, luck }] of plays.entries()) {
      if (count >= MOST_PLAYS_A_LINE) break;
      restoreSnapshot(engine, before.snapshot as RunCopy);
      if (!engine.takes([["line", command]])) continue;
      const wasRefused = slips?.watch(command, engine.data.state);
      [wanted, rolled, forks] = [luck, [], []];
      engine.step([["line", command]]);
      yield;
      hasForked ||= forks.length > 0;
      for (const fork of forks) plays.push({ before, luck: fork });
      const { state, outcome } = engine.data;
      const key = `${outcome} ${slips?.keyOf(state) ?? identityOf(engine)}`;
      const isRefused = outcome === "playing" && Boolean(wasRefused?.(state));
      const refusals = before.refusals + Number(isRefused);
      if (refusals >= (next.get(key)?.refusals ?? Infinity)) continue;
      const said = engine.outputs.flatMap(({ text }) => text ?? []).join("\n");
      const values = slips?.valuesIn(state);
      next.set(key, {
        snapshot: takeSnapshot(engine),
        before,
        luck: rolled,
        said,
        outcome,
        values,
        isRefused,
        refusals,
      });
    }
    everyLuck &&= plays.length <= MOST_PLAYS_A_LINE;
    const standing = ({ outcome }: Run): number => ["playing", "won"].indexOf(outcome);
    return [...next.values()].sort((a, b) => standing(b) - standing(a) || a.refusals - b.refusals);
  }

  function* playAll(): Generator<void, void> {
    engine.start();
    engine.game.random.chance = (chance) => {
      if (rolled.length >= wanted.length && !idle.has(chance) && chance > 0 && chance < 1)
        forks.push([...rolled, true]);
      return rolled[rolled.push(wanted[rolled.length] ?? chance >= 1) - 1];
    };
    runs = [{ snapshot: takeSnapshot(engine), luck: [], said: "", outcome: "playing", isRefused: false, refusals: 0 }];
    for (; played < entries.length && runs[0].outcome !== "won"; played++) {
      const next = yield* play(entries[played].command);
      if (next.length === 0) return;
      for (const run of runs) run.snapshot = undefined;
      everyLuck &&= next.length <= MOST_RUNS;
      runs = next.slice(0, MOST_RUNS);
    }
  }

  const report = (ok: boolean, luck: boolean[], mishaps: Mishap[]): WalkthroughReport => {
    const { line } = entries[Math.max(0, played - 1)];
    return { ok, played, commands: entries.length, line, luck, everyLuck: hasForked ? everyLuck : null, mishaps };
  };
  try {
    const job = playAll();
    if (!inSlices(5000, () => !job.next().done)) throw hangIn(engine);
  } catch (error) {
    return report(false, [], [{ ...entries[played], kind: "fault", said: located(error, engine.current?.site) }]);
  }
  const ok = runs[0].outcome === "won";
  const isHopeful = ({ outcome, values, refusals }: Run): boolean =>
    outcome === "playing" && refusals === runs[0].refusals && !(values && slips?.isDead(values));
  const best: Run[] = [];
  for (let run = (!ok && runs.find(isHopeful)) || runs[0]; run.before; run = run.before) best.unshift(run);
  const luck = best.flatMap((run) => run.luck);
  return report(ok, luck, ok || best.length === 0 ? [] : mishapsOf(best, entries, slips));
}

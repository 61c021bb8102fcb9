import type { AnyGame } from "../core/definition.js";
import type { Outcome } from "../core/game.js";
import type { ColorCheck } from "../graphics/color-check.js";
import { hangIn } from "../hosts/hang.js";
import { located } from "../hosts/located.js";
import { firstDifference } from "../state/difference.js";
import { hashOf } from "../state/hash.js";
import type { Entry } from "../state/heap.js";
import { Playback } from "../state/playback.js";
import type { ReplayFile } from "../state/recorder.js";
import { type RunCopy, takeSnapshot } from "../state/snapshot.js";
import {
  drawBlind,
  type Fault,
  faultInState,
  faultOfError,
  faultOfTrap,
  heapOf,
  hiddenState,
  whyUnsaveable,
} from "./faults.js";
import { type Job, ownWork, work } from "./slices.js";
import { traps } from "./traps.js";

/** What to look for, beyond crashes, hangs and broken invariants, which always count. */
export interface Checks {
  /** NaN and what cannot be saved, after every tick. */
  state?: boolean;
  /** Calls such as Math.random. */
  traps?: boolean;
  /** State that a snapshot misses. */
  hidden?: boolean;
  /** Draws after every tick, and not only the last. */
  draws?: boolean;
  /** The tick before which `state` and `draws` are passed over. */
  checksFrom?: number;
  /** How many times on the way `hidden` takes a snapshot. */
  checkpoints?: number;
  /** Can end it early, with no fault found. */
  goesOn?(): boolean;
  /** Of the faults that need not stop a run, only the one with this key does. */
  only?: string;
  /** How long a tick may take. */
  hangMs?: number;
  /** Whether the state can be saved at the end, which is then told of but is no fault. */
  saveable?: boolean;
  /** Looks over what is drawn. */
  colors?: ColorCheck;
}

export interface Verdict {
  ticks: number;
  outcome: Outcome;
  fault?: Fault;
  /** The first hash that differs from the recording's, and the last one before it that agreed. */
  drift?: { tick: number; lastGood: number };
  /** A call that would explain a drift. */
  suspect?: Fault;
  /** Why the state at the end cannot be saved. */
  unsaveable?: string;
}

function watched(playback: Playback, task: () => void): void {
  traps.watch(playback.engine);
  task();
  traps.rest();
}

interface Checkpoint {
  snapshot: RunCopy;
  heap: Entry[];
}

/** Plays a replay, and says what goes wrong first. The traps must be installed. */
export function examine(game: AnyGame, replay: ReplayFile, checks: Checks = {}): Verdict {
  const playback = new Playback(game, replay);
  const { engine } = playback;
  const found: Omit<Verdict, "ticks" | "outcome"> = {};
  const checkpoints: Checkpoint[] = [];
  const spacing = Math.ceil(replay.ticks / (checks.checkpoints ?? 24)) || 1;
  const counts = (fault: Fault | undefined): boolean => fault !== undefined && (checks.only ?? fault.key) === fault.key;
  let nextHash = 0;
  engine.checksInvariants = true;
  traps.reset();

  /** Going through a whole state may be slow, and that is never the game's hang. */
  function* inspect(): Job {
    const { tick, done } = playback;
    const isClose = done || tick >= (checks.checksFrom ?? 0);
    const trapped = traps.caught.length > 0 && (checks.traps || !found.suspect) ? traps.caught.map(faultOfTrap) : [];
    traps.caught.length = 0;
    found.suspect ??= trapped[0];
    const inState = checks.state && isClose ? yield* ownWork(() => faultInState(engine)) : undefined;
    found.fault = [...(checks.traps ? trapped : []), inState].find(counts);
    if (found.fault) return;
    for (; !found.drift && replay.hashes[nextHash]?.[0] <= tick; nextHash++) {
      const [at, hash] = replay.hashes[nextHash];
      if (at === tick && hash !== (yield* ownWork(() => hashOf(engine))))
        found.drift = { tick, lastGood: replay.hashes[nextHash - 1]?.[0] ?? playback.firstTick };
    }
    if (checks.hidden && (tick % spacing === 0 || done || checkpoints.length === 0))
      checkpoints.push(yield* ownWork(() => ({ snapshot: takeSnapshot(engine), heap: heapOf(engine) })));
    if ((checks.draws && isClose) || done) drawBlind(engine, checks.colors);
    if (checks.hidden && done)
      found.fault = yield* ownWork(() => drawingChanges(playback, checkpoints[checkpoints.length - 1].heap));
  }
  function* play(): Job {
    if (replay.save) yield* ownWork(() => playback.begin());
    else watched(playback, () => playback.begin());
    for (yield* inspect(); !found.fault && !playback.done; yield* inspect()) {
      yield;
      watched(playback, () => playback.step());
    }
  }

  try {
    const state = work(play(), checks.hangMs ?? 2000, checks.goesOn);
    if (state === "hung") throw hangIn(engine);
    if (state === "paused") return { ticks: engine.data?.tick ?? 0, outcome: "playing" };
  } catch (error) {
    traps.rest();
    found.fault = faultOfError(error, engine.current?.site);
  }
  const verdict: Verdict = { ticks: engine.data?.tick ?? 0, outcome: engine.data?.outcome ?? "playing", ...found };
  // A run that ends early never reaches its later hashes.
  if (!verdict.fault && verdict.ticks < replay.ticks && replay.hashes.length > 0) {
    verdict.drift ??= { tick: verdict.ticks, lastGood: replay.hashes[nextHash - 1]?.[0] ?? playback.firstTick };
  }
  if (checks.saveable && !verdict.fault) verdict.unsaveable = whyUnsaveable(engine);
  if (checks.hidden && !verdict.fault) verdict.fault = playAgain(new Playback(game, replay), checkpoints, checks);
  return verdict;
}

function drawingChanges({ engine }: Playback, before: Entry[]): Fault | undefined {
  const path = firstDifference(before, heapOf(engine))?.path;
  const message = `Drawing changed ${path}. Drawing must only read, because displays draw at different rates. Move the change into an update.`;
  return path === undefined ? undefined : { kind: "nondeterminism", message, key: "drawing", shownBy: "drawing" };
}

/** Plays the same input from each checkpoint, and then from the start. A pure game comes out the same every time. */
function playAgain(
  playback: Playback,
  checkpoints: Checkpoint[],
  { hangMs = 2000, goesOn }: Checks,
): Fault | undefined {
  const { engine } = playback;
  const legs = [
    ...checkpoints.slice(1).map((to, i) => ({ from: checkpoints[i], to })),
    ...checkpoints.map((to) => ({ from: undefined, to })),
  ];
  let fault: Fault | undefined;
  let leg = legs[0];
  const when = (): string =>
    leg.from ? `after a save and a load on tick ${leg.from.snapshot.data.tick}` : "in a second run";
  function* play(): Job {
    for (leg of legs) {
      const { from, to } = leg;
      if (from) yield* ownWork(() => playback.restore(from.snapshot));
      else if (to === checkpoints[0] && playback.replay.save) yield* ownWork(() => playback.begin());
      else if (to === checkpoints[0]) watched(playback, () => playback.begin());
      for (; playback.tick < to.snapshot.data.tick && !playback.done; yield) watched(playback, () => playback.step());
      const difference = yield* ownWork(() => firstDifference(to.heap, heapOf(engine)));
      if (difference) {
        const { path, one, other } = difference;
        fault = hiddenState(
          `${path} is ${one} on tick ${to.snapshot.data.tick}, but ${other} with the same input ${when()}`,
          path,
        );
        return;
      }
      drawBlind(engine);
    }
  }
  try {
    if (work(play(), hangMs, goesOn) === "hung") throw hangIn(engine);
  } catch (error) {
    traps.rest();
    fault = hiddenState(`${located(error).replace(/\.$/, "")}, but only ${when()}`, "throws");
  }
  traps.reset();
  return fault;
}

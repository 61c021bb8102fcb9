import type { AnyGame } from "../../core/definition.js";
import type { ReplayFile, TimedEvent } from "../../state/recorder.js";
import { type Checks, examine } from "../examine.js";
import { drawBlind, type Fault, faultOfError } from "../faults.js";
import { work } from "../slices.js";
import { now } from "../traps.js";
import type { Sighting } from "./inspector.js";
import type { Search } from "./search.js";
import { shrink } from "./shrink.js";
import type { Moment } from "./walker.js";
import { ownerIn, skipsSeat } from "./whose.js";

/** A fault that happens in a fresh game, with the input that shows it. */
export interface Found {
  fault: Fault;
  replay: ReplayFile;
  /** How many ticks its lane had played by then. */
  at: number;
}

interface Case extends Found {
  checks: Checks;
  search: Search;
  /** The end of its path in that search, if that is the path that shows it. */
  moment: Moment | undefined;
}

export const HANG_MS = 1000;
/** Once a game is known to hang, each further hang is not worth a whole second. */
const KNOWN_HANG_MS = 60;
/** The effort that shrinking one fault may take, by moves and then by events. Counting it keeps the result repeatable. */
const SHORTEN_EFFORT = 1_000_000;
const SHRINK_EFFORT = 1_500_000;
/** The most that one try may spend on close checks, since its effort is counted only once it is over. */
const TRIAL_CHECKS_EFFORT = 50_000;
/** What it takes to call off the watchdog and set it again, as each look through the state does. */
const OWN_WORK_EFFORT = 100;

function checksFor({ kind, key, shownBy }: Fault): Checks {
  const hidden = shownBy !== undefined;
  return {
    state: kind === "nan" || kind === "unsaveable",
    traps: kind === "nondeterminism" && !hidden,
    hidden,
    only: key,
  };
}

/** How many snapshots a look for hidden state takes on its way. A large state gets fewer. */
const checkpointsFor = ({ walker }: Search): number =>
  Math.max(1, Math.min(24, Math.floor(200_000 / walker.size.values)));

const withFault = (replay: ReplayFile, { kind, message }: Fault): ReplayFile => ({
  ...replay,
  fault: { kind, message },
});

/** Decides which faults are real, by playing them again in a fresh game, and makes those small. */
export class Judge {
  readonly cases: Case[] = [];
  hangMs = HANG_MS;
  /** False once the game is known to keep state that snapshots miss. */
  trustsSnapshots = true;
  #fresh: () => AnyGame;
  #settled = new Set<string>();
  #ticks: () => number;
  #goesOn: () => boolean;

  /** `fresh` gives the game with its module variables as new, where that can be done. `goesOn` can cut a look short. */
  constructor(fresh: () => AnyGame, ticks: () => number, goesOn: () => boolean) {
    this.#fresh = fresh;
    this.#ticks = ticks;
    this.#goesOn = goesOn;
  }

  /** A fault counts only if it happens again from the start. If not, state is hiding somewhere. */
  confirm({ fault, search, moment }: Sighting): void {
    if (this.#settled.has(fault.key)) return;
    const replay = search.walker.replayTo(moment);
    const checks = checksFor(fault);
    // Going through a large state after every tick would take longer than the search did.
    const checksFrom = search.walker.size.values * replay.ticks > 2e6 ? (moment.before?.tick ?? 0) : 0;
    const verdict = examine(this.#fresh(), replay, { ...checks, checksFrom, hangMs: HANG_MS });
    if (!verdict.fault) return this.probe(search, replay);
    const same = verdict.fault.key === fault.key;
    this.#settle(
      verdict.fault,
      { ...replay, ticks: verdict.ticks },
      same ? checks : {},
      search,
      same ? moment : undefined,
    );
  }

  /** Looks for state that snapshots miss, along a path. */
  probe(search: Search, replay: ReplayFile): void {
    if (!this.trustsSnapshots) return;
    const { fault, ticks } = examine(this.#fresh(), replay, {
      hidden: true,
      checkpoints: checkpointsFor(search),
      hangMs: HANG_MS,
      goesOn: this.#goesOn,
    });
    if (fault?.shownBy === "playing again") this.trustsSnapshots = false;
    if (fault) this.#settle(fault, { ...replay, ticks }, checksFor(fault), search, undefined);
  }

  /** The search sees nothing new in input that only sets a hidden flag, so its paths seldom have that before the input that the flag affects. The same input backward does. */
  probeBackward(search: Search, replay: ReplayFile): void {
    const first = search.walker.root.tick + 1;
    const events = replay.events
      .filter((event) => !/join|leave/.test(ownerIn(event)[1][0]))
      .slice(-200)
      .reverse()
      .map(([, ...event], i): TimedEvent => [first + i, ...event]);
    if (events.length > 1) this.probe(search, { ...replay, events, ticks: first + events.length - 1 });
  }

  #settle(fault: Fault, replay: ReplayFile, checks: Checks, search: Search, moment: Moment | undefined): void {
    if (fault.kind === "hang") this.hangMs = KNOWN_HANG_MS;
    if (this.#settled.has(fault.key)) return;
    this.#settled.add(fault.key);
    const events = replay.events.filter(([tick]) => tick <= replay.ticks);
    this.cases.push({
      fault,
      replay: withFault({ ...replay, events }, fault),
      at: this.#ticks(),
      checks,
      search,
      moment,
    });
  }

  /** Cuts whole moves from a long path, which is much quicker than finding that out event by event. */
  #shorten({ fault, search, moment, replay }: Case, draws: boolean, goesOn: () => boolean): ReplayFile {
    if (!moment || !this.trustsSnapshots || !["crash", "invariant", "nan"].includes(fault.kind)) return replay;
    const { walker, senses } = search;
    const polisher = search.polisher(moment, {
      isMet: () => (draws && drawBlind(walker.engine) < 0) || (fault.kind === "nan" && senses.reader.suspicious),
      isMetBy: (error) => faultOfError(error, walker.engine.current?.site).key === fault.key,
    });
    walker.goal = undefined;
    if (work(polisher.shorten(SHORTEN_EFFORT), this.hangMs, goesOn) === "hung") walker.engine.recover();
    return walker.replayTo(polisher.best);
  }

  /** Makes a case as small as it will go by `stopMs`. */
  shrink(each: Case, stopMs: number, isStopped: () => boolean): void {
    const { checks, search, fault: first } = each;
    const { size, effort, ticks } = search.walker;
    const goesOn = (): boolean => now() < stopMs && !isStopped();
    const shared = checks.hidden || !this.trustsSnapshots ? undefined : this.#fresh();
    const hangMs = first.kind === "hang" ? KNOWN_HANG_MS : HANG_MS;
    // A fault in drawing needs frames drawn on the way, to find the first one that shows it.
    const { ticks: last } = each.replay;
    const draws =
      first.kind === "crash" &&
      examine(shared ?? this.#fresh(), { ...each.replay, ticks: last + 1 }, { hangMs, goesOn }).ticks > last;
    const checkEffort =
      (checks.state ? OWN_WORK_EFFORT : 0) + (checks.state || checks.hidden || draws ? 8 + 0.1 * size.values : 0);
    const tickEffort = Math.min(effort / ticks, search.walker.tickEffort);
    const fewest = search.walker.engine.definition.players?.min ?? 1;
    let spent = 0;
    const trial = (replay: ReplayFile): number | undefined => {
      if (skipsSeat(replay) || (replay.players && replay.players.length < fewest)) return undefined;
      // On a long way, only the last part is worth checking closely.
      const lastInput = Math.min(replay.ticks, replay.events.at(-1)?.[0] ?? 0);
      const affordable = Math.max(1, Math.floor(TRIAL_CHECKS_EFFORT / checkEffort));
      const checksFrom =
        checkEffort * replay.ticks > 20_000 ? Math.max(lastInput - 1, replay.ticks + 1 - affordable) : 0;
      const verdict = examine(shared ?? this.#fresh(), replay, {
        ...checks,
        checksFrom,
        checkpoints: checkpointsFor(search),
        draws,
        hangMs,
        goesOn,
      });
      const checked = Math.max(0, verdict.ticks + 1 - checksFrom);
      spent +=
        100 +
        search.walker.restoreEffort +
        verdict.ticks * tickEffort +
        checked * checkEffort +
        (verdict.fault?.kind === "hang" ? 25_000 : 0);
      if (verdict.fault?.key !== first.key) return undefined;
      each.fault = verdict.fault;
      return verdict.ticks;
    };
    const shorter = this.#shorten(each, draws, goesOn);
    const at = shorter === each.replay ? undefined : trial(shorter);
    const start =
      at === undefined ? each.replay : { ...shorter, ticks: at, events: shorter.events.filter(([tick]) => tick <= at) };
    const small = shrink(
      start,
      trial,
      () => spent > SHRINK_EFFORT || !goesOn(),
      checks.hidden === true,
      search.walker.root.tick,
    );
    each.replay = withFault(small, each.fault);
  }
}

import type { AnyGame } from "../../core/definition.js";
import type { Options } from "../../core/options.js";
import { createRandom } from "../../core/random.js";
import { hangIn } from "../../hosts/hang.js";
import type { ReplayFile, TimedEvent } from "../../state/recorder.js";
import { type Checks, examine } from "../examine.js";
import type { Fault } from "../faults.js";
import { inSlices } from "../slices.js";
import { now, traps } from "../traps.js";
import { Search } from "./search.js";
import { shrink } from "./shrink.js";

/** A game to fuzz. `fresh` gives it with its module variables as new, where that can be done. */
export interface Subject {
  code: string;
  fresh(): AnyGame;
}

/** One search with a seed and a budget of its own. Which thread runs it makes no difference to what it finds. */
export interface Campaign {
  index: number;
  seed: number;
  ticks: number;
  options: Partial<Options>;
  /** How long it may take, whatever is left of its ticks. */
  ms: number;
  stopAtFirst: boolean;
  /** Faults that an earlier campaign has shrunk already. */
  known: string[];
}

export interface CampaignResult {
  index: number;
  ticks: number;
  /** True if `setup` fails every time, so that no other campaign need try. */
  cannotStart: boolean;
  misspeltColors: string[];
  found: { fault: Fault; replay: ReplayFile }[];
  /** Handlers are numbered in the order of `handlersOf`. */
  reached: { handlers: number[]; scenes: string[]; endings: string[] };
}

export const handlersOf = (game: AnyGame) => [...game.scenes.values()].flatMap((scene) => scene.handlers);

const HANG_MS = 1000;
/** Once a game is known to hang, each further hang is not worth a whole second. */
const KNOWN_HANG_MS = 60;
/** What shrinking one fault may play, in ticks. Counting ticks and not time keeps its result repeatable. */
const SHRINK_TICKS = 1_500_000;
const SHRINK_GRACE_MS = 10_000;

function checksFor({ kind, key, shownBy }: Fault): Checks {
  const hidden = shownBy !== undefined;
  return {
    state: kind === "nan" || kind === "unsaveable",
    traps: kind === "nondeterminism" && !hidden,
    hidden,
    only: key,
  };
}

class Runner {
  found: CampaignResult["found"] = [];
  readonly search: Search;
  #subject: Subject;
  #settled: Set<string>;
  #endMs: number;
  #hangMs = HANG_MS;

  constructor(subject: Subject, campaign: Campaign) {
    const random = createRandom(campaign.seed * 1000 + campaign.index);
    this.#subject = subject;
    this.#settled = new Set(campaign.known);
    this.#endMs = now() + campaign.ms;
    this.search = new Search(subject.fresh(), subject.code, random, campaign.options);
  }

  run(campaign: Campaign, progress: (ticks: number) => void): void {
    const { search } = this;
    let probeAt = 0;
    let probed = { ticks: 0, handlers: 0 };
    // A look for hidden state plays its path three times. One follows each newly reached handler, and others
    // come ever more rarely, for no more than a fifth of the work.
    const worthProbing = (): boolean =>
      search.handlers.size > probed.handlers ||
      (search.ticks >= probeAt && 15 * (probed.ticks + search.engine.data.tick) <= search.ticks + 50_000);
    let reportAt = 0;
    traps.reset();
    const hasMore = (): boolean => search.ticks < campaign.ticks && !search.cannotStart;
    while (hasMore() && now() < this.#endMs && !(campaign.stopAtFirst && this.found.length > 0)) {
      let probing = false;
      const pauseAt = Math.min(now() + 200, this.#endMs);
      const finished = inSlices(this.#hangMs, () => {
        probing = search.step() && worthProbing();
        return !probing && search.faults.length === 0 && hasMore() && now() < pauseAt;
      });
      if (!finished) {
        search.abandon(hangIn(search.engine));
        search.ticks += 5000;
      }
      for (const { fault, replay } of search.faults.splice(0)) this.#confirm(fault, replay);
      if (probing) {
        const replay = search.replay();
        this.#probe(replay);
        // The search sees nothing new in input that only sets a hidden flag, so its paths seldom have that
        // after the input that the flag affects. The same input backward does.
        const backward = replay.events
          .slice(-200)
          .reverse()
          .map(([, ...event], i): TimedEvent => [i + 1, ...event]);
        if (backward.length > 1) this.#probe({ ...replay, events: backward, ticks: backward.length });
        probed = { ticks: probed.ticks + replay.ticks, handlers: search.handlers.size };
        probeAt = search.ticks + Math.min(search.ticks / 8, 20_000);
      }
      if (now() < reportAt) continue;
      progress(search.ticks);
      reportAt = now() + 200;
    }
  }

  /** A fault counts only if it happens again from the start, in a fresh game. If not, state is hiding somewhere. */
  #confirm(fault: Fault, replay: ReplayFile): void {
    if (this.#settled.has(fault.key)) {
      if (fault.kind === "hang") this.#hangMs = KNOWN_HANG_MS;
      return;
    }
    const checks = checksFor(fault);
    const verdict = examine(this.#subject.fresh(), replay, { ...checks, hangMs: HANG_MS });
    if (verdict.fault)
      this.#settle(verdict.fault, { ...replay, ticks: verdict.ticks }, verdict.fault.key === fault.key ? checks : {});
    else this.#probe(replay);
  }

  #probe(replay: ReplayFile): void {
    if (!this.search.trustsSnapshots) return;
    const { fault, ticks } = examine(this.#subject.fresh(), replay, { hidden: true, hangMs: HANG_MS });
    if (fault?.shownBy === "playing again") this.search.trustsSnapshots = false;
    if (fault) this.#settle(fault, { ...replay, ticks }, checksFor(fault));
  }

  #settle(first: Fault, start: ReplayFile, checks: Checks): void {
    if (first.kind === "hang") this.#hangMs = KNOWN_HANG_MS;
    if (this.#settled.has(first.key)) return;
    const shared = checks.hidden || !this.search.trustsSnapshots ? undefined : this.#subject.fresh();
    const hangMs = first.kind === "hang" ? KNOWN_HANG_MS : HANG_MS;
    // A fault in drawing needs a frame drawn on every tick, to find the first one that shows it.
    const draws =
      first.kind === "crash" &&
      examine(shared ?? this.#subject.fresh(), { ...start, ticks: start.ticks + 1 }, { hangMs }).ticks > start.ticks;
    const tickCost = checks.state || checks.hidden || draws ? 8 : this.search.engine.definition.screen ? 1 : 30;
    const stopMs = Math.max(now(), this.#endMs) + SHRINK_GRACE_MS;
    let fault = first;
    let spent = 0;
    const trial = (replay: ReplayFile): number | undefined => {
      const verdict = examine(shared ?? this.#subject.fresh(), replay, { ...checks, draws, hangMs });
      spent += 100 + verdict.ticks * tickCost + (verdict.fault?.kind === "hang" ? 25_000 : 0);
      if (verdict.fault?.key !== first.key) return undefined;
      fault = verdict.fault;
      return verdict.ticks;
    };
    const events = start.events.filter(([tick]) => tick <= start.ticks);
    const replay = shrink(
      { ...start, events },
      trial,
      () => spent > SHRINK_TICKS || now() > stopMs,
      checks.hidden === true,
    );
    this.#settled.add(first.key);
    this.found.push({ fault, replay: { ...replay, fault: { kind: fault.kind, message: fault.message } } });
  }
}

/** The traps must be installed. */
export function runCampaign(
  subject: Subject,
  campaign: Campaign,
  progress: (ticks: number) => void = () => {},
): CampaignResult {
  const runner = new Runner(subject, campaign);
  runner.run(campaign, progress);
  const { engine, ticks, handlers, scenes, endings, hasStarted, cannotStart, colors } = runner.search;
  const reached = handlersOf(engine.definition).flatMap((handler, i) => (handlers.has(handler) ? i : []));
  return {
    index: campaign.index,
    ticks: hasStarted ? ticks : 0,
    cannotStart,
    misspeltColors: [...colors.misspelt],
    found: runner.found,
    reached: { handlers: reached, scenes: [...scenes], endings: [...endings] },
  };
}

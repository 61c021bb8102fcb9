import type { AnyGame } from "../../core/definition.js";
import { createRandom, type Random } from "../../core/random.js";
import { hangIn } from "../../hosts/hang.js";
import type { Meter } from "../../instrument/meter.js";
import { type RecordedProfile, recordProfile } from "../../state/start.js";
import { faultOfError } from "../faults.js";
import { type Job, work } from "../slices.js";
import { now, traps } from "../traps.js";
import { WON } from "./archive.js";
import { type Brief, GRACE_MS, handlersOf, type LaneResult, type Line, type Subject } from "./brief.js";
import { expectNoHungHint, goalOf, HintError } from "./hints.js";
import { Inspector } from "./inspector.js";
import { Judge } from "./judge.js";
import { typed } from "./moves.js";
import { Prober } from "./prober.js";
import { Search } from "./search.js";
import { freshOutset, type Outset, recordedOutset, someOutset } from "./starts.js";
import { joinSurveys, type Survey, surveyOf } from "./survey.js";
import type { Moment } from "./walker.js";
import { recordWin } from "./win.js";

const MOST_FAILED_STARTS = 20;
/** The share of a search after which it is late in it. */
const LATE = 0.9;
const TELLS_EVERY_MS = 100;

/** A search that is under way, and how much of the lane's effort it gets. */
interface Slot {
  share: number;
  spent: number;
  /** The least effort that each of its searches gets. It has more for as long as it keeps finding things. */
  least(): number;
  search?: Search;
  spares?: string[];
  begun: number;
}

/** One thread's work: searches, one at a time, and the judging of what they find. The traps must be installed. */
export class Lane {
  #subject: Subject;
  #brief: Brief;
  #line: Line;
  #game: AnyGame;
  #meter: Meter | undefined;
  #random: Random;
  #inspector: Inspector;
  #judge: Judge;
  #slots: Slot[];
  #search: Search | undefined;
  #job: Job | undefined;
  #arrival: Moment | undefined;
  #endMs: number;
  #tellAt = 0;
  /** What the searches that are over have left behind. */
  #past = { ticks: 0, hasStarted: false, starts: 0, survey: undefined as Survey | undefined };
  #branches: number[];
  #profile: RecordedProfile | undefined;
  #prober: Prober;

  constructor(subject: Subject, brief: Brief, line: Line) {
    const { game, meter } = subject.metered?.() ?? { game: subject.fresh(), meter: undefined };
    this.#subject = subject;
    this.#brief = brief;
    this.#line = line;
    this.#game = game;
    this.#meter = meter;
    this.#branches = Array(meter?.hits.length ?? 0).fill(0);
    this.#random = createRandom(brief.seed * 1000 + brief.index);
    this.#endMs = now() + brief.ms;
    this.#inspector = new Inspector(brief.goal ? 0.01 : 0.06);
    this.#judge = new Judge(
      subject.fresh,
      () => this.#ticks,
      () => now() < this.#endMs + 500 && line.limit() >= 0,
    );
    this.#prober = new Prober(this.#judge, this.#random, this.#inspector.handlers);
    const slot = (share: number, least: (begun: number) => number): Slot => ({
      share,
      spent: 0,
      begun: 0,
      least() {
        return least(this.begun);
      },
    });
    // A fault may need one long run, or a seed or an option that few runs have.
    this.#slots =
      brief.goal || brief.load
        ? [slot(1, () => Infinity)]
        : [
            slot(brief.index % 2 ? 6 : 16, (begun) => 1_500_000 * begun),
            slot(2, (begun) => 30_000 * (begun & -begun)),
            slot(1, () => 0),
          ];
  }

  get #ticks(): number {
    let { ticks } = this.#past;
    for (const { search } of this.#slots) ticks += search?.walker.ticks ?? 0;
    return ticks;
  }

  get #cannotStart(): boolean {
    const { hasStarted, starts } = this.#past;
    return !hasStarted && starts >= (this.#slots.length > 1 ? MOST_FAILED_STARTS : 1);
  }

  get #settled(): boolean {
    return this.#arrival !== undefined || (Boolean(this.#brief.stopAtFirst) && this.#judge.cases.length > 0);
  }

  #outset(): Outset {
    const { load, lead = [], goal, seed, options, players } = this.#brief;
    if (load) return recordedOutset(this.#subject.fresh(), load);
    if (goal) return { ...freshOutset(this.#game, { seed, options, players }), moves: lead.map(typed) };
    const profile = this.#random.chance(0.5) ? this.#profile : undefined;
    const turn = this.#slots.reduce((sum, { begun }) => sum + begun, this.#brief.index);
    return someOutset(this.#game, this.#random, { options, players, profile }, turn);
  }

  *#begin(slot: Slot): Job {
    const { goal } = this.#brief;
    const { origin, moves } = this.#outset();
    const check = (notable: boolean): Job | undefined => {
      const { arrived, at, engine } = search.walker;
      if (arrived) this.#arrival ??= at;
      // What a run unlocks is there for some later ones.
      if (!engine.playing && engine.data.profile && !goal && this.#random.chance(0.05))
        this.#profile = recordProfile(this.#game, engine.data.profile);
      return this.#inspector.check(search, notable);
    };
    const setting = {
      game: this.#game,
      code: this.#subject.code,
      meter: this.#meter,
      origin,
      random: this.#random,
      wild: !goal,
      spares: slot.spares,
      check,
    };
    const search: Search =
      (this.#search =
      slot.search =
        new Search({ ...setting, handlers: this.#inspector.handlers }));
    slot.begun++;
    if (goal) search.walker.goal = goalOf(search.walker.engine, goal);
    search.walker.trustsSnapshots = this.#judge.trustsSnapshots;
    yield* slot.least() > 0 ? search.follow(moves) : search.glance();
    // Goals are code too, and would otherwise be listed as never run. What they say or throw is for `solve` to mind.
    for (const name of !goal && slot.begun === 1 ? this.#game.goals.keys() : [])
      try {
        goalOf(search.walker.engine, name)();
      } catch {}
  }

  #retire(slot: Slot): void {
    const { search } = slot;
    const past = this.#past;
    slot.search = undefined;
    if (!search) return;
    search.archive.firsts.discard();
    past.ticks += search.walker.ticks;
    past.starts++;
    past.hasStarted ||= search.walker.hasStarted;
    for (const [i, times] of search.archive.firsts.taken.entries()) this.#branches[i] += times;
    if (search.senses.reader.looks > 0)
      past.survey = joinSurveys([...(past.survey ? [past.survey] : []), surveyOf(search)]);
  }

  /** Once it has won at the cost of a life, it also tries to win without, as a good player will. */
  #addFlawless(spares: string[]): void {
    const [first] = this.#slots;
    this.#slots.push({ ...first, search: undefined, begun: 0, spares });
  }

  /** One attempt of the search whose turn it is. */
  *#turn(): Job {
    const slot = this.#slots.reduce((a, b) => (b.spent / b.share < a.spent / a.share ? b : a));
    const { search } = slot;
    const effort = search?.walker.effort ?? 0;
    this.#search = search;
    try {
      yield* search ? search.attempt() : this.#begin(slot);
    } finally {
      const { walker, archive } = slot.search ?? {};
      slot.spent += (walker?.effort ?? 0) - effort + (search ? 10 : 300);
      if (archive?.spent.length && this.#slots.length === 3) this.#addFlawless(archive.spent);
      const least = slot.least();
      if (
        walker &&
        (!walker.hasStarted ||
          least === 0 ||
          walker.effort > least + (slot.share === this.#slots[0].share ? 3 * (archive?.foundAt ?? 0) : 0))
      )
        this.#retire(slot);
    }
  }

  *#turns(): Job {
    while (!this.#cannotStart) {
      try {
        yield* this.#turn();
      } catch (error) {
        this.#stumble(error);
      }
      yield;
      if (this.#probeIsDue()) return;
    }
  }

  /** After a fault from which the run cannot go on. */
  #stumble(error: unknown): void {
    const search = this.#search;
    traps.rest();
    if (error instanceof HintError || !search) throw error;
    this.#inspector.report(faultOfError(error, search.walker.engine.current?.site), search);
    search.stumble();
  }

  #probeIsDue(): boolean {
    const { ticks, ms, goal } = this.#brief;
    if (goal || !this.#search) return false;
    const effort = this.#slots.reduce((sum, { spent }) => sum + spent, 0);
    const isLate = this.#ticks > LATE * ticks || this.#endMs - now() < (1 - LATE) * ms;
    return this.#prober.isDue(this.#search, effort, isLate);
  }

  /** All but what is known only of searches that are over. */
  get #result(): LaneResult {
    const { handlers, scenes, endings, colors } = this.#inspector;
    return {
      index: this.#brief.index,
      ticks: this.#ticks,
      settled: this.#settled,
      found: this.#judge.cases.map(({ fault, replay, at }) => ({ fault, replay, at })),
      win: undefined,
      slipped: false,
      survey: undefined,
      misspeltColors: [...colors.misspelt],
      reached: {
        handlers: handlersOf(this.#game).flatMap((handler, i) => (handlers.has(handler) ? i : [])),
        scenes: [...scenes],
        endings: [...endings],
        branches: [],
      },
    };
  }

  #tell(): void {
    this.#tellAt = now() + TELLS_EVERY_MS;
    this.#line.tell({ result: this.#result, doing: "searching" });
  }

  #searchOn(): void {
    const { sightings } = this.#inspector;
    const judge = this.#judge;
    let limit = Math.min(this.#brief.ticks, this.#line.limit());
    const hasMore = (): boolean => this.#ticks < limit && !this.#settled && !this.#cannotStart;
    // Even the shortest search gets as far as starting the game.
    for (let first = true; hasMore() && (first || now() < this.#endMs); first = false) {
      const pauseAt = Math.min(this.#tellAt, first ? Infinity : this.#endMs) + (first ? now() + TELLS_EVERY_MS : 0);
      const state = work(
        (this.#job ??= this.#turns()),
        judge.hangMs,
        () => sightings.length === 0 && hasMore() && now() < pauseAt,
      );
      const search = this.#search;
      if (state !== "paused") this.#job = undefined;
      if (state === "hung" && search) {
        expectNoHungHint(search.walker.engine);
        this.#stumble(hangIn(search.walker.engine));
        this.#past.ticks += 5000;
        for (const slot of this.#slots) if (slot.search === search) slot.spent += 5000;
        for (const slot of this.#slots) if (slot.search === search && !search.walker.hasStarted) this.#retire(slot);
      }
      const known = judge.cases.length;
      for (const sighting of sightings.splice(0)) judge.confirm(sighting);
      if (state === "done" && search?.walker.hasStarted && !this.#cannotStart) this.#prober.probe(search);
      for (const { search: each } of this.#slots) if (each) each.walker.trustsSnapshots = judge.trustsSnapshots;
      if (now() >= this.#tellAt || judge.cases.length > known) this.#tell();
      limit = Math.min(this.#brief.ticks, this.#line.limit());
    }
  }

  /** Searches, and then makes what it found small. */
  run(): LaneResult {
    traps.reset();
    this.#searchOn();
    // It may have been stopped between the tick that reached the goal and the look that would have seen that.
    if (this.#search?.walker.arrived) this.#arrival ??= this.#search.walker.at;
    const [ticks, settled, arrival, search] = [this.#ticks, this.#settled, this.#arrival, this.#search];
    const judge = this.#judge;
    const stopMs = Math.max(now(), this.#brief.ms === Infinity ? Infinity : 0) + GRACE_MS;
    this.#line.tell({ result: this.#result, doing: "shortening" });
    if (arrival && search) search.archive.deepest = { moment: arrival, level: search.senses.level, depth: WON };
    for (const slot of this.#slots) this.#retire(slot);
    const resultNow = (): LaneResult => {
      const { reached, ...rest } = this.#result;
      const { hasStarted, survey } = this.#past;
      return {
        ...rest,
        ticks: hasStarted ? ticks : 0,
        settled,
        survey,
        reached: { ...reached, branches: this.#branches },
      };
    };
    // Another lane has got there in fewer ticks.
    const isBeaten = (): boolean => settled && this.#line.limit() >= 0 && this.#line.limit() < ticks;
    // A stop cuts the shortening short, but a win that has been found is still checked and kept.
    const isCutShort = (): boolean => this.#line.limit() < 0 || isBeaten();
    const win =
      arrival && search && !isBeaten()
        ? recordWin(
            search,
            arrival,
            this.#subject.fresh,
            this.#brief.goal ?? "won",
            judge,
            () => now() < stopMs - 1500 && !isCutShort(),
          )
        : undefined;
    for (const [i, each] of judge.cases.entries()) {
      this.#line.tell({ result: resultNow(), doing: "shortening" });
      if (!win && !isCutShort()) judge.shrink(each, now() + (stopMs - now()) / (judge.cases.length - i), isCutShort);
    }
    return { ...resultNow(), win, slipped: arrival !== undefined && !win && !isBeaten() };
  }
}

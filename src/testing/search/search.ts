import type { Random } from "../../core/random.js";
import type { Job } from "../slices.js";
import { Archive, type Trek, WON } from "./archive.js";
import type { Atlas } from "./atlas.js";
import type { Cell } from "./cell.js";
import type { Move } from "./moves.js";
import { Pilot } from "./pilot.js";
import { Cast } from "./players/cast.js";
import type { Style } from "./players/player.js";
import { Polisher } from "./polish.js";
import type { Purpose } from "./rehearsal.js";
import { type Plan, Schedule } from "./schedule.js";
import { Senses } from "./senses.js";
import type { Setting } from "./setting.js";
import { Study } from "./study.js";
import { Beam } from "./tactics/beam.js";
import { Chase } from "./tactics/chase.js";
import { DeadEnds } from "./tactics/dead-ends.js";
import { Descent } from "./tactics/descent.js";
import { Linger } from "./tactics/linger.js";
import { Playouts } from "./tactics/playouts.js";
import { Rush } from "./tactics/rush.js";
import type { Tactic } from "./tactics/tactic.js";
import { Teamwork } from "./tactics/teamwork.js";
import { type Moment, Walker } from "./walker.js";

/** With more moves than this to choose from, positions are too many to get through. */
const WIDE = 200;
const HEADINGS = [1, -1].flatMap((way) => [
  [way, 0],
  [0, way],
]);

/** Plays a game from one start again and again, each time going on from a moment that reached something new. */
export class Search {
  readonly walker: Walker;
  readonly senses: Senses;
  readonly archive: Archive;
  readonly deadEnds: DeadEnds;
  #setting: Setting;
  #random: Random;
  #cast: Cast;
  #pilot: Pilot;
  #schedule: Schedule;
  /** The effort that has gone into studies. */
  #studied = 0;
  /** How much of its play has lately been where a press is a move, from 0 to 1. */
  #inTurns = 0;
  #hasLayoutsLeft = true;
  /** How many moves there were to choose from, at the last position that was tried in order. */
  #branching = 0;
  /** How many times a trek has got further, and the effort that they have had since. */
  #trekked = { records: 0, dry: 0 };

  constructor(setting: Setting) {
    const walker = (this.walker = new Walker(setting.game, setting.origin));
    const senses = (this.senses = new Senses(walker));
    const archive = (this.archive = new Archive(walker, senses, setting));
    this.#setting = setting;
    this.#random = setting.random;
    this.#cast = new Cast(walker, senses, archive.ground, setting);
    this.#pilot = new Pilot(walker, senses, archive, this.#cast, setting);
    const parts = [walker, senses, archive, this.#pilot, this.#cast, this.#random] as const;
    this.deadEnds = new DeadEnds(...parts);
    this.#schedule = new Schedule(this.#plans(parts));
  }

  /** Every way of playing, each with its share of the effort. The shares were set by trial on the benchmark's games. */
  #plans(parts: Readonly<ConstructorParameters<typeof Tactic>>): Plan[] {
    const [chase, beam, rush] = [new Chase(...parts), new Beam(...parts), new Rush(...parts)];
    const [playouts, descent, linger] = [new Playouts(...parts), new Descent(...parts), new Linger(...parts)];
    const teamwork = new Teamwork(...parts);
    const { places, stages, treks, life, measure, firsts, variations } = this.archive;
    const { game, meter, wild } = this.#setting;
    const [pilot, { deadEnds, senses }] = [this.#pilot, this];
    const plan = (attempt: () => Job, share: () => number): Plan => ({ share, attempt });
    const patient = (attempt: () => Job, share: () => number): Plan => ({ share, attempt, isPatient: true });
    const timed = (): number => 1 - this.#inTurns;
    const scoring = (): number => (rush.counts.length > 0 ? Math.max(0, 8 * timed() - this.#trekShare) : 0);
    // biome-ignore format: one plan to a line
    return [
      plan(() => this.#fromAtlas(places), () => 1),
      plan(() => this.#fromAtlas(stages), () => 2),
      patient(() => this.#fromLayouts(), () => this.#layoutShare),
      patient(() => this.#fromTrek(), () => (treks.size > 0 ? this.#trekShare : 0)),
      plan(() => chase.attempt(), () => (treks.size > 0 ? 2 * timed() : 0)),
      patient(() => beam.attempt(), () => beam.share),
      plan(() => rush.attempt(), () => 0.7 * scoring()),
      patient(() => playouts.attempt(), () => (game.owner.actions.length > 0 ? 0.8 * scoring() : 0)),
      plan(() => pilot.playFrom(life.choose(), life), () => (life.top ? 0.15 + 4 * senses.here.peril : 0)),
      patient(() => deadEnds.attempt(), () => (deadEnds.hasWork && !this.#isTeam ? (wild ? 3 : 1) : 0)),
      plan(() => pilot.playFrom(measure.choose(), measure), () => (game.measure ? 4 : 0)),
      plan(() => pilot.playFrom(firsts.choose(), firsts), () => 0.5),
      patient(() => descent.attempt(), () => (meter ? (wild ? 0.5 : 0.2) : 0)),
      patient(() => linger.attempt(), () => (wild && this.archive.deepest.depth >= WON ? 0.7 : 0)),
      patient(() => pilot.vary(variations.retimed()), () => (wild && game.screen ? 0.3 : 0)),
      plan(() => teamwork.attempt(), () => (this.#isTeam && this.archive.ground.spots.size > 0 ? (wild ? 1.5 : 4) : 0)),
    ];
  }

  /** Whether there are several players. A place that one cannot get out of is then no dead end, since another may help. */
  get #isTeam(): boolean {
    return (this.walker.engine.data.players?.length ?? 1) > 1;
  }

  /** Positions are tried in order for a little of the time, and for most of it once nothing else finds anything. */
  get #layoutShare(): number {
    const dry = this.walker.effort - this.archive.foundAt;
    const dryness = dry / (dry + 150_000);
    if (this.archive.layouts.size === 0) return 0;
    return this.#hasLayoutsLeft ? this.#inTurns * (0.2 + (this.#branching > WIDE ? 1 : 16) * dryness * dryness) : 0.05;
  }

  /** Pushing on gets most of the effort, until it has long got no further. In a small room, that is soon. */
  get #trekShare(): number {
    const dryness =
      this.#trekked.dry / (Math.min(100_000, 1500 * this.archive.longestTrek) + this.walker.effort / 50 + 10_000);
    return (1 - this.#inTurns) * (0.05 + 8 / (1 + dryness * dryness * dryness * dryness));
  }

  /** Plays some moves from the start, and files every moment on the way. */
  *follow(moves: readonly Move[]): Job {
    yield* this.#pilot.arrive(this.walker.root);
    for (const move of moves) {
      yield* this.#studyIfDue();
      if (this.walker.playing) yield* this.#pilot.step(move);
    }
  }

  /** A short play with no study, to see what a seed or an option does. */
  *glance(): Job {
    yield* this.#pilot.arrive(this.walker.root);
    for (let attempts = 0; attempts < 3 && this.walker.playing; attempts++)
      yield* this.#pilot.playFrom(this.archive.now, this.archive.places);
  }

  /** One attempt, once it has begun with `follow`. It throws what the game does. */
  *attempt(): Job {
    const { walker, senses } = this;
    yield* this.#studyIfDue();
    const { effort } = walker;
    const plan = this.#schedule.next(effort - this.#studied, this.archive.finds);
    yield* plan.attempt();
    walker.settle(false);
    const spent = walker.effort - effort;
    senses.here.effort += spent;
    this.#inTurns += (Number(senses.here.isTurnBased) - this.#inTurns) * Math.min(1, spent / 20_000);
  }

  /** Call after an attempt has thrown. */
  stumble(): void {
    this.archive.firsts.discard();
    this.walker.stumble();
  }

  /** Makes a path of this search's shorter. */
  polisher(last: Moment, purpose: Purpose): Polisher {
    return new Polisher(this.walker, this.senses, this.#cast, this.#random, purpose, last);
  }

  /** Studies the moment at which the run is, and comes back to it. A scene is studied at once, and then ever more rarely. */
  *#studyIfDue(): Job {
    const { walker, senses } = this;
    const { at, effort } = walker;
    const { samples, lively, effort: played } = senses.here;
    const isAffordable = this.#studied * (lively < 2 ? 2 : 20) < effort;
    const isDue =
      senses.isPuzzled || played > 1000 * (1 << Math.min(24, (2 * Math.min(samples, 2 * lively + (samples >> 1))) / 3));
    if (!walker.playing || !senses.isPlaced || (samples > 0 && !(isAffordable && isDue))) return;
    try {
      yield* new Study(walker, senses, this.#random, () => this.#setting.check(false)).run(this.#cast.trials());
    } finally {
      this.#studied += walker.effort - effort;
    }
    yield* this.#pilot.arrive(at);
  }

  *#fromLayouts(): Job {
    const { layouts } = this.archive;
    const { effort } = this.walker;
    const area = layouts.chooseOpen();
    this.#hasLayoutsLeft = area !== undefined;
    if (!area) return yield* this.#fromAtlas(layouts);
    yield* this.#pilot.playInOrder(layouts, area.open as Cell);
    this.#branching = layouts.cell?.choices?.length ?? this.#branching;
    layouts.charge(area, this.walker.effort - effort, false);
  }

  *#fromAtlas(atlas: Atlas): Job {
    const { walker, archive } = this;
    const [random, pilot] = [this.#random, this.#pilot];
    const [{ effort }, { finds }] = [walker, archive];
    const area = atlas.choose();
    if (!area) return yield* pilot.playFrom(undefined, atlas);
    // A new state of progress is taken to each kind of thing in turn, to see what it has opened.
    const turn = atlas === archive.stages ? () => Math.floor(area.hops) + area.errands++ : undefined;
    const isFresh = turn && area.habits?.isPoint && area.errands < 12;
    if (area.habits?.isTurnBased && area.open && random.chance(isFresh ? 0.25 : 0.7))
      yield* pilot.playInOrder(atlas, area.open);
    else yield* pilot.playFrom(isFresh && random.chance(0.6) ? area.entrance : area.choose(random), atlas, { turn });
    atlas.charge(area, walker.effort - effort, archive.finds - finds >= 0.5);
  }

  /** Pushes on from about as far as it has been in some level, mostly in the same direction. */
  *#fromTrek(): Job {
    const { places, treks, finds } = this.archive;
    const { effort } = this.walker;
    const chosen = places.choose();
    const area = chosen && treks.has(chosen) ? chosen : [...treks.keys()][treks.size - 1];
    const trek = treks.get(area) as Trek;
    const { from, climb } = trek;
    // The way that got furthest first would otherwise be the only one.
    if (trek.sorties < HEADINGS.length) {
      const heading = HEADINGS[trek.sorties++];
      return yield* this.#pilot.playFrom(trek.entry, places, { style: () => this.#cast.toward(heading) });
    }
    const style = (inherited: Style | undefined): Style | undefined => {
      const { point } = this.senses;
      const gone = [point.x - from.x, point.y - from.y];
      const most = Math.max(...gone.map(Math.abs));
      const heading = gone.map((by) => (Math.abs(by) * 2 > most ? Math.sign(by) : 0));
      return inherited ?? (this.#random.chance(0.8) ? this.#cast.toward(heading) : undefined);
    };
    yield* this.#pilot.playFrom(climb.choose(), treks, { style });
    const records = this.archive.recordsOf(treks);
    const dry = this.#trekked.dry + this.walker.effort - effort;
    this.#trekked = { records, dry: dry / (1 + records - this.#trekked.records) };
    area.stale = this.archive.finds - finds >= 0.5 ? area.stale >> 1 : area.stale + 1;
  }
}

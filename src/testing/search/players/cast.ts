import { overlaps, type Point } from "../../../core/geometry.js";
import type { Random } from "../../../core/random.js";
import { bestOf, byWeight } from "../choosing.js";
import { apart, type Ground, type Spot } from "../ground.js";
import type { Habits } from "../habits.js";
import { type Move, tap, wait } from "../moves.js";
import { Looks, middleOf, targetsIn } from "../picture.js";
import type { Senses } from "../senses.js";
import type { Setting } from "../setting.js";
import type { Trial } from "../study.js";
import type { Walker } from "../walker.js";
import { askedActions } from "./asked.js";
import { Chooser } from "./chooser.js";
import { Company } from "./company.js";
import { fiddle, freed, steer, travel } from "./errands.js";
import { holder, idler, leaner, placer, runner, steering, tapper } from "./keys.js";
import { type Choices, joined, madeBy, type Player, type Style } from "./player.js";
import { gunner, Mouse } from "./pointer.js";
import { Typist } from "./typist.js";

/** How one sort of player has lately done in one scene. */
interface Form {
  finds: number;
  effort: number;
  /** The last few styles of this sort that found much. */
  best: Style[];
}

const MOST_SIGHTS = 12;

/** All the ways of playing that suit a game, and which of them have been finding things. */
export class Cast {
  readonly company: Company;
  #walker: Walker;
  #senses: Senses;
  #ground: Ground;
  #random: Random;
  #wild: boolean;
  #mouse: Mouse;
  #chooser: Chooser;
  #typist: Typist | undefined;
  #forms = new Map<Habits, Map<unknown, Map<string, Form>>>();
  #looks = new Looks();
  #asked: ReadonlyMap<unknown, ReadonlySet<string>>;
  #taps = new Map<string, Move[]>();

  constructor(walker: Walker, senses: Senses, ground: Ground, { random, wild, code }: Setting) {
    const { engine } = walker;
    const { scenes, screen } = engine.definition;
    this.#walker = walker;
    this.#senses = senses;
    this.#ground = ground;
    this.#random = random;
    this.#wild = wild;
    this.#asked = askedActions(engine);
    this.company = new Company(engine, random, wild, () => this.#aimless());
    this.#chooser = new Chooser(engine);
    this.#mouse = new Mouse(engine.definition);
    if (!screen || [...scenes.values()].some(({ events }) => events.has("line")))
      this.#typist = new Typist(engine, code);
  }

  /** The actions that the top scene has been seen to answer or to ask about. */
  get #heeded(): readonly string[] {
    const { definition, stage } = this.#walker.engine;
    const { events } = stage.rules;
    const asked = this.#asked.get(stage.rules);
    const { actions } = definition.owner;
    // Only the first player's input is listened to, and a game may ask only the others.
    if (definition.players && definition.screen) return actions;
    const heeded = actions.filter(
      (action) => asked?.has(action) || events.has(`press ${action}`) || events.has(`release ${action}`),
    );
    return !definition.screen ? [] : heeded.length > 0 ? heeded : actions.slice(0, 1);
  }

  get #actions(): readonly string[] {
    const { screen, owner } = this.#walker.engine.definition;
    const { takeBacks } = this.#senses.here;
    return screen && this.#wild && this.#random.chance(0.2)
      ? owner.actions
      : this.#heeded.filter((action) => !takeBacks.includes(action));
  }

  /** The actions that do not move the player. */
  get standingActions(): string[] {
    return this.#actions.filter((action) => !this.#senses.here.steers(action));
  }

  /** Whether the top scene may answer the pointer. */
  get #points(): boolean {
    const { definition, stage } = this.#walker.engine;
    return (
      definition.screen !== undefined &&
      (this.#senses.here.readsPointer || stage.rules.events.has("click") || definition.owner.actions.length === 0)
    );
  }

  #targets = (): Point[] => targetsIn(this.#walker.draw());

  /** Input other than the actions, for a study to try. */
  trials(): Trial[] {
    const random = this.#random;
    const lines = random.shuffle(this.#typist?.choices() ?? []).slice(0, 12);
    const hovers =
      this.#points && this.#senses.here.restless > 0
        ? [0, 1].map(() => this.#mouse.hover(this.#mouse.anywhere(random), 8))
        : [];
    return [...lines, ...hovers].map((move) => ({ move }));
  }

  /** Every move that any player can make here, where a press is a move. */
  choices(): Choices {
    const own = this.#ownChoices();
    const others = this.company.present.filter((index) => index !== this.#walker.leader);
    return others.reduce((all, by) => joined(all, madeBy(by, own)), own);
  }

  #ownChoices(): Choices {
    const { gap, takeBacks, restless, isPoint } = this.#senses.here;
    const { screen } = this.#walker.engine.definition;
    const actions = this.#heeded;
    const key = `${gap} ${actions} ${takeBacks} ${restless > 0 && !isPoint}`;
    if (!this.#taps.has(key)) {
      const taps = actions.flatMap((action) => (takeBacks.includes(action) ? [] : [tap(action, gap)]));
      this.#taps.set(key, screen ? [...taps, ...(restless > 0 && !isPoint ? [wait(30)] : [])] : []);
    }
    const taps = this.#taps.get(key) as Move[];
    const keys = this.#typist ? [...taps, ...this.#typist.choices()] : taps;
    const offers = this.#chooser.choices(gap);
    const onClick = this.#walker.engine.stage.rules.events.get("click")?.handlers;
    // Where only an interface hears clicks, what it offers is all that they can do.
    const isDeaf = onClick ? offers.length > 0 && onClick.every(({ isEngines }) => isEngines) : isPoint;
    const own = joined(keys, offers);
    return !this.#points || (isDeaf && !this.#mouse.drags)
      ? own
      : joined(own, this.#mouse.choices(this.#targets(), gap));
  }

  /** The rarer things on the screen, by kind, where the player's place seems to be in pixels. */
  #seen(): Point[][] {
    const { here } = this.#senses;
    const { game } = this.#walker.engine;
    const player = game.players[this.#walker.leader];
    const camera = player?.camera ?? game.camera;
    const isShown = (at: Point): boolean => !player?.camera || overlaps(player.area, { ...at, width: 1, height: 1 });
    if (here.cell < 4 || here.place[0].parent?.children.has("lifetimeMs")) return [];
    const kinds = [...this.#looks.kindsIn(this.#walker.draw()).values()].filter(({ length }) => length <= MOST_SIGHTS);
    return kinds
      .slice(0, MOST_SIGHTS)
      .map((commands) =>
        commands
          .map(middleOf)
          .filter(isShown)
          .map((at) => camera?.toWorld(at) ?? at),
      )
      .filter(({ length }) => length > 0);
  }

  /** All that is worth a visit, by kind: what has a place in the state, what is drawn, and where things have happened. */
  sights(): Point[][] {
    return [...this.#senses.things(), ...this.#seen(), ...this.#ground.sights];
  }

  /** Something to visit. Each `turn` is of another kind of thing, or of place where something has happened. */
  target(turn?: number, wantsPrize = false): Point | undefined {
    const [senses, random] = [this.#senses, this.#random];
    const { point, here } = senses;
    if (!here.isPoint || !this.#walker.playing) return undefined;
    const prizes = wantsPrize ? senses.things(true) : [];
    const kinds = prizes.length > 0 ? prizes : this.sights();
    const reach = here.cell * random.pick([8, 30, 100]);
    const anywhere = [{ x: point.x + random.range(-reach, reach), y: point.y + random.range(-reach, reach) }];
    const kind = (turn === undefined ? random.pick([anywhere, ...kinds]) : kinds[turn % kinds.length]) ?? anywhere;
    return bestOf(
      random.pick([1, 2 * kind.length]),
      () => random.pick(kind),
      (each) => apart(each, point),
    );
  }

  /** The known ways to a place, unless it is to try a straight line. That will often do where it can steer both ways. */
  distancesTo(target: Point): Map<Spot, number> | undefined {
    const { here } = this.#senses;
    const ways = steering(this.#actions, here);
    const isFree = !here.isTurnBased && [0, 1].every((axis) => ways.some((each) => each[axis] !== 0));
    const distances = this.#random.chance(isFree ? 0.25 : 0.8) ? this.#ground.distancesTo(target) : undefined;
    this.#walker.effort += 0.15 * (distances?.size ?? 0);
    return distances;
  }

  /** A style that goes to a place, and tries what can be done there. */
  errandTo(target: Point, distances: Map<Spot, number> | undefined): Style {
    const [senses, ground, random, actions] = [this.#senses, this.#ground, this.#random, this.#actions];
    const { here } = senses;
    const { door } = target as Partial<Spot>;
    function* go(): Player {
      const { level } = senses;
      if (distances) yield* travel(ground, senses, random, distances);
      if (senses.here === here && senses.level === level) yield* steer(actions, senses, random, target);
      for (let tries = 0; door && tries < 3 && senses.level === level; tries++) yield door;
      if (senses.here === here && senses.level === level) yield* fiddle(actions, senses, random);
    }
    return { sort: "errand", isErrand: true, start: () => freed(go(), actions, senses, random) };
  }

  /** The moves that go to a place, by known ways or in a straight line. */
  *wayTo(target: Point): Player {
    const [senses, ground, random] = [this.#senses, this.#ground, this.#random];
    ground.locate();
    const distances = this.distancesTo(target);
    for (const move of distances ? travel(ground, senses, random, distances) : []) {
      yield move;
      ground.locate();
    }
    yield* steer(this.#actions, senses, random, target);
  }

  /** Each action alone, and a few ways of heading for a place. */
  stepsToward({ x, y }: Point): Move[] {
    const { here, point } = this.#senses;
    if (here.isTurnBased || !here.isPoint) return this.#actions.map((action) => tap(action, here.gap));
    const heading = [Math.sign(x - point.x), Math.sign(y - point.y)];
    const runs = [0, 1, 2].map(() => runner(this.#actions, here, this.#random, heading).start().next().value as Move);
    return [...this.#actions.map((action) => [{ hold: [action], ticks: 7 }]), ...runs];
  }

  /** If a move is a drag, the same from each thing that is drawn. */
  likes(move: Move): Move[] {
    return this.#points ? this.#mouse.likes(move, this.#targets()) : [];
  }

  /** A move without the actions that the top scene takes no notice of. */
  trimmed(move: Move): Move {
    const heeded = this.#walker.engine.stage.rules.events.has("key") ? undefined : this.#heeded;
    return move.map((beat) => ({ ...beat, hold: beat.hold?.filter((action) => heeded?.includes(action) ?? true) }));
  }

  #formOf(habits: Habits, purpose: unknown, sort: string): Form {
    const purposes = this.#forms.get(habits) ?? new Map<unknown, Map<string, Form>>();
    const forms = purposes.get(purpose) ?? new Map<string, Form>();
    this.#forms.set(habits, purposes.set(purpose, forms));
    if (!forms.has(sort)) forms.set(sort, { finds: 1, effort: 500, best: [] });
    return forms.get(sort) as Form;
  }

  /** A new style for the moment at which the run is. Sorts that have lately found more for their effort come more often. */
  invent(purpose: unknown, turn?: () => number, places = false): Style {
    const [senses, random, typist] = [this.#senses, this.#random, this.#typist];
    const actions = this.#actions;
    const { here } = senses;
    const { screen } = this.#walker.engine.definition;
    const sorts = [
      ...(actions.length > 0 ? ["holder", "tapper"] : []),
      ...(actions.length > 0 && here.isPoint ? ["errand"] : []),
      ...(actions.length > 0 && here.isPoint && !here.isTurnBased ? ["runner"] : []),
      ...(actions.length > 0 && places ? ["placer"] : []),
      ...(this.#points ? ["mouse"] : []),
      ...(this.#points && actions.length > 0 && !here.isTurnBased ? ["gunner"] : []),
      ...(typist ? ["typist"] : []),
      ...(this.#chooser.offers.length > 0 ? ["chooser"] : []),
      ...(screen ? ["idler"] : []),
    ];
    const rate = (sort: string): number =>
      this.#formOf(here, purpose, sort).finds / this.#formOf(here, purpose, sort).effort;
    const most = Math.max(...sorts.map(rate));
    const sort = byWeight(
      random,
      sorts,
      (each) =>
        (rate(each) + most / (places ? 40 : 8)) *
        (each === "idler" || each === (here.isTurnBased ? "holder" : "tapper")
          ? 0.2
          : (each === "errand" && turn) || (each === "chooser" && !here.isPoint)
            ? 4
            : 1),
    );
    const { best } = this.#formOf(here, purpose, sort);
    if (best.length > 0 && random.chance(0.6 * Math.min(1, Math.sqrt(rate(sort) * 20_000)))) return random.pick(best);
    const target = sort === "errand" ? this.target(turn?.()) : undefined;
    if (target) return this.errandTo(target, this.distancesTo(target));
    if (sort === "runner") return runner(actions, here, random);
    if (sort === "holder") return holder(actions, here, random, this.#wild);
    if (sort === "placer") return placer(actions, here, random);
    if (sort === "tapper") return tapper(actions, here, random);
    if (sort === "chooser") return { sort, start: () => this.#chooser.play(random, here.gap) };
    if (sort === "mouse") return { sort, start: () => this.#mouse.play(random, this.#targets) };
    if (sort === "gunner") return gunner(holder(actions, here, random, this.#wild), this.#mouse, random, this.#targets);
    return typist && sort === "typist" ? { sort, start: () => typist.play(random, this.#wild) } : idler(random);
  }

  /** A style for one who is not being led, and so whose place is not known. */
  #aimless(): Style {
    const [random, typist, actions, { here }] = [this.#random, this.#typist, this.#actions, this.#senses];
    if (typist && (actions.length === 0 || random.chance(0.3)))
      return { sort: "typist", start: () => typist.play(random, this.#wild) };
    if (this.#points && (actions.length === 0 || random.chance(0.5)))
      return { sort: "mouse", start: () => this.#mouse.play(random, this.#targets) };
    if (actions.length === 0) return idler(random);
    if (random.chance(0.3))
      return leaner(random.pick(this.standingActions.length > 0 ? this.standingActions : actions));
    return random.chance(0.7) ? holder(actions, here, random, this.#wild) : tapper(actions, here, random);
  }

  /** A style that goes one way. */
  toward(heading: number[]): Style | undefined {
    const { here } = this.#senses;
    return here.isPoint ? runner(this.#actions, here, this.#random, heading) : undefined;
  }

  /** Notes how an attempt went. */
  judge(habits: Habits, purpose: unknown, style: Style, finds: number, effort: number): void {
    const form = this.#formOf(habits, purpose, style.sort);
    if (finds >= 1 && !style.isErrand && form.best.push(style) > 8) form.best.shift();
    form.finds = form.finds * 0.98 + finds + 0.002;
    form.effort = form.effort * 0.98 + effort;
  }
}

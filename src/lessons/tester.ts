// biome-ignore-all lint/suspicious/noExplicitAny: no lesson can know the types in a pupil's game

import { KEY_NAMES } from "../core/config.js";
import type { AnyGame } from "../core/definition.js";
import { fail, shown } from "../core/errors.js";
import type { Game } from "../core/game.js";
import { closest, hint } from "../core/hints.js";
import type { Entity } from "../core/objects.js";
import type { Files } from "../project/project.js";
import { fuzz } from "../testing/fuzz.js";
import { type Run, type SimulateOptions, simulate } from "../testing/simulate.js";
import { type Account, listed, spell } from "./account.js";
import { findDeadEnd } from "./dead-ends.js";
import { type DrawnItem, drawnIn } from "./drawn.js";

/** A message that a game sent, with `emit` or by a timer. */
export interface SentMessage {
  name: string;
  payload: any;
  /** How many handlers heard it. */
  subscribers: number;
}

const near = (name: string, known: string[]): string => {
  const guess = closest(name, known);
  return guess === undefined ? "" : ` There is "${guess}": check the spelling and the capitals.`;
};

const nameOfKey = (key: string): string => key.replace(/^(Arrow|Key|Digit)/, "");

/** A key that no game could have is the check's mistake, and not the pupil's. */
function expectKey(key: string): void {
  if (KEY_NAMES.includes(key)) return;
  const meant = KEY_NAMES.find((name) => nameOfKey(name).toLowerCase() === `${key}`.toLowerCase());
  const advice = hint(meant ?? `${key}`, KEY_NAMES) || ' Keys have names like "KeyA", "ArrowLeft" and "Space".';
  fail(`${shown(key)} is not a key.${advice}`);
}

/** Plays a pupil's game for a check, and keeps an account of what it did. It begins on a fresh run, with seed 1. */
export class Tester {
  /** The messages of this run, oldest first. Those that `setup` sends are left out. */
  messages: SentMessage[] = [];
  #fresh: () => AnyGame;
  #files: Files;
  #account: Account;
  #run!: Run<any>;
  /** Where the replay begins, and all that has been played since. It is undefined if the state could not be saved. */
  #from: SimulateOptions | undefined;
  #moves: ((run: Run) => unknown)[] = [];
  #finding: string | undefined;

  /** @internal */
  constructor(fresh: () => AnyGame, files: Files, account: Account) {
    [this.#fresh, this.#files, this.#account] = [fresh, files, account];
  }

  /** What handlers get, such as `state`, `outcome` and `emit`. Change it only inside `arrange`. */
  get game(): Game<any> {
    return this.#run.game;
  }

  /** All that the game has said in this run, oldest first. */
  get said(): readonly string[] {
    return this.#run.said;
  }

  /** The pupil's game, loaded afresh, for `explore` or `solve`. */
  load(): AnyGame {
    return this.#account.theirs(this.#fresh);
  }

  /** Begins another run. What was done in the last is forgotten, unless `expect` has told of it. */
  restart(options: SimulateOptions = {}): void {
    this.#account.deeds = [];
    [this.#from, this.#moves, this.messages] = [options, [], []];
    this.#run = this.#account.theirs(() => simulate(this.#fresh(), options));
    this.#run.engine.observer = (name, sender, payload, { length }) => {
      if (sender === "game") this.messages.push({ name, payload, subscribers: length });
    };
  }

  #play<T>(move: (run: Run) => T): T {
    this.#moves.push(move);
    return this.#account.theirs(() => move(this.#run));
  }

  #actionsOf(key: string): string[] {
    expectKey(key);
    const controls = Object.entries<readonly string[]>(this.#run.engine.definition.controls);
    const actions = controls.flatMap(([action, keys]) => (keys.includes(key) ? action : []));
    if (actions.length > 0) return actions;
    this.did(`went to press ${nameOfKey(key)}`);
    return this.#account.fail(`none of your controls has the key "${key}"`);
  }

  #pass(ms: number, until: (() => unknown) | undefined, tell: (time: string) => string): void {
    if (!(ms >= 0 && ms < Infinity)) fail(`A time is a number of milliseconds, such as 1000, not ${shown(ms)}.`);
    const { deeds } = this.#account;
    const { tickMs } = this.game;
    const at = deeds.push(tell(spell(ms))) - 1;
    for (let ticks = 1; ticks <= Math.max(1, Math.round(ms / tickMs)); ticks++) {
      deeds[at] = tell(spell(ticks * tickMs));
      this.#play((run) => run.step());
      if (this.game.outcome !== "playing" || until?.()) break;
    }
  }

  /** Lets time pass, until the game ends or `until` is true after a tick. */
  wait(ms: number, until?: () => unknown): void {
    this.#pass(ms, until, (time) => `waited for ${time}`);
  }

  /** Waits with a key held, such as "ArrowRight". It works whatever the pupil has called the action. */
  hold(key: string, ms: number, until?: () => unknown): void {
    const actions = this.#actionsOf(key);
    this.#play((run) => actions.map((action) => run.press(action)));
    this.#pass(ms, until, (time) => `held ${nameOfKey(key)} for ${time}`);
    this.#play((run) => actions.map((action) => run.release(action)));
  }

  /** Holds a key for one tick, and lets go of it for the next. */
  tap(key: string): void {
    const actions = this.#actionsOf(key);
    this.#account.deeds.push(`tapped ${nameOfKey(key)}`);
    this.#play((run) => actions.map((action) => run.press(action)));
    this.#play((run) => run.step());
    this.#play((run) => actions.map((action) => run.release(action)));
    this.#play((run) => run.step());
  }

  /** Clicks a place on the screen, and plays a tick. */
  click(x: number, y: number): void {
    this.#account.deeds.push(`clicked at ${Math.floor(x)}, ${Math.floor(y)}`);
    this.#play((run) => run.click(x, y).step());
  }

  /** Types each line in turn, and returns what the game said to the last. */
  type(...lines: string[]): string {
    const { deeds } = this.#account;
    let reply = "";
    for (const line of lines) {
      deeds.push(deeds.at(-1)?.startsWith('typed "') ? `${deeds.pop()}, "${line}"` : `typed "${line}"`);
      reply = this.#play((run) => run.type(line));
    }
    return reply;
  }

  /** Changes the game by hand, as `deed` tells: "put an enemy on your ship". The replay then begins here. */
  arrange(deed: string, change: (game: Game<any>) => unknown): void {
    this.#account.deeds.push(deed);
    change(this.game);
    this.#moves = [];
    try {
      this.#from = { save: this.#run.save() };
    } catch {
      this.#from = undefined;
    }
  }

  /** Tells in your own words all that was done since the last `expect`: "shot at every enemy". */
  did(deed: string): void {
    this.#account.deeds = [deed];
  }

  /** Says what was seen, after what was done: `right` if it holds. If not it says `wrong`, and the check fails there. */
  expect(holds: unknown, right: string, wrong: string): void {
    if (typeof right !== "string" || typeof wrong !== "string")
      fail('expect() needs words for both results, as in expect(x > 0, "it moved", "it did not move").');
    this.drawn();
    if (!holds) this.#account.fail(wrong);
    if (right) this.#account.saw(right);
  }

  /** Lets `fuzz` play for some ticks. The check fails with the first thing that it finds. */
  expectNoBugs(ticks: number): void {
    const [finding] = this.#account.theirs(() => fuzz(this.#fresh(), { ticks, stopAtFirst: true })).findings;
    this.#finding = finding?.replay;
    this.did("let the engine play by itself");
    this.expect(!finding, "it found no bugs", `it found a bug. ${finding?.message}`);
  }

  /**
   * Tries a text game's `commands` in every situation. The check fails if it cannot be won, or if a player can get stuck.
   * Unlike `explore`, it overlooks a counter that grows for ever, and then its verdict is not a proof.
   */
  expectNoDeadEnds(): void {
    const { report, isExact, overlooked } = findDeadEnd(() => this.load());
    const { complete, deadEnd, fault, win, luck } = report;
    const rolls = deadEnd ? luck.deadEnd : luck.win;
    this.restart(rolls?.length ? { luck: rolls } : {});
    this.type(...(fault?.commands ?? deadEnd ?? win ?? []));
    this.expect(!fault, "", `your game went wrong. ${fault?.message}`);
    this.expect(!(win && deadEnd), "", "after that there was no way to win, though the game went on");
    this.did(`explored the game${overlooked.length > 0 ? `, overlooking the growth of ${listed(overlooked)}` : ""}`);
    this.expect(complete, "", "there were too many situations to finish");
    this.expect(win, isExact ? "a player can never be stuck" : "found no dead end", "there is no way to win");
  }

  /** A part of the state, such as "piece.x". The check fails if there is none. */
  field(path: string): any {
    let [value, at] = [this.game.state, "state"];
    for (const name of path.split(".")) {
      const known = Object.keys(Object(value));
      [value, at] = [value?.[name], `${at}.${name}`];
      if (value === undefined) this.#account.fail(`I could not find ${at} in your game.${near(name, known)}`);
    }
    return value;
  }

  /** The class that the game's `kinds` lists under a name. The check fails if there is none. */
  kind(name: string): any {
    const { kinds = {} } = this.#run.engine.definition.config;
    if (typeof kinds[name] === "function") return kinds[name];
    return this.#account.fail(`I could not find a class ${name} in your kinds.${near(name, Object.keys(kinds))}`);
  }

  /** The living objects of the class that is listed under a name, and those that have the name as their `type`. */
  all(name: string): (Entity & Record<string, any>)[] {
    const kind = this.#run.engine.definition.config.kinds?.[name];
    const isListed = (object: Entity) => typeof kind === "function" && object instanceof kind;
    // A pupil who has yet to list a class is told so by the engine, when that comes to matter.
    return this.game.all().filter((each) => each.type === name || isListed(each) || each.constructor.name === name);
  }

  /** The oldest of those. The check fails if there is none. */
  one(name: string): Entity & Record<string, any> {
    const known = this.game.all().map((each) => each.type || each.constructor.name);
    return this.all(name)[0] ?? this.#account.fail(`I could not find any ${name} in your game.${near(name, known)}`);
  }

  /** What is on the screen now, from the back to the front. */
  drawn(): DrawnItem[] {
    return this.#account.theirs(() => drawnIn(this.#run.engine, this.#run.show));
  }

  /** The game's invariants that do not hold now. With `arrange`, it shows whether one catches what it should. */
  brokenInvariants(): string[] {
    const labels: string[] = [];
    this.#account.theirs(() => this.#run.engine.checkInvariants(({ label }) => labels.push(label)));
    return labels;
  }

  /** The text of one of the project's files. The check fails if there is none. */
  file(path: string): string {
    const text = this.#files[path];
    return typeof text === "string" ? text : this.#account.fail(`I could not find a file called ${path}`);
  }

  /** @internal The last run as the text of a replay, if anything happened in it. It throws if that cannot be made. */
  replay(): string | undefined {
    if (this.#finding || !this.#from || !this.#run) return this.#finding;
    const run = simulate(this.#fresh(), this.#from);
    try {
      for (const move of this.#moves) move(run);
    } catch {
      // The replay ends in that fault.
    }
    return this.#moves.length > 0 || this.#from.save ? run.replay() : undefined;
  }
}

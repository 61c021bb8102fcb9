import { platform } from "#platform";
import type { AnyGame } from "../../core/definition.js";
import { expectKnown } from "../../core/errors.js";
import { type Options, resolveOptions } from "../../core/options.js";
import { type FaultKind, formatReplay } from "../../state/recorder.js";
import { colorCheckOf } from "../hints.js";
import { now, withTraps } from "../traps.js";
import { type Campaign, type CampaignResult, handlersOf, runCampaign } from "./campaign.js";

/** How long and where `fuzz` looks. */
export interface FuzzOptions {
  /** The default is 10, unless `ticks` is given. */
  seconds?: number;
  /** A budget in ticks. With the same seed it gives the same findings, on any machine. */
  ticks?: number;
  /** The default is 1. */
  seed?: number;
  /** Options to hold fixed. The rest vary over the game's `choices`. */
  options?: Partial<Options>;
  /** True to stop at the first finding. */
  stopAtFirst?: boolean;
}

/** One fault, made as small as it would go. */
export interface Finding {
  kind: FaultKind;
  message: string;
  /** How many input events it takes. */
  inputs: number;
  /** The tick on which it happens. */
  ticks: number;
  /** The text of a replay file that shows it. */
  replay: string;
}

/** What `fuzz` found, and what it did not get to. */
export interface FuzzReport {
  /** How many ticks it played. */
  ticks: number;
  findings: Finding[];
  unreached: { scenes: string[]; handlers: string[]; endings: string[] };
}

/** Deals out campaigns and gathers their results. Short ones come first, and then ever longer ones that go deeper. */
export class Plan {
  readonly results: CampaignResult[] = [];
  #game: AnyGame;
  #options: FuzzOptions;
  #endMs: number;
  #ticksLeft: number;
  #dealt = 0;

  constructor(game: AnyGame, options: FuzzOptions) {
    for (const key of Object.keys(options))
      expectKnown(key, ["seconds", "ticks", "seed", "options", "stopAtFirst"], "a setting of fuzz");
    resolveOptions(game, options.options);
    this.#game = game;
    this.#options = options;
    this.#endMs = now() + 1000 * (options.seconds ?? (options.ticks === undefined ? 10 : Infinity));
    this.#ticksLeft = options.ticks ?? Infinity;
  }

  get satisfied(): boolean {
    return Boolean(this.#options.stopAtFirst) && this.results.some(({ found }) => found.length > 0);
  }

  next(): Campaign | undefined {
    const { seed = 1, options = {}, stopAtFirst = false } = this.#options;
    const index = this.#dealt++;
    const size = (this.#game.screen ? 200_000 : 20_000) << Math.min(4, index >> 1);
    const ticks = Math.min(size, this.#ticksLeft);
    const ms = this.#endMs - now();
    if (ticks <= 0 || (ms <= 0 && index > 0) || this.satisfied) return undefined;
    if (this.results.some(({ cannotStart }) => cannotStart)) return undefined;
    this.#ticksLeft -= ticks;
    const known = this.results.flatMap(({ found }) => found.map(({ fault }) => fault.key));
    return { index, seed, ticks, options, ms: Math.max(ms, 100), stopAtFirst, known };
  }

  /** Where campaigns found the same fault, the earliest one's stands, whichever finished first. */
  report(): FuzzReport {
    const results = this.results.toSorted((a, b) => a.index - b.index);
    const findings = new Map<string, Finding>();
    for (const color of results.flatMap(({ misspeltColors }) => misspeltColors)) colorCheckOf(this.#game).check(color);
    for (const { fault, replay } of results.flatMap(({ found }) => found)) {
      // One piece of hidden state spoils many values, so whichever shows first stands for all.
      const key = fault.shownBy === "playing again" ? "hidden" : fault.key;
      if (findings.has(key)) continue;
      findings.set(key, {
        kind: fault.kind,
        message: fault.message,
        inputs: replay.events.length,
        ticks: replay.ticks,
        replay: formatReplay(replay),
      });
    }
    const reached = (what: keyof CampaignResult["reached"], each: string | number): boolean =>
      results.some((result) => (result.reached[what] as unknown[]).includes(each));
    const handlers = handlersOf(this.#game).filter((_, i) => !reached("handlers", i));
    return {
      ticks: results.reduce((sum, { ticks }) => sum + ticks, 0),
      findings: [...findings.values()],
      unreached: {
        scenes: [...this.#game.scenes.keys()].filter((name) => !reached("scenes", name)),
        handlers: handlers.map(({ label, site }) => [label, platform.placeIn(site.stack)].filter(Boolean).join(" at ")),
        endings: ["won", "lost"].filter((ending) => !reached("endings", ending)),
      },
    };
  }
}

/** Plays a game by itself to find what breaks. It runs on this thread; the command uses every core. */
export function fuzz(game: AnyGame, options: FuzzOptions = {}): FuzzReport {
  platform.readAssets(game);
  const plan = new Plan(game, options);
  withTraps(() => {
    for (let campaign = plan.next(); campaign; campaign = plan.next())
      plan.results.push(runCampaign({ code: "", fresh: () => game }, campaign));
  });
  return plan.report();
}

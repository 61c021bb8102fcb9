import type { Engine, Sender } from "../../core/engine.js";
import { messageOf } from "../../core/errors.js";
import { Player } from "../../core/players.js";
import type { Invariant } from "../../core/rules.js";
import type { Report } from "./messages.js";
import { summaryOf } from "./rows.js";

/** More messages than this, and the older half is let go. */
const MOST_MESSAGES = 200_000;
const SHOWN_MESSAGES = 14;

/** What happened on each tick of a run. It is asked about one tick at a time, and says only what was so by then. */
export class Log {
  #engine: Engine;
  #messages: { tick: number; text: string; times: number }[] = [];
  #forgotten = false;
  /** The latest lines from before the code was last edited. */
  older: string[] = [];
  /** The tick on which each invariant first broke. */
  #breaks = new Map<Invariant, number>();

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.observer = (name, sender, payload, _, more) => this.#hear(name, sender, payload, more);
  }

  #hear(name: string, sender: Sender, payload: unknown, more: unknown): void {
    const own = sender === "game";
    if (!own && (name === "update" || name === "key")) return;
    const { data, definition } = this.#engine;
    const player = sender === "input" ? [payload, more].find((each) => each instanceof Player) : undefined;
    const detail =
      payload === undefined || payload === player || sender === "collision"
        ? ""
        : ` ${summaryOf(payload, definition.kinds)}`;
    const scene = sender === "engine" ? ` ${this.#engine.stage.data.name}` : "";
    const text = `${own ? "" : "· "}${player ? `${player.name}: ` : ""}${player ? name.replace(/^player /, "") : name}${scene}${detail}`;
    const last = this.#messages.at(-1);
    if (last?.text === text && last.tick === data.tick) last.times++;
    else if (this.#messages.push({ tick: data.tick, text, times: 1 }) > MOST_MESSAGES) {
      this.#messages.splice(0, MOST_MESSAGES / 2);
      this.#forgotten = true;
    }
  }

  /** The invariants that do not hold now, and for one that throws, the message. */
  #broken(): Map<Invariant, string | undefined> {
    const engine = this.#engine;
    const broken = new Map<Invariant, string | undefined>();
    const check = (invariant: Invariant): void => {
      try {
        if (!invariant.run(engine.game)) broken.set(invariant, undefined);
      } catch (error) {
        broken.set(invariant, messageOf(error));
      }
    };
    for (const stage of engine.stages) engine.within(stage, () => stage.rules.invariants.forEach(check));
    return broken;
  }

  /** Checks the invariants, and returns whether one has broken for the first time. */
  check(): boolean {
    const fresh = [...this.#broken().keys()].filter((invariant) => !this.#breaks.has(invariant));
    for (const invariant of fresh) this.#breaks.set(invariant, this.#engine.data.tick);
    return fresh.length > 0;
  }

  brokeBy(tick: number): boolean {
    return [...this.#breaks.values()].some((at) => at <= tick);
  }

  forgetAfter(tick: number): void {
    this.#messages.length = this.#messages.findLastIndex((each) => each.tick <= tick) + 1;
    for (const [invariant, at] of this.#breaks) if (at > tick) this.#breaks.delete(invariant);
    if (tick < 0) [this.#forgotten, this.older] = [false, []];
  }

  invariants(): Report["invariants"] {
    const { definition, stages, data } = this.#engine;
    const broken = this.#broken();
    return [...definition.scenes.values()].flatMap((scene) =>
      scene.invariants.map((invariant) => {
        const at = this.#breaks.get(invariant) ?? Infinity;
        const inPlay = stages.some(({ rules }) => rules === scene);
        const state = broken.has(invariant) ? "broken" : inPlay ? "holds" : "not in play";
        return { name: invariant.name, state, brokeOn: at <= data.tick ? at : undefined, threw: broken.get(invariant) };
      }),
    );
  }

  /** The latest messages, newest first. The same one again and again is one line. */
  messages(): string[] {
    const all = this.#messages;
    const { tick: now } = this.#engine.data;
    const lines: string[] = [];
    let i = all.findLastIndex(({ tick }) => tick <= now);
    while (i >= 0 && lines.length < SHOWN_MESSAGES) {
      const { tick: to, text } = all[i];
      let times = 0;
      for (; all[i]?.text === text; i--) times += all[i].times;
      const from = all[i + 1].tick;
      lines.push(`${from < to ? `${from}–` : ""}${to}  ${text}${times > 1 ? ` ×${times}` : ""}`);
    }
    return i < 0 && this.#forgotten
      ? [...lines, "Earlier ones were too many to keep."]
      : [...lines, ...this.older].slice(0, SHOWN_MESSAGES);
  }
}

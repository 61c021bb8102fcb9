// What goes in braces in an author's text: `{oil}`, `{lit?glows|is dark}` and `{drips|ticks|creaks}`.
import { createRandom } from "../../core/random.js";
import type { Model } from "../world/model.js";
import type { Values } from "./guards.js";

/** What a text can depend on. Varying words draw on `seed`, and never on the game's luck. */
export interface Moment {
  values: Values;
  turns: number;
  seed: number;
}

const MOST_NESTED = 4;

/** What the inside of some braces stands for, or undefined if it is just text. `pick` chooses among varying words. */
export function meaningOf(
  model: Model,
  inside: string,
  { values, turns }: Omit<Moment, "seed">,
  pick: (choices: string[]) => string,
): string | undefined {
  const [, name = inside, rest] = /^([^?|]+)\?([\s\S]*)$/.exec(inside) ?? [];
  const counter = /[|.!:;]/.test(name) ? undefined : model.find("counters", name);
  const flag = rest === undefined ? undefined : model.find("flags", name);
  if (rest === undefined && counter !== undefined) return `${values[counter]}`;
  if (inside === "turns") return `${turns}`;
  const choices = rest?.split("|") ?? [];
  if (flag !== undefined) return choices[1 - values[flag]] ?? "";
  if (counter !== undefined) return choices[Math.min(values[counter], choices.length - 1)];
  return inside.includes("|") ? pick(inside.split("|")) : undefined;
}

function spell(model: Model, text: string, moment: Omit<Moment, "seed">, pick: (choices: string[]) => string): string {
  let words = text;
  for (let depth = 0; depth < MOST_NESTED; depth++)
    words = words.replace(/\{([^{}]+)\}/g, (whole, inside: string) => meaningOf(model, inside, moment, pick) ?? whole);
  return words;
}

/** An author's text as it reads at some moment. Braces that mean nothing stay as they are. */
export function inWords(model: Model, text: string, moment: Moment): string {
  return text.includes("{") ? spell(model, text, moment, createRandom(moment.seed).pick) : text;
}

/** The same with all of its varying words, any of which the player may have read. */
export function inEveryWording(model: Model, text: string, values: Values): string {
  return spell(model, text, { values, turns: 0 }, (choices) => choices.join(" , "));
}

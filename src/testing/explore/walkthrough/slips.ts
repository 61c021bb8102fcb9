// What goes wrong in a walkthrough of a world, before it shows.
import { Parser } from "../../../adventure/parser/parse.js";
import { splitSentences } from "../../../adventure/parser/sentences.js";
import type { AdventureState } from "../../../adventure/play/state.js";
import { valuesOf } from "../../../adventure/position.js";
import type { Rulebook } from "../../../adventure/rules/compile.js";
import type { Values } from "../../../adventure/rules/guards.js";
import { Budget } from "../budget.js";
import { Relaxed } from "../early/relaxed.js";
import { acts, Outline, rulesIn } from "../rules/outline.js";

/** Tells which lines of a walkthrough did not work, and after which no win was left. */
export class Slips {
  #book: Rulebook;
  #ticking: Set<number>;
  #relaxed: Relaxed | undefined;

  constructor(book: Rulebook) {
    this.#book = book;
    this.#ticking = new Set(
      [...rulesIn(book.everyTurn)].flatMap(({ effects }) => effects.map(({ variable }) => variable)),
    );
  }

  valuesIn(state: unknown): Values {
    return valuesOf(this.#book.model, state as AdventureState, this.#book.start);
  }

  /** All of a state that can make a difference to the lines still to come, short of what `undo` would bring back. */
  keyOf(state: unknown): string {
    const { conversation, visited } = state as AdventureState;
    return JSON.stringify([this.valuesIn(state), visited.toSorted(), { ...conversation, history: undefined }]);
  }

  /** Before a line is played, makes a test of the state after it: was the line not understood, or refused? */
  watch(line: string, state: unknown): (after: unknown) => boolean {
    const book = this.#book;
    const before = this.valuesIn(state);
    const { pronouns, question } = (state as AdventureState).conversation;
    const parsed = new Parser(book, before, pronouns).parse(splitSentences(line, book)[0] ?? "");
    const rules = "command" in parsed ? book.rulesFor(parsed.command) : [];
    const rule = "command" in parsed ? book.ruleFor(parsed.command, before) : undefined;
    // A rule for "*" can make any command do something, and `wait` or `look` is not refused when it does not.
    const own = "command" in parsed ? book.namedRules(parsed.command) : [];
    const canAct = [...own, ...rules.filter(({ index }) => index === undefined)].some(acts);
    const shouldAct =
      "command" in parsed ? canAct || parsed.command.form === "go _" || rule?.absent === true : !question;
    // Lighting a lamp changes only what time does too, so a rule that is sure to act settles it.
    const willAct = rule !== undefined && acts(rule) && rule.chance === undefined;
    return (after) => {
      const { slip, question: asked } = (after as AdventureState).conversation;
      const isStill = this.valuesIn(after).every((value, i) => value === before[i] || this.#ticking.has(i));
      return slip !== undefined || (isStill && !asked && shouldAct && !willAct);
    };
  }

  /** Whether it is proven that no win is left. */
  isDead(values: Values): boolean {
    if (!this.#relaxed) {
      const budget = new Budget(Infinity, Infinity, () => {});
      this.#relaxed = new Relaxed(new Outline(this.#book, budget), budget);
      budget.finish(this.#relaxed.dropFatalRules());
    }
    return this.#relaxed.isDead(values);
  }

  /** The first of the positions of one run from which it is proven that no win is left, or -1. No line is to blame if there never was one. */
  firstDead(positions: Values[]): number {
    // `undo` and `restore` can bring a win back.
    const alive = positions.findLastIndex((values) => !this.isDead(values));
    return alive + 1 < positions.length && !this.isDead(this.#book.start) ? alive + 1 : -1;
  }
}

import { holds, ROOM, type Values } from "../../../adventure/rules/guards.js";
import type { Option, Outline } from "../rules/outline.js";
import { turnsOf } from "../rules/turns.js";
import type { Errand, Trail } from "./errands.js";

/**
 * Saves fuel, which a relaxed world knows nothing of, by keeping a lamp or the like off but for the turn that needs it.
 * A switch is a flag that must be set for one of `everyTurn`'s rules to add to a counter.
 */
export class Thrift {
  /** For each room, the options that can switch something on, and off. */
  #on: Option[][];
  #off: Option[][];
  #outline: Outline;
  #switches: number[];

  /** Gives nothing for a world in which no fuel can be saved. */
  static of(outline: Outline): Thrift | undefined {
    const { everyTurn, model, start } = outline.book;
    const burners = everyTurn.flat().filter(({ effects }) => effects.some(({ op }) => op === "add"));
    const needs = burners.flatMap(({ guard }) => (guard.op === "all" ? guard.parts : [guard]));
    const switches = outline.changing.filter(
      (variable) =>
        model.variables[variable].group === "flags" &&
        needs.some((need) => holds(need, start.with(variable, 1)) && !holds(need, start.with(variable, 0))),
    );
    const thrift = new Thrift(outline, switches);
    return [thrift.#on, thrift.#off].every((byRoom) => byRoom.flat().length > 0) ? thrift : undefined;
  }

  private constructor(outline: Outline, switches: number[]) {
    const setting = (value: number): Option[][] =>
      outline.options.map((list) =>
        list.filter(({ choices }) =>
          choices.some(({ rule }) =>
            rule.effects.some((each) => each.op === "set" && each.value === value && switches.includes(each.variable)),
          ),
        ),
      );
    this.#outline = outline;
    this.#switches = switches;
    [this.#off, this.#on] = [setting(0), setting(1)];
  }

  switchesOn(option: Option): boolean {
    return this.#on[option.room].includes(option);
  }

  #take(options: Option[], values: Values, before: Trail | undefined): Errand | undefined {
    for (const option of options) {
      const turns = turnsOf(this.#outline, option, values, true);
      const outcome = turns.findIndex(({ end }) => !end);
      if (outcome >= 0)
        return {
          option,
          turn: turns[outcome],
          trail: { option, outcome, isCalm: true, before, length: (before?.length ?? 0) + 1 },
        };
    }
    return undefined;
  }

  /** The turn that stops fuel from burning, if it is and one can. */
  switchOff(values: Values, before: Trail | undefined): Errand | undefined {
    const isBurning = this.#switches.some((variable) => values[variable] === 1);
    return isBurning ? this.#take(this.#off[values[ROOM]], values, before) : undefined;
  }

  /** An option that cannot be taken as things are, with the switch on just before it and off just after. */
  briefly(option: Option, values: Values, before: Trail | undefined): Errand | undefined {
    const on = this.#take(this.#on[option.room], values, before);
    const done = on?.turn.values[ROOM] === option.room ? this.#take([option], on.turn.values, on.trail) : undefined;
    return done && { ...(this.switchOff(done.turn.values, done.trail) ?? done), option };
  }
}

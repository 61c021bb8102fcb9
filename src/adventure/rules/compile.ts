import { Grammar, META } from "../parser/grammar.js";
import { Model } from "../world/model.js";
import { fold, listOf } from "../world/names.js";
import { type Path, type Problem, WorldError } from "../world/problems.js";
import { readShape } from "../world/shape.js";
import type { TurnRuleSpec, WorldSpec } from "../world/types.js";
import { describeRoom } from "./describe.js";
import { ALWAYS, type Effect, holds, ROOM, type Values } from "./guards.js";
import { type Command, keyOf, lineOf, type Rule, type Stages, thingOf } from "./rule.js";
import { Scope } from "./scope.js";
import { Verbs } from "./verbs.js";

function compileRule(model: Model, spec: TurnRuleSpec, index: number): Rule {
  const path: Path = ["rules", index];
  const effects: Effect[] = [];
  for (const [name, value] of Object.entries(spec.set ?? {})) {
    effects.push({ op: "set", variable: model.flag(name, [...path, "set", name], true), value: Number(value) });
  }
  for (const [name, value] of Object.entries(spec.add ?? {})) {
    const variable = model.counter(name, [...path, "add", name]);
    effects.push({ op: "add", variable, value, max: model.variables[variable].size - 1 });
  }
  for (const [name, place] of Object.entries(spec.move ?? {})) {
    const at = [...path, "move", name];
    effects.push({
      op: "set",
      variable: model.thing(name, at, true)?.variable ?? 0,
      value: model.places.need(place, at),
    });
  }
  const travels = spec.goto !== undefined;
  if (spec.goto !== undefined)
    effects.push({ op: "set", variable: ROOM, value: model.roomNames.need(spec.goto, [...path, "goto"]) });
  return {
    guard: model.guard(spec.if, [...path, "if"]),
    // One name in two letter cases is one variable, and the later wins.
    effects: [...new Map(effects.map((effect) => [effect.variable, effect])).values()],
    say: spec.say ?? "",
    show: travels && !spec.end ? (values) => describeRoom(model, values) : undefined,
    end: spec.end,
    noReturn: spec.noReturn,
    index,
  };
}

/**
 * A world as one list of guarded rules, looked up by command. Play runs what `rulesFor` gives, and the
 * explorer analyses the same, so the two cannot disagree. The list is made as it is asked for, because
 * "put" alone has rules for every pair of things.
 */
export class Rulebook {
  readonly world: Partial<WorldSpec>;
  readonly model: Model;
  readonly scope: Scope;
  readonly grammar: Grammar;
  readonly authored: Rule[];
  /** What each of the author's rules is called in a report, by its `index`. */
  readonly sources: string[];
  /** What follows every command that takes a turn. */
  readonly everyTurn: Stages = [];
  readonly start: Values;
  #verbs: Verbs;
  #named = new Map<string, { command: Command; rules: Rule[] }>();
  #wildcards: Rule[] = [];
  #lists = new Map<string, Rule[]>();

  constructor(world: Partial<WorldSpec>, problems: Problem[]) {
    const model = new Model(world, problems);
    this.world = world;
    this.model = model;
    this.start = model.variables.map(({ start }) => start);
    this.authored = (world.rules ?? []).map((spec, i) => compileRule(model, spec, i));
    this.sources = (world.rules ?? []).map(({ command }, i) => `rules[${i}] (${[command].flat().join(", ")})`);
    this.grammar = new Grammar(model);
    world.rules?.forEach((spec, i) => {
      const tools = listOf(spec.if?.carrying).flatMap((name) =>
        model.things.filter(({ id }) => fold(id) === fold(name)),
      );
      listOf(spec.command).forEach((text) => {
        if (text === "*") this.#wildcards.push(this.authored[i]);
        else if (!fold(text))
          problems.push({ path: ["rules", i, "command"], message: "a command needs at least one word." });
        else {
          for (const command of this.grammar.learn(text, tools)) {
            const entry = this.#named.get(keyOf(command)) ?? { command, rules: [] };
            if (!entry.rules.includes(this.authored[i])) entry.rules.push(this.authored[i]);
            this.#named.set(keyOf(command), entry);
          }
        }
      });
    });
    this.grammar.addSynonyms(world.synonyms ?? {}, problems);
    const rules = this.authored.filter(Boolean);
    this.scope = new Scope(model, new Set(rules.flatMap(({ effects }) => effects.map(({ variable }) => variable))));
    this.#verbs = new Verbs(model, this.scope, this.grammar.directions, !rules.some(({ end }) => end === "won"));
  }

  /** Every command that has rules. Anything else that a player types takes no turn, and changes nothing. */
  commands(): Command[] {
    const commands = [...this.#verbs.commands(), ...[...this.#named.values()].map(({ command }) => command)];
    return [...new Map(commands.map((command) => [keyOf(command), command])).values()];
  }

  /** The author's rules that name the command, without those for "*". */
  namedRules(command: Command): Rule[] {
    return this.#named.get(keyOf(command))?.rules ?? [];
  }

  rulesFor(command: Command): Rule[] {
    const key = keyOf(command);
    let rules = this.#lists.get(key);
    if (!rules) {
      const named = this.namedRules(command);
      let builtIn = this.#verbs.rulesFor(command);
      // "save" and a bare "take" belong to the parser, unless a rule of the author's fits.
      const parsers = META.includes(command.form) || this.grammar.isUnfinished(command);
      if (builtIn.length === 0 && named.length > 0 && !parsers) {
        const unseen = command.nouns.flatMap((noun) => thingOf(noun) ?? []).map((thing) => this.#verbs.unseen(thing));
        builtIn = [...unseen, { guard: ALWAYS, effects: [], say: this.model.replies.cantDo, absent: true }];
      }
      const own = new Set(builtIn.length > 0 ? [...named, ...this.#wildcards] : named);
      rules = [...[...own].sort((a, b) => (a.index as number) - (b.index as number)), ...builtIn];
      if (rules.length > 0) this.#lists.set(key, rules);
    }
    return rules;
  }

  /** A line to type for a command, in the author's words where there are some. */
  lineFor(command: Command): string {
    return (command.form !== "go _" && this.grammar.lineFor(command)) || lineOf(command);
  }

  /** The rule that a command runs in this position, if any. */
  ruleFor(command: Command, values: Values): Rule | undefined {
    return this.rulesFor(command).find(
      (rule) => (rule.room ?? values[ROOM]) === values[ROOM] && holds(rule.guard, values),
    );
  }
}

/** Checks and compiles a world, or throws with everything that is wrong with it. */
export function compileWorld(source: unknown): Rulebook {
  const problems: Problem[] = [];
  const book = new Rulebook(readShape(source, problems), problems);
  if (problems.length > 0) throw new WorldError(problems);
  return book;
}

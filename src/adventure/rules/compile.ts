import { type Edition, NEWEST } from "../editions.js";
import { Grammar } from "../parser/grammar.js";
import { Verbs } from "../verbs/verbs.js";
import { Walkers } from "../verbs/walkers.js";
import { Model } from "../world/model.js";
import { listOf } from "../world/names.js";
import { type Problem, WorldError } from "../world/problems.js";
import { readShape } from "../world/shape.js";
import type { World } from "../world/types.js";
import { type Authored, readRules, sourcesOf } from "./authored.js";
import { Catalogue } from "./catalogue.js";
import { Composer } from "./composer.js";
import { furnish } from "./furnish.js";
import { ALWAYS, type Guard, type Values } from "./guards.js";
import { type Command, keyOf, type Rule, type Stages } from "./rule.js";
import { firstToFit } from "./run.js";
import type { Scope } from "./scope.js";

/**
 * A world as one list of guarded rules, looked up by command. Play runs what `rulesFor` gives, and the
 * explorer analyses the same, so the two cannot disagree. The list is made as it is asked for, because
 * "put" alone has rules for every pair of things.
 */
export class Rulebook {
  readonly world: World;
  readonly edition: Edition;
  readonly model: Model;
  readonly scope: Scope;
  readonly grammar: Grammar;
  readonly catalogue: Catalogue;
  readonly authored: Authored[];
  /** What each of the author's rules is called in a report, by its `index`. */
  readonly sources: string[];
  /** What follows every command that takes a turn: characters walk, and then the author's rules are run. */
  readonly everyTurn: Stages;
  readonly hints: { guard: Guard; lines: string[] }[];
  readonly start: Values;
  #verbs: Verbs;
  #composer: Composer;
  #lists = new Map<string, Rule[]>();

  constructor(world: World, problems: Problem[], edition = NEWEST) {
    const model = new Model(world, problems);
    const [conditions, happenings] = furnish(model, world);
    this.world = world;
    this.edition = edition;
    this.model = model;
    this.scope = conditions.scope;
    this.grammar = new Grammar(model, world, problems);
    this.authored = readRules(world, conditions, happenings, this.grammar);
    this.sources = sourcesOf(world);
    this.grammar.finish(world.synonyms ?? {}, edition.standardVerbs, problems);
    this.catalogue = new Catalogue(model, this.grammar.phrasebook, this.authored);
    this.hints = (world.hints ?? []).flatMap((hint, i) =>
      typeof hint === "string"
        ? { guard: ALWAYS, lines: [hint] }
        : { guard: conditions.guard(hint.if, ["hints", i, "if"]), lines: listOf(hint.text).filter(Boolean) },
    );
    const walkers = new Walkers(this);
    this.everyTurn = [
      ...walkers.steps,
      ...this.authored.flatMap(({ when, rule }) => (when === "everyTurn" ? [[walkers.led(rule)]] : [])),
    ];
    this.start = model.variables.map(({ start }) => start);
    const ways = model.rooms.flatMap(({ exits }) => [...exits.values()].flat());
    const endings = [...ways, ...this.authored.map(({ rule }) => rule)];
    this.#verbs = new Verbs(this, this.grammar.directions, !endings.some(({ end }) => end === "won"));
    this.#composer = new Composer(this, this.#verbs, walkers);
  }

  /** Every command that has rules. Anything else that a player types takes no turn, and changes nothing. */
  commands(): Command[] {
    const commands = [...this.#verbs.commands(), ...this.catalogue.commands].map((each) => this.meaningOf(each));
    return [...new Map(commands.map((command) => [keyOf(command), command])).values()];
  }

  /** The command whose rules answer a player's wording. */
  meaningOf(command: Command): Command {
    return this.edition.standardVerbs ? this.catalogue.meaningOf(command) : command;
  }

  /** The author's rules that name the command, without those for "*". */
  namedRules(command: Command): Rule[] {
    return this.catalogue.rulesFor(command);
  }

  rulesFor(command: Command): Rule[] {
    const key = keyOf(command);
    const rules = this.#lists.get(key) ?? this.#composer.rulesFor(command);
    if (rules.length > 0) this.#lists.set(key, rules);
    return rules;
  }

  /** A line to type for a command, in the author's words where there are some. */
  lineFor(command: Command): string {
    return this.grammar.lineFor(command);
  }

  /** The rule that a command runs in this position, if any, when luck is with it. */
  ruleFor(command: Command, values: Values): Rule | undefined {
    return firstToFit(this.rulesFor(command), values, () => true);
  }
}

/** Checks and compiles a world, or throws with everything that is wrong with it. */
export function compileWorld(source: unknown): Rulebook {
  const problems: Problem[] = [];
  const book = new Rulebook(readShape(source, problems), problems);
  // The copies of a rule with a `$tag` all have its mistakes.
  const distinct = new Map(problems.map((problem) => [`${problem.path.join()} ${problem.message}`, problem]));
  if (problems.length > 0) throw new WorldError([...distinct.values()]);
  return book;
}

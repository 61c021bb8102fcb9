import { type Edition, NEWEST } from "../editions.js";
import { Grammar } from "../parser/grammar.js";
import { META, UNFINISHED, USAGES } from "../parser/verb-table.js";
import { defaultReplies, thingsNeeded } from "../verbs/defaults.js";
import { aimOf, Verbs } from "../verbs/verbs.js";
import { routeRules, withFollowers } from "../verbs/walkers.js";
import type { Workshop } from "../verbs/workshop.js";
import { Model, type Thing } from "../world/model.js";
import { listOf } from "../world/names.js";
import { type Problem, WorldError } from "../world/problems.js";
import { readShape } from "../world/shape.js";
import type { World } from "../world/types.js";
import { type Authored, readRules, sourcesOf } from "./authored.js";
import { Catalogue } from "./catalogue.js";
import { furnish } from "./furnish.js";
import { ALWAYS, all, any, type Guard, NEVER, not, type Values } from "./guards.js";
import { type Command, keyOf, type Rule, ruleOf, type Stages, thingOf } from "./rule.js";
import { firstToFit } from "./run.js";
import type { Scope } from "./scope.js";

/** When the first of some built-in rules that fits is one that takes a turn. */
function takesTurn(rules: Rule[]): Guard {
  if (!rules.some(({ free }) => free)) return ALWAYS;
  const refused = rules.flatMap(({ free, guard, room }, i) => {
    if (!free) return [];
    const earlier = rules.slice(0, i).filter((each) => !each.free && (room ?? each.room) === (each.room ?? room));
    return all([guard, ...earlier.map((each) => not(each.guard))]);
  });
  return not(any(refused));
}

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
  #followers: Thing[];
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
    this.#followers = model.things.filter(({ character }) => character && character.follows !== NEVER);
    this.everyTurn = [
      ...model.things.map((thing) => routeRules(this, thing)).filter((rules) => rules.length > 0),
      ...this.authored.flatMap(({ when, rule }) => (when === "everyTurn" ? [[this.#led(rule)]] : [])),
    ];
    this.start = model.variables.map(({ start }) => start);
    const ways = model.rooms.flatMap(({ exits }) => [...exits.values()].flat());
    const endings = [...ways, ...this.authored.map(({ rule }) => rule)];
    this.#verbs = new Verbs(this, this.grammar.directions, !endings.some(({ end }) => end === "won"));
  }

  #led(rule: Rule): Rule {
    return withFollowers(this, this.#followers, rule);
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
    const rules = this.#lists.get(key) ?? this.#compose(command, false);
    if (rules.length > 0) this.#lists.set(key, rules);
    return rules;
  }

  /** The refusal when a thing is not there. Where time passes, that slip costs the player none. */
  unseen(thing: Thing, isFree: boolean): Rule {
    const free = isFree || this.everyTurn.length > 0 || undefined;
    return { ...ruleOf(not(this.scope.reachable(thing)), this.model.replies.cantSee), absent: true, free };
  }

  /** A command's rules: the author's, and then the built-in ones. As a step of another command, it works in silence. */
  #compose(command: Command, isStep: boolean): Rule[] {
    const { model, scope, catalogue } = this;
    const action = catalogue.actionOf(command);
    const after = catalogue.after(action).map((rule) => [this.#led(rule)]);
    const followed = (rule: Rule): Rule =>
      after.length > 0 ? { ...rule, next: [...(rule.next ?? []), ...after] } : rule;
    const shop: Workshop = {
      model,
      scope,
      works: (rule) => followed(this.#led(isStep ? { ...rule, say: "" } : rule)),
      stepFor: (step) => this.#compose(this.meaningOf(step), true),
    };
    const { rules, needed } = this.#verbs.rulesFor(shop, action);
    const isStandard = USAGES.has(action.form);
    const builtIn =
      rules.length > 0
        ? { unseen: needed.map((thing) => this.unseen(thing, isStandard)), rules }
        : this.#fallback(command, action, shop);
    const aim = aimOf(action);
    const hasWorked = ({ effects }: Rule): boolean =>
      aim === undefined || effects.some(({ variable }) => variable === aim);
    const own = this.namedRules(command).map((rule) => (hasWorked(rule) ? followed(this.#led(rule)) : this.#led(rule)));
    if (builtIn.rules.length === 0) return own;
    const listWith = (...steps: Rule[]): Rule[] => {
      const rest = [...builtIn.unseen, ...steps, ...builtIn.rules];
      if (isStep || catalogue.wildcards.length === 0) return [...own, ...rest];
      const turn = takesTurn(rest);
      const limit = (rule: Rule): Rule => this.#led({ ...rule, guard: all([rule.guard, turn]) });
      return [...catalogue.withWildcards(own, limit), ...rest];
    };
    const list = listWith();
    const steps = this.edition.takesFirst ? this.#verbs.takingFirst(shop, action, list) : [];
    return steps.length > 0 ? listWith(...steps) : list;
  }

  /** What happens when the author has a rule about a command, no built-in verb has, and none of the author's fits. */
  #fallback(command: Command, action: Command, shop: Workshop): { unseen: Rule[]; rules: Rule[] } {
    const { catalogue, model } = this;
    const isNamed = this.namedRules(command).length > 0;
    // "save" and a bare "take" belong to the parser, unless a rule of the author's fits.
    if ([...META, ...UNFINISHED].includes(command.form) || !(isNamed || catalogue.isAwaited(action)))
      return { unseen: [], rules: [] };
    const replies = catalogue.isSpeltOut(command) ? [] : defaultReplies(this, action);
    if (replies.length > 0 || !isNamed) {
      const last = replies.pop() ?? ruleOf(ALWAYS, "");
      const rules = [...replies, isNamed ? last : shop.works({ ...last, free: undefined })];
      return { unseen: thingsNeeded(action).map((thing) => this.unseen(thing, true)), rules };
    }
    const unseen = command.nouns.flatMap((noun) => thingOf(noun) ?? []).map((thing) => this.unseen(thing, false));
    return { unseen, rules: [{ ...ruleOf(ALWAYS, model.replies.cantDo), absent: true }] };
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

import type { Edition } from "../editions.js";
import { META, UNFINISHED, USAGES } from "../parser/verb-table.js";
import { defaultReplies, repliesWhenNoneFits, thingsNeeded, worksByDefault } from "../verbs/defaults.js";
import { aimOf, type Verbs } from "../verbs/verbs.js";
import type { Walkers } from "../verbs/walkers.js";
import type { Workshop } from "../verbs/workshop.js";
import type { Thing } from "../world/model.js";
import type { Catalogue } from "./catalogue.js";
import type { Setting } from "./describe.js";
import { all, any, type Guard, not } from "./guards.js";
import { type Command, followedBy, type Rule, ruleOf, type Stages, thingOf } from "./rule.js";

/** What a composer needs of its rulebook. */
interface Book extends Setting {
  edition: Edition;
  catalogue: Catalogue;
  everyTurn: Stages;
  meaningOf(command: Command): Command;
}

/** The rules that come after the author's: refusals for what is not there, and then the rest. */
interface BuiltIn {
  unseen: Rule[];
  rules: Rule[];
}

/** When the first of some built-in rules that fits is one that takes a turn. */
function takesTurn(rules: Rule[]): Guard {
  const refused = rules.flatMap(({ free, guard, room }, i) => {
    if (!free) return [];
    const earlier = rules.slice(0, i).filter((each) => !each.free && (room ?? each.room) === (each.room ?? room));
    return all([guard, ...earlier.map((each) => not(each.guard))]);
  });
  return not(any(refused));
}

/** Puts together the rules for one command: the author's, the built-in ones, and what follows each. */
export class Composer {
  #book: Book;
  #verbs: Verbs;
  #walkers: Walkers;

  constructor(book: Book, verbs: Verbs, walkers: Walkers) {
    this.#book = book;
    this.#verbs = verbs;
    this.#walkers = walkers;
  }

  /** As a step of another command, a built-in verb works in silence, and "*" has had its say already. */
  rulesFor(command: Command, isStep = false): Rule[] {
    const { model, scope, catalogue, edition } = this.#book;
    const walkers = this.#walkers;
    const action = catalogue.actionOf(command);
    const after = catalogue.after(action).map((rule) => [walkers.led(rule)]);
    const worked = (rule: Rule): Rule => followedBy(walkers.led(rule), after);
    const shop: Workshop = {
      model,
      scope,
      works: (rule) => worked(isStep ? { ...rule, say: "" } : rule),
      stepFor: (step) => this.rulesFor(this.#book.meaningOf(step), true),
    };
    const aim = aimOf(action);
    const own = catalogue.rulesFor(command).map((rule) => {
      const hasWorked = aim === undefined || rule.effects.some(({ variable }) => variable === aim);
      return hasWorked ? worked(rule) : walkers.led(rule);
    });
    const { unseen, rules } = this.#builtIn(action, shop) ?? this.#fallback(command, action, shop);
    const listWith = (steps: Rule[]): Rule[] => {
      const rest = [...unseen, ...steps, ...rules];
      if (isStep || rules.length === 0 || catalogue.wildcards.length === 0) return [...own, ...rest];
      const turn = takesTurn(rest);
      return [
        ...catalogue.withWildcards(own, (rule) => walkers.led({ ...rule, guard: all([rule.guard, turn]) })),
        ...rest,
      ];
    };
    const list = listWith([]);
    const steps = edition.takesFirst && rules.length > 0 ? this.#verbs.takingFirst(shop, action, list) : [];
    return walkers.detaining(action, steps.length > 0 ? listWith(steps) : list);
  }

  /** The refusals for things that are not there. Where time passes, that slip costs the player none. */
  #unseen(things: Thing[], isFree: boolean): Rule[] {
    const { model, scope, everyTurn } = this.#book;
    const free = isFree || everyTurn.length > 0;
    return things.map((thing) => ({
      ...ruleOf(not(scope.reachable(thing)), model.replies.cantSee),
      absent: true,
      free,
    }));
  }

  #builtIn(action: Command, shop: Workshop): BuiltIn | undefined {
    const { rules, needed } = this.#verbs.rulesFor(shop, action);
    return rules.length > 0 ? { unseen: this.#unseen(needed, USAGES.has(action.form)), rules } : undefined;
  }

  /** What happens when the author has a rule about a command, no built-in verb has, and none of the author's fits. */
  #fallback(command: Command, action: Command, shop: Workshop): BuiltIn {
    const book = this.#book;
    const { catalogue } = book;
    const isNamed = catalogue.rulesFor(command).length > 0;
    const isAwaited = catalogue.isAwaited(action) && worksByDefault(action);
    // "save" and a bare "take" belong to the parser, unless a rule of the author's fits.
    if ([...META, ...UNFINISHED].includes(command.form) || !(isNamed || isAwaited)) return { unseen: [], rules: [] };
    const replies = catalogue.isSpeltOut(command) ? [] : defaultReplies(book, action);
    const last = replies.pop();
    if (last) {
      const rules = [...replies, isNamed ? last : shop.works({ ...last, free: false })];
      return { unseen: this.#unseen(thingsNeeded(action), true), rules };
    }
    const things = command.nouns.flatMap((noun) => thingOf(noun) ?? []);
    return {
      unseen: this.#unseen(things, false),
      rules: repliesWhenNoneFits(book, action),
    };
  }
}

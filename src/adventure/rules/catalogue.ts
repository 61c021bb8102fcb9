import type { Phrasebook } from "../parser/phrasebook.js";
import { topicFor } from "../verbs/people.js";
import type { Model } from "../world/model.js";
import type { Authored } from "./authored.js";
import { type Command, keyOf, type Rule, thingOf } from "./rule.js";

interface Entry {
  command: Command;
  rules: Rule[];
  /** False while all of its rules are copies for a `$tag`. */
  isSpeltOut: boolean;
}

const inOrder = (rules: Rule[]): Rule[] =>
  [...new Set(rules)].sort((a, b) => (a.index as number) - (b.index as number));

/** An author's rules by their commands. It knows which wordings are one action, such as "shut door" and "close door". */
export class Catalogue {
  readonly wildcards: Rule[] = [];
  #model: Model;
  #phrasebook: Phrasebook;
  #named = new Map<string, Entry>();
  /** The first of the author's wordings for each action. */
  #wordings = new Map<string, Command>();
  #after = new Map<string, Entry>();
  #afterAny: Rule[] = [];

  constructor(model: Model, phrasebook: Phrasebook, authored: Authored[]) {
    this.#model = model;
    this.#phrasebook = phrasebook;
    const file = (entries: Map<string, Entry>, command: Command, { rule, isCopy }: Authored): void => {
      const entry = entries.get(keyOf(command)) ?? { command, rules: [], isSpeltOut: false };
      if (entry.rules.at(-1) !== rule) entry.rules.push(rule);
      entry.isSpeltOut ||= !isCopy;
      entries.set(keyOf(command), entry);
    };
    for (const each of authored.filter(({ when }) => when === "command")) {
      for (const command of each.commands) {
        if (command === "*") this.wildcards.push(each.rule);
        else file(this.#named, command, each);
      }
    }
    for (const { command } of this.#named.values()) {
      const key = keyOf(this.actionOf(command));
      if (!this.#wordings.has(key)) this.#wordings.set(key, command);
    }
    for (const each of authored.filter(({ when }) => when === "after")) {
      for (const command of each.commands) {
        if (command === "*") this.#afterAny.push(each.rule);
        // "after: read note" follows `examine`, unless reading the note has a rule of its own.
        else file(this.#after, this.actionOf(command, !this.#wordings.has(keyOf(this.actionOf(command)))), each);
      }
    }
  }

  /** The built-in command that a command is a wording of, or else the command itself. */
  actionOf(command: Command, orBasic = false): Command {
    const action = this.#phrasebook.builtIn(command, orBasic);
    const { form, nouns } = action;
    const thing = thingOf(nouns[0]);
    if (/^(un)?lock _ with _$/.test(form) && thing?.lid?.key && thing.lid.key === nouns[1])
      return { form: form.replace(" with _", ""), nouns: [thing] };
    const topic = /^(ask|tell) _ about _$/.test(form) && thing?.character && topicFor(this.#model, thing, nouns[1]);
    return topic ? { form, nouns: [nouns[0], topic] } : action;
  }

  /** The command whose rules answer this one: itself, another wording of the author's, or the built-in action. */
  meaningOf(command: Command): Command {
    if (this.#named.has(keyOf(command))) return command;
    const action = this.actionOf(command);
    return this.#named.get(keyOf(action))?.command ?? this.#wordings.get(keyOf(action)) ?? action;
  }

  get commands(): Command[] {
    return [...this.#named.values(), ...this.#after.values()].map(({ command }) => command);
  }

  /** The rules that name the command, without those for "*". */
  rulesFor(command: Command): Rule[] {
    return this.#named.get(keyOf(command))?.rules ?? [];
  }

  /** Those and the rules for "*", each of which is passed through `limit`, in the author's order. */
  withWildcards(named: Rule[], limit: (rule: Rule) => Rule): Rule[] {
    return inOrder([
      ...named,
      ...this.wildcards.filter(({ index }) => named.every((rule) => rule.index !== index)).map(limit),
    ]);
  }

  isSpeltOut(command: Command): boolean {
    return this.#named.get(keyOf(command))?.isSpeltOut ?? false;
  }

  /** Whether an `after` rule names the action. */
  isAwaited(action: Command): boolean {
    return this.#after.has(keyOf(action));
  }

  /** The rules that follow an action that has worked. */
  after(action: Command): Rule[] {
    // "after: fight troll" does not mind what with.
    const actions =
      action.form === "fight _ with _" ? [action, { form: "fight _", nouns: [action.nouns[0]] }] : [action];
    return inOrder([...actions.flatMap((each) => this.#after.get(keyOf(each))?.rules ?? []), ...this.#afterAny]);
  }
}

// Rules that do not run when their author thinks that they do.
import { meantBy } from "../parser/typos.js";
import type { Rulebook } from "../rules/compile.js";
import { NEVER } from "../rules/guards.js";
import { type Command, type Rule, thingOf } from "../rules/rule.js";
import { wordsOf } from "../world/names.js";
import type { Problem } from "../world/problems.js";
import { eachOf, type Parts } from "./parts.js";

/** A "*" rule runs in place of the player's command, which a beginner takes for "as well as". */
export function* swallowingStars(_: Rulebook, { rules }: Parts): Iterable<Problem> {
  for (const [rule, at] of rules) {
    const isSilent = !rule.say && !rule.end && rule.goto === undefined;
    const isConstant = !rule.if && !rule.once && (rule.chance ?? 1) === 1;
    const [, path] = eachOf(rule.command, [...at, "command"]).find(([command]) => command === "*") ?? [];
    if (!path || !(isSilent || isConstant)) continue;
    const result = isSilent ? "so the command does nothing and says nothing" : "so no command will ever work";
    yield {
      path,
      message: `a "*" rule runs in place of what the player typed, ${result}. To run it after each turn, move it under "everyTurn", without "command".`,
    };
  }
}

export function* idleAfters(book: Rulebook, { rules }: Parts): Iterable<Problem> {
  const followers = new Map<readonly Rule[], Set<number | undefined>>();
  /** The author's rules that can follow a command. */
  const following = (command: Command): Set<number | undefined> => {
    const list = book.rulesFor(book.meaningOf(command));
    if (!followers.has(list)) {
      const later = list.flatMap(({ guard, next = [] }) => (guard === NEVER ? [] : next.flat()));
      followers.set(list, new Set(later.map(({ index }) => index)));
    }
    return followers.get(list) as Set<number | undefined>;
  };
  // "after: read note" follows "examine note" too, and "after: fight orc" the blow that wins.
  const wordings = (command: Command): Command[] => {
    const action = book.catalogue.actionOf(command, true);
    const weapon = action.form === "fight _" && thingOf(action.nouns[0])?.character?.weakness;
    return [command, weapon ? { form: "fight _ with _", nouns: [action.nouns[0], weapon] } : action];
  };
  const idle = new Map<number, Command | undefined>();
  for (const { when, commands, rule } of book.authored) {
    const index = rule.index as number;
    if (when !== "after" || (idle.has(index) && !idle.get(index))) continue;
    const runs = commands.some(
      (command) => command === "*" || wordings(command).some((each) => following(each).has(index)),
    );
    idle.set(index, runs ? undefined : (commands[0] as Command));
  }
  for (const [index, command] of idle) {
    if (!command) continue;
    const line = book.lineFor(command);
    const why = `"${line}" can never work. To answer the player's try, write "command" in place of "after".`;
    yield { path: [...rules[index][1], "after"], message: `this never runs, because ${why}` };
  }
}

/** An `after` for a verb that is not built in, and that no rule answers, is most likely misspelt. */
export function* unknownVerbs({ grammar, authored }: Rulebook, { rules }: Parts): Iterable<Problem> {
  const { basic, standard } = grammar.phrasebook;
  const own = authored.flatMap(({ when, commands }) => (when === "command" ? commands : []));
  const verbs = new Set([...basic, ...standard].map(({ words }) => words[0]));
  for (const command of own) if (command !== "*") verbs.add(command.form.split(" ")[0]);
  for (const [text, path] of rules.flatMap(([rule, at]) => eachOf(rule.after, [...at, "after"]))) {
    const words = wordsOf(text);
    const meant = verbs.has(words[0]) || grammar.directionIn(words) ? undefined : meantBy(words[0], [...verbs]);
    if (meant) yield { path, message: `"${words[0]}" is not a verb. Did you mean "${meant}"?` };
  }
}

// Rules that do not run when their author thinks that they do.
import { Patterns } from "../parser/patterns.js";
import { meantBy } from "../parser/typos.js";
import type { Rulebook } from "../rules/compile.js";
import { NEVER } from "../rules/guards.js";
import { type Command, nameOf, type Rule, thingOf } from "../rules/rule.js";
import { wordsOf } from "../world/names.js";
import type { Problem } from "../world/problems.js";
import { eachOf, type Parts } from "./parts.js";

const LONGEST_VERB = 20;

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

/** The first word of every built-in command, and of the author's own. */
function verbsOf({ grammar: { phrasebook }, authored }: Rulebook): string[] {
  const own = authored.flatMap(({ when, commands }) => (when === "command" ? commands : []));
  return [
    ...new Set([
      ...[...phrasebook.basic, ...phrasebook.standard].map(({ words }) => words[0]),
      ...own.flatMap((command) => (command === "*" ? [] : command.form.split(" ")[0])),
    ]),
  ];
}

function verbMeantBy(word: string, verbs: string[]): string | undefined {
  // Inform has "taking" and "dropping".
  const stems = [word.replace(/ing$/, ""), word.replace(/ing$/, "e"), word.replace(/(.)\1ing$/, "$1")];
  return verbs.includes(word) ? undefined : (stems.find((each) => verbs.includes(each)) ?? meantBy(word, verbs));
}

/** What was probably meant by an `after` that nothing sets off. */
function adviceFor({ model, catalogue }: Rulebook, command: Command, verbs: string[]): string {
  const [verb] = command.form.split(" ");
  const isArrival = catalogue.actionOf(command).form === "enter _" || verb === model.words.list("going")[0];
  const room = isArrival ? model.rooms[model.roomNames.find(nameOf(command.nouns[0] ?? "")) ?? -1] : undefined;
  if (room)
    return `For the player's first arrival, put "{ if: { in: ${room.id} }, once: true, … }" under "everyTurn". For each arrival, give the exit its effects.`;
  const meant = verbMeantBy(verb, verbs);
  return meant
    ? `"${verb}" is not a verb. Did you mean "${meant}"?`
    : `To answer the player's try, write "command" in place of "after".`;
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
  let verbs: string[] | undefined;
  for (const [index, command] of idle) {
    if (!command) continue;
    verbs ??= verbsOf(book);
    const line = book.lineFor(command);
    const message = `this never runs, because "${line}" can never work. ${adviceFor(book, command, verbs)}`;
    yield { path: [...rules[index][1], "after"], message };
  }
}

/** One misspelt verb in an `after`'s list leaves the rule running, so `idleAfters` does not see it. */
export function* unknownVerbs(book: Rulebook, { rules }: Parts): Iterable<Problem> {
  const listed = rules.flatMap(([{ after }, at]) =>
    Array.isArray(after) ? eachOf<string>(after, [...at, "after"]) : [],
  );
  const verbs = listed.length > 0 ? verbsOf(book) : [];
  for (const [text, path] of listed) {
    const words = wordsOf(text);
    const meant = book.grammar.directionIn(words) ? undefined : verbMeantBy(words[0] ?? "", verbs);
    if (meant) yield { path, message: `"${words[0]}" is not a verb. Did you mean "${meant}"?` };
  }
}

/** Any word can be a verb of the author's, so one is doubted only if two of its letters, swapped back, make a built-in command. */
export function* misspeltVerbs({ grammar }: Rulebook, { rules }: Parts): Iterable<Problem> {
  const builtIn = new Patterns([...grammar.phrasebook.basic, ...grammar.phrasebook.standard]);
  const isVerb = (word: string): boolean => builtIn.startingWith(word).length > 0;
  for (const [text, path] of rules.flatMap(([rule, at]) => eachOf(rule.command, [...at, "command"]))) {
    const [verb = "", ...rest] = wordsOf(text);
    if (rest.length === 0 || verb.length > LONGEST_VERB || isVerb(verb)) continue;
    const swaps = Array.from(verb.slice(2), (next, i) => verb.slice(0, i + 1) + next + verb[i + 1] + verb.slice(i + 3));
    const meant = swaps.find((each) => isVerb(each) && builtIn.fits([each, ...rest]).length > 0);
    if (meant) yield { path, message: `"${verb}" is not a verb. Did you mean "${meant}"?` };
  }
}

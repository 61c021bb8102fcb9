// A word in a command that names nothing is allowed, since a rule may be about the scenery. So a typo is allowed too.
import { USAGES } from "../parser/verb-table.js";
import type { Rulebook } from "../rules/compile.js";
import type { Command } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { fileUnder, fold, wordsOf } from "../world/names.js";
import type { Problem } from "../world/problems.js";
import { commandsOf, type Parts } from "./parts.js";

/** How two words differ, if it is by one letter more, less or changed, or by two that are swapped. Digits are meant. */
function slipBetween(a: string, b: string): "letter" | "swap" | undefined {
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (end < Math.min(a.length, b.length) - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [x, y] = [a, b].map((word) => word.slice(start, word.length - end));
  if (!/^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek} ]+$/u.test(x + y)) return undefined;
  if (x.length <= 1 && y.length <= 1) return "letter";
  return x.length === 2 && y === x[1] + x[0] ? "swap" : undefined;
}

const LONGEST_NAME = 40;

/** Two words that are one slip apart have one of these in common. */
const shortened = (word: string): string[] =>
  word.length > LONGEST_NAME ? [] : [word, ...Array.from(word, (_, i) => word.slice(0, i) + word.slice(i + 1))];

function namesIndex(things: Thing[]): Map<string, [name: string, thing: Thing][]> {
  const index = new Map<string, [string, Thing][]>();
  const seen = new Set<string>();
  for (const thing of things) {
    const names = [thing.id, thing.name, ...thing.aliases].map(wordsOf);
    for (const name of names.flatMap((words) => [words.join(" "), words.at(-1) ?? ""])) {
      if (!seen.has(name)) for (const key of shortened(name)) fileUnder(index, key, [name, thing]);
      seen.add(name);
    }
  }
  return index;
}

/** The nouns of a command that name no thing, other than those that need not, such as a topic. */
const looseNouns = ({ form, nouns }: Command): string[] =>
  nouns.filter((noun, i): noun is string => typeof noun === "string" && form !== "go _" && !isSpeech(form, i));

const isSpeech = (form: string, i: number): boolean =>
  USAGES.get(form)?.text === i && /^(ask _ about|tell|say|consult|set)/.test(form);

/** Every key and every value in a rule's conditions and effects. */
const namesIn = (part: unknown): string[] =>
  typeof part === "object"
    ? Object.entries(part ?? {}).flatMap(([key, inner]) => [fold(key), ...namesIn(inner)])
    : [fold(`${part}`)];

export function* misspeltNouns({ model, grammar }: Rulebook, { rules, texts }: Parts): Iterable<Problem> {
  let index: ReturnType<typeof namesIndex> | undefined;
  const wordsIn = (some: typeof texts): Set<string> => new Set(some.flatMap(([text]) => wordsOf(text)));
  const described = wordsIn(texts.filter(([, path]) => !path.includes("say")));
  const said = wordsIn(texts.filter(([, path]) => path.includes("say")));
  for (const { id, name = "" } of model.rooms) for (const word of wordsOf(`${id} ${name}`)) described.add(word);
  for (const rule of rules) {
    const commands = commandsOf(rule).flatMap(([text, path]) =>
      (text.includes("$") ? [] : (grammar.literals.get(fold(text)) ?? [])).map((command) => ({ command, path })),
    );
    for (const { command, path } of commands) {
      for (const noun of looseNouns(command)) {
        index ??= namesIndex(model.things);
        const [{ command: _, after, say, ...rest }] = rule;
        const near = shortened(noun).flatMap((key) => index?.get(key) ?? []);
        const [name] =
          near.find(([name, thing]) => {
            const slip = slipBetween(noun, name);
            const odd = wordsOf(noun).filter((word) => !wordsOf(name).includes(word));
            // A word that the player reads is a real one, and a rule that lists both spellings means both.
            if (!slip || odd.every((word) => described.has(word))) return false;
            if (commands.some((each) => each.command.nouns.includes(thing))) return false;
            if (namesIn(rest).includes(fold(thing.id))) return true;
            // Among short words, every word is one letter from another.
            return !odd.every((word) => said.has(word)) && (slip === "swap" || odd.join("").length > 3);
          }) ?? [];
        if (name) yield { path, message: `"${noun}" is not the name of anything. Did you mean "${name}"?` };
      }
    }
  }
}

// Writes the tables at the end of docs/adventures.md from the parser's own.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { BASIC, FORMS, MORE_WAYS, USAGES } from "../dist/src/adventure/parser/verb-table.js";
import { SMALL_WORDS } from "../dist/src/adventure/parser/words.js";
import { REPLIES } from "../dist/src/adventure/rules/replies.js";
import { DIRECTIONS } from "../dist/src/adventure/world/directions.js";

const PAGE = new URL("../docs/adventures.md", import.meta.url);
const MARK = "<!-- The rest of this page is written by `npm run api`. -->";

const code = (words) => [...new Set(words)].map((word) => `\`${word}\``).join(", ");
const table = (head, rows) => [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");

function verbRow([verb, forms]) {
  const ways = forms.flatMap((form) => [form, BASIC[form], MORE_WAYS[form], USAGES.get(form)?.ways]);
  const phrasings = ways.flatMap((each) => each?.replaceAll("~", "").replaceAll(" ,", ",").split("|") ?? []);
  return [code([verb]), code(phrasings.filter(Boolean)), code(forms.flatMap((form) => USAGES.get(form)?.reply ?? []))];
}

/** The page as it should be. */
export function adventuresPage() {
  const small = Object.entries(SMALL_WORDS).map(([key, words]) => [code([key]), words.join(", ")]);
  const replies = Object.entries(REPLIES).map(([key, text]) => [
    code([key]),
    text.replaceAll("\n", "<br>") || "(nothing)",
  ]);
  return `${[
    readFileSync(PAGE, "utf8").split(MARK)[0] + MARK,
    table(["Name", "Ways to say it", "Reply with no rule"], [...FORMS].map(verbRow)),
    `### Small words\n\n\`words\` also replaces these, and the directions: ${code(DIRECTIONS)}. The first word for a direction is the one that is shown.`,
    table(["Name", "In English"], small),
    "### Replies",
    '`replies` replaces any of these, and an empty one says nothing. `{item}` is "the key", `{an}` "a key" and `{name}` "key", and a capital\nletter gives a capital. `scoreUp` and `scoreDown` have `{points}`, and every reply about the score has `{score}` and `{max}`.',
    table(["Name", "Default"], replies),
  ].join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, adventuresPage());

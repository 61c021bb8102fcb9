// What is said in a dialogue, and how it is broken into pages.
import { fail, shown } from "../../core/errors.js";
import type { World } from "../../core/game.js";
import { hint } from "../../core/hints.js";
import type { Drawable } from "../../core/screen.js";
import { wrap } from "../../graphics/wrap.js";

/** Words, a speaker's words, or a list of those in turn. Bare words belong to whoever spoke last, and a `false` is skipped. */
export type Speech = string | DialogueLine | readonly (Speech | false)[];

/** What one speaker says, and what the player may answer. */
export interface DialogueLine {
  speaker?: string;
  /** A picture from the game's `assets`. */
  portrait?: Drawable;
  /** It takes as many pages as it needs. */
  text: string;
  choices?: readonly (string | DialogueChoice | false)[];
}

/** Something that the player may answer. */
export interface DialogueChoice {
  label: string;
  /** What `onResume` gets, unless a later choice has one too. With none at all, it gets the last label chosen. */
  answer?: unknown;
  /** What is said next, before the rest of the speech. */
  reply?: Speech;
  /** True to ask the question again after the reply. Such a choice has no `answer`. */
  again?: boolean;
  /** A function is asked once, by `talk`. */
  disabled?: boolean | ((game: World) => boolean);
}

/** One boxful of words, with its lines broken. Pages are stored, so they share nothing with the game's constants. */
export interface Page {
  speaker: string | undefined;
  portrait: Drawable | undefined;
  lines: string[];
  choices: { label: string; answer: unknown; reply: Page[]; again: boolean; disabled: boolean }[];
}

/** How much a page holds. It is counted in letters, since measuring varies by host. */
export interface Paging {
  /** A remark with choices may have fewer, to leave room for them. */
  rows(choices: Page["choices"]): number;
  columns(hasPortrait: boolean): number;
}

type Voice = Pick<DialogueLine, "speaker" | "portrait">;

/** The keys that a remark and a choice may have, and what to say of others that are often tried. */
const REMARK = { keys: ["speaker", "portrait", "text", "choices"], slips: { name: "speaker", options: "choices" } };
const CHOICE = { keys: ["label", "answer", "reply", "again", "disabled"], slips: { text: "label", value: "answer" } };

function expectKeys(given: object, { keys, slips }: { keys: string[]; slips: Record<string, string> }, what: string) {
  const key = Object.keys(given).find((each) => !keys.includes(each));
  if (key === undefined) return;
  const advice =
    typeof (given as Record<string, unknown>)[key] === "function"
      ? " A speech is plain data. Give a choice an answer, and act on that in onResume."
      : Object.hasOwn(slips, key)
        ? ` Did you mean "${slips[key]}"?`
        : hint(key, keys);
  fail(`${what} has "${key}", which a dialogue does not know.${advice}`);
}

/** Breaks a speech into pages, and refuses one that cannot be played. */
export function pagesOf(game: World, speech: Speech, paging: Paging): Page[] {
  /** The lists and remarks that the one in hand is inside. */
  const outer = new Set<unknown>();
  const inside = <T>(part: unknown, read: () => T): T => {
    if (outer.has(part))
      fail("A reply leads back to the speech that it is in. To ask once more, give the choice again: true.");
    outer.add(part);
    const made = read();
    outer.delete(part);
    return made;
  };

  function choiceOf(each: string | DialogueChoice, { speaker, portrait, text }: DialogueLine): Page["choices"][number] {
    const choice = typeof each === "string" ? { label: each } : each;
    if (Object(choice) === choice) expectKeys(choice, CHOICE, `A choice after "${text}"`);
    if (typeof choice?.label !== "string")
      fail(`A choice after "${text}" is ${shown(choice)}. Give words, or { label, answer, reply }.`);
    const { label, answer, reply = [], again, disabled } = choice;
    if (again && answer !== undefined)
      fail(
        `The choice "${label}" has an answer and "again", but onResume gets one answer, at the end. Leave out "again", and call talk from onResume to ask once more.`,
      );
    return {
      ...{ label, answer, again: !!again },
      reply: pagesIn(reply, { speaker, portrait }),
      disabled: !!(typeof disabled === "function" ? disabled(game) : disabled),
    };
  }

  function choicesOf(remark: DialogueLine): Page["choices"] {
    const { text, choices = [] } = remark;
    if (!Array.isArray(choices)) fail(`The choices after "${text}" must be a list, such as ["Yes", "No"].`);
    const made = choices.flatMap((each) => (each === false ? [] : choiceOf(each, remark)));
    if (made.length > 0 && made.every(({ disabled, again }) => disabled || again))
      fail(
        `No choice after "${text}" leads on, so the player would be stuck. Add one that is neither disabled nor "again".`,
      );
    return made;
  }

  /** `voice` is whoever spoke last, and is kept up to date. */
  function pagesIn(part: Speech, voice: Voice): Page[] {
    if (Array.isArray(part))
      return inside(part, () => part.flatMap((each) => (each === false ? [] : pagesIn(each, voice))));
    const remark = typeof part === "string" ? { ...voice, text: part } : (part as DialogueLine);
    if (!remark || typeof remark !== "object")
      fail(`A dialogue cannot say ${shown(part)}. Give it words, { speaker, text, choices }, or a list of those.`);
    const { speaker, portrait, text } = remark;
    expectKeys(remark, REMARK, typeof text === "string" ? `The remark "${text}"` : "A remark");
    if (typeof text !== "string")
      fail(`A remark's text is ${shown(text)}. Give it words, as in { speaker: "Ann", text: "Hello." }.`);
    if (portrait !== undefined && !portrait?.paint)
      fail(`The portrait for "${text}" is ${shown(portrait)}. Give a sprite, an image or a sheet's frame.`);
    Object.assign(voice, { speaker, portrait });
    const choices = inside(remark, () => choicesOf(remark));
    const [lines, rows] = [wrap(text, paging.columns(Boolean(portrait))), paging.rows(choices)];
    const count = Math.ceil(lines.length / rows);
    return Array.from({ length: count }, (_, i) => ({
      ...{ speaker, portrait },
      lines: lines.slice(i * rows, (i + 1) * rows),
      choices: i === count - 1 ? choices : [],
    }));
  }

  return pagesIn(speech, {});
}

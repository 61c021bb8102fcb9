// What is said in a dialogue, and how it is broken into pages.
import { fail, shown } from "../../core/errors.js";
import type { Drawable } from "../../core/screen.js";
import { wrap } from "../../graphics/wrap.js";

/** Words, a speaker's words, or a list of those in turn. Bare words belong to whoever spoke last. */
export type Speech = string | Remark | readonly Speech[];

/** What one speaker says, and what the player may answer. */
export interface Remark {
  speaker?: string;
  /** A picture from the game's `assets`. */
  portrait?: Drawable;
  /** It takes as many pages as it needs. */
  text: string;
  choices?: readonly (string | Choice)[];
}

/** Something that the player may answer. */
export interface Choice {
  label: string;
  /** What `onResume` gets, if this is the last choice made. The default is the label. */
  answer?: unknown;
  /** What is said next, before the rest of the speech. */
  reply?: Speech;
  /** True to ask the question again after the reply. */
  again?: boolean;
  disabled?: boolean;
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
  rows: number;
  columns(hasPortrait: boolean): number;
}

type Voice = Pick<Remark, "speaker" | "portrait">;

const remarksIn = (speech: Speech): (string | Remark)[] =>
  Array.isArray(speech) ? speech.flatMap(remarksIn) : [speech as string | Remark];

function choicesOf(remark: Remark, paging: Paging): Page["choices"] {
  const { speaker, portrait, text, choices = [] } = remark;
  if (!Array.isArray(choices)) fail(`The choices after "${text}" must be a list, such as ["Yes", "No"].`);
  const made = choices.map((each: string | Choice) => {
    const choice = typeof each === "string" ? { label: each } : each;
    if (typeof choice?.label !== "string")
      fail(`A choice after "${text}" is ${shown(choice)}. Give words, or { label, answer, reply }.`);
    const { label, answer = label, reply = [], again, disabled } = choice;
    return {
      label,
      answer,
      reply: pagesOf(reply, paging, { speaker, portrait }),
      again: !!again,
      disabled: !!disabled,
    };
  });
  if (made.length > 0 && made.every(({ disabled, again }) => disabled || again))
    fail(
      `No choice after "${text}" leads on, so the player would be stuck. Add one that is neither disabled nor "again".`,
    );
  return made;
}

export function pagesOf(speech: Speech, paging: Paging, voice: Voice = {}): Page[] {
  return remarksIn(speech).flatMap((each) => {
    const remark: Remark = typeof each === "string" ? { ...voice, text: each } : each;
    if (typeof remark?.text !== "string")
      fail(`A dialogue cannot say ${shown(each)}. Give it words, { speaker, text, choices }, or a list of those.`);
    const { speaker, portrait, text } = remark;
    if (portrait !== undefined && !portrait?.paint)
      fail(`The portrait for "${text}" is ${shown(portrait)}. Give a sprite, an image or a sheet's frame.`);
    voice = { speaker, portrait };
    const lines = wrap(text, paging.columns(Boolean(portrait)));
    const count = Math.ceil(lines.length / paging.rows);
    return Array.from({ length: count }, (_, i) => ({
      ...{ speaker, portrait },
      lines: lines.slice(i * paging.rows, (i + 1) * paging.rows),
      choices: i === count - 1 ? choicesOf(remark, paging) : [],
    }));
  });
}

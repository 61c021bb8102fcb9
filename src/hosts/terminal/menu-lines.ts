import type { Page } from "../player/menu.js";

/** A page's items as lines of text. `mark` gives what goes before one that can be chosen. */
export function itemLines({ items }: Page, mark: (index: number) => string): string[] {
  const widest = Math.max(...items.map(({ label, detail }) => (detail ? label.length : 0)));
  return items.map(({ label, detail, choose }, i) => {
    const before = choose ? mark(i) : " ".repeat(mark(i).length);
    return before + (detail ? `${label.padEnd(widest)}  ${detail}` : label);
  });
}

/** The item that a typed answer means: by its number, by the start of its label, or with nothing, the first. */
export function itemMeant({ items }: Page, answer: string): number | undefined {
  const word = answer.trim().toLowerCase();
  const meant = items.flatMap(({ label, choose }, i) =>
    choose && (word === `${i + 1}` || label.toLowerCase().startsWith(word)) ? i : [],
  );
  return meant.length === 1 || !word ? meant[0] : meant.find((i) => word === `${i + 1}`);
}

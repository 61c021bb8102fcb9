// Applies the diffs of a lesson. They have no line numbers, so that an edit to one step does not spoil the rest.

/** Says what is wrong on a line of the diff, counted from 0. */
type Refuse = (line: number, problem: string) => never;

interface Hunk {
  line: number;
  before: string[];
  after: string[];
}

function hunksOf(diff: string, refuse: Refuse): Hunk[] {
  const hunks: Hunk[] = [{ line: 0, before: [], after: [] }];
  for (const [line, text] of diff.trimEnd().split("\n").entries()) {
    const { before, after } = hunks[hunks.length - 1];
    // Editors strip the space from a blank line that stays.
    const mark = text[0] ?? " ";
    if (text.startsWith("@@")) hunks.push({ line: line + 1, before: [], after: [] });
    else if (!"+- ".includes(mark))
      refuse(line, 'Begin each line of a diff with "+" to add it, "-" to remove it, or a space to keep it.');
    else {
      if (mark !== "+") before.push(text.slice(1));
      if (mark !== "-") after.push(text.slice(1));
    }
  }
  return hunks.filter(({ before, after }) => before.length + after.length > 0);
}

/** A file after a diff. Each part of that, between `@@` lines, must fit in one place. One that only adds goes at the end. */
export function patched(text: string, diff: string, refuse: Refuse): string {
  const lines = text.trimEnd().split("\n");
  for (const { line, before, after } of hunksOf(diff, refuse)) {
    const fitsAt = (at: number) => before.every((each, i) => lines[at + i]?.trimEnd() === each.trimEnd());
    const places = before.length === 0 ? [lines.length] : [...lines.keys()].filter(fitsAt);
    if (places.length > 1)
      refuse(line, `This change fits in ${places.length} places. Add a line from above or below it, after a space.`);
    if (places.length === 0) {
      const missing = before.find((each) => !lines.some((other) => other.trimEnd() === each.trimEnd()));
      refuse(
        line,
        missing === undefined
          ? 'These lines are not next to each other in the code so far. Put a line of "@@" between changes that are apart.'
          : `The code so far has no line ${JSON.stringify(missing)}. Copy it exactly, with its indent, after the space or the "-".`,
      );
    }
    lines.splice(places[0], before.length, ...after);
  }
  return `${lines.join("\n")}\n`;
}

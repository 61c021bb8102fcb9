/** Edits from one word to another, where swapping two neighbours is one edit. */
export function distance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    older = above;
    above = row;
  }
  return above[b.length];
}

/** The known name that `word` is most likely a slip for, if any is near enough. */
export function closest(word: string, known: Iterable<string>): string | undefined {
  const typed = word.toLowerCase().slice(0, 80);
  let best: string | undefined;
  let least = Math.min(3, 1 + Math.floor(typed.length / 4)) + 1;
  for (const name of known) {
    const lower = name.toLowerCase();
    const part = typed.length > 2 && (lower.startsWith(typed) || lower.endsWith(typed));
    const edits = part && lower !== typed ? 1.5 : distance(typed, lower);
    if (edits < least) [best, least] = [name, edits];
  }
  return best;
}

/** The sentence that follows "… is not a room.": a likely name, or else the choices when they are few. */
export function hint(word: string, known: Iterable<string>): string {
  const names = [...known];
  const guess = closest(word, names);
  if (guess !== undefined) return ` Did you mean "${guess}"?`;
  return names.length > 0 && names.length <= 16 ? ` Choose from: ${names.join(", ")}.` : "";
}

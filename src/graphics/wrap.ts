/** Breaks text into lines of at most `limit` columns: at spaces, and inside a word only when it is too long. */
export function wrap(text: string, limit: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const paragraph of text.split(/\r?\n/)) {
    let line = "";
    for (const word of widthOf(paragraph) > limit ? paragraph.split(/(?= )/) : [paragraph]) {
      if (widthOf(line + word) <= limit) {
        line += word;
        continue;
      }
      if (line.trim()) lines.push(line.trimEnd());
      line = "";
      for (const character of word.trimStart()) {
        if (line && widthOf(line + character) > limit) {
          lines.push(line);
          line = "";
        }
        line += character;
      }
    }
    lines.push(line);
  }
  return lines;
}

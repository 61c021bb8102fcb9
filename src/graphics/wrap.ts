/** How many letters' room some text takes in a picture. Emoji and the scripts of East Asia take two each. */
export const columnsOf = (text: string): number =>
  [...text.normalize()].reduce((sum, each) => sum + (each > "\u2e7f" ? 2 : 1), 0);

/** Breaks text into lines of at most `limit` columns: at spaces, and inside a word only when it is too long. */
export function wrap(text: string, limit: number, widthOf = columnsOf): string[] {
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

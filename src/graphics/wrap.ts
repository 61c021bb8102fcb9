const isPlain = (text: string): boolean => !/[^ -\u02ff]/.test(text);
let segmenter: Intl.Segmenter | undefined;

/** What a reader would call the letters of some text. An emoji or a syllable may be several code points. */
export const lettersOf = (text: string): string[] =>
  isPlain(text) ? [...text] : Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);

/** How many letters' room some text takes in a picture. Emoji and the scripts of East Asia take two each. */
export const columnsOf = (text: string): number =>
  isPlain(text)
    ? text.length
    : lettersOf(text).reduce(
        (sum, each) => sum + (/[\u094d\u2e80-\uffff]|\p{EPres}|[^\0-\uffff]/u.test(each) ? 2 : 1),
        0,
      );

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
      for (const character of lettersOf(word.trimStart())) {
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

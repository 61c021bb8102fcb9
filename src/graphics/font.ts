import type { Font } from "../core/screen.js";
import { columnsOf, lettersOf } from "./wrap.js";

/** The width of a letter with the gap after it, in the font's own dots. Eight of those are its size. */
const ADVANCE = 6;

/** The characters that follow printable ASCII in `GLYPHS`. The last few are accents. */
const EXTRAS = "←→↑↓×·♥►…’ß\u0300\u0301\u0302\u0303\u0308\u030a\u0327";

/** One word a glyph, and one base-32 digit a row, from the top. A row's five bits are its dots, from the left. */
const GLYPHS = (
  " 4444404 aa 0avaava 4fke5u4 pq248bj 8kk8lid 44 2488842 8422248 0level 044v44 00000448 " +
  "000e 0000004 122488g ehhlhhe 4c4444v eh168gv u11e11u hhhv111 vgu11he egguhhe v112444 ehhehhe ehhf11e " +
  "004004 00400448 024842 00v0v 084248 eh16404 ehnlngf ehhvhhh uhhuhhu fgggggf uhhhhhu vgguggv vgguggg " +
  "fggjhhf hhhvhhh v44444v 71111he hhisihh ggggggv hrllhhh hpljhhh ehhhhhe uhhuggg ehhhhid uhhuhhh fgge11u " +
  "v444444 hhhhhhe hhhhaa4 hhhllrh hha4ahh hhhe444 v1248gv e88888e g884221 e22222e 4ah 0000000v 84 " +
  "00e1fhf gguhhhu 00fgggf 11fhhhf 00ehvgf 78u8888 00fhhf1e gguhhhh 40c444e 206222ic gghisih c444443 00ullll " +
  "00uhhhh 00ehhhe 00uhhugg 00fhhf11 00noggg 00fge1u 88u8887 00hhhhf 00hhaa4 00hhlla 00ha4ah 00hhhf1e 00v248v " +
  "6448446 4444444 c44244c 008l2 048v84 042v24 4el4444 4444le4 0ha4ah 0004 0avve4 8cefec8 000000l " +
  "48 cikihhm 84 24 4a dm a 44 0000000c"
).split(" ");

/** The rows of dots of a character, or undefined if the font lacks it. */
function glyphOf(character: string): string | undefined {
  const code = character.codePointAt(0) ?? 0;
  if (code < 127) return GLYPHS[code - 32] ?? "";
  return EXTRAS.includes(character) ? GLYPHS[95 + EXTRAS.indexOf(character)] : undefined;
}

/** From the first to the last letter of the scripts that join their letters or run from the right, in one line. */
const SHAPED =
  /([\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc](?:.*[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc])?)/;

/** Adds the boxes of a glyph's dots, or of those round them, with its top left at (x, y). */
function addDots(boxes: number[], glyph: string, x: number, y: number, dot: number, around: boolean): void {
  const dotsIn = (row: number): number => Number.parseInt(glyph[row] ?? "0", 32) << 1;
  for (let row = -1; row <= glyph.length; row++) {
    let bits = dotsIn(row);
    if (around) {
      const near = dotsIn(row - 1) | bits | dotsIn(row + 1);
      bits ^= near | (near << 1) | (near >> 1);
    }
    for (let column = -1; bits; column++, bits = (bits << 1) & 127)
      if (bits & 64) boxes.push(x + column * dot, y + row * dot, dot, dot);
  }
}

/** Every letter has the same room, on every host. What it lacks comes from the system's fonts, and keeps to that room. */
export const builtInFont: Font = {
  widthOf: (line, size) => ((columnsOf(line) * ADVANCE - 1) * size) / 8,
  write(pen, line, x, y, { size, color, outline, align }) {
    const dot = size / 8;
    const inks = outline ? [outline, color] : [color];
    const boxes = inks.map((): number[] => []);
    const parts = line.normalize().split(SHAPED);
    for (const text of parts.flatMap((part, i) => (i % 2 ? part : lettersOf(part)))) {
      const room = columnsOf(text) * ADVANCE * dot;
      const marks = [...text.normalize("NFD")];
      if (glyphOf(marks[0]) === undefined || marks[1] > "\u036f") {
        const share = align === "center" ? 0.5 : +(align === "right");
        pen.run({ text, family: "sans-serif", x: x + share * (room - dot), y: y + 7 * dot, align, room });
      } else {
        for (const [i, mark] of marks.entries()) {
          // Accents clear the top of a capital. The cedilla hangs below either case.
          const top = y - (i && (marks[0] < "a" && mark < "\u0327" ? 2.5 : 0.5)) * dot;
          for (const [n, each] of boxes.entries()) addDots(each, glyphOf(mark) ?? "", x, top, dot, n < inks.length - 1);
        }
      }
      x += room;
    }
    for (const [n, ink] of inks.entries()) pen.boxes(boxes[n], ink);
  },
};

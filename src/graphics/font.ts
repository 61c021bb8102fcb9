/** The width of a letter with the gap after it, and the height of a line, in the font's own dots. */
export const ADVANCE = 6;
export const LINE = 10;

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
export function glyphOf(character: string): string | undefined {
  const code = character.codePointAt(0) ?? 0;
  if (code < 127) return GLYPHS[code - 32] ?? "";
  return EXTRAS.includes(character) ? GLYPHS[95 + EXTRAS.indexOf(character)] : undefined;
}

// Whether a colour needs dark text on it. Only a painter can read every colour, and this runs above the painters.

/** The light colours whose names do not say so. */
const LIGHT = `aliceblue aqua aquamarine azure beige bisque blanchedalmond burlywood chartreuse coral cornflowerblue
  cornsilk cyan darkgray darkgrey darkkhaki darkorange darksalmon darkseagreen darkturquoise deepskyblue
  gainsboro gold goldenrod greenyellow honeydew hotpink ivory khaki lavender lavenderblush lawngreen
  lemonchiffon lime limegreen linen mediumaquamarine mediumspringgreen mediumturquoise mintcream mistyrose
  moccasin oldlace orange orchid papayawhip peachpuff peru pink plum powderblue rosybrown salmon sandybrown
  seashell silver skyblue snow springgreen tan thistle tomato turquoise violet wheat yellow yellowgreen`;

/** Whether a colour is light. One that is written in some rarer way counts as dark. */
export function isLight(color: string): boolean {
  const css = color.trim().toLowerCase();
  if (/^[a-z]+$/.test(css)) return /^light(?!slate|seag)|^pale|white/.test(css) || LIGHT.split(/\s+/).includes(css);
  const numbers = css.startsWith("#")
    ? (css.slice(1).match(css.length > 5 ? /../g : /./g) ?? []).map((hex) => Number.parseInt(hex.padEnd(2, hex), 16))
    : (css.match(/[\d.]+/g) ?? []).map(Number);
  if (css.startsWith("hsl")) return numbers[2] >= (numbers[0] > 30 && numbers[0] < 190 ? 45 : 65);
  return /^(#|rgb)/.test(css) && 0.299 * numbers[0] + 0.587 * numbers[1] + 0.114 * numbers[2] >= 140;
}

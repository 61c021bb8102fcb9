/** A CSS colour without its alpha, and that alpha, from 0 to 1. It needs no canvas, which drawing code may not have. */
export function splitAlpha(css: string): [color: string, alpha: number] {
  const text = `${css}`.trim().toLowerCase();
  if (text === "transparent") return ["#000", 0];
  const hex = /^(#[\da-f]{3})([\da-f])$/.exec(text) ?? /^(#[\da-f]{6})([\da-f]{2})$/.exec(text);
  if (hex) return [hex[1], Number.parseInt(hex[2].padEnd(2, hex[2]), 16) / 255];
  const written = /^(\w+\((?:[^(),]*,){2}[^(),]*(?=,)|\w+\([^()/]*(?=\/)).\s*([\d.e-]+)(%?)\s*\)$/.exec(text);
  return written ? [`${written[1]})`, Number(written[2]) / (written[3] ? 100 : 1)] : [css, 1];
}

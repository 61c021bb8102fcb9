// The HTML around a game that has a page to itself.
import { escapeXml } from "../../adventure/map/marks.js";

/** Physics compiles WebAssembly from bytes in the script. This allows that, and no other code made at run time. */
export const WASM = " 'wasm-unsafe-eval'";

export const MADE_BY = '<meta name="generator" content="Tickwright">';

/** Code that can stand in a page. Two things would end the script, or hide its end. In a string or a pattern, the escape means the same. */
export const inlined = (code: string): string => code.replace(/<(?=\/script|!--)/gi, "\\x3c").trim();

/** `allowed` is what its security policy allows, beyond its own styles and pictures. `code` has been `inlined`. */
export function pageOf(title: string, allowed: string, script: { src: string } | { code: string }): string {
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    MADE_BY,
    '<meta name="viewport" content="width=device-width,initial-scale=1,interactive-widget=resizes-content">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:; ${allowed}">`,
    `<title>${escapeXml(title)}</title>\n<link rel="icon" href="data:,">`,
    '<body style="margin:0;background:#0c0e14"><main style="height:100dvh"></main>',
    "src" in script
      ? `<script type="module" src="${script.src}"></script>\n`
      : `<script type="module">${script.code}</script>\n`,
  ].join("\n");
}

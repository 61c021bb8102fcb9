/** The insertion that imports a name: into the braces that already import from its module, or else on a new line. */
export function importing(
  code: string,
  name: string,
  module: string,
  isType = false,
): { from: number; insert: string } {
  const written = isType ? `type ${name}` : name;
  const imports = [...code.matchAll(/^import\b([^;"'`()]*)["']([^"'\n]+)["'].*/gm)];
  const bare = (path: string) => (path.startsWith(".") ? path.replace(/\.[jt]s$/, "") : path);
  for (const { 1: names, 2: source, index } of imports) {
    const [, head, list] = /^(\s*(?:(?!type\b)[\w$]+\s*,\s*)?\{)([^}]*)\}/.exec(names) ?? [];
    if (head === undefined || bare(source) !== bare(module)) continue;
    const start = index + "import".length + head.length;
    const gap = /^\s*\n\s*/.exec(list)?.[0] ?? " ";
    const others = [...list.matchAll(/\/\/[^\n]*|\/\*.*?\*\/|(?:type\s+)?([\w$]+)(?:\s+as\s+[\w$]+)?/gs)].filter(
      (found) => found[1],
    );
    const next = others.find((other) => other[1].toLowerCase() > name.toLowerCase());
    const last = others.at(-1);
    if (next) return { from: start + next.index, insert: `${written},${gap}` };
    if (last) return { from: start + last.index + last[0].length, insert: `,${gap}${written}` };
    return { from: start, insert: ` ${written} ` };
  }
  const line = `import { ${written} } from "${module}";`;
  const last = imports.at(-1);
  return last ? { from: last.index + last[0].length, insert: `\n${line}` } : { from: 0, insert: `${line}\n` };
}

// Turns one of a project's files into the body of a function. Every step keeps each line where it was, so no source map is needed.
import { transform } from "sucrase";
import { parseWorld } from "../../adventure/world/file.js";
import { fail, messageOf, TickwrightError } from "../../core/errors.js";
import { NO_AWAIT } from "../../hosts/exported.js";
import { meterCode } from "../../instrument/coverage.js";
import { instrument, type Probe } from "../../instrument/instrument.js";
import { guardLoops } from "../../instrument/loops.js";
import type { Numbering } from "../../instrument/meter.js";
import { isFunction } from "../../instrument/nodes.js";
import { guardRecursion } from "../../instrument/recursion.js";
import { isCode, isWorld } from "../../project/project.js";
import { hoist, type Import, importOf } from "./modules.js";
import { syntaxWords } from "./syntax.js";
import { urlOf } from "./urls.js";

export interface Compiled {
  /** CommonJS. */
  code: string;
  imports: (Import & { line: number })[];
  /** The names that it exports, unless it passes on all of another module's. */
  exports: string[] | undefined;
  /** What looks like a slip, each with its place. */
  warnings: string[];
}

export interface Probes {
  /** True to make loops and recursions throw if they never end. */
  guarded: boolean;
  /** Present to tell a meter what the code does. */
  numbering?: Numbering;
}

const lineAt = (code: string, offset: number): number => code.slice(0, offset).split("\n").length;

/** Notes what a module imports and exports, and gives it its address. */
function linkProbe(path: string, script: string, found: Compiled): Probe {
  return (node, ancestors, code) => {
    const awaits = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    if (awaits && !ancestors.some(isFunction)) fail(`${path}:${lineAt(script, node.start)}: ${NO_AWAIT}`);
    if (node.type === "MetaProperty" && node.meta.name === "import")
      code.update(node.start, node.end, `Object(${JSON.stringify({ url: urlOf(path) })})`, { overwrite: false });
    const asked = importOf(node);
    if (asked) found.imports.push({ ...asked, line: lineAt(script, asked.offset) });
    if (node.type === "Program") found.exports = hoist(node, code);
  };
}

function compileCode(path: string, text: string, { guarded, numbering }: Probes): Compiled {
  const found: Compiled = { code: "", imports: [], exports: undefined, warnings: [] };
  let script = text.replace(/^#!/, "//");
  try {
    if (/ts$/i.test(path)) script = transform(script, { transforms: ["typescript"], disableESTransforms: true }).code;
    if (numbering) script = instrument(script, [meterCode(script, numbering, () => {})]).code;
    const { code } = instrument(script, [
      linkProbe(path, script, found),
      ...(guarded ? [guardLoops, guardRecursion] : []),
    ]);
    return { ...found, code: transform(code, { transforms: ["imports"], disableESTransforms: true }).code };
  } catch (error) {
    if (error instanceof TickwrightError) throw error;
    return fail(`${path}:${syntaxWords(error, script)}`);
  }
}

/** It is not a literal, because there `__proto__` is not a key. */
const dataModule = (json: string, warnings: string[] = []): Compiled => ({
  code: `module.exports = JSON.parse(${JSON.stringify(json)});`,
  imports: [],
  exports: undefined,
  warnings,
});

/** A file that is played, and is not code, is a world. It throws a mistake with its place. */
export function compile(path: string, text: string, isMain: boolean, probes: Probes): Compiled {
  if (isCode(path)) return compileCode(path, text, probes);
  if (isWorld(path) || isMain) {
    const { world, warnings } = parseWorld(text, path, path.replace(/^.*\/|\.\w+$/g, ""));
    return dataModule(JSON.stringify(world), warnings);
  }
  try {
    JSON.parse(text);
  } catch (error) {
    fail(`${path}:1: ${messageOf(error)}`);
  }
  return dataModule(text);
}

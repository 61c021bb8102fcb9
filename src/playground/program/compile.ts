// Turns one of a project's files into the body of a function. Every step keeps each line where it was, so no source map is needed.
import type { AnyNode, Identifier, Literal, ModuleDeclaration, Statement } from "acorn";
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
import { syntaxWords } from "./syntax.js";
import { urlOf } from "./urls.js";

export interface Import {
  from: string;
  /** The exports that it asks for by name. */
  names: string[];
  line: number;
}

export interface Compiled {
  /** CommonJS. */
  code: string;
  imports: Import[];
  /** The names that it exports, if they can all be told from its text. */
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

const nameOf = (node: Identifier | Literal): string => (node.type === "Literal" ? `${node.value}` : node.name);

/** The names that a declaration makes, or undefined if it takes something apart to make them. */
function declaredBy(node: AnyNode): (string | undefined)[] {
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(declaredBy);
  return ["id" in node && node.id?.type === "Identifier" ? node.id.name : undefined];
}

function exportedBy(node: Statement | ModuleDeclaration): (string | undefined)[] {
  if (node.type === "ExportDefaultDeclaration") return ["default"];
  if (node.type === "ExportAllDeclaration") return [node.exported ? nameOf(node.exported) : undefined];
  if (node.type !== "ExportNamedDeclaration") return [];
  return node.declaration ? declaredBy(node.declaration) : node.specifiers.map(({ exported }) => nameOf(exported));
}

function namesAskedBy(node: AnyNode): string[] {
  // One that is only passed on may be a type's.
  if (node.type !== "ImportDeclaration") return [];
  return node.specifiers.flatMap((each) =>
    each.type === "ImportSpecifier" ? nameOf(each.imported) : each.type === "ImportDefaultSpecifier" ? "default" : [],
  );
}

/** Notes what a module imports and exports, and gives it its address. */
function linkProbe(path: string, script: string, found: Compiled): Probe {
  return (node, ancestors, code) => {
    const awaits = node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    if (awaits && !ancestors.some(isFunction)) fail(`${path}:${lineAt(script, node.start)}: ${NO_AWAIT}`);
    if (node.type === "MetaProperty" && node.meta.name === "import")
      code.update(node.start, node.end, `Object(${JSON.stringify({ url: urlOf(path) })})`, { overwrite: false });
    if ("source" in node && node.source?.type === "Literal")
      found.imports.push({ from: nameOf(node.source), names: namesAskedBy(node), line: lineAt(script, node.start) });
    if (node.type !== "Program") return;
    const names = node.body.flatMap(exportedBy);
    found.exports = names.every((name) => name !== undefined) ? names : undefined;
  };
}

function compileCode(path: string, text: string, { guarded, numbering }: Probes): Compiled {
  const found: Compiled = { code: "", imports: [], exports: undefined, warnings: [] };
  let script = text;
  try {
    if (/ts$/i.test(path)) script = transform(text, { transforms: ["typescript"], disableESTransforms: true }).code;
    let { code } = instrument(script, [
      linkProbe(path, script, found),
      ...(guarded ? [guardLoops, guardRecursion] : []),
    ]);
    if (numbering) code = instrument(code, [meterCode(code, numbering, () => {})]).code;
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

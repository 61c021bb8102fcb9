// Readies a module for Sucrase, which makes CommonJS of each import and export where it stands. In a real module, imports
// come first and an export is always its variable's present value. So both are written again, at the start of the first line.
import type { AnyNode, Identifier, Literal, ModuleDeclaration, Program, Statement } from "acorn";
import type MagicString from "magic-string";

export interface Import {
  from: string;
  /** The exports that it asks for by name. */
  names: string[];
  /** Where it is in the code. */
  offset: number;
}

type Export = [name: string, variable: string];

const quote = JSON.stringify;

const nameOf = (node: Identifier | Literal): string => (node.type === "Literal" ? `${node.value}` : node.name);

/** The variables that a declaration makes. */
function variablesIn(node: AnyNode | null | undefined): string[] {
  if (!node) return [];
  if (node.type === "Identifier") return [node.name];
  if (node.type === "VariableDeclaration") return node.declarations.flatMap(variablesIn);
  if (node.type === "ObjectPattern") return node.properties.flatMap(variablesIn);
  if (node.type === "ArrayPattern") return node.elements.flatMap(variablesIn);
  if (node.type === "Property") return variablesIn(node.value);
  if (node.type === "RestElement") return variablesIn(node.argument);
  if (node.type === "AssignmentPattern") return variablesIn(node.left);
  return node.type.endsWith("Expression") || !("id" in node) ? [] : variablesIn(node.id);
}

/** The module's own variables that a statement exports. */
function exportsOf(node: Statement | ModuleDeclaration): Export[] {
  if (node.type === "ExportDefaultDeclaration")
    return node.declaration.type === "Identifier" ? [] : variablesIn(node.declaration).map((name) => ["default", name]);
  if (node.type !== "ExportNamedDeclaration" || node.source) return [];
  const listed = node.specifiers.map(({ exported, local }): Export => [nameOf(exported), nameOf(local)]);
  return [...listed, ...variablesIn(node.declaration).map((name): Export => [name, name])];
}

/** What it exports that is not a variable of its own. It gives undefined for all of another module's. */
function othersOf(node: Statement | ModuleDeclaration): (string | undefined)[] {
  if (node.type === "ExportDefaultDeclaration") return ["default"];
  if (node.type === "ExportAllDeclaration") return [node.exported ? nameOf(node.exported) : undefined];
  return node.type === "ExportNamedDeclaration" && node.source
    ? node.specifiers.map(({ exported }) => nameOf(exported))
    : [];
}

function namesAskedBy(node: AnyNode): string[] {
  // One that is only passed on may be a type's.
  if (node.type !== "ImportDeclaration") return [];
  return node.specifiers.flatMap((each) =>
    each.type === "ImportSpecifier" ? nameOf(each.imported) : each.type === "ImportDefaultSpecifier" ? "default" : [],
  );
}

/** What a node takes from another module, if it names one. */
export function importOf(node: AnyNode): Import | undefined {
  if (!("source" in node) || node.source?.type !== "Literal") return undefined;
  return { from: nameOf(node.source), names: namesAskedBy(node), offset: node.start };
}

/** Moves a module's imports and exports to its top, and returns the names that it exports, if they can all be told. */
export function hoist({ body }: Program, code: MagicString): string[] | undefined {
  const { original } = code;
  const blank = (start: number, end: number): unknown =>
    code.update(start, end, `;${original.slice(start, end).replace(/[^\n]/g, "")}`);
  const own = body.flatMap(exportsOf);
  const top = own.map(
    ([name, variable]) => `Object.defineProperty(exports,${quote(name)},{enumerable:true,get:()=>${variable}});`,
  );
  for (const node of body) {
    if ("source" in node && node.source) {
      const words = original.slice(node.start, node.source.start).replace(/\/\*.*?\*\/|\/\/[^\n]*|\n/gs, " ");
      top.push(`${words}${node.source.raw};`);
      blank(node.start, node.end);
    } else if (node.type === "ExportNamedDeclaration" || exportsOf(node).length > 0)
      blank(node.start, ("declaration" in node && node.declaration?.start) || node.end);
  }
  const others = body.flatMap(othersOf);
  const mark = own.length > 0 ? 'Object.defineProperty(exports,"__esModule",{value:true});' : "";
  code.prepend(mark + top.join(""));
  return others.every((name) => name !== undefined) ? [...own.map(([name]) => name), ...others] : undefined;
}

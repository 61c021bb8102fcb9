// Reads the package's exports from its built declarations, as plain data. They are what an editor shows too.
import { readFileSync } from "node:fs";
import ts from "typescript";

const KINDS = [
  [ts.SymbolFlags.Function, "function"],
  [ts.SymbolFlags.Class, "class"],
  [ts.SymbolFlags.Variable, "variable"],
  [ts.SymbolFlags.Interface, "interface"],
  [ts.SymbolFlags.TypeAlias, "type"],
];

const printer = ts.createPrinter({ removeComments: true });
const printed = (node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^(export )?(declare )?/, ts.isVariableDeclaration(node) ? "const " : "")
    .replace(/import\("[^"]+"\)\./g, "")
    .replace(/^ +/gm, (indent) => indent.slice(indent.length / 2))
    .replace(/\[\n(?: *(.*)\n)?? *\]/g, "[$1]");

/** A function whose line would be long has a line for each of its parameters. */
function folded(signature) {
  if (signature.length <= 90 || signature.includes("\n") || !signature.startsWith("function")) return signature;
  const { parameters } = ts.createSourceFile("a.ts", signature, ts.ScriptTarget.Latest).statements[0];
  const lines = parameters.map(({ pos, end }) => `\n  ${signature.slice(pos, end).trim()}`);
  return `${signature.slice(0, parameters.pos)}${lines.join(",")}\n${signature.slice(parameters.end)}`;
}

const commentOn = (node) => ts.getTextOfJSDocComment(node.jsDoc?.at(-1).comment) ?? "";

const isPublic = (member) =>
  !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private) && !member.name?.getText().startsWith("#");

/** One for each name, with all its overloads. */
function membersOf(declarations) {
  const members = new Map();
  for (const node of declarations.flatMap(({ members }) => members ?? []).filter(isPublic)) {
    const name = node.name?.getText() ?? (ts.isConstructorDeclaration(node) ? "constructor" : "signature");
    const member = members.get(name) ?? members.set(name, { name, signatures: [], comment: "" }).get(name);
    member.signatures.push(printed(node).replace(/;$/, ""));
    member.comment ||= commentOn(node);
  }
  return [...members.values()];
}

function describe(checker, exported) {
  const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
  const { declarations } = symbol;
  const clauses = declarations.flatMap(({ heritageClauses }) => heritageClauses ?? []);
  const withoutMembers = (node) => printed(node.members ? Object.create(node, { members: { value: [] } }) : node);
  return {
    name: exported.name,
    kind: KINDS.find(([flag]) => symbol.flags & flag)[1],
    isTypeOnly: exported.declarations.some((node) => ts.isTypeOnlyExportDeclaration(node)),
    signatures: declarations.map((node) => folded(withoutMembers(node).replace(/( \{\n\}|;)$/, ""))),
    comment: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    // A class with no example of its own must not pass for having its parent's.
    examples: declarations
      .flatMap((node) => ts.getJSDocTags(node))
      .filter(({ tagName }) => tagName.text === "example")
      .map(({ comment }) => ts.getTextOfJSDocComment(comment).replace(/^```\w*\n|\n```$/g, "")),
    members: membersOf(declarations),
    parents: clauses
      .filter(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
      .flatMap(({ types }) => types.map(({ expression }) => expression.getText())),
  };
}

/** Each entry of the package, with its `name` as it is imported and its `exports`. */
export function readEntries(root) {
  const entries = Object.entries(JSON.parse(readFileSync(`${root}/package.json`, "utf8")).exports)
    .filter(([name, { types }]) => types && !name.includes("*"))
    .map(([name, { types }]) => ({ name: `tickwright${name.slice(1)}`, file: `${root}/${types}` }));
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  return entries.map(({ name, file }) => ({
    name,
    exports: checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((exported) => describe(checker, exported))
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
  }));
}

// Lists every export of the built package, with its declaration. Run it to rewrite docs/api.txt; a test compares the two.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export function listExports() {
  const entries = Object.entries(JSON.parse(readFileSync(at("package.json"), "utf8")).exports).filter(
    ([name, { types }]) => types && !name.includes("*"),
  );
  const program = ts.createProgram(
    entries.map(([, { types }]) => at(types)),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const uncommented = [];
  const exportedSymbols = new Set();
  const mentioned = new Set();
  const original = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const noteMentions = (node) => {
    const name = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node)
        ? node.expression
        : ts.isImportTypeNode(node)
          ? node.qualifier
          : undefined;
    if (name) mentioned.add(original(checker.getSymbolAtLocation(name)));
    ts.forEachChild(node, noteMentions);
  };
  const sections = entries.map(([entry, { types }]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(at(types))));
    const lines = symbols
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((exported) => {
        const symbol = original(exported);
        exportedSymbols.add(symbol);
        symbol.declarations.forEach(noteMentions);
        const typeOnly = exported.declarations.some((node) => ts.isTypeOnlyExportDeclaration(node));
        if (symbol.getDocumentationComment(checker).length === 0) uncommented.push(exported.name);
        return symbol.declarations.map((node) => {
          const text = printer
            .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
            .replace(/^(export )?(declare )?/, "");
          return `${typeOnly && ts.isClassDeclaration(node) ? "type-only " : ts.isVariableDeclaration(node) ? "const " : ""}${text.replace(/^ +(#private|private \w+);\n/gm, "")}`;
        });
      });
    return `// tickwright${entry.slice(1)}\n\n${lines.join("\n")}\n`;
  });
  const isOurs = ({ flags, declarations }) =>
    !(flags & ts.SymbolFlags.TypeParameter) && !program.isSourceFileDefaultLibrary(declarations[0].getSourceFile());
  const unnameable = [...mentioned]
    .filter((symbol) => isOurs(symbol) && !exportedSymbols.has(symbol))
    .map(({ name }) => name);
  return { text: sections.join("\n"), uncommented, unnameable };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(at("docs/api.txt"), listExports().text);

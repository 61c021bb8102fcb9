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
  const sections = entries.map(([entry, { types }]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(at(types))));
    const lines = symbols
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .flatMap((exported) => {
        const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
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
  return { text: sections.join("\n"), uncommented };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(at("docs/api.txt"), listExports().text);

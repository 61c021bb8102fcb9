// TypeScript's language service, over a project's files. It only reads them, and runs none.
import { createSystem, createVirtualTypeScriptEnvironment } from "@typescript/vfs";
import ts from "typescript";
import type { Changes, Questions } from "./questions.js";
import { severityOf } from "./severity.js";
import { brief, described, plain } from "./wording.js";

/** As in a new project's tsconfig.json, but with the freedom in imports that the playground's compiler allows. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2023.d.ts"],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  allowJs: true,
  checkJs: true,
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
};

const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  // Without this, TypeScript does not say which module a name would be imported from.
  allowIncompleteCompletions: true,
  importModuleSpecifierEnding: "js",
  quotePreference: "double",
};

const ENGINE = "/node_modules/tickwright/";
const TYPE_KINDS = [ts.ScriptElementKind.interfaceElement, ts.ScriptElementKind.typeElement];
/** After the names in the file, but before the language's own, of which a game needs few. */
const UNIMPORTED_RANK = 4;
const MOST_PROBLEMS = 100;

const named = (path: string): string => `/project/${path}`;

function nodeAt(node: ts.Node, offset: number): ts.Node {
  return (
    node.forEachChild((child) => (child.pos <= offset && offset < child.end ? nodeAt(child, offset) : undefined)) ??
    node
  );
}

/** `library` has the declarations of the language and of the engine, by their paths. */
export function makeService(library: Record<string, string>): Questions & { take(changes: Changes): void } {
  const system = createSystem(new Map(Object.entries(library)));
  const files = createVirtualTypeScriptEnvironment(system, ["/globals.d.ts", "/engine.d.ts"], ts, OPTIONS);
  const service = files.languageService;

  function callsEngine({ file, start = 0 }: ts.Diagnostic): boolean {
    const member = file && nodeAt(file, start).parent;
    if (!member || !ts.isPropertyAccessExpression(member)) return false;
    if (!ts.isCallExpression(member.parent) || member.parent.expression !== member) return false;
    const owner = service.getProgram()?.getTypeChecker().getTypeAtLocation(member.expression).getSymbol();
    // A plain GameObject is often one of the pupil's own, of which JavaScript has not said so.
    if (!owner || owner.flags & ts.SymbolFlags.Class) return false;
    return owner.declarations?.[0].getSourceFile().fileName.startsWith(ENGINE) ?? false;
  }

  return {
    take(changes) {
      for (const [path, text] of changes) {
        // An empty file would be taken for a missing one.
        if (text === undefined) files.deleteFile(named(path));
        else files.createFile(named(path), text || " ");
      }
    },

    prepare: () => void service.getProgram()?.getTypeChecker(),

    problems(path) {
      const broken = service.getSyntacticDiagnostics(named(path));
      // What follows a slip in the syntax is mostly its echo.
      const all = broken.length > 0 ? broken.slice(0, 1) : service.getSemanticDiagnostics(named(path));
      return all
        .flatMap((found) => {
          const severity = broken.length > 0 ? "error" : severityOf(path, found, () => callsEngine(found));
          const { start: from = 0, length = 0, messageText } = found;
          const message = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n").slice(0, 4).join("\n");
          return severity ? { from, to: from + length, message, severity } : [];
        })
        .slice(0, MOST_PROBLEMS);
    },

    suggestions(path, offset, trigger) {
      const triggerCharacter = trigger as ts.CompletionsTriggerCharacter | undefined;
      const found = service.getCompletionsAtPosition(named(path), offset, { ...PREFERENCES, triggerCharacter });
      if (!found) return undefined;
      // In JavaScript it also guesses, with every word in the file.
      const entries = found.entries.filter(
        ({ kind, data, name }) =>
          kind !== ts.ScriptElementKind.warning && data?.exportName !== "default" && !/^"?[@~]/.test(name),
      );
      const span = found.optionalReplacementSpan ?? entries[0]?.replacementSpan;
      const list = entries.map(({ name, insertText, sortText, kind, source, data }) => ({
        label: name,
        insert: insertText,
        rank: data ? UNIMPORTED_RANK : Number.parseInt(sortText.replace("z", "1"), 10) - 10,
        module: data?.moduleSpecifier?.replace(/\.ts$/, ".js"),
        isType: TYPE_KINDS.includes(kind),
        handle: { source, data },
      }));
      return { from: span?.start ?? offset, list };
    },

    details(path, offset, { label, handle: { source, data } }) {
      const entry = data as ts.CompletionEntryData | undefined;
      const found = service.getCompletionEntryDetails(named(path), offset, label, {}, source, PREFERENCES, entry);
      return found && found.kind !== ts.ScriptElementKind.keyword && found.kind !== ts.ScriptElementKind.string
        ? described(found)
        : undefined;
    },

    hover(path, offset) {
      const found = service.getQuickInfoAtPosition(named(path), offset);
      return found && { ...described(found), from: found.textSpan.start, to: ts.textSpanEnd(found.textSpan) };
    },

    signature(path, offset) {
      const found = service.getSignatureHelpItems(named(path), offset, undefined);
      if (!found) return undefined;
      const item = found.items[found.selectedItemIndex];
      const all = item.parameters.map(({ displayParts }) => brief(displayParts));
      const at = item.isVariadic ? Math.min(found.argumentIndex, all.length - 1) : found.argumentIndex;
      const before = all.slice(0, at).map((text, i) => (i < all.length - 1 ? `${text}, ` : text));
      const after = all.slice(at + 1).map((text) => `, ${text}`);
      return {
        parts: [brief(item.prefixDisplayParts) + before.join(""), all[at] ?? "", `${after.join("")})`],
        words: plain(item.parameters[at]?.documentation) || plain(item.documentation).split("\n\n")[0],
      };
    },
  };
}

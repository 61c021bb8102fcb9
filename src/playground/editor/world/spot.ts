// Where the cursor is in a world, by the keys that lead there.
import { yamlLanguage } from "@codemirror/lang-yaml";
import type { SyntaxNode } from "@lezer/common";

/** Stands in a path for any entry of a list. */
export const ENTRY = "-";

export interface Spot {
  /** For a key, the way to the mapping that has it. */
  path: string[];
  isKey: boolean;
  from: number;
  to: number;
  /** The keys that its mapping has besides. */
  beside: string[];
  /** The keys under one of the world's own, such as "rooms". */
  namesIn(section: string): string[];
}

/** The key or the short value at an offset. */
export function spotAt(text: string, offset: number): Spot | undefined {
  const keyOf = (pair: SyntaxNode) => {
    const key = pair.getChild("Key");
    return key ? text.slice(key.from, key.to).replace(/^(["'])(.*)\1$/, "$2") : "";
  };
  const tree = yamlLanguage.parser.parse(text);
  const leaf = [tree.resolveInner(offset, 1), tree.resolveInner(offset, -1)].find(({ name }) => name === "Literal");
  if (!leaf) return undefined;
  const own = leaf.parent?.name === "Key" ? leaf.parent.parent : null;
  const path: string[] = [];
  for (let node = (own ?? leaf).parent; node; node = node.parent) {
    if (node.name === "Pair") path.unshift(keyOf(node));
    else if (node.name === "Item") path.unshift(ENTRY);
  }
  const pairsOf = (node?: SyntaxNode | null) =>
    (node?.getChild("BlockMapping") ?? node?.getChild("FlowMapping"))?.getChildren("Pair") ?? [];
  const sections = pairsOf(tree.topNode.getChild("Document"));
  return {
    path,
    isKey: own !== null,
    from: leaf.from,
    to: leaf.to,
    beside: (own?.parent?.getChildren("Pair") ?? []).filter(({ from }) => from !== own?.from).map(keyOf),
    namesIn: (section) => pairsOf(sections.find((pair) => keyOf(pair) === section)).map(keyOf),
  };
}

/** The spot that is being typed at an offset, where there may be nothing yet, or a key with no colon. */
export function spotBeingTyped(text: string, offset: number): Spot | undefined {
  const [before, after] = [text.slice(0, offset), text.slice(offset)];
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (line.endsWith(":")) return undefined;
  const isAlone = /^[ -]*[^:{[#"']*$/.test(line) && /^ *(\n|$)/.test(after);
  return spotAt(`${before}x${isAlone ? ":" : ""}${after}`, offset);
}

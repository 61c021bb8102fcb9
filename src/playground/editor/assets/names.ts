// Finds where a name in the code was declared.
import type { SyntaxNode } from "@lezer/common";

const FUNCTION = /^(ArrowFunction|Function(Declaration|Expression))$/;

export const isFunction = (node: SyntaxNode): boolean => FUNCTION.test(node.name);

/** The names that a part of a block, a loop or a function declares for the rest of it. */
function declaredBy(node: SyntaxNode): SyntaxNode[] {
  if (node.name === "VariableDefinition") return [node];
  if (node.name === "PatternProperty" && node.firstChild?.name === "PropertyName" && !node.getChild(":"))
    return [node.firstChild];
  if (/^(Function|Class|Enum)Declaration$/.test(node.name)) return node.getChildren("VariableDefinition");
  if (
    !/^((Variable|Export|Import)Declaration|ImportGroup|ParamList|For\w*Spec|\w+Pattern|PatternProperty)$/.test(
      node.name,
    )
  )
    return [];
  const names: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) names.push(...declaredBy(child));
  return names;
}

/** The declarations in one file. Each block is looked through once. */
export class Names {
  private readonly blocks = new Map<string, Map<string, SyntaxNode>>();

  constructor(private readonly code: string) {}

  /** The declaration that a name means at a node. */
  find(name: string, at: SyntaxNode): SyntaxNode | undefined {
    for (let node: SyntaxNode | null = at; node; node = node.parent) {
      const found = this.within(node).get(name);
      if (found) return found;
    }
    return undefined;
  }

  private within(node: SyntaxNode): Map<string, SyntaxNode> {
    const key = `${node.name} ${node.from}`;
    let names = this.blocks.get(key);
    if (names) return names;
    this.blocks.set(key, (names = new Map()));
    for (let child = node.firstChild; child; child = child.nextSibling)
      for (const name of declaredBy(child)) names.set(this.code.slice(name.from, name.to), name);
    return names;
  }
}

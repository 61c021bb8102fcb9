// Slips that YAML and JSON make easy, which their parser passes over or explains badly.
import { type Document, isAlias, isPair, isScalar, type Node, type Pair, type Scalar, visit } from "yaml";

/** Something to say about a place in a file's text. */
export interface Remark {
  offset: number;
  message: string;
  /** True if it names the slip itself, so that no other cause need be looked for. */
  isCause?: boolean;
}

export function commentInJson(text: string): Remark | undefined {
  for (const { 1: mark, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"|(\/[/*])/g))
    if (mark)
      return {
        offset: index,
        message: `JSON has no comments. Remove this "${mark}" comment, or use YAML, which has "#".`,
      };
  return undefined;
}

/** The keys whose values a player reads. */
export const PROSE = ["title", "intro", "name", "description", "text", "say", "says", "else", "replies"];

type Ancestors = readonly (Document | Node | Pair)[];

function isProse(ancestors: Ancestors): boolean {
  const keys = ancestors.flatMap((each) => (isPair(each) && isScalar(each.key) ? String(each.key.value) : []));
  return PROSE.includes(keys.at(-1) ?? "") || keys[0] === "replies";
}

function droppedFrom(node: Scalar, text: string, prose: boolean, aliased: Set<string>): Remark | undefined {
  const [start = 0, end = 0] = node.range ?? [];
  const advice = "If it is part of the text, put quotes around the whole text.";
  const mark = node.tag?.startsWith("!")
    ? node.tag
    : prose && node.anchor && !aliased.has(node.anchor)
      ? `&${node.anchor}`
      : "";
  if (mark)
    return { offset: Math.max(0, text.lastIndexOf(mark[0], start)), message: `YAML drops "${mark}". ${advice}` };
  const comment = /([ \t]*)(#.*)/y;
  comment.lastIndex = end;
  const [, gap, rest] = comment.exec(text) ?? [];
  if (!prose || !rest) return undefined;
  // A comment that is meant as one starts with a space, is set apart, or follows a finished sentence. A number is no comment.
  const runsOn = /^#\S/.test(rest) && gap.length <= 1 && !/[.!?…]$/.test(String(node.value));
  if (!runsOn && !/^# ?\d/.test(rest)) return undefined;
  return {
    offset: comment.lastIndex - rest.length,
    message: `YAML takes "${rest.slice(0, 40)}" for a comment, and drops it. ${advice}`,
  };
}

/** Where YAML takes part of an unquoted text for a comment, a tag or an anchor, and leaves it out. */
export function droppedText(document: Document, text: string): Remark[] {
  const aliased = new Set<string>();
  const plain: [Scalar, prose: boolean][] = [];
  visit(document, (role, node, ancestors) => {
    if (isAlias(node)) aliased.add(node.source);
    if (isScalar(node) && node.type === "PLAIN" && role !== "key") plain.push([node, isProse(ancestors)]);
  });
  return plain.flatMap(([node, prose]) => droppedFrom(node, text, prose, aliased) ?? []);
}

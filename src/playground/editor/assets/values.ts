// What reading a project's code can come to. Each value remembers where it was written, so that it can be changed there.
import type { SyntaxNode } from "@lezer/common";

export interface Span {
  path: string;
  from: number;
  to: number;
}

/** One character of a string. Its span is longer than it is if it was written as an escape. */
export interface Letter {
  text: string;
  span?: Span;
}

export interface Field {
  /** Worked out only when it is needed, so that an unreadable part does not spoil the whole. */
  value: () => Value;
  path: string;
  property: SyntaxNode;
}

export interface Fields {
  kind: "object";
  fields: Map<string, Field>;
  path: string;
  literal: SyntaxNode;
}

/** A file, with the arguments of the calls that led to a place in it, by where each parameter is declared. */
export interface Scope {
  path: string;
  code: string;
  parameters: Map<number, () => Value>;
}

export type Value =
  | number
  | undefined
  | { kind: "string"; letters: Letter[] }
  | { kind: "array"; items: Value[] }
  | Fields
  | { kind: "function"; node: SyntaxNode; scope: Scope }
  /** An export of the engine's, and a call of one. */
  | { kind: "engine"; name: string }
  | { kind: "call"; name: string; given: (() => Value)[] };

const UNREADABLE = new Error("Only running this code would tell what it comes to.");

export function unreadable(): never {
  throw UNREADABLE;
}

/** A value that has to be of one kind. */
export function expectKind<Kind extends Extract<Value, object>["kind"]>(value: Value, kind: Kind) {
  return typeof value === "object" && value.kind === kind ? (value as Extract<Value, { kind: Kind }>) : unreadable();
}

export function lettersOf(value: Value): Letter[] {
  return typeof value === "number" ? [...String(value)].map((text) => ({ text })) : expectKind(value, "string").letters;
}

export const textOf = (value: Value): string =>
  lettersOf(value)
    .map(({ text }) => text)
    .join("");

/** The plain data that a value stands for. */
export function dataOf(value: Value): unknown {
  if (typeof value !== "object") return value;
  if (value.kind === "array") return value.items.map(dataOf);
  if (value.kind !== "object") return textOf(value);
  return Object.fromEntries([...value.fields].map(([key, field]) => [key, dataOf(field.value())]));
}

const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** The letters that a stretch of a string's source stands for. */
export function lettersIn({ path, code }: Scope, from: number, to: number): Letter[] {
  return [...code.slice(from, to).matchAll(/\\?./gsu)].flatMap(({ 0: source, index }) => {
    const span = { path, from: from + index, to: from + index + source.length };
    if (source[0] !== "\\") return { text: source, span };
    const escaped = source.slice(1);
    if (escaped === "\n") return [];
    return { text: ESCAPES[escaped] ?? (/\w/.test(escaped) ? unreadable() : escaped), span };
  });
}

/** A node's parts, without its punctuation, comments and types. */
export function partsOf(node: SyntaxNode): SyntaxNode[] {
  const parts: SyntaxNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.type.isError) unreadable();
    if (!/^(\W+|\w+Comment|Type(Annotation|ArgList|ParamList)|Optional|Escape|Interpolation\w+)$/.test(child.name))
      parts.push(child);
  }
  return parts;
}

// Works out what an expression comes to by reading it: literals, spreads, sums, constants, imports, and
// helpers that only return something. Nothing is run, and the work for each expression has a limit.
import { typescriptLanguage } from "@codemirror/lang-javascript";
import type { SyntaxNode } from "@lezer/common";
import { pathFrom } from "../../../project/project.js";
import { isFunction, Names } from "./names.js";
import {
  expectKind,
  type Field,
  lettersIn,
  lettersOf,
  partsOf,
  type Scope,
  textOf,
  unreadable,
  type Value,
} from "./values.js";

const MOST_STEPS = { expression: 2000, all: 200_000 };
const LETTERS_IN_A_STEP = 50;
const MOST_ITEMS = 100_000;

const SUMS: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "**": (a, b) => a ** b,
};

const limited = <Item>(items: Item[]): Item[] => (items.length > MOST_ITEMS ? unreadable() : items);
const string = (parts: Value[]): Value => ({ kind: "string", letters: limited(parts.flatMap(lettersOf)) });
const number = (value: Value): number => (typeof value === "number" ? value : unreadable());
const source = ({ code }: Scope, { from, to }: SyntaxNode): string => code.slice(from, to);

export class Reader {
  private readonly files = new Map<string, { top: SyntaxNode; names: Names; scope: Scope }>();
  private steps = 0;
  private limit = 0;

  constructor(private readonly texts: ReadonlyMap<string, string>) {}

  file(path: string): { top: SyntaxNode; names: Names; scope: Scope } {
    const code = this.texts.get(path) ?? unreadable();
    const file = this.files.get(path) ?? {
      top: typescriptLanguage.parser.parse(code).topNode,
      names: new Names(code),
      scope: { path, code, parameters: new Map() },
    };
    this.files.set(path, file);
    return file;
  }

  /** What `use` makes of an expression's value, or nothing if either cannot be done. */
  read<Made>(path: string, node: SyntaxNode, use: (value: Value) => Made): Made | undefined {
    this.limit = Math.min(this.steps + MOST_STEPS.expression, MOST_STEPS.all);
    try {
      return use(this.value(node, this.file(path).scope));
    } catch {
      return undefined;
    }
  }

  private value(node: SyntaxNode | null | undefined, scope: Scope): Value {
    if (!node || ++this.steps > this.limit) return unreadable();
    if (isFunction(node)) return { kind: "function", node, scope };
    const parts = partsOf(node);
    const part = (i: number) => this.value(parts[i], scope);
    switch (node.name) {
      case "Number":
        return Number(source(scope, node).replaceAll("_", ""));
      case "String":
      case "TemplateString":
        return this.quoted(node, parts, scope);
      case "VariableName":
      case "PropertyDefinition":
        return this.named(source(scope, node), node, scope);
      case "ParenthesizedExpression":
      case "Interpolation":
        return part(0);
      case "UnaryExpression":
        return (SUMS[source(scope, parts[0])] ?? unreadable())(0, number(part(1)));
      case "BinaryExpression": {
        const sign = source(scope, parts[1]);
        if (sign === "as" || sign === "satisfies") return part(0);
        const [a, b] = [part(0), part(2)];
        if (sign === "+" && (typeof a === "object" || typeof b === "object")) return string([a, b]);
        return (SUMS[sign] ?? unreadable())(number(a), number(b));
      }
      case "ArrayExpression":
        return { kind: "array", items: this.listed(parts, scope).map((item) => item()) };
      case "ObjectExpression":
        return {
          kind: "object",
          fields: new Map(parts.flatMap((each) => this.fields(each, scope))),
          path: scope.path,
          literal: node,
        };
      case "MemberExpression":
        return this.member(part(0), parts[1].name === "PropertyName" ? source(scope, parts[1]) : textOf(part(1)));
      case "CallExpression":
        return this.called(parts[0], this.listed(partsOf(parts[1]), scope), scope);
      default:
        return unreadable();
    }
  }

  private quoted(node: SyntaxNode, gaps: SyntaxNode[], scope: Scope): Value {
    if (scope.code[node.to - 1] !== scope.code[node.from]) unreadable();
    this.steps += (node.to - node.from) / LETTERS_IN_A_STEP;
    const stretch = (i: number): Value => ({
      kind: "string",
      letters: lettersIn(scope, gaps[i - 1]?.to ?? node.from + 1, gaps[i]?.from ?? node.to - 1),
    });
    return string([stretch(0), ...gaps.flatMap((gap, i) => [this.value(gap, scope), stretch(i + 1)])]);
  }

  private listed(parts: SyntaxNode[], scope: Scope): (() => Value)[] {
    const items = parts.flatMap((part, i) => {
      if (part.name === "Spread") return [];
      if (parts[i - 1]?.name !== "Spread") return () => this.value(part, scope);
      return expectKind(this.value(part, scope), "array").items.map((item) => () => item);
    });
    return limited(items);
  }

  private fields(property: SyntaxNode, scope: Scope): [string, Field][] {
    const [key, value = key] = partsOf(property);
    if (key.name === "Spread") return [...expectKind(this.value(value, scope), "object").fields];
    const name = key.name === "PropertyDefinition" ? source(scope, key) : textOf(this.value(key, scope));
    return [[name, { value: () => this.value(value, scope), path: scope.path, property }]];
  }

  private member(owner: Value, key: string): Value {
    if (typeof owner === "object" && owner.kind === "array") return owner.items[Number(key)] ?? unreadable();
    return (expectKind(owner, "object").fields.get(key) ?? unreadable()).value();
  }

  private called(callee: SyntaxNode, given: (() => Value)[], scope: Scope): Value {
    if (callee.name === "MemberExpression" && source(scope, callee).endsWith(".join")) {
      const { items } = expectKind(this.value(callee.firstChild, scope), "array");
      const gap = lettersOf(given[0]?.()).map(({ text }) => ({ text }));
      return string(items.flatMap((item, i) => (i > 0 ? [{ kind: "string", letters: gap }, item] : [item])));
    }
    const called = this.value(callee, scope);
    if (typeof called === "object" && called.kind === "engine") return { kind: "call", name: called.name, given };
    const { node, scope: home } = expectKind(called, "function");
    const parameters = new Map(home.parameters);
    const list = node.getChild("ParamList") ?? unreadable();
    for (const { from, prevSibling } of list.getChildren("VariableDefinition")) {
      const argument = given[list.getChildren(",").filter((comma) => comma.from < from).length];
      if (argument && prevSibling?.name !== "Spread") parameters.set(from, argument);
    }
    const body = node.lastChild ?? unreadable();
    if (body.name !== "Block") return this.value(body, { ...home, parameters });
    const [last, ...before] = partsOf(body).reverse();
    if (last?.name !== "ReturnStatement" || before.some(({ name }) => name !== "VariableDeclaration")) unreadable();
    return this.value(partsOf(last)[1], { ...home, parameters });
  }

  private named(name: string, at: SyntaxNode, scope: Scope): Value {
    const declared = this.file(scope.path).names.find(name, at);
    if (!declared) return name === "undefined" ? undefined : unreadable();
    const parent = declared.parent ?? unreadable();
    if (parent.name === "ParamList") return (scope.parameters.get(declared.from) ?? unreadable())();
    if (isFunction(parent)) return this.value(parent, scope);
    if (parent.name === "ImportGroup") return this.imported(declared, parent.parent, scope);
    // A variable is as good as a constant if nothing else in its file looks like setting it.
    const settings = () => scope.code.split(new RegExp(`\\b${name}\\s*(?:[-+*/]?=[^=]|\\+\\+|--)`)).length - 1;
    const isField = parent.name === "PatternProperty";
    const target = (isField ? parent.parent : declared) ?? unreadable();
    const declaration = target.parent;
    if (declaration?.name !== "VariableDeclaration" || (!declaration.getChild("const") && settings() !== 1))
      unreadable();
    const equals = target.nextSibling?.name === "TypeAnnotation" ? target.nextSibling.nextSibling : target.nextSibling;
    const value =
      equals?.name === "Equals"
        ? this.value(
            partsOf(declaration).find(({ from }) => from >= equals.to),
            scope,
          )
        : unreadable();
    return isField ? this.member(value, source(scope, partsOf(parent)[0])) : value;
  }

  private imported(declared: SyntaxNode, statement: SyntaxNode | null, scope: Scope): Value {
    const original = declared.prevSibling?.name === "as" ? declared.prevSibling.prevSibling : declared;
    const name = source(scope, original ?? unreadable());
    const module = textOf(this.value(statement?.getChild("String"), scope));
    if (module === "tickwright") return { kind: "engine", name };
    const stem = pathFrom(scope.path, module).replace(/\.[jt]s$/, "");
    const path = [".ts", ".js", "/index.ts", "/index.js"].map((end) => stem + end).find((each) => this.texts.has(each));
    const file = this.file(path ?? unreadable());
    return this.named(name, file.top, file.scope);
  }
}

import type { AnyNode } from "acorn";
import type MagicString from "magic-string";
import type { Probe } from "./instrument.js";
import { METER, type Numbering } from "./meter.js";
import { isFunction, isLoop } from "./nodes.js";

const COMPARISONS: Record<string, string> = { "<": "lt", "<=": "le", ">": "gt", ">=": "ge", "===": "eq", "!==": "ne" };

/** The statements of a node that has a list of them. */
function listOf(node: AnyNode): AnyNode[] | undefined {
  if (node.type === "SwitchCase") return node.consequent;
  return node.type === "Program" || node.type === "BlockStatement" || node.type === "StaticBlock"
    ? node.body
    : undefined;
}

/** The parts of a node that may or may not run when it does. */
function armsOf(node: AnyNode): (AnyNode | null | undefined)[] {
  if (node.type === "IfStatement" || node.type === "ConditionalExpression") return [node.consequent, node.alternate];
  if (node.type === "LogicalExpression") return [node.right];
  return isLoop(node) || isFunction(node) ? [(node as { body: AnyNode }).body] : [];
}

/** Whether a comparison is of the kind that a search can come nearer to, or only a test of what something is. */
const isMeasurable = (side: AnyNode): boolean =>
  !(side.type === "UnaryExpression" && (side.operator === "typeof" || side.operator === "void")) &&
  !(side.type === "Literal" && (side.value === null || typeof side.value === "boolean"));

/**
 * Makes code count each branch that it takes, and measure each comparison. It adds no line, and every operand is
 * still worked out once, in its order. `noteLine` hears which count says whether the code at an offset has run.
 */
export function meterCode(
  source: string,
  numbering: Numbering,
  noteLine: (offset: number, branch: number) => void,
): Probe {
  /** Statements that can be left early, so that what follows them needs a count of its own. */
  const leaving = new Set<AnyNode>();
  const count = (branch: number): string => `${METER}.hits[${branch}]++`;

  const countList = (statements: AnyNode[], code: MagicString): void => {
    let branch: number | undefined;
    for (const statement of statements) {
      if (/^(Import|Export)|^FunctionDeclaration$/.test(statement.type) || "directive" in statement) continue;
      if (branch === undefined) code.appendLeft(statement.start, `;${count((branch = numbering.branches++))};`);
      noteLine(statement.start, branch);
      if (leaving.has(statement)) branch = undefined;
    }
  };
  const countArm = (arm: AnyNode, isWhole: boolean, code: MagicString): void => {
    const branch = numbering.branches++;
    const [open, close] = /(Statement|Declaration)$/.test(arm.type)
      ? [`{${count(branch)};`, "}"]
      : [`(${count(branch)},`, ")"];
    code.prependRight(arm.start, open).appendLeft(arm.end, close);
    if (isWhole) noteLine(arm.start, branch);
  };

  return (node, ancestors, code) => {
    if (/^(Return|Throw|Break|Continue)Statement$/.test(node.type))
      for (const each of ancestors.slice(ancestors.findLastIndex(isFunction) + 1)) leaving.add(each);
    const statements = listOf(node);
    if (statements) countList(statements, code);
    const isWhole = !/^(Logical|Conditional)/.test(node.type);
    for (const arm of armsOf(node)) if (arm && arm.type !== "BlockStatement") countArm(arm, isWhole, code);
    if (node.type !== "BinaryExpression" || !COMPARISONS[node.operator]) return;
    if (!isMeasurable(node.left) || !isMeasurable(node.right)) return;
    // Between the two sides there are only brackets, spaces, comments and the operator.
    const between = source
      .slice(node.left.end, node.right.start)
      .replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, (text) => " ".repeat(text.length));
    const at = node.left.end + between.indexOf(node.operator);
    code.update(at, at + node.operator.length, ",");
    code.prependRight(node.start, ` ${METER}.${COMPARISONS[node.operator]}(${numbering.comparisons++},`);
    code.appendLeft(node.end, ")");
  };
}

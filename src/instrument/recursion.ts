import type { AnyNode } from "acorn";
import type { Probe } from "./instrument.js";
import { isFunction } from "./nodes.js";

/** The functions that call something of their own name. */
const recursive = new WeakSet<AnyNode>();

const nameIn = (node: AnyNode | null | undefined): string | undefined =>
  node && "name" in node ? node.name : undefined;

/** What a function is called by: its own name, or its variable's, method's or field's. */
function nameOf(node: AnyNode, parent: AnyNode): string | undefined {
  const [named] = [node, parent].filter((each) => ("id" in each && each.id) || "key" in each);
  return named && nameIn("key" in named ? named.key : (named as { id: AnyNode }).id);
}

/** Makes a function that calls itself answer to loop-guard.ts. It need never run out of stack: two calls at each of 60 levels will do. */
export const guardRecursion: Probe = (node, ancestors, code) => {
  if (node.type === "CallExpression") {
    const called = nameIn(node.callee.type === "MemberExpression" ? node.callee.property : node.callee);
    for (const [i, each] of ancestors.entries())
      if (called && isFunction(each) && nameOf(each, ancestors[i - 1]) === called) recursive.add(each);
  }
  // One that can wait may rightly last for ever.
  if (!recursive.has(node) || !("params" in node) || node.async || node.generator) return;
  const [enter, leave] = ["const __depth=__enterCall();try{", "}finally{__leaveCall(__depth)}"];
  const { body, params } = node;
  if (body.type === "BlockStatement") code.appendLeft(body.start + 1, enter).prependRight(body.end - 1, leave);
  else {
    const arrow = code.original.indexOf("=>", params.at(-1)?.end ?? node.start);
    code.prependLeft(arrow + 2, `{${enter}return(`).appendLeft(node.end, `)${leave}}`);
  }
};

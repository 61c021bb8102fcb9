import type { AnyNode } from "acorn";
import type { Probe } from "./instrument.js";
import { isFunction, isLoop } from "./nodes.js";

/** The nodes that have an `await` or a `yield` in them. A loop that can wait may rightly last for ever. */
const waiting = new WeakSet<AnyNode>();

/** Makes each loop call the two functions of loop-guard.ts, which whoever bundles the code must supply. */
export const guardLoops: Probe = (node, ancestors, code) => {
  if (node.type === "AwaitExpression" || node.type === "YieldExpression" || ("await" in node && node.await))
    for (const each of [...ancestors.slice(ancestors.findLastIndex(isFunction) + 1), node]) waiting.add(each);
  if (!isLoop(node) || !("body" in node) || waiting.has(node)) return;
  // A label must stay on its loop, or `continue` could not name it.
  const outer = ancestors[ancestors.findLastIndex(({ type }) => type !== "LabeledStatement") + 1] ?? node;
  const body = node.body as AnyNode;
  const began = `__loop${node.start}`;
  code.prependRight(outer.start, `{const ${began}=__enterLoop();`);
  code.prependRight(body.start, `{__stepLoop(${began});`);
  code.appendLeft(body.end, "}").appendLeft(outer.end, "}");
};

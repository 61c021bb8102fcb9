// While a call's arguments are being typed, its parameters show above it.
import { syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, showTooltip, type Tooltip } from "@codemirror/view";
import type { SyntaxNode } from "@lezer/common";
import { element } from "../../../hosts/browser/dom.js";
import { explained } from "../explain.js";
import type { Checker } from "./checker.js";
import type { Signature } from "./questions.js";

/** Which argument of which call the cursor is in. A whole game is one argument, so braces do not count as inside. */
function argumentAt(state: EditorState): string | undefined {
  const { head } = state.selection.main;
  for (let node: SyntaxNode | null = syntaxTree(state).resolveInner(head, -1); node; node = node.parent) {
    if (/^(Block|ObjectExpression|ClassBody|ArrowFunction)$/.test(node.name)) return undefined;
    if (node.name !== "ArgList" || (node.getChild(")")?.to ?? Infinity) <= head) continue;
    const commas = node.getChildren(",").filter(({ to }) => to <= head);
    return `${state.sliceDoc(node.parent?.from, node.from)} ${node.from} ${commas.length}`;
  }
  return undefined;
}

const show = StateEffect.define<Tooltip | null>();

const shown = StateField.define<Tooltip | null>({
  create: () => null,
  update(tooltip, { effects, startState, state }) {
    const given = effects.find((effect) => effect.is(show));
    if (given) return given.value;
    if (!tooltip || argumentAt(startState) !== argumentAt(state)) return null;
    return tooltip.pos > state.selection.main.head ? { ...tooltip, pos: state.selection.main.head } : tooltip;
  },
  provide: (field) => showTooltip.from(field),
});

function tooltipOf({ parts: [before, current, after], words }: Signature, pos: number): Tooltip {
  const dom = explained({ words });
  dom.prepend(element("pre", {}, before, element("b", {}, current), after));
  // It lies over code, which must still take a click.
  dom.style.pointerEvents = "none";
  return { pos, above: true, create: () => ({ dom }) };
}

export function signatureHelp(checker: Checker, path: string): Extension {
  const hide = (view: EditorView) => view.state.field(shown, false) && view.dispatch({ effects: show.of(null) });
  return [
    shown,
    EditorView.domEventObservers({
      keydown: ({ key }, view) => void (key === "Escape" && hide(view)),
      // The view may lose the focus in the middle of an update, when it can take no other.
      blur: (_, view) => queueMicrotask(() => hide(view)),
    }),
    EditorView.updateListener.of(async ({ view, state, transactions }) => {
      const isTyped = transactions.some((each) => each.isUserEvent("input.type"));
      if (!isTyped || state.field(shown) || !argumentAt(state)) return;
      const { head } = state.selection.main;
      const signature = await checker.ask("signature", path, head);
      const isCurrent = view.state.doc === state.doc && view.state.selection.main.head === head && view.hasFocus;
      if (signature && isCurrent) view.dispatch({ effects: show.of(tooltipOf(signature, head)) });
    }),
  ];
}

// What the editor says about a name, wherever it says it: in a list of completions, on hovering, or over a call.
import { typescriptLanguage } from "@codemirror/lang-javascript";
import type { Extension } from "@codemirror/state";
import { activateHover, closeHoverTooltips, EditorView, hoverTooltip, keymap, type Tooltip } from "@codemirror/view";
import { highlightCode } from "@lezer/highlight";
import { element } from "../../hosts/browser/dom.js";
import { CODE_FONT, COLORS, highlighting } from "./theme.js";

export interface Explanation {
  /** Its declaration. */
  code?: string;
  /** Markdown, of which only code is set apart. */
  words: string;
}

/** Code in the editor's colours. */
function colored(code: string): HTMLElement {
  const root = element("pre");
  const add = (text: string, classes: string) => root.append(element("span", { class: classes }, text));
  highlightCode(code, typescriptLanguage.parser.parse(code), highlighting, add, () => root.append("\n"));
  return root;
}

function paragraph(words: string): HTMLElement {
  return element("p", {}, ...words.split("`").map((part, i) => (i % 2 ? element("code", {}, part) : part)));
}

export function explained({ code, words }: Explanation): HTMLElement {
  const blocks = words.split(/```\w*/).flatMap((part, i) =>
    i % 2
      ? colored(part.trim())
      : part
          .split(/\n\s*\n/)
          .filter((text) => text.trim())
          .map(paragraph),
  );
  return element("div", { class: "cm-explanation" }, ...(code ? [colored(code)] : []), ...blocks);
}

export type Found = (Explanation & { from: number; to: number }) | undefined;

/** Explains what is under the pointer, and on Ctrl+I what is at the cursor. */
export function hovering(find: (view: EditorView, offset: number) => Promise<Found>): Extension {
  async function tooltipAt(view: EditorView, offset: number): Promise<Tooltip | null> {
    const { doc } = view.state;
    const found = await find(view, offset);
    if (!found || view.state.doc !== doc) return null;
    return { pos: found.from, end: found.to, create: () => ({ dom: explained(found) }) };
  }

  // CodeMirror drops a hover that it is waiting for at any update, so the key has its answer ready first.
  let ready: Tooltip | null | undefined;
  function explainAtCursor(view: EditorView): boolean {
    const { head } = view.state.selection.main;
    tooltipAt(view, head).then((tooltip) => {
      if (view.state.selection.main.head !== head) return;
      ready = tooltip;
      const side = view.state.wordAt(head)?.to === head ? -1 : 1;
      activateHover(view, head, side, { until: ({ docChanged, selection }) => docChanged || selection !== undefined });
      ready = undefined;
    });
    return true;
  }

  return [
    hoverTooltip((view, offset) => (ready === undefined ? tooltipAt(view, offset) : ready), { hideOnChange: true }),
    EditorView.domEventObservers({
      keydown({ key }, view) {
        if (key === "Escape") view.dispatch({ effects: closeHoverTooltips });
      },
    }),
    keymap.of([{ key: "Mod-i", run: explainAtCursor }]),
  ];
}

/** How explanations look. */
export const explanations = EditorView.theme({
  ".cm-explanation": { maxWidth: "min(520px, 90vw)", maxHeight: "260px", overflow: "auto", padding: "2px 10px" },
  ".cm-completionInfo .cm-explanation": { maxWidth: "none" },
  ".cm-explanation > *": { margin: "6px 0" },
  ".cm-explanation :is(pre, code)": { font: `12.5px/1.45 ${CODE_FONT}`, whiteSpace: "pre-wrap" },
  ".cm-explanation :is(code, b)": { color: COLORS.accent },
  ".cm-explanation b": { textDecoration: "underline" },
});

import { Decoration, EditorView } from "@codemirror/view";

const HANG_COLUMNS = 4;
/** Any deeper would leave a phone no room for the text. */
const MOST_COLUMNS = 16;

const hanging = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const lines = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const columns = Math.min(Math.max(text.search(/\S/), 0) + HANG_COLUMNS, MOST_COLUMNS);
    const style = `padding-left: calc(${columns}ch + 6px); text-indent: -${columns}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
});

/** Wraps long lines further in than they began, so that indentation can still be read in a narrow editor. */
export const wrapping = [EditorView.lineWrapping, hanging];

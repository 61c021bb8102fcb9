import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** The page's colours. Each one for text has a contrast of 4.5 or more on a selection, the lightest thing behind it. */
export const COLORS = {
  behind: "#0c0e14",
  panel: "#141824",
  line: "#2c3348",
  selection: "#263655",
  button: "#262c3e",
  border: "#454d66",
  text: "#e4e7ee",
  dim: "#a7aec0",
  accent: "#8fd0ff",
  good: "#9fe6b0",
  bad: "#ffb4b4",
  warning: "#ffd98a",
  keyword: "#d7b3ff",
  number: "#ffbf94",
  type: "#7fe3dc",
};

export const CODE_FONT = 'ui-monospace, "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** The colour of each kind of word. */
export const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.meta], color: COLORS.keyword },
  { tag: [tags.string, tags.regexp], color: COLORS.good },
  { tag: [tags.number, tags.bool, tags.null, tags.escape], color: COLORS.number },
  { tag: tags.comment, color: COLORS.dim, fontStyle: "italic" },
  { tag: [tags.typeName, tags.className, tags.labelName], color: COLORS.type },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: COLORS.warning },
  { tag: [tags.propertyName, tags.definition(tags.propertyName)], color: COLORS.accent },
]);

const control = {
  background: COLORS.button,
  color: COLORS.text,
  border: `1px solid ${COLORS.border}`,
  borderRadius: "6px",
  font: "13px system-ui",
  padding: "3px 8px",
};

const layout = EditorView.theme(
  {
    "&": { height: "100%", background: COLORS.behind, color: COLORS.text, fontSize: "14px", colorScheme: "dark" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: CODE_FONT, lineHeight: "1.55" },
    ".cm-content": { padding: "8px 0 40px", outline: "none" },
    ".cm-cursor, .cm-dropCursor": { borderLeft: `2px solid ${COLORS.accent}` },
    ".cm-selectionBackground": { background: COLORS.button },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: COLORS.selection },
    ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
    "&.cm-focused .cm-activeLine": { background: "#8fd0ff0d" },
    "&.cm-focused .cm-activeLineGutter": { color: COLORS.accent },
    ".cm-gutters": { background: COLORS.behind, color: "#858da3", border: "none" },
    "&.cm-focused .cm-matchingBracket": { background: "none", outline: `1px solid ${COLORS.dim}` },
    ".cm-selectionMatch": { background: "#8fd0ff1c" },
    ".cm-searchMatch": { background: "none", outline: `1px solid ${COLORS.warning}` },
    ".cm-searchMatch-selected": { background: COLORS.selection, outlineWidth: "2px" },
    ".cm-panels": { background: COLORS.panel, color: COLORS.text, font: "13px system-ui", zIndex: "1" },
    ".cm-panels-top": { borderBottom: `1px solid ${COLORS.line}` },
    ".cm-panels-bottom": { borderTop: `1px solid ${COLORS.line}` },
    ".cm-button": control,
    ".cm-textfield": { ...control, background: COLORS.behind },
    ".cm-panel.cm-search label": { fontSize: "13px" },
    ".cm-panel.cm-search [name=close]": { color: COLORS.text, fontSize: "18px", width: "24px", height: "24px" },
    ".cm-tooltip": {
      background: COLORS.panel,
      border: `1px solid ${COLORS.border}`,
      borderRadius: "6px",
      boxShadow: "0 4px 16px #0009",
      font: "13px/1.45 system-ui",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: CODE_FONT, maxHeight: "15em", borderRadius: "5px" },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "3px 8px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: COLORS.selection, color: COLORS.text },
    ".cm-completionMatchedText": { textDecoration: "none", color: COLORS.accent, fontWeight: "bold" },
    ".cm-completionDetail": { color: COLORS.dim, fontStyle: "normal", marginLeft: "1.5em" },
    ".cm-tooltip.cm-completionInfo": { padding: "0", whiteSpace: "normal" },
    ".cm-diagnostic": { maxWidth: "min(520px, 90vw)", padding: "6px 10px" },
    ".cm-diagnostic-error": { borderLeftColor: "#ff7b7b" },
    ".cm-diagnostic-warning": { borderLeftColor: COLORS.warning },
    ".cm-lintRange-error": { backgroundColor: "#ff525226" },
    ".cm-gutter-lint": { width: "14px" },
    ".cm-gutter-lint .cm-gutterElement": { padding: "6px 0 0 4px" },
    ".cm-lint-marker": { width: "10px", height: "10px" },
  },
  { dark: true },
);

export const theme = [layout, syntaxHighlighting(highlighting)];

// What every file is edited with, whatever else its language adds.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { isCode, isWorld } from "../../project/project.js";
import { theme } from "./theme.js";
import { wrapping } from "./wrapping.js";

const KEYS_IN_WORDS = "Tab indents. To leave the editor, press Escape and then Tab.";
const HOUR_MS = 3_600_000;

const jsonLanguage = javascriptLanguage.configure({ top: "SingleExpression" });

/** In prose, an apostrophe stands alone. */
const prose = [
  EditorView.lineWrapping,
  EditorState.languageData.of(() => [{ closeBrackets: { brackets: ["(", "[", "{", '"'] } }]),
];

function languageOf(path: string): Extension {
  if (isCode(path)) return [/ts$/i.test(path) ? typescriptLanguage : javascriptLanguage, wrapping];
  if (isWorld(path)) return [yaml(), prose, wrapping];
  if (/\.(json|ldtkl?|t[ms]?j)$/i.test(path)) return jsonLanguage;
  return /\.(md|txt)$/i.test(path) ? prose : [];
}

/** Highlighting, undo, find and the usual keys, for the file at a path. */
export function basics(path: string): Extension {
  return [
    languageOf(path),
    theme,
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    highlightSelectionMatches(),
    drawSelection(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({ icons: false }),
    search({ top: true }),
    EditorState.tabSize.of(2),
    EditorState.allowMultipleSelections.of(true),
    EditorView.contentAttributes.of({ "aria-label": path, "aria-description": KEYS_IN_WORDS, tabindex: "0" }),
    // CodeMirror alone waits two seconds for the Tab, which is too short for some. Any other key ends the wait.
    EditorView.domEventObservers({ keyup: ({ key }, view) => key === "Escape" && view.setTabFocusMode(HOUR_MS) }),
    keymap.of([
      ...closeBracketsKeymap,
      // The page runs the game on this one.
      ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
      ...historyKeymap,
      ...searchKeymap,
      { key: "Tab", run: acceptCompletion },
      indentWithTab,
    ]),
  ];
}

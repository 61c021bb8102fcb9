// A button in the text before each sprite and sound.
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, ViewPlugin, WidgetType } from "@codemirror/view";
import { button, element } from "../../../hosts/browser/dom.js";
import { COLORS } from "../theme.js";
import { drawArt } from "./board.js";
import { editPixels } from "./dialog.js";
import { type Asset, assetsIn } from "./find.js";
import { hush, listenTo } from "./listen.js";
import { subjectAt } from "./subject.js";

const PAUSE_MS = 250;

class AssetButton extends WidgetType {
  private readonly look: string;

  constructor(
    private readonly asset: Asset,
    private readonly press: (view: EditorView, offset: number) => void,
  ) {
    super();
    this.look = "art" in asset ? JSON.stringify([asset.art.rows, [...asset.art.colors]]) : asset.name;
  }

  override eq({ look }: AssetButton): boolean {
    return look === this.look;
  }

  toDOM(view: EditorView): HTMLElement {
    const { asset } = this;
    const made = button("", () => this.press(view, view.posAtDOM(made)));
    const label = "art" in asset ? "Edit this sprite" : `Play this ${asset.name}`;
    made.setAttribute("aria-label", label);
    made.append("art" in asset ? drawArt(element("canvas"), asset.art) : element("i"));
    made.onmousedown = (event) => event.preventDefault();
    return Object.assign(made, { className: "cm-asset", title: `${label} (Alt+Enter)`, tabIndex: -1 });
  }
}

const replace = StateEffect.define<DecorationSet>();

const buttons = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (set, { changes, effects }) => effects.find((effect) => effect.is(replace))?.value ?? set.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const look = EditorView.theme({
  ".cm-asset": {
    display: "inline-grid",
    placeItems: "center",
    boxSizing: "border-box",
    width: "24px",
    height: "24px",
    minHeight: "0",
    margin: "-1px 4px -1px 0",
    padding: "0",
    verticalAlign: "top",
    background: COLORS.button,
    border: `1px solid ${COLORS.border}`,
    borderRadius: "5px",
    cursor: "pointer",
  },
  ".cm-asset:hover": { borderColor: COLORS.accent },
  ".cm-asset canvas": { width: "18px", height: "18px", objectFit: "contain", imageRendering: "pixelated" },
  ".cm-asset i": {
    width: "10px",
    height: "10px",
    background: COLORS.accent,
    clipPath: "polygon(10% 0, 100% 50%, 10% 100%)",
  },
});

/** The buttons for the file at a path, and Alt+Enter, which presses the one at the cursor. */
export function assetButtons(texts: () => ReadonlyMap<string, string>, path: string): Extension {
  const assets = () => assetsIn(texts(), path);

  /** The innermost call around an offset, or else the first in its line. It is read afresh, as a button may be behind. */
  function press(view: EditorView, offset: number): boolean {
    const line = view.state.doc.lineAt(offset);
    const near = assets().filter(({ from, to }) => from <= line.to && to >= line.from);
    const asset = near.findLast(({ from, to }) => from <= offset && offset <= to) ?? near[0];
    if (!asset) return false;
    const artAt = (start: number) =>
      assets().flatMap((each) => (each.from === start && "art" in each ? each.art : []))[0];
    if ("sound" in asset) listenTo(asset.sound, view.state.sliceDoc(asset.from, asset.to));
    else editPixels(subjectAt(view, asset.from, artAt), view.dom, () => view.focus());
    return true;
  }

  const keepingUp = ViewPlugin.define((view) => {
    let read = texts();
    const refresh = () => {
      const all = assets().map((asset) =>
        Decoration.widget({ widget: new AssetButton(asset, press), side: 1 }).range(asset.from),
      );
      view.dispatch({ effects: replace.of(Decoration.set(all)) });
    };
    let timer = setTimeout(refresh);
    return {
      update() {
        if (read === texts()) return;
        read = texts();
        clearTimeout(timer);
        timer = setTimeout(refresh, PAUSE_MS);
      },
      destroy() {
        clearTimeout(timer);
        hush();
      },
    };
  });

  const atCursor = keymap.of([{ key: "Alt-Enter", run: (view) => press(view, view.state.selection.main.head) }]);
  return [buttons, look, keepingUp, atCursor];
}

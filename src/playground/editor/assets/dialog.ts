// The pixel editor. The source is its only state: each change is made there, and the sprite is read again.
import { button, element } from "../../../hosts/browser/dom.js";
import { type Art, type Change, LONGEST_SIDE, NOTHING } from "./art.js";
import { makeBoard } from "./board.js";
import { DIALOG_STYLE } from "./dialog-style.js";

/** One sprite in the editor's text. */
export interface Subject {
  /** Nothing, if it can no longer be read. */
  read(): Art | undefined;
  change(changes: Change[]): void;
  undo(): void;
  redo(): void;
  canUndo(): boolean;
  canRedo(): boolean;
}

/** A colour as a colour input wants it, and the digits for its opacity, which that cannot show. */
function hexOf(color: string): [hex: string, opacity: string] {
  const context = element("canvas").getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [r, g, b, a] = [...context.getImageData(0, 0, 1, 1).data].map((n) => n.toString(16).padStart(2, "0"));
  return [`#${r}${g}${b}`, a === "ff" || a === "00" ? "" : a];
}

/** Opens it over an element, so that the game beside that stays in sight. */
export function editPixels(subject: Subject, over: HTMLElement, closed: () => void): void {
  const first = subject.read();
  if (!first) return;
  let art = first;
  let letter = art.rows.flat().find((each) => art.colors.has(each)) ?? [...art.colors.keys(), NOTHING][0];
  let isFilling = false;

  /** Does something to the source, unless that has been changed from elsewhere so that the sprite is gone. */
  function act(action: () => void): void {
    const before = subject.read();
    if (before) {
      art = before;
      action();
    }
    const after = subject.read();
    if (!after) return dialog.close();
    art = after;
    refresh();
  }
  const change = (changes: () => Change[]) => act(() => subject.change(changes()));
  const choose = (chosen: string) => act(() => (letter = chosen));

  const board = makeBoard({
    art: () => art,
    letter: () => letter,
    isFilling: () => isFilling,
    choose,
    paint: (points, paint) => change(() => art.painting(points, paint)),
  });
  const pencil = button("Pencil", () => act(() => (isFilling = false)));
  const fill = button("Fill", () => act(() => (isFilling = true)));
  const undo = button("Undo", () => act(subject.undo));
  const redo = button("Redo", () => act(subject.redo));
  const swatches = element("div", { role: "radiogroup", "aria-label": "Colours" });
  const picker = element("input", { type: "color" });
  picker.onchange = () => change(() => art.recoloring(letter, picker.value + hexOf(art.colors.get(letter) ?? "")[1]));
  const add = button("Add a colour", () => {
    change(() => art.adding((letter = art.spareLetter ?? letter), "#ff7eb6"));
    picker.focus();
  });
  const [width, height] = ["Width", "Height"].map((name) =>
    element("input", { "aria-label": name, type: "number", min: "1", max: `${LONGEST_SIDE}` }),
  );
  const sizeIn = ({ valueAsNumber }: HTMLInputElement, old: number) =>
    valueAsNumber >= 1 ? Math.min(Math.round(valueAsNumber), LONGEST_SIDE) : old;
  width.onchange = height.onchange = () =>
    change(() => art.resizing(sizeIn(width, art.width), sizeIn(height, art.height)));
  const limits = element("p");

  function swatch(each: string): HTMLElement {
    const name = each === NOTHING ? "Eraser" : `${each}: ${art.colors.get(each)}`;
    const input = element("input", {
      type: "radio",
      name: "pixel-colour",
      "aria-label": name,
      title: name,
      value: each,
    });
    input.style.setProperty("--color", art.colors.get(each) ?? "transparent");
    input.onchange = () => choose(each);
    return element("label", {}, input, each === NOTHING ? "Eraser" : each);
  }

  let listed = "";
  function refresh(): void {
    if (!art.colors.has(letter)) letter = NOTHING;
    // Made again only when it has changed, or the focus would be lost.
    if (listed !== (listed = JSON.stringify([...art.colors])))
      swatches.replaceChildren(...[NOTHING, ...art.colors.keys()].map(swatch));
    for (const input of swatches.querySelectorAll("input")) input.checked = input.value === letter;
    pencil.setAttribute("aria-pressed", `${!isFilling}`);
    fill.setAttribute("aria-pressed", `${isFilling}`);
    undo.setAttribute("aria-disabled", `${!subject.canUndo()}`);
    redo.setAttribute("aria-disabled", `${!subject.canRedo()}`);
    Object.assign(picker, { value: hexOf(art.colors.get(letter) ?? "")[0], disabled: !art.canRecolor(letter) });
    add.disabled = !art.spareLetter;
    Object.assign(width, { value: art.width, disabled: !art.isResizable });
    Object.assign(height, { value: art.height, disabled: !art.isResizable });
    limits.textContent = [
      [...art.colors.keys()].every((each) => art.canRecolor(each))
        ? ""
        : "Colours from another file are changed there.",
      art.isResizable ? "" : "This sprite is joined from pieces, so its size is changed in the code.",
    ]
      .join(" ")
      .trim();
    board.refresh();
  }

  const row = (...children: (Node | string)[]) => element("div", { class: "row" }, ...children);
  const dialog = element(
    "dialog",
    { class: "pixel-editor", "aria-label": "Pixel editor" },
    element("style", {}, DIALOG_STYLE),
    row(
      pencil,
      fill,
      undo,
      redo,
      Object.assign(
        button("Done", () => dialog.close()),
        { className: "done" },
      ),
    ),
    board.root,
    board.status,
    swatches,
    row(element("label", {}, "Change colour", picker), add, row("Size", width, "×", height)),
    limits,
    element(
      "p",
      { id: "pixel-keys" },
      "Arrows move. Space draws, and so does Shift with an arrow. Delete erases. A colour's letter chooses it.",
    ),
  );
  dialog.onkeydown = (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    act(key === "y" || event.shiftKey ? subject.redo : subject.undo);
  };
  dialog.onclose = () => {
    dialog.remove();
    closed();
  };
  const { left, width: room } = over.getBoundingClientRect();
  dialog.style.setProperty("--middle", `${left + room / 2}px`);
  refresh();
  document.body.append(dialog);
  dialog.showModal();
}

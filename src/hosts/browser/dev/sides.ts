import type { AnyGame } from "../../../core/definition.js";
import type { ScreenConfig } from "../../../core/screen.js";
import type { Settings } from "../../author/messages.js";
import { Rehearsal, SHOWN } from "../../author/online/rehearsal.js";
import { outline } from "../../author/picker.js";
import { counted } from "../../counted.js";
import { button, element } from "../dom.js";
import { Frame, type MountOptions } from "../frame.js";
import { TARGET } from "../layout.js";
import { setUp, type ViewMaker } from "../open.js";
import { setText } from "./tree.js";

const crashAdvice = "Save a mend, and the match starts again.";

/** Shows a rehearsal's first two players, each in a frame of their own. */
export class SidesView {
  readonly rehearsal: Rehearsal;
  #root = element("div", { class: "tw-sides" });
  #frames: Frame[] = [];
  #labels: (() => void)[] = [];

  /** `settings` gives them as they are now. */
  constructor(game: AnyGame, parent: HTMLElement, options: MountOptions, view: ViewMaker, settings: () => Settings) {
    const rehearsal = (this.rehearsal = new Rehearsal(game, options, settings()));
    const { width, height } = game.screen as ScreenConfig;
    this.#root.style.cssText = `--shape:${width / height};--strip:${game.page.menu ? TARGET : 0}px`;
    parent.append(this.#root);
    const ready = Array.from({ length: SHOWN }, (_, index) => {
      const frame = new Frame(game, { ...options, crashAdvice, makeFront: (_, can) => rehearsal.addSide(can) });
      const { engine } = frame.session.run;
      this.#frames.push(frame);
      frame.session.start();
      frame.drawn.on((screen) => settings().hitBoxes && outline(engine, screen, engine.game.all(), "#00ff88", 1));
      return setUp(frame, this.#addSide(frame, index), options, view, () => {});
    });
    void Promise.all(ready).then(() => {
      if (!this.#root.isConnected) return;
      rehearsal.start();
      this.focus();
      this.show();
    });
  }

  /** Returns the place for the frame. */
  #addSide(frame: Frame, index: number): HTMLElement {
    const { rehearsal } = this;
    const side = rehearsal.sides[index];
    const name = `Player ${index + 1}`;
    const keys = element("span");
    const figures = element("p");
    const drop = button("", ({ detail: clicks }) => {
      rehearsal.setDropped(index, side.standing.line !== "dropped");
      if (clicks > 0) this.focus();
      this.show();
    });
    const place = element("div");
    const head = element("div", { class: "tw-head" }, element("b", {}, name), keys, drop);
    const card = element("section", { class: "tw-side", "aria-label": name }, head, place, figures);
    const choose = (): void => {
      rehearsal.choose(index);
      this.show();
    };
    this.#root.append(element("div", {}, card));
    frame.listen(card, "pointerdown", ({ target }) => target === drop || choose());
    // A frame also takes a focus that is nowhere, and that is no choice of the author's.
    frame.listen(place, "focusin", ({ relatedTarget }) => relatedTarget && choose());
    this.#labels.push(() => {
      const { tick, guessing, rollbacks, line } = side.standing;
      const state = line === "connected" ? `guessing ${counted(guessing, "tick")}` : line;
      card.classList.toggle("tw-keyed", rehearsal.hasKeys(index));
      setText(keys, rehearsal.keysOf(index));
      setText(drop, line === "dropped" ? "Rejoin" : "Drop");
      setText(figures, `Tick ${tick} · ${state} · ${counted(rollbacks, "rollback")}`);
    });
    return place;
  }

  /** Brings the words round the frames up to date. */
  show(): void {
    for (const label of this.#labels) label();
  }

  focus(): void {
    this.#frames[this.rehearsal.chosen].focus();
  }

  close(): void {
    for (const frame of this.#frames) frame.close();
    this.#root.remove();
  }
}

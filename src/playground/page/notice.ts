import { messageOf } from "../../core/errors.js";
import { button, element } from "../../hosts/browser/dom.js";

/** A line under the header, which stays until it is closed or another takes its place. */
export class Notice {
  readonly root = element("div", { class: "notice", role: "status" });

  /** `offer` is a button's label, and what it does. */
  say(words: string, offer?: [string, () => void]): void {
    const close = Object.assign(
      button("Close", () => this.clear()),
      { className: "close" },
    );
    this.root.classList.remove("bad");
    this.root.replaceChildren(element("span", {}, words), offer ? button(...offer) : "", close);
  }

  complain(error: unknown): void {
    this.say(messageOf(error));
    this.root.classList.add("bad");
  }

  clear(): void {
    this.root.replaceChildren();
  }
}

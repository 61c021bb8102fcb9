import { messageOf } from "../../core/errors.js";
import { button, element } from "../../hosts/browser/dom.js";
import type { Given } from "../page/intake.js";

/** A modal dialog. It is in the page only while it is open. */
export class Dialog {
  readonly body = element("div", { class: "body" });
  #status = element("p", { class: "status", role: "status" });
  #root: HTMLDialogElement;

  constructor(title: string, className = "") {
    const close = button("Close", () => this.close());
    const head = element("div", { class: "head" }, element("h2", {}, title), close);
    this.#root = element(
      "dialog",
      { class: `sheet-dialog ${className}`, "aria-label": title },
      head,
      this.body,
      this.#status,
    );
    this.#root.onclose = () => this.#root.remove();
    this.#root.onpointerdown = ({ target }) => target === this.#root && this.close();
    document.body.append(this.#root);
    this.#root.showModal();
  }

  close(): void {
    this.#root.close();
  }

  say(words: string, isBad = false): void {
    this.#status.textContent = words;
    this.#status.classList.toggle("bad", isBad);
  }

  /** Does something, and says why if it fails. */
  async attempt(task: () => unknown): Promise<void> {
    try {
      this.say("");
      await task();
    } catch (error) {
      this.say(messageOf(error), true);
    }
  }

  /** `about` tells it from the others with its label, for a screen reader. */
  button(label: string, task: () => unknown, about?: string): HTMLButtonElement {
    return Object.assign(
      button(label, () => this.attempt(task)),
      about && { ariaLabel: `${label} ${about}` },
    );
  }

  /** A button that asks for files from this computer, and closes the dialog once it has some. */
  picker(label: string, take: (given: Given[]) => void): HTMLElement {
    const input = element("input", { type: "file", multiple: "", hidden: "" });
    input.onchange = () => {
      this.close();
      take([...(input.files ?? [])].map((file) => [file.name, file]));
    };
    return element(
      "span",
      {},
      button(label, () => input.click()),
      input,
    );
  }

  /** Puts new content in its body, and keeps the focus inside. */
  fill(...children: (Node | string)[]): void {
    this.body.replaceChildren(...children);
    if (!this.#root.contains(document.activeElement)) this.#root.querySelector("button")?.focus();
  }
}

export const paragraph = (text: string): HTMLElement => element("p", {}, text);

export const when = (ms: number): string =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const inKilobytes = (bytes: number): string => `${Math.ceil(bytes / 1000).toLocaleString("en-US")} kB`;

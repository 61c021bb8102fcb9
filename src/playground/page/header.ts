import { button, element } from "../../hosts/browser/dom.js";
import { PROJECT_LIMITS } from "../../project/project.js";
import type { Saving, Work } from "../keeping/work.js";

const SAVING: Record<Saving, string> = {
  draft: "",
  deleted: "Deleted",
  saving: "Saving…",
  saved: "Saved",
  failed: "Not saved",
};

export type Action = "Projects" | "History" | "Share" | "Download" | "Help" | "Run" | "Stop";

/** The project's name, whether it is saved, and what can be done with it. */
export class Header {
  #name = element("input", { "aria-label": "Project's name", maxlength: `${PROJECT_LIMITS.nameLength}` });
  #saving = element("span", { class: "saving" });
  #work: Work | undefined;

  constructor(root: HTMLElement, actions: Record<Action, () => void>, setFollows: (follows: boolean) => void) {
    const of = (...names: Action[]): HTMLElement[] => names.map((name) => button(name, actions[name]));
    const follows = element("input", { type: "checkbox", checked: "" });
    const [run, stop] = of("Run", "Stop");
    Object.assign(run, { className: "chief", title: "Start afresh (Ctrl+Enter)" });
    stop.title = "Stop (Ctrl+Shift+Enter)";
    follows.onchange = () => setFollows(follows.checked);
    this.#name.oninput = () => this.#work?.note({ name: this.#name.value.trim() || "Untitled" });
    root.append(
      element("div", { class: "named" }, ...of("Projects"), this.#name, this.#saving),
      element("div", { class: "tools" }, ...of("History", "Share", "Download", "Help")),
      element("div", { class: "running" }, element("label", {}, follows, " Run as I type"), stop, run),
    );
  }

  show(work: Work): void {
    const { name } = work.head;
    if (work !== this.#work || document.activeElement !== this.#name) this.#name.value = name;
    this.#work = work;
    this.#saving.textContent = SAVING[work.saving];
    this.#saving.dataset.state = work.saving;
    document.title = `${name} · Tickwright playground`;
  }
}

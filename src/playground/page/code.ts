import { button, element } from "../../hosts/browser/dom.js";
import { CHECKS_FILE, LESSON_FILE } from "../../lessons/messages.js";
import { isRecording, type Place } from "../../project/project.js";
import type { Editor, EditorPart } from "../editor/contract.js";
import type { Work } from "../keeping/work.js";
import { previewOf } from "./preview.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The code's side of the page: a tab for each file, and the editor or a preview. */
export class Code {
  readonly root = element("section", { class: "code", "aria-label": "Code" });
  readonly editor: Editor;
  #tabs = element("div", { class: "tabs", role: "tablist", "aria-label": "Files" });
  #sheet = element("div", { class: "sheet", role: "tabpanel" });
  #work!: Work;
  #path = "";
  #preview: HTMLElement | undefined;
  #showsLessonFiles = false;

  constructor({ makeEditor }: EditorPart, manageFiles: () => void) {
    this.editor = makeEditor({ changed: (path, text) => this.#work.type(path, text) });
    this.#sheet.append(this.editor.root);
    this.root.append(element("div", { class: "bar" }, this.#tabs, button("Files", manageFiles)), this.#sheet);
    this.#tabs.onkeydown = ({ key }) => {
      const paths = this.#paths();
      if (!STEPS[key]) return;
      this.show(paths.at((paths.indexOf(this.#path) + STEPS[key]) % paths.length) as string);
    };
  }

  /** The main file comes first. Those that are seldom edited are reached through Files. */
  #paths(): string[] {
    const { files, head } = this.#work;
    const hidden = LESSON_FILE in files && !this.#showsLessonFiles ? [LESSON_FILE, CHECKS_FILE] : [];
    const isListed = (path: string): boolean => path === this.#path || !(hidden.includes(path) || isRecording(path));
    return [
      head.main,
      ...Object.keys(files)
        .filter((path) => path !== head.main && isListed(path))
        .sort(),
    ];
  }

  open(work: Work): void {
    [this.#work, this.#showsLessonFiles] = [work, false];
    this.editor.open(work.files);
    this.show(work.head.main);
  }

  /** Call when the files have changed, other than by typing. */
  update(): void {
    const { files, head } = this.#work;
    this.editor.update(files);
    this.show(this.#path in files ? this.#path : head.main);
  }

  showLessonFiles(shown: boolean): void {
    this.#showsLessonFiles = shown;
    this.show(shown || ![LESSON_FILE, CHECKS_FILE].includes(this.#path) ? this.#path : this.#work.head.main);
  }

  show(path: string, place?: Place): void {
    const content = this.#work.files[path];
    const hadFocus = this.#tabs.contains(document.activeElement);
    this.#path = path;
    const tabs = this.#paths().map((each) => {
      const tab = button(each, () => this.show(each));
      return Object.assign(tab, { role: "tab", ariaSelected: `${each === path}`, tabIndex: each === path ? 0 : -1 });
    });
    this.#tabs.replaceChildren(...tabs);
    const chosen = tabs.find(({ tabIndex }) => tabIndex === 0);
    chosen?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) chosen?.focus();
    this.#sheet.ariaLabel = path;

    for (const { src } of this.#preview?.querySelectorAll<HTMLImageElement>("[src]") ?? []) URL.revokeObjectURL(src);
    this.#preview?.remove();
    this.#preview = undefined;
    if (typeof content === "string") this.editor.show(path, place);
    else this.#sheet.append((this.#preview = previewOf(path, content, this.#work.head.main)));
    this.editor.root.inert = Boolean(this.#preview);
  }

  focus(): void {
    (this.#preview ?? this.editor).focus();
  }
}

import { LESSON_FILE } from "../../lessons/messages.js";
import { showDownload } from "../dialogs/download.js";
import { showFiles } from "../dialogs/files.js";
import { showHelp } from "../dialogs/help.js";
import { showHistory } from "../dialogs/history.js";
import { showProjects } from "../dialogs/projects.js";
import { showShare } from "../dialogs/share.js";
import type { EditorPart } from "../editor/contract.js";
import { freeName } from "../keeping/shelf.js";
import { type Saving, Work } from "../keeping/work.js";
import type { Shortcut } from "../shortcuts.js";
import { Code } from "./code.js";
import { Header } from "./header.js";
import { type Given, readGiven } from "./intake.js";
import { keepTest } from "./keep-test.js";
import { Layout } from "./layout.js";
import { Notice } from "./notice.js";
import { addressOf, FIRST_ADDRESS, openAddress } from "./opening.js";
import { Output } from "./output.js";
import { addTo, projectIn } from "./placing.js";
import { Play } from "./play.js";
import { Tuition } from "./tuition.js";

const WARNINGS: Partial<Record<Saving, string>> = {
  failed:
    "This browser is not keeping your work: its storage is full or blocked. Use Share or Download before you leave.",
  deleted: "This project has been deleted. To keep it after all, change it or press Ctrl+S.",
};

/** The page. It joins the open project to the parts that show it. */
export class App {
  readonly play: Play;
  readonly code: Code;
  readonly notice = new Notice();
  work!: Work;
  #header: Header;
  #output: Output;
  #tuition: Tuition;
  #layout: Layout;
  #openings = 0;

  constructor(header: HTMLElement, editor: EditorPart) {
    const take = (given: Given[]): Promise<void> => this.take(given);
    const play = (this.play = new Play({
      trouble: (trouble) => code.editor.setProblems(this.#output.showTrouble(trouble, this.work.files)),
      log: (lines) => this.#output.log(lines),
      keepTest: (replay) => keepTest(this.work, replay),
      shortcut: (name) => void (play.root.contains(document.activeElement) && this.shortcut(name)),
    }));
    const code = (this.code = new Code(editor, () => showFiles(this.work, (path) => this.#edit(path), take)));
    this.#output = new Output(
      (place) => this.#edit(place.path, place),
      () => play.bePatient(),
    );
    this.#tuition = new Tuition(play, {
      showLessonFiles: (shown) => code.showLessonFiles(shown),
      showGame: () => this.#layout.show("game"),
    });
    this.#layout = new Layout({ lesson: this.#tuition, code, game: play });
    const actions = {
      Projects: () =>
        showProjects(this.work, { go: (address) => this.go(address), open: (work) => this.#open(work), take }),
      History: () => showHistory(this.work),
      Share: () => showShare(this.work.project, actions.Download),
      Download: () => showDownload(this.work.project, play),
      Help: showHelp,
      Run: () => this.shortcut("run"),
      Stop: () => this.shortcut("stop"),
    };
    this.#header = new Header(header, actions, (follows) => (play.follows = follows));
    code.root.append(this.#output.root);
    header.append(this.notice.root);
    header.after(this.#layout.root);
  }

  #edit(...shown: Parameters<Code["show"]>): void {
    this.code.show(...shown);
    this.#layout.focus("code");
  }

  shortcut(name: Shortcut): void {
    if (name === "onward" || name === "back") this.#layout.moveFocus(name === "onward" ? 1 : -1);
    else if (name === "stop") this.play.stop();
    else if (name === "save") {
      this.work.note({});
      this.play.update();
    } else if (name === "run") {
      this.#output.clear();
      if (!WARNINGS[this.work.saving]) this.notice.clear();
      this.#layout.show("game");
      this.play.restart();
    }
  }

  /** Whether the open project can be left: it is stored, or the visitor does not mind. */
  async #canLeave(): Promise<boolean> {
    await this.work?.settled();
    return (
      this.work?.saving !== "failed" || confirm("This project could not be saved. Leave it, and lose the changes?")
    );
  }

  /** Opens what an address names. One that names nothing leaves the open project as it is. */
  async go(address: string): Promise<void> {
    const turn = ++this.#openings;
    try {
      const { work, fresh, copy } = await openAddress(address);
      if (turn !== this.#openings || !(await this.#open(work, address))) return;
      if (fresh)
        this.notice.say("This carries on from where this browser left the lesson.", [
          "Begin a new copy",
          () => this.#open(fresh()),
        ]);
      if (copy)
        this.notice.say("This is the original. You also have a copy that you changed.", [
          "Open my copy",
          () => this.go(addressOf(copy)),
        ]);
    } catch (error) {
      if (!this.work && address !== FIRST_ADDRESS) await this.go(address ? "" : FIRST_ADDRESS);
      this.notice.complain(error);
    }
  }

  /** A draft is known by the `address` that it came from. With none, it is stored at once. */
  async #open(work: Work, address?: string): Promise<boolean> {
    if (!(await this.#canLeave())) return false;
    if (work.saving === "draft") work.head.name = await freeName(work.head.name);
    this.work?.close();
    this.work = work;
    if (location.hash.slice(1) !== address) history.pushState(null, "", `#${address ?? addressOf(work.head)}`);
    let saving: Saving = "draft";
    const showHead = (): void => {
      if (work !== this.work) return;
      this.#header.show(work);
      if (work.saving !== saving && WARNINGS[saving]) this.notice.clear();
      if (work.saving !== saving && WARNINGS[work.saving]) this.notice.complain(WARNINGS[work.saving]);
      if (saving === "draft" && work.saving !== "draft") history.replaceState(null, "", `#${addressOf(work.head)}`);
      saving = work.saving;
    };
    const showLesson = (): void => {
      this.#layout.setLesson(LESSON_FILE in work.files);
      this.#tuition.show(work).catch((error) => this.notice.complain(error));
    };
    work.noted.on(showHead);
    work.changed.on((how) => {
      if (work !== this.work) return;
      if (how === "replaced") this.code.update();
      this.play.follow(how);
      showLesson();
    });
    this.notice.clear();
    this.#output.clear();
    this.#output.showTrouble({}, work.files);
    this.code.open(work);
    this.#layout.show(LESSON_FILE in work.files ? "lesson" : "game");
    if (address === undefined) work.note({});
    showHead();
    showLesson();
    this.play.open(work);
    return true;
  }

  /** Takes files that were dropped or chosen. */
  async take(given: Given[] | Promise<Given[]>): Promise<void> {
    try {
      const intake = await readGiven(await given);
      const project = await projectIn(intake, this.work.files);
      if (project) return void (await this.#open(Work.draft(project)));
      const words = addTo(this.work, intake.files);
      this.code.show(Object.keys(intake.files)[0]);
      this.#layout.show("code");
      this.notice.say(words);
    } catch (error) {
      this.notice.complain(error);
    }
  }
}

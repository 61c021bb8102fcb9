import { attempt, messageOf } from "../../core/errors.js";
import { button, element } from "../../hosts/browser/dom.js";
import { Signal } from "../../hosts/player/signal.js";
import type { Work } from "../keeping/work.js";
import type { PageCalls } from "../sandbox/messages.js";
import { Runner } from "./runner.js";

const TYPING_PAUSE_MS = 700;
/** Holds the project that is being started. If it is still there on opening, that project froze the whole tab. */
const STARTING = "tickwright-playground/starting";
const STARTS_WITHIN_MS = 2000;

/** A mark that is newer than this is of another tab, which is still starting. */
const FROZEN_AFTER_MS = 5000;

function markStarting(key: string | undefined): void {
  attempt(() => (key ? localStorage.setItem(STARTING, `${Date.now()} ${key}`) : localStorage.removeItem(STARTING)));
}

/** The project that froze the last visit, if one did. */
function suspect(): string | undefined {
  const [at, key] = attempt(() => localStorage.getItem(STARTING)?.split(" ")) ?? [];
  return Date.now() - Number(at) > FROZEN_AFTER_MS ? key : undefined;
}

const keyOf = ({ head, saving }: Work): string => (saving === "draft" && head.origin) || head.id;

/** The game's side of the page: when the project is run, and what stands in its place when it is not. */
export class Play {
  readonly root = element("section", { class: "play", "aria-label": "Game" });
  readonly runner: Runner;
  /** A game is showing, or its error is. */
  readonly begun = new Signal();
  /** Files have been dragged in over the game. */
  readonly filesHeld = new Signal();
  /** Whether typing reaches the game by itself. */
  follows = true;
  #words = element("p", { role: "status" });
  #runAgain = button("Run", () => this.restart());
  #cover = element("div", { class: "cover" }, this.#words, this.#runAgain);
  #stuck = element(
    "div",
    { class: "stuck", role: "alert", hidden: "" },
    "The game has stopped answering. Your code is safe.",
  );
  #work: Work | undefined;
  #patient = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unmark: ReturnType<typeof setTimeout> | undefined;
  #suspect = suspect();

  constructor(calls: Omit<PageCalls, "part" | "filesHeld" | "begun">) {
    this.runner = new Runner({ ...calls, filesHeld: () => this.filesHeld.send(), begun: () => this.begun.send() });
    this.#stuck.append(button("Stop it", () => this.stop()));
    this.root.append(this.runner.root, this.#cover, this.#stuck);
    this.runner.stuck.on((stuck) => (this.#stuck.hidden = !stuck));
    this.#show("Starting…");
    addEventListener("pagehide", () => markStarting(undefined));
  }

  #show(words: string | undefined, canRun = false): void {
    this.#cover.hidden = words === undefined;
    this.#words.textContent = words ?? "";
    this.#runAgain.hidden = !canRun;
  }

  open(work: Work): void {
    const froze = this.#suspect === keyOf(work);
    [this.#work, this.#patient, this.#suspect] = [work, false, undefined];
    this.stop(froze ? "The page froze the last time that this ran, so it is waiting. Look over your last change." : "");
    if (!froze) this.#run(false);
  }

  /** Call when the project's files have changed. */
  follow(how: "typed" | "replaced"): void {
    clearTimeout(this.#timer);
    if (this.runner.isOn && (this.follows || how === "replaced"))
      this.#timer = setTimeout(() => this.#run(false), how === "typed" ? TYPING_PAUSE_MS : 0);
  }

  async #run(afresh: boolean): Promise<void> {
    const work = this.#work;
    clearTimeout(this.#timer);
    if (!this.#stuck.hidden) this.stop();
    const isNew = !this.runner.isOn;
    if (isNew) this.#show("Starting…");
    await work?.settled();
    if (!work || work !== this.#work || (!isNew && !this.runner.isOn)) return;
    clearTimeout(this.#unmark);
    markStarting(keyOf(work));
    try {
      await this.runner.run(work.project, { afresh: afresh && !isNew, patient: this.#patient });
      if (this.runner.isOn) this.#show(undefined);
    } catch (error) {
      this.#show(messageOf(error), true);
    }
    this.#unmark = setTimeout(markStarting, STARTS_WITHIN_MS, undefined);
  }

  /** Sees that the game is running the code as it now is. */
  update(afresh = false): Promise<void> {
    return this.#run(afresh);
  }

  /** Begins a new run, and gives it the keys. */
  async restart(): Promise<void> {
    await this.#run(true);
    this.focus();
  }

  /** Runs it with no limit on its loops, until it is stopped. */
  bePatient(): void {
    this.#patient = true;
    this.#run(true);
  }

  focus(): void {
    if (this.runner.isOn) this.runner.focus();
    else this.#runAgain.focus();
  }

  stop(why = ""): void {
    const hadFocus = this.root.contains(document.activeElement);
    clearTimeout(this.#timer);
    this.runner.stop();
    this.#patient = false;
    this.#stuck.hidden = true;
    this.#show(why || "Stopped.", true);
    if (hadFocus) this.#runAgain.focus();
  }
}

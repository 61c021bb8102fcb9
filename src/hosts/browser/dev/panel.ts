import type { Command, Report, Settings } from "../../author/messages.js";
import type { Searcher } from "../../author/search-messages.js";
import { button, element } from "../dom.js";
import { OnlineView } from "./online-view.js";
import { mapPicture, SearchView } from "./search-view.js";
import { PANEL_STYLE } from "./styles.js";
import { ROWS_AT_ONCE, setText, Tree } from "./tree.js";

/** What is known of the game's files. */
export interface News {
  error?: string;
  warnings?: string[];
  /** `ok` is absent while nothing is proven either way. */
  verdict?: { text: string; map: string; ok?: boolean };
}

const SPEEDS = [1, 0.5, 0.25, 0.1];
const PLAY_BACK = "Start afresh, and play the input back";

type Paragraph = [className: string, text: string];

/** Changes a list of paragraphs only if it differs, so that its text can be selected. */
function setParagraphs(parent: HTMLElement, paragraphs: Paragraph[]): void {
  if (parent.dataset.shown === `${paragraphs}`) return;
  parent.dataset.shown = `${paragraphs}`;
  parent.replaceChildren(...paragraphs.map(([name, text]) => element("p", { class: name }, text)));
}

function invariantLine({ name, state, brokeOn, threw }: Report["invariants"][number]): Paragraph {
  const broke = brokeOn === undefined ? "" : `broke on tick ${brokeOn}`;
  if (threw) return ["tw-bad", `✗ ${name}: it threw: ${threw}`];
  if (state === "broken") return ["tw-bad", `✗ ${name}${broke && `: ${broke}`}`];
  if (broke) return ["tw-warning", `✗ ${name}: ${broke}, and ${state === "holds" ? "holds again" : "is not in play"}`];
  return state === "holds" ? ["", `✓ ${name}`] : ["tw-idle", `– ${name}: not in play`];
}

/** The panel beside a game under `dev`. It knows the game only by the reports that it is shown. */
export class Panel {
  readonly settings: Settings = {
    speed: 1,
    hitBoxes: false,
    halted: false,
    open: { state: ROWS_AT_ONCE, picked: ROWS_AT_ONCE },
    online: { shown: false, lagMs: 100, jitterMs: 0 },
  };
  readonly search: SearchView;
  #send: (command: Command) => void;
  #report: Report | undefined;
  #error = element("pre", { class: "tw-error", role: "alert", tabindex: "0", hidden: "" });
  #pause = button("Pause", () => this.#send({ do: (this.#report?.online ?? this.#report)?.paused ? "play" : "pause" }));
  #step = this.#button("Step", "step");
  #makeTest = this.#button("Save as a test", "makeTest");
  #playBack = this.#button(PLAY_BACK, "playBack");
  #goBack = this.#button("", "goBack");
  #takeControl = this.#button("Take control here", "takeControl");
  #slider = element("input", { type: "range", "aria-label": "Timeline" });
  #speed = element(
    "select",
    { "aria-label": "Speed" },
    ...SPEEDS.map((speed) => element("option", { value: `${speed}` }, `${speed}×`)),
  );
  #hitBoxes = element("label", {}, element("input", { type: "checkbox" }), " Hit boxes");
  #tick = element("span");
  #status = element("p", { role: "status" });
  #staleWords = element("p");
  #stale = element("div", { class: "tw-stale", role: "status", hidden: "" }, this.#staleWords);
  #ways = element("section");
  #warnings = element("div");
  #hints = element("div");
  #verdict = element("div");
  #invariants = element("div");
  #pickedHead = element("h2", {}, "Clicked");
  /** All that is about the author's own run. */
  #ofRun = element("div");
  #online: OnlineView;
  #picked: Tree;
  #tree: Tree;
  #messages = element("div", { class: "tw-data" });

  constructor(send: (command: Command) => void, searcher: Searcher) {
    const set = (change: Partial<Settings> = {}): void =>
      send({ do: "set", settings: Object.assign(this.settings, change) });
    this.#send = send;
    this.search = new SearchView(send, searcher);
    this.#online = new OnlineView(this.settings.online, set, send);
    [this.#picked, this.#tree] = [0, 1].map(() => new Tree(this.settings.open, set, send));
    this.#slider.oninput = () => send({ do: "seek", tick: this.#slider.valueAsNumber });
    // The game's keys would otherwise go on working these.
    for (const [control, change] of [
      [this.#speed, () => ({ speed: Number(this.#speed.value) })],
      [this.#hitBoxes.control as HTMLElement, () => ({ hitBoxes: !this.settings.hitBoxes })],
    ] as const) {
      control.onchange = () => {
        set(change());
        if (control.matches(":hover")) control.blur();
      };
    }
  }

  #button(
    label: string,
    command: "step" | "restart" | "makeTest" | "playBack" | "goBack" | "takeControl",
  ): HTMLButtonElement {
    return button(label, () => this.#send({ do: command }));
  }

  addTo(main: HTMLElement): void {
    const heading = (text: string): HTMLElement => element("h2", {}, text);
    const header = element(
      "header",
      {},
      this.#online.tabs,
      element(
        "div",
        { class: "tw-moves" },
        this.#pause,
        this.#step,
        this.#button("Restart", "restart"),
        this.#makeTest,
      ),
      this.#slider,
      element("div", {}, this.#tick, this.#speed, this.#hitBoxes),
    );
    const panel = element(
      "aside",
      { class: "tw-dev", "aria-label": "Development panel" },
      element("style", {}, PANEL_STYLE),
      header,
    );
    const ofRun = this.#ofRun;
    panel.append(this.#online.root, ofRun);
    ofRun.append(this.#status, this.#stale, this.#ways, this.#warnings, this.#hints, this.search.root, this.#verdict);
    ofRun.append(heading("Invariants"), this.#invariants, this.#pickedHead, this.#picked.root);
    ofRun.append(heading("State"), this.#tree.root, heading("Messages"), this.#messages);
    this.#ways.append(this.#goBack, this.#takeControl);
    this.#pickedHead.hidden = this.#goBack.hidden = this.#takeControl.hidden = true;
    main.before(this.#error);
    main.after(panel);
  }

  /** Says something of the panel's own, until the game has something new to say. */
  tell(words: string): void {
    setText(this.#status, words);
  }

  /** Shows what is wrong with the code, above the game, which stands still until that is taken away. */
  showError(error: string | undefined): void {
    this.#error.hidden = error === undefined;
    setText(this.#error, error ?? "");
    this.search.halt(error !== undefined);
    this.#send({ do: "set", settings: Object.assign(this.settings, { halted: error !== undefined }) });
  }

  showNews({ error, verdict, warnings = [] }: News): void {
    this.showError(error);
    setParagraphs(
      this.#warnings,
      warnings.map((warning) => ["tw-warning", warning]),
    );
    if (!verdict) return;
    const { text, map, ok } = verdict;
    const words = element("p", { class: ok === undefined ? "tw-idle" : ok ? "tw-good" : "tw-bad" }, text);
    this.#verdict.replaceChildren(
      element("h2", {}, ok === false ? "Explorer: a problem" : "Explorer"),
      words,
      mapPicture(map),
    );
  }

  show(report: Report): void {
    const { realtime, paused, tick, first, last, status, stale, canPlayBack, previous, hints, invariants, picked } =
      report;
    if (status !== this.#report?.status || first !== this.#report.first) this.tell(status);
    this.#report = report;
    for (const control of [this.#pause, this.#step, this.#speed]) control.hidden = !realtime && !report.watchable;
    this.#hitBoxes.hidden = !realtime;
    this.#takeControl.hidden = !(realtime && report.watchable);
    // It keeps its place, so that the list below does not move under the pointer.
    this.#takeControl.disabled = tick === last;
    this.search.show(report);
    this.#online.show(report);
    for (const part of [this.#ofRun, this.#slider, this.#tick, this.#makeTest]) part.hidden = Boolean(report.online);
    setText(this.#pause, (report.online?.paused ?? paused) ? "Play" : "Pause");
    Object.assign(
      this.#slider,
      { min: Math.max(0, Math.min(first, last - 1)), max: last },
      this.#slider.matches(":active") || { value: tick },
    );
    this.#slider.title = first > 0 ? `It goes back to tick ${first}, when the run was last edited or loaded.` : "";
    setText(this.#tick, `Tick ${tick} of ${last}`);

    const way = canPlayBack ? "" : "\nThis run began from a save, so its input cannot be played back. Use Restart.";
    const home = stale.length > 0 ? this.#stale : this.#ways;
    this.#stale.hidden = stale.length === 0;
    setText(this.#staleWords, stale.length > 0 ? `This needs a fresh start:\n${stale.join("\n")}${way}` : "");
    if (this.#playBack.parentNode !== home) home.append(this.#playBack);
    this.#playBack.hidden = !canPlayBack;
    this.#goBack.hidden = previous === undefined;
    setText(this.#goBack, `Undo: back to tick ${previous?.ticks}, before ${previous?.replacedBy}`);

    setParagraphs(
      this.#hints,
      hints.map((hint) => ["tw-warning", hint]),
    );
    setParagraphs(
      this.#invariants,
      invariants.length > 0 ? invariants.map(invariantLine) : [["tw-idle", "None declared."]],
    );
    this.#pickedHead.hidden = picked.length === 0;
    this.#picked.show(picked);
    this.#tree.show(report.tree);
    setText(this.#messages, report.messages.join("\n"));
  }
}

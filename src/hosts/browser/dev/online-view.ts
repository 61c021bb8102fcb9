import type { Command, OnlineSettings, Report } from "../../author/messages.js";
import { button, element } from "../dom.js";
import { setText } from "./tree.js";

const [MOST_LAG_MS, MOST_JITTER_MS] = [300, 100];

const SHARED_KEYS = "Each seat's keys play its own side.";
const ONE_KEYBOARD = "The keys play the side that you click. Give the game seats to play both at once.";

/** The part of the panel that chooses between one machine and two players online, and sets their network. */
export class OnlineView {
  /** The choice of view, for the top of the panel. */
  readonly tabs = element("div", { class: "tw-tabs", role: "group", "aria-label": "View", hidden: "" });
  readonly root = element("div", { class: "tw-online", hidden: "" });
  #settings: OnlineSettings;
  #changed: () => void;
  #buttons: HTMLElement[];
  #mismatch = element("p", { class: "tw-bad", role: "alert" });
  #help = element("p", { class: "tw-idle" });
  #toTimeline: HTMLButtonElement;

  /** It changes `settings`, and then calls `changed`. */
  constructor(settings: OnlineSettings, changed: () => void, send: (command: Command) => void) {
    const showOnline = (shown: boolean): void => {
      settings.shown = shown;
      changed();
    };
    this.#settings = settings;
    this.#changed = changed;
    this.#buttons = ["One machine", "Online"].map((label, i) => button(label, () => showOnline(i > 0)));
    this.#toTimeline = button("Put the match on the timeline", () => {
      send({ do: "showMatch" });
      showOnline(false);
    });
    this.tabs.append(...this.#buttons);
    this.root.append(this.#slider("Lag", "lagMs", MOST_LAG_MS), this.#slider("Jitter", "jitterMs", MOST_JITTER_MS));
    this.root.append(this.#mismatch, this.#toTimeline, this.#help);
  }

  #slider(label: string, key: "lagMs" | "jitterMs", most: number): HTMLElement {
    const input = element("input", { type: "range", max: `${most}`, step: "10", "aria-label": label });
    const value = element("span");
    const showValue = (): void => setText(value, `${this.#settings[key]} ms`);
    input.valueAsNumber = this.#settings[key];
    input.oninput = () => {
      this.#settings[key] = input.valueAsNumber;
      showValue();
      this.#changed();
    };
    // The arrows would otherwise go on working this, and not the game. A drag ends in a click too.
    input.onclick = () => input.blur();
    showValue();
    return element("label", {}, label, input, value);
  }

  show({ canGoOnline, online }: Report): void {
    this.tabs.hidden = !canGoOnline;
    this.root.hidden = !online;
    this.#buttons.forEach((each, i) => void each.setAttribute("aria-pressed", `${i > 0 === Boolean(online)}`));
    if (!online) return;
    const { sharesKeys, unseen, hasReplay, mismatch = "" } = online;
    const lines = [
      "Lag is one way, from player to player.",
      `${sharesKeys ? SHARED_KEYS : ONE_KEYBOARD} Pads play Player 2, and only Player 1 is heard.`,
      unseen > 0 ? `${unseen} more ${unseen > 1 ? "are" : "is"} in the match, unseen and pressing nothing.` : [],
    ];
    this.#toTimeline.disabled = !hasReplay;
    setText(this.#mismatch, mismatch);
    setText(this.#help, lines.flat().join("\n"));
  }
}

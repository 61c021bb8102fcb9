import type { Answer, Command, Lead, Report } from "../../author/messages.js";
import type { FoundRun, Searcher, SearchNews, SearchResult } from "../../author/search-messages.js";
import { button, element } from "../dom.js";
import { setText } from "./tree.js";

const TONES: Record<SearchResult["verdict"], string> = { solved: "tw-good", faults: "", nothing: "" };

const option = (value: string, label: string): HTMLElement => element("option", { value }, label);

export const mapPicture = (svg: string | undefined): HTMLElement | "" =>
  svg ? element("img", { alt: "Map of the world", src: `data:image/svg+xml,${encodeURIComponent(svg)}` }) : "";

/** The part of the panel that asks for a search, and lists what comes of it. */
export class SearchView {
  readonly root = element("div", { class: "tw-search", role: "group", "aria-label": "Search" });
  #send: (command: Command) => void;
  #searcher: Searcher;
  #solve = button("Solve", () => this.#ask(this.#goal.value || "won"));
  #findBugs = button("Find bugs", () => this.#ask(undefined));
  #explore = Object.assign(
    button("Explore", () => this.#send({ do: "explore" })),
    { hidden: true },
  );
  #from = element(
    "select",
    { "aria-label": "Search from" },
    option("start", "from the start"),
    option("moment", "from this moment"),
  );
  #goal = element("select");
  #goalLabel = element("label", { hidden: "" }, "Goal ", this.#goal);
  #bar = element("progress", { "aria-label": "Time used" });
  #count = element("span", { class: "tw-idle" });
  #stop = button("Stop", () => this.#searcher.stop());
  // It is outside the status, which would otherwise be read out ten times a second.
  #progress = element("div", { hidden: "" }, this.#bar, this.#count, this.#stop);
  #status = element("p", { role: "status" });
  #older = element("p", { class: "tw-idle", hidden: "" }, "These were found before the last edit.");
  #list = element("ul", { "aria-label": "What the search found" });
  #map = element("div");
  #goals = "";
  #halted = false;
  #outdated = false;
  /** The tick shown, and whether the status says why a search cannot start there. */
  #tick = 0;
  #isRefused = false;

  constructor(send: (command: Command) => void, searcher: Searcher) {
    this.#send = send;
    this.#searcher = searcher;
    const controls = element("div", {}, this.#solve, this.#findBugs, this.#explore, this.#from, this.#goalLabel);
    this.root.append(controls, this.#status, this.#progress, this.#older, this.#list, this.#map);
  }

  #ask(goal: string | undefined): void {
    this.#send({ do: "search", goal, from: this.#from.value === "moment" ? "moment" : "start" });
  }

  #say(words: string, tone = ""): void {
    this.#isRefused = false;
    this.#status.className = tone;
    setText(this.#status, words);
  }

  #setBusy(busy: boolean): void {
    const hadFocus = [this.#solve, this.#findBugs, this.#explore, this.#stop].some(
      (each) => each === document.activeElement,
    );
    const changed = this.#progress.hidden === busy;
    this.#progress.hidden = !busy;
    this.#solve.disabled = this.#findBugs.disabled = this.#explore.disabled = busy || this.#halted;
    if (changed && hadFocus) (busy ? this.#stop : this.#solve).focus({ preventScroll: true });
  }

  /** Takes the game's answer to a press of Solve or Find bugs. */
  begin(answer: Answer & { is: "search" | "noSearch" }): void {
    if (!this.#progress.hidden) return;
    if (answer.is === "noSearch") {
      this.#say(answer.why, "tw-warning");
      this.#isRefused = true;
      return;
    }
    const { request, lead } = answer;
    this.#outdated = false;
    this.#older.hidden = true;
    this.#list.replaceChildren();
    this.#map.replaceChildren();
    this.#bar.value = 0;
    setText(this.#count, "Starting");
    this.#say(request.explore ? "Exploring…" : request.goal === undefined ? "Looking for bugs…" : "Solving…");
    this.#setBusy(true);
    this.#searcher.search(request, (news) => this.#hear(news, lead));
  }

  #hear(news: SearchNews, lead: Lead | undefined): void {
    if ("progress" in news) {
      this.#bar.value = news.progress.spent;
      return setText(this.#count, news.progress.doing);
    }
    this.#setBusy(false);
    if ("failure" in news) return this.#say(news.failure, "tw-warning");
    const { verdict, words, runs, lands, suspicions, map } = news.result;
    const put = (run: FoundRun, watch: boolean): void =>
      this.#send({ do: "showFound", run, lead, watch, outdated: this.#outdated });
    this.#say(words, TONES[verdict]);
    this.#list.replaceChildren(
      ...runs.map((run, i) => this.#item(run, i, (watch) => put(run, watch))),
      ...suspicions.map((text) => element("li", { class: "tw-idle" }, `Perhaps meant: ${text}`)),
    );
    this.#map.replaceChildren(mapPicture(map));
    this.#older.hidden = !this.#outdated;
    if (lands && !this.#outdated) put(runs[0], false);
    // Under a game, the panel has room for little more than this.
    this.root.scrollIntoView({ block: "nearest" });
  }

  #item({ kind, message, replay }: FoundRun, index: number, put: (watch: boolean) => void): HTMLElement {
    const id = `tw-found-${index}`;
    const buttons = [button("Show", () => put(false)), button("Watch", () => put(true))];
    for (const each of buttons) each.setAttribute("aria-describedby", id);
    const tone = kind === "win" ? "tw-win" : kind === "deepest" ? "" : "tw-fault";
    const title = element(
      "span",
      {},
      element("b", {}, kind === "deepest" ? "deepest run" : kind),
      ` tick ${replay.ticks}`,
    );
    return element("li", { class: tone }, element("div", {}, title, ...buttons), element("p", { id }, message));
  }

  /** Call when a new version of the game has begun. */
  outdate(): void {
    this.#outdated = true;
    this.#older.hidden = this.#list.childElementCount === 0;
  }

  /** Nothing can be searched while the code has an error. */
  halt(halted: boolean): void {
    this.#halted = halted;
    this.#setBusy(!this.#progress.hidden);
  }

  show({ goals, tick, canExplore }: Report): void {
    this.#explore.hidden = !canExplore;
    if (this.#isRefused && tick !== this.#tick) this.#say("");
    this.#tick = tick;
    if (JSON.stringify(goals) === this.#goals) return;
    const { value } = this.#goal;
    const others = goals.filter((name) => name !== "won");
    this.#goals = JSON.stringify(goals);
    this.#goal.replaceChildren(option("won", "win"), ...others.map((name) => option(name, name)));
    this.#goal.value = others.includes(value) ? value : "won";
    this.#goalLabel.hidden = others.length === 0;
  }
}

import { Dialogue } from "../dialogue.js";
import { button, element } from "./dom.js";
import type { Frame, PageView } from "./frame.js";
import { TEXT_STYLE } from "./styles.js";

/** Shows a text game as a page: a transcript that is only ever added to, so a screen reader reads just what is new. */
export function textView(frame: Frame): PageView {
  const { session } = frame;
  const { engine, definition } = session;
  const { guide } = definition;
  const log = element("div", {
    class: "tw-log",
    role: "log",
    "aria-live": "polite",
    "aria-label": "Transcript",
    tabindex: "0",
  });
  const input = element("input", {
    "aria-label": "Command",
    placeholder: "What now?",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const form = element("form", {}, input, element("button", {}, "Enter"));
  const chips = element("div", { class: "tw-chips" });
  const map = element("div", { class: "tw-map", role: "group", "aria-label": "Map", tabindex: "0" });
  const story = element("div", { class: "tw-story" }, element("h1", {}, definition.title), log, chips, form);
  frame.root.prepend(element("style", {}, TEXT_STYLE), element("div", { class: "tw-book" }, story, guide ? map : ""));

  const dialogue = new Dialogue(session, true);
  const history: string[] = [];
  let recalled = 0;
  const show = (words: string[]): void => {
    log.append(...words.map((text) => element("p", {}, text)));
    input.disabled = !engine.playing;
    if (guide) {
      const shortcuts = engine.playing ? guide.shortcuts(engine.game) : [];
      const lostFocus = chips.contains(document.activeElement);
      chips.replaceChildren(
        ...[...new Set(shortcuts.map(({ group }) => group))].map((name) => {
          const buttons = shortcuts
            .filter(({ group }) => group === name)
            .map(({ label, line }) => button(label, () => play(line)));
          return element("div", { role: "group", "aria-label": name }, element("span", {}, name), ...buttons);
        }),
      );
      // On a phone, focusing the input would bring up the keyboard over the story.
      if (lostFocus) (matchMedia("(pointer:coarse)").matches ? log : input).focus();
      // The map is the engine's own markup, with every name in it escaped.
      map.innerHTML = guide.map(engine.game);
      const svg = map.firstElementChild as SVGSVGElement;
      const shrink = Math.max(
        0.6,
        Math.min(1, map.clientWidth / svg.width.baseVal.value, map.clientHeight / svg.height.baseVal.value),
      );
      svg.style.cssText = `width:${svg.width.baseVal.value * shrink}px;height:auto`;
      const [here, box] = [svg.querySelector("[data-here]") ?? svg, map].map((each) => each.getBoundingClientRect());
      map.scrollBy(here.x + here.width / 2 - box.x - box.width / 2, here.y + here.height / 2 - box.y - box.height / 2);
    }
    log.scrollTop = log.scrollHeight;
    frame.checkEnding();
  };
  const play = (line: string): void =>
    frame.guard(() => {
      if (line.trim() && line !== history.at(-1)) history.push(line);
      recalled = history.length;
      log.append(element("p", { class: "tw-typed" }, `> ${line}`));
      show(dialogue.type(line));
    });

  form.onsubmit = (event) => {
    event.preventDefault();
    play(input.value);
    input.value = "";
  };
  input.onkeydown = (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    recalled = Math.max(0, Math.min(history.length, recalled + (event.key === "ArrowUp" ? -1 : 1)));
    input.value = history[recalled] ?? "";
  };
  return {
    refresh() {
      if (engine.data.tick === 0) log.replaceChildren();
      show(engine.outputs.length > 0 ? dialogue.takeWords() : engine.data.tick > 0 ? [dialogue.recap()] : []);
    },
    focus: () => input.focus({ preventScroll: true }),
  };
}

import { Dialogue } from "../player/dialogue.js";
import type { Line } from "../player/slots.js";
import { button, element } from "./dom.js";
import type { Frame, PageView } from "./frame.js";
import { chip, guideView } from "./guide-view.js";
import { TEXT_STYLE } from "./styles.js";

/** Lets Up and Down go through the lines that were typed, and back to the one that was half typed. */
function addHistory(input: HTMLInputElement, typed: () => string[]): void {
  let back = 0;
  let draft = "";
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") back = 0;
    if (event.isComposing || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    const lines = typed().filter((line, i, all) => line.trim() && line !== all[i - 1]);
    event.preventDefault();
    if (back === 0) draft = input.value;
    back = Math.max(0, Math.min(lines.length, back + (event.key === "ArrowUp" ? 1 : -1)));
    input.value = back === 0 ? draft : lines[lines.length - back];
  });
}

const paragraphOf = ({ text, typed }: Line): HTMLElement =>
  typed ? element("p", { class: "tw-typed" }, `> ${text}`) : element("p", {}, text);

/** Shows a text game as a page. Its transcript is added to and not redrawn, so a screen reader reads just what is new. */
export function textView(frame: Frame): PageView {
  const { session, front } = frame;
  const { run, definition } = session;
  const labels = definition.guide?.labels;
  const log = element("div", {
    class: "tw-log",
    role: "log",
    "aria-live": "polite",
    "aria-label": "Transcript",
    tabindex: "0",
  });
  const input = element("input", {
    "aria-label": "Command",
    placeholder: labels?.prompt ?? "What now?",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
  });
  const dialogue = new Dialogue(session);
  const play = (line: string): void => {
    const { comebacks } = dialogue;
    // With no ending there is no button to play again, so Enter by itself still does that.
    if (front.showing === "ended" && (!comebacks || !(definition.page.ending || line.trim()))) return front.again();
    if (front.showing !== "playing" && front.showing !== "ended") return;
    if (comebacks) session.notices.send(dialogue.takes(line) ? "" : comebacks.offer);
    session.catchUp();
    dialogue.type(line);
    front.changed.send();
  };
  const enter = (): void => {
    const line = input.value;
    input.value = "";
    play(line);
  };
  // Not a form, which a sandboxed frame may not submit.
  const prompt = element("div", { class: "tw-prompt" }, input, button(labels?.enter || "Enter", enter));
  input.onkeydown = ({ key, isComposing, repeat }) => void (key === "Enter" && !isComposing && !repeat && enter());
  addHistory(input, () => run.transcript.flatMap(({ text, typed }) => (typed ? text : [])));
  const guide = definition.guide && guideView(definition.guide, run, play);
  const more = button("▾", () => log.scrollBy(0, 0.85 * log.clientHeight));
  more.setAttribute("aria-label", "More");
  const story = element(
    "div",
    { class: "tw-story" },
    element("h1", {}, definition.title),
    log,
    element("div", { class: "tw-more" }, more),
    guide?.chips ?? "",
    frame.banner,
    prompt,
  );
  const book = element("div", { class: "tw-book", ...(labels && { lang: labels.language }) }, story, guide?.map ?? "");
  frame.root.classList.add("tw-told");
  frame.inside.append(element("style", {}, TEXT_STYLE), book, frame.opener);

  /** Shows the end of the story, unless that would hide the start of the newest reply, or of the opening. */
  const showNewest = (): void => {
    const start = [...log.querySelectorAll(".tw-typed")].at(-1) ?? log.firstElementChild;
    const hidden = (): number => {
      log.scrollTop = log.scrollHeight;
      return Math.max(0, log.getBoundingClientRect().top - (start?.getBoundingClientRect().top ?? Infinity));
    };
    // On a phone the map gives way to a long reply.
    book.classList.remove("tw-long");
    book.classList.toggle("tw-long", hidden() > 1);
    const above = hidden();
    log.scrollTop -= above;
    offerMore();
  };
  const offerMore = (): void => void (more.hidden = log.scrollHeight - log.scrollTop - log.clientHeight < 4);
  log.onscroll = offerMore;
  const resizes = new ResizeObserver(() => {
    showNewest();
    guide?.fitMap();
  });
  resizes.observe(log);
  frame.life.signal.addEventListener("abort", () => resizes.disconnect());

  let shown: { count: number; last?: Line } = { count: 0 };
  const show = (): void => {
    const { transcript } = run;
    if (transcript[shown.count - 1] !== shown.last) {
      shown = {
        count: Math.max(
          0,
          transcript.findLastIndex(({ typed }) => typed),
        ),
      };
      // What a returning player has heard before is not read out again.
      log.replaceChildren(element("div", { "aria-live": "off" }, ...transcript.slice(0, shown.count).map(paragraphOf)));
    }
    for (const line of transcript.slice(shown.count)) log.append(paragraphOf(line));
    shown = { count: transcript.length, last: transcript.at(-1) };
    prompt.hidden = frame.banner.childNodes.length > 0 && !dialogue.comebacks;
    run.attempt(() => guide?.show());
    showNewest();
  };

  const coarse = matchMedia("(pointer:coarse)");
  return {
    show,
    choices() {
      const { offer, choices } = dialogue.comebacks ?? {};
      const buttons = choices?.map((each) => chip(each, play));
      return buttons && [element("div", { class: "tw-ways", role: "group", "aria-label": `${offer}` }, ...buttons)];
    },
    // On a phone, focusing the input would bring up the keyboard over the story.
    get keys() {
      return prompt.hidden || (coarse.matches && !prompt.contains(document.activeElement)) ? log : input;
    },
  };
}

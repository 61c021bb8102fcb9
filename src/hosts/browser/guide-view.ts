import type { Guide } from "../../core/definition.js";
import type { LiveRun } from "../player/live-run.js";
import { button, element } from "./dom.js";

/** A button that plays a line. */
export const chip = ({ label, line }: { label: string; line: string }, play: (line: string) => void): HTMLElement =>
  // By the second click of a double click, another thing is under the pointer.
  button(label, ({ detail }) => detail < 2 && play(line));

/** What is beside a text game's transcript: things to tap, and a map. `play` takes the line of what was tapped. */
export function guideView(
  guide: Guide,
  run: LiveRun,
  play: (line: string) => void,
): { chips: HTMLElement; map: HTMLElement; show(): void; fitMap(): void } {
  const chips = element("div", { class: "tw-chips" });
  const map = element("div", { class: "tw-map", role: "group", "aria-label": "Map", tabindex: "0" });

  /** Shrinks the map to fit, as far as it can still be read, and brings the player's room to the middle. */
  const fitMap = (): void => {
    const svg = map.firstElementChild as SVGSVGElement | null;
    if (!svg) return;
    const [width, height] = [svg.width, svg.height].map(({ baseVal }) => baseVal.value);
    const shrink = Math.max(0.6, Math.min(1, map.clientWidth / width, map.clientHeight / height));
    svg.style.cssText = `width:${width * shrink}px;height:auto`;
    const [here, box] = [svg.querySelector("[data-here]") ?? svg, map].map((each) => each.getBoundingClientRect());
    map.scrollBy(here.x + here.width / 2 - box.x - box.width / 2, here.y + here.height / 2 - box.y - box.height / 2);
  };
  const show = (): void => {
    const { game } = run.engine;
    const shortcuts = run.playing ? guide.shortcuts(game) : [];
    chips.replaceChildren(
      ...[...new Set(shortcuts.map(({ group }) => group))].map((name) => {
        const buttons = shortcuts.filter(({ group }) => group === name).map((each) => chip(each, play));
        return element("div", { role: "group", "aria-label": name }, element("span", {}, name), ...buttons);
      }),
    );
    // The map is the engine's own markup, with every name in it escaped.
    map.innerHTML = guide.map(game);
    fitMap();
  };
  return { chips, map, show, fitMap };
}

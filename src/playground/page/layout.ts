import { button, element } from "../../hosts/browser/dom.js";

export type Area = "lesson" | "code" | "game";

const NAMES: Record<Area, string> = { lesson: "Lesson", code: "Code", game: "Game" };
const LEAST_WIDTH = 300;
const KEY_STEP: Record<string, number> = { ArrowLeft: 40, ArrowRight: -40 };

/** The bar between the code and the game, which is dragged or moved by the arrows. */
function divider(root: HTMLElement, game: HTMLElement): HTMLElement {
  const bar = element("div", { class: "divider", role: "separator", tabindex: "0", "aria-orientation": "vertical" });
  const setWidth = (wanted: number): void => {
    const room = game.offsetWidth + (bar.previousElementSibling as HTMLElement).offsetWidth;
    const width = Math.max(LEAST_WIDTH, Math.min(wanted, room - LEAST_WIDTH));
    root.style.setProperty("--game", `${(100 * width) / root.offsetWidth}%`);
    bar.ariaValueNow = `${Math.round((100 * width) / root.offsetWidth)}`;
  };
  Object.assign(bar, { ariaLabel: "Width of the game", ariaValueNow: "40" });
  bar.onkeydown = ({ key }) => void (KEY_STEP[key] && setWidth(game.offsetWidth + KEY_STEP[key]));
  bar.onpointerdown = (event) => {
    event.preventDefault();
    bar.setPointerCapture(event.pointerId);
  };
  bar.onpointermove = ({ pointerId, clientX }) => bar.hasPointerCapture(pointerId) && setWidth(innerWidth - clientX);
  return bar;
}

/** The lesson, the code and the game: side by side, or one at a time on a narrow screen. */
export class Layout {
  readonly root = element("main");
  #areas: Record<Area, { root: HTMLElement; focus(): void }>;
  #buttons = new Map<Area, HTMLElement>();

  constructor(areas: Record<Area, { root: HTMLElement; focus(): void }>) {
    const { lesson, code, game } = (this.#areas = areas);
    for (const area of Object.keys(NAMES) as Area[])
      this.#buttons.set(
        area,
        button(NAMES[area], () => this.show(area)),
      );
    const switcher = element(
      "div",
      { class: "switcher", role: "group", "aria-label": "Show" },
      ...this.#buttons.values(),
    );
    this.root.append(switcher, lesson.root, code.root, divider(this.root, game.root), game.root);
  }

  setLesson(has: boolean): void {
    this.#areas.lesson.root.hidden = (this.#buttons.get("lesson") as HTMLElement).hidden = !has;
    this.root.classList.toggle("taught", has);
  }

  show(shown: Area): void {
    for (const [area, each] of this.#buttons) {
      each.ariaPressed = `${area === shown}`;
      this.#areas[area].root.classList.toggle("shown", area === shown);
    }
  }

  focus(area: Area): void {
    this.show(area);
    this.#areas[area].focus();
  }

  /** Moves the focus to the next area, or with -1 to the one before. */
  moveFocus(step: 1 | -1): void {
    const areas = [...this.#buttons.keys()].filter((area) => !this.#areas[area].root.hidden);
    const at = areas.findIndex((area) => this.#areas[area].root.contains(document.activeElement));
    this.focus(areas.at((at < 0 && step < 0 ? -1 : at + step) % areas.length) as Area);
  }
}

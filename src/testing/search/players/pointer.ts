// Players who use the pointer, aimed at what is drawn.
import type { AnyGame } from "../../../core/definition.js";
import type { Point } from "../../../core/geometry.js";
import type { InputEvent } from "../../../core/input.js";
import type { Random } from "../../../core/random.js";
import { bestOf } from "../choosing.js";
import { type Move, NO_ACTIONS, wait } from "../moves.js";
import type { Choices, Player, Style } from "./player.js";

/** With more things than this, not every drag between two is tried. */
const MOST_DRAGGED = 40;

/** Makes the moves that a mouse can, with the events that a host would send. */
export class Mouse {
  /** The actions that each of its buttons presses, the first button's first. */
  #buttons: string[][];
  #size: Point;

  constructor({ controls, screen }: AnyGame) {
    const boundTo = (key: string): string[] => Object.keys(controls).filter((action) => controls[action].includes(key));
    this.#buttons = [
      boundTo("PointerPrimary"),
      ...["PointerSecondary", "PointerMiddle"].map(boundTo).filter(({ length }) => length > 0),
    ];
    this.#size = { x: screen?.width ?? 1, y: screen?.height ?? 1 };
  }

  get drags(): boolean {
    return this.#buttons[0].length > 0;
  }

  hover = ({ x, y }: Point, ticks: number): Move => [{ events: [["point", x, y]], hold: NO_ACTIONS, ticks }];

  #down({ x, y }: Point, button: number): Move {
    const events: InputEvent[] = [["point", x, y]];
    return [{ events: button === 0 ? [...events, ["click"]] : events, hold: this.#buttons[button], ticks: 1 }];
  }

  click(at: Point, gap: number, button = 0): Move {
    return [...this.#down(at, button), ...wait(gap)];
  }

  drag(from: Point, to: Point, gap: number, ticks = 1): Move {
    const through = (x: number, y: number): Move => [{ events: [["point", x, y]], hold: this.#buttons[0], ticks }];
    return [
      ...this.#down(from, 0),
      ...through((from.x + to.x) >> 1, (from.y + to.y) >> 1),
      ...through(to.x, to.y),
      ...wait(gap),
    ];
  }

  /** If a move is a drag, drags from each target to where it ends. */
  likes(move: Move, targets: readonly Point[]): Move[] {
    const [, x, y] = move.at(-2)?.events?.[0] ?? [];
    if (move.length < 4 || typeof x !== "number" || typeof y !== "number") return [];
    return targets.map((from) => this.drag(from, { x, y }, move[move.length - 1].ticks));
  }

  anywhere(random: Random): Point {
    const along = (size: number): number =>
      (random.chance(0.05) ? random.pick([-1, 0, size - 1, size]) : random.next() * size) | 0;
    return { x: along(this.#size.x), y: along(this.#size.y) };
  }

  /** A click on each target with each button, and then a drag from each to each. */
  choices(targets: readonly Point[], gap: number): Choices {
    const { length: count } = targets;
    const clicks = count * this.#buttons.length;
    return {
      length: clicks + (this.drags && count <= MOST_DRAGGED ? count * count : 0),
      at: (i) =>
        i < clicks
          ? this.click(targets[i % count], gap, Math.floor(i / count))
          : this.drag(targets[(i - clicks) % count], targets[Math.floor((i - clicks) / count)], gap),
    };
  }

  /** Clicks, drags and hovers, on things and between them. `look` gives what is drawn now. */
  *play(random: Random, look: () => readonly Point[]): Player {
    const aimed = random.pick([0, 0.8, 1, 1]);
    const dragging = this.drags ? random.pick([0, 0.5, 1]) : 0;
    const hovering = random.pick([0, 0, 0, 0.8]);
    const gap = random.pick([1, 1, 4, 12, 40]);
    const ticks = random.pick([1, 1, 8]);
    // One that carries takes the same thing from place to place, since where it belongs may not be drawn.
    const carries = random.chance(0.4);
    for (let dropped: Point | undefined; ; ) {
      const targets = aimed > 0 && !dropped ? look() : [];
      const spot = (): Point =>
        targets.length > 0 && random.chance(aimed) ? random.pick(targets) : this.anywhere(random);
      const from = dropped ?? spot();
      // Of many things, it is most often neighbours that are swapped or joined.
      const apart = ({ x, y }: Point): number => Math.abs(x - from.x) + Math.abs(y - from.y) || Infinity;
      if (random.chance(hovering)) yield this.hover(from, gap);
      else if (carries && dragging > 0) {
        const to = this.anywhere(random);
        dropped = random.chance(0.9) ? to : undefined;
        yield this.drag(from, to, gap, ticks);
      } else if (random.chance(dragging))
        yield this.drag(from, bestOf(random.pick([1, 1 + (targets.length >> 2)]), spot, apart), gap, ticks);
      else yield this.click(from, gap, random.chance(0.8) ? 0 : random.int(0, this.#buttons.length - 1));
    }
  }
}

/** Keys in one hand, and the mouse in the other. */
export function gunner(keys: Style, mouse: Mouse, random: Random, targets: () => readonly Point[]): Style {
  const clicks = random.pick([0, 0.5, 1]);
  return {
    sort: "gunner",
    *start() {
      const player = keys.start();
      for (;;) {
        const [beat] = player.next().value as Move;
        const { x, y } = random.pick([...targets(), mouse.anywhere(random)]);
        yield [{ ...beat, events: random.chance(clicks) ? [["point", x, y], ["click"]] : [["point", x, y]] }];
      }
    },
  };
}

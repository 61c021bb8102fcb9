// The grid on which a sprite is drawn, by pointer or by keys.
import { element } from "../../../hosts/browser/dom.js";
import { type Art, NOTHING, type Point } from "./art.js";

const STEPS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A canvas with one pixel for each of a sprite's. */
export function drawArt(canvas: HTMLCanvasElement, { rows, width, height, colors }: Art): HTMLCanvasElement {
  Object.assign(canvas, { width, height });
  for (const [y, row] of rows.entries())
    for (const [x, letter] of row.entries()) drawPixel(canvas, [x, y], colors.get(letter));
  return canvas;
}

function drawPixel(canvas: HTMLCanvasElement, [x, y]: Point, color = "transparent"): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.clearRect(x, y, 1, 1);
  context.fillStyle = color;
  context.fillRect(x, y, 1, 1);
}

/** The pixels from one point to another, so that a quick stroke has no gaps. */
export function lineBetween([x0, y0]: Point, [x1, y1]: Point): Point[] {
  const steps = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1);
  const along = (a: number, b: number, i: number) => Math.round(a + ((b - a) * i) / steps);
  return Array.from({ length: steps + 1 }, (_, i) => [along(x0, x1, i), along(y0, y1, i)]);
}

export interface BoardHost {
  art(): Art;
  /** The letter that is being drawn with. */
  letter(): string;
  isFilling(): boolean;
  choose(letter: string): void;
  /** A stroke has ended. */
  paint(points: Point[], letter: string): void;
}

export function makeBoard(host: BoardHost): { root: HTMLElement; status: HTMLElement; refresh(): void } {
  const canvas = element("canvas");
  const cursor = element("i");
  const status = element("p", { role: "status" });
  const about = { role: "application", "aria-label": "Pixels", "aria-describedby": "pixel-keys" };
  const root = element("div", { class: "board", tabindex: "0", autofocus: "", ...about }, canvas, cursor);
  let at: Point = [0, 0];
  let stroke: { pointer: number; points: Point[]; letter: string } | undefined;

  const isInside = ([x, y]: Point) => host.art().rows[y]?.[x] !== undefined;
  const reach = (point: Point) => (host.isFilling() ? host.art().areaAt(point) : [point]);

  function moveTo(point: Point): void {
    const { width, height, rows } = host.art();
    const [x, y] = [Math.max(0, Math.min(point[0], width - 1)), Math.max(0, Math.min(point[1], height - 1))];
    at = [x, y];
    for (const [name, value] of Object.entries({ x, y, width, height }))
      root.style.setProperty(`--${name}`, `${value}`);
    status.textContent = `Column ${x + 1}, row ${y + 1}: ${rows[y][x] === NOTHING ? "nothing" : rows[y][x]}`;
  }

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    return [
      Math.floor(((clientX - left) / width) * canvas.width),
      Math.floor(((clientY - top) / height) * canvas.height),
    ];
  }

  function extend(points: Point[]): void {
    if (!stroke) return;
    stroke.points.push(...points);
    for (const point of points.filter(isInside)) drawPixel(canvas, point, host.art().colors.get(stroke.letter));
  }

  root.oncontextmenu = (event) => event.preventDefault();
  root.onpointerdown = (event) => {
    if (stroke || !isInside(pointOf(event))) return;
    root.setPointerCapture(event.pointerId);
    stroke = { pointer: event.pointerId, points: [], letter: event.button === 2 ? NOTHING : host.letter() };
    moveTo(pointOf(event));
    extend(reach(at));
  };
  root.onpointermove = (event) => {
    if (stroke?.pointer === event.pointerId && !host.isFilling())
      extend(lineBetween(stroke.points[stroke.points.length - 1], pointOf(event)));
  };
  root.onpointerup = root.onpointercancel = ({ pointerId }) => {
    if (stroke?.pointer !== pointerId) return;
    const { points, letter } = stroke;
    stroke = undefined;
    host.paint(points.filter(isInside), letter);
  };

  root.onkeydown = (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const step = STEPS[key];
    if (step) {
      const start = at;
      moveTo([at[0] + step[0], at[1] + step[1]]);
      if (shiftKey) host.paint([start, at], host.letter());
    } else if (key === "Delete" || key === "Backspace") host.paint(reach(at), NOTHING);
    else if (key === " " || key === "Enter") host.paint(reach(at), host.letter());
    else if (key === NOTHING || host.art().colors.has(key)) host.choose(key);
    else return;
    event.preventDefault();
  };

  function refresh(): void {
    drawArt(canvas, host.art());
    moveTo(at);
  }
  return { root, status, refresh };
}

// What a search did, drawn over a level: tints, traps, the best run and crosses.
import type { Box, Point } from "../../core/geometry.js";
import { clamp } from "../../core/maths.js";
import type { Screen } from "../../core/screen.js";
import type { Chart } from "../search/survey.js";
import { type Projection, project } from "./scenery.js";

const OUTLINE = "#0b0d12";
const LEAST_TINT = 5;
/** Crosses nearer than this would be one red blot. */
const CROSS_SPACING = 13;

/** `strength` goes from 0 to 1. */
export function drawTint(screen: Screen, { x, y, width, height }: Box, strength: number): void {
  screen.rect(x, y, width, height, `rgba(255, 205, 40, ${(0.26 + 0.4 * strength).toFixed(2)})`);
}

export function drawTrap(screen: Screen, { x, y, width, height }: Box): void {
  screen.rect(x, y, width, height, { fill: "#c23cffc0", stroke: "#efc6ff" });
}

export function drawCross(screen: Screen, { x, y }: Point, reach: number): void {
  for (const [color, width, arm] of [
    [OUTLINE, 5, reach + 0.7],
    ["#ff3030", 3, reach],
  ] as const) {
    screen.line(x - arm, y - arm, x + arm, y + arm, color, width);
    screen.line(x - arm, y + arm, x + arm, y - arm, color, width);
  }
}

export function drawLine(screen: Screen, points: readonly Point[]): void {
  // A step at a time, because a polygon of more would be closed.
  for (const [color, width] of [
    [OUTLINE, 4],
    ["#fff", 2],
  ] as const)
    for (let i = 1; i < points.length; i++)
      screen.line(points[i - 1].x, points[i - 1].y, points[i].x, points[i].y, color, width);
}

export function drawEnd(screen: Screen, { x, y }: Point, end: "start" | "finish"): void {
  screen.circle(x, y, 5, { fill: end === "start" ? "#3ddc84" : "#fff", stroke: OUTLINE, lineWidth: 2 });
}

/** All that goes over a level, in the picture's pixels. */
export interface Marks {
  tints: (Box & { visits: number; isTrap: boolean })[];
  crosses: (Point & { deaths: number })[];
  lines: Point[][];
}

/** Gathers places into marks that are large enough to see. Those outside `within` go to its edge. */
export function marksOf({ spots, cell }: Chart, legs: readonly Point[][], projection: Projection, within: Box): Marks {
  const inside = (place: Point, margin: number): Point => {
    const { x, y } = project(projection, place);
    return {
      x: clamp(x, within.x + margin, within.x + within.width - margin),
      y: clamp(y, within.y + margin, within.y + within.height - margin),
    };
  };
  const { scale, offset } = projection;
  const [width, height] = [scale.x, scale.y].map((each) => Math.max(LEAST_TINT, Math.abs(each) * cell));
  const tints = new Map<string, Marks["tints"][number]>();
  for (const spot of spots) {
    // On the search's own grid, so that tints meet and never overlap.
    const { x, y } = inside(spot, 1);
    const [column, row] = [Math.round((x - offset.x) / width), Math.round((y - offset.y) / height)];
    const { visits = 0, isTrap = false } = tints.get(`${column} ${row}`) ?? {};
    tints.set(`${column} ${row}`, {
      ...{ x: offset.x + (column - 0.5) * width, y: offset.y + (row - 0.5) * height, width, height },
      ...{ visits: visits + spot.visits, isTrap: isTrap || spot.isTrap },
    });
  }
  const crosses = new Map<string, Marks["crosses"][number]>();
  // From the deadliest, so that a cross for several places stands on the worst of them.
  for (const spot of spots.filter(({ deaths }) => deaths > 0).sort((a, b) => b.deaths - a.deaths)) {
    const at = inside(spot, 7);
    const [column, row] = [Math.round(at.x / CROSS_SPACING), Math.round(at.y / CROSS_SPACING)];
    const near = [0, -1, 1]
      .flatMap((across) => [0, -1, 1].map((down) => crosses.get(`${column + across} ${row + down}`)))
      .find((cross) => cross && Math.max(Math.abs(cross.x - at.x), Math.abs(cross.y - at.y)) < CROSS_SPACING);
    if (near) near.deaths += spot.deaths;
    else crosses.set(`${column} ${row}`, { ...at, deaths: spot.deaths });
  }
  const lines = legs.map((leg) => {
    const line: Point[] = [];
    for (const [i, point] of leg.map((place) => inside(place, 2)).entries()) {
      const last = line.at(-1);
      if (!last || i === leg.length - 1 || Math.hypot(point.x - last.x, point.y - last.y) >= 3) line.push(point);
    }
    return line;
  });
  return { tints: [...tints.values()], crosses: [...crosses.values()], lines };
}

/** From 0 to 1, by logarithms, since the start of a level is visited thousands of times more than its frontier. */
function gradeOf(counts: number[]): (count: number) => number {
  const most = counts.reduce((a, b) => Math.max(a, b), 2);
  return (count) => Math.log(Math.max(1, count)) / Math.log(most);
}

export function drawMarks(screen: Screen, { tints, crosses, lines }: Marks): void {
  const { x: left, y: top, width, height } = screen.visible;
  const shows = ({ x, y }: Point, margin: number): boolean =>
    x > left - margin && y > top - margin && x < left + width + margin && y < top + height + margin;
  const strengthOf = gradeOf(tints.map(({ visits }) => visits));
  for (const tint of tints.filter((each) => shows(each, Math.max(each.width, each.height)))) {
    if (tint.isTrap) drawTrap(screen, tint);
    else drawTint(screen, tint, strengthOf(tint.visits));
  }
  for (const line of lines) drawLine(screen, line);
  const [start, finish] = [lines[0]?.[0], lines.at(-1)?.at(-1)];
  if (start) drawEnd(screen, start, "start");
  if (finish) drawEnd(screen, finish, "finish");
  const sizeOf = gradeOf(crosses.map(({ deaths }) => deaths));
  for (const cross of crosses) if (shows(cross, 10)) drawCross(screen, cross, 3.5 + 2.5 * sizeOf(cross.deaths));
}

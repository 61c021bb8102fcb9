// Which part of the display a shader works on.
import { type DrawCommand, type Edges, edgesOf } from "../graphics/commands.js";
import { measure } from "../graphics/text.js";
import type { Shaded } from "./shader.js";

export function paddingOf({ shader: { padding }, uniforms, under }: Shaded): number {
  return under ? 0 : Math.max(0, Number(typeof padding === "string" ? uniforms[padding] : padding));
}

/** Whether some commands are one picture that fills a shaded box, so that the shader can read it where it lies. */
export function isWholePicture([first, second]: DrawCommand[], { placing, width, height }: Shaded): boolean {
  if (second || first.type !== "image" || first.placing !== placing || "drawing" in first.bitmap) return false;
  return first.width === width && first.height === height && first.x === -width / 2 && first.y === -height / 2;
}

/** What has no box of its own, such as a map, has the display's. */
export function withBox(shaded: Shaded, [width, height]: readonly number[]): Shaded {
  if (shaded.under || (shaded.width > 0 && shaded.height > 0)) return shaded;
  const placing = { ...shaded.placing, x: width / 2, y: height / 2, turn: undefined, upright: true };
  return { ...shaded, placing, width: width / placing.scale, height: height / placing.scale };
}

/** A box that holds all that a command paints. */
function edgesOfCommand(command: DrawCommand): Edges {
  const around = (x: number, y: number, width: number, height: number, margin: number): Edges =>
    edgesOf(command.placing, x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  if (command.type === "circle") return around(command.x, command.y, 0, 0, command.radius + command.lineWidth);
  if (command.type === "text") {
    const { width, height } = measure(command.text, command);
    return around(command.x - width, command.y, 2 * width, height, command.size / 2);
  }
  if (command.type !== "polygon") return around(command.x, command.y, command.width, command.height, 0);
  const reach = command.points.reduce((most, [x, y]) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  return around(0, 0, 0, 0, reach + 5 * command.lineWidth);
}

/** How far outside its box an object has drawn, or a little more. A tall picture may stand on a small foot. */
export function overhangOf(
  commands: DrawCommand[],
  { placing, width, height }: Shaded,
  display: readonly number[],
): number {
  const own = edgesOf(placing, -width / 2, -height / 2, width, height);
  let most = 0;
  for (const command of commands)
    for (const [i, edge] of edgesOfCommand(command).entries())
      most = Math.max(most, (i < 2 ? own[i] - edge : edge - own[i]) || 0);
  // Turned, a corner of what was drawn may lie anywhere round the box.
  const turned = placing.upright ? most : 1.5 * (most + own[2] - own[0]);
  return Math.min(turned, display[0] + display[1]) / placing.scale;
}

/** The pixels of the display that a shaded box may touch, if there are any. */
export function shadedEdges(shaded: Shaded, padding: number, display: readonly number[]): Edges | undefined {
  if (!(shaded.width > 0 && shaded.height > 0)) return undefined;
  const [width, height] = [shaded.width + 2 * padding, shaded.height + 2 * padding];
  const [left, top, right, bottom] = edgesOf(shaded.placing, -width / 2, -height / 2, width, height).map((edge, i) =>
    Math.max(0, Math.min(display[i % 2], edge + (i < 2 ? -2 : 2))),
  );
  return left < right && top < bottom ? [left, top, right, bottom] : undefined;
}

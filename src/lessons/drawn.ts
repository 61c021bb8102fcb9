import type { Engine } from "../core/engine.js";
import type { Box } from "../core/geometry.js";
import { type DrawCommand, edgesOf } from "../graphics/commands.js";
import { drawingOf, type Show } from "../graphics/show.js";
import { measure } from "../graphics/text.js";

/** One thing in a frame, with the upright box that holds it, in whole pixels of the screen. */
export interface DrawnItem extends Box {
  /** A line is a "polygon", and a sprite is an "image". */
  type: "rect" | "circle" | "polygon" | "text" | "image";
  /** As the game wrote it. An image has none, and its colour is "". */
  color: string;
  /** "" for all but text. */
  text: string;
}

function boxOf(command: DrawCommand): Box {
  if (command.type === "circle") {
    const { x, y, radius } = command;
    return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  }
  if (command.type === "polygon") {
    const [xs, ys] = [0, 1].map((axis) => command.points.map((point) => point[axis]));
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }
  if (command.type !== "text") return command;
  const { width, height } = measure(command.text, command);
  return { x: command.x - width * { left: 0, center: 0.5, right: 1 }[command.align], y: command.y, width, height };
}

/** What can be seen of a run's frame, from the back to the front. */
export function drawnIn(engine: Engine, show: Show): DrawnItem[] {
  if (!engine.definition.screen) return [];
  const frame = drawingOf(engine, show, 1);
  return frame.commands.flatMap((command) => {
    const { type, placing } = command;
    const box = boxOf(command);
    const [x, y, right, bottom] = edgesOf(placing, box.x, box.y, box.width, box.height);
    if (!(placing.opacity > 0 && right > 0 && bottom > 0 && x < frame.width && y < frame.height)) return [];
    const color = type === "text" ? command.color : type === "image" ? "" : (command.fill ?? command.stroke ?? "");
    return { type, x, y, width: right - x, height: bottom - y, color, text: type === "text" ? command.text : "" };
  });
}

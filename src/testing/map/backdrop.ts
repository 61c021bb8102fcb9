import type { Box } from "../../core/geometry.js";
import { type DrawCommand, onDisplay } from "../../graphics/commands.js";

/**
 * Whether something that is fixed to the screen can be repeated from pane to pane with no seam, as a sky can and a
 * moon or a score cannot. It must fill the screen in each direction in which the level is larger than that.
 */
export function isBackdrop(command: DrawCommand, screen: Pick<Box, "width" | "height">, level: Box): boolean {
  if (command.type !== "rect" && command.type !== "image") return false;
  const [left, top] = onDisplay(command.placing, command.x, command.y);
  const [right, bottom] = onDisplay(command.placing, command.x + command.width, command.y + command.height);
  return (
    (level.width <= screen.width + 1 || (left <= 0 && right >= screen.width)) &&
    (level.height <= screen.height + 1 || (top <= 0 && bottom >= screen.height))
  );
}

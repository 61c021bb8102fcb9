import type { Engine } from "../core/engine.js";
import type { Player, View, World } from "../core/game.js";
import type { Box, Point } from "../core/geometry.js";
import { shareOf } from "../core/players.js";
import type { DrawList } from "./draw-list.js";

/** A part of the screen, and the camera that it is seen through. */
export interface Pane {
  area: Box;
  camera: View | undefined;
}

/** The parts that the top scene is shown in, which is one unless it is split. A player's own comes `first`. */
export function panesOf({ players, camera, width, height }: World, first?: { index: number }): Pane[] {
  if (!players.some((player) => player.camera)) return [{ area: { x: 0, y: 0, width, height }, camera }];
  return players
    .filter(({ present }) => present)
    .sort((a, b) => +(b.index === first?.index) - +(a.index === first?.index))
    .map((player) => ({ area: player.area, camera: player.camera ?? camera }));
}

/** The part that a point of the screen is in. Online each has a whole screen, so it matters `whose` point it is. */
export function paneAt(world: World, { x, y }: Point, whose?: { index: number }): Pane | undefined {
  const panes = panesOf(world, whose);
  const holds = ({ area }: Pane): boolean =>
    x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
  return panes.length > 1 ? panes.find(holds) : panes[0];
}

/** Where on the screen an object is, in one part of it. */
export function boxIn(
  { area, camera }: Pane,
  { x, y, width, height, fixedToScreen }: Box & { fixedToScreen?: boolean },
): Box {
  if (!camera || fixedToScreen) return { x: area.x + x, y: area.y + y, width, height };
  const { zoom } = camera;
  return {
    x: area.x + ((x - camera.x) * zoom + area.width / 2),
    y: area.y + ((y - camera.y) * zoom + area.height / 2),
    width: width * zoom,
    height: height * zoom,
  };
}

/**
 * Calls `draw` for each player whose view this display shows, as if their part of the screen were all of it. That is
 * the viewer alone, or everyone on a display that is shared.
 */
export function eachPane({ stage, game, data }: Engine, screen: DrawList, draw: (player: Player) => void): void {
  const { width, height, viewer } = screen;
  const { camera } = stage.data;
  const shown = game.players.filter(({ index, present }) => (viewer === undefined ? present : index === viewer));
  if (shown.length === 0) shown.push(game.players[0]);
  try {
    shown.forEach((player, rank) => {
      const { area } = player;
      // Online each has a whole screen, so whoever watches sees them all made smaller.
      const box = data.online || viewer !== undefined ? shareOf(game, rank, shown.length) : area;
      const scale = Math.min(box.width / area.width, box.height / area.height);
      const [x, y] = [box.x + (box.width - area.width * scale) / 2, box.y + (box.height - area.height * scale) / 2];
      const whole = { x: 0, y: 0, width: area.width, height: area.height };
      Object.assign(screen, { width: area.width, height: area.height, viewer: player.index });
      stage.data.camera = player.camera ?? camera;
      screen.group({ x, y, scale }, () => screen.clip(whole, () => draw(player)));
      if (shown.length > 1) screen.rect(x, y, area.width * scale, area.height * scale, { stroke: "#000" });
    });
  } finally {
    Object.assign(screen, { width, height, viewer });
    stage.data.camera = camera;
  }
}

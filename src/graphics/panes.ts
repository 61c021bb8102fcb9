import type { Engine } from "../core/engine.js";
import type { Player } from "../core/game.js";
import { shareOf } from "../core/players.js";
import type { DrawList } from "./draw-list.js";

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

import { fail } from "../../core/errors.js";
import type { World } from "../../core/game.js";
import type { Entity } from "../../core/objects.js";
import { expectDuration } from "../../core/time.js";
import type { VisualEffect } from "../../graphics/director.js";

/**
 * Shows an object all white for a moment, whatever it draws. The state never knows.
 * @example flash(game, hero, 100);
 */
export function flash(world: World, object: Entity, durationMs = 100): void {
  if (typeof object?.x !== "number") fail("flash() needs the game and an object: flash(game, enemy, 100).");
  expectDuration(durationMs, "flash()");
  world.output<VisualEffect>({ type: "flash", sceneId: world.sceneId, durationMs, flashes: object });
}

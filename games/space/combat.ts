// What happens when things meet, in both modes.
import { Enemy } from "./enemy.js";
import { Hero } from "./hero.js";
import * as M from "./messages.js";
import { explosion, Laser } from "./things.js";
import type { Rules } from "./types.js";

export function combat(space: Rules): void {
  space.onCollide(Laser, Enemy, ({ emit }, first, second) => emit(M.COLLISION_ENEMY_LASER, { first, second }));
  space.onCollide(Enemy, Hero, ({ emit }, enemy) => emit(M.COLLISION_ENEMY_HERO, { enemy }));
  space.onCollide("Shot", Hero, ({ emit }, enemy) => emit(M.COLLISION_ENEMY_HERO, { enemy }));

  space.on(M.COLLISION_ENEMY_LASER, ({ emit }, { first: laser, second: enemy }) => {
    laser.dead = true;
    if (--enemy.health > 0) emit(M.ENEMY_HURT, { enemy, laser });
    else emit(M.ENEMY_DESTROYED, { enemy, points: enemy.points });
  });

  space.on(M.COLLISION_ENEMY_HERO, ({ state, emit }, { enemy }) => {
    // The life goes first, so that ramming the last enemy with the last life is a loss.
    if (state.hero.shieldMs <= 0) emit(M.HERO_HURT);
    if (!(enemy instanceof Enemy)) enemy.dead = true;
    else if (enemy.fragile) emit(M.ENEMY_DESTROYED, { enemy, points: 0 });
  });

  space.on(M.ENEMY_DESTROYED, (game, { enemy, points }) => {
    enemy.dead = true;
    game.state.score += points;
    game.add(explosion(enemy));
    if (game.all(Enemy).length === 0 && game.outcome === "playing") game.emit(M.FIELD_CLEAR);
  });

  space.on(M.HERO_HURT, ({ state, emit }) => {
    state.lives--;
    if (state.lives <= 0) emit(M.GAME_END_LOSS);
  });

  space.on(M.GAME_END_WIN, ({ end }) => end("won"));
  space.on(M.GAME_END_LOSS, ({ end }) => end("lost"));
}

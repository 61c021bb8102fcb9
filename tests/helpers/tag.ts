import { burst, Movable, sound } from "tickwright";
import { blank } from "./games.js";

/** A game for two to four in which every input shows: ships that move, and shots that score on a hit. */
export function tag({ target = Infinity, ...config } = {}) {
  const assets = { shot: sound({ hz: 440, durationMs: 40 }), hit: sound({ hz: 110, durationMs: 40 }) };
  const shipFor = ({ add }, { index }) =>
    Object.assign(add(new Movable(40 + 70 * index, 100, "ship")), { width: 16, height: 16, owner: index });
  const game = blank({
    players: { min: 2, max: 4 },
    assets,
    setup: () => ({ ships: [], shots: [], hits: 0, log: [] }),
    ...config,
  });
  game.onPlayerJoin((game, player) => {
    game.state.ships[player.index] ??= shipFor(game, player);
    game.state.shots[player.index] ??= 0;
    game.state.log.push(`join ${player.index}`);
  });
  game.onPlayerLeave(({ state, tick }, { index }) => state.log.push(`leave ${index} on ${tick}`));
  game.onUpdate(({ players, state }) => {
    for (const { index, input } of players)
      if (state.ships[index]) state.ships[index].vx = 60 * input.axis("left", "right");
  });
  game.onPress("fire", (game, { index }) => {
    const { state, random } = game;
    const shot = game.add(new Movable(state.ships[index].x, 104, "shot"));
    Object.assign(shot, { width: 4, height: 4, owner: index, vx: random.pick([-200, 200]), lifetimeMs: 900 });
    assets.shot.play(game);
    if (++state.shots[index] >= target) game.end("won");
  });
  game.onCollide("shot", "ship", (game, shot, ship) => {
    if (shot.owner === ship.owner) return;
    shot.dead = true;
    game.state.hits++;
    assets.hit.play(game);
    burst(game, shot);
  });
  return game;
}

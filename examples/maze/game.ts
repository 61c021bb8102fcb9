// A map made of text, and a ghost that finds its way through it.
import { defineGame, findPath, GameObject, Tiles, tileMap, tween } from "tickwright";

const map = tileMap(
  `###############
   #@ooooo#oooooo#
   #o###o#ooo###o#
   #ooooo#o#ooooo#
   #o#o###o###o#o#
   #o#ooooooooo#o#
   #o###o###o###o#
   #ooooooooooooG#
   ###############`,
  16,
  {
    "#": { color: "#3547a8", solid: true },
    o: { color: "#3a3420" },
    "@": { object: true },
    G: { object: true },
  },
);
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const game = defineGame({
  name: "maze",
  screen: { width: 240, height: 160, grid: 16 },
  controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] },
  assets: { map },
  setup(world) {
    const tiles = world.add(new Tiles(map));
    const spawn = (type: string, color: string) => {
      const [{ x, y }] = map.objects(type);
      return Object.assign(world.add(new GameObject(x, y, type)), { color, hitbox: "circle" });
    };
    world.every(400, "chase");
    return { tiles, hero: spawn("@", "#ffd23c"), ghost: spawn("G", "#ff5d8f"), score: 0 };
  },
});

for (const action of ["left", "right", "up", "down"] as const) {
  game.onRepeat(action, { delayMs: 140, everyMs: 140 }, ({ state, end }) => {
    const { tiles, hero } = state;
    const { x, y } = tiles.cellAt({ x: hero.x + 16 * STEPS[action][0], y: hero.y + 16 * STEPS[action][1] });
    const tile = tiles.get(x, y);
    if (tile?.solid) return;
    Object.assign(hero, { x: 16 * x, y: 16 * y });
    tiles.set(x, y, undefined);
    if (tile && ++state.score === 50) end("won");
  });
}

game.on("chase", (game) => {
  const { tiles, hero, ghost } = game.state;
  const [next] = findPath(tiles.cellAt(ghost), tiles.cellAt(hero), (x, y) => !tiles.get(x, y)?.solid) ?? [];
  if (next) tween(game, ghost, { x: 16 * next.x, y: 16 * next.y }, { durationMs: 350 });
});

game.onCollide("@", "G", ({ end }) => end("lost"));
game.onDraw(({ state }, screen) => screen.text(`Sweep 50 tiles: ${state.score}`, 4, 148));
game.invariant(
  "nobody is in a wall",
  ({ state: { tiles, hero, ghost } }) => !tiles.blocks(hero) && !tiles.blocks(ghost),
);

export default game;

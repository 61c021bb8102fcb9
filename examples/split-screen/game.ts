// Two to four lanterns in a dark cave, each with a part of the screen. The first to seven gems wins.
import {
  Body,
  burst,
  Camera,
  Darkness,
  defineGame,
  GameObject,
  hypot,
  Light,
  type Screen,
  sound,
  Tiles,
  tileMap,
} from "tickwright";

const GEMS = 7;
const COLORS = ["#ff7a59", "#5cc8ff", "#ffd23c", "#9be564"];

const assets = {
  chime: sound({ hz: [880, 1320], durationMs: 140, volume: 0.2 }),
  cave: tileMap(
    `#######################
     #@....#.........#....@#
     #.....#..##.##..#.....#
     #..#.....#...#.....#..#
     #..####..#...#..####..#
     #.....................#
     ###..#..##...##..#..###
     #....#...........#....#
     ###..#..##...##..#..###
     #.....................#
     #..####..#...#..####..#
     #..#.....#...#.....#..#
     #.....#..##.##..#.....#
     #@....#.........#....@#
     #######################`,
    20,
    { "#": { color: "#77689a", solid: true }, "@": { object: true } },
  ),
};

class Caver extends Body {
  width = 12;
  height = 12;
  owner = 0;
  gems = 0;
  draw(screen: Screen): void {
    screen.circle(6, 6, 6, { fill: COLORS[this.owner], stroke: "#1c1630" });
    for (const x of [4, 8]) screen.circle(x + this.vx / 70, 5 + this.vy / 70, 1.2, "#1c1630");
  }
}

class Gem extends GameObject {
  width = 10;
  height = 10;
  draw(screen: Screen): void {
    // biome-ignore format: one shape
    screen.polygon([[5, 0], [10, 4], [5, 11], [0, 4]], { fill: "#ff8ae2", stroke: "#fff" });
  }
}

const game = defineGame({
  name: "split-screen",
  title: "Lanterns",
  screen: { width: 400, height: 240, background: "#3d3452" },
  players: { min: 2, max: 4 },
  controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] },
  seats: [{ left: ["KeyA"], right: ["KeyD"], up: ["KeyW"], down: ["KeyS"] }, {}],
  touch: { stick: true },
  kinds: { Caver, Gem },
  assets,
  setup(world) {
    const tiles = world.add(new Tiles(assets.cave));
    world.add(new Darkness({ color: "#4a4668", coarseColor: "#9a96b8" }));
    for (let i = 0; i < 5; i++) world.emit("hide");
    return { tiles, cavers: [] as Caver[] };
  },
});

// This hears the first players too. Having it lets a third and a fourth join in the middle of a run.
game.onPlayerJoin(({ state, add }, player) => {
  if (state.cavers[player.index]) return;
  const { x, y } = assets.cave.objects("@")[player.index];
  const caver = (state.cavers[player.index] = Object.assign(add(new Caver(x + 4, y + 4)), { owner: player.index }));
  add(new Light({ follow: caver, radius: 110, color: "#ffe9c4", flicker: 0.04, glow: 0.15 }));
  // Giving a player a camera is what splits the screen.
  player.camera = new Camera({ follow: caver, bounds: assets.cave, lagMs: 70 });
});

game.on("hide", ({ state, add, random }) => {
  const gem = add(new Gem());
  do Object.assign(gem, { x: 20 * random.int(3, 19) + 5, y: 20 * random.int(1, 13) + 5 });
  while (state.tiles.blocks(gem));
  add(new Light({ follow: gem, radius: 26, color: "#ff8ae2", shadows: false, glow: 0.3 }));
});

game.onUpdate(({ state, players }) => {
  for (const { index, input } of players) {
    const [x, y] = [input.axis("left", "right"), input.axis("up", "down")];
    const speed = 95 / Math.max(1, hypot(x, y));
    if (state.cavers[index]) Object.assign(state.cavers[index], { vx: x * speed, vy: y * speed });
  }
});

game.onCollide(Caver, Gem, (game, caver, gem) => {
  gem.dead = true;
  burst(game, gem, { colors: ["#fff", COLORS[caver.owner]], speed: 60 });
  assets.chime.play(game);
  if (++caver.gems === GEMS) game.end("won");
  else game.emit("hide");
});

// This runs once for each part. `screen.viewer` says whose it is, and `screen.width` how wide.
game.onDraw(({ state, players, timeMs }, screen) => {
  const { viewer = 0, width, height } = screen;
  const { gems } = state.cavers[viewer];
  const style = { color: COLORS[viewer], outline: "#1c1630", align: "center" } as const;
  const keys = screen.device === "keys" ? ["up", "left", "down", "right"].map((way) => screen.keyName(way)) : [];
  screen.rect(1, 1, width - 2, height - 2, { stroke: style.color });
  screen.text(`${players[viewer].name}: ${gems} of ${GEMS}`, width / 2, 6, style);
  if (gems === GEMS) screen.text("Winner!", width / 2, 20, { ...style, size: 16 });
  else if (timeMs < 6000) screen.text(`${keys.join("")} Find the gems!`, width / 2, height - 14, style);
});

// This runs once, over them all. With three players, a quarter of the screen is spare.
game.onDraw(
  ({ players }, screen) => {
    if (screen.viewer !== undefined || players.filter(({ present }) => present).length !== 3) return;
    screen.rect(200, 120, 200, 120, "#1c1630");
    screen.text("Press a pad to join", 300, 176, { color: "#9a96b8", align: "center" });
  },
  { wholeScreen: true },
);

export default game;

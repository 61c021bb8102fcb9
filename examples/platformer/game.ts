// A level from Tiled, a hero from an Aseprite sheet, and a camera that follows.
import {
  aseprite,
  burst,
  Camera,
  defineGame,
  GameObject,
  Movable,
  overlaps,
  Platformer,
  shake,
  sound,
  spriteSheet,
  Tiles,
  tiledMap,
} from "tickwright";

const assets = {
  level: tiledMap(new URL("./level.tmx", import.meta.url)),
  hero: aseprite(new URL("./hero.json", import.meta.url)),
  tiles: spriteSheet(new URL("./tiles.png", import.meta.url), { frameWidth: 16, frameHeight: 16 }),
  jump: sound({ hz: 280, toHz: 620, durationMs: 130, volume: 0.2 }),
  coin: sound({ hz: [990, 1320], durationMs: 160, volume: 0.2 }),
  ouch: sound({ wave: "saw", hz: 300, toHz: 60, durationMs: 350 }),
};
const FRAMES = { spikes: 3, coin: 4, flag: 5 };

class Hero extends Platformer {
  width = 12;
  height = 14;
  layer = 1;
  jumpHeight = 54;
}

class Lift extends Movable {
  width = 32;
  height = 6;
  color = "#d9a066";
  solid = "top";
  ends = [0, 0];

  update(): void {
    if (this.x <= this.ends[0]) this.vx = 36;
    if (this.x >= this.ends[1]) this.vx = -36;
  }
}

const game = defineGame({
  name: "platformer",
  title: "Hillside",
  screen: { width: 320, height: 176, background: "#7ec4f2", grid: 16 },
  controls: { left: ["ArrowLeft", "KeyA"], right: ["ArrowRight", "KeyD"], jump: ["Space", "ArrowUp", "KeyW"] },
  kinds: { Hero, Lift },
  assets,
  setup(world) {
    const tiles = world.add(new Tiles(assets.level));
    for (const [type, frame] of Object.entries(FRAMES)) {
      for (const { x, y } of assets.level.objects(type))
        world.add(new GameObject(x, y, type)).sprite = assets.tiles.frame(frame);
    }
    for (const { x, y, properties } of assets.level.objects("lift"))
      world.add(new Lift(x, y)).ends = [x, x + properties.travel];
    const [{ x, y }] = assets.level.objects("start");
    const hero = world.add(new Hero(x, y));
    world.camera = new Camera({ follow: hero, bounds: assets.level, lagMs: 80 });
    return { hero, tiles, start: { x, y }, score: 0, lives: 3 };
  },
});

game.onUpdate((game) => {
  const { hero } = game.state;
  hero.drive(game.input);
  hero.flipX = hero.facing < 0;
  hero.sprite = assets.hero.animation(!hero.blocked.down ? "jump" : hero.pose === "idle" ? "idle" : "run");
  if (hero.jumped) assets.jump.play(game);
  if (hero.y > assets.level.height) game.emit("hurt");
});

game.onCollide(Hero, "coin", (game, _, coin) => {
  coin.dead = true;
  game.state.score++;
  burst(game, { x: coin.x + 8, y: coin.y + 8 }, { colors: ["#fbf236", "#fff"], speed: 70 });
  assets.coin.play(game);
});
// Only the lower half of the tile is sharp.
game.onCollide(Hero, "spikes", ({ emit }, hero, spikes) => {
  if (overlaps(hero, { x: spikes.x + 2, y: spikes.y + 9, width: 12, height: 7 })) emit("hurt");
});
game.onCollide(Hero, "flag", ({ end }) => end("won"));

game.on("hurt", (game) => {
  const { state } = game;
  shake(game, 4);
  assets.ouch.play(game);
  if (--state.lives === 0) game.end("lost");
  state.hero.moveTo(state.start.x, state.start.y);
});

game.onDraw(({ state }, screen) => {
  screen.text(`Coins ${state.score}`, 20, 4, "#1d2b45");
  screen.text("♥".repeat(state.lives), 300, 4, { align: "right", color: "#c81e3c" });
});

game.invariant("the hero is never inside a wall", ({ state }) => !state.tiles.blocks(state.hero));
game.invariant("lives never go below 0", ({ state }) => state.lives >= 0);

export default game;

// Run right, over pits, spikes and beetles, to the flag. There is one life.
import { Body, burst, Camera, defineGame, GameObject, Platformer, sprite, Tiles, tileMap } from "tickwright";

const [TILE, ROWS, MAX_TILES] = [16, 14, 500];
const ZONES = [
  { name: "Meadow", sky: "#8fd3ff" },
  { name: "Downs", sky: "#ffc98f" },
  { name: "Moor", sky: "#8d86c9" },
];
const land = tileMap(Array(ROWS).fill(".".repeat(MAX_TILES)).join("\n"), TILE, {
  g: { solid: true, sprite: sprite("gggg dgdd dddd dddd", { g: "#5cb85c", d: "#7a5230" }) },
  d: { solid: true, color: "#7a5230" },
  "=": { solid: "top", sprite: sprite("aaaa bbbb .... ....", { a: "#d9a066", b: "#8f563b" }) },
});
const assets = {
  land,
  hero: sprite(".rrrr. rrrrrr .sses. .ssss. bbbbbb .bbbb. .b..b.", { r: "red", s: "bisque", e: "#222", b: "navy" }),
  beetle: sprite(".pppp. pwppwp pppppp p.pp.p", { p: "purple", w: "white" }),
  spike: sprite(".w...w. .w...w. www.www wwwwwww", { w: "#e8e8f0" }),
  coin: sprite(".yy. yyyy yyyy .yy.", { y: "gold" }),
  flag: sprite("wrrr wrrr w... w... w... w... w... w...", { w: "white", r: "crimson" }),
};

class Hero extends Platformer {
  width = 12;
  height = 14;
  wallJumpHeight = 0;
  sprite = assets.hero;
}
class Beetle extends Body {
  height = 10;
  gravity = 900;
  vx = -30;
  sprite = assets.beetle;
  home = this.x;
  update() {
    if (Math.abs(this.x - this.home) > 2 * TILE) this.vx = this.x > this.home ? -30 : 30;
  }
}
class Spike extends GameObject {
  width = 12;
  height = 8;
  sprite = assets.spike;
}
class Coin extends GameObject {
  width = 8;
  height = 8;
  sprite = assets.coin;
}
class Flag extends GameObject {
  height = 64;
  sprite = assets.flag;
}

const game = defineGame({
  name: "hills",
  screen: { width: 320, height: ROWS * TILE, grid: TILE },
  controls: { left: ["ArrowLeft", "KeyA"], right: ["ArrowRight", "KeyD"], jump: ["Space", "ArrowUp"] },
  kinds: { Hero, Beetle, Spike, Coin, Flag },
  assets,
  options: { tiles: 250 },
  setup(world) {
    const { add, random } = world;
    const length = Math.min(world.options.tiles, MAX_TILES);
    const tiles = add(new Tiles(land));
    let [column, top] = [0, 10];
    const ground = (count: number) => {
      for (; count > 0; count--, column++) {
        for (let row = top; row < ROWS; row++) tiles.set(column, row, row === top ? "g" : "d");
      }
    };
    ground(8);
    while (column < length - 18) {
      const piece = random.pick(["pit", "pit", "step", "step", "bridge", "spikes", "beetle", "beetle"]);
      if (random.chance(0.5)) add(new Coin((column + 1) * TILE + 4, (top - 4) * TILE + 8));
      if (piece === "pit") column += random.int(2, 3);
      else if (piece === "step") top = Math.max(6, Math.min(12, top + random.pick([-2, -1, 1, 2])));
      else if (piece === "bridge") {
        for (const along of [2, 3, 4]) tiles.set(column + along, top - 1, "=");
        column += 7;
      } else if (piece === "spikes") {
        for (let left = random.int(1, 2); left > 0; left--, ground(1))
          add(new Spike(column * TILE + 2, top * TILE - 8));
      } else {
        add(new Beetle((column + 3) * TILE, top * TILE - 10));
        ground(7);
      }
      ground(random.int(3, 5));
    }
    ground(length - column);
    add(new Flag((length - 3) * TILE, top * TILE - 64));
    const hero = add(new Hero(2 * TILE, 10 * TILE - 14));
    const bounds = { x: 0, y: 0, width: length * TILE, height: land.height };
    world.camera = new Camera({ follow: hero, bounds, lookAhead: 32 });
    return { hero, tiles, coins: 0, stomps: 0, jumps: 0, elapsedMs: 0, zone: ZONES[0].name, sky: ZONES[0].sky };
  },
});

game.onUpdate(({ state, input, tickMs, end }) => {
  const { hero } = state;
  hero.drive(input);
  hero.x = Math.max(0, hero.x);
  hero.flipX = hero.facing < 0;
  if (hero.jumped) state.jumps++;
  state.elapsedMs += tickMs;
  const zone = ZONES[Math.floor(hero.x / (60 * TILE)) % ZONES.length];
  [state.zone, state.sky] = [zone.name, zone.sky];
  if (hero.y > land.height) end("lost");
});
game.onCollide(Hero, Beetle, (game, hero, beetle, contact) => {
  if (contact.normal.y >= 0) return game.end("lost");
  beetle.dead = true;
  game.state.stomps++;
  hero.launch(28);
  burst(game, beetle, { colors: ["purple", "white"] });
});
game.onCollide(Hero, Coin, (game, _, coin) => {
  coin.dead = true;
  game.state.coins++;
  burst(game, coin, { colors: ["gold"], speed: 60 });
});
game.onCollide(Hero, Spike, ({ end }) => end("lost"));
game.onCollide(Hero, Flag, ({ end }) => end("won"));
game.onDraw(({ state }, screen) => screen.rect(0, 0, screen.width, screen.height, state.sky), { layer: -1 });
game.onDraw(({ state }, screen) => {
  screen.text(`${state.zone}  Coins ${state.coins}  ${(state.elapsedMs / 1000).toFixed(1)}s`, 4, 4, "#123");
});
game.invariant("the hero is never inside the ground", ({ state }) => !state.tiles.blocks(state.hero));

export default game;

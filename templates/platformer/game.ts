import { burst, Camera, defineGame, GameObject, Platformer, Pushable, sound, sprite, Tiles, tileMap } from "tickwright";

const level = tileMap(
  `#......................................#
   #......................................#
   #......................................#
   #...........................o..........#
   #..............o.o.........===.........#
   #.............=====..................o.#
   #.......o..............===.......#######
   #......===.......................#######
   #..................o.......##..........#
   #.@..x....ab##>..../#>.....##......o...#
   ###############..#######..##############`,
  16,
  {
    "#": { solid: true, color: "#5b7553" },
    "/": { solid: true, slope: [0, 1], color: "#5b7553" },
    a: { solid: true, slope: [0, 0.5], color: "#5b7553" },
    b: { solid: true, slope: [0.5, 1], color: "#5b7553" },
    ">": { solid: true, slope: [1, 0], color: "#5b7553" },
    "=": { solid: "top", sprite: sprite("aaaa bbbb .... ....", { a: "#d9a066", b: "#8f563b" }) },
    "@": { object: true },
    x: { object: true },
    o: { object: true },
  },
);

const assets = {
  level,
  hero: sprite(".rrrr. rrrrrr .sese. .ssss. bbbbbb .bbbb. .b..b.", {
    r: "#ff4f6d",
    s: "#ffd9b3",
    e: "#222",
    b: "#38b6ff",
  }),
  jump: sound({ hz: 300, toHz: 600, durationMs: 120, volume: 0.2 }),
  coin: sound({ hz: [990, 1320], durationMs: 160, volume: 0.2 }),
};

class Hero extends Platformer {
  width = 12;
  height = 14;
  sprite = assets.hero;
  runSpeed = 110; // pixels a second
  jumpHeight = 56; // pixels, with the button held
  riseMs = 350; // the time to the top of that jump
}

class Crate extends Pushable {
  gravity = 900;
  pushSpeed = 50;
  color = "#b9834a";
}

class Coin extends GameObject {
  width = 8;
  height = 8;
  color = "gold";
  hitbox = "circle";
}

const game = defineGame({
  name: "my-game",
  id: "GAME_ID", // keeps its saves apart from other games', so never change it
  screen: { width: 320, height: 176, background: "#1d2b45", grid: 16 },
  controls: {
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    down: ["ArrowDown", "KeyS"],
    jump: ["Space", "ArrowUp", "KeyW"],
  },
  kinds: { Hero, Crate, Coin },
  assets,
  setup(world) {
    const tiles = world.add(new Tiles(level));
    for (const { x, y } of level.objects("o")) world.add(new Coin(x + 4, y + 4));
    for (const { x, y } of level.objects("x")) world.add(new Crate(x, y));
    const [start] = level.objects("@");
    const hero = world.add(new Hero(start.x, start.y));
    world.camera = new Camera({ follow: hero, bounds: level, lookAhead: 24 });
    return { hero, tiles, score: 0 };
  },
});

game.onUpdate((game) => {
  const { hero } = game.state;
  hero.drive(game.input);
  hero.flipX = hero.facing < 0;
  if (hero.jumped) assets.jump.play(game);
  if (hero.y > level.height) game.end("lost");
});

game.onCollide(Hero, Coin, (game, _, coin) => {
  coin.dead = true;
  game.state.score++;
  burst(game, coin, { colors: ["gold"], speed: 60 });
  assets.coin.play(game);
  if (game.all(Coin).length === 0) game.end("won");
});

game.onDraw(({ all }, screen) => screen.text(`Coins left: ${all(Coin).length}`, 20, 4));

// Find bugs (`npm run fuzz`) plays the game by itself, and tries to break this.
game.invariant("the hero is never inside a wall", ({ state }) => !state.tiles.blocks(state.hero));

export default game;

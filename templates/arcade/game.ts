import { burst, Cooldown, clamp, defineGame, Movable, message, shake, sound, sprite } from "tickwright";

const assets = {
  ship: sprite("...w... ..wbw.. ..wbw.. .wwwww. wwwrwww w.w.w.w", { w: "#e8eeff", b: "#38b6ff", r: "#ff4f6d" }),
  rock: sprite(".aaaa. aabaaa aaaaba abaaaa aaabaa .aaaa.", { a: "#b08968", b: "#7f5539" }),
  pew: sound({ hz: 900, toHz: 200, durationMs: 100, volume: 0.2 }),
  boom: sound({ wave: "noise", hz: 2000, toHz: 200, durationMs: 300 }),
};

class Ship extends Movable {
  width = 21;
  height = 18;
  sprite = assets.ship;
  gun = new Cooldown(200);
}

class Laser extends Movable {
  width = 2;
  height = 8;
  vy = -320;
  color = "#5cf2ff";
  lifetimeMs = 800;
}

class Rock extends Movable {
  width = 18;
  height = 18;
  sprite = assets.rock;
  lifetimeMs = 8000;
}

const rockDue = message("rockDue");

const game = defineGame({
  name: "my-game",
  id: "GAME_ID", // keeps its saves apart from other games', so never change it
  screen: { width: 320, height: 240, background: "#0b0e1c" },
  controls: { left: ["ArrowLeft", "KeyA"], right: ["ArrowRight", "KeyD"], fire: ["Space"] },
  kinds: { Ship, Laser, Rock },
  assets,
  setup(world) {
    world.every(600, rockDue);
    return { ship: world.add(new Ship(150, 212)), score: 0, lives: 3 };
  },
});

game.onUpdate(({ state: { ship }, input, width, tickMs }) => {
  ship.x = clamp(ship.x + 0.16 * tickMs * input.axis("left", "right"), 0, width - ship.width);
});

game.onRepeat("fire", { delayMs: 200, everyMs: 200 }, (game) => {
  const { ship } = game.state;
  if (!ship.gun.use(game)) return;
  game.add(new Laser(ship.x + 9, ship.y));
  assets.pew.play(game);
});

game.on(rockDue, ({ add, random, state }) => {
  add(new Rock(random.int(0, 302), -18)).vy = 40 + random.int(0, 40) + state.score / 10;
});

game.onCollide(Laser, Rock, (game, laser, rock) => {
  laser.dead = rock.dead = true;
  game.state.score += 10;
  burst(game, laser, { colors: ["#b08968", "#ffd166"] });
  assets.boom.play(game);
});

game.onCollide(Rock, Ship, (game, rock) => {
  rock.dead = true;
  shake(game, 4);
  assets.boom.play(game, { pitch: 0.5 });
  if (--game.state.lives === 0) game.end("lost");
});

game.onDraw(({ state, highScores }, screen) => {
  screen.text(`Score ${state.score}  Best ${highScores()[0] ?? 0}`, 4, 4);
  screen.text("♥".repeat(state.lives), 316, 4, { align: "right", color: "#ff4f6d" });
});

// The game goes on until it is lost, so this tells Solve (`npm run solve`) what to count as a win.
// Delete it if you add a real one.
game.goal("won", ({ state }) => state.score >= 100);

// Find bugs (`npm run fuzz`) plays the game by itself, and tries to break these.
game.invariant("the ship stays on screen", ({ state: { ship }, width }) => ship.x >= 0 && ship.x + ship.width <= width);
game.invariant("lives never go below 0", ({ state }) => state.lives >= 0);

export default game;

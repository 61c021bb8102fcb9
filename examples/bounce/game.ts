// Motion: circles that bounce off what they hit, a tween, a ray and particles.
import { burst, centerOf, cos, defineGame, GameObject, Movable, raycast, rebound, sin, tween } from "tickwright";

class Ball extends Movable {
  width = 10;
  height = 10;
  hitbox = "circle";
  color = "#ffd23c";
}

class Bumper extends GameObject {
  color = "#3d7bff";
}

const game = defineGame({
  name: "bounce",
  screen: { width: 320, height: 200, background: "#141a2e" },
  kinds: { Ball, Bumper },
  setup(world) {
    const bumper = (x: number, y: number, width: number, height: number) =>
      Object.assign(world.add(new Bumper(x, y)), { width, height });
    bumper(-50, -50, 420, 54);
    bumper(-50, 196, 420, 54);
    bumper(-50, 0, 54, 200);
    bumper(316, 0, 54, 200);
    const round = Object.assign(bumper(60, 76, 48, 48), { hitbox: "circle", color: "#b45cf5" });
    tween(world, round, { x: 210 }, { durationMs: 3000, easing: "inOut", yoyo: true, times: Infinity });
    for (let i = 0; i < 6; i++) {
      const angle = world.random.range(0, 2 * Math.PI);
      Object.assign(world.add(new Ball(40 + 45 * i, 30)), { vx: 130 * cos(angle), vy: 130 * sin(angle) });
    }
  },
});

game.onCollide(Ball, Ball, (_, one, other, contact) => rebound(one, other, contact));
game.onCollide(Ball, Bumper, (_, ball, bumper, contact) => rebound(ball, bumper, contact));
game.onTouch(Ball, Bumper, (game, ball) => {
  burst(game, centerOf(ball), { count: 8, colors: ["#fff", ball.color], speed: 60 });
});

game.onDraw((game, screen) => {
  const from = { x: 160, y: 190 };
  const angle = sin(screen.timeMs / 900);
  const hit = raycast(game, from, { x: from.x + 400 * sin(angle), y: from.y - 400 * cos(angle) }, { kind: GameObject });
  if (hit) screen.line(from.x, from.y, hit.x, hit.y, "#ff4f6d");
});

game.invariant("no ball gets out", ({ all }) =>
  all(Ball).every(({ x, y }) => x > -20 && x < 330 && y > -20 && y < 210),
);

export default game;

// Stay alive for a minute. One hit ends it.
import { burst, clamp, defineGame, direction, type Game, GameObject, Movable, message, type Screen } from "tickwright";

const [WIDTH, HEIGHT, GOAL_MS, WAVE_MS] = [240, 240, 60_000, 10_000];
const HAIL_SPEEDS = [90, 100, 110, 120, 135, 150]; // by wave

interface State {
  wave: number;
  survivedMs: number;
  dodged: number;
}

class Moth extends GameObject {
  width = 10;
  height = 10;
  flap = 0;
  update({ input, tickMs }: Game) {
    const step = 0.12 * tickMs;
    this.x = clamp(this.x + step * input.axis("left", "right"), 0, WIDTH - this.width);
    this.y = clamp(this.y + step * input.axis("up", "down"), 0, HEIGHT - this.height);
    this.flap = (this.flap + 1) % 16;
  }
  draw(screen: Screen) {
    const span = this.flap < 8 ? 0 : 2;
    screen.rect(span, 2, 10 - 2 * span, 5, "wheat");
    screen.rect(4, 0, 2, 10, "white");
  }
}

class Hazard extends Movable {
  width = 8;
  height = 8;
  hitbox = "circle";
  update({ state }: Game<State>) {
    if (this.y > HEIGHT || this.y < -20 || this.x < -20 || this.x > WIDTH + 20) {
      this.dead = true;
      state.dodged++;
    }
  }
  draw(screen: Screen) {
    screen.circle(4, 4, 4, this.type === "spark" ? "orangered" : "lightblue");
  }
}

const hail = message("hail");
const spark = message("spark");

const game = defineGame({
  name: "dodge",
  screen: { width: WIDTH, height: HEIGHT, background: "#101828" },
  controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] },
  kinds: { Moth, Hazard },
  setup({ add, after }): State {
    add(new Moth(WIDTH / 2 - 5, HEIGHT - 50));
    after(100, hail);
    after(800, spark);
    return { wave: 0, survivedMs: 0, dodged: 0 };
  },
});

game.on(hail, ({ state, add, after, random }) => {
  const stone = add(new Hazard(random.range(-4, WIDTH - 4), -8, "hail"));
  stone.vy = HAIL_SPEEDS[state.wave] * random.range(0.8, 1.2);
  after(160 - 18 * state.wave, hail);
});

game.on(spark, ({ state, add, after, all, random }) => {
  const shot = add(new Hazard(random.pick([-8, WIDTH]), random.range(0, HEIGHT / 2), "spark"));
  const { x, y } = direction(shot, all(Moth)[0]);
  [shot.vx, shot.vy] = [130 * x, 130 * y];
  after(1000 - 100 * state.wave, spark);
});

game.onUpdate(({ state, tickMs, end }) => {
  state.survivedMs += tickMs;
  if (state.survivedMs >= GOAL_MS) end("won");
  else state.wave = Math.floor(state.survivedMs / WAVE_MS);
});

game.onCollide(Moth, Hazard, (game, moth) => {
  burst(game, moth, { colors: ["wheat", "white"], count: 24 });
  game.end("lost");
});

game.onDraw(({ state }, screen) => {
  screen.rect(0, 0, (WIDTH * state.survivedMs) / GOAL_MS, 3, "gold");
  screen.text(`${(state.survivedMs / 1000).toFixed(1)}s  Wave ${state.wave + 1}  Dodged ${state.dodged}`, 4, 6);
});

game.invariant("the moth stays on screen", ({ all }) => all(Moth).every(({ x }) => x >= 0 && x < WIDTH));

export default game;

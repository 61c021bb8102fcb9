// What it costs to have guessed wrong: a copy of the confirmed run, and eight ticks played again.
import { Engine } from "../dist/src/core/engine.js";
import { defineGame, GameObject, Movable } from "../dist/src/index.js";
import { Rollback } from "../dist/src/online/rollback.js";
import { addPhysics, RigidBody } from "../dist/src/physics/index.js";
import { startFrom } from "../dist/src/state/start.js";
import { figure, race, table, verdict } from "./measure.js";

const [DEPTH, FRAME_MS, FRAMES] = [8, 1000 / 60, 60];

class Ball extends Movable {
  width = 8;
  height = 8;
  update({ width, height }) {
    if (this.x < 0 || this.x > width) this.vx = Math.sign(width / 2 - this.x) * Math.abs(this.vx);
    if (this.y < 0 || this.y > height) this.vy = Math.sign(height / 2 - this.y) * Math.abs(this.vy);
  }
}

/** Balls that move, turn at the walls and score when they meet, on a field that grows with their number. */
function crowd(count, rigid) {
  const side = Math.round(36 * Math.sqrt(count));
  const game = defineGame({
    name: "crowd",
    screen: { width: side, height: side },
    players: 2,
    controls: { push: ["Space"] },
    kinds: { Ball },
    setup(world) {
      const { random, add } = world;
      if (rigid) addPhysics(world, { gravity: { x: 0, y: 0 } });
      for (const [x, y, width, height] of rigid
        ? [-40, side + 16].flatMap((at) => [
            [at, -40, 40, side + 96],
            [-40, at, side + 96, 40],
          ])
        : [])
        Object.assign(add(new GameObject(x, y)), { width, height, solid: true });
      const balls = Array.from({ length: count }, () => {
        const ball = add(new (rigid ? RigidBody : Ball)(random.range(0, side), random.range(0, side)));
        if (rigid) Object.assign(ball, { width: 8, height: 8, hitbox: "circle", bounce: 1, friction: 0 });
        return Object.assign(ball, { vx: random.range(-90, 90), vy: random.range(-90, 90) });
      });
      return { balls, meetings: 0 };
    },
  });
  game.onPress("push", ({ state }, { index }) => (state.balls[index].vx *= -1));
  return game.onCollide(Ball, Ball, ({ state }) => state.meetings++);
}

/** A second of frames, each `DEPTH` ticks ahead of the other player. With `wrong`, each brings a press for the oldest. */
function frames(game, wrong) {
  const start = { seed: 1, options: {}, highScores: {}, players: [{}, {}], online: true };
  const rollback = new Rollback(startFrom(new Engine(game), start), start);
  let now = DEPTH;
  rollback.advance(now);
  return () => {
    const before = rollback.rollbacks;
    for (let i = 0; i < FRAMES; i++) {
      const tick = ++now - DEPTH;
      if (wrong) rollback.write(tick, 1, [[tick % 2 ? "press" : "release", "push"]]);
      rollback.final = tick;
      rollback.advance(now);
    }
    if (rollback.rollbacks - before !== (wrong ? FRAMES : 0))
      throw new Error("It did not roll back as it was meant to.");
    return FRAMES;
  };
}

export async function rollback() {
  const rows = [];
  for (const [count, rigid] of [
    [50, false],
    [500, false],
    [5000, false],
    [50, true],
    [500, true],
  ]) {
    const game = crowd(count, rigid);
    const { right, wrong } = await race({ right: frames(game, false), wrong: frames(game, true) }, count > 500 ? 3 : 7);
    const target = count === 500 && !rigid ? `under 25%: ${verdict(wrong < FRAME_MS / 4)}` : "";
    const share = `${figure((100 * wrong) / FRAME_MS)}%`;
    rows.push([
      `${figure(count)} ${rigid ? "rigid bodies" : "moving objects"}`,
      figure(right),
      figure(wrong),
      share,
      target,
    ]);
  }
  table(
    ["Game", "A frame that guessed right, ms", `One that rolls back ${DEPTH} ticks, ms`, "Of a frame", "Target"],
    rows,
  );
}

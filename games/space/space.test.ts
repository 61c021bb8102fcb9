import { centerOf } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { Boss } from "./enemies.js";
import { Enemy } from "./enemy.js";
import space from "./index.js";

const start = (mode, seed = 1) => simulate(space, { seed, options: { mode } });

function steer(run, x) {
  const gap = x - centerOf(run.state.hero).x;
  run[gap < -6 ? "press" : "release"]("left")[gap > 6 ? "press" : "release"]("right");
  return Math.abs(gap) < 40;
}

test("left alone, the classic game is lost at 22.8 s, give or take 0.4", () => {
  const run = start("classic").step(3000);
  expect([run.outcome, run.state.lives, run.state.score]).toEqual(["lost", 0, 0]);
  expect(Math.abs(run.game.timeMs - 22_800)).toBeLessThanOrEqual(400);
});

test("a scripted player wins the classic game", () => {
  const run = start("classic");
  for (const x of [512, 414, 316, 610, 708]) {
    for (let shots = 0; shots < 5 && run.outcome === "playing"; run.step()) {
      if (!steer(run, x) || !run.state.hero.gun.ready(run.game)) continue;
      run.tap("fire");
      shots++;
    }
    run.press("down");
  }
  run.step(600);
  expect([run.outcome, run.state.score, run.state.lives]).toEqual(["won", 2500, 3]);
});

test("a laser on the seam between two columns kills one enemy, whose explosion lasts 300 ms", () => {
  const run = start("classic");
  run.state.hero.x = 511;
  run.tap("fire");
  while (run.state.score === 0) run.step();
  expect([
    run.game.all(Enemy).length,
    run.step(17).game.all("Explosion").length,
    run.step().game.all("Explosion").length,
  ]).toEqual([24, 1, 0]);
});

test("the hero stays on screen, and enemies that reach the bottom end the game", () => {
  const run = start("classic").press("left").step(3000);
  expect([Math.round(run.state.hero.x), run.outcome, run.state.lives, Math.round(run.game.timeMs / 1000)]).toEqual([
    0,
    "lost",
    3,
    31,
  ]);
});

test("lives stop at 0, and ramming the last enemy with the last life is a loss", () => {
  const crowded = start("classic");
  crowded.state.hero.moveTo(400, 90);
  expect(crowded.step().state.lives).toBe(0);
  const last = start("classic");
  for (const enemy of last.game.all(Enemy).slice(1)) enemy.dead = true;
  last.state.lives = 1;
  last.state.hero.moveTo(267, 0);
  expect(last.step().outcome).toBe("lost");
});

test("a scripted player that dodges gets through every wave and beats the boss", () => {
  const run = start("arcade").press("fire");
  const heard = new Set();
  let boss = false;
  while (run.outcome === "playing" && run.tick < 30_000) {
    const hero = centerOf(run.state.hero);
    const threats = [...run.game.all("Shot"), ...run.game.all(Enemy)];
    const targets = [...run.game.all("PowerUp").filter(({ y }) => y > 400), ...run.game.all(Enemy)];
    const aim = targets[0] ? centerOf(targets[0]).x + targets[0].vx * 0.5 : 512;
    const risk = (x) =>
      [0.05, 0.15, 0.25, 0.35, 0.5, 0.65].reduce(
        (sum, t) => {
          const at = hero.x + Math.sign(x - hero.x) * Math.min(Math.abs(x - hero.x), 460 * t);
          const near = threats.filter(
            (each) =>
              Math.hypot(centerOf(each).x + each.vx * t - at, centerOf(each).y + each.vy * t - hero.y) <
              52 + each.width / 2,
          );
          return sum + near.length / t;
        },
        Math.abs(x - aim) / 2000,
      );
    const places = [0, -30, 30, -80, 80, -160, 160, -280, 280]
      .map((step) => hero.x + step)
      .filter((x) => x > 38 && x < 986);
    steer(run, places.map((x) => [risk(x), x]).sort((a, b) => a[0] - b[0])[0][1]);
    run.step(3);
    heard.add(run.music);
    boss ||= run.game.all(Boss).length > 0;
  }
  expect([run.outcome, run.state.wave, boss]).toEqual(["won", 6, true]);
  expect([...heard]).toEqual(["theme", "bossTheme", undefined]);
  expect(run.sounds.map(({ name }) => name)).toContain("powerUp");
});

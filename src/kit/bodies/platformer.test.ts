import { Platformer, tween } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { bottomOf, crate, level, lift, wall } from "../../../tests/helpers/levels.js";

const close = (value) => expect.closeTo(value, 6);
const hero = (x, y, more) => Object.assign(new Platformer(x, y), { width: 10, height: 14 }, more);
const floor = (more) => wall(-1000, 14, { width: 2000, ...more });

/** The hero after each of some ticks of one intent. */
function play(run, it, intent, ticks) {
  it.drive(intent);
  return Array.from({ length: ticks }, () => run.step() && { ...it });
}
const topOf = (steps) => -Math.min(...steps.map(({ y }) => y));

test.each([20, 60, 144])("a held jump is as high and as long as it is set to be, at %i ticks a second", (tickRate) => {
  for (const [jumpHeight, riseMs, fallMs] of [
    [52, 350, 290],
    [200, 600, 700],
    [20, 200, 200],
  ]) {
    const it = hero(0, 0, { jumpHeight, riseMs, fallMs, maxFallSpeed: Infinity });
    const steps = play(level("", [floor(), it], undefined, { tickRate }).step(), it, { jump: true }, 2 * tickRate);
    const [top, end] = [steps.findIndex(({ y }) => y === -topOf(steps)), steps.findIndex(({ landed }) => landed)];
    expect([topOf(steps), steps.filter(({ jumped }) => jumped).length]).toEqual([close(jumpHeight), 1]);
    expect(Math.abs(top + 1 - (riseMs * tickRate) / 1000)).toBeLessThanOrEqual(1);
    expect(Math.abs(end - top - (fallMs * tickRate) / 1000)).toBeLessThanOrEqual(1.5);
  }
});

test("a jump's height follows the button, from the shortest tap", () => {
  const heights = [0, 1, 6, 10, 14, 30].map((ticks) => {
    const it = hero(0, 0);
    const run = level("", [floor(), it]).step();
    return topOf([...play(run, it, { jump: true }, ticks), ...play(run, it, {}, 60)]);
  });
  expect([heights[0], heights[1], heights[5]]).toEqual([16, 16, 52].map(close));
  for (let i = 2; i < 6; i++) expect(heights[i]).toBeGreaterThan(heights[i - 1] + 2);
});

test("it reaches its speed and loses it in the times that are set", () => {
  const it = hero(0, 0, { runSpeed: 120, startMs: 100, stopMs: 50 });
  const run = level("", [floor(), it]).step();
  expect(play(run, it, { run: -1 }, 7).map(({ vx }) => vx)).toEqual([-20, -40, -60, -80, -100, -120, -120].map(close));
  expect([it.facing, it.pose]).toEqual([-1, "run"]);
  expect([play(run, it, {}, 4).map(({ vx }) => vx), it.pose]).toEqual([[-80, -40, 0, 0].map(close), "idle"]);
});

test("a press counts for coyoteMs after an edge, and for bufferMs before landing", () => {
  const late = (ticks) => {
    const it = hero(0, 0, { coyoteMs: 100, wallJumpHeight: 0 });
    const run = level("", [floor({ width: 1001 }), it]).step();
    while (play(run, it, { run: 1 }, 1)[0].blocked.down);
    play(run, it, { run: 1 }, ticks);
    return play(run, it, { jump: true }, 1)[0].jumped;
  };
  expect([0, 5, 6].map(late)).toEqual([true, true, false]);
  const early = (ticks) => {
    const it = hero(0, -19, { bufferMs: 100 });
    const run = level("", [floor(), it]);
    // It lands on its eleventh tick, and could jump on the twelfth.
    expect(play(run, it, {}, 11 - ticks).some(({ landed }) => landed)).toBe(ticks === 0);
    return play(run, it, { jump: true }, 20).some(({ jumped }) => jumped);
  };
  expect([0, 6, 7].map(early)).toEqual([true, true, false]);
});

test("it slides down a wall that it presses against, and jumps away from it", () => {
  const it = hero(0, 0);
  const run = level("", [wall(10, -500, { height: 2000 }), it]);
  play(run, it, { run: 1 }, 30);
  expect([it.vy, it.pose]).toEqual([close(60), "slide"]);
  const from = it.y;
  const steps = play(run, it, { run: 1, jump: true }, 30);
  expect([from + topOf(steps), steps[8].vx, steps[0].facing]).toEqual([close(44), -110, -1]);
  expect(steps[29].x).toBe(0);
});

test("wall jumps and slides can be turned off, and a slope is no wall", () => {
  const it = hero(0, 0, { wallJumpHeight: 0, wallSlideSpeed: Infinity });
  const run = level("", [wall(10, -500, { height: 2000 }), it]);
  play(run, it, { run: 1 }, 30);
  expect([play(run, it, { run: 1, jump: true }, 1)[0].jumped, it.vy, it.pose]).toEqual([false, 380, "fall"]);
  const climber = hero(16, 6, { vy: -100 });
  expect(play(level("... ./. ###", [climber]), climber, { jump: true }, 1)[0].jumped).toBe(false);
});

test("it has as many jumps in the air as it is given", () => {
  const it = hero(0, 0, { airJumps: 1 });
  const run = level("", [floor(), it]).step();
  const steps = [0, 1, 2].flatMap(() => [...play(run, it, { jump: true }, 21), ...play(run, it, {}, 1)]);
  expect(steps.filter(({ jumped }) => jumped).length).toBe(2);
});

test("it drops through one-way floors, slopes and lifts, one at a tap, and never through a wall", () => {
  for (const rows of ["... === ... === ###", "... .<. ... === ###"]) {
    const it = hero(20, -5);
    const run = level(rows, [it]).step(30);
    const landings = [0, 1, 2].map(() => play(run, it, { drop: true }, 1) && bottomOf(play(run, it, {}, 40).at(-1)));
    expect(landings).toEqual([48, 64, 64]);
  }
  for (const y of [-200, 100]) {
    const [it, raft] = [hero(0, 0), lift(0, 14, { solid: "top" })];
    const run = level("", [it, raft]).step();
    tween(run.game, raft, { y }, { durationMs: 2000 });
    play(run.step(5), it, { drop: true }, 1);
    expect(bottomOf(play(run, it, {}, 30).at(-1))).toBeGreaterThan(raft.y + 20);
  }
});

test("it slips round a corner that it would have clipped, and bumps one that it is well under", () => {
  const rises = [7, 5].map((x) => {
    const it = hero(0, 0);
    return topOf(play(level("", [floor(), wall(x, -30), it]).step(), it, { jump: true }, 40));
  });
  expect(rises).toEqual([close(52), 14]);
});

test("it slips out of a crush that only clips it, from above or against a ledge", () => {
  const crushes = (solids, rise = 0) => {
    const it = hero(0, 0);
    const run = level("", [lift(-50, 14, { width: 100, vy: rise }), it, ...solids], (game) =>
      game.onCrushed(Platformer, ({ state }) => state.log.push(1)),
    );
    return [run.step(40).state.log.length > 0, it.x];
  };
  expect([7, 5].map((x) => crushes([lift(x, -20, { vy: 40 })]))).toEqual([
    [false, -3],
    [true, 0],
  ]);
  expect([7, 5].map((x) => crushes([wall(x, -30)], -40))).toEqual([
    [false, -3],
    [true, 0],
  ]);
  expect(crushes([lift(7, -20, { vy: 40 }), wall(-16, -2)])).toEqual([true, 0]);
});

test("one wall gives jump after jump, unless it is told not to", () => {
  const kicks = [true, false].map((climbsOneWall) => {
    const it = hero(0, 0, { climbsOneWall });
    const run = level("", [wall(10, -500, { height: 2000 }), it]);
    const steps = [0, 1, 2].flatMap(() => [
      ...play(run, it, { run: 1 }, 5),
      ...play(run, it, { run: 1, jump: true }, 30),
    ]);
    return steps.filter(({ jumped }) => jumped).length;
  });
  expect(kicks).toEqual([3, 1]);
});

test("launch throws it to a height whatever is pressed, and pushing is a pose", () => {
  const it = hero(0, 0);
  const run = level("", [floor(), it, crate(20, -2, { pushSpeed: 30 })]).step();
  it.launch(100);
  expect(topOf(play(run, it, {}, 90))).toEqual(close(100));
  expect(play(run, it, { run: 1 }, 30).at(-1).pose).toBe("push");
});

test("it takes a player's input under any names, even a tap within one tick, and saves in mid-jump", () => {
  const run = level("", [floor(), hero(0, 0)], (game) =>
    game.onUpdate(({ state, input }) => state.objects[1].drive(input, { jump: "fire" })),
  ).step();
  run.press("right").tap("fire").step(3);
  const loaded = simulate(run.engine.definition, { save: run.save() });
  expect([run.state.objects[1].pose, loaded.step(40).hash()]).toEqual(["jump", run.step(40).hash()]);
});

test("a wrong setting or intent is named", () => {
  expect(() => level("", [hero(0, 0, { riseMs: 0 })]).step()).toThrow("riseMs must be a number above 0, not 0");
  expect(() => level("", [hero(0, 0, { runSpeed: NaN })]).step()).toThrow("runSpeed must be");
  expect(() => hero(0, 0).drive({ jmup: true })).toThrow('Did you mean "jump"');
  expect(() => hero(0, 0).drive()).toThrow("drive() needs game.input");
});

import { Cooldown, createRandom } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { Queue } from "./queue.js";

/** A tick is 10 ms here. Each timer logs its tick and its payload. */
function timed(config = {}) {
  const game = blank({ tickRate: 100, ...config });
  for (const scene of [game, game.scene("pause")])
    scene.on("due", ({ state, tick }, name) => state.log.push(`${tick} ${name}`));
  return game;
}

const CARRY_ON = {
  "as it is": (run) => run,
  "after a save and a load": (run, game) => simulate(game, { save: run.save() }),
  "after a snapshot and a restore": (run) => {
    const snapshot = run.snapshot();
    return run.step(20).restore(snapshot);
  },
};

describe.each(Object.keys(CARRY_ON))("%s", (way) => {
  test("timers that fall on one tick fire oldest first, whichever was due first within it", () => {
    const game = timed();
    const run = simulate(game);
    const { after, every } = run.game;
    after(60, "due", "a");
    every(30, "due", "b");
    after(51, "due", "c");
    every(19, "due", "d");
    run.step(3);
    after(30, "due", "e");
    every(26, "due", "f");
    after(21, "due", "g");
    expect(CARRY_ON[way](run, game).step(3).state.log.join()).toBe("2 d,3 b,4 d,6 a,6 b,6 c,6 d,6 e,6 f,6 g");
  });

  test("a timer that has fired or been cancelled stays gone, and ids are not used again", () => {
    const game = timed();
    const first = simulate(game);
    const ids = [10, 30, 40].map((ms) => first.game.after(ms, "due", ms));
    first.hash();
    first.step().hash();
    first.game.cancel(ids[1]);
    const run = CARRY_ON[way](first, game);
    expect(ids).not.toContain(run.game.after(10, "due", "new"));
    expect(run.step(9).state.log).toEqual(["1 10", "2 new", "4 40"]);
  });

  test("a repeating timer keeps its place in its period", () => {
    const game = timed();
    const run = simulate(game);
    run.game.every(25, "due", "a");
    run.hash();
    expect(CARRY_ON[way](run.step(4), game).step(6).state.log).toEqual(["3 a", "5 a", "8 a", "10 a"]);
  });
});

test("a covered scene's timer can be cancelled from the scene over it", () => {
  const run = simulate(timed());
  const id = run.game.every(30, "due", "cancelled");
  run.game.after(30, "due", "kept");
  run.game.scenes.push("pause");
  run.step().game.after(10, "due", "paused");
  run.game.cancel(id);
  run.game.scenes.pop();
  expect(run.step(10).state.log).toEqual(["2 paused", "4 kept"]);
});

test("a timer dies with its scene, and cancelling it then is no error", () => {
  const run = simulate(timed());
  run.game.scenes.push("pause");
  const id = run.step().game.after(30, "due", "left behind");
  run.game.scenes.replace("pause");
  expect(run.step(10).state.log).toEqual([]);
  const hash = run.hash();
  run.game.cancel(id);
  expect(run.hash()).toBe(hash);
});

test("a timer can cancel a younger one that is due on the same tick", () => {
  const run = simulate(timed().on("stop", ({ cancel, state }) => cancel(state.id)));
  run.game.after(10, "stop");
  run.state.id = run.game.after(10, "due", "cancelled");
  run.game.after(10, "due", "kept");
  expect(run.step(2).state.log).toEqual(["1 kept"]);
});

test("a timer that ends the game is the last to fire", () => {
  const run = simulate(timed().on("stop", ({ end }) => end("lost")));
  run.game.after(10, "stop");
  run.game.after(10, "due", "late");
  expect(run.step().state.log).toEqual([]);
});

test.each([1, 2, 3])("many timers fire, and are stored, as a plain list says: seed %i", (seed) => {
  const game = timed();
  const random = createRandom(seed);
  let run = simulate(game);
  let list = [];
  let made = 0;
  const tickOf = ({ atMs }) => Math.ceil(atMs / 10);
  const sorted = () => list.toSorted((a, b) => tickOf(a) - tickOf(b) || a.name - b.name);
  for (let tick = 1; tick <= 60; tick++) {
    for (let n = random.int(0, 6); n > 0; n--) {
      const [name, ms, repeats] = [made++, random.int(3, 150), random.chance(0.3)];
      const id = run.game[repeats ? "every" : "after"](ms, "due", name);
      list.push({ id, name, atMs: (tick - 1) * 10 + ms, everyMs: repeats && ms });
    }
    const share = tick % 20 === 0 ? 0.8 : 0.04;
    for (const timer of list.filter(() => random.chance(share))) {
      run.game.cancel(timer.id);
      list = list.filter((each) => each !== timer);
    }
    if (tick % 13 === 0) run = random.pick(Object.values(CARRY_ON))(run, game);
    const expected = [];
    for (let [next] = sorted(); next && tickOf(next) <= tick; [next] = sorted()) {
      expected.push(`${tick} ${next.name}`);
      if (next.everyMs) next.atMs += next.everyMs;
      else list = list.filter((each) => each !== next);
    }
    expect(run.step().state.log.splice(0).join()).toBe(expected.join());
    if (tick % 3 === 0)
      expect(run.engine.flushed().scenes[0].timers.map(({ id }) => id)).toEqual(sorted().map(({ id }) => id));
  }
});

test("a queue gives its items least first", () => {
  const queue = new Queue((a, b) => a - b);
  for (const item of [5, 1, 8, 3, 3, 9, 0, 7]) queue.push(item);
  expect([queue.size, queue.first]).toEqual([8, 0]);
  expect(Array.from({ length: 8 }, () => queue.pop())).toEqual([0, 1, 3, 3, 5, 7, 8, 9]);
  expect([queue.size, queue.first]).toEqual([0, undefined]);
});

test("a time that is no duration is refused", () => {
  const { after, every } = simulate(timed()).game;
  for (const ms of [-1, NaN, "5", undefined]) {
    const wrong = ms === "5" ? '"5"' : ms;
    expect(() => after(ms, "due")).toThrow(`after() needs a time of 0 or more milliseconds, not ${wrong}.`);
    expect(() => new Cooldown(ms)).toThrow(`A Cooldown needs a time of 0 or more milliseconds, not ${wrong}.`);
  }
  for (const ms of [0, -1, 1e-9, NaN])
    expect(() => every(ms, "due")).toThrow(`every() needs a time of at least 0.01 milliseconds, not ${ms}.`);
});

test("time is counted in ticks of the game's own rate", () => {
  const { game } = simulate(blank({ tickRate: 25 })).step(3);
  expect([game.tick, game.tickMs, game.timeMs]).toEqual([3, 40, 120]);
});

describe("a cooldown", () => {
  test("counts down, is not put back by a use that fails, and can be restarted", () => {
    const run = simulate(timed());
    const { game } = run;
    const gun = new Cooldown(50);
    expect([gun.ready(game), gun.remainingMs(game), gun.use(game), gun.remainingMs(game)]).toEqual([true, 0, true, 50]);
    run.step(2);
    expect([gun.ready(game), gun.use(game), gun.remainingMs(game)]).toEqual([false, false, 30]);
    gun.restart(game);
    expect([gun.remainingMs(run.step(4).game), gun.remainingMs(run.step(9).game)]).toEqual([10, 0]);
  });

  test("pauses with its scene, and is ready in any other", () => {
    const run = simulate(timed());
    const gun = new Cooldown(50);
    gun.use(run.game);
    run.game.scenes.push("pause");
    expect(gun.ready(run.step().game)).toBe(true);
    run.step(20).game.scenes.pop();
    expect(gun.remainingMs(run.step().game)).toBe(40);
  });

  test("is saved without being listed in kinds", () => {
    const game = timed({ setup: () => new Cooldown(50) });
    const run = simulate(game);
    run.state.use(run.game);
    const loaded = simulate(game, { save: run.step().save() });
    expect(loaded.state.remainingMs(loaded.game)).toBe(40);
  });
});

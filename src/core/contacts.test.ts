import { createRandom, gameObject, movable } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { sweepRound } from "./sweep-round.js";

// A tick is a second here, so a velocity is how far an object goes in one.
const box = (x, y, more) => ({ ...gameObject, ...movable, x, y, width: 10, height: 10, ...more });
const circle = (x, y, more) => box(x, y, { hitbox: "circle", ...more });

/** The time and the normal of the contact between two objects, if they have one. */
function meeting(a, b) {
  const game = blank({ tickRate: 1 }).onCollide("a", "b", ({ state }, _, __, { time, normal }) =>
    state.log.push(...[time, normal.x, normal.y].map((each) => +each.toFixed(9) + 0)),
  );
  const run = simulate(game);
  run.game.add(box(500, 500, { type: "bystander" }));
  run.game.add({ ...a, type: "a" });
  run.game.add({ ...b, type: "b" });
  return run.step().state.log;
}

describe("boxes", () => {
  test("that overlap already are told the shortest way apart", () => {
    expect(meeting(box(-8, 1), box(0, 0))).toEqual([0, -1, 0]);
    expect(meeting(box(8, 1), box(0, 0))).toEqual([0, 1, 0]);
    expect(meeting(box(1, -8), box(0, 0))).toEqual([0, 0, -1]);
    expect(meeting(box(1, 8), box(0, 0))).toEqual([0, 0, 1]);
  });

  test("meet on the side that closes last", () => {
    expect(meeting(box(-15, -20, { vx: 20, vy: 20 }), box(0, 0))).toEqual([0.5, 0, -1]);
    expect(meeting(box(20, 15, { vx: -20, vy: -20 }), box(0, 0))).toEqual([0.5, 1, 0]);
    expect(meeting(box(-10, 9, { vx: 5 }), box(0, 0))).toEqual([0, -1, 0]);
  });

  test("get a normal of their own for each contact of a tick", () => {
    const game = blank();
    for (const type of ["wall", "floor"])
      game.onCollide("hero", type, ({ state }, _, __, { normal }) => state.log.push(`${normal.x},${normal.y}`));
    const run = simulate(game);
    for (const [x, y, type] of [
      [0, 0, "hero"],
      [9, 0, "wall"],
      [0, 9, "floor"],
    ])
      run.game.add(box(x, y, { type }));
    expect(run.step(2).state.log).toEqual(["-1,0", "0,-1", "-1,0", "0,-1"]);
  });

  test("meet on the tick on which they part, but not by ending in touch or grazing a corner", () => {
    expect(meeting(box(9, 0, { vx: 50 }), box(0, 0))).toEqual([0, 1, 0]);
    expect(meeting(box(-20, 0, { vx: 10 }), box(0, 0))).toEqual([]);
    expect(meeting(box(-20, 0, { vx: 20, vy: -20 }), box(0, 0))).toEqual([]);
  });

  test("that are nowhere, or of less than no size, touch nothing", () => {
    const wrong = [{ x: NaN }, { y: Infinity }, { width: -1 }, { height: -1 }, { width: Infinity }, { vy: NaN }];
    for (const fields of wrong) expect(meeting(box(5, 5, fields), box(0, 0))).toEqual([]);
    expect(meeting(box(1, 5, { width: 0, height: 0 }), box(0, 0))).toEqual([0, -1, 0]);
  });
});

describe("circles", () => {
  test("meet a box's side, or its corner", () => {
    expect(meeting(circle(-20, 0, { vx: 40 }), box(0, 0))).toEqual([0.25, -1, 0]);
    expect(meeting(box(0, 0), circle(0, 20, { vy: -40 }))).toEqual([0.25, 0, -1]);
    // The centre passes 3 above the corner, so it is 5 away with 4 still to go.
    expect(meeting(circle(-19, -8, { vx: 20 }), box(0, 0))).toEqual([0.5, -0.8, -0.6]);
  });

  test("that only touch do not overlap", () => {
    expect(meeting(circle(6, 8), circle(0, 0))).toEqual([]);
    expect(meeting(circle(6, 8, { vx: 5 }), circle(0, 0))).toEqual([]);
    expect(meeting(circle(-20, 10, { vx: 40 }), circle(0, 0))).toEqual([]);
    expect(meeting(circle(-20, 0, { vx: 10 }), circle(0, 0))).toEqual([]);
  });

  test("that overlap already point away from each other, or upward when there is no away", () => {
    expect(meeting(circle(3, 4), circle(0, 0))).toEqual([0, 0.6, 0.8]);
    expect(meeting(circle(0, 0), circle(0, 0))).toEqual([0, 0, -1]);
    expect(meeting(circle(1, 2), box(0, 0))).toEqual([0, 0, -1]);
  });

  test("are as tall as they are wide, whatever their box", () => {
    const flat = circle(0, 0, { width: 40, height: 2 });
    expect([20, 21].map((y) => meeting(flat, box(15, y)))).toEqual([[0, 0, -1], []]);
    expect([-28, -29].map((y) => meeting(flat, box(15, y)))).toEqual([[0, 0, 1], []]);
    const thin = circle(0, 0, { height: 40 });
    expect([24, 25].map((y) => meeting(thin, box(0, y)))).toEqual([[0, 0, -1], []]);
  });

  test("leave the boxes in their scene as boxes", () => {
    const run = simulate(blank().onCollide("a", "a", ({ state }, a, b) => state.log.push([a.x, b.x])));
    for (const object of [circle(100, 0), box(0, 0), box(9, 9)]) run.game.add({ ...object, type: "a" });
    expect(run.step().state.log).toEqual([[0, 9]]);
    expect(meeting(box(0, 0, { hitbox: "box" }), box(9, 9))).toEqual([0, -1, 0]);
  });

  test("meet when a search along their way says that they do", () => {
    const { range, pick } = createRandom(1);
    const ROUND = [
      [true, true],
      [true, false],
      [false, true],
    ];
    let hits = 0;
    for (let i = 0; i < 300; i++) {
      const round = pick(ROUND);
      const paths = round.map(() => [...[0, 1, 2, 3].map(() => range(-30, 30)), range(2, 25), range(2, 25)]);
      const radius = paths.reduce((sum, path, n) => sum + (round[n] ? path[4] / 2 : 0), 0);
      // From the nearest point of the box, or the other centre, to the centre of the circle.
      const offset = (time) =>
        [0, 1].map((axis) => {
          const [a, b] = paths.map((path) => path[axis] * (1 - time) + path[axis + 2] * time + path[axis + 4] / 2);
          const half = round.includes(false) ? paths[round.indexOf(false)][axis + 4] / 2 : 0;
          return a - b - Math.max(-half, Math.min(half, a - b));
        });
      const gap = (time) => Math.hypot(...offset(time)) - radius;
      // The gap is convex in time, so thirds find its least, and then halves find where it closes.
      let [low, high] = [0, 1];
      for (let n = 0; n < 30; n++) {
        const third = (high - low) / 3;
        if (gap(low + third) > gap(high - third)) low += third;
        else high -= third;
      }
      const normal = new Float64Array(2);
      const time = sweepRound(Float64Array.from(paths.flat()), [0, 6], round, normal);
      if (gap(high) >= 0) {
        expect(time).toBe(-1);
        continue;
      }
      hits++;
      low = 0;
      for (let n = 0; n < 35; n++) {
        if (gap((low + high) / 2) < 0) high = (low + high) / 2;
        else low = (low + high) / 2;
      }
      expect(time).toBeCloseTo(low, 8);
      const [x, y] = offset(time);
      if (time > 0) expect(Math.hypot(normal[0] - x / radius, normal[1] - y / radius)).toBeCloseTo(0, 8);
    }
    expect(hits).toBeGreaterThan(50);
  });
});

describe("rules", () => {
  const pile = (game, ...types) => {
    const run = simulate(game);
    for (const [id, type] of types.entries()) run.game.add(box(0, 0, { id, type }));
    return run;
  };
  const note = ({ state }, a, b) => state.log.push(`${a.id}${b.id}`);

  test("fire for the older objects first, and then in the order of subscribing", () => {
    const game = blank().onCollide("b", "a", note).onCollide("a", "a", note).onCollide("a", "b", note);
    expect(pile(game, "a", "b", "a").step().state.log).toEqual(["10", "01", "02", "12", "21"]);
  });

  test("stop when either object has died, or the game has ended", () => {
    const logAfter = (act, ...types) => {
      const game = blank().onCollide("a", "b", note).onCollide("a", "b", act);
      return pile(game, ...types).step().state.log;
    };
    expect(logAfter((_, a) => (a.dead = true), "a", "b", "b")).toEqual(["01"]);
    expect(logAfter((_, __, b) => (b.dead = true), "a", "a", "b")).toEqual(["02"]);
    expect(logAfter(({ end }) => end("lost"), "a", "b", "b")).toEqual(["01"]);
  });

  test("that are subscribed between two ticks count from the next", () => {
    const game = blank();
    const run = pile(game, "a", "b").step();
    game.onCollide("a", "b", note);
    expect(run.step().state.log).toEqual(["01"]);
  });

  test("are the restored scene's after a restore", () => {
    const game = blank().onCollide("a", "b", note);
    game.scene("map").onCollide("b", "a", note);
    const run = pile(game, "a", "b");
    const snapshot = run.snapshot();
    run.game.scenes.replace("map");
    expect(run.step().restore(snapshot).step().state.log).toEqual(["01"]);
  });
});

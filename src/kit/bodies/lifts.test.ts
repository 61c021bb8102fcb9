import { Body, body as bodyTrait, GameObject, gameObject, Pushable, rebound, Tiles, tween } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { bottomOf, crate, level, lift, ordersOf, walker, wall } from "../../../tests/helpers/levels.js";

const close = (value) => expect.closeTo(value, 6);
const logCrushes = (game) =>
  game.onCrushed(Body, ({ state }, body, by) => state.log.push(`${body.type} by ${by.type}`));

/** Each gives the rules, and what to do between ticks, to move a lift by so much a tick. */
const WAYS = {
  velocity: (it, x, y) => [(game) => game.onUpdate(() => Object.assign(it, { vx: 60 * x, vy: 60 * y }))],
  "a tween": (it, x, y) => [
    (game) => game.onEnter((run) => tween(run, it, { x: it.x + 600 * x, y: it.y + 600 * y }, { durationMs: 10_000 })),
  ],
  assigning: (it, x, y) => [(game) => game.onUpdate(() => Object.assign(it, { x: it.x + x, y: it.y + y }))],
  moveTo: (it, x, y) => [(game) => game.onUpdate(() => it.moveTo(it.x + x, it.y + y))],
  "a change between ticks": (it, x, y) => [() => {}, (tick) => tick > 0 && it.moveTo(it.x + x, it.y + y)],
};

describe.each(Object.keys(WAYS))("a lift that is moved by %s", (way) => {
  const play = (rows, objects, it, [x, y], ticks, check = () => {}) => {
    const [rules, between] = WAYS[way](it, x, y);
    const run = level(rows, objects, (game) => [rules(game), logCrushes(game)]);
    for (let tick = 0; tick < ticks; tick++) {
      between?.(tick);
      check(run.step(), tick);
    }
    return run;
  };

  test.each([true, "top"])("catches a body that is dropped from any of 40 heights, when solid is %s", (solid) => {
    for (let height = 0; height < 40; height++) {
      const [it, body] = [lift(0, 400, { solid, height: 4 }), walker(10, 386 - 3.7 * height)];
      play("", height % 2 ? [it, body] : [body, it], it, [0, -2.5], 60);
      expect([bottomOf(body), body.blocked.down]).toEqual([close(it.y), true]);
    }
  });

  test.each([
    [0, -2],
    [0, 2],
    [1.3, -0.7],
    [-3, 6],
  ])("carries a body on a crate, at %d and %d a tick, with no gap in any order", (x, y) => {
    for (const order of ordersOf([0, 1, 2, 3])) {
      const things = [lift(0, 100), crate(4, 84), crate(20, 84), walker(8, 70)];
      const [it, left, right, rider] = things;
      // Riders have a tick to find their feet.
      for (const each of [left, right, rider])
        each.ground = { object: each === rider ? left : it, x: each === rider ? 4 : 0, y: bottomOf(each) };
      play(
        "",
        order.map((i) => things[i]),
        it,
        [x, y],
        40,
        () => {
          expect([left.x - it.x, right.x - it.x, rider.x - it.x]).toEqual([4, 20, 8].map(close));
          expect([bottomOf(left), bottomOf(right), bottomOf(rider)]).toEqual([it.y, it.y, left.y].map(close));
        },
      );
    }
  });

  test("crushes its rider against a ceiling, and does not carry it through", () => {
    const [it, rider] = [lift(0, 60, { height: 40 }), walker(10, 46)];
    const run = play("### ... ...", [rider, it], it, [0, -1], 40, ({ state }) => {
      expect(rider.y).toBeGreaterThanOrEqual(16);
      expect(state.log.splice(0)).toEqual(it.y < 30 - 1e-6 ? ["walker by lift"] : []);
    });
    expect([rider.y, run.state.tiles.blocks(rider)]).toEqual([16, false]);
  });

  test("pushes a body that it meets sideways, and crushes it only at the wall", () => {
    const [it, body] = [lift(-50, 4, { width: 2 }), walker(0, 2)];
    play("......# #######", [body, it], it, [3, 0], 46, ({ state }) => {
      expect(body.x).toEqual(close(Math.max(0, Math.min(86, it.x + 2))));
      expect(state.log.splice(0)).toEqual(it.x > 84.001 ? ["walker by lift"] : []);
    });
    expect(body.x).toBe(86);
  });
});

test("a thin solid that would pass right through a body in one tick pushes it all the way", () => {
  const [blade, body, box] = [
    lift(-10, 0, { width: 2, vx: 6000 }),
    walker(0, 0, { gravity: 0 }),
    crate(20, 0, { gravity: 0 }),
  ];
  expect([level("", [body, box, blade], logCrushes).step().state.log, body.x, box.x]).toEqual([[], 92, 102]);
});

test("a platform that wraps round leaves its rider behind, and pushes nothing on the way", () => {
  const [it, rider, bystander] = [lift(500, 100, { vx: 60 }), walker(510, 86), walker(200, 95, { gravity: 0 })];
  const run = level("", [it, rider, bystander]).step(5);
  const { x } = rider;
  it.moveTo(0, 100);
  run.step(2);
  expect([rider.x, rider.blocked.down, bystander.x]).toEqual([x, false, 200]);
});

test("so does a tween that starts again", () => {
  const [it, rider] = [lift(0, 100), walker(10, 86)];
  const run = level("", [it, rider]).step();
  tween(run.game, it, { x: 300 }, { durationMs: 1000, times: 2 });
  expect([run.step(62) && rider.x, it.x]).toEqual([close(310), close(10)]);
});

test("a solid that is put down on a body pushes it out, or crushes it", () => {
  for (const [rows, log, y] of [
    ["... ... ... ###", [], 30],
    ["... ### ... ###", ["walker by wall"], 32],
  ]) {
    const [block, body] = [wall(300, 0), walker(18, 34)];
    const run = level(rows, [body, block], logCrushes).step();
    Object.assign(block, { x: 16, y: 44 });
    expect([run.step().state.log, body.y]).toEqual([log, y]);
  }
});

test("a rider that was squeezed is on its lift again when that goes back down", () => {
  const [it, rider] = [lift(0, 32, { vy: -60 }), walker(10, 18)];
  const run = level("### ... ...", [it, rider]).step(6);
  it.vy = 60;
  run.step(40);
  expect([bottomOf(rider), "@squeezes" in rider]).toEqual([it.y, false]);
});

test("a one-way lift lets its rider through at a ceiling, and crushes nothing", () => {
  const [it, rider] = [lift(0, 32, { vy: -60, solid: "top" }), walker(10, 18)];
  expect([level("### ... ... ###", [it, rider], logCrushes).step(60).state.log, bottomOf(rider)]).toEqual([[], 48]);
});

test("a cage that just fits a body does not crush it", () => {
  for (const [vx, vy] of [
    [100, -70],
    [-100, 70],
  ]) {
    const bars = [
      [0, 14, 10, 2],
      [0, -2, 10, 2],
      [-2, 0, 2, 14],
      [10, 0, 2, 14],
    ].map(([x, y, width, height]) => lift(x, y, { width, height }));
    const body = walker(0, 0);
    const run = level("", [...bars, body], logCrushes).step();
    for (const bar of bars) Object.assign(bar, { vx, vy });
    expect([run.step(60).state.log, body.x, body.y]).toEqual([[], close(vx), close(vy)]);
  }
});

test("a wall wipes a rider off its lift, and a solid body that moves itself carries one", () => {
  const [it, rider] = [lift(0, 32, { vx: 60 }), walker(10, 18)];
  expect([level("... ..# ...", [it, rider], logCrushes).step(30).state.log, rider.x]).toEqual([[], 22]);
  const [raft, box, top] = [walker(0, 100, { solid: true, gravity: 0, width: 40 }), crate(4, 84), walker(6, 70)];
  const run = level("", [top, box, raft]).step();
  Object.assign(raft, { vx: 30, vy: -45 });
  expect([run.step(60) && raft.y, box.x, bottomOf(box), top.x, bottomOf(top)]).toEqual([55, 34, 55, 36, 39].map(close));
});

describe("crates", () => {
  const FLOOR = `${".".repeat(11)}# ${".".repeat(11)}# ${".".repeat(11)}# ${"#".repeat(12)}`;
  const push = (run, hero, ticks, check = () => {}) => {
    for (let tick = 0; tick < ticks; tick++) check(Object.assign(hero, { vx: 90 }) && run.step());
  };

  test("in a row, with one on top, are pushed together to a wall, in any order", () => {
    for (const order of ordersOf([0, 1, 2, 3])) {
      const things = [walker(0, 34), crate(10, 32), crate(26, 32), crate(14, 16)];
      const [hero, first, second, top] = things;
      const run = level(
        FLOOR,
        order.map((i) => things[i]),
        logCrushes,
      ).step();
      push(run, hero, 60, () => {
        expect([first.x, second.x, top.x, top.y]).toEqual([hero.x + 10, hero.x + 26, hero.x + 14, 16].map(close));
        expect([hero.vx, hero.blocked.right]).toEqual([90, false]);
      });
      push(run, hero, 60);
      expect([hero.x, second.x, hero.blocked.right, run.state.log]).toEqual([close(134), 160, true, []]);
    }
  });

  test.each([0, 900])("are pushed by a body that arrives exactly at them, with a gravity of %i", (gravity) => {
    const objects = [walker(0, 2, { vx: 120, gravity }), crate(20, 0, { gravity }), crate(46, 0, { gravity })];
    const run = level(".......... ##########", objects, (game) =>
      game.onBlocked(Body, "crate", ({ state }) => state.log.push("blocked")),
    ).step(30);
    expect([objects.map(({ x }) => x), run.state.log]).toEqual([[60, 70, 86], []]);
  });

  test("two high do not move when only one of them could", () => {
    const [hero, lower, upper] = [walker(0, 18, { height: 30 }), crate(10, 32), crate(10, 16)];
    push(level(FLOOR, [hero, lower, upper, wall(26, 14)]), hero, 10);
    expect([hero.x, lower.x, upper.x]).toEqual([0, 10, 10]);
  });

  test("fall from a ledge, go no faster than their pushSpeed, and may refuse a pusher", () => {
    const [hero, box] = [walker(0, 2), crate(10, 0, { pushSpeed: 30 })];
    const run = level("...... ###... ######", [hero, box]);
    push(run, hero, 60);
    expect([box.x, hero.vx]).toEqual([close(40), 90]);
    push(run, hero, 40);
    expect(box.y).toBe(16);
    class Stubborn extends Pushable {
      isPushedBy({ type }) {
        return type === "ox";
      }
    }
    for (const [type, x] of [
      ["walker", 10],
      ["ox", 25],
    ]) {
      const [pusher, stone] = [walker(0, 34, { type }), new Stubborn(10, 32)];
      push(level(FLOOR, [pusher, stone], undefined, { kinds: { Stubborn } }), pusher, 10);
      expect(stone.x).toEqual(close(x));
    }
  });

  test("drop into a hole of just their own size, at any speed and from either side, and the next is pushed over", () => {
    for (const [vx, x] of [
      [55, 0],
      [110, 0],
      [700, 0],
      [-97, 150],
    ]) {
      const [hero, ...boxes] = [walker(x, 2), ...[1, 2].map((n) => crate(x + Math.sign(vx) * 16 * n, 0))];
      const run = level(".......... #####.#### ##########", [hero, ...boxes], logCrushes).step();
      while (run.tick < 200 && Math.abs(hero.x - x) < 100)
        Object.assign(hero, { vx }) && run.step(vx > 200 && hero.blocked.right ? 20 : 1);
      expect([boxes[1].x, boxes[1].y, boxes[0].y, run.tick < 200, run.state.log]).toEqual([80, 16, 0, true, []]);
    }
  });

  test("are pushed up and down too where nothing falls", () => {
    const [hero, box] = [walker(2, 0, { gravity: 0, vy: 60 }), crate(0, 14, { gravity: 0 })];
    expect([level(FLOOR, [hero, box]).step(30) && box.y, hero.y, hero.vy]).toEqual([32, 18, 0]);
  });

  test("stop on the head of a body, which is crushed, and never end inside it", () => {
    const [hero, box] = [walker(4, 34), crate(0, -40)];
    expect([level(FLOOR, [hero, box], logCrushes).step(40).state.log[0], bottomOf(box), hero.y]).toEqual([
      "walker by crate",
      34,
      34,
    ]);
  });

  test("by the thousand are pushed in a row, and lifted in a stack", () => {
    const hero = walker(-10, 2, { vx: 60 });
    const row = Array.from({ length: 5000 }, (_, i) => crate(16 * i, 0));
    level("", [wall(-20, 16, { width: 1e5 }), ...row, hero]).step(3);
    const stack = Array.from({ length: 5000 }, (_, i) => crate(0, -16 * (i + 1)));
    level("", [...stack, lift(0, 0, { vy: -60 })]).step(3);
    expect([row.at(-1).x, stack.at(-1).y]).toEqual([close(79_987), close(-80_003)]);
  });
});

describe("onBlocked", () => {
  test("hears of a door that stops a body, which can then open", () => {
    const [hero, door] = [walker(0, 2, { vx: 120 }), wall(21, 0, { type: "door" })];
    const run = level("..... #####", [hero, door], (game) =>
      game.onBlocked("walker", "door", ({ state }, _, it, contact) => {
        state.log.push(contact);
        it.dead = true;
      }),
    ).step(6);
    expect(run.state.log).toEqual([
      { time: 0.5, normal: { x: -1, y: 0 }, depth: 0, speed: 120, lost: { x: 120, y: 0 } },
    ]);
    hero.vx = 120;
    expect(run.step(10) && hero.x).toBe(31);
  });

  test("names the tile, for a class or a composed body, and gives a slope's normal", () => {
    const composed = { ...gameObject, ...bodyTrait, type: "walker", x: 18, y: 20, width: 10, vy: -600 };
    const run = level(".#.. .... .../", [composed, walker(50, 20)], (game) =>
      game.onBlocked("walker", Tiles, ({ state }, body, _, { cell, normal }) => {
        state.log.push([cell, normal]);
        body.dead = true;
      }),
    );
    expect(run.step(30).state.log).toEqual([
      [
        { x: 1, y: 0 },
        { x: 0, y: 1 },
      ],
      [
        { x: 3, y: 2 },
        { x: close(-Math.SQRT1_2), y: close(-Math.SQRT1_2) },
      ],
    ]);
  });

  test("with rebound bounces a shot once if two handlers hear, and off a crate that refuses it", () => {
    const shot = walker(20, 2, { gravity: 0, vx: -240 });
    const box = crate(80, 0, { gravity: 0, pushSpeed: 0 });
    const run = level("#.......", [shot, box], (game) => {
      for (const kind of [Tiles, GameObject])
        game.onBlocked("walker", kind, (_, a, b, contact) => rebound(a, b, contact));
    });
    expect([run.step(5) && shot.vx, run.step(15) && shot.vx, box.x]).toEqual([240, -240, 80]);
  });

  test("with rebound bounces a body off walls, floors and slopes", () => {
    const bouncing = (rows, ball, ticks) => {
      const run = level(rows, [ball], (game) =>
        game.onBlocked(Body, Tiles, (_, a, b, contact) => rebound(a, b, contact, { bounce: 0.5 })),
      );
      return run.step(ticks) && [ball.vx, ball.vy];
    };
    expect(bouncing("..# ..# ###", walker(10, 8, { gravity: 0, vx: 300, vy: 250 }), 4)).toEqual([-150, -125]);
    expect(bouncing("... ./. ###", walker(18, 0, { gravity: 0, vy: 300 }), 2)).toEqual([close(-225), close(75)]);
  });
});

test("a save made just after a lift was moved by hand goes on as the run does", () => {
  const run = level("", [lift(0, 100), walker(10, 84, { gravity: 0 })]).step();
  run.state.objects[0].y -= 5;
  const loaded = simulate(run.engine.definition, { save: run.save() });
  expect([loaded.step().state.objects[1].y, loaded.hash()]).toEqual([81, run.step().hash()]);
});

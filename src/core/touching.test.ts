import { Body, GameObject, gameObject, Movable, movable } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

// A tick is a second here, so a velocity is how far an object goes in one.
const box = (type, x, more) => ({ ...gameObject, ...movable, type, x, width: 10, height: 10, ...more });

function watching(objects, more = () => {}) {
  const game = blank({ tickRate: 1, setup: ({ add }) => ({ log: [], objects: objects.map(add) }) });
  for (const method of ["onTouch", "onPart"])
    game[method]("a", "b", ({ state, tick }, a, b) =>
      state.log.push(`${tick} ${method} ${a.type}${b.type}${b.id ?? ""}`),
    );
  more(game);
  return simulate(game);
}

describe("onTouch and onPart", () => {
  test.each(["box", "circle"])("run once each, on the ticks on which an overlap of a %s begins and ends", (hitbox) => {
    const run = watching([box("b", 14), box("a", 0, { vx: 3, hitbox })]).step(12);
    expect(run.state.log).toEqual(["2 onTouch ab", "8 onPart ab"]);
    run.state.objects[1].vx = -3;
    expect(run.step(12).state.log.slice(2)).toEqual(["17 onTouch ab", "23 onPart ab"]);
  });

  test("both run for a pair that the onTouch kills, and neither for one that was dead already", () => {
    const run = simulate(
      blank({ setup: ({ add }) => ({ log: [], objects: [box("a", 0), box("b", 5), box("b", -5)].map(add) }) })
        .onTouch("a", "b", ({ state }, a, b) => state.log.push(`touch ${b.x}`) && (a.dead = true))
        .onPart("b", "a", ({ state }, b) => state.log.push(`part ${b.x}`)),
    );
    expect(run.step(3).state.log).toEqual(["touch 5", "part 5"]);
  });

  test("both run for something that passes right through, and for each pair apart", () => {
    const run = watching([
      box("a", 0, { vx: 100 }),
      box("b", 60, { id: 2 }),
      box("b", 30, { id: 1 }),
      box("b", 105, { id: 3 }),
    ]);
    expect(run.step().state.log).toEqual([
      "1 onTouch ab1",
      "1 onTouch ab2",
      "1 onTouch ab3",
      "1 onPart ab1",
      "1 onPart ab2",
    ]);
  });

  test("hear of an end by a jump, a change of type, or the death of either", () => {
    for (const [index, change] of [
      [0, { x: 99 }],
      [1, { type: "c" }],
      [0, { dead: true }],
      [1, { lifetimeMs: 1 }],
    ]) {
      const run = watching([box("a", 0), box("b", 5)]).step(2);
      Object.assign(run.state.objects[index], change);
      expect(run.step(3).state.log.map((line) => line.slice(0, 8))).toEqual(["1 onTouc", "3 onPart"]);
    }
  });

  test("hear in the same tick of a death in a handler, even in one of their own", () => {
    const run = watching([box("a", 0), box("b", 5, { id: 1 }), box("b", -5, { id: 2 })], (game) => {
      game.onCollide("a", "b", ({ tick }, _, b) => (b.dead = tick === 2 && b.id === 1));
      game.onPart("a", "b", (_, a) => (a.dead = true));
    });
    expect(run.step(3).state.log.slice(2)).toEqual(["2 onPart ab1", "2 onPart ab2"]);
  });

  test("go on across a save, a restore and a covering scene, and stop at the end", () => {
    const run = watching([box("a", 0, { vx: 3 }), box("b", 5)], (game) => game.scene("pause")).step();
    const loaded = simulate(run.engine.definition, { save: run.save() });
    run.game.scenes.push("pause");
    run.restore(run.step(5).snapshot()).game.scenes.pop();
    expect([loaded.step(9).state.log, run.step(9).state.log]).toEqual([
      ["1 onTouch ab", "5 onPart ab"],
      ["1 onTouch ab", "10 onPart ab"],
    ]);
    const ending = watching([box("a", 0, { vx: 99 }), box("b", 20)], (game) =>
      game.onCollide("a", "b", ({ end }) => end("won")),
    );
    expect(ending.step().state.log).toEqual(["1 onTouch ab"]);
  });

  test("leave nothing in the state of a game that has only onCollide", () => {
    const run = simulate(
      blank({ setup: ({ add }) => [box("a", 0), box("b", 5)].map(add) }).onCollide("a", "b", () => {}),
    );
    expect(run.step().save()).not.toMatch(/touching|aside/);
  });
});

describe("a contact's depth and speed", () => {
  const measure = (a, b) => {
    const game = blank({ tickRate: 1, setup: ({ add }) => ({ objects: [a, b].map(add) }) });
    game.onCollide(
      "a",
      "b",
      ({ state }, _, __, { depth, speed }) => (state.seen = [depth, speed].map((each) => +each.toFixed(9))),
    );
    return simulate(game).step().state.seen;
  };
  const round = { hitbox: "circle" };

  test("are how far they overlap and how fast they were closing", () => {
    expect(measure(box("a", 0), box("b", 7, { y: 1, width: 30 }))).toEqual([3, 0]);
    expect(measure(box("a", 0, { y: -12, vy: 4, height: 6 }), box("b", 0, { vy: -5 }))).toEqual([3, 9]);
    expect(measure(box("a", 0, round), box("b", 3, { y: 4, ...round }))).toEqual([5, 0]);
    expect(measure(box("a", -8, { y: -7.25, ...round }), box("b", 0))).toEqual([1.25, 0]);
    expect(measure(box("a", 0, { vx: -20 }), box("b", 5))).toEqual([0, 0]);
  });

  test("are no part of a contact that a state keeps, which hashes as it did in the release", () => {
    const hashOf = (keep) => {
      const game = blank({ setup: ({ add }) => ({ objects: [box("a", 0), box("b", 5)].map(add) }) });
      const run = simulate(
        game.onCollide("a", "b", ({ state }, _, __, contact) => (state.last = keep(contact))),
      ).step();
      return [run.hash(), run.restore(run.snapshot()).hash()];
    };
    expect(hashOf((contact) => contact)).toEqual(hashOf(({ time, normal }) => ({ time, normal })));
  });
});

test("onBlocked and onCrushed refuse a class that solids never stop", () => {
  class Shot extends Movable {}
  const [game, handler] = [blank({ kinds: { Shot } }), () => {}];
  expect(() => game.onBlocked(Shot, "wall", handler)).toThrow(`Make ${Shot.name} extend Body`);
  expect(() => game.onCrushed(Shot, handler)).toThrow("onCrushed(Shot) would never run");
  expect(() => game.onCrushed(Body, Shot, handler)).toThrow("onCrushed takes one kind");
  for (const kind of [GameObject, Movable, Body, "hero"])
    expect(game.onBlocked(kind, Shot, handler).onCrushed(kind, handler).onTouch(Shot, kind, handler)).toBe(game);
});

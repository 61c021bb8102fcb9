import fc from "fast-check";
import { defineGame, flash, GameObject, linearGradient, radialGradient, sprite, tween } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { drawn, pixelsOf } from "../../tests/helpers/pixels.js";
import { ColorCheck } from "./color-check.js";
import { DrawList } from "./draw-list.js";
import { placingAt, placingWithin } from "./placing.js";

const picture = sprite("ab. ...", { a: "rgb(200 100 50)", b: "rgb(200 100 50 / 0.5)" });
const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const near = (color) => color.map((each) => expect.closeTo(each, -0.7));

function runWith(looks, Kind = GameObject, background = "#000") {
  const run = simulate(blank({ screen: { width: 30, height: 20, background }, assets: { picture }, kinds: { Kind } }));
  const object = run.game.add(Object.assign(new Kind(0, 0), { width: 30, height: 20, sprite: picture }, looks));
  return { run, object };
}

class Drawn extends GameObject {
  draw(screen) {
    screen.rect(0, 0, 10, 10, "rgb(200 100 50)");
  }
}

test.each([
  [{ tint: "rgb(255 128 0)" }, [200, 50, 0]],
  [{ tint: "rgb(0 0 0 / 0.5)" }, [100, 50, 25]],
  [{ tint: "red", sprite: undefined, height: 10, color: "rgb(200 100 50)" }, [200, 0, 0]],
  [{ blend: "add" }, [240, 140, 90]],
  [{ blend: "multiply" }, [31, 16, 8]],
  // A game's own fields of these names.
  [{ tint: 3, blend: 0.5, shader: "toon" }, [200, 100, 50]],
  [{ tint: "cheerful", blend: "espresso" }, [200, 100, 50]],
])("an object with %j", async (looks, color) => {
  const at = await pixelsOf(runWith(looks, GameObject, "rgb(40 40 40)").run);
  expect([at(5, 5), at(25, 15)]).toEqual([near(color), [40, 40, 40]]);
});

test("a tint keeps a see-through pixel as see-through, and is not for an object that draws itself", async () => {
  expect((await pixelsOf(runWith({ tint: "rgb(255 128 0)" }).run))(15, 5)).toEqual(near([100, 25, 0]));
  expect((await pixelsOf(runWith({ tint: "blue", blend: "multiply" }, Drawn).run))(5, 5)).toEqual([200, 100, 50]);
});

test("tints nest, and reach text and gradients", async () => {
  const at = await drawn((screen) =>
    screen.colored({ tint: "yellow" }, () => {
      screen.colored({ tint: "cyan" }, () => screen.rect(0, 0, 4, 4));
      screen.rect(10, 0, 4, 4, linearGradient({ x: 0, y: 0 }, { x: 1, y: 0 }, ["black", "magenta"]));
      screen.text("H", 20, 0);
    }),
  );
  expect([at(1, 1), at(11, 1), at(20, 1)]).toEqual([
    [0, 255, 0],
    [255, 0, 0],
    [255, 255, 0],
  ]);
});

test.each([GameObject, Drawn])(
  "a flash whitens what is drawn for its time, and is not in the state (%#)",
  async (Kind) => {
    const [{ run, object }, other] = [0, 1].map(() => runWith({ tint: "red", blend: "multiply" }, Kind));
    flash(run.game, object, 100);
    run.show.afterTick(run.engine);
    const at = await pixelsOf(run.step(4));
    expect([at(5, 5), at(25, 15)]).toEqual([WHITE, BLACK]);
    expect(run.hash()).toBe(other.run.step(4).hash());
    expect((await pixelsOf(run.step(3)))(5, 5)).not.toEqual(WHITE);
  },
);

test("gradients run between their points, and fade to transparent with no grey", async () => {
  const at = await drawn(
    (screen) => {
      screen.group({ x: 50 }, () =>
        screen.rect(0, 0, 101, 4, linearGradient({ x: 0.5, y: 0 }, { x: 100.5, y: 0 }, ["red", "lime", "blue"])),
      );
      screen.circle(20.5, 30.5, 20, radialGradient({ x: 20.5, y: 30.5 }, 20, ["red", "transparent"]));
    },
    { screen: { width: 160, height: 60, background: "#fff" } },
  );
  expect([at(50, 1), at(75, 1), at(150, 1)]).toEqual(
    [
      [255, 0, 0],
      [128, 128, 0],
      [0, 0, 255],
    ].map(near),
  );
  expect(at(30, 30)).toEqual(near([255, 128, 128]));
  expect(() => linearGradient(0, 0, 10, 0)).toThrow("two points and a list of two or more colours");
});

test("clips nest, move with their group, shrink `visible`, and end", async () => {
  let visible = null;
  const at = await drawn((screen) => {
    screen.group({ x: 10, scale: 2 }, () =>
      screen.clip({ x: 0, y: 0, width: 20, height: 20 }, () =>
        screen.clip({ x: 5, y: 5, width: 99, height: 5 }, () => {
          visible = screen.visible;
          screen.rect(-99, -99, 999, 999);
        }),
      ),
    );
    screen.clip({ x: 0, y: 0, width: 0, height: 9 }, () => expect.unreachable());
  });
  expect(at.ink()).toEqual({ left: 20, top: 10, right: 50, bottom: 20 });
  expect(visible).toEqual({ x: 5, y: 5, width: 15, height: 5 });
  const after = await drawn((screen) => {
    screen.group({ opacity: 0.5, flipX: true }, () =>
      screen.clip({ x: -9, y: 0, width: 9, height: 9 }, () => screen.rect(-9, 0, 9, 9)),
    );
    screen.rect(100, 0, 9, 9);
  });
  expect([after(2, 2), after(102, 2)]).toEqual([near([128, 128, 128]), WHITE]);
});

test("flipped and turned tiles leave no seam and no overlap at any zoom", async () => {
  const tile = sprite("aa aa", { a: "#fff" });
  const flips = [{}, { flipX: true }, { flipY: true }, { flipX: true, flipY: true }];
  const turns = [...flips, ...flips.map((flip) => ({ ...flip, rotation: Math.PI / 2 })), { rotation: Math.PI }];
  for (const zoom of [0.83, 1.1, 1.25, 1.37, 1.5, 2.71]) {
    const draw = (screen) =>
      screen.group({ x: -3, y: -5, scale: zoom, opacity: 0.5 }, () => {
        for (let i = 0; i < 14 * 7; i++) {
          const middle = { x: (i % 14) * 15 + 7.5, y: Math.floor(i / 14) * 15 + 7.5 };
          screen.group({ ...middle, ...turns[(i * 5) % turns.length] }, () => screen.sprite(tile, -7.5, -7.5, 15, 15));
        }
      });
    const { data } = await drawn(draw);
    expect(new Set(data.filter((_, i) => i % 4 === 0)).size, `at ${zoom}`).toBe(1);
  }
});

test("a turn is right to six places, at any angle", () => {
  fc.assert(
    fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (rotation) => {
      const [cos, sin] = placingWithin(placingAt(1), 0, 0, { rotation }).turn ?? [1, 0];
      expect(Math.hypot(cos - Math.cos(rotation), sin - Math.sin(rotation))).toBeLessThan(2e-6);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

function twoRooms(options) {
  const game = blank({ screen: { width: 100, height: 10 } });
  game
    .onDraw((_, screen) => screen.rect(0, 0, 100, 10, "red"))
    .onPress("fire", ({ scenes }) => scenes.push("next", options));
  game.scene("next", { opaque: true }).onDraw((_, screen) => screen.rect(0, 0, 100, 10, "blue"));
  return simulate(game);
}

test.each([
  ["fade", 15, [128, 0, 0], [128, 0, 0]],
  ["fade", 45, [0, 0, 128], [0, 0, 128]],
  ["dissolve", 15, [191, 0, 64], [191, 0, 64]],
  ["wipe", 30, [0, 0, 255], [255, 0, 0]],
  [(screen, progress, old) => screen.sprite(old, -100 * progress, 0), 30, [255, 0, 0], [0, 0, 255]],
])("a transition goes from the last frame to the new scene (%#)", async (transition, ticks, left, right) => {
  const run = twoRooms({ transition, durationMs: 1000 });
  await pixelsOf(run);
  const at = await pixelsOf(run.tap("fire").step(1 + ticks));
  expect([at(45, 5), at(55, 5)]).toEqual([left, right].map(near));
  expect(run.hash()).toBe(
    twoRooms()
      .tap("fire")
      .step(1 + ticks)
      .hash(),
  );
  const calm = new DrawList(run.engine.definition.screen, 1, true);
  run.show.draw(run.engine, calm);
  expect(calm.commands).toHaveLength(1);
  expect((await pixelsOf(run.step(60)))(55, 5)).toEqual([0, 0, 255]);
});

test("a text's style that would be passed over gets one hint", () => {
  const [hints, screen] = [[], new DrawList({ width: 9, height: 9 }, 1)];
  const color = linearGradient({ x: 0, y: 0 }, { x: 1, y: 0 }, ["red", "blue"]);
  for (const style of [{ font: "Arial" }, { font: "Arial" }, { outline: true }, { color }, "red"])
    screen.text("a", 0, 0, style);
  new ColorCheck((hint) => hints.push(hint)).inDrawing(screen);
  expect(hints).toEqual(["font()", "outline is a colour", "gradient"].map((words) => expect.stringContaining(words)));
  expect(() => screen.colored({ blend: "screen" }, () => {})).toThrow('"screen" is not a blend');
});

test("a misspelt transition or painter is refused with advice", () => {
  expect(() => twoRooms({ transition: "fad" }).tap("fire").step()).toThrow('Did you mean "fade"?');
  expect(() => defineGame({ name: "a", screen: { width: 9, height: 9, painter: "webgl" }, setup() {} })).toThrow(
    "tickwright/webgl",
  );
});

test("an ending is animated: a tween that began just before it is shown, and the state stays as it was", async () => {
  const game = blank({ screen: { width: 120, height: 16 }, setup: (world) => world.add(new GameObject(0, 0)) });
  let since = null;
  game.onDraw((_, screen) => (since = screen.sinceEndMs));
  game.onPress("fire", (run) => {
    tween(run, run.state, { x: 60, opacity: 0.5 }, { durationMs: 1000, done: "never" });
    run.end("won");
  });
  game.on("never", () => expect.unreachable());
  const run = simulate(game).step(9);
  await pixelsOf(run);
  expect(since).toBe(0);
  const [hash, save] = [run.tap("fire").step().hash(), run.save()];
  const seen = [];
  for (const sinceEndMs of [500, 1500])
    seen.push([(await pixelsOf(run, { sinceEndMs })).ink().left, Math.round(since)]);
  expect(seen).toEqual([
    [30, 500],
    [60, 1500],
  ]);
  expect([run.hash(), run.save()]).toEqual([hash, save]);
});

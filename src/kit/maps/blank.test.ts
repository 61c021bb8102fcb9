import { Body, Tiles, tileMap } from "tickwright";
import { screenshotOf, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";

const LEGEND = { "#": { color: "red", solid: true }, "/": { color: "blue", slope: [0, 1] }, "~": { color: "navy" } };
const ROWS = ["....~.", "..../#", "######"];

/** A game in which a body walks up a slope, on a map that is either written out or filled in. */
function walker(map, isBlank) {
  return blank({
    assets: { map },
    setup(world) {
      const tiles = world.add(isBlank ? Tiles.blank(map, 6, 3) : new Tiles(map));
      for (const [y, row] of isBlank ? ROWS.entries() : [])
        for (const [x, letter] of [...row].entries()) if (letter !== ".") tiles.set(x, y, letter);
      return { tiles, hero: world.add(Object.assign(new Body(0, 0), { width: 8, height: 8, vx: 80, gravity: 600 })) };
    },
  });
}

test.each([
  ["a table", () => LEGEND],
  ["a function", () => (letter) => LEGEND[letter]],
])("a blank map whose legend is %s blocks, draws and saves as a written one does", async (_, legend) => {
  const written = simulate(walker(tileMap(ROWS.join(" "), 16, legend()), false));
  const early = simulate(walker(tileMap("", 16, legend()), true));
  early.step(45);
  // Another copy of the game, whose map has never been asked about these letters.
  const made = simulate(walker(tileMap("", 16, legend()), true), { save: early.save() });
  written.step(62);
  made.step(17);
  expect([made.state.hero.x, made.state.hero.y]).toEqual([written.state.hero.x, 8]);
  expect((await screenshotOf(made)).equals(await screenshotOf(written))).toBe(true);
  const { tiles } = made.state;
  expect([tiles.map.width, tiles.map.height, tiles.get(4, 0).type, tiles.get(10, -1)]).toEqual([
    96,
    48,
    "~",
    undefined,
  ]);
});

test("a large one is small in a save, and a snapshot keeps it as it was", () => {
  const map = tileMap("#", 16, LEGEND);
  const run = simulate(
    blank({ assets: { map }, setup: (world) => ({ tiles: world.add(Tiles.blank(map, 200, 200)) }) }),
  );
  expect(run.state.tiles.get(0, 0)).toBeUndefined();
  for (let i = 0; i < 40_000; i++) run.state.tiles.set(i % 200, Math.floor(i / 200), i % 7 ? "#" : "~");
  expect(run.save().length).toBeLessThan(45_000);
  const [snapshot, hash, stamp] = [run.snapshot(), run.hash(), run.state.tiles.solidStamp()];
  run.state.tiles.set(199, 199, undefined);
  expect([run.hash() === hash, run.state.tiles.solidStamp() === stamp]).toEqual([false, false]);
  run.restore(snapshot);
  expect([run.hash(), run.state.tiles.get(199, 199).type]).toEqual([hash, "#"]);
});

test("mistakes are named", () => {
  const map = tileMap("", 16, LEGEND);
  expect(() => Tiles.blank(map, 4, 3).set(4, 0, "#")).toThrow("no cell 4, 0: this map's go from 0, 0 to 3, 2");
  expect(() => Tiles.blank(map, 4, 3).set(0, 0, "x")).toThrow('no tile "x"');
  expect(() => Tiles.blank(map, 4.5, 3)).toThrow("whole numbers of columns and rows");
  expect(() => Tiles.blank(map, 1e5, 1e5)).toThrow("over the limit of 16 million");
  expect(() => Tiles.blank(LEGEND, 4, 3)).toThrow('such as tileMap("", 16, legend)');
});

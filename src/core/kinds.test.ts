import { Cooldown, GameObject, gameObject, Movable, movable, sound } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { engineKind, storedFields } from "./kinds.js";

const reloaded = (game) => simulate(game, { save: simulate(game).save() }).state;

test("classes, functions and constants come back from a save as themselves", () => {
  class Hero extends Movable {}
  const think = () => {};
  const LEVELS = [{ boss: { hp: 3 } }];
  const setup = () => ({ hero: new Hero(), think, boss: LEVELS[0].boss });
  const state = reloaded(blank({ kinds: { Hero, think, LEVELS }, setup }));
  expect(Object.getPrototypeOf(state.hero)).toBe(Hero.prototype);
  expect(state.think).toBe(think);
  expect(state.boss).toBe(LEVELS[0].boss);
});

test("so do the constants inside a Map or a Set", () => {
  const parts = [{ part: "key" }, { part: "value" }, { part: "member" }];
  const kinds = { map: new Map([[parts[0], parts[1]]]), set: new Set([parts[2]]) };
  expect(reloaded(blank({ kinds, setup: () => [...parts] })).map((part) => parts.indexOf(part))).toEqual([0, 1, 2]);
});

test("the engine's own kinds need no listing, and keep their names", () => {
  const setup = () => [new GameObject(), new Movable(), new Cooldown(5), { ...gameObject, ...movable }];
  const game = blank({ setup });
  const state = reloaded(game);
  expect(state).toStrictEqual(setup());
  expect(state.map((each) => each.constructor.name)).toEqual(["GameObject", "Movable", "Cooldown", "Object"]);
  expect(game.kinds.constants.get(movable.moveTo)).toBe("@moveTo");
});

test("one of the engine's classes has its own name, whatever a minifier has called it", () => {
  expect(engineKind("Minified", class t {}).name).toBe("Minified");
  expect(engineKind("trait", {})).not.toHaveProperty("name");
});

test("the fields that the engine says it stores are those that its objects have", () => {
  const listed = (...names) => names.flatMap((name) => storedFields[name].split(" "));
  expect(Object.keys(new Movable())).toEqual(listed("GameObject", "Movable"));
  expect(Object.keys(new Cooldown(5))).toEqual(listed("Cooldown"));
  expect(storedFields.moveTo).toBe("");
});

test("constants are frozen all the way down, but classes, typed arrays and assets are not", () => {
  class Hero {}
  const [LEVEL, table, beep] = [
    { foes: [{ hp: 1 }], boss: null },
    new Uint8Array(2),
    sound({ hz: 440, durationMs: 50 }),
  ];
  const game = blank({ kinds: { LEVEL, table, Hero }, assets: { sounds: { beep } } });
  expect([LEVEL, LEVEL.foes, LEVEL.foes[0]].map(Object.isFrozen)).toEqual([true, true, true]);
  expect([Hero, table, beep].map(Object.isFrozen)).toEqual([false, false, false]);
  expect(game.kinds.assets).toEqual([beep]);
});

test("a constant is called by its shortest path and found by any, even in a ring", () => {
  const sword = { damage: 3 };
  const shop = { stock: [sword] };
  shop.self = shop;
  const { constants, byName } = blank({ kinds: { shop, items: { sword } } }).kinds;
  expect([constants.get(sword), constants.get(shop), constants.has(3)]).toEqual(["items.sword", "shop", false]);
  expect(byName.get("shop.stock.0")).toBe(sword);
});

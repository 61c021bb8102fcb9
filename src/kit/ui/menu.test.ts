import { addMenu, GameObject, gameObject, Movable, Tiles, tileMap, tween } from "tickwright";
import { screenshotOf, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";

const withMenu = (scene, items) =>
  addMenu(scene, { title: "Menu", x: 160, y: 100, up: "left", down: "right", confirm: "fire", items });
const item = (label, choose = () => {}) => ({ label, choose: (game) => game.state.log.push(label) && choose(game) });

test("a game's own \"menu\" objects and the menu's selection never meet, before a load or after", async () => {
  const game = blank({
    setup: (world) => ({
      log: [],
      own: [new GameObject(50, 50, "menu"), { ...gameObject, x: 90, type: "menu", index: 7 }].map(world.add),
      passer: world.add(new Movable(-8, -8, "passer")),
    }),
  });
  withMenu(
    game.onCollide("menu", "passer", ({ state }) => state.log.push("hit")),
    [item("One"), item("Two")],
  );
  const first = simulate(game).tap("right").point(5, 5).step();
  for (const run of [simulate(game, { save: first.save() }), first]) {
    await screenshotOf(run.tap("fire").step());
    expect([run.state.log, run.game.all("menu"), run.state.own[1].index]).toEqual([["Two"], run.state.own, 7]);
    for (const object of run.game.all("menu")) object.dead = true;
    expect([run.tap("fire").step().state.log, run.game.all("menu")]).toEqual([["Two", "Two"], []]);
  }
});

test('a game\'s own "tween" and "tiles" come before the engine\'s', () => {
  const map = tileMap("#", 16, { "#": {} });
  const { game } = simulate(blank({ assets: { map } }));
  const engines = [tween(game, { x: 0 }, { x: 1 }, { durationMs: 100 }), game.add(new Tiles(map))];
  expect([...game.all("tween"), ...game.all("tiles")]).toEqual(engines);
  const own = ["tween", "tiles"].map((type) => game.add(new GameObject(0, 0, type)));
  expect([...game.all("tween"), ...game.all("tiles")]).toEqual(own);
});

test("an item that changes the scene is chosen once, however many confirms a tick holds", () => {
  const game = blank({ setup: ({ scenes }) => ["a", "b"].forEach(scenes.push) ?? { log: [] } });
  withMenu(game.scene("a"), [item("Open", ({ scenes }) => scenes.push("b"))]);
  withMenu(game.scene("b"), [item("Back", ({ scenes }) => scenes.pop()), item("Louder")]);
  const run = simulate(game);
  const twice = () => [run.tap("fire").tap("fire").step().state.log.splice(0), run.game.scenes.current];
  expect([twice(), twice()]).toEqual([
    [["Back"], "a"],
    [["Open"], "b"],
  ]);
  expect([run.tap("fire").click(160, 105).step().state.log.splice(0), run.game.scenes.current]).toEqual([
    ["Back"],
    "a",
  ]);
  run.tap("fire").step().tap("right").state.log.length = 0;
  expect(twice()).toEqual([["Louder", "Louder"], "b"]);
});

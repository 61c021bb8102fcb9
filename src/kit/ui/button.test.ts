import colors from "color-name";
import { addButtons, Button, buttonAt, Camera } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { clickOn, commandsOf, placeOf, taps } from "../../../tests/helpers/drawn.js";
import { blank } from "../../../tests/helpers/games.js";

const controls = {
  ...{ up: ["ArrowUp"], down: ["ArrowDown"], left: ["ArrowLeft"], right: ["ArrowRight"] },
  ok: ["Space", "PointerPrimary"],
};
const ARROWS = { up: "up", down: "down", left: "left", right: "right", confirm: "ok" };

/** A game with a button for each `[label, x, y, options]`, which logs the labels that are pressed. */
function gameWith(buttons, actions, camera) {
  const game = blank({
    controls,
    setup(world) {
      for (const [label, x, y, options] of buttons) world.add(new Button(x, y, label, "hit", options));
      if (camera) world.camera = new Camera(camera);
      return { log: [] };
    },
  });
  addButtons(game, actions);
  return game.on("hit", ({ state }, { label }) => state.log.push(label));
}
const GRID = [
  ["D", 100, 60],
  ["A", 10, 10],
  ["B", 100, 10],
  ["C", 10, 60, { disabled: true }],
];

test("a click presses what is drawn there, under a camera or fixed to the screen", () => {
  const buttons = [
    ["Far", 1000, 500],
    ["Fixed", 4, 4, { fixedToScreen: true }],
  ];
  const run = simulate(gameWith(buttons, undefined, { x: 990, y: 480, zoom: 2 })).step();
  expect(clickOn(clickOn(run, "Far"), "Fixed").click(160, 120).step().state.log).toEqual(["Far", "Fixed"]);
  const [x, y] = placeOf(run, "Far");
  expect(run.point(x, y).step().game.all(Button)[0].hovered).toBe(true);
  run.game.camera.x -= 100;
  expect([run.step().game.all(Button)[0].hovered, buttonAt(run.game, { x, y })]).toEqual([false, undefined]);
});

test("only the topmost that shows takes a click, and a disabled one swallows it", () => {
  const buttons = [["Top", 0, 0, { layer: 1 }], ...["Under", "Over"].map((label) => [label, 0, 0])];
  const run = simulate(gameWith(buttons, ARROWS));
  const [top] = run.game.all(Button);
  for (const change of [{}, { disabled: true }, { visible: false }]) {
    Object.assign(top, change);
    run.click(5, 5).step();
  }
  expect(run.state.log).toEqual(["Top", "Over"]);
});

test("keys reach every button, and each is spoken", () => {
  const run = taps(simulate(gameWith(GRID, ARROWS)).step(), "ok right down down ok left ok up left");
  expect(run.state.log).toEqual(["A", "D"]);
  expect(run.said.join(" ").replaceAll(", button", "")).toBe("A. B. D. C, unavailable. C, unavailable. A. D.");
  const column = simulate(gameWith(GRID, { up: "up", down: "down", confirm: "ok" })).step();
  expect(taps(column, "down ok down down ok").state.log).toEqual(["B", "D"]);
  column.game.all(Button)[0].dead = true;
  expect(taps(column.step(), "ok").state.log.at(-1)).toBe("A");
});

test("plain, hovered, pressed, selected and disabled all look different, and a press wears off", () => {
  const run = simulate(gameWith([["Go", 0, 0]])).step();
  const look = () => JSON.stringify(commandsOf(run));
  const looks = [look(), run.point(5, 5).step() && look(), run.click(5, 5).step() && look()];
  expect(run.step(10) && look()).toBe(looks[1]);
  for (const change of [{ "@selected": true }, { disabled: true }])
    looks.push(Object.assign(run.game.all(Button)[0], change) && look());
  expect(new Set(looks).size).toBe(5);
});

test("two presses in a tick open one scene", () => {
  const game = gameWith(GRID, ARROWS).on("hit", ({ scenes }) => scenes.push("next"));
  game.scene("next");
  expect(simulate(game).step().tap("ok").tap("ok").click(105, 15).step().state.log).toEqual(["A"]);
});

test("one that opens a scene is not left pressed, and is spoken on return", () => {
  const game = gameWith(GRID, ARROWS).on("hit", ({ scenes }) => scenes.push("next"));
  game.scene("next").onPress("ok", ({ scenes }) => scenes.pop());
  const run = simulate(game).step();
  const button = run.game.all(Button)[1];
  expect([clickOn(run, "A").game.scenes.current, button.pressed, button.hovered]).toEqual(["next", false, false]);
  expect(taps(run, "ok").step(2).said).toEqual(["A, button.", "A, button."]);
});

test("a light button has dark text, however its colour is written", () => {
  const inkOn = (color) => commandsOf(simulate(gameWith([["Go", 0, 0, { color }]]))).at(-1).color;
  const [dark, pale] = [inkOn("white"), inkOn("black")];
  expect(["gold", "#fd0", "#ffdd00", "rgb(255 215 0)", "hsl(50 100% 50%)"].map(inkOn)).toEqual(Array(5).fill(dark));
  for (const [name, rgb] of Object.entries(colors)) expect([name, inkOn(name)]).toEqual([name, inkOn(`rgb(${rgb})`)]);
  expect(dark).not.toBe(pale);
});

test("buttons save with their selection", () => {
  const game = gameWith(GRID, ARROWS);
  const run = taps(simulate(game).step(), "right ok");
  const copy = simulate(game, { save: run.save() });
  expect([taps(copy, "ok").state.log, copy.hash()]).toEqual([["B", "B"], taps(run, "ok").hash()]);
});

test("mistakes are named", () => {
  expect(() => new Button(0, 0, "Go", () => {})).toThrow("needs a label and a message to send");
  const deaf = blank({ setup: (world) => void world.add(new Button(0, 0, "Go", "go")) });
  expect(() => simulate(deaf).step()).toThrow(
    'The button "Go" can never be pressed. Call addButtons(scene) for "game"',
  );
});

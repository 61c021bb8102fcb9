import { addButtons, addMenu, Button, Camera } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { DrawList } from "../../graphics/draw-list.js";

const split = (setup = () => {}) =>
  blank({
    players: 2,
    setup(world) {
      for (const player of world.players) player.camera = new Camera({ x: 1000 * player.index });
      setup(world);
      return { log: [] };
    },
  });

function textsOf(run) {
  const screen = new DrawList({ width: 320, height: 240 }, 1);
  run.show.draw(run.engine, screen);
  return screen.commands.filter(({ type }) => type === "text");
}

test("a menu is drawn once over a split screen, and follows whichever pointer moves", () => {
  const game = split();
  const items = ["one", "two", "three"].map((label) => ({ label, choose: ({ state }) => state.log.push(label) }));
  addMenu(game, { title: "t", x: 160, y: 60, up: "left", down: "right", confirm: "fire", items });
  const run = simulate(game).step();
  const lines = textsOf(run).filter(({ text }) => /one|two|three/.test(text));
  const [, two, three] = lines.map(({ y, placing }) => y + placing.y + 3);
  expect(lines).toHaveLength(3);
  run.player(1).point(160, three).step().tap("fire").step();
  run.point(160, two).step(2).tap("fire").step();
  run.player(1).click(160, three).step();
  expect(run.state.log).toEqual(["three", "two", "three"]);
});

test("a button in the scene is under a pointer only in the part that shows it, which online is the player's own", () => {
  const game = split(({ add }) => {
    for (const x of [0, 1000])
      Object.assign(add(new Button(x - 10, -10, `at ${x}`, "pressed")), {
        width: 20,
        height: 20,
        fixedToScreen: false,
      });
  });
  addButtons(game.on("pressed", ({ state }, { label }) => state.log.push(label)));
  const run = simulate(game).step();
  run.player(1).click(240, 120).step();
  expect(run.game.all(Button).map(({ hovered }) => hovered)).toEqual([false, true]);
  expect(run.click(80, 120).step().click(160, 120).step().state.log).toEqual(["at 1000", "at 0"]);
  run.engine.start({ online: true }).step([["player", 1, "click"], ["click"]]);
  expect(run.game.state.log).toEqual(["at 1000", "at 0"]);
});

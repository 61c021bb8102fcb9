// How a scene's answer reaches the one beneath, and whether a search can play an interface.
import { addButtons, addDialogue, addMenu, Button, GameObject } from "tickwright";
import { simulate, solve } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";

/** Makes some changes in one tick, from the stack game, a, b. Returns who heard what, and the scene left on top. */
function after(change) {
  const game = blank({ setup: ({ scenes }) => ["a", "b"].forEach((name) => void scenes.push(name)) ?? { log: [] } });
  for (const scene of [game, ...["a", "b", "c"].map((name) => game.scene(name))]) {
    scene.onEnter(({ add, scenes }) => add(new GameObject(0, 0, scenes.current)));
    scene.onResume(({ state, all }, result) => state.log.push(`${all().map(({ type }) => type)} heard ${result}`));
    scene.onPress("fire", ({ scenes }) => change(scenes));
  }
  const run = simulate(game).tap("fire").step();
  return [...run.state.log, run.game.scenes.current];
}

test("the scene beneath hears the answer, with its own objects", () => {
  expect(after(({ pop }) => pop(1))).toEqual(["a heard 1", "a"]);
  expect(after(({ pop }) => pop())).toEqual(["a heard undefined", "a"]);
});

test("each of several pops in a tick is heard, but not one of the bottom scene", () => {
  expect(after(({ pop }) => [pop(1), pop(2), pop(3)])).toEqual(["a heard 1", "game heard 2", "game"]);
});

test("a pop and then a push resumes the scene between, and a replace does not", () => {
  expect(after(({ pop, push }) => [pop(1), push("c")])).toEqual(["a heard 1", "c"]);
  expect(after(({ replace }) => replace("c"))).toEqual(["c"]);
  expect(after(({ replace, pop }) => [replace("c"), pop(2)])).toEqual(["a heard 2", "a"]);
});

/** It is won by a button, once the guard has the password, the far item is taken and the dial is at 7. */
function vault(keyed) {
  const controls = { up: ["ArrowUp"], down: ["ArrowDown"], left: ["ArrowLeft"], right: ["ArrowRight"], ok: ["Space"] };
  const keys = { up: "up", down: "down", left: "left", right: "right", confirm: "ok" };
  const game = blank({
    controls: { ...controls, back: ["KeyX"] },
    setup(world) {
      for (const [i, name] of ["talk", "shelf", "open"].entries()) world.add(new Button(20 + 90 * i, 40, name, name));
      return { trusted: false, held: "", dial: 0 };
    },
  });
  addButtons(game, keyed ? keys : {});
  const talk = addDialogue(game, keys);
  const password = { text: "Password?", choices: ["Cod", "Eel", "Swordfish"] };
  game.on("talk", (game) =>
    talk(game, ["Halt!", { text: "Who?", choices: ["Foe", { label: "Pal", reply: password }] }]),
  );
  game.on("shelf", ({ scenes, state }) => state.trusted && scenes.push("shelf"));
  game.on("open", ({ state, end }) => state.held === "Key 17" && state.dial === 7 && end("won"));
  game.onResume(({ state }, answer) => {
    if (answer === "Swordfish") state.trusted = true;
    if (answer?.startsWith("Key")) state.held = answer;
  });
  addMenu(game.scene("shelf"), {
    ...{ ...keys, title: "Shelf", cancel: "back", panel: true, rows: 4 },
    items: ({ state, scenes }) => [
      { label: "Dial", value: state.dial, max: 10, change: (_, value) => (state.dial = value) },
      ...Array.from({ length: 30 }, (_, i) => ({ label: `Key ${i}`, choose: () => scenes.pop(`Key ${i}`) })),
    ],
  });
  return game;
}

test.each([true, false])("solve wins by a choice, a far item, a slider and a button, with keys: %s", (keyed) => {
  // One pair of key and dial in 330 wins, with no hint, so about one seed in five misses it in this budget.
  expect([2, 3, 5].some((seed) => solve(vault(keyed), { seed, ticks: 200_000 }).solved)).toBe(true);
});

test("solve finds the one line of three hundred that wins", async () => {
  const game = blank();
  const items = Array.from({ length: 300 }, (_, i) => ({
    label: `${i}`,
    choose: ({ end }) => i === 170 && end("won"),
  }));
  addMenu(game, { title: "Doors", up: "left", down: "right", confirm: "fire", rows: 5, items });
  expect((await solve(game, { ticks: 20_000 })).solved).toBe(true);
});

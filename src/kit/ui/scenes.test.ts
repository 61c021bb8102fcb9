// Menus and dialogue among other changes of scene.
import { addDialogue, addMenu } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { taps, textsOf } from "../../../tests/helpers/drawn.js";
import { blank } from "../../../tests/helpers/games.js";

const controls = { up: ["ArrowUp"], down: ["ArrowDown"], ok: ["Space"], bag: ["KeyI"] };
const keys = { up: "up", down: "down", confirm: "ok" };

/** A game with a bag, whose one item does `use`. */
function gameWith(use, options = { cancel: "bag" }) {
  const game = blank({ controls });
  const [talk, think] = ["dialogue", "thought"].map((scene) =>
    addDialogue(game, { ...keys, scene, lettersPerSecond: Infinity }),
  );
  const items = [{ label: "Potion", choose: (game) => use(game, talk, think) }];
  addMenu(game.scene("bag"), { ...keys, title: "Bag", items, ...options });
  game.scene("shop").onEnter(({ say }) => say("Shop."));
  game.onPress("bag", ({ scenes }) => scenes.push("bag"));
  return game.onResume(({ state }, answer) => state.log.push(answer));
}

test.each([
  ["pop", ({ scenes }) => scenes.pop("potion"), ["game", ["potion"], "playing", []]],
  ["push", ({ scenes }) => scenes.push("shop"), ["shop", [], "playing", ["Shop."]]],
  ["replace", ({ scenes }) => scenes.replace("shop", { transition() {} }), ["shop", [], "playing", ["Shop."]]],
  ["end", (game) => game.end("won"), ["dialogue", [], "won", []]],
  ["second dialogue", (_, think) => think(), ["thought", [], "playing", ["Hm."]]],
  ["nothing", () => {}, ["bag", [], "playing", ["Bag.", "Potion, 1 of 1."]]],
])("a %s after talk waits for the words, even through a save", (_, then, expected) => {
  const game = gameWith((game, talk, think) => {
    // A handler often takes these out first.
    const { end, scenes } = game;
    const early = { end, scenes: { ...scenes } };
    talk(game, "Drunk.");
    then(early, () => think(game, "Hm."));
  });
  const first = taps(simulate(game), "bag ok").step();
  expect([first.said.at(-1), first.outcome, textsOf(first)]).toEqual([
    "Drunk.",
    "playing",
    expect.arrayContaining(["Drunk."]),
  ]);
  for (const run of [simulate(game, { save: first.save() }).step(), first]) {
    run.said.length = 0;
    taps(run, "ok").step(2);
    expect([run.game.scenes.current, run.state.log, run.outcome, run.said]).toEqual(expected);
  }
  first.replay();
});

test("presses in one tick open a menu once, though a simple one stacks as it did", () => {
  const opened = (options) =>
    simulate(gameWith(({ scenes }) => scenes.pop(), options))
      .tap("bag")
      .tap("bag")
      .tap("bag")
      .step(3);
  expect([opened().said, taps(opened(), "ok").game.scenes.current]).toEqual([["Bag.", "Potion, 1 of 1."], "game"]);
  expect(taps(opened({ x: 80, y: 20 }), "ok ok").game.scenes.current).toBe("bag");
});

test("a menu that is opened again after a rewind is no double", () => {
  const run = simulate(gameWith(() => {}));
  const start = run.snapshot();
  expect(taps(taps(run, "bag").restore(start), "bag").game.scenes.current).toBe("bag");
  expect(run.said).toHaveLength(4);
});

test("killing all that is in their scenes stops neither a menu nor a dialogue", () => {
  const game = gameWith((game, talk) => talk(game, ["One.", "Two."]));
  for (const name of ["bag", "dialogue"])
    game.scene(name).onUpdate(({ all }) => {
      for (const object of all()) object.dead = true;
    });
  const run = taps(simulate(game), "bag up ok ok");
  expect(textsOf(run)).toContain("Two.");
  expect(taps(simulate(game, { save: run.save() }), "ok bag").game.scenes.current).toBe("game");
});

import { addMenu, createRandom } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { clickOn, commandsOf, placeOf, taps, textsOf } from "../../../tests/helpers/drawn.js";
import { blank } from "../../../tests/helpers/games.js";

const controls = {
  ...{ up: ["ArrowUp"], down: ["ArrowDown"], left: ["ArrowLeft"], right: ["ArrowRight"] },
  ...{ ok: ["Space", "PointerPrimary"], back: ["KeyX"] },
};
const keys = { up: "up", down: "down", left: "left", right: "right", confirm: "ok" };
const numbered = (count) => Array.from({ length: count }, (_, i) => `Item ${i + 1}`);

/** A game whose menu is over its bottom scene. By default it lists `state.bag`, and takes out what is chosen. */
function gameWith(options = {}, bag = numbered(3)) {
  const game = blank({
    controls,
    setup: ({ scenes }) => scenes.push("menu") ?? { bag: [...bag], volume: 0.5, on: false, log: [] },
  });
  const take = (label, i) => ({ label, choose: ({ state }) => state.log.push(...state.bag.splice(i, 1)) });
  addMenu(game.scene("menu"), { title: "Bag", ...keys, items: ({ state }) => state.bag.map(take), ...options });
  return game;
}

const settings = [
  { label: "Volume", value: ({ state }) => state.volume, max: 1, change: ({ state }, to) => (state.volume = to) },
  { label: "Music", checked: ({ state }) => state.on, choose: ({ state }) => (state.on = !state.on) },
  { label: "Cheat", disabled: ({ state }) => !state.on, detail: "Needs music.", choose: ({ end }) => end("won") },
];

test("a list may shrink under the cursor, to nothing, and grow again", () => {
  const run = taps(simulate(gameWith()), "up ok ok ok ok down up");
  expect([run.state.log, textsOf(run)]).toEqual([["Item 3", "Item 2", "Item 1"], ["Nothing here"]]);
  expect(run.said.slice(2)).toEqual(["Item 3, 3 of 3.", "Item 2, 2 of 2.", "Item 1, 1 of 1.", "Nothing here."]);
  run.state.bag = numbered(5);
  taps(run, "up").state.bag.length = 2;
  expect([run.step().said.at(-1), taps(run, "ok").state.log.at(-1)]).toEqual(["Item 2, 2 of 2.", "Item 2"]);
});

test("a long list scrolls by keys and by its marks, and only what shows can be clicked", () => {
  const run = simulate(gameWith({ rows: 3, panel: true }, numbered(8)));
  const lines = () => textsOf(run).filter((text) => text !== "►");
  expect(lines()).toEqual(["Item 1", "Item 2", "Item 3", "↓ 5 more"]);
  taps(run, "down down down up");
  expect(lines()).toEqual(["Item 2", "Item 3", "Item 4", "↑ 1 more", "↓ 4 more"]);
  clickOn(clickOn(run, "↓"), "↓");
  expect([lines(), run.state.log]).toEqual([["Item 6", "Item 7", "Item 8", "↑ 5 more"], []]);
  expect(clickOn(run, "Item 8").state.log).toEqual(["Item 8"]);
  expect(lines()).toEqual(["Item 5", "Item 6", "Item 7", "↑ 4 more"]);
  expect(textsOf(clickOn(run, "↑"))).toContain("Item 3");
});

test.each([{}, { panel: true, showTitle: true }, { x: 160, y: 100 }])("a list keeps to the screen: %o", (options) => {
  for (const count of [5, 7, 13, 14, 15, 100])
    for (const { y, height, size } of commandsOf(simulate(gameWith(options, numbered(count)))))
      expect([y >= 0, y + (height ?? size) <= 242]).toEqual([true, true]);
});

test("a held key walks to the end and stops, but not one that was down before the menu opened", () => {
  const run = simulate(gameWith({}, numbered(6)))
    .press("down")
    .step(120);
  expect(run.said.at(-1)).toBe("Item 6, 6 of 6.");
  run.game.scenes.replace("menu");
  expect(run.step(120).said.at(-1)).toBe("Item 1, 1 of 6.");
});

test("sliders, toggles and disabled items work by keys, and say how they stand", () => {
  const run = taps(simulate(gameWith({ items: settings })), "right right right left up ok up ok down");
  expect(run.said.slice(1)).toEqual([
    ...[0.5, 0.6, 0.7, 0.8, 0.7].map((value) => `Volume, ${value}, 1 of 3.`),
    ...Array(2).fill("Cheat, unavailable, 3 of 3. Needs music."),
    ...["Music, off, 2 of 3.", "Music, on, 2 of 3.", "Cheat, 3 of 3. Needs music."],
  ]);
  expect([run.state.volume, run.outcome, textsOf(run).at(-1)]).toEqual([0.7, "playing", "Needs music."]);
  expect(taps(run, "down ok ok ok").state.volume).toBe(1);
  expect([taps(run, "right").state.volume, taps(run, "ok").state.volume]).toEqual([1, 0]);
  expect(taps(run, "up ok").outcome).toBe("won");
});

test("a click counts once though the pointer also confirms, and puts a slider where it lands", () => {
  const run = simulate(gameWith({ items: settings, panel: true }));
  expect([clickOn(run, "Cheat").outcome, clickOn(run, "Music").state.on]).toEqual(["playing", true]);
  expect(clickOn(run, "Volume").state.volume).toBe(0.5);
  const { x, y, width } = commandsOf(run).find((command) => command.height === 3);
  const at = (share) => run.click(x + share * width, y).step().state.volume;
  expect([at(0.21), at(-0.05), at(1.05)]).toEqual([0.2, 0, 1]);
});

test("cancelling pops once, by its action or by the cross, unless the game says otherwise", () => {
  const game = gameWith({ cancel: "back", panel: true });
  expect(clickOn(simulate(game), "×").game.scenes.current).toBe("game");
  const run = simulate(game);
  run.game.scenes.push("menu");
  expect([run.step().tap("back").tap("back").tap("ok").step().game.scenes.current, run.state.log]).toEqual([
    "menu",
    [],
  ]);
  const own = gameWith({ cancel: ["back"], onCancel: ({ end }) => end("quit") });
  expect(taps(simulate(own), "back").outcome).toBe("quit");
});

test("the title is drawn if asked, above the first line", () => {
  expect(textsOf(simulate(gameWith()))).not.toContain("Bag");
  const run = simulate(gameWith({ showTitle: true, x: 160, y: 100 }));
  expect(placeOf(run, "Bag")[1]).toBeLessThan(placeOf(run, "Item 1")[1] - 16);
});

test("an item's own fields of another type are left alone", () => {
  const own = { label: "Sword", icon: "s", detail: 3, checked: 0, disabled: "never", value: 5, choose() {} };
  const run = simulate(gameWith({ items: [own], x: 160, y: 100 }));
  expect([run.said[1], textsOf(run)]).toEqual(["Sword, 1 of 1.", ["► Sword  "]]);
});

test("in any other menu, whatever is truthy disables or checks, and a false item is skipped", () => {
  const choose = ({ state }) => state.log.push("used");
  const items = () => [false, { label: "A", disabled: 1, choose }, null, { label: "B", aside: 5, checked: 1, choose }];
  const run = taps(simulate(gameWith({ items })), "ok down");
  expect([run.state.log, run.said.slice(-2)]).toEqual([[], ["A, unavailable, 1 of 2.", "B, 5, on, 2 of 2."]]);
});

test("a scene has one menu, unless all are as the release had them", () => {
  const second = (options) => () => {
    const setup = { title: "Two", ...keys, items: [{ label: "A", choose() {} }], ...options };
    addMenu(gameWith(setup).scene("menu"), setup);
  };
  expect(second({ panel: true })).toThrow('The menu "Two" is its scene\'s second');
  expect(second({ x: 80, y: 20 })).not.toThrow();
});

test("a finger selects a line with details before it chooses it, where run.click chooses at once", () => {
  const items = ["A", "B", "C"].map((label) => ({ label, detail: "x", choose: ({ state }) => state.log.push(label) }));
  const run = simulate(gameWith({ items, panel: true }));
  const touch = (words) => [...run.touch(...placeOf(run, words)).step().state.log];
  expect([touch("B"), touch("B"), clickOn(run, "C").state.log]).toEqual([[], ["B"], ["B", "C"]]);
  const plain = simulate(gameWith({ panel: true }));
  expect(plain.touch(...placeOf(plain, "Item 2")).step().state.log).toEqual(["Item 2"]);
});

test("a swipe drags a list and chooses nothing", () => {
  const run = simulate(gameWith({ rows: 4, panel: true }, numbered(9)));
  const [[x, top], [, bottom]] = [placeOf(run, "Item 1"), placeOf(run, "Item 4")];
  run.touch(x, bottom).step().point(x, top).step();
  expect([placeOf(run, "Item 4")[1], run.said.at(-1)]).toEqual([top, "Item 4, 4 of 9."]);
  run.touch(x, bottom).step().point(x, 0).step();
  expect([placeOf(run, "Item 9")[1], run.state.log]).toEqual([bottom, []]);
});

test("a purchase does not sound like a refusal, and a title that changes is spoken, as is a loaded menu", () => {
  const game = gameWith({
    title: ({ state }) => (state.on ? "0 gold" : "2 gold"),
    items: ({ state }) => [{ label: "Potion", aside: "2g", disabled: state.on, choose: () => (state.on = true) }],
  });
  const run = taps(simulate(game), "ok").step(5);
  expect(run.said.slice(2)).toEqual(["Chose Potion. Potion, 2g, now unavailable, 1 of 1.", "0 gold."]);
  const copy = simulate(game, { save: run.save() }).step(2);
  expect([copy.said, copy.hash()]).toEqual([["0 gold.", "Potion, 2g, unavailable, 1 of 1."], run.step(2).hash()]);
});

test("under random input the selection always shows, and a save goes on as the run does", () => {
  const game = gameWith({ rows: 4, panel: true }, numbered(30));
  for (let seed = 1; seed <= 5; seed++) {
    const random = createRandom(seed);
    const run = simulate(game);
    for (let i = 0; i < 60; i++) {
      const copy = simulate(game, { save: run.save() });
      const [action, y] = [random.pick(["up", "down", "down", "ok", "click"]), random.int(60, 180)];
      for (const each of [run, copy]) (action === "click" ? each.click(160, y) : each.tap(action)).step();
      expect(copy.hash()).toBe(run.hash());
      expect(textsOf(run)).toContain(run.state.bag.length > 0 ? "►" : "Nothing here");
    }
  }
});

test("the work grows no faster than the list", () => {
  const readsFor = (count) => {
    let reads = 0;
    const items = numbered(count).map((text) => ({ label: () => ++reads && text, choose() {} }));
    const run = taps(simulate(gameWith({ items, panel: true })), "up up ok");
    return commandsOf(clickOn(run, "↑")).length + reads;
  };
  expect(readsFor(10_000)).toBeLessThan(10.1 * readsFor(1000));
});

test.each([
  [{ items: [] }, 'The menu "Bag" needs at least one item'],
  [{ items: () => undefined }, 'The items of the menu "Bag" must be a list, not undefined'],
  [{ items: () => ["Sword"] }, 'needs a label, as in { label: "Play", choose }, not "Sword"'],
  [{ items: [{ label: "Go" }] }, 'The item "Go" does nothing'],
  [{ title: undefined }, "A menu's title is undefined"],
  [{ items: [{ label: "Go", icon: "x", choose() {} }] }, 'The icon of "Go" is "x"'],
  [{ rows: 0 }, "has 0 rows"],
  [{ items: [{ ...settings[0], max: undefined }] }, 'The slider "Volume" goes from 0 to undefined'],
  [{ items: [{ ...settings[0], value: () => undefined }] }, 'The value of the slider "Volume" is undefined'],
])("a mistake is named: %#", (options, words) => {
  expect(() => taps(simulate(gameWith(options)), "ok")).toThrow(words);
});

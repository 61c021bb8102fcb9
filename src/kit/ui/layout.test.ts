import { addDialogue, addMenu } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { commandsOf, taps, textsOf } from "../../../tests/helpers/drawn.js";
import { blank } from "../../../tests/helpers/games.js";
import { measure } from "../../graphics/text.js";
import { THEME } from "./theme.js";

const keys = { up: "left", down: "right", confirm: "fire" };
const SCREEN = { x: 0, y: 0, width: 320, height: 200 };
const LONG = "Photosynthesis turns light, water and carbon dioxide into sugar and oxygen";
const item = (label, more) => ({ label, choose() {}, ...more });

function menu(options, { width, height } = SCREEN) {
  const game = blank({ screen: { width, height } });
  addMenu(game, { ...keys, title: "Shop", showTitle: true, panel: true, ...options });
  return simulate(game);
}

function dialogue(speech, options) {
  const game = blank({ screen: { width: 320, height: 200 } });
  const talk = addDialogue(game, { ...keys, lettersPerSecond: Infinity, ...options });
  return taps(simulate(game.onPress("fire", (game) => talk(game, speech))), "fire");
}

const panelsOf = (run) => commandsOf(run).filter(({ fill }) => fill === THEME.paper);
const holds = (a, b) => b.x >= a.x && b.y >= a.y && b.x + b.width <= a.x + a.width && b.y + b.height <= a.y + a.height;
const wordsOf = (run) => textsOf(run).join(" ").replaceAll("\n", " ");

/** Panels are on the screen and clear of each other, and all words are on one. */
function expectTidy(run) {
  const panels = panelsOf(run).sort((a, b) => a.y - b.y);
  for (const [i, panel] of panels.entries())
    expect([holds(SCREEN, panel), i === 0 || panel.y >= panels[i - 1].y + panels[i - 1].height]).toEqual([true, true]);
  for (const command of commandsOf(run).filter(({ text }) => text)) {
    const { width, height } = measure(command.text, command);
    const box = {
      x: command.x - width * { left: 0, center: 0.5, right: 1 }[command.align],
      y: command.y,
      width,
      height,
    };
    expect(
      panels.some((panel) => holds(panel, box)),
      command.text,
    ).toBe(true);
  }
}

test.each([1, 2, 20])("a panel keeps its size and its details, of %i sentences", (count) => {
  const detail = Array(count).fill(LONG).join(". ");
  const run = menu({
    items: Array.from({ length: 20 }, (_, i) => item(`Item ${i}`, { detail: i ? "Short." : detail })),
  });
  const before = panelsOf(run);
  expectTidy(run);
  expect(wordsOf(run).includes(detail)).toBe(count < 20);
  expect(panelsOf(taps(run, "right"))).toEqual(before);
});

test("a long title wraps, and a label that is cut shows whole while it is selected", () => {
  const run = menu({
    title: `A ${LONG}`,
    cancel: "fire",
    x: 10,
    items: [item("Rope"), item(`${LONG}!`, { aside: "50g" })],
  });
  expect([wordsOf(run).includes(`A ${LONG}`), wordsOf(run).includes("!")]).toEqual([true, false]);
  expect(wordsOf(taps(run, "right"))).toContain(`${LONG}!`);
  expectTidy(run);
});

test("asides end at one edge, and a slider's track gives way to its label", () => {
  const run = menu({ items: [item("Rope", { aside: "2g" }), item("Crown of gold", { aside: "100g" })] });
  const [a, b] = commandsOf(run).filter(({ text }) => text?.endsWith("g"));
  expect([a.x, a.align]).toEqual([b.x, "right"]);
  const slider = { label: "Music volume", value: 3, max: 10, change() {} };
  expect(textsOf(menu({ panel: false, items: [slider] }))).toContain("Music volume");
});

test.each([{}, { rows: 12 }, { rows: 30, place: "top" }, { place: "top", size: 16 }])(
  "choices wrap, and keep to the screen and off the box: %o",
  (options) => {
    for (const choices of [["x"], ["x", "y", "z"], [..."abcdefghijklmno"], [LONG, `Not ${LONG}`]]) {
      const run = dialogue({ speaker: `Professor ${LONG}`, text: "Well?", choices }, options);
      expectTidy(run);
      expect(wordsOf(run)).toContain(` ${choices[0]}`);
    }
  },
);

test.each([
  [320, 200],
  [320, 240],
  [640, 480],
  [384, 216],
])("rows are evenly spaced in a terminal, and a click on each lands on it: %i by %i", (width, height) => {
  const scale = Math.min(80 / width, 46 / height);
  const items = [..."ABCDE"].map((label) => item(label, { choose: ({ state }) => state.log.push(label) }));
  const run = menu({ items }, { width, height });
  const rows = commandsOf(run, scale)
    .filter(({ text }) => text?.match(/^[A-E]$/))
    .map(({ y, size }) => Math.floor(((y + size / 2) * scale) / 2));
  expect(new Set(rows.slice(1).map((row, i) => row - rows[i])).size).toBe(1);
  for (const row of rows) run.click(width / 2, (2 * row + 1) / scale).step();
  expect(run.state.log).toEqual([..."ABCDE"]);
});

import { defineGame, TickwrightError } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

test("a game needs only a name and a setup", () => {
  const game = defineGame({ name: "bare", setup() {} });
  expect(game).toMatchObject({ name: "bare", title: "bare", version: 1, tickRate: 60, screen: undefined });
  expect([game.controls, game.options]).toEqual([{}, {}]);
  expect(simulate(game).game).toMatchObject({ width: 0, height: 0 });
});

test("every setting is taken", () => {
  const screen = { width: 3, height: 2, background: "navy", grid: 1 };
  const settings = { title: "A Test", version: 3, tickRate: 30, screen, options: { a: 1 }, choices: { a: [1, 2] } };
  const game = blank({ ...settings, kinds: { a: {} }, assets: { b: {} }, commands: ["look"], migrate() {} });
  expect(game).toMatchObject(settings);
  expect(simulate(game).game).toMatchObject({ width: 3, height: 2 });
});

test("the ends of each range are allowed", () => {
  expect([1, 1000].map((tickRate) => blank({ tickRate }).tickRate)).toEqual([1, 1000]);
  expect(blank({ screen: { width: 1, height: 1 } }).screen).toEqual({ width: 1, height: 1 });
});

test.each([
  [{ name: "" }, "A game needs a name"],
  [{ name: 5 }, "A game needs a name"],
  [{ setup: {} }, "test needs a setup function that returns its state."],
  [{ tickRate: 0.5 }, "tickRate must be from 1 to 1000, not 0.5."],
  [{ tickRate: 1001 }, "tickRate must be from 1 to 1000, not 1001."],
  [{ tickRate: NaN }, "tickRate must be from 1 to 1000, not NaN."],
  [{ version: 1.5 }, "version must be a whole number, not 1.5."],
  [{ version: "2" }, 'version must be a whole number, not "2".'],
  [{ screen: { width: 0, height: 9 } }, "screen needs a width and a height in pixels."],
  [{ screen: { width: 9 } }, "screen needs a width and a height in pixels."],
  [{ screen: { width: 9, height: 9, gird: 1 } }, '"gird" is not a setting of screen. Did you mean "grid"?'],
  [{ titel: "x" }, '"titel" is not a setting of defineGame. Did you mean "title"?'],
  [{ controls: { fire: "Space" } }, 'controls.fire must be a list of keys, such as ["Space"].'],
  [{ choices: { mode: ["a"] } }, '"mode" is not an option of test.'],
  [{ kinds: { Hero: undefined } }, 'The kind or asset "Hero" is undefined.'],
  [{ assets: { logo: undefined } }, 'The kind or asset "logo" is undefined.'],
  [{ kinds: { hero: {} }, assets: { hero: {} } }, '"hero" is in both kinds and assets.'],
])("%j is refused", (config, words) => {
  expect(() => blank(config)).toThrow(words);
  expect(() => blank(config)).toThrow(TickwrightError);
});

describe("keys", () => {
  test("go by the names of KeyboardEvent.code, the gamepad and the pointer", () => {
    const any = `KeyA KeyZ Digit0 Digit9 Numpad0 Numpad9 F1 F12 ArrowLeft ArrowRight ArrowUp ArrowDown
      ShiftLeft ShiftRight ControlLeft AltRight MetaLeft BracketRight NumpadAdd NumpadEnter Space Enter Escape
      CapsLock Minus Backquote PointerPrimary PointerSecondary PadA PadB PadX PadY PadLB PadRB PadLT PadRT
      PadSelect PadStart PadLS PadRS PadUp PadDown PadLeft PadRight`.split(/\s+/);
    expect(blank({ controls: { any } }).controls).toEqual({ any });
    for (const key of ["F0", "F13", "Shift", "PadZ", ""])
      expect(() => blank({ controls: { any: [key] } })).toThrow(`"${key}" in controls.any is not a key.`);
  });

  test.each([
    ["q", "KeyQ"],
    ["Q", "KeyQ"],
    [7, "Digit7"],
    [" ", "Space"],
    ["Space ", "Space"],
    [" Tab", "Tab"],
    ["left", "ArrowLeft"],
    ["Pageup", "PageUp"],
    ["f1", "F1"],
    ["Ctrl", "ControlLeft"],
    ["Return", "Enter"],
    ["esc", "Escape"],
  ])("%j is taken for a slip for %s", (key, meant) => {
    expect(() => blank({ controls: { go: [key] } })).toThrow(`is not a key. Did you mean "${meant}"?`);
  });

  test("that are like none get examples", () => {
    expect(() => blank({ controls: { go: ["joystick"] } })).toThrow('is not a key. Keys have names like "KeyA"');
  });
});

describe("options", () => {
  const defaults = { lives: 3, hard: false, name: "Ann", speed: 1 };
  const optionsOf = (options) =>
    simulate(blank({ options: defaults, choices: { speed: [1, 2] } }), { options }).game.options;

  test("are the defaults with a run's overrides, and are fixed", () => {
    expect(optionsOf({ lives: 5, hard: true, name: undefined })).toEqual({ ...defaults, lives: 5, hard: true });
    expect(optionsOf()).toEqual({ lives: 3, hard: false, name: "Ann", speed: 1 });
    expect(() => (optionsOf().lives = 9)).toThrow(TypeError);
  });

  test("given as text take the type of their default", () => {
    expect(optionsOf({ lives: "-2.5", hard: "true", name: "7", speed: "2" })).toEqual({
      lives: -2.5,
      hard: true,
      name: "7",
      speed: 2,
    });
    expect(optionsOf({ hard: "false", name: "true" })).toEqual({ ...defaults, name: "true" });
  });

  test.each([
    [{ lives: " " }, 'The option lives must be a number, not " ".'],
    [{ lives: "Infinity" }, 'The option lives must be a number, not "Infinity".'],
    [{ lives: true }, 'The option lives must be a number, not "true".'],
    [{ hard: "yes" }, 'The option hard must be true or false, not "yes".'],
    [{ name: 7 }, 'The option name must be a string, not "7".'],
    [{ speed: 300 }, '"300" is not a choice for the option speed. Choose from: 1, 2.'],
    [{ livse: 1 }, '"livse" is not an option of test.'],
  ])("refuse %j", (options, words) => {
    expect(() => optionsOf(options)).toThrow(words);
  });
});

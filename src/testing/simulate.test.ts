import { createCanvas, loadImage } from "@napi-rs/canvas";
import { burst, GameObject, sprite } from "tickwright";
import { assertReplay, fuzz, loadGame, screenshotOf, simulate } from "tickwright/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import space from "../../games/space/index.js";
import { blank, randomPlayer } from "../../tests/helpers/games.js";

afterEach(() => vi.restoreAllMocks());

const counter = () =>
  blank({ options: { by: 1 }, setup: () => ({ n: 0 }) })
    .onPress("fire", ({ state, options }) => (state.n += options.by))
    .invariant("n stays under 3", ({ state }) => state.n < 3);

describe("a run's replay", () => {
  const fileOf = (run) => {
    assertReplay(run.engine.definition, run.replay());
    const file = JSON.parse(run.replay());
    expect([file.ticks, file.hashes.at(-1)]).toEqual([run.tick, [run.tick, run.hash()]]);
    return file;
  };

  test("has its seed, options, scores and input, and none that is still waiting", () => {
    const run = simulate(counter(), { seed: 5, options: { by: 2 }, highScores: { "": [9] } });
    expect(fileOf(run).events).toEqual([]);
    run.step(2).tap("fire").point(3, 4).step(130).press("left");
    expect(fileOf(run)).toMatchObject({
      ...{ seed: 5, options: { by: 2 }, highScores: { "": [9] } },
      events: [
        [3, "press", "fire"],
        [3, "release", "fire"],
        [3, "point", 3, 4],
      ],
      hashes: [
        [1, expect.any(String)],
        [61, expect.any(String)],
        [121, expect.any(String)],
        [132, run.hash()],
      ],
    });
  });

  test("follows a restore backward, forward, and into another run", () => {
    const game = counter();
    const run = simulate(game, { seed: 8 }).press("left").step();
    const fork = run.snapshot();
    const future = run.press("fire").step(5).snapshot();
    expect(fileOf(run.restore(fork).press("right").step()).events).toEqual([
      [1, "press", "left"],
      [2, "press", "right"],
    ]);
    expect(fileOf(simulate(game).restore(future))).toMatchObject({
      seed: 8,
      events: [
        [1, "press", "left"],
        [2, "press", "fire"],
      ],
    });
  });

  test("is exact for a real game, and for an adventure", async () => {
    for (const [game, length] of [
      [space, 600],
      [await loadGame("games/lighthouse"), 40],
    ]) {
      const [run, play] = [simulate(game), randomPlayer(game, 3, ["n", "s", "w", "take all", "undo", "drop"])];
      for (let i = 0; i < length; i++) play(run);
      expect(fileOf(run).events.length).toBeGreaterThanOrEqual(40);
    }
  });

  test("is refused after a change by hand, and can start from a save of that", () => {
    const run = simulate(counter()).step(4);
    run.state.n = -7;
    expect(() => run.step().replay()).toThrow("state.n is -7, but its input alone makes that 0");
    const onward = simulate(run.engine.definition, { save: run.tap("fire").save() }).step(3);
    expect([onward.state.n, fileOf(onward).events]).toEqual([
      -6,
      [
        [6, "press", "fire"],
        [6, "release", "fire"],
      ],
    ]);
  });

  test("ends in the fault that the run met, unless that was the test's own doing", () => {
    const run = simulate(counter());
    expect(() => run.tap("fire").step().tap("fire").tap("fire").step(9)).toThrow("broke on tick 2");
    expect(JSON.parse(run.replay())).toMatchObject({ ticks: 2, fault: { kind: "invariant" } });
    expect(() => assertReplay(run.engine.definition, run.replay())).toThrow("n stays under 3");

    const [pushed, spared] = [3, -9].map((n) => Object.assign(simulate(counter()), { n }));
    for (const each of [pushed, spared]) each.state.n = each.n;
    expect(() => pushed.step()).toThrow("broke");
    expect(() => pushed.replay()).toThrow("it threw on tick 1, but its input alone does not");
    expect(() => spared.tap("fire").tap("fire").tap("fire").step(2).replay()).toThrow(
      "its input alone ends in a fault on tick 1",
    );
  });
});

describe("a screenshot", () => {
  async function pictureOf(png) {
    const image = await loadImage(png);
    const context = createCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return { size: [image.width, image.height], at: (x, y) => [...context.getImageData(x, y, 1, 1).data] };
  }

  test("is of the moment when it was asked for, at its scale, and changes nothing", async () => {
    const run = simulate(counter().onDraw(({ state }, screen) => screen.rect(10 * state.n, 0, 10, 10, "#f00")))
      .tap("fire")
      .step();
    const [before, png] = [run.hash(), screenshotOf(run, { scale: 2 })];
    expect(run.hash()).toBe(before);
    run.tap("fire").step();
    const { size, at } = await pictureOf(await png);
    expect([size, at(19, 5), at(20, 5), at(40, 5)]).toEqual([
      [640, 480],
      [0, 0, 0, 255],
      [255, 0, 0, 255],
      [0, 0, 0, 255],
    ]);
  });

  test("has the sparks and the words of its moment, also after a restore", async () => {
    const sparking = simulate(blank().onPress("fire", (game) => burst(game, { x: 99, y: 99 })));
    const story = simulate(await loadGame("games/dungeon"));
    for (const [run, play] of [
      [sparking, () => sparking.tap("fire").step(5)],
      [story, () => story.type("south")],
    ]) {
      const first = await screenshotOf(run);
      play();
      const [snapshot, second] = [run.snapshot(), await screenshotOf(run)];
      play();
      expect([
        first.equals(second),
        second.equals(await screenshotOf(run)),
        second.equals(await screenshotOf(run.restore(snapshot))),
      ]).toEqual([false, false, true]);
    }
  });

  test("loads the pictures that a game's files hold", async () => {
    const run = simulate(await loadGame("tests/fixtures/v1/programs/platformer"));
    const { at } = await pictureOf(await screenshotOf(run));
    expect(at(160, 170)).not.toEqual(at(160, 30));
  });

  test.each([
    [{ scale: 0 }, "scale must be a number above 0, not 0."],
    [{ scael: 2 }, 'Did you mean "scale"?'],
    [{ scale: 1000 }, "over the limit of 250 million pixels"],
  ])("refuses %o", async (options, words) => {
    await expect(screenshotOf(simulate(blank()), options)).rejects.toThrow(words);
  });
});

test("a file's name in place of a save, and a run in place of a replay, are told apart from damage", () => {
  const game = blank();
  expect(() => simulate(game, { save: "out/a.save.json" })).toThrow(
    '"out/a.save.json" is a file\'s name. Read the file first.',
  );
  expect(() => assertReplay(game, simulate(game))).toThrow("A run gives its text with run.replay().");
});

test("a misspelt colour gets one warning, and the test plays on", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const guesses = () => warn.mock.calls.splice(0).map(([text]) => /^test: .* Did you mean "(\w+)"/.exec(text)[1]);
  const card = Object.assign(new GameObject(), { color: "hearts", sprite: sprite("a", { a: "red" }) });
  const make = () =>
    blank({
      screen: { width: 9, height: 9, background: "blakc" },
      assets: { dot: sprite("a", { a: "gld" }), face: card.sprite },
    })
      .onPress("fire", (game) => {
        game.add(Object.assign(new GameObject(), { color: "tomatoe" }));
        game.add({ ...card });
        burst(game, card, { colors: ["oragne"] });
      })
      .onDraw((_, screen) => screen.text("Hi", 0, 0, "whtie"));
  const run = simulate(make());
  expect(guesses()).toEqual(["black", "gold"]);
  run.tap("fire").step(40).tap("fire").step();
  expect(guesses()).toEqual(["orange", "tomato"]);
  await screenshotOf(run);
  expect(guesses()).toEqual(["white"]);
  expect(fuzz(make(), { ticks: 500 }).findings).toEqual([]);
  expect(guesses().sort()).toEqual(["black", "gold", "tomato", "white"]);
});

test("fuzz stops at once, having played nothing, when setup always throws, and goes on when it only sometimes does", () => {
  let starts = 0;
  const never = fuzz(blank({ setup: () => starts++ < 0 || null.state }), { ticks: 1e9 });
  expect(never).toMatchObject({ ticks: 0, findings: [{ kind: "crash", ticks: 0, inputs: 0 }] });
  expect(starts).toBeLessThan(100);
  const sometimes = fuzz(blank({ options: { hard: false }, setup: ({ options }) => options.hard && null.state }), {
    ticks: 5000,
  });
  expect([sometimes.ticks >= 5000, sometimes.findings.length]).toEqual([true, 1]);
});

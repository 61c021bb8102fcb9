import fc from "fast-check";
import { burst, Cooldown, GameObject, gameObject, TickwrightError } from "tickwright";
import { assertReplay, loadGame, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import space from "../../games/space/index.js";
import tetromino from "../../games/tetromino/index.js";
import { blank, randomPlayer } from "../../tests/helpers/games.js";
import { visit } from "../../tests/helpers/visit.js";
import { LiveRun } from "../hosts/player/live-run.js";
import { Playback, parseReplay } from "./playback.js";

const [dungeon, lighthouse] = await Promise.all(
  ["dungeon", "lighthouse"].map((name) => loadGame(`games/${name}/world.yaml`)),
);
const LINES = "n|s|e|w|take all|drop it|take|fight|talk|x|undo|again|save|restore|take nett|oops net".split("|");
const holding = (value, kinds) => blank({ kinds, setup: () => ({ value }) });

function record(game, options, ticks) {
  const live = new LiveRun(game);
  live.start({ seed: 4, options, highScores: {} });
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 37 === 0) live.send([tick % 74 ? "release" : "press", ["left", "right", "fire"][tick % 3]]);
    live.tick();
  }
  return live;
}

test.each([
  ["space classic", space, { mode: "classic" }],
  ["space arcade", space, { mode: "arcade" }],
  ["space from its menu", space, {}],
  ["tetromino classic", tetromino, { mode: "classic" }],
  ["tetromino modern", tetromino, { mode: "modern" }],
  ["dungeon", dungeon, {}],
  ["lighthouse", lighthouse, {}],
])("%s: saving at any tick and loading gives the same hashes ever after", (_, game, options) => {
  const length = game.screen ? 400 : 40;
  const property = fc.property(fc.nat(1e6), fc.nat(length), (seed, at) => {
    const play = randomPlayer(game, seed, LINES);
    const run = simulate(game, { seed, options });
    for (let i = 0; i < at; i++) play(run);
    const copies = [simulate(game, { save: run.save() }), simulate(game).restore(run.snapshot())];
    for (let i = 0; i < length / 4; i++) {
      for (const each of [run, ...copies]) play(each);
      if (i % 5 === 0) expect(copies.map((copy) => copy.hash())).toEqual([run.hash(), run.hash()]);
    }
    expect(copies[0].save()).toBe(run.save());
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});

describe("state", () => {
  class Bag extends Map {}
  class Hero extends GameObject {}
  const SHAPES = { T: [[0, 1]] };
  const trait = { update() {} };
  const build = (exotic) => {
    const ring = {
      odd: [undefined, -0, Infinity, -Infinity, NaN, 5n, "\ud800"],
      holes: new Array(3),
      z: 1,
      a: 2,
      bytes: Float32Array.of(0.5, -0),
    };
    ring.self = new Map([[ring, new Set([ring, "b", "a"])]]);
    const chain = Array.from({ length: 30_000 }).reduce((next) => ({ next }), null);
    const more = exotic ? { bag: new Bag([[1, 2]]), bare: Object.create(null) } : {};
    return {
      ring,
      chain,
      hero: new Hero(1, 2),
      cell: SHAPES.T[0],
      composed: { ...gameObject, ...trait },
      odd: JSON.parse('{"__proto__":{"x":1}}'),
      ...more,
    };
  };

  test.each([false, true])("comes back whole from a save and from a snapshot (with rare kinds: %s)", (exotic) => {
    const game = blank({ kinds: { Bag, Hero, SHAPES, trait }, setup: () => build(exotic) });
    const run = simulate(game);
    for (const { state } of [simulate(game, { save: run.save() }), simulate(game).restore(run.snapshot())]) {
      expect({ ...state, chain: 0 }).toStrictEqual({ ...build(exotic), chain: 0 });
      expect(Object.keys(state.ring)).toEqual(Object.keys(run.state.ring));
      expect([...state.ring.self.get(state.ring)].slice(1)).toEqual(["b", "a"]);
      expect([
        state.cell === SHAPES.T[0],
        state.composed.update === trait.update,
        state.odd.x,
        state.ring === run.state.ring,
      ]).toEqual([true, true, undefined, false]);
    }
    expect(Object.isFrozen(SHAPES.T[0])).toBe(true);
  });

  test.each([
    [{ hero: { onHit() {} } }, "state.value.hero.onHit is a function: list it in kinds, or send a message"],
    [[new (class Secret {})()], "state.value[0] is an unlisted Secret: list its class in kinds"],
    [new Map([["when", new Date(0)]]), "state.value.when is an unlisted Date"],
    [
      {
        get alive() {
          return true;
        },
      },
      "state.value.alive is a getter",
    ],
  ])("that cannot be kept is named, with its mend: %#", (value, words) => {
    for (const method of ["save", "snapshot", "hash"]) expect(() => simulate(holding(value))[method]()).toThrow(words);
  });

  test("a hash ignores the order of keys, and nothing else", () => {
    const hash = (value) => simulate(holding(value)).hash();
    const shared = {};
    expect(hash({ a: {}, b: [] })).toBe(hash({ b: [], a: {} }));
    const unlike = [0, -0, "0", null, undefined, [shared, shared], [{}, {}], new Set([1, 2]), new Set([2, 1])];
    expect(new Set(unlike.map(hash)).size).toBe(unlike.length);
  });

  test("a snapshot can be restored again and again", () => {
    const run = simulate(space, { options: { mode: "arcade" } })
      .press("fire")
      .step(200);
    const snapshot = run.snapshot();
    const later = run.step(200).hash();
    for (let i = 0; i < 2; i++) expect(run.restore(snapshot).step(200).hash()).toBe(later);
  });

  test("the same seed gives the same enemies with particles on and off", () => {
    const hashes = [true, false].map((sparks) => {
      const game = blank().onUpdate(
        (run) => run.state.log.push(run.random.next()) && sparks && burst(run, { x: 0, y: 0 }),
      );
      return simulate(game).step(50).hash();
    });
    expect(hashes[0]).toBe(hashes[1]);
  });
});

describe("a save from a game that has changed", () => {
  const save = simulate(blank({ setup: () => ({ coins: 5, gun: new Cooldown(1) }) })).save();

  test("migrates", () => {
    const game = blank({
      version: 3,
      setup: () => ({ gold: 0 }),
      migrate: (old, from) => ({ gold: old.coins * 10 + from }),
    });
    expect(simulate(game, { save }).state).toEqual({ gold: 51 });
  });

  test.each([
    [{ version: 2 }, "from version 1 of test, which is now 2"],
    [{ version: 0 }, "from a newer version of test"],
    [{ name: "other" }, 'belongs to "test", not to "other"'],
    [{ setup: () => ({ coins: 0, lives: 3 }) }, "state.lives is new"],
    [{ version: 2, migrate: (old) => old.no.such }, "could not migrate"],
  ])("or is refused clearly: %#", (config, words) => {
    expect(() => simulate(blank(config), { save })).toThrow(words);
  });
});

describe("files", () => {
  const live = record(space, { mode: "arcade" }, 400);
  const readers = {
    save: [
      simulate(space, { options: { mode: "arcade" } })
        .step(200)
        .save(),
      (save) => simulate(space, { save }).step(5),
    ],
    replay: [live.replay(), (text) => assertReplay(space, `{${text.slice(1)}`)],
  };

  test.each(["save", "replay"])("a damaged %s only ever gives a clear error", (kind) => {
    const [text, read] = readers[kind];
    const paths = (value, path = []) => [
      path,
      ...(Object(value) === value
        ? Object.keys(value)
            .slice(0, 14)
            .flatMap((key) => paths(value[key], [...path, key]))
        : []),
    ];
    const edited = fc
      .tuple(fc.constantFrom(...paths(JSON.parse(text)).slice(1)), fc.jsonValue({ maxDepth: 2 }))
      .map(([path, value]) => {
        const file = JSON.parse(text);
        path.slice(0, -1).reduce((at, key) => at[key], file)[path.at(-1)] = value;
        return JSON.stringify(file);
      });
    const torn = fc
      .tuple(fc.nat(text.length), fc.nat(40), fc.string())
      .map(([at, cut, junk]) => text.slice(0, at) + junk + text.slice(at + cut));
    let refused = 0;
    const property = fc.property(fc.oneof(edited, torn), (damaged) => {
      try {
        read(damaged);
      } catch (error) {
        refused++;
        expect(error).toBeInstanceOf(TickwrightError);
        expect(error.message).not.toMatch(/Cannot read prop|is not a function|is not iterable/);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
    expect(refused).toBeGreaterThan(200);
  });

  test.each(["save", "replay"])("a %s reads the same with CRLF and with its keys reordered", (kind) => {
    const [text, read] = readers[kind];
    const reversed = JSON.stringify(
      JSON.parse(text),
      (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value),
      4,
    );
    for (const variant of [text.replaceAll("\n", "\r\n"), reversed]) expect(() => read(variant)).not.toThrow();
  });

  test("those past a limit, or from a newer release, are refused", () => {
    const replay = JSON.parse(live.replay());
    expect(() => parseReplay("[".repeat(1e6))).toThrow("nests past the limit");
    expect(() => parseReplay(JSON.stringify({ ...replay, ticks: 1e12 }))).toThrow("over the limit");
    expect(() => parseReplay(" ".repeat(128_000_001))).toThrow("over the limit of 128 MB");
    expect(() => parseReplay(JSON.stringify({ ...replay, formatVersion: 3 }))).toThrow("newer Tickwright");
    expect(() => parseReplay(readers.save[0])).toThrow("This is a save, not a replay");
  });

  test("a replay plays the same twice in one process, and says where it first drifts", () => {
    for (let i = 0; i < 2; i++) assertReplay(space, live.replay());
    const replay = JSON.parse(live.replay());
    replay.events = replay.events.filter(([tick]) => tick < 140);
    expect(() => assertReplay(space, JSON.stringify(replay))).toThrow(/drifts at tick 181.*last agreed at tick 121/);
  });

  test("a replay that starts from a loaded save is exact too", () => {
    const tab = visit(space, undefined, { options: { mode: "arcade" } }).tap("Space", 80);
    tab.choose("Save", "Slot 1", "Load", "Slot 1").tap("Space", 90);
    expect(JSON.parse(tab.run.replay())).toMatchObject({ save: { game: "space" }, ticks: 170 });
    assertReplay(space, tab.run.replay());
  });

  test("seeking either way lands on the same state, with a bounded number of keyframes", () => {
    const game = blank({ setup: () => ({ sum: 0 }) }).onUpdate(
      ({ state, input, random }) => (state.sum += random.next() + input.axis("left", "right")),
    );
    const replay = parseReplay(record(game, {}, 40_000).replay());
    const playback = new Playback(game, replay, true).begin();
    for (const tick of [40_000, 17, 25_001, 25_000, 0, 39_999]) {
      const straight = new Playback(game, replay).begin();
      straight.seek(tick);
      playback.seek(tick);
      expect([playback.tick, playback.engine.data.state]).toEqual([tick, straight.engine.data.state]);
    }
    expect(playback.keyframeCount).toBeLessThanOrEqual(64);
  });
});

import fc from "fast-check";
import { GameObject } from "tickwright";
import { fuzz, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { digest } from "./hash.js";
import { canonicalEntries } from "./heap.js";

class Bag extends Map {}
class Path extends Array {}
class Cells extends Uint8Array {}
class Guarded {
  set size(_) {
    throw new Error("A setter ran.");
  }
}
const TABLE = { rows: [[1, 2]] };
const kinds = { Bag, Path, Cells, Guarded, TABLE };

/** The same value three ways: restored from a snapshot, loaded from a save, and as it was. */
function copiesOf(value) {
  const game = blank({ kinds, setup: () => ({}) });
  const run = simulate(game);
  run.state.value = value;
  return [() => simulate(game).restore(run.snapshot()), () => simulate(game, { save: run.save() }), () => run];
}

/** All that can be seen of a value, written without the engine: classes, order, holes, sharing and bytes. */
function portrait(value, seen = new Map()) {
  if (Object(value) !== value) return [typeof value, Object.is(value, -0) ? "-0" : String(value)];
  if (value === TABLE.rows || seen.has(value)) return ["seen", seen.get(value)];
  seen.set(value, seen.size);
  if (value instanceof ArrayBuffer) return [];
  const inside =
    value instanceof Map
      ? [...Map.prototype.entries.call(value)].flat()
      : value instanceof Set
        ? [...Set.prototype.values.call(value)]
        : ArrayBuffer.isView(value)
          ? [value.buffer, value.byteOffset]
          : [];
  return [
    Object.getPrototypeOf(value)?.constructor.name,
    Array.isArray(value) && value.length,
    [...inside, ...Object.entries(value).flat()].map((each) => portrait(each, seen)),
  ];
}

const key = fc.oneof(
  fc.string(),
  fc.constantFrom("__proto__", "constructor", "toJSON", "slice", "size", "01", "7", "10"),
);
const anything = fc.anything({
  ...{
    key,
    maxDepth: 3,
    withBigInt: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withObjectString: true,
  },
  ...{ withSparseArray: true, withTypedArray: true, withUnicodeString: true },
});
const rarities = fc.oneof(
  fc
    .constantFrom(
      () => new Bag([[1, 2]]),
      () => Path.of(1, 2),
      () => Cells.of(3),
      () => new Guarded(),
      () => /(?<a>b)/d.exec("abc"),
    )
    .map((make) => make()),
  fc.constant(TABLE.rows),
  fc
    .tuple(fc.uint8Array({ minLength: 16, maxLength: 16 }), fc.nat(1))
    .map(([bytes, at]) => [bytes, new Float64Array(bytes.buffer, 8 * at, 1), bytes.subarray(3, 9)]),
);
const unkeepable = fc.oneof(
  fc.date(),
  fc.constantFrom(() => {}, Symbol("s"), Object(1), /a/, new ArrayBuffer(1), new (class Secret {})()),
);

/** Some values, with fields added that point from one to another, so that there are cycles and named fields on anything. */
const tangled = (part) =>
  fc
    .tuple(
      fc.array(part, { minLength: 1, maxLength: 5 }),
      fc.array(fc.tuple(fc.nat(), key, fc.nat()), { maxLength: 6 }),
    )
    .map(([parts, links]) => {
      for (const [from, name, to] of links) {
        const owner = parts[from % parts.length];
        // A typed array takes no field whose name is a number, and the unkeepable values are shared between runs.
        if (
          typeof owner === "object" &&
          owner &&
          Object.isExtensible(owner) &&
          !(ArrayBuffer.isView(owner) && !Number.isNaN(+name))
        )
          Reflect.defineProperty(owner, name, {
            value: parts[to % parts.length],
            enumerable: true,
            writable: true,
            configurable: true,
          });
      }
      return parts;
    });

describe("snapshots, saves and hashes agree", () => {
  test("on whatever can be kept", () => {
    const property = fc.property(tangled(fc.oneof(anything, anything, rarities)), (value) => {
      const before = portrait(value);
      const runs = copiesOf(value).map((make) => make());
      for (const run of runs) expect([portrait(run.state.value), run.hash()]).toEqual([before, runs[2].hash()]);
      expect(runs[0].state.value).not.toBe(value);
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });

  test("on what cannot, and on the words for it", () => {
    const property = fc.property(tangled(anything), unkeepable, (parts, bad) => {
      const run = copiesOf([...parts, { bad }])[2]();
      for (const method of ["snapshot", "save", "hash"])
        expect(() => run[method]()).toThrow(new RegExp(`^state\\.value\\[${parts.length}\\]\\.bad is an? `));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("on a getter in one of a crowd, which none of them calls", () => {
    const crowd = (count) => Array.from({ length: count }, () => new GameObject());
    const withGetter = (get) => Object.defineProperty(new GameObject(), "age", { get, enumerable: true });
    let calls = 0;
    for (const value of [[withGetter(() => calls++)], [...crowd(300), withGetter(() => 1), ...crowd(300)]]) {
      const run = copiesOf(value)[2]();
      for (const method of ["snapshot", "save", "hash"]) expect(() => run[method]()).toThrow("].age is a getter");
    }
    expect(calls).toBe(0);
  });

  test("that a field named by a symbol is no part of the state", () => {
    const [restored, loaded] = copiesOf({ [Symbol("s")]: 1, a: 2 }).map((make) => make().state.value);
    expect([restored, loaded].map(Reflect.ownKeys)).toEqual([["a"], ["a"]]);
  });
});

test("a match keeps its named fields, and fuzz does not blame the game for it", () => {
  for (const make of copiesOf(/(?<verb>\w+) it/.exec("so take it")))
    expect({ ...make().state.value }).toEqual({
      0: "take it",
      1: "take",
      index: 3,
      input: "so take it",
      groups: { verb: "take" },
    });
  const game = blank({ setup: () => ({ match: /b/.exec("ab"), sum: 0 }) }).onUpdate(
    ({ state }) => (state.sum += state.match.index),
  );
  expect(fuzz(game, { ticks: 2000 }).findings).toEqual([]);
});

test("two typed arrays over one buffer stay joined, and the buffer itself is refused by name", () => {
  const buffer = new ArrayBuffer(8);
  for (const make of copiesOf([new Uint8Array(buffer), new Uint32Array(buffer, 4)])) {
    const [bytes, words] = make().state.value;
    expect([...bytes]).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
    words[0] = 0x07070707;
    expect([...bytes]).toEqual([0, 0, 0, 0, 7, 7, 7, 7]);
  }
  expect(copiesOf({ buffer })[0]).toThrow(
    "state.value.buffer is an unlisted ArrayBuffer: keep typed arrays over its buffer",
  );
});

test("a save whose keys have been sorted goes on the same", () => {
  const game = blank({ setup: () => ({ turns: { zoe: 0, max: 0, ann: 0 }, log: [] }) });
  game.onUpdate(({ state }) => state.log.push(...Object.keys(state.turns)));
  const sorted = JSON.stringify(JSON.parse(simulate(game).save()), (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  expect(sorted).toContain('{"ann":0,"max":0,"zoe":0}');
  expect(simulate(game, { save: sorted }).step().state.log).toEqual(["zoe", "max", "ann"]);
});

test("a hash, which is taken in pieces, is the digest of the whole text", () => {
  for (const length of [0, 2048, 2049, 4096, 10_000]) {
    const items = Object.assign(
      Array.from({ length }, (_, i) => i / 7),
      { items: [] },
    );
    const { engine } = copiesOf(items)[2]();
    expect(copiesOf(items)[2]().hash()).toBe(
      digest(JSON.stringify(canonicalEntries(engine.flushed(), engine.definition.kinds))),
    );
  }
});

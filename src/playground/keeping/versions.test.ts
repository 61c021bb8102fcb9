import { expect, test } from "vitest";
import { surplus, VERSION_LIMITS } from "./versions.js";

const MINUTE = 60_000;

function keptOf(times, size) {
  let kept = [];
  for (const at of times) {
    const dropped = surplus((kept = [...kept, { at, why: "", size }]));
    kept = kept.filter((each) => !dropped.includes(each));
  }
  return kept.map(({ at }) => at);
}

test("after a term of weekly lessons, the last half hour is whole, and each week has something left", () => {
  const WEEK = 7 * 24 * 60 * MINUTE;
  const times = Array.from({ length: 12 * 25 }, (_, i) => Math.floor(i / 25) * WEEK + (i % 25) * 2 * MINUTE);
  const kept = keptOf(times, 5000);
  expect([kept.length, kept[0]]).toEqual([VERSION_LIMITS.count, 0]);
  expect(kept.slice(-15)).toEqual(times.slice(-15));
  expect(new Set(kept.map((at) => Math.floor(at / WEEK))).size).toBe(12);
});

test("large versions are fewer, but the first and the last always stay", () => {
  expect(keptOf([1, 2, 3, 4, 5, 6], VERSION_LIMITS.bytes / 3)).toHaveLength(3);
  expect(keptOf([1, 2, 3, 4, 5, 6], VERSION_LIMITS.bytes)).toEqual([1, 6]);
});

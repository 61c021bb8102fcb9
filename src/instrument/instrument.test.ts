import { expect, test, vi } from "vitest";
import { instrument } from "./instrument.js";
import { guardLoops } from "./loops.js";

// The guard takes its clock when it loads.
let now = 0;
performance.now = () => now;
const guard = await import("./loop-guard.js");
delete performance.now;

const guarded = (code) => instrument(code, [guardLoops]).code;
const run = (code, given = {}) => {
  const names = { ...guard, ...given };
  return new Function(...Object.keys(names), code)(...Object.values(names));
};

/** A clock that goes on only when the code calls `work`. */
function fakeTime() {
  now += 1e6;
  return { work: (ms) => (now += ms) };
}

test.each([
  "let n = 0; a: b: for (let i = 0; i < 3; i++) for (const j of [1, 2, 3]) { if (j === 2) continue a; if (i === 2) break b; n += j } return n",
  "let n = 0; do n++; while (n < 5)\nif (n) while (n < 9) n += 3; else n = -1; return n",
  "const f = []; for (let i = 0; i < 3; i++) f.push(() => i); for (var key in { a: 1 }); return [f.map((g) => g()), key]",
  "let n = 0; switch (1) { case 1: for (;;) break; default: while (n < 2) do n++; while (false) } return n",
  "function* count() { for (let i = 0; ; i++) yield i } const [a, b] = count(); return [a, b]",
])("guarded code does what it did, on the same lines: %s", (code) => {
  expect(guarded(code)).toContain(code.includes("yield") ? code : "__stepLoop");
  expect([run(guarded(code)), guarded(code).split("\n").length]).toEqual([run(code), code.split("\n").length]);
});

test("the loop that cannot end is stopped, and not a short one inside it, even if it catches everything", () => {
  const code = "for (;;) { try { for (let i = 0; i < 50; i++) work(1) } catch { caught() } }";
  const caught = vi.fn();
  expect(() => run(guarded(code), { ...fakeTime(), caught })).toThrow("has run for 3 seconds");
  expect(caught).not.toHaveBeenCalled();
});

test("honest loops are left alone: many that are long, and one that is held at a breakpoint", () => {
  const long = "for (let i = 0; i < 2500; i++) work(1);";
  const held = "for (let i = 0; i < 500; i++) if (i === 9) work(60000);";
  expect(run(guarded(`${long.repeat(5)} ${held} return "done"`), fakeTime())).toBe("done");
});

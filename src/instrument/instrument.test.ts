import { expect, test, vi } from "vitest";
import { instrument } from "./instrument.js";
import { guardLoops } from "./loops.js";
import { guardRecursion } from "./recursion.js";

// The guard takes its clock when it loads.
let now = 0;
performance.now = () => now;
const guard = await import("./loop-guard.js");
delete performance.now;

const guarded = (code) => instrument(code, [guardLoops, guardRecursion]).code;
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

test.each([
  "function f(n) {for (;;) return n < 2 ? n : f(n - 1) + f(n - 2)} return f(9)",
  "const f = (n, g = () => 1) => ({ n: n && f(n - 1).n + g() }); return f(3)",
  "const f = n =>\n  // why\n  n && 1 + f(n - 1); return f(3)",
  "class A { #f(n) { return n && this.#f(n - 1) + arguments.length } g = (n) => n ? this.g(n - 1) : this.#f(2) } return new A().g(2)",
  "const a = { size(tree) { return 1 + tree.reduce((sum, each) => sum + this.size(each), 0) } }; return a.size([[], [[]]])",
])("a guarded recursion does what it did, on the same lines: %s", (code) => {
  expect(guarded(code)).toContain("__enterCall");
  expect([run(guarded(code)), guarded(code).split("\n").length]).toEqual([run(code), code.split("\n").length]);
});

test("a recursion that cannot end is stopped, and neither that nor a full stack is held against later ones", () => {
  const f = "const f = (n) => { work(1); return n && f(n - 1) + f(n - 1) };";
  expect(() => run(guarded(`${f} f(60)`), fakeTime())).toThrow("This function has run for 3 seconds");
  expect(() => run(guarded("function f() { f() } f()"))).toThrow(RangeError);
  expect(run(guarded(`${f} return f(10) + f(10) + f(10)`), fakeTime())).toBe(0);
});

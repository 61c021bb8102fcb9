import { expect, test } from "vitest";
import { meterCode } from "./coverage.js";
import { instrument } from "./instrument.js";
import { METER, Meter } from "./meter.js";

function metered(source) {
  const numbering = { branches: 0, comparisons: 0 };
  const places = [];
  const probe = meterCode(source, numbering, (offset, branch) => places.push([offset, branch]));
  const { code } = instrument(source, [probe]);
  return { code, places, meter: new Meter(numbering) };
}

/** All that can be seen of a run. `see` notes a value and gives it back, so the notes show what was worked out, and when. */
async function seenOf(code, meter = undefined) {
  const seen = [];
  const see = (value) => {
    seen.push(value);
    return value;
  };
  try {
    return { seen, result: await new Function("see", METER, `"use strict";${code}`)(see, meter) };
  } catch (error) {
    return { seen, error: error.name };
  }
}

const SYNTAX = {
  "operands, from left to right": "return see(1) < see(2) === see(3) >= see(4) !== (see(5) > see(6) <= see(7))",
  "an operand that the other changes": "let n = 1; return [n < (n = 5), n++ === n, n > --n, n]",
  "short circuits": "return [see(0) && see(1), see(2) || see(3), see(null) ?? see(4), see(5) ?? see(6)]",
  "mixed short circuits": "return (see(0) && see(1) < 2) || (see(3) > 2 && (see(null) ?? see(4) === 4))",
  "logical assignment": "let a = 0, b = 1, c; a ||= see(1) < 2; b ||= see(3); c ??= b && see(4); return [a, b, c]",
  "nested conditions": "return [0, 1, 2].map((n) => n < 1 ? see('a') : n < 2 ? see('b') : see('c'))",
  "optional chains": "const o = null; return [o?.a < 1, o?.[see(1) < 2], o?.f(see(2) > 1) === undefined]",
  getters: "const o = { get a() { return see(1) }, get b() { return see(2) } }; return [o.a < o.b, o.b === o.a]",
  valueOf:
    "const v = (n) => ({ valueOf: () => see(n) }); return [v(1) < v(2), v(3) > v(4), v(5) <= 6, 7 >= v(8), v(9) === 9]",
  toPrimitive: "const o = { [Symbol.toPrimitive]: (hint) => see(hint).length }; return [o < 7, o !== 6]",
  BigInts: "return [1n < 2n, 2n > 1, 1n === 1, 2n ** 64n >= 2n ** 64n + 1n, 1n <= '1', 3n !== 3n]",
  strings: "return ['a' < 'b', '10' < '9', '10' < 9, '' >= '', 'é' > 'z', 'ab' === 'abc', 'a' !== 'a']",
  "odd numbers": "return [NaN < 1, NaN >= 1, NaN !== NaN, 0 === -0, Infinity <= Infinity, undefined < 1, [] >= 0]",
  "what cannot be compared": "see(Symbol.iterator === Symbol.iterator); see(Object.create(null) !== 1); Symbol() < 1",
  "operators that are left alone":
    "return [1 == '1', 1 != 2, 'a' in { a: 1 }, [] instanceof Array, 1 << 2 < 8 >> 1, typeof no === 'undefined', 1 < 2]",
  "brackets and commas": "return [(see(1), see(5)) < (see(2), see(3)), ((1)) < ((2)), (1 < 2) + 1, !(1 > 2)]",
  "comments beside an operator": "return (1 /* < */ ) // > <\n  < /* <= */ (2 // <\n)",
  "no spaces": "let a=1,b=2;if(a>b)return(a)<b;else if(a<b)a++;else;for(;a<5;)a++;return(a)>=(b)?a<b:b<a",
  "no semicolons":
    "let a = 1\nlet b = a\n++b\nif (a < b) see(a)\nelse see(b)\na < b && see(3)\ndo a++\nwhile (a < 4)\nreturn a",
  "a return before a new line": "const f = () => { return\n1 < 2 }; return f()",
  "a dangling else": "for (const a of [0, 1]) for (const b of [0, 1]) if (a) if (b) see('both'); else see('one')",
  "a switch that falls through":
    "for (const n of [0, 1, 2, 3, 4]) switch (n) { case 0: case 1: see('low'); default: see('any'); case 2: see('two'); break; case see(3): { continue } }",
  "a switch on comparisons": "switch (true) { case see(2) < 1: return 'a'; case see(2) < 3: return 'b' }",
  labels:
    "a: b: for (let i = 0; i < 3; i++) c: for (const j of [1, 2, 3]) { if (j === 2) continue a; if (i === 2) break b; see([i, j]) } d: { if (see(1)) break d; see(2) } if (see(3)) e: while (true) break e",
  "loops of each kind":
    "let n = 0; while (n < 2) n++; do see(n); while (++n < 4); for (const key in { a: 1 }) see(key); for (;n++ < 6;); return n",
  "a variable for each turn of a loop":
    "const f = []; for (let i = 0; i < 3; i++) f.push(() => i); return f.map((g) => g())",
  "try and finally":
    "const f = () => { try { throw see(1) } catch { return see(2) } finally { see(3) } }; try { return f() } finally { if (see(4) > 3) see(5) }",
  generators:
    "function* g() { if ((yield 1) < (yield 2)) yield* [3]; return (yield 4) ? yield 5 : 6 } const it = g(); return [0, 1, 2, 0, 1, 7].map((n) => it.next(n))",
  "async functions":
    "const f = async (n) => (await see(n)) < (await see(n + 1)) && await see(n + 2); return Promise.all([f(10), f(20)])",
  "arrow bodies":
    "return [(() => ({ a: 1 < 2 }))(), ((a) => (b) => a < b)(1)(2), (() => (see(1), 2))(), (() => {})(), (() => void 0)()]",
  "this and arguments":
    "const o = { n: 1, f() { return (() => this.n < arguments[0])() }, g() { return this } }; return [o.f(2), (0 || o.g)(), (1 ? o.g : 0)()]",
  "default values and patterns":
    "const f = (a = see(1) < 2, { b = a ? 3 : 4, [a && 'c']: c } = { c: 5 }) => [a, b, c]; return [f(), f(0)]",
  "class fields":
    "class A { static s = see(1) < 2; static { if (A.s) see(2) } #p = see(3) > 2; q = this.#p && see(4); f = () => #p in this && this.#p === this.q; [1 < 2]() {} } return [new A().f(), 'true' in A.prototype]",
  "super and new.target":
    "class A { constructor(n) { this.n = n } f() { return 1 } } class B extends (0 || A) { constructor() { super(1 < 2); see(new.target === B) } f() { return super.f() < 2 } } return [new B().n, new B().f()]",
  templates:
    // biome-ignore lint/suspicious/noTemplateCurlyInString: It is code, with templates of its own.
    "const tag = (parts, ...all) => [parts.raw, all]; return [`a < ${1 < 2} ${0 || `${2 > 1}`}`, tag`<${1 < 2}>`]",
  "regular expressions": "return [/a<b/.test('a<b') === /[/*]>/.test('/>'), 4 / 2 < 6 / 2]",
  "function names and lengths":
    "const f = (a, b) => a < b, g = 0 || (() => 1), h = 1 ? function () {} : 0, o = { m: () => 1 }; let k; k ||= () => 1; return [f, g, h, o.m, k, (() => class {})()].map((each) => [each.name, each.length])",
  hoisting: "see(f()); see(v); if (v === undefined) var v = 1; return v; function f() { return 1 < 2 }",
  "a variable before its time": "see(1); if (see(2) < late) see(3); let late = 1",
};

test.each(Object.entries(SYNTAX))("metered code does what it did, on the same lines: %s", async (_, source) => {
  const { code, meter } = metered(source);
  const plain = await seenOf(source);
  expect(plain.error).not.toBe("SyntaxError");
  expect(await seenOf(code, meter)).toStrictEqual(plain);
  expect(meter.hits.some((times) => times > 0)).toBe(true);
  expect(code.split("\n").length).toBe(source.split("\n").length);
});

test.each([
  '"use strict"; return (function () { return this })()',
  'function f() { "other"\n"use strict"\nreturn this } return f()',
])("a directive stays a directive: %s", (source) => {
  const { code, meter } = metered(source);
  expect(new Function(METER, code)(meter)).toBeUndefined();
});

test("it counts how often each statement ran, even after a way out that was taken", async () => {
  const lines = {
    "for (let i = 0; i < 5; i++) {": 1,
    "  if (i === 1)": 5,
    "    continue;": 1,
    "  if (i > 8)": 4,
    "    see('never');": 0,
    "  switch (i) { case 0:": 4,
    "    see('first'); case 2:": 1,
    "    break; default:": 2,
    "    see('rest'); }": 2,
    "}  const unused = () =>": 1,
    "  see('unused');": 0,
    "if (see(true))": 1,
    "  return;": 1,
    "see('after');": 0,
  };
  const source = Object.keys(lines).join("\n");
  const { code, places, meter } = metered(source);
  await seenOf(code, meter);
  const lineAt = (offset) => source.slice(0, offset).split("\n").length - 1;
  const counts = places.map(([offset, branch]) => [Object.keys(lines)[lineAt(offset)], meter.hits[branch]]);
  expect(Object.fromEntries(counts)).toEqual(lines);
});

test.each([
  ["for (const n of [10, 7300, 9000]) n === 7319", [19, Infinity]],
  ["for (const n of [1, 8, 13, 20]) n < 10", [3, 2]],
  ["for (const word of ['x', 'opal', 'open']) word === 'opens'", [1, Infinity]],
  ["typeof 1 === 'number'; see === null; see !== true", []],
])("it keeps the least by which a comparison failed, and by which it held: %s", async (source, margins) => {
  const { code, meter } = metered(source);
  await seenOf(code, meter);
  expect([...meter.margins]).toEqual(margins);
});

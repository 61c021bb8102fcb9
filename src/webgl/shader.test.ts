import { GameObject, sprite } from "tickwright";
import { simulate } from "tickwright/testing";
import { crt, outline, shade, shader, webgl } from "tickwright/webgl";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { pixelsOf } from "../../tests/helpers/pixels.js";
import { ColorCheck } from "../graphics/color-check.js";
import { PackingList } from "./packing-list.js";
import { explain } from "./programs.js";

const PLAIN = "vec4 effect(vec2 at) { return pixel(at); }";

test("a state may hold a shader, tuned or not, and Canvas 2D leaves them all out", async () => {
  const own = shader(PLAIN, { uniforms: { sway: 1 } });
  const runOf = (shaders, screen) => {
    const setup = (world) =>
      shaders.map((each, i) => world.add(Object.assign(new GameObject(20 * i, 0), { shader: each })));
    const game = blank({ screen: { width: 60, height: 16, ...screen }, assets: { own }, setup });
    return simulate(game.onDraw((_, on) => screen && shade(on, crt)));
  };
  const run = runOf([own, outline, own.with({ sway: 3 })], { painter: webgl, shader: crt });
  const loaded = simulate(run.engine.definition, { save: run.save() });
  expect(loaded.state.map((each) => each.shader)).toEqual([own, outline, own.with({ sway: 3 })]);
  expect(loaded.hash()).toBe(run.hash());
  expect((await pixelsOf(run)).data).toEqual((await pixelsOf(runOf([0, 0, 0]))).data);
});

test.each([
  [() => shader("void main() { gl_FragColor = vec4(1); }"), "vec4 effect(vec2 at)"],
  [() => shader(`#version 300 es\n${PLAIN}`), "no main() or #version"],
  [() => shader(PLAIN, { uniform: {} }), 'Did you mean "uniforms"?'],
  [() => shader(PLAIN, { uniforms: { time: 1 } }), 'cannot be called "time"'],
  [() => shader(PLAIN, { uniforms: { on: true } }), "must be a number, a list of 2 to 4, or a colour"],
  [() => shader(PLAIN, { padding: "reach" }), "the name of a uniform"],
  [() => blank({ screen: { width: 9, height: 9, painter: webgl, shader: [crt, outline] } }), "must be one shader"],
  [() => outline.with({ colour: "red" }), 'Did you mean "color"?'],
  [() => outline.with({ thickness: "2" }), "must be like its default, 1"],
])("a wrong shader is refused as it is made (%#)", (make, advice) => {
  expect(make).toThrow(advice);
});

test("a misspelt tint is noticed even in a crowd that has been packed", () => {
  const [list, check] = [new PackingList({ width: 9, height: 9 }, 1, false), new ColorCheck()];
  const dot = sprite("a", { a: "red" });
  for (let i = 0; i < 500; i++) list.colored({ tint: i === 400 ? "glod" : "gold" }, () => list.sprite(dot, 0, 0));
  check.inDrawing(list);
  expect([list.commands.length < 50, ...check.misspelt]).toEqual([true, "glod"]);
});

test("a compiler's log becomes the author's line", () => {
  expect(shader(`// no void main here\n${PLAIN}`)).toBeDefined();
  const source = "vec4 effect(vec2 at) {\n    return pixle(at);\n}";
  expect(explain("ERROR: 0:2: 'pixle' : no matching overloaded function found\nERROR: 0:2: more\n\0", source)).toBe(
    'Line 2 of a shader does not compile: "pixle": no matching overloaded function found.\n2 | return pixle(at);',
  );
  expect(explain("ERROR: 0:5: '' : syntax error", `${source.slice(0, -1)}\n\n`, "wave")).toBe(
    'Line 2 of the shader "wave" does not compile: syntax error. Is a } missing?\n2 | return pixle(at);',
  );
  expect(explain("ERROR: 0:100002: 'filter' : Illegal use of reserved word", source)).toContain("no uniform may have");
  expect(explain("Function effect() called by main is undefined\n", source)).toContain("It must define vec4 effect");
});

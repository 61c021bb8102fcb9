import { expectKnown, fail, shown } from "../core/errors.js";
import type { Box } from "../core/geometry.js";
import { Asset, engineKind } from "../core/kinds.js";
import type { Screen, Shading } from "../core/screen.js";
import type { Placing } from "../graphics/commands.js";
import type { DrawList } from "../graphics/draw-list.js";
import { placingWithin } from "../graphics/placing.js";

/** A shader's settings. A number is a `float`, a list of 2 to 4 a `vec2` to `vec4`, and a colour a `vec4`. */
export type Uniforms = Record<string, number | string | readonly number[]>;

/** What `shader` takes beside its source. */
export interface ShaderOptions<U extends Uniforms> {
  /** The names that the source may use, and their defaults. They are declared for it. */
  uniforms?: U;
  /** How far outside an object's box it may paint: a number of pixels, or the name of the uniform that holds one. */
  padding?: number | NoInfer<keyof U & string>;
}

/** What the painter finds in the `shaded` of a placing: a box about the origin of `placing`, and what to do with it. */
export interface Shaded {
  shader: Shader;
  uniforms: Uniforms;
  placing: Placing;
  width: number;
  height: number;
  timeMs: number;
  /** True if it shades what has been painted already, and not its own commands. */
  under?: boolean;
}

/** The GLSL type of a uniform's value, or undefined if it has none. */
export function typeOf(value: unknown): string | undefined {
  if (typeof value === "number") return "float";
  if (typeof value === "string") return "vec4";
  const isVector = Array.isArray(value) && value.length > 1 && value.length < 5;
  return isVector && value.every((each) => typeof each === "number") ? `vec${value.length}` : undefined;
}

/** A shader with other settings than its defaults. It is plain data, so a state may hold it. */
class TunedShader implements Shading {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind("TunedShader", this, "shader uniforms");
  shader: Shader;
  uniforms: Uniforms;

  constructor(shader: Shader, uniforms: Uniforms) {
    this.shader = shader;
    this.uniforms = uniforms;
  }

  "@shade"(placing: object, width: number, height: number, timeMs: number): Shaded {
    return { ...this.shader["@shade"](placing, width, height, timeMs), uniforms: this.uniforms };
  }
}

/**
 * A fragment shader. Give it to an object's `shader`, to the screen's, or to `shade`.
 * @example const redOutline = outline.with({ color: "red" });
 */
export class Shader<U extends Uniforms = Uniforms> extends Asset implements Shading {
  /** @internal */ readonly source: string;
  /** Its default settings. */
  readonly uniforms: Uniforms;
  /** @internal */ readonly padding: number | string;
  /** @internal Its stack is the line of the game that made it. */
  readonly site = new Error();

  /** @internal */
  constructor(source: string, { uniforms = {} as U, padding = 0 }: ShaderOptions<U>) {
    super();
    this.source = source;
    this.uniforms = uniforms;
    this.padding = padding;
  }

  /** The same shader with some other settings. Objects that share what this returns are painted together. */
  with(uniforms: Partial<U>): Shading {
    const given = Object.entries(uniforms).filter(([, value]) => value !== undefined);
    for (const [name, value] of given) {
      expectKnown(name, Object.keys(this.uniforms), "a uniform of this shader");
      if (typeOf(value) !== typeOf(this.uniforms[name]))
        fail(
          `The uniform "${name}" must be like its default, ${JSON.stringify(this.uniforms[name])}, not ${shown(value)}.`,
        );
    }
    return new TunedShader(this, { ...this.uniforms, ...Object.fromEntries(given) });
  }

  /** @internal */
  override colors(): string[] {
    return Object.values(this.uniforms).filter((value) => typeof value === "string");
  }

  /** @internal */
  "@shade"(placing: object, width: number, height: number, timeMs: number): Shaded {
    return { shader: this, uniforms: this.uniforms, placing: placing as Placing, width, height, timeMs };
  }
}

/**
 * Makes a shader from GLSL ES 3.00 that defines `vec4 effect(vec2 at)`: the colour at a point, in the game's pixels from
 * the top left. It may use `pixel(at)`, `size`, `time` and `scale`. List it in `assets`.
 * @example const negative = shader("vec4 effect(vec2 at) { return vec4(1.0 - pixel(at).rgb, pixel(at).a); }");
 */
export function shader<U extends Uniforms = Record<never, never>>(
  source: string,
  options: ShaderOptions<U> = {},
): Shader<U> {
  const code = typeof source === "string" ? source.replace(/\/\/[^\n]*|\/\*.*?\*\//gs, "") : "";
  if (!/\beffect\s*\(/.test(code) || /\bvoid\s+main\b|#\s*version/.test(code))
    fail(
      "A shader defines effect(), and has no main() or #version. The least is: vec4 effect(vec2 at) { return pixel(at); }",
    );
  for (const key of Object.keys(options)) expectKnown(key, ["uniforms", "padding"], "a setting of a shader");
  const { uniforms = {} as Uniforms, padding = 0 } = options;
  for (const [name, value] of Object.entries(uniforms)) {
    if (!/^(?!(gl_|tw_)|(time|size|scale|pixel|effect)$)[a-z]\w*$/i.test(name))
      fail(`A uniform cannot be called "${name}". Use a plain word, other than time, size, scale, pixel and effect.`);
    if (!typeOf(value))
      fail(`The uniform "${name}" must be a number, a list of 2 to 4, or a colour, not ${shown(value)}.`);
  }
  if (!(Number(typeof padding === "string" ? uniforms[padding] : padding) >= 0))
    fail(`A shader's padding is a number of pixels, or the name of a uniform that is one, not ${shown(padding)}.`);
  return new Shader(source, options);
}

/**
 * Puts what has been drawn so far through a shader: all of it, or the part in a box. Later drawing goes over that.
 * @example definition.onDraw((_, screen) => shade(screen, crt));
 */
export function shade(screen: Screen, shading: Shading, box: Box = screen.visible): void {
  if (!shading?.["@shade"]) fail("shade() needs a screen and a shader: shade(screen, crt).");
  const list = screen as DrawList;
  const placing = placingWithin(list.placing, box.x + box.width / 2, box.y + box.height / 2);
  placing.shaded = { ...(shading["@shade"](placing, box.width, box.height, screen.timeMs) as Shaded), under: true };
  // A shape with no colour, which any other painter passes over.
  list.within(placing, () => list.rect(0, 0, 0, 0, {}));
}

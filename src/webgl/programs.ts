import { TickwrightError } from "../core/errors.js";
import { aroundShader, OWN_LINES, plainShader, SLOTS, VERTEX } from "./glsl.js";
import { type Shader, typeOf } from "./shader.js";

export interface Program {
  handle: WebGLProgram;
  /** Where a uniform is. It is null for one that the compiler found no use for. */
  place(name: string): WebGLUniformLocation | null;
}

/** A compiler's log as an author can use it: the first fault, with its line. */
export function explain(log: string, source: string, name?: string): string {
  const [, number, reason = log] = /\d+[:(](\d+)[:)(][^ ]* *(.*)/.exec(log) ?? [];
  const fault = reason
    .replace(/[\0\s]+/g, " ")
    .replace(/^'(.*?)' ?: /, (_, word) => word && `"${word}": `)
    .trim();
  const which = name ? `the shader "${name}"` : "a shader";
  const lines = source.trimEnd().split("\n");
  if (!(Number(number) < OWN_LINES))
    return `Something in ${which} does not compile: ${fault}. It must define vec4 effect(vec2 at), and no uniform may have a name that GLSL uses.`;
  // A fault past the last line is something left open.
  const at = Math.min(Number(number), lines.length);
  const advice = /^(syntax error|.*end of)/.test(fault) && at === lines.length ? " Is a } missing?" : "";
  return `Line ${at} of ${which} does not compile: ${fault}.${advice}\n${at} | ${lines[at - 1]?.trim()}`;
}

/** Compiles each program once. */
export class Programs {
  #plain: Program[] = [];
  #gl: WebGL2RenderingContext;
  #made = new Map<Shader, Program | undefined>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** The program for what has no shader, and reads this many textures. */
  plain(slots: number, shrinks: boolean): Program {
    return (this.#plain[2 * slots + +shrinks] ??= this.#compile(plainShader(slots, shrinks), (log) => new Error(log)));
  }

  #compile(fragment: string, errorFor: (log: string) => Error): Program {
    const gl = this.#gl;
    const handle = gl.createProgram();
    const logs = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type, i) => {
      const part = gl.createShader(type);
      if (!part) return "";
      gl.shaderSource(part, i ? fragment : VERTEX);
      gl.compileShader(part);
      gl.attachShader(handle, part);
      return gl.getShaderParameter(part, gl.COMPILE_STATUS) ? "" : gl.getShaderInfoLog(part);
    });
    gl.linkProgram(handle);
    if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost())
      throw errorFor(logs.join("") || `${gl.getProgramInfoLog(handle)}`);
    const places = new Map<string, WebGLUniformLocation | null>();
    const place = (name: string): WebGLUniformLocation | null => {
      if (!places.has(name)) places.set(name, gl.getUniformLocation(handle, name));
      return places.get(name) ?? null;
    };
    gl.useProgram(handle);
    gl.uniform1iv(place("tw_pages"), [...Array(SLOTS).keys()]);
    gl.uniform1i(place("tw_quads"), SLOTS);
    return { handle, place };
  }

  /** It throws the first time for a shader that does not compile. After that, the game is painted without it. */
  of(shader: Shader, name?: string): Program | undefined {
    if (!this.#made.has(shader)) {
      const { uniforms, source, site } = shader;
      const declared = Object.entries(uniforms).map(([name, value]) => `uniform ${typeOf(value)} ${name};`);
      this.#made.set(shader, undefined);
      const errorFor = (log: string): Error => new TickwrightError(explain(log, source, name), { cause: site });
      this.#made.set(shader, this.#compile(aroundShader(declared.join(" "), source), errorFor));
    }
    return this.#made.get(shader);
  }
}

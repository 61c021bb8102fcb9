import { fail } from "../core/errors.js";
import type { Edges } from "../graphics/commands.js";
import { INK, ROW, SLOT_SHIFT, SLOTS } from "./glsl.js";
import type { Program, Programs } from "./programs.js";
import { makeTexture, type Texture } from "./textures.js";

/**
 * A quad has room for this many words. It has two sides, four numbers for its ink, and a corner, all as floats. Then come
 * its colour, its place in a texture, and its flags.
 */
const WORDS = 16;
/** As many as fill the smallest texture that WebGL 2 allows. */
const MOST_QUADS = ROW * 2048;
/** A quad's two triangles. */
const CORNERS = [0, 1, 2, 2, 1, 3];

/** How the quads of one draw call are painted. */
export interface Pass {
  /** An author's, which reads one texture. */
  program: Program | undefined;
  multiplies: boolean;
  clip: Edges | undefined;
  /** What tells one setting of the program's own uniforms from another, and what sets them. */
  settings?: object;
  prepare?(): void;
}

/**
 * Gathers a frame's quads, sends them all at once, and paints as many in each call as have a `Pass` and four textures in common.
 * They go in a texture, which each corner reads: that is a quarter of the work of writing the corners out, and unlike
 * instancing it is not slow where WebGL is done in software.
 */
export class Batch {
  /** The ink of the quads that follow. A field would allocate for a number of all 32 bits. */
  readonly color = new Int32Array(1);
  flags = 0;
  texel = 0;
  readonly data = new Float32Array(4);
  /** How many draw calls have been ended. A texture's number in `flags` holds until the next. */
  cuts = 0;
  pass: Pass = { program: undefined, multiplies: false, clip: undefined };
  /** The size of what is being painted on. */
  display: readonly number[] = [1, 1];
  #gl: WebGL2RenderingContext;
  #floats = new Float32Array(ROW * WORDS);
  #words = new Int32Array(this.#floats.buffer);
  /** How many quads there are, and how many of those a step paints. */
  #count = 0;
  #queued = 0;
  #steps: (() => void)[] = [];
  #textures: Texture[] = [];
  #shrinks = false;
  #programs: Programs;
  #blank: Texture;
  #store: { texture: Texture; rows: number } | undefined;

  constructor(gl: WebGL2RenderingContext, programs: Programs) {
    this.#gl = gl;
    this.#blank = makeTexture(gl, 1, 1);
    this.#programs = programs;
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.enable(gl.BLEND);
    gl.enable(gl.SCISSOR_TEST);
  }

  begin(): void {
    [this.#count, this.#queued, this.#steps] = [0, 0, []];
  }

  use(pass: Pass): void {
    const { program, multiplies, clip, settings } = this.pass;
    if (pass.program !== program || pass.multiplies !== multiplies || pass.clip !== clip || pass.settings !== settings)
      this.#cut();
    this.pass = pass;
  }

  /** Has the quads that follow read from a texture, at (x, y). Call it after `use`, and after setting `flags`. */
  read(texture: Texture, x: number, y: number): void {
    let slot = this.#textures[0] === texture ? 0 : this.#textures.indexOf(texture);
    if (slot < 0) {
      if (this.#textures.length === (this.pass.program ? 1 : SLOTS)) this.#cut();
      slot = this.#textures.push(texture) - 1;
    }
    if ((this.flags & 28) === INK.shrunken) this.#shrinks = true;
    this.flags |= slot << SLOT_SHIFT;
    this.texel = x | (y << 16);
  }

  /** Ends a draw call, and starts the next with no textures. */
  #cut(): void {
    this.#flush();
    [this.#textures, this.#shrinks] = [[], false];
    this.cuts++;
  }

  #grow(): void {
    if (this.#count >= MOST_QUADS)
      fail(`A frame has over ${MOST_QUADS} shapes and pictures. Draw only what is in screen.visible.`);
    const words = new Int32Array(2 * this.#words.length);
    words.set(this.#words);
    [this.#words, this.#floats] = [words, new Float32Array(words.buffer)];
  }

  /** A quad, from a corner and two sides, or a triangle, from three corners: six numbers of a list. */
  add(shape: number, numbers: Float32Array, from = 0): void {
    if (this.#count * WORDS === this.#words.length) this.#grow();
    const floats = this.#floats;
    const words = this.#words;
    const { data } = this;
    const at = this.#count++ * WORDS;
    floats[at] = numbers[from + 2];
    floats[at + 1] = numbers[from + 3];
    floats[at + 2] = numbers[from + 4];
    floats[at + 3] = numbers[from + 5];
    floats[at + 4] = data[0];
    floats[at + 5] = data[1];
    floats[at + 6] = data[2];
    floats[at + 7] = data[3];
    floats[at + 8] = numbers[from];
    floats[at + 9] = numbers[from + 1];
    words[at + 10] = this.color[0];
    words[at + 11] = this.texel;
    words[at + 12] = this.flags | shape;
  }

  /** Has something done after the quads so far have been painted, which may touch only the pixels within `edges`. */
  queue(step: () => void, edges?: Edges): void {
    this.#cut();
    this.#step(step, edges);
  }

  #step(step: () => void, edges?: Edges): void {
    const [width, height] = this.display;
    const [left, top, right, bottom] = edges ?? [0, 0, width, height];
    this.#steps.push(() => this.#gl.scissor(left, height - bottom, right - left, bottom - top), step);
  }

  /**
   * Paints the triangles that `add` adds as one shape, however they overlap: each pixel that they wind round is
   * painted once. It takes two draw calls.
   */
  asOne(add: () => void): void {
    this.#flush();
    add();
    const gl = this.#gl;
    this.#flush((draw) => {
      gl.enable(gl.STENCIL_TEST);
      gl.colorMask(false, false, false, false);
      gl.stencilFunc(gl.ALWAYS, 0, 255);
      gl.stencilOpSeparate(gl.FRONT, gl.KEEP, gl.KEEP, gl.INCR_WRAP);
      gl.stencilOpSeparate(gl.BACK, gl.KEEP, gl.KEEP, gl.DECR_WRAP);
      draw();
      gl.colorMask(true, true, true, true);
      gl.stencilFunc(gl.NOTEQUAL, 0, 255);
      gl.stencilOp(gl.KEEP, gl.KEEP, gl.ZERO);
      draw();
      gl.disable(gl.STENCIL_TEST);
    });
  }

  #flush(paint = (draw: () => void): void => draw()): void {
    const [gl, first, end, [width, height]] = [this.#gl, this.#queued, this.#count, this.display];
    const textures = this.#textures.length > 0 ? [...this.#textures] : [this.#blank];
    if (first === end) return;
    const { multiplies, clip, prepare, program = this.#programs.plain(textures.length, this.#shrinks) } = this.pass;
    this.#queued = end;
    this.#step(() => {
      gl.useProgram(program.handle);
      gl.uniform2f(program.place("tw_display"), width, height);
      prepare?.();
      gl.uniform2fv(
        program.place("tw_sizes"),
        textures.flatMap(({ size }) => size),
      );
      for (const [slot, { handle }] of textures.entries()) {
        gl.activeTexture(gl.TEXTURE0 + slot);
        gl.bindTexture(gl.TEXTURE_2D, handle);
      }
      // Colours are multiplied by their alpha, so one with none is added. That needs no pass of its own.
      gl.blendFuncSeparate(multiplies ? gl.DST_COLOR : gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
      paint(() => gl.drawElements(gl.TRIANGLES, 6 * (end - first), gl.UNSIGNED_INT, 24 * first));
    }, clip);
  }

  #send(): void {
    const gl = this.#gl;
    const rows = this.#words.length / (ROW * WORDS);
    gl.activeTexture(gl.TEXTURE0 + SLOTS);
    if (this.#store?.rows !== rows) {
      gl.deleteTexture(this.#store?.texture.handle ?? null);
      this.#store = { texture: makeTexture(gl, 4 * ROW, rows, gl.RGBA32UI), rows };
      const indexes = Uint32Array.from({ length: 6 * ROW * rows }, (_, i) => 4 * Math.floor(i / 6) + CORNERS[i % 6]);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW);
    }
    gl.bindTexture(gl.TEXTURE_2D, this.#store.texture.handle);
    const words = new Uint32Array(this.#words.buffer);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      4 * ROW,
      Math.ceil(this.#count / ROW),
      gl.RGBA_INTEGER,
      gl.UNSIGNED_INT,
      words,
    );
    gl.activeTexture(gl.TEXTURE0);
  }

  /** Paints the frame. */
  finish(): void {
    this.#flush();
    this.#send();
    for (const step of this.#steps) step();
  }
}

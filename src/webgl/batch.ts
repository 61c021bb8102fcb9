import type { Edges } from "../graphics/commands.js";
import { SLOT_SHIFT, SLOTS } from "./glsl.js";
import type { Program } from "./programs.js";
import { makeTexture } from "./textures.js";

/**
 * An instance is this many words: a corner and two sides, on the display; four numbers for its ink; a colour; and its
 * place in a texture and its flags, in halves of words.
 */
const WORDS = 13;
const MOST_INSTANCES = 16_384;

/** How the instances of one draw call are painted. */
export interface Pass {
  program: Program;
  multiplies: boolean;
  clip: Edges | undefined;
  /** What tells one setting of the program's own uniforms from another, and what sets them. */
  settings?: object;
  prepare?(): void;
}

/** Gathers quads, and paints as many at once as have a `Pass` and four textures in common. */
export class Batch {
  /** The ink of the instances that follow. */
  color = 0;
  flags = 0;
  texel = 0;
  readonly data = new Float32Array(4);
  pass: Pass;
  /** The size of what is being painted on. */
  display: readonly number[] = [1, 1];
  #gl: WebGL2RenderingContext;
  #floats = new Float32Array(MOST_INSTANCES * WORDS);
  #words = new Int32Array(this.#floats.buffer);
  #length = 0;
  #textures: WebGLTexture[] = [];
  #blank: WebGLTexture;

  constructor(gl: WebGL2RenderingContext, program: Program) {
    this.#gl = gl;
    this.#blank = makeTexture(gl, 1, 1);
    this.pass = { program, multiplies: false, clip: undefined };
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    const stride = WORDS * 4;
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, stride, 0);
    gl.vertexAttribPointer(1, 4, gl.FLOAT, false, stride, 8);
    gl.vertexAttribPointer(2, 4, gl.FLOAT, false, stride, 24);
    gl.vertexAttribPointer(3, 4, gl.UNSIGNED_BYTE, true, stride, 40);
    gl.vertexAttribIPointer(4, 3, gl.UNSIGNED_SHORT, stride, 44);
    for (let attribute = 0; attribute < 5; attribute++) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribDivisor(attribute, 1);
    }
    gl.enable(gl.BLEND);
    gl.enable(gl.SCISSOR_TEST);
  }

  use(pass: Pass): void {
    const { program, multiplies, clip, settings } = this.pass;
    if (pass.program !== program || pass.multiplies !== multiplies || pass.clip !== clip || pass.settings !== settings)
      this.flush();
    this.pass = pass;
  }

  /** Has the instances that follow read from a texture, at (x, y). Call it after `use`, and after setting `flags`. */
  read(texture: WebGLTexture, x: number, y: number): void {
    let slot = this.#textures.indexOf(texture);
    if (slot < 0) {
      if (this.#textures.length === SLOTS) {
        this.flush();
        this.#textures = [];
      }
      slot = this.#textures.push(texture) - 1;
    }
    this.flags |= slot << SLOT_SHIFT;
    this.texel = x | (y << 16);
  }

  /** Lets go of the textures, some of which may be about to be deleted. */
  forget(): void {
    this.#length = 0;
    this.#textures = [];
  }

  /** A quad, from a corner and two sides, or a triangle, from three corners. */
  add(shape: number, x: number, y: number, ax: number, ay: number, bx: number, by: number): void {
    if (this.#length === MOST_INSTANCES * WORDS) this.flush();
    const floats = this.#floats;
    const words = this.#words;
    const { data } = this;
    const at = this.#length;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = ax;
    floats[at + 3] = ay;
    floats[at + 4] = bx;
    floats[at + 5] = by;
    floats[at + 6] = data[0];
    floats[at + 7] = data[1];
    floats[at + 8] = data[2];
    floats[at + 9] = data[3];
    words[at + 10] = this.color;
    words[at + 11] = this.texel;
    words[at + 12] = this.flags | shape;
    this.#length = at + WORDS;
  }

  /** Lets only some of the display be touched. */
  scissor(edges: Edges | undefined): void {
    const [width, height] = this.display;
    const [left, top, right, bottom] = edges ?? [0, 0, width, height];
    this.#gl.scissor(left, height - bottom, right - left, bottom - top);
  }

  /**
   * Paints the triangles that `add` adds as one shape, however they overlap: each pixel that they wind round is
   * painted once. It takes two draw calls.
   */
  asOne(add: () => void): void {
    this.flush();
    add();
    const gl = this.#gl;
    this.flush((draw) => {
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

  flush(paint = (draw: () => void): void => draw()): void {
    if (this.#length === 0) return;
    const gl = this.#gl;
    const { program, multiplies, clip, prepare } = this.pass;
    gl.useProgram(program.handle);
    gl.uniform2f(program.place("tw_display"), this.display[0], this.display[1]);
    prepare?.();
    for (let slot = 0; slot < SLOTS; slot++) {
      gl.activeTexture(gl.TEXTURE0 + slot);
      gl.bindTexture(gl.TEXTURE_2D, this.#textures[slot] ?? this.#blank);
    }
    // Colours are multiplied by their alpha, so one with none is added. That needs no pass of its own.
    gl.blendFuncSeparate(multiplies ? gl.DST_COLOR : gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    this.scissor(clip);
    gl.bufferData(gl.ARRAY_BUFFER, this.#floats, gl.STREAM_DRAW, 0, this.#length);
    paint(() => gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, this.#length / WORDS));
    this.#length = 0;
  }
}

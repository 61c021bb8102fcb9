import type { Edges } from "../graphics/commands.js";
import { makeTexture, type Texture } from "./textures.js";

/** A target that has been idle for this many frames is deleted. */
const IDLE_FRAMES = 120;

/** Somewhere to paint other than the page, with smooth edges, and a texture that gets the result. Its rows run upward. */
export class Target {
  readonly width: number;
  readonly height: number;
  readonly texture: Texture;
  /** What to bind, to paint on it. */
  readonly framebuffer: WebGLFramebuffer;
  /** How many frames ago it was last used. It is below 0 while it is in use. */
  idle = 0;
  #gl: WebGL2RenderingContext;
  #result: WebGLFramebuffer;
  #buffers: WebGLRenderbuffer[];

  constructor(gl: WebGL2RenderingContext, width: number, height: number) {
    [this.#gl, this.width, this.height] = [gl, width, height];
    this.texture = makeTexture(gl, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.#result = gl.createFramebuffer()));
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture.handle, 0);
    gl.bindFramebuffer(gl.FRAMEBUFFER, (this.framebuffer = gl.createFramebuffer()));
    const parts = [
      [gl.RGBA8, gl.COLOR_ATTACHMENT0],
      [gl.STENCIL_INDEX8, gl.STENCIL_ATTACHMENT],
    ];
    this.#buffers = parts.map(([format, attachment]) => {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      // WebGL 2 promises four samples.
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, 4, format, width, height);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
      return buffer;
    });
  }

  /** Fills a part of its texture from what has been painted on a target of its size, or with none on the page. */
  takeFrom(source: Target | undefined, edges: Edges = [0, 0, this.width, this.height]): void {
    const gl = this.#gl;
    const [x0, y0, x1, y1] = [edges[0], this.height - edges[3], edges[2], this.height - edges[1]];
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source?.framebuffer ?? null);
    if (source) {
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#result);
      gl.blitFramebuffer(x0, y0, x1, y1, x0, y0, x1, y1, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    } else {
      gl.bindTexture(gl.TEXTURE_2D, this.texture.handle);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, x0, y0, x0, y0, x1 - x0, y1 - y0);
    }
  }

  delete(): void {
    const gl = this.#gl;
    gl.deleteTexture(this.texture.handle);
    for (const each of [this.framebuffer, this.#result]) gl.deleteFramebuffer(each);
    for (const each of this.#buffers) gl.deleteRenderbuffer(each);
  }
}

/** Lends out targets, and keeps them for the next frame. */
export class Targets {
  #gl: WebGL2RenderingContext;
  #all: Target[] = [];

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  /** It may leave any framebuffer bound. All that reads the target must have been queued by the time `use` returns. */
  borrow([width, height]: readonly number[], use: (target: Target) => void): void {
    let target = this.#all.find((each) => each.idle >= 0 && each.width === width && each.height === height);
    if (!target) this.#all.push((target = new Target(this.#gl, width, height)));
    target.idle = -1;
    try {
      use(target);
    } finally {
      target.idle = 0;
    }
  }

  /** Call between frames. Once the display's size has changed, none is likely to fit again. */
  tidy(resized: boolean): void {
    this.#all = this.#all.filter((target) => (++target.idle < IDLE_FRAMES && !resized) || target.delete());
  }
}

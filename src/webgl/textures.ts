import type { CanvasMaker } from "../core/screen.js";

const PAGE = 2048;
/** Anything with a longer side than this has a texture to itself. */
const LARGEST_SHARED = 1024;

export interface Texture {
  handle: WebGLTexture;
  size: [width: number, height: number];
}

export function makeTexture(
  gl: WebGL2RenderingContext,
  width: number,
  height: number,
  format: number = gl.RGBA8,
): Texture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, format === gl.RGBA8 ? gl.LINEAR : gl.NEAREST);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  return { handle: texture, size: [width, height] };
}

/** Where a picture is in a texture. */
export interface Region {
  texture: Texture;
  x: number;
  y: number;
  /** Its own size. */
  width: number;
  height: number;
  /** Below 1 if it had to be made smaller, to fit the largest texture that there can be. */
  scale: number;
}

/** A row of a page, which holds pictures of much the same height. */
interface Shelf {
  texture: Texture;
  x: number;
  y: number;
  height: number;
}

/** Pictures, packed into a few textures as they are first needed, and found again by a key. */
export class Atlas<Entry> {
  #gl: WebGL2RenderingContext;
  #makeCanvas: CanvasMaker;
  #largest: number;
  #entries = new Map<unknown, Entry>();
  #textures: Texture[] = [];
  #shelves: Shelf[] = [];
  #page: { texture: Texture; y: number } | undefined;
  /** The pixels of all its textures, and how many there may be before it starts afresh. */
  #pixels = 0;
  #allowed: number | undefined;
  #budget: number;

  constructor(gl: WebGL2RenderingContext, makeCanvas: CanvasMaker, pages: number) {
    this.#gl = gl;
    this.#makeCanvas = makeCanvas;
    this.#largest = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? PAGE;
    this.#allowed = this.#budget = pages * PAGE * PAGE;
  }

  /** Call between frames. When it is too full it empties, and what is still in use comes back as it is asked for. */
  tidy(): void {
    // One frame may need more than the budget, and must not cause the whole to be sent again for each.
    this.#allowed ??= Math.max(this.#budget, 2 * this.#pixels);
    if (this.#pixels <= this.#allowed) return;
    for (const texture of this.#textures) this.#gl.deleteTexture(texture.handle);
    this.#entries.clear();
    [this.#textures, this.#shelves, this.#page, this.#pixels, this.#allowed] = [[], [], undefined, 0, undefined];
  }

  get(key: unknown): Entry | undefined {
    return this.#entries.get(key);
  }

  set(key: unknown, entry: Entry): Entry {
    this.#entries.set(key, entry);
    return entry;
  }

  #newTexture(width: number, height: number): Texture {
    this.#pixels += width * height;
    this.#textures.push(makeTexture(this.#gl, width, height));
    return this.#textures[this.#textures.length - 1];
  }

  #room(width: number, height: number): Pick<Region, "texture" | "x" | "y"> {
    if (Math.max(width, height) > LARGEST_SHARED) return { texture: this.#newTexture(width, height), x: 0, y: 0 };
    let shelf = this.#shelves.find(
      (each) => each.height >= height && each.height < 2 * height && each.x + width <= PAGE,
    );
    if (!shelf) {
      if (!this.#page || this.#page.y + height > PAGE) this.#page = { texture: this.#newTexture(PAGE, PAGE), y: 0 };
      this.#shelves.push((shelf = { ...this.#page, x: 0, height }));
      this.#page.y += height;
    }
    shelf.x += width;
    return { texture: shelf.texture, x: shelf.x - width, y: shelf.y };
  }

  /** Puts in what `paint` paints. Going through a canvas gives every kind of picture the same alpha in every browser. */
  add(width: number, height: number, paint: (context: CanvasRenderingContext2D) => void): Region {
    const gl = this.#gl;
    const scale = Math.min(1, this.#largest / Math.max(width, height));
    const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    const canvas = this.#makeCanvas(across, down);
    const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.scale(across / width, down / height);
    paint(context);
    const room = this.#room(across, down);
    gl.bindTexture(gl.TEXTURE_2D, room.texture.handle);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, room.x, room.y, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    return { texture: room.texture, x: room.x, y: room.y, width, height, scale };
  }
}

import type { CanvasMaker, PainterChoice, ScreenConfig } from "../core/screen.js";
import { CanvasPainter } from "../graphics/canvas-painter.js";
import type { Drawing } from "../graphics/commands.js";
import type { DrawList, PagePainter } from "../graphics/draw-list.js";
import { placingAt, placingWithin } from "../graphics/placing.js";
import { PackingList } from "./packing-list.js";
import { Renderer } from "./renderer.js";
import { type Shaded, Shader } from "./shader.js";

/** Paints with WebGL while the browser allows it, and with Canvas 2D, on a canvas laid over it, while it does not. */
class WebGLPainter implements PagePainter {
  #gl: WebGL2RenderingContext;
  #makeCanvas: CanvasMaker;
  #screen: ScreenConfig;
  #names: ReadonlyMap<unknown, string>;
  #renderer: Renderer | undefined;
  #standIn: CanvasPainter | undefined;
  #list: PackingList | undefined;

  constructor(
    gl: WebGL2RenderingContext,
    makeCanvas: CanvasMaker,
    screen: ScreenConfig,
    names: ReadonlyMap<unknown, string>,
  ) {
    [this.#gl, this.#makeCanvas, this.#screen] = [gl, makeCanvas, screen];
    this.#names = names;
    gl.canvas.addEventListener("webglcontextlost", (event) => {
      // This asks for it back. All that was made in it has gone.
      event.preventDefault();
      this.#renderer = undefined;
    });
  }

  newList(scale: number, reducedMotion: boolean): DrawList {
    return (this.#list = new PackingList(this.#screen, scale, reducedMotion, this.#list));
  }

  paint(drawing: Drawing): void {
    const canvas = this.#gl.canvas as HTMLCanvasElement;
    if (this.#gl.isContextLost()) return this.#paintInstead(canvas, drawing);
    if (this.#standIn) {
      this.#standIn.context.canvas.remove();
      this.#standIn = undefined;
    }
    if (!this.#renderer) {
      const { programs } = (this.#renderer = new Renderer(this.#gl, this.#makeCanvas));
      // At once, so that a mistake in one is not first met on the last level.
      for (const [asset, name] of this.#names) if (asset instanceof Shader) programs.of(asset, name);
    }
    this.#renderer.paint(drawing, this.#screenShader(canvas, drawing));
  }

  #screenShader(canvas: HTMLCanvasElement, drawing: Drawing): Shaded | undefined {
    const { shader, width, height } = this.#screen;
    if (!shader) return undefined;
    const placing = placingWithin(placingAt(canvas.width / width), width / 2, height / 2);
    return { ...(shader["@shade"](placing, width, height, (drawing as DrawList).timeMs ?? 0) as Shaded), under: true };
  }

  #paintInstead(canvas: HTMLCanvasElement, drawing: Drawing): void {
    const { width, height } = canvas;
    this.#standIn ??= new CanvasPainter(
      this.#makeCanvas(1, 1).getContext("2d") as CanvasRenderingContext2D,
      this.#makeCanvas,
    );
    const over = this.#standIn.context.canvas;
    if (over.width !== width || over.height !== height) Object.assign(over, { width, height });
    if (over.style.cssText !== canvas.style.cssText) over.style.cssText = canvas.style.cssText;
    if (!over.isConnected) canvas.after(over);
    this.#standIn.paint(drawing);
  }
}

/**
 * Paints a game's page with WebGL 2: write `screen: { painter: webgl }`. Where there is none, Canvas 2D paints it.
 * @example defineGame({ name: "swarm", screen: { width: 320, height: 240, painter: webgl }, setup() {} });
 */
export const webgl: PainterChoice = {
  name: "webgl",
  open(canvas, makeCanvas, screen, names): PagePainter | undefined {
    // The frame is kept, for a save's picture and for a game that has stopped.
    const gl = canvas.getContext("webgl2", { depth: false, stencil: true, preserveDrawingBuffer: true });
    return gl ? new WebGLPainter(gl, makeCanvas, screen, names) : undefined;
  },
};

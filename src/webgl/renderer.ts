import type { CanvasMaker } from "../core/screen.js";
import {
  type DrawCommand,
  type Drawing,
  type Edges,
  type ImageCommand,
  type Layer,
  type Placing,
  snapBox,
} from "../graphics/commands.js";
import { Inkwell } from "../graphics/inks.js";
import { Batch, type Pass } from "./batch.js";
import { Brush } from "./brush.js";
import { INK } from "./glsl.js";
import { type Program, Programs } from "./programs.js";
import { isWholePicture, overhangOf, paddingOf, shadedEdges, withBox } from "./shaded-area.js";
import type { Shaded } from "./shader.js";
import { type Target, Targets } from "./targets.js";

/** Paints drawings with one WebGL context, for as long as that lasts. It decides what is painted where, and with what program. */
export class Renderer {
  readonly programs: Programs;
  #gl: WebGL2RenderingContext;
  #batch: Batch;
  #brush: Brush;
  #inks: Inkwell;
  #targets: Targets;
  /** What is being painted on, unless that is the page. */
  #target: Target | undefined;
  #size = [0, 0];

  constructor(gl: WebGL2RenderingContext, makeCanvas: CanvasMaker) {
    this.#gl = gl;
    this.programs = new Programs(gl);
    this.#inks = new Inkwell(makeCanvas);
    this.#batch = new Batch(gl, this.programs);
    this.#brush = new Brush(gl, this.#batch, this.#inks, makeCanvas);
    this.#targets = new Targets(gl);
  }

  /** Paints a frame on the page, and then puts it through `last`, if there is one. */
  paint(drawing: Drawing, last?: Shaded): void {
    const { width, height } = this.#gl.canvas;
    this.#batch.begin();
    this.#brush.boost = 1;
    this.#brush.tidy();
    this.#targets.tidy(width !== this.#size[0] || height !== this.#size[1]);
    this.#size = [width, height];
    this.#bind(undefined);
    this.#clear(drawing.background);
    this.#paintAll(drawing.commands);
    if (last) this.#shade(last, []);
    this.#batch.finish();
  }

  #bind(target: Target | undefined): void {
    const gl = this.#gl;
    const [width, height] = target ? [target.width, target.height] : this.#size;
    this.#batch.queue(() => {
      gl.bindFramebuffer(gl.FRAMEBUFFER, target?.framebuffer ?? null);
      gl.viewport(0, 0, width, height);
    });
    this.#batch.display = [width, height];
    this.#target = target;
  }

  #clear(color: string, edges?: Edges): void {
    const gl = this.#gl;
    const [red, green, blue, alpha] = Array.from(this.#inks.read(color), (each) => each / 255);
    this.#batch.queue(() => {
      gl.clearColor(red * alpha, green * alpha, blue * alpha, alpha);
      gl.clear(gl.COLOR_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
    }, edges);
  }

  #passFor({ blend, clip }: Placing, program?: Program): Pass {
    return { program, multiplies: blend === "multiply", clip };
  }

  /** `within` is the shaded object that these are the commands of. Its blend is left until it is shaded. */
  #paintAll(commands: readonly DrawCommand[], within?: Shaded): void {
    const batch = this.#batch;
    for (let i = 0; i < commands.length; i++) {
      const command = commands[i];
      const { shaded, blend, clip } = command.placing;
      if (shaded !== undefined && shaded !== within && this.programs.of((shaded as Shaded).shader)) {
        const first = i;
        while (commands[i + 1]?.placing.shaded === shaded) i++;
        this.#shade(shaded as Shaded, commands.slice(first, i + 1));
      } else if (command.type === "image" && (command.bitmap as Layer).drawing !== undefined) this.#layer(command);
      else {
        const { pass } = batch;
        const multiplies = blend === "multiply" && within?.placing.blend !== blend;
        if (pass.program || pass.clip !== clip || pass.multiplies !== multiplies)
          batch.use({ program: undefined, multiplies, clip });
        this.#brush.paint(command);
      }
    }
  }

  /** Has `fill` fill a target's texture, and `show` add what reads it to what was being painted on. */
  #aside(size: readonly number[], fill: (target: Target) => void, show: (target: Target) => void): void {
    const [outer, { boost }] = [this.#target, this.#brush];
    this.#targets.borrow(size, (target) => {
      fill(target);
      this.#brush.boost = boost;
      this.#bind(outer);
      show(target);
    });
  }

  #paintOn(target: Target, { background, commands }: Drawing, within?: Shaded, edges?: Edges): void {
    this.#bind(target);
    this.#clear(background, edges);
    // An object fades after it is shaded, so that the shader sees it whole.
    this.#brush.boost = 1 / (within?.placing.opacity ?? 1);
    this.#paintAll(commands, within);
    this.#batch.queue(() => target.takeFrom(target, edges), edges);
  }

  #layer({ placing, bitmap, x, y, width, height }: ImageCommand): void {
    const { drawing } = bitmap as Layer;
    this.#aside(
      drawing.display,
      (target) => this.#paintOn(target, drawing),
      (target) => {
        this.#batch.use(this.#passFor(placing));
        this.#brush.texture(placing, INK.soft, target.texture, 0, target.height, target.width, -target.height);
        this.#brush.box(placing, ...snapBox(placing, x, y, width, height));
      },
    );
  }

  #shade(given: Shaded, commands: DrawCommand[]): void {
    const { display } = this.#batch;
    const program = this.programs.of(given.shader);
    const shaded = withBox(given, display);
    const { placing, under } = shaded;
    const isDirect = !under && isWholePicture(commands, shaded);
    const padding = paddingOf(shaded) + (isDirect || shaded !== given ? 0 : overhangOf(commands, shaded, display));
    const edges = shadedEdges(shaded, padding, display);
    if (!program || !edges || !(placing.opacity > 0)) return;
    if (isDirect)
      return this.#showShaded(shaded, padding, program, () =>
        this.#brush.picture(commands[0] as ImageCommand, INK.sharp),
      );
    const outer = this.#target;
    const plain = { ...placing, tint: undefined };
    this.#aside(
      this.#batch.display,
      (target) =>
        under
          ? this.#batch.queue(() => target.takeFrom(outer))
          : this.#paintOn(target, { background: "#0000", commands }, given, edges),
      ({ texture, height: rows }) =>
        // With settings of its own, since no other object may share its padding.
        this.#showShaded({ ...shaded, uniforms: { ...shaded.uniforms } }, padding, program, () =>
          this.#brush.texture(plain, under ? INK.under : INK.object, texture, 0, rows, 0, 0),
        ),
    );
  }

  #showShaded(shaded: Shaded, padding: number, program: Program, chooseSource: () => void): void {
    const gl = this.#gl;
    const { placing, width, height, uniforms, timeMs } = shaded;
    const prepare = (): void => {
      gl.uniform1f(program.place("time"), timeMs / 1000);
      gl.uniform1f(program.place("tw_padding"), padding);
      for (const [name, value] of Object.entries(uniforms)) {
        const numbers =
          typeof value === "string" ? Array.from(this.#inks.read(value), (each) => each / 255) : [value].flat();
        gl[`uniform${numbers.length as 1}fv`](program.place(name), numbers);
      }
    };
    this.#batch.use({ ...this.#passFor(placing, program), settings: uniforms, prepare });
    chooseSource();
    this.#batch.data[2] = width;
    this.#batch.data[3] = height;
    const [left, top, across, down] = snapBox(placing, -width / 2, -height / 2, width, height);
    const [x, y] = [(padding * across) / width, (padding * down) / height];
    this.#brush.box(placing, left - x, top - y, across + 2 * x, down + 2 * y);
  }
}

import { expectKnown, fail } from "../../core/errors.js";
import { engineKind } from "../../core/kinds.js";
import { GameObject } from "../../core/objects.js";
import type { Drawable, Screen } from "../../core/screen.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { shots } from "../../graphics/draw-object.js";
import { color } from "../../graphics/placing.js";
import { inScene, setUpBoxless } from "./boxless.js";

/** A picture so small that more copies than this are in view is refused. */
const MOST_COPIES = 100_000;

/** How a backdrop starts. All are also fields, to change at any time. */
export type BackdropOptions = Partial<
  Pick<
    Backdrop,
    "x" | "y" | "parallax" | "parallaxY" | "repeat" | "driftX" | "driftY" | "tint" | "scale" | "opacity" | "layer"
  >
>;

/**
 * A picture behind a scene that repeats, and moves less than the scene does, so that it seems far away. Its top left is
 * at (x, y) on the screen when the scene's own origin is at the screen's top left.
 * @example game.add(new Backdrop(image(new URL("./hills.png", import.meta.url)), { parallax: 0.4, y: 60 }));
 */
export class Backdrop extends GameObject {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Backdrop",
    this,
    "picture parallax parallaxY repeat driftX driftY tint layer",
  );
  picture: Drawable;
  /** How far it moves when the scene moves by 1. With 0 it keeps still, and above 1 it suits a foreground. */
  parallax = 0.5;
  /** The same for up and down, if that differs. */
  parallaxY: number | undefined = undefined;
  repeat: "x" | "y" | "both" | "none" = "x";
  /** How fast it moves by itself, as clouds do, in pixels a second. */
  driftX = 0;
  driftY = 0;
  tint: string | undefined = undefined;
  override layer = -1;

  constructor(picture: Drawable, options: BackdropOptions = {}) {
    super(0, 0, "@backdrop");
    if (!picture?.paint) fail("A Backdrop needs a picture first: new Backdrop(assets.hills, { parallax: 0.3 }).");
    this.picture = picture;
    setUpBoxless(this, options, { others: "scale", example: "parallax" });
    expectKnown(this.repeat, ["x", "y", "both", "none"], "a way for a Backdrop to repeat");
  }

  /** @internal */
  draw(screen: Screen): void {
    const [list, scene] = [screen as DrawList, shots.get(screen)?.placing];
    if (!scene) return;
    const { picture, repeat, parallax, parallaxY = parallax, scale = 1 } = this;
    const [width, height] = [picture.width * scale, picture.height * scale];
    if (!(width > 0 && height > 0)) fail(`A Backdrop needs a scale above 0, not ${scale}.`);
    const seconds = screen.reducedMotion ? 0 : screen.timeMs / 1000;
    // On whole pixels of the display, or its own would shimmer as it scrolls.
    const whole = (at: number): number => Math.round(at * scene.scale) / scene.scale;
    const starts = (at: number, size: number, from: number, across: number, repeats: boolean): number[] => {
      const first = Math.floor((from - at) / size);
      const count = repeats ? Math.ceil(across / size) + 1 : 1;
      if (!(count * (repeat === "both" ? count : 1) <= MOST_COPIES))
        fail(`A Backdrop of ${width}x${height} would be drawn too many times. Give it a larger picture or scale.`);
      return Array.from({ length: count }, (_, i) => (repeats ? at + (first + i) * size : at));
    };
    list.within(color(inScene(list, scene), this), () => {
      const seen = list.visible;
      const x = whole(this.x + this.driftX * seconds + seen.x * (1 - parallax));
      const y = whole(this.y + this.driftY * seconds + seen.y * (1 - parallaxY));
      const lefts = starts(x, width, seen.x, seen.width, repeat === "x" || repeat === "both");
      for (const top of starts(y, height, seen.y, seen.height, repeat === "y" || repeat === "both"))
        for (const left of lefts) screen.sprite(picture, left, top, width, height);
    });
  }
}

import { expectKnown } from "../core/errors.js";
import type { Box } from "../core/geometry.js";
import type { Device } from "../core/keys.js";
import type {
  Bitmap,
  Coloring,
  Drawable,
  Gradient,
  Paint,
  Screen,
  ScreenConfig,
  SharpFill,
  TextStyle,
  Transform,
} from "../core/screen.js";
import { type DrawCommand, edgesOf, type Inks, type Painter, type Placing, type SizedDrawing } from "./commands.js";
import { type KeyHints, keyNameOf } from "./key-names.js";
import { BLENDS, color, type NewPlacing, placingAt, placingWithin, UNTURNED } from "./placing.js";
import { letteringOf, measure } from "./text.js";

/** The size in a display's pixels of a screen that is shown at some scale. */
export function displaySize({ width, height }: ScreenConfig, scale: number): [width: number, height: number] {
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

function inksOf(paint: Paint | Gradient): Inks {
  if (typeof paint === "string") return { fill: paint, stroke: undefined, lineWidth: 1, gradient: undefined };
  const gradient = (paint as Gradient).span && (paint as Gradient);
  const { fill = gradient?.colors[0], stroke, lineWidth } = paint as Partial<Inks>;
  return { fill, stroke, lineWidth: lineWidth ?? 1, gradient };
}

/** The one `Screen`. It paints nothing: it keeps what is drawn on it, for one frame, as commands for any painter. */
export class DrawList implements Screen, SizedDrawing {
  readonly width: number;
  readonly height: number;
  readonly background: string;
  readonly reducedMotion: boolean;
  readonly commands: DrawCommand[] = [];
  readonly display: readonly [width: number, height: number];
  timeMs = 0;
  sinceEndMs = 0;
  /** A host sets it for a player who is online. */
  viewer: number | undefined;
  /** A host sets it. Without one, the director gives it the game's own keys. */
  hints: KeyHints | undefined;
  /** That of the next command. */
  placing: Placing;
  /** True if something will paint it again after the next frame has been drawn. */
  declare kept?: boolean;
  /** True to leave out lights and emitters, which would only hide a level from a search. */
  declare plain?: boolean;

  /** `scale` is how many of the display's pixels make one of the game's. */
  constructor(config: ScreenConfig, scale: number, reducedMotion = false) {
    this.width = config.width;
    this.height = config.height;
    this.background = config.background ?? "#000";
    this.reducedMotion = reducedMotion;
    this.display = displaySize(config, scale);
    this.placing = placingAt(scale);
  }

  get scale(): number {
    return this.placing.scale;
  }

  get device(): Device {
    WITH_PLAYERS: if (this.viewer !== undefined) return (this.hints?.of?.(this.viewer) ?? this.hints)?.device ?? "keys";
    return this.hints?.device ?? "keys";
  }

  keyName(action?: string, player?: { readonly index: number }): string {
    const { hints = { controls: {}, device: "keys" } } = this;
    return keyNameOf(hints.of?.(player?.index ?? this.viewer ?? 0) ?? hints, action);
  }

  get visible(): Box {
    const { x: originX, y: originY, scale, turn = UNTURNED, clip = [0, 0, ...this.display] } = this.placing;
    const [a, b, c, d, e, f] = turn;
    const corners = [0, 1, 2, 3].map((i) => [clip[2 * (i & 1)] - e, clip[1 + (i & 2)] - f]);
    // A matrix that only turns and mirrors is undone by its transpose.
    const xs = corners.map(([x, y]) => (a * x + b * y - originX) / scale);
    const ys = corners.map(([x, y]) => (c * x + d * y - originY) / scale);
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
  }

  rect(x: number, y: number, width: number, height: number, paint: Paint | Gradient = "#fff"): void {
    const { fill, stroke, lineWidth, gradient } = inksOf(paint);
    this.commands.push({ type: "rect", placing: this.placing, x, y, width, height, fill, stroke, lineWidth, gradient });
  }

  circle(x: number, y: number, radius: number, paint: Paint | Gradient = "#fff"): void {
    if (!(radius > 0)) return;
    const { fill, stroke, lineWidth, gradient } = inksOf(paint);
    this.commands.push({ type: "circle", placing: this.placing, x, y, radius, fill, stroke, lineWidth, gradient });
  }

  line(x1: number, y1: number, x2: number, y2: number, color = "#fff", lineWidth = 1): void {
    this.polygon(
      [
        [x1, y1],
        [x2, y2],
      ],
      { stroke: color, lineWidth },
    );
  }

  polygon(corners: readonly (readonly [number, number])[], paint: Paint | Gradient = "#fff"): void {
    const { fill, stroke, lineWidth, gradient } = inksOf(paint);
    // A copy, because a game may use the same list for its next shape.
    const points = Array.from(corners, ([x, y]): [number, number] => [x, y]);
    const sharp = (paint as SharpFill).sharp === true;
    this.commands.push({ type: "polygon", placing: this.placing, points, sharp, fill, stroke, lineWidth, gradient });
  }

  text(text: string | number, x: number, y: number, style: TextStyle | string = {}): void {
    const lettering = letteringOf(typeof style === "string" ? { color: style } : style);
    this.commands.push({ type: "text", placing: this.placing, text: String(text), x, y, style, ...lettering });
  }

  measure(text: string | number, style: TextStyle = {}): { width: number; height: number } {
    return measure(String(text), letteringOf(style));
  }

  sprite(sprite: Drawable, x: number, y: number, width = sprite.width, height = sprite.height): void {
    sprite.paint(this, x, y, width, height);
  }

  image(bitmap: Bitmap, from: readonly number[], x: number, y: number, width: number, height: number): void {
    this.commands.push({ type: "image", placing: this.placing, bitmap, from, x, y, width, height });
  }

  group(transform: Transform, draw: () => void): void {
    if (transform.scale !== 0) this.within(this.placingFor(transform.x, transform.y, transform), draw);
  }

  /** A placing within the present one. */
  placingFor(x: number | undefined, y: number | undefined, transform: Transform): NewPlacing {
    return placingWithin(this.placing, x, y, transform);
  }

  colored(coloring: Coloring, draw: () => void): void {
    expectKnown(coloring.blend ?? "normal", BLENDS, "a blend");
    this.within(color(placingWithin(this.placing), coloring), draw);
  }

  clip({ x, y, width, height }: Box, draw: () => void): void {
    const placing = placingWithin(this.placing);
    const edges = edgesOf(placing, x, y, width, height);
    const [left, top, right, bottom] = (placing.clip ?? [0, 0, ...this.display]).map((edge, i) =>
      (i < 2 ? Math.max : Math.min)(edge, edges[i]),
    );
    placing.clip = [left, top, right, bottom];
    if (width > 0 && height > 0 && left < right && top < bottom) this.within(placing, draw);
  }

  within(placing: Placing, draw: () => void): void {
    const outer = this.placing;
    this.placing = placing;
    try {
      draw();
    } finally {
      this.placing = outer;
    }
  }
}

/** A painter that may supply the lists that it is to paint. Each is good only until the next is asked for, unless `kept`. */
export interface PagePainter extends Painter {
  newList?(scale: number, reducedMotion: boolean): DrawList;
}

import { expectKnown, fail } from "../../core/errors.js";
import type { World } from "../../core/game.js";
import type { Point } from "../../core/geometry.js";
import { engineKind } from "../../core/kinds.js";
import { cos, lerp, sin } from "../../core/maths.js";
import { type Entity, GameObject } from "../../core/objects.js";
import type { Blend, Drawable, Screen } from "../../core/screen.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { shots } from "../../graphics/draw-object.js";
import { BLENDS, color, placingWithin } from "../../graphics/placing.js";
import { inScene, setUpBoxless } from "./boxless.js";
import { followersPlace } from "./drawn-position.js";

/** An emitter whose rate and duration would keep more alive than this is refused. */
const MOST_PARTICLES = 20_000;
const SHAPES = ["square", "circle"];

/** How an emitter starts. All are also fields, to change at any time. */
export type EmitterOptions = Partial<
  Pick<
    Emitter,
    | "x"
    | "y"
    | "follow"
    | "rate"
    | "durationMs"
    | "area"
    | "speed"
    | "angle"
    | "spread"
    | "gravity"
    | "size"
    | "endSize"
    | "colors"
    | "colorsByAge"
    | "shape"
    | "fade"
    | "blend"
    | "layer"
    | "opacity"
    | "fixedToScreen"
  >
>;

/** Where an emitter was at some time, which way it faced, and how many particles it had made by then. */
interface Moment extends Point {
  timeMs: number;
  made: number;
  angle: number;
}

/** The moments that still have a particle alive. They are not in the state, so after a load it seems to have stood still. */
const trails = new WeakMap<Emitter, Moment[]>();

/** A number from 0 to 1 that is always the same for one particle and one purpose. */
function dice(particle: number, purpose: number): number {
  let bits = Math.imul(particle + purpose * 0x632be5ab, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35) >>> 0) / 0x100000000;
}

/**
 * Makes particles for as long as it lives: fire, smoke, rain, a trail. They are only for show, and not in the state.
 * @example game.add(new Emitter({ follow: hero, rate: 40, colors: ["gold", "red"], blend: "add" }));
 */
export class Emitter extends GameObject {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Emitter",
    this,
    "follow rate durationMs area speed angle spread gravity size endSize colors colorsByAge shape fade blend @sinceMs?",
  );
  /** What it goes about with. Its x and y are then from the middle of that, and it stops when that dies. */
  follow: Entity | undefined = undefined;
  /** Particles a second. With 0 it rests. */
  rate = 30;
  /** The longest that one lasts. */
  durationMs = 800;
  /** The size of the box about (x, y) in which they begin. */
  area = { width: 0, height: 0 };
  /** The fastest that one flies, in pixels a second. The slowest goes at half of that. */
  speed = 30;
  /** The middle of their directions, in radians clockwise from the right, and how wide they fan out. */
  angle = -Math.PI / 2;
  spread = 2 * Math.PI;
  gravity = 0;
  /** The width of one at its start and at its end. */
  size = 3;
  endSize = 0;
  /** Each takes one of these. */
  colors: readonly string[] = ["#fff"];
  /** True for each to go through all the colours in turn, as a flame does. */
  colorsByAge = false;
  /** A picture is tinted by the colours. */
  shape: "square" | "circle" | Drawable = "square";
  /** True for them to fade as they age. */
  fade = false;
  blend: Blend = "normal";
  /** @internal When it was first updated. */
  declare "@sinceMs"?: number;

  constructor(options: EmitterOptions = {}) {
    super(0, 0, "@emitter");
    setUpBoxless(this, options);
    this.check();
  }

  private check(): void {
    const { rate, durationMs, colors, shape, area } = this;
    if (!(shape as Drawable)?.paint) expectKnown(shape as string, SHAPES, "a picture, or a shape of particle");
    expectKnown(this.blend, BLENDS, "a blend");
    if (!(area?.width >= 0 && area.height >= 0)) fail("An Emitter's area is a size, such as { width: 20, height: 0 }.");
    if (!(rate >= 0 && durationMs > 0 && (rate * durationMs) / 1000 <= MOST_PARTICLES))
      fail(
        `An Emitter needs a rate of 0 or more and a durationMs above 0, for at most ${MOST_PARTICLES} particles at once. It has ${rate} and ${durationMs}.`,
      );
    if (!Array.isArray(colors) || colors.length === 0) fail('An Emitter needs a list of colors, such as ["gold"].');
  }

  /** Makes no more, and dies when the last has gone. */
  stop(): void {
    this.rate = 0;
    this.lifetimeMs = Math.min(this.lifetimeMs, this.livedMs + this.durationMs);
  }

  /** Brings a trail up to some time, at which it is at a place. One that is there from a scene's start is in full flow. */
  private extend(trail: Moment[], timeMs: number, { x, y }: Point, tickMs: number): Moment[] {
    const { angle, rate, durationMs, "@sinceMs": since = timeMs } = this;
    while (trail.length > 0 && trail[trail.length - 1].timeMs >= timeMs) trail.pop();
    if (trail.length === 0) {
      const late = since > tickMs;
      const from = Math.max(timeMs - durationMs, late ? since - tickMs : -Infinity);
      // Counted from its place and its start, so that no two are alike.
      const first = 1e6 + (Math.round(this.x * 31 + this.y * 977 + (late ? since : 0)) & 0xfffff);
      trail.push({ timeMs: from, x, y, angle, made: first + (rate * from) / 1000 });
    }
    const last = trail[trail.length - 1];
    trail.push({ timeMs, x, y, angle, made: last.made + (rate * (timeMs - last.timeMs)) / 1000 });
    while (trail[1].timeMs < timeMs - durationMs) trail.shift();
    return trail;
  }

  /** @internal It runs before things move, so it notes where the last tick left them. */
  update({ timeMs, tickMs }: World): void {
    const { follow } = this;
    this["@sinceMs"] ??= timeMs;
    this.check();
    const [x, y] = follow ? [follow.x + follow.width / 2, follow.y + follow.height / 2] : [0, 0];
    trails.set(this, this.extend(trails.get(this) ?? [], timeMs - tickMs, { x: this.x + x, y: this.y + y }, tickMs));
    if (!follow?.dead) return;
    this.x += x;
    this.y += y;
    this.follow = undefined;
    this.stop();
  }

  /** @internal */
  draw(screen: Screen): void {
    const [list, shot] = [screen as DrawList, shots.get(screen)];
    if (!shot?.placing || screen.reducedMotion || list.plain) return;
    const nowMs = screen.timeMs + screen.sinceEndMs;
    const trail = this.extend([...(trails.get(this) ?? [])], nowMs, followersPlace(screen, this), shot.tickMs);
    list.within(color(inScene(list, shot.placing), { blend: this.blend }), () => {
      // Where one would be far below a pixel, as in a terminal, only a few are shown.
      const step = Math.max(this.size, this.endSize) * screen.scale > 0.7 ? 1 : 3;
      for (let i = 1; i < trail.length; i++) {
        const [from, to] = [trail[i - 1], trail[i]];
        const oldest = Math.max(from.made, to.made - MOST_PARTICLES);
        for (let n = Math.floor(oldest) + 1; n <= to.made; n++)
          if (n % step === 0) this.drawOne(list, n, from, to, nowMs);
      }
    });
  }

  /** Each is worked out afresh from its number and its age. */
  private drawOne(screen: DrawList, n: number, from: Moment, to: Moment, nowMs: number): void {
    const { area, colors, shape, speed } = this;
    const along = (n - from.made) / (to.made - from.made);
    const seconds = (nowMs - lerp(from.timeMs, to.timeMs, along)) / 1000;
    const age = (1000 * seconds) / (this.durationMs * (1 - 0.4 * dice(n, 0)));
    if (!(age < 1)) return;
    const heading = to.angle + this.spread * (dice(n, 1) - 0.5);
    const distance = speed * (1 - 0.5 * dice(n, 2)) * seconds;
    const fall = (this.gravity * seconds * seconds) / 2;
    const x = lerp(from.x, to.x, along) + area.width * (dice(n, 3) - 0.5) + cos(heading) * distance;
    const y = lerp(from.y, to.y, along) + area.height * (dice(n, 4) - 0.5) + sin(heading) * distance + fall;
    const side = lerp(this.size, this.endSize, age);
    const ink = colors[Math.floor(colors.length * (this.colorsByAge ? Math.max(0, age) : dice(n, 5)))];
    const outer = screen.placing;
    if (this.fade) screen.placing = placingWithin(outer, 0, 0, { opacity: 1 - age });
    if (typeof shape === "object") {
      const height = (side * shape.height) / shape.width;
      if (ink !== "#fff") screen.placing = color(placingWithin(screen.placing), { tint: ink });
      screen.sprite(shape, x - side / 2, y - height / 2, side, height);
    } else if (shape === "circle") screen.circle(x, y, side / 2, ink);
    else screen.rect(x - side / 2, y - side / 2, side, side, ink);
    screen.placing = outer;
  }
}

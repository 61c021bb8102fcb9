import { overlaps } from "../../core/geometry.js";
import { engineKind } from "../../core/kinds.js";
import { sin } from "../../core/maths.js";
import { type Entity, GameObject } from "../../core/objects.js";
import type { Screen } from "../../core/screen.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { type Shot, shots } from "../../graphics/draw-object.js";
import { radialGradient } from "../../graphics/gradient.js";
import { color as colored, placingAt, placingWithin } from "../../graphics/placing.js";
import { splitAlpha } from "./alpha.js";
import { setUpBoxless } from "./boxless.js";
import { followersPlace } from "./drawn-position.js";
import { LightMap } from "./light-map.js";
import { litArea } from "./shadows.js";

/** From a light's middle to its edge. */
const FALLOFF = ["#fff", "#fffffff0", "#ffffffb8", "#ffffff68", "#ffffff24", "#fff0"];
/** Over every object, unless a game says otherwise. */
const LAYER = 1000;
/** How much a light glows in a scene with no darkness, where that is all that shows of it. */
const DAYTIME_GLOW = 0.4;

/** The light in a scene, and the darkness that shows it: the last to be drawn, if there are several. */
interface Lighting {
  map: LightMap;
  darkness: Darkness | undefined;
}

const lightings = new WeakMap<Shot, Lighting>();

function lightingOf(shot: Shot, { display, width }: DrawList): Lighting {
  let lighting = lightings.get(shot);
  if (!lighting) {
    const [left, top, right, bottom] = shot.placing?.clip ?? [0, 0, ...display];
    const area = { x: left, y: top, width: right - left, height: bottom - top };
    const all = shot.stage.data.objects
      .filter((each): each is Darkness => each instanceof Darkness && !each.dead && each.visible !== false)
      .sort((a, b) => a.layer - b.layer);
    lightings.set(shot, (lighting = { map: new LightMap(shot, display, area), darkness: all.at(-1) }));
    for (const { color, coarseColor, opacity } of all)
      lighting.map.darken((area.width < width && coarseColor) || color, opacity);
  }
  return lighting;
}

/** How darkness starts. All are also fields, to change at any time. */
export type DarknessOptions = Partial<Pick<Darkness, "color" | "coarseColor" | "opacity" | "layer">>;

/**
 * Night, for all that is in lower layers, except where there is a `Light`. Its `opacity` brings it on by degrees.
 * @example game.add(new Darkness({ color: "#112" }));
 */
export class Darkness extends GameObject {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind("Darkness", this, "color coarseColor layer");
  /** The light that there is everywhere. Black hides all, and white nothing. */
  override color = "#23253c";
  /** Takes its place where the display has fewer pixels than the game, as a terminal has, and needs more light. */
  coarseColor: string | undefined = undefined;
  override layer = LAYER;

  constructor(options: DarknessOptions = {}) {
    super(0, 0, "@darkness");
    setUpBoxless(this, options, { example: "color" });
  }

  /** @internal */
  draw(screen: Screen): void {
    const [list, shot] = [screen as DrawList, shots.get(screen)];
    if (!shot || list.plain) return;
    const { map, darkness } = lightingOf(shot, list);
    if (darkness !== this) return;
    const { x, y, width, height } = map.area;
    const placing = colored(placingAt(1), { blend: "multiply" });
    list.within(placing, () => list.image(map, [0, 0, ...map.drawing.display], x, y, width, height));
  }
}

/** How a light starts. All are also fields, to change at any time. */
export type LightOptions = Partial<
  Pick<
    Light,
    | "x"
    | "y"
    | "radius"
    | "color"
    | "follow"
    | "shadows"
    | "depth"
    | "flicker"
    | "glow"
    | "angle"
    | "spread"
    | "opacity"
    | "layer"
  >
>;

/**
 * A light with its middle at (x, y), which undoes `Darkness`. Its `opacity` is its brightness.
 * @example game.add(new Light({ follow: hero, radius: 110, color: "#ffd8a0", flicker: 0.05 }));
 */
export class Light extends GameObject {
  /** @internal */
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Light",
    this,
    "radius color follow shadows depth flicker glow angle spread layer",
  );
  /** Where it has faded to nothing. */
  radius = 80;
  override color = "#fff";
  /** What it goes about with, and dies with. Its x and y are then from the middle of that. */
  follow: Entity | undefined = undefined;
  /** False to shine through walls. Those are the objects and tiles that are solid from every side. */
  shadows = true;
  /** How far past a wall's face its shadow begins, so that a picture that stands over a small solid foot is lit whole. */
  depth: number | undefined = undefined;
  /** By how much of its radius it wavers, as a flame does. */
  flicker = 0;
  /** How much of it is added to the picture too, as a haze, from 0 to 1. Without a `Darkness` it is at least 0.4. */
  glow = 0;
  /** For a beam: its direction, in radians clockwise from the right, and how wide it fans out. */
  angle = 0;
  spread = 2 * Math.PI;
  override layer = LAYER + 1;

  constructor(options: LightOptions = {}) {
    super(0, 0, "@light");
    setUpBoxless(this, options);
  }

  /** @internal */
  update(): void {
    if (this.follow?.dead) this.dead = true;
  }

  /** @internal */
  draw(screen: Screen): void {
    const [list, shot] = [screen as DrawList, shots.get(screen)];
    if (!shot?.placing || list.plain) return;
    const { map, darkness } = lightingOf(shot, list);
    const { x, y } = followersPlace(screen, this);
    // Lights in different places waver differently.
    const time = screen.reducedMotion ? 0 : screen.timeMs + 37 * this.x + 101 * this.y;
    const radius = this.radius * (this.scale ?? 1) * (1 + (this.flicker * (sin(time * 0.011) + sin(time * 0.027))) / 2);
    const area = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    const [tint, alpha] = splitAlpha(this.color);
    const placing = colored(placingWithin(shot.placing, 0, 0, { opacity: alpha * (this.opacity ?? 1) }), {
      tint,
      blend: "add",
    });
    list.within(placing, () => {
      if (!(radius > 0 && this.spread > 0 && overlaps(area, list.visible))) return;
      const walls = this.shadows ? map.wallsIn(area, this.follow) : [];
      const beam = { x, y, radius, angle: this.angle, spread: this.spread, depth: this.depth };
      const outline = walls.length > 0 || this.spread < 2 * Math.PI ? litArea(beam, walls) : undefined;
      const fill = radialGradient(beam, radius, FALLOFF);
      const shine = (on: Screen): void => (outline ? on.polygon(outline, fill) : on.circle(x, y, radius, fill));
      const glow = Math.max(this.glow, darkness ? 0 : DAYTIME_GLOW);
      if (darkness) map.add(placing, shine);
      if (glow > 0) list.group({ opacity: glow }, () => shine(list));
    });
  }
}

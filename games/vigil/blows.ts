// What the weapons put into the world.
import {
  angleTo,
  Cooldown,
  centerOf,
  cos,
  direction,
  distance,
  GameObject,
  lerp,
  linearGradient,
  Movable,
  near,
  type Point,
  radialGradient,
  type Screen,
  sin,
} from "tickwright";
import { shade } from "tickwright/webgl";
import { icons, moth } from "./art/icons.js";
import { COLORS } from "./art/palette.js";
import { isCoarse } from "./art/pixels.js";
import { Foe } from "./foes.js";
import { strike } from "./harm.js";
import { shaders } from "./shaders.js";
import type { Vigil } from "./state.js";
import { centered } from "./things.js";
import { LAYERS } from "./types.js";

const ORIGIN = { x: 0, y: 0 };

/** Hurts each foe as it touches it. */
export class Blow extends Movable {
  override hitbox = "circle";
  override layer = LAYERS.shining;
  /** How many more foes it can hurt. */
  pierce = Infinity;
  /** How hard it throws them back. */
  force = 60;

  constructor(public damage: number) {
    super();
  }
}

export class Spark extends Blow {
  override width = 6;
  override height = 6;
  override lifetimeMs = 1100;

  draw(screen: Screen): void {
    screen.circle(3, 3, 3.2, COLORS.s);
    screen.circle(3, 3, 2.4, COLORS.y);
    screen.circle(3, 3, 1.4, "#fff");
  }
}

export class Moth extends Blow {
  override width = 10;
  override height = 10;
  override force = 90;
  angle = 0;
  orbit = 0;

  update({ state: { hero }, tickMs }: Vigil): void {
    this.angle += 0.0034 * tickMs;
    const reach = this.orbit * Math.min(1, this.livedMs / 250, (this.lifetimeMs - this.livedMs) / 250);
    const [from, to] = [centerOf(this), centerOf(hero)];
    this.vx = hero.vx + ((to.x + reach * cos(this.angle) - from.x) * 1000) / tickMs;
    this.vy = hero.vy + ((to.y + reach * sin(this.angle) - from.y) * 1000) / tickMs;
  }

  draw(screen: Screen): void {
    screen.colored({ blend: "add" }, () =>
      screen.circle(5, 5, 9, radialGradient({ x: 5, y: 5 }, 9, ["#6fd2f090", "#6fd2f000"])),
    );
    screen.sprite(moth[Math.floor(screen.timeMs / 90) % 2], 0.5, 2);
  }
}

/** Flies out, and then comes back to the hand. */
export class Sickle extends Blow {
  override width = 16;
  override height = 16;
  override lifetimeMs = 2400;

  update({ state: { hero } }: Vigil): void {
    if (this.livedMs < 380) return;
    const { x, y } = direction(this, hero);
    [this.vx, this.vy] = [lerp(this.vx, 230 * x, 0.06), lerp(this.vy, 230 * y, 0.06)];
    if (distance(this, hero) < 10) this.dead = true;
  }

  draw(screen: Screen): void {
    screen.circle(8, 8, 8, { stroke: "#d0f7f540", lineWidth: 2 });
    for (const [lag, opacity] of [
      [1.2, 0.2],
      [0.6, 0.4],
      [0, 1],
    ])
      screen.group({ x: 8, y: 8, rotation: screen.timeMs / 55 - lag, opacity }, () =>
        screen.sprite(icons.sickle, -7, -7),
      );
  }
}

/** A ring of sound that spreads from where the bell was rung. */
export class Toll extends Blow {
  override width = 0;
  override height = 0;
  override lifetimeMs = 420;
  override force = 190;
  reach = 0;

  update(): void {
    const [middle, left] = [centerOf(this), 1 - this.livedMs / this.lifetimeMs];
    this.width = this.height = 2 * this.reach * (1 - left * left);
    centered(this, middle);
  }

  draw(screen: Screen): void {
    const radius = this.width / 2;
    if (radius < 4) return;
    if (!screen.reducedMotion) shade(screen, shaders.toll, { ...ORIGIN, width: this.width, height: this.height });
    const haze = radialGradient({ x: radius, y: radius }, radius, ["#ffca4b00", "#ffca4b00", "#ffca4b10", "#ffca4b70"]);
    screen.group({ opacity: Math.min(1, 2.5 * (1 - this.livedMs / this.lifetimeMs)) }, () => {
      screen.colored({ blend: "add" }, () => screen.circle(radius, radius, radius, haze));
      screen.circle(radius, radius, radius, { stroke: COLORS.z, lineWidth: isCoarse(screen) ? 4 : 1 });
    });
  }
}

/** Burning pitch, which hurts whatever stands in it. */
export class Pool extends GameObject {
  override layer = LAYERS.earth;
  override lifetimeMs = 3200;
  pulse = new Cooldown(400);

  constructor(
    public damage: number,
    radius: number,
  ) {
    super();
    this.width = this.height = 2 * radius;
  }

  update(game: Vigil): void {
    if (this.pulse.use(game))
      for (const foe of near(game, this, this.width / 2 + 4, Foe)) strike(game, foe, this.damage, 0);
  }

  draw(screen: Screen): void {
    const middle = this.width / 2;
    const radius = middle * Math.min(1, this.livedMs / 150 + 0.1, (this.lifetimeMs - this.livedMs) / 300 + 0.1);
    const heat = radialGradient({ x: middle, y: middle }, radius, [
      COLORS.s,
      COLORS.R,
      COLORS.m,
      "#15111fd0",
      "#15111f00",
    ]);
    screen.circle(middle, middle, radius, heat);
  }
}

/** Lightning that has already struck, along a jagged line in the scene. */
export class Bolt extends GameObject {
  override layer = LAYERS.shining;
  override lifetimeMs = 240;

  constructor(public points: Point[]) {
    super();
  }

  draw(screen: Screen): void {
    const trace = (color: string, width: number): void => {
      for (const [i, to] of this.points.slice(1).entries())
        screen.line(this.points[i].x, this.points[i].y, to.x, to.y, color, width);
    };
    screen.group({ opacity: Math.min(1, 2 - (2 * this.livedMs) / this.lifetimeMs) }, () => {
      screen.colored({ blend: "add" }, () => trace("#4372c8a0", 4));
      trace("#f0ffff", isCoarse(screen) ? 4 : 1.3);
    });
  }
}

const [BEAM_SPREAD, BEAM_TURNS_MS] = [0.4, 1800];

/** A shaft of light that goes once round the hero. */
export class Beam extends Movable {
  override width = 0;
  override height = 0;
  override layer = LAYERS.shining;
  override lifetimeMs = BEAM_TURNS_MS;
  pulse = new Cooldown(110);

  constructor(
    public damage: number,
    public reach: number,
    public angle: number,
  ) {
    super();
  }

  update(game: Vigil): void {
    const { hero } = game.state;
    Object.assign(this, centerOf(hero), { vx: hero.vx, vy: hero.vy });
    this.angle += (2 * Math.PI * game.tickMs) / BEAM_TURNS_MS;
    if (!this.pulse.use(game)) return;
    for (const foe of near(game, this, this.reach, Foe))
      if (cos(angleTo(this, foe) - this.angle) > cos(BEAM_SPREAD / 2)) strike(game, foe, this.damage, 30);
  }

  draw(screen: Screen): void {
    const { reach, livedMs } = this;
    const light = linearGradient(ORIGIN, { x: 1.15 * reach, y: 0 }, [
      "#fff4bd90",
      "#ffca4b50",
      "#ffca4b30",
      "#ffca4b00",
    ]);
    screen.group({ rotation: this.angle, opacity: Math.min(1, livedMs / 120, (BEAM_TURNS_MS - livedMs) / 120) }, () =>
      screen.colored({ blend: "add" }, () => {
        for (const half of [BEAM_SPREAD / 2, BEAM_SPREAD / 5])
          screen.polygon(
            [
              [4, 0],
              [1.15 * reach, -reach * half],
              [1.15 * reach, reach * half],
            ],
            light,
          );
      }),
    );
  }
}

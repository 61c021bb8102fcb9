// Lasers, shots, explosions and power-ups are composed from traits, with no classes at all.
import {
  type Box,
  centerOf,
  cos,
  gameObject,
  kind,
  movable,
  type Point,
  radialGradient,
  type Screen,
  sin,
} from "tickwright";
import { HEIGHT, WIDTH } from "./size.js";

type Thing = typeof gameObject;

/** A trait is an object of methods. This one is for things that are gone once they leave the screen. */
export const fleeting = {
  update(this: Thing): void {
    if (this.y + this.height <= 0 || this.y > HEIGHT || this.x < -this.width || this.x > WIDTH) this.dead = true;
  },
};

/** A haze of light. In a terminal it would only blur what is a pixel or two already. */
function drawHalo(screen: Screen, { width, height }: Box, radius: number, color: string): void {
  if (screen.scale <= 0.25) return;
  const middle = { x: width / 2, y: height / 2 };
  const haze = radialGradient(middle, radius, [`${color}b0`, `${color}30`, `${color}00`]);
  screen.colored({ blend: "add" }, () => screen.circle(middle.x, middle.y, radius, haze));
}

export const glowing = {
  draw(this: Thing, screen: Screen): void {
    const { width, height, color = "#ffffff" } = this;
    drawHalo(screen, this, 32, color);
    if (this.hitbox !== "circle") screen.rect(0, 0, width, height, color);
    else screen.circle(width / 2, height / 2, width / 2, color);
    if (screen.scale > 0.25) screen.rect(width / 3, height / 3, width / 3, height / 3, "#fff");
  },
};

export const expanding = {
  draw(this: Thing, screen: Screen): void {
    const age = (this.livedMs + screen.sinceEndMs) / this.lifetimeMs;
    if (age >= 1) return;
    const [x, y] = [this.width / 2, this.height / 2];
    screen.group({ opacity: 1 - age * age }, () => {
      drawHalo(screen, this, 130, "#ff9a3a");
      screen.circle(x, y, x * (0.4 + 0.6 * age), { stroke: "#ff7a2e", lineWidth: 16 * (1 - age) });
      screen.circle(x, y, x * 0.55 * (1 - age), "#fff2a0");
    });
  },
};

const POWERS = { spread: "#5be37d", rapid: "#ffe14d", shield: "#38b6ff", life: "#ff5d8f" };

export const labelled = {
  draw(this: Thing & { power: string; color: string }, screen: Screen): void {
    const middle = this.width / 2;
    drawHalo(screen, this, 52, this.color);
    screen.circle(middle, middle, middle, this.color);
    screen.text(
      this.power === "life" ? "♥" : this.power === "shield" ? "O" : this.power[0].toUpperCase(),
      middle,
      middle - 11,
      { size: 24, align: "center", color: "#10142a" },
    );
  },
};

export function laser(x: number, y: number, vx: number, vy: number) {
  return {
    ...gameObject,
    ...movable,
    ...fleeting,
    ...glowing,
    type: "Laser",
    x,
    y,
    vx,
    vy,
    width: 9,
    height: 33,
    color: "#5cf2ff",
  };
}

export function shot({ x, y }: Point, angle: number, speed: number) {
  const round = { width: 20, height: 20, hitbox: "circle", color: "#ff4f6d" };
  return {
    ...gameObject,
    ...movable,
    ...fleeting,
    ...glowing,
    ...round,
    type: "Shot",
    x: x - 10,
    y,
    vx: speed * cos(angle),
    vy: speed * sin(angle),
  };
}

export function explosion(ship: Box) {
  const { x, y } = centerOf(ship);
  return {
    ...gameObject,
    ...expanding,
    type: "Explosion",
    x: x - 56,
    y: y - 54,
    width: 112,
    height: 108,
    lifetimeMs: 300,
  };
}

export function powerUp({ x, y }: Point, power: keyof typeof POWERS) {
  return {
    ...gameObject,
    ...movable,
    ...fleeting,
    ...labelled,
    type: "PowerUp",
    x: x - 22,
    y,
    vy: 150,
    width: 44,
    height: 44,
    power,
    color: POWERS[power],
  };
}

export type Laser = ReturnType<typeof laser>;
export type PowerUp = ReturnType<typeof powerUp>;
export const Laser = kind<Laser>("Laser");
export const PowerUp = kind<PowerUp>("PowerUp");

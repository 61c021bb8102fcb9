import { angleTo, centerOf, cos, distance, Emitter, Light, lerp, near, type Point, sin, tween } from "tickwright";
import { tongue } from "./art/icons.js";
import { COLORS, FIRE } from "./art/palette.js";
import { Beam, type Blow, Bolt, Moth, Pool, Sickle, Spark, Toll } from "./blows.js";
import { Foe } from "./foes.js";
import { strike } from "./harm.js";
import type { Vigil } from "./state.js";
import { centered } from "./things.js";
import { LAYERS, type WeaponName } from "./types.js";

/** How far a weapon looks for a foe. */
export const RANGE = 125;

interface Weapon {
  name: string;
  about: string;
  /** What each further rank adds. */
  better: string;
  waitMs: number;
  /** `foes` are those in range, nearest first, and there is at least one. */
  fire(game: Vigil, rank: number, foes: Foe[]): void;
}

function hurl<T extends Blow>({ add, state }: Vigil, blow: T, angle: number, speed: number): T {
  return add(Object.assign(centered(blow, centerOf(state.hero)), { vx: speed * cos(angle), vy: speed * sin(angle) }));
}

const times = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

/** The corners of a jagged line to a point, from the one before it. */
function jag({ random }: Vigil, from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) / 10);
  const stray = (at: number): number => at + random.range(-4, 4);
  const corner = (i: number): Point => ({
    x: stray(lerp(from.x, to.x, i / steps)),
    y: stray(lerp(from.y, to.y, i / steps)),
  });
  return [...times(steps).slice(1).map(corner), to];
}

export const WEAPONS: Record<WeaponName, Weapon> = {
  sparks: {
    name: "Sparks",
    about: "The lantern spits at the nearest foes.",
    better: "One more spark, and each burns deeper.",
    waitMs: 750,
    fire(game, rank, foes) {
      for (const i of times(rank + 1)) {
        const angle = angleTo(game.state.hero, foes[i % foes.length]) + 0.15 * Math.floor(i / foes.length);
        const spark = hurl(game, new Spark(7 + 2 * rank), angle, 170);
        spark.pierce = Math.ceil(rank / 2);
        const trail = { rate: 80, durationMs: 220, speed: 14, size: 3, colors: FIRE, colorsByAge: true };
        game.add(new Emitter({ ...trail, follow: spark, layer: LAYERS.glints }));
        game.add(new Light({ follow: spark, radius: 24, color: COLORS.s, opacity: 0.7, shadows: false }));
      }
    },
  },
  moths: {
    name: "Moths",
    about: "Pale moths circle the flame and guard it.",
    better: "One more moth, in a wider ring.",
    waitMs: 4200,
    fire(game, rank) {
      for (const i of times(rank + 1)) {
        const moth = hurl(game, new Moth(7 + 2 * rank), 0, 0);
        Object.assign(moth, { angle: (2 * Math.PI * i) / (rank + 1), orbit: 28 + 3 * rank, lifetimeMs: 3300 });
        const dust = { rate: 22, durationMs: 420, speed: 6, size: 2, colors: [COLORS.e, COLORS.t] };
        game.add(new Emitter({ ...dust, follow: moth, blend: "add", layer: LAYERS.glints }));
      }
    },
  },
  sickle: {
    name: "Sickle",
    about: "Cuts through a whole crowd, and comes back.",
    better: "A keener edge. Odd ranks add a blade.",
    waitMs: 1500,
    fire(game, rank, [foe]) {
      const count = Math.ceil(rank / 2);
      for (const i of times(count))
        hurl(game, new Sickle(7 + 3 * rank), angleTo(game.state.hero, foe) + (2 * Math.PI * i) / count, 190);
    },
  },
  bell: {
    name: "Bell",
    about: "Tolls, and throws back all who are near.",
    better: "It carries farther, and rings harder.",
    waitMs: 2200,
    fire(game, rank) {
      hurl(game, new Toll(6 + 3 * rank), 0, 0).reach = 44 + 7 * rank;
    },
  },
  pitch: {
    name: "Pitch",
    about: "Sets the ground alight under the dead.",
    better: "Hotter and wider. Odd ranks add a pool.",
    waitMs: 3400,
    fire({ add, random }, rank, foes) {
      const targets = random.shuffle(foes.slice(0, 40)).slice(0, Math.ceil(rank / 2));
      for (const foe of targets) {
        const radius = 16 + 2 * rank;
        const pool = add(centered(new Pool(4 + rank, radius), centerOf(foe)));
        const area = { width: 1.3 * radius, height: 1.1 * radius };
        const flames = { rate: 34, durationMs: 640, speed: 20, spread: 0.4, size: 6, colors: FIRE, colorsByAge: true };
        add(new Emitter({ ...flames, area, follow: pool, shape: tongue, layer: LAYERS.glints }));
        add(new Light({ follow: pool, radius: 2.4 * radius, color: "#c8581c", flicker: 0.1, shadows: false }));
      }
    },
  },
  storm: {
    name: "Storm",
    about: "Lightning leaps from one foe to the next.",
    better: "It leaps twice more, and strikes harder.",
    waitMs: 1700,
    fire(game, rank, foes) {
      const chain = [game.random.pick(foes.slice(0, 8))];
      while (chain.length < 1 + 2 * rank) {
        const others = near(game, chain[chain.length - 1], 55, Foe).filter((foe) => !chain.includes(foe));
        if (others.length === 0) break;
        chain.push(game.random.pick(others.slice(0, 6)));
      }
      const first = centerOf(chain[0]);
      const stops = [{ x: first.x + 24, y: first.y - 190 }, ...chain.map(centerOf)];
      game.add(new Bolt(stops.slice(1).flatMap((stop, i) => jag(game, stops[i], stop))));
      const glare = game.add(
        Object.assign(new Light({ ...first, radius: 120, color: "#8fb8ff", opacity: 0.8 }), { lifetimeMs: 300 }),
      );
      tween(game, glare, { opacity: 0 }, { durationMs: 300 });
      for (const foe of chain) strike(game, foe, 14 + 5 * rank, 20);
    },
  },
  beam: {
    name: "Beam",
    about: "A lighthouse's beam sweeps the yard.",
    better: "It reaches farther, and burns brighter.",
    waitMs: 3300,
    fire({ add, state: { hero } }, rank, [foe]) {
      add(centered(new Beam(8 + 4 * rank, 80 + 10 * rank, angleTo(hero, foe) - 0.4), centerOf(hero)));
    },
  },
};

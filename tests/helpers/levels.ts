import { Body, GameObject, Movable, Pushable, Tiles, tileMap } from "tickwright";
import { simulate } from "tickwright/testing";
import { blank } from "./games.js";

export const LEGEND = {
  "#": { solid: true },
  "=": { solid: "top" },
  "/": { solid: true, slope: [0, 1] },
  "`": { solid: true, slope: [1, 0] },
  a: { solid: true, slope: [0, 0.5] },
  b: { solid: true, slope: [0.5, 1] },
  c: { solid: true, slope: [1, 0.5] },
  d: { solid: true, slope: [0.5, 0] },
  h: { solid: true, slope: [0.5, 0.5] },
  // Twice as steep as a diagonal: S stands on s.
  s: { solid: true, slope: [0, 2] },
  S: { solid: true, slope: [-1, 1] },
  "<": { solid: "top", slope: [0, 1] },
  ">": { solid: "top", slope: [1, 0] },
};

/** A run with a map of 16 pixel tiles, if there is one, and these objects. `rules` subscribes its handlers. */
export function level(rows, objects, rules = () => {}, config = {}) {
  const map = rows ? tileMap(rows, 16, { ...LEGEND, ...config.legend }) : undefined;
  const game = blank({
    assets: map && { map },
    kinds: config.kinds,
    tickRate: config.tickRate,
    setup: (world) => ({ log: [], tiles: map && world.add(new Tiles(map)), objects: objects.map(world.add) }),
  });
  rules(game);
  return simulate(game);
}

const sized = (Kind, defaults) => (x, y, more) => Object.assign(new Kind(x, y), defaults, more);

export const walker = sized(Body, { type: "walker", width: 10, height: 14, gravity: 900 });
export const crate = sized(Pushable, { type: "crate", gravity: 900 });
export const lift = sized(Movable, { type: "lift", width: 48, height: 8, solid: true });
export const wall = sized(GameObject, { type: "wall", solid: true });

export const bottomOf = ({ y, height }) => y + height;

export const ordersOf = (items) =>
  items.length <= 1
    ? [items]
    : items.flatMap((item) => ordersOf(items.filter((each) => each !== item)).map((rest) => [item, ...rest]));

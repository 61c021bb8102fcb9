// Turns the symbols of a room into objects.
import { type Entity, type Point, tween, type World } from "tickwright";
import { Moth, Slug } from "./enemies.js";
import { Crate, Gate, Lift, Plate, Stamp } from "./machines.js";
import { placesOf, type Room } from "./mountain.js";
import { Beacon, Brazier, Door, Gem, Hazard, Key, Sign, Toadstool, Water } from "./things.js";
import { CELL, type Cell } from "./types.js";

const sized = (hazard: Hazard, width: number, height: number): Hazard => Object.assign(hazard, { width, height });

const MAKERS: Record<string, (x: number, y: number) => Entity> = {
  E: (x, y) => new Brazier(x, y),
  F: (x, y) => new Brazier(x, y),
  "*": (x, y) => new Gem(x, y),
  k: (x, y) => new Key(x, y),
  D: (x, y) => new Door(x, y - CELL),
  S: (x, y) => new Toadstool(x, y + 6),
  B: (x, y) => new Beacon(x, y - CELL),
  x: (x, y) => new Crate(x, y),
  e: (x, y) => new Slug(x + 1, y + 8),
  w: (x, y) => new Moth(x + 1, y + 4),
  // Hazards are smaller than they look, so that a near miss is a miss.
  "<": (x, y) => sized(new Hazard(x + 11, y + 3), 5, 10),
  ">": (x, y) => sized(new Hazard(x, y + 3), 5, 10),
};

export function populate(world: World, room: Room): void {
  const { add } = world;
  const pointOf = ([column, row]: Cell): Point => ({ x: room.x + column * CELL, y: room.y + row * CELL });

  for (const { symbol, x, y } of placesOf(room, Object.keys(MAKERS).join(""))) add(MAKERS[symbol](x, y));
  // One object for a whole run of water or ice, because every object costs time on every tick.
  for (const [row, line] of room.rows.entries()) {
    for (const { 0: run, index } of line.matchAll(/~+|\^+/g)) {
      const { x, y } = pointOf([index, row]);
      const width = run.length * CELL;
      add(run[0] === "~" ? sized(new Water(x, y + 8), width, 8) : sized(new Hazard(x + 2, y + 11), width - 4, 5));
    }
  }
  for (const { symbol, x, y } of placesOf(room, "1234")) add(new Sign(x, y)).text = room.hints[Number(symbol) - 1];
  for (const { symbol, x, y } of placesOf(room, "PQR")) {
    const plates = placesOf(room, symbol.toLowerCase()).map((place) => add(new Plate(place.x + 1, place.y + 12)));
    add(new Gate(x + 2, y - CELL)).plates = plates;
  }
  for (const { from, to, cells, travelMs, heavy } of room.lifts ?? []) {
    const { x, y } = pointOf(from);
    const lift = add(Object.assign(new Lift(x, y), { to: pointOf(to), width: cells * CELL, solid: heavy || "top" }));
    const restMs = heavy ? 2200 : 600;
    tween(world, lift, lift.to, {
      durationMs: travelMs,
      delayMs: restMs,
      restMs,
      easing: "inOut",
      yoyo: true,
      times: Infinity,
    });
  }
  for (const { at, delayMs } of room.stamps ?? []) {
    const { x, y } = pointOf(at);
    add(new Stamp(x, y - 3 * CELL)).delayMs = delayMs;
  }
}

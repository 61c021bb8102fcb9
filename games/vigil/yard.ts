// The graveyard, which is laid out afresh for each night.
import { type Box, centerOf, distance, GameObject, Light, noise, type Point, Tiles, tileMap } from "tickwright";
import { CELL, groundArt, mound, stoneArt } from "./art/scenery.js";
import { centered, Lamp, Stone } from "./things.js";
import { LAYERS, type Yard } from "./types.js";

const [COLUMNS, ROWS] = [63, 47];
/** The cells of grass outside the wall. */
const MARGIN = 2;
/** The paths cross here, in cells. */
const [AVENUES, WALKS] = [
  [13, 31, 49],
  [9, 23, 37],
];

/** Where the hero can walk. */
export const YARD: Box = {
  x: (MARGIN + 1) * CELL,
  y: (MARGIN + 0.5) * CELL,
  width: (COLUMNS - 2 * MARGIN - 2) * CELL,
  height: (ROWS - 2 * MARGIN - 1) * CELL,
};

export const ground = tileMap(
  "",
  CELL,
  Object.fromEntries(Object.entries(groundArt).map(([letter, sprite]) => [letter, { sprite }])),
);

const middleOf = (column: number, row: number): Point => ({ x: (column + 0.5) * CELL, y: (row + 0.5) * CELL });
export const START = middleOf(AVENUES[1], WALKS[1]);

const gapTo = (lines: number[], at: number): number => Math.min(...lines.map((line) => Math.abs(line - at)));

function layGround({ add, random }: Yard): Tiles {
  const tiles = add(Object.assign(Tiles.blank(ground, COLUMNS, ROWS), { layer: LAYERS.ground }));
  const seed = random.int(0, 1e6);
  const lettersAt = (column: number, row: number): string => {
    const [across, down] = [Math.min(column, COLUMNS - 1 - column), Math.min(row, ROWS - 1 - row)];
    const wild = noise(column, row, { seed, size: 5, octaves: 2 });
    if (Math.min(across, down) < MARGIN) return "dee";
    if (down === MARGIN) return "=";
    if (across === MARGIN) return "|";
    const [x, y] = [gapTo(AVENUES, column), gapTo(WALKS, row)];
    if (x + y <= 1) return "p";
    if (x === 0 || y === 0) return wild > 0.25 ? "jjp" : "pppppj";
    if (x + y === 2) return "ij";
    return wild > 0.15 ? "ddeeecf" : wild > -0.15 ? "aabbbbccccddfgi" : "aaaaaaabbbbbh";
  };
  for (let row = 0; row < ROWS; row++)
    for (let column = 0; column < COLUMNS; column++) tiles.set(column, row, random.pick([...lettersAt(column, row)]));
  return tiles;
}

function raiseStones({ add, random }: Yard): void {
  const { headstone, cracked, cross, tomb, pillar } = stoneArt;
  for (let row = MARGIN + 3; row < ROWS - MARGIN - 2; row += 3) {
    for (let column = MARGIN + 2; column < COLUMNS - MARGIN - 2; column += 3) {
      const place = middleOf(column + random.range(-0.3, 0.3), row + random.range(-0.3, 0.3));
      const isClear = gapTo(AVENUES, column) > 1 && gapTo(WALKS, row) > 1 && distance(place, START) > 64;
      if (!isClear || !random.chance(0.6)) continue;
      const picture = random.pick([headstone, headstone, headstone, cracked, cracked, cross, cross, tomb, pillar]);
      const stone = add(centered(new Stone(picture), { x: Math.round(place.x), y: Math.round(place.y) + 0.5 }));
      if (picture === tomb || picture === pillar || random.chance(0.4)) continue;
      const earth = { sprite: mound, width: mound.width, height: mound.height, layer: LAYERS.earth };
      add(Object.assign(new GameObject(stone.x - 1, stone.y + stone.height), earth));
    }
  }
  for (const x of [-34, 34])
    for (const y of [-25.5, 32.5]) add(centered(new Stone(pillar), { x: START.x + x, y: START.y + y }));
}

function placeLamps({ add }: Yard): void {
  for (const column of AVENUES) {
    for (const row of WALKS) {
      const place = middleOf(column, row);
      if (distance(place, START) === 0) continue;
      const lamp = add(centered(new Lamp(), { x: place.x + 0.5, y: place.y - 8 }));
      add(new Light({ ...centerOf(lamp), radius: 26, color: "#4f8dff", opacity: 0.7, shadows: false, flicker: 0.08 }));
    }
  }
}

/** Adds the ground and all that stands on it, and returns the bounds of that. */
export function buildYard(world: Yard): Box {
  const tiles = layGround(world);
  raiseStones(world);
  placeLamps(world);
  return tiles.map;
}

// Joins the rooms into one grid of cells. Whatever lies between them is rock.
import type { Box, Point } from "tickwright";
import { PLANS } from "./rooms.js";
import { CELL, type Plan } from "./types.js";

export interface Room extends Plan, Box {
  rows: readonly string[];
}

export const ROOMS: readonly Room[] = PLANS.map((plan) => {
  const rows = plan.cells.trim().split(/\s+/);
  const [width, height] = [rows[0].length * CELL, rows.length * CELL];
  return { ...plan, rows, x: plan.column * CELL, y: plan.row * CELL, width, height };
});

export const COLUMN_COUNT = Math.max(...ROOMS.map(({ x, width }) => x + width)) / CELL;
export const ROW_COUNT = Math.max(...ROOMS.map(({ y, height }) => y + height)) / CELL;

/** The index of the room that holds a point, or -1. */
export const roomAt = ({ x, y }: Point): number =>
  ROOMS.findIndex((room) => x >= room.x && y >= room.y && x < room.x + room.width && y < room.y + room.height);

export function symbolAt(column: number, row: number): string | undefined {
  const room = ROOMS[roomAt({ x: column * CELL, y: row * CELL })];
  return room?.rows[row - room.row][column - room.column];
}

/** The top left of each cell in a room that holds one of these symbols. */
export function placesOf(room: Room, symbols: string): (Point & { symbol: string })[] {
  return room.rows.flatMap((line, row) =>
    [...line].flatMap((symbol, column) =>
      symbols.includes(symbol) ? [{ symbol, x: room.x + column * CELL, y: room.y + row * CELL }] : [],
    ),
  );
}

export const GEM_COUNT = ROOMS.flatMap((room) => placesOf(room, "*")).length;

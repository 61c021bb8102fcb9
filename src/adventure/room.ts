import { fail } from "../core/errors.js";
import { directionOf } from "./world/directions.js";
import { fold } from "./world/names.js";
import type { RoomSpec, WorldSpec } from "./world/types.js";

/**
 * A room that is linked to others in code. `defineAdventure({ start: room })` plays all that it leads to.
 * @example
 * const hall = new Room("hall", "Dust lies on everything.");
 * hall.linkRooms(new Room("cellar", "It is cold."), "down");
 */
export class Room {
  /** In lower case. */
  name: string;
  description: string;
  /** Where each exit leads. */
  readonly linkedRooms = new Map<string, Room>();

  constructor(name: string, description = "") {
    this.name = name.toLowerCase();
    this.description = description;
  }

  /** Makes a one-way exit to another room. The way back is a link of its own. */
  linkRooms(other: Room, direction: string): this {
    if (!(other instanceof Room)) fail(`linkRooms on "${this.name}" takes a Room and then a direction.`);
    this.linkedRooms.set(directionOf(fold(direction)), other);
    return this;
  }

  /** The text that shows this room: its name, its description and its exits. */
  describe(): string {
    const exits = [...this.linkedRooms].map(([direction, room]) => `To the ${direction} is the ${room.name}`);
    return [`You are in the ${this.name}`, this.description, ...exits].filter(Boolean).join("\n");
  }

  /** The room in that direction, or this one if there is none. */
  move(direction: string): Room {
    return this.linkedRooms.get(directionOf(fold(direction))) ?? this;
  }
}

/** The world that some linked rooms make. It shows each room as `describe` does. */
export function worldOfRooms(
  start: Room,
  replies: WorldSpec["replies"],
): Pick<WorldSpec, "start" | "rooms" | "replies"> {
  const found = new Set([start]);
  const rooms = new Map<string, RoomSpec>();
  for (const room of found) {
    for (const next of room.linkedRooms.values()) found.add(next);
    if (rooms.has(room.name)) fail(`Two rooms are called "${room.name}". Rename one of them.`);
    const exits = Object.fromEntries([...room.linkedRooms].map(([direction, next]) => [direction, next.name]));
    rooms.set(room.name, { description: room.description, exits });
  }
  const looks = { room: "You are in the {room}", exits: "", eachExit: "To the {direction} is the {room}" };
  return { start: start.name, rooms: Object.fromEntries(rooms), replies: { ...looks, ...replies } };
}

// Rooms as linked objects, for those who come from the classroom tutorial.
import { defineAdventure, Room } from "tickwright/adventure";

const porch = new Room("Porch", "Boots, mostly odd ones.");
const kitchen = new Room("Kitchen", "A pie is cooling on the sill.");
porch.linkRooms(kitchen, "north");
kitchen.linkRooms(porch, "south");

export default defineAdventure({
  title: "Pie",
  start: porch,
  rules: [{ command: "eat pie", if: { in: "kitchen" }, say: "Worth it.", end: "won" }],
});

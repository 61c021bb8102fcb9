import { createRandom } from "../dist/src/index.js";

const WAYS = [
  ["north", "south", 0, -1],
  ["south", "north", 0, 1],
  ["east", "west", 1, 0],
  ["west", "east", -1, 0],
];

/**
 * A lock-and-key world: a random tree of rooms on a grid, with a locked door for every item. Each key lies
 * in a room that was made before its door, so the world can be won. Every item can be dropped anywhere.
 * A room joins one of the last four, or with `bushy` any room at all, so that far more doors can be opened in any order.
 * `oneWay` adds a chute back from one room in ten, and makes the last door close behind the player.
 */
export function lockAndKey({
  rooms: roomCount,
  items: itemCount,
  carryLimit,
  oneWay = false,
  bushy = false,
  seed = 1,
}) {
  const random = createRandom(seed);
  const cells = [{ x: 0, y: 0 }];
  const world = {
    title: "Locks",
    start: "room 0",
    carryLimit,
    rooms: { "room 0": { exits: {} } },
    items: {},
    flags: {},
    rules: [],
  };
  const locked = new Set(random.shuffle([...new Array(roomCount).keys()].slice(1)).slice(0, itemCount));
  const doors = [];
  while (cells.length < roomCount) {
    const from = random.int(bushy || random.chance(0.02) ? 0 : Math.max(0, cells.length - 4), cells.length - 1);
    const [way, back, dx, dy] = random.pick(WAYS);
    const cell = { x: cells[from].x + dx, y: cells[from].y + dy };
    if (cells.some(({ x, y }) => x === cell.x && y === cell.y)) continue;
    const to = cells.push(cell) - 1;
    world.rooms[`room ${to}`] = { exits: { [back]: `room ${from}` } };
    world.rooms[`room ${from}`].exits[way] = `room ${to}`;
    if (!locked.has(to)) continue;
    const [key, flag] = [`key${doors.length}`, `open${doors.length}`];
    doors.push({ to, back });
    world.items[key] = { in: `room ${random.int(0, to - 1)}` };
    world.flags[flag] = false;
    world.rooms[`room ${from}`].exits[way] = { to: `room ${to}`, if: { flag }, else: "It is locked." };
    world.rules.push({
      command: `unlock ${way} door`,
      if: { in: `room ${from}`, carrying: key },
      set: { [flag]: true },
    });
  }
  if (oneWay) {
    const { to, back } = doors.at(-1);
    for (let room = 9; room < to; room += 10)
      world.rooms[`room ${room}`].exits.down = `room ${random.int(0, room - 1)}`;
    delete world.rooms[`room ${to}`].exits[back];
  }
  // Winning takes every door, so that a route must cover the whole world.
  world.rules.push({
    command: "ring bell",
    if: { in: `room ${doors.at(-1).to}`, flag: Object.keys(world.flags) },
    end: "won",
  });
  return world;
}

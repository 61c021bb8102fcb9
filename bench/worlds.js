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

/** A tree of rooms on a grid. Gives the rooms, and the way into each but the first. */
function grid(random, count) {
  const cells = [{ x: 0, y: 0 }];
  const rooms = { "room 0": { exits: {} } };
  const entrances = [undefined];
  while (cells.length < count) {
    const from = random.int(Math.max(0, cells.length - 6), cells.length - 1);
    const [way, back, dx, dy] = random.pick(WAYS);
    const start = random.chance(0.15) ? random.int(0, cells.length - 1) : from;
    const cell = { x: cells[start].x + dx, y: cells[start].y + dy };
    if (cells.some(({ x, y }) => x === cell.x && y === cell.y)) continue;
    const to = cells.push(cell) - 1;
    rooms[`room ${to}`] = { exits: { [back]: `room ${start}` } };
    rooms[`room ${start}`].exits[way] = `room ${to}`;
    entrances.push({ from: `room ${start}`, to: `room ${to}`, way, back });
  }
  return { rooms, entrances };
}

/**
 * A treasure hunt of the size of a Scott Adams game. The later rooms are dark, and the lamp burns `oil` while it is lit.
 * Some things are keys to `doors`, some are `treasures` that score when they are brought to the first room, and the rest
 * are of no use. `walker` adds a character on a round and a roll of the dice, and `clock` a number of turns to win in.
 */
export function treasureHunt({
  rooms: roomCount = 30,
  things = 20,
  treasures = 8,
  doors = 4,
  carryLimit = 6,
  oil = 100,
  walker = false,
  clock,
  seed = 1,
} = {}) {
  const random = createRandom(seed);
  const { rooms, entrances } = grid(random, roomCount);
  const someRoom = (before = roomCount) => `room ${random.int(0, before - 1)}`;
  const firstDark = Math.ceil(roomCount * 0.6);
  for (let room = firstDark; room < roomCount; room++) rooms[`room ${room}`].dark = true;
  const world = {
    title: "Treasure",
    start: "room 0",
    carryLimit,
    rooms,
    doors: {},
    items: { lamp: { in: "room 0", light: { flag: "lit" } } },
    flags: { lit: false },
    counters: { oil: { start: oil, max: oil }, score: { max: treasures } },
    everyTurn: [
      { if: { flag: "lit" }, add: { oil: -1 } },
      { if: { flag: "lit", atMost: { oil: 0 } }, set: { lit: false }, say: "The lamp dies." },
    ],
    rules: [
      { command: "light lamp", if: { carrying: "lamp", atLeast: { oil: 1 } }, set: { lit: true } },
      { command: "extinguish lamp", if: { carrying: "lamp" }, set: { lit: false } },
      { after: "drop $treasure", if: { in: "room 0" }, once: true, add: { score: 1 } },
      { command: "ring bell", if: { in: "room 0", atLeast: { score: treasures } }, end: "won" },
    ],
  };
  for (const [i, room] of random
    .shuffle([...entrances.keys()].slice(2))
    .slice(0, doors)
    .entries()) {
    const { from, to, way, back } = entrances[room];
    const door = `door${i}`;
    world.doors[door] = { locked: true, key: `key${i}` };
    world.items[`key${i}`] = { in: someRoom(room) };
    rooms[from].exits[way] = { to, door };
    rooms[to].exits[back] = { to: from, door };
  }
  for (let i = 0; i < treasures; i++)
    world.items[`gem${i}`] = { in: `room ${random.int(1, roomCount - 1)}`, tags: "treasure" };
  for (let i = 1 + doors + treasures; i < things; i++) world.items[`junk${i}`] = { in: someRoom() };
  if (walker) {
    world.characters = { porter: { in: "room 0", route: ["room 0", "room 1", "room 2", "room 1"] } };
    world.items.gem0.in = "nowhere";
    world.rules.push({
      command: "bribe porter",
      if: { here: "porter" },
      chance: 0.5,
      once: true,
      move: { gem0: "here" },
    });
    world.everyTurn.push({ chance: 0.2, say: "Thunder rolls." });
  }
  if (clock) {
    world.counters.time = { max: clock };
    world.everyTurn.push({ add: { time: 1 } }, { if: { atLeast: { time: clock } }, end: "lost" });
  }
  return world;
}

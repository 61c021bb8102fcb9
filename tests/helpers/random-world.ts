import { createRandom } from "tickwright";

/** Leaves out whatever is undefined, as a file would. */
const tidy = (world) => JSON.parse(JSON.stringify(world));

/**
 * A small world that may use any key of the format that affects play, and every line that a player could usefully
 * type in it. Each rule says its own label, and one with `noReturn` says MEANT, so that play shows what was run.
 */
export function randomWorld(seed) {
  const random = createRandom(seed);
  const { pick, int, chance } = random;
  const some = (likelihood, make) => (chance(likelihood) ? make() : undefined);
  const few = (most, make) => Array.from({ length: int(0, most) }, make);
  const rooms = ["hall", "cave", "loft", "yard"].slice(0, pick([2, 2, 3, 3, 4]));
  const items = ["key", ...random.shuffle(["bag", "shelf", "coat"]).slice(0, int(0, rooms.length > 2 ? 1 : 2))];
  const holders = items.filter((item) => item === "bag" || item === "shelf");
  const people = chance(0.35) ? ["troll"] : [];
  const doors = chance(0.3) ? ["gate"] : [];
  const lids = [...doors, ...(items.includes("bag") && chance(0.5) ? ["bag"] : [])];
  const locks = lids.filter(() => chance(0.6));
  const clothes = items.filter((item) => item === "coat");
  const things = [...items, ...people];
  const flags = ["f", "g"].slice(0, int(1, 2));
  const carryLimit = some(0.35, () => int(0, 2));
  const hasLuck = chance(0.4);
  const place = (but) => pick([...rooms, ...rooms, "player", "nowhere", ...holders.filter((each) => each !== but)]);
  const placeFor = (thing) => (thing === "troll" ? pick([...rooms, "nowhere"]) : place(thing));

  const about = (list, make) => (list.length > 0 ? [() => make(pick(list))] : []);
  const parts = (mayBeDark) => [
    () => ({ in: chance(0.7) ? pick(rooms) : rooms.slice(1) }),
    () => ({ carrying: chance(0.8) ? pick(items) : items.slice(0, 2) }),
    () => ({ flag: pick([...flags, flags]) }),
    () => ({ flag: "f" }),
    ...about(things, (thing) => ({ at: { [thing]: placeFor(thing) } })),
    ...about(things, (here) => ({ here })),
    ...about(clothes, (wearing) => ({ wearing })),
    ...about(lids, (open) => ({ open })),
    ...about(locks, (locked) => ({ locked })),
    () => ({ [pick(["atLeast", "atMost"])]: { n: int(0, 2) } }),
    ...(carryLimit === undefined ? [] : [() => ({ handsFull: chance(0.5) })]),
    ...(mayBeDark ? [() => ({ dark: chance(0.5) })] : []),
    () => ({ not: condition(mayBeDark) }),
    () => ({ [pick(["any", "any", "all"])]: [0, 1].map(() => pick(parts(mayBeDark))()) }),
  ];
  const condition = (mayBeDark = true) => ({ ...pick(parts(mayBeDark))(), ...some(0.2, pick(parts(mayBeDark))) });
  const flip = (list, likelihood) => some(list.length > 0 ? likelihood : 0, () => ({ [pick(list)]: chance(0.5) }));
  const effects = (label, rate) => {
    const noReturn = some(0.25, () => true);
    const open = flip(lids, 0.2 * rate);
    const wear = flip(clothes, 0.2 * rate);
    const movable = things.filter((thing) => !wear?.[thing] && wear?.[thing] !== false);
    const moves = (thing) => [thing, chance(0.2) ? "here" : placeFor(thing)];
    return {
      chance: some(hasLuck ? 0.35 : 0, () => pick([0.2, 0.5, 0.9])),
      once: some(0.12, () => true),
      say: `${label}${noReturn ? " MEANT" : ""}`,
      set: some(0.5 * rate, () => ({ [pick(flags)]: chance(0.7) })),
      add: some(0.3 * rate, () => ({ n: pick([1, 1, 2, -1]) })),
      move: some(0.3 * rate, () => Object.fromEntries([pick(movable), pick(movable)].map(moves))),
      ...{ open, wear, lock: open ? undefined : flip(locks, 0.2 * rate) },
      end: some(0.08, () => pick(["lost", "lost", "won"])),
      noReturn,
    };
  };
  const way = () =>
    chance(0.6)
      ? pick(rooms)
      : {
          [chance(0.9) ? "to" : "goto"]: some(0.9, () => pick(rooms)),
          if: some(0.7, condition),
          else: some(0.5, () => "Shut."),
          hidden: some(0.2, () => pick([true, condition()])),
          ...effects("Off you go.", 0.4),
        };
  const room = () => ({
    dark: some(0.25, () => pick([true, condition(false)])),
    exits: { north: some(0.9, way), south: some(0.6, way), crawl: some(0.25, () => [way(), way()]) },
  });
  const lid = (name) =>
    lids.includes(name) && {
      open: !locks.includes(name) && chance(0.4),
      ...(locks.includes(name) && { locked: chance(0.6), key: "key" }),
    };
  const item = (name) => {
    const worn = clothes.includes(name) && chance(0.3);
    return {
      in: worn ? "player" : name === "key" ? place() : pick(rooms),
      aliases: [`brass ${name}`],
      tags: name === "key" || chance(0.5) ? ["loot"] : undefined,
      holds: holders.includes(name) ? pick([true, ["key"]]) : undefined,
      light: some(0.25, () => pick([true, { flag: "f" }])),
      ...(name === "shelf" && { surface: true, [pick(["fixed", "scenery"])]: chance(0.7) }),
      ...(name === "coat" && { wearable: true, worn }),
      ...lid(name),
    };
  };
  const person = () => {
    const route = some(0.45, () => [pick(rooms), ...few(2, () => pick(rooms)), pick(rooms)]);
    return {
      in: route?.[0] ?? pick(rooms),
      ...pick([{ kind: "enemy", weakness: "key" }, { kind: "friend" }, {}]),
      route,
      ...(route && { walks: some(0.3, () => condition(false)), lingers: some(0.4, () => true) }),
      follows: some(0.35, () => pick([true, { flag: "f" }])),
      topics: { weather: "Wet." },
    };
  };
  const own = [
    "pull lever",
    "pray",
    "rub key",
    "get brass key",
    "n",
    "drop key",
    "*",
    "look",
    "wait",
    "put key in pit",
  ];
  const usual = ["take key", "drop key", "go north", "pray", "wait", "take $loot", "drop $thing"];
  const rule = (label) => ({ if: some(0.8, condition), ...effects(label, 1), goto: some(0.12, () => pick(rooms)) });
  const rules = Array.from({ length: int(1, 4) }, (_, i) => {
    const spec = rule(`<rules[${i}]>`);
    if (chance(0.25)) return { after: pick([...usual, "eat key", ...lids.map((each) => `open ${each}`)]), ...spec };
    if (chance(0.15)) return { ...spec, command: "melt $loot", move: { $loot: "nowhere" }, wear: undefined };
    return { command: pick([...own, "save", "take"]), ...spec };
  });
  const goal = { ...pick(parts(true))(), ...some(0.5, () => ({ in: pick(rooms) })) };
  const everyTurn = chance(0.5) ? few(2, (_, i) => rule(`<everyTurn[${i}]>`)) : [];
  const ticks = (spec) => everyTurn.push({ ...spec, say: `<everyTurn[${everyTurn.length}]>` });
  const hasClock = chance(0.15);
  if (hasClock) ticks({ if: some(0.5, () => ({ flag: "f" })), add: { clock: -1 } });
  if (hasClock) ticks({ if: { atMost: { clock: 0 } }, ...pick([{ end: "lost" }, { set: { f: false } }]) });
  if (hasLuck && chance(0.3)) ticks({ chance: 0.3 });
  if (chance(0.2)) ticks({ if: { at: { key: pick(rooms) }, ...some(0.5, () => ({ flag: "f" })) }, end: "won" });
  else if (people.length === 0 || chance(0.7))
    rules.push({ command: "sing", if: goal, say: `<rules[${rules.length}]>`, end: "won" });

  const named = (names, make) => Object.fromEntries(names.map((name) => [name, make(name)]));
  const world = {
    start: "hall",
    carryLimit,
    rooms: named(rooms, room),
    doors: named(doors, lid),
    items: named(items, item),
    characters: named(people, person),
    flags: named(flags, (name) => name === "g" && chance(0.3)),
    counters: { n: { max: 2, start: pick([0, 0, 1]) }, ...(hasClock && { clock: { max: 5, start: int(2, 5) } }) },
    rules,
    everyTurn,
  };
  for (const door of doors) {
    world.rooms.hall.exits.east = { to: "cave", door, ...some(0.3, () => effects("Through.", 0.4)) };
    world.rooms.cave.exits.west = some(0.8, () => ({ to: "hall", door }));
  }
  const all = [...things, ...doors];
  const lines = [
    ...["north", "south", "east", "west", "up", "crawl", "wait", "look", "inventory", "sing", "pray"],
    ...rules.flatMap(({ command }) => (command && !/[*$]/.test(command) ? command : [])),
    ...all.flatMap((name) => ["take", "drop", "examine", "melt"].map((verb) => `${verb} ${name}`)),
    ...items.flatMap((name) => holders.map((holder) => `put ${name} in ${holder}`)),
    ...lids.flatMap((name) => ["open", "close", "lock", "unlock"].map((verb) => `${verb} ${name}`)),
    ...clothes.flatMap((name) => [`wear ${name}`, `take off ${name}`]),
    ...people.flatMap((name) => [
      `fight ${name} with key`,
      `hug ${name}`,
      `talk to ${name}`,
      `ask ${name} about weather`,
    ]),
  ];
  return { world: tidy(world), lines: [...new Set(lines)] };
}

/** A world of rooms that are much alike, with a lamp that lights them from the floor too, and a vase that needs a pillow. */
export function randomCave(seed) {
  const { pick, int, chance } = createRandom(seed);
  const rooms = ["hall", "cave", "pit", "vault", "well"].slice(0, int(4, 5));
  const items = ["lamp", "vase", ...(rooms.length < 5 && chance(0.6) ? ["pillow"] : [])];
  const exits = (i) => ({
    north: rooms[i + 1],
    south:
      i === 1 && chance(0.4)
        ? { to: "hall", if: { not: { carrying: pick(items) } } }
        : i === 1 && chance(0.2)
          ? undefined
          : rooms[i - 1],
  });
  const fragile = {
    command: "drop vase",
    if: { carrying: "vase", not: { here: items.at(-1) } },
    move: { vase: "nowhere" },
  };
  const rules = [
    ...(items.includes("pillow") ? [fragile] : []),
    { command: "rub lamp", if: { carrying: "lamp" }, set: { lit: true } },
    ...(chance(0.5) ? [{ command: "blow lamp", if: { carrying: "lamp" }, set: { lit: false } }] : []),
    { command: "sing", if: { at: { vase: pick([...rooms, "player"]) } }, end: "won" },
  ].map((rule, i) => ({ ...rule, say: `<rules[${i}]>` }));
  const world = {
    start: "hall",
    carryLimit: pick([1, 2, undefined]),
    rooms: Object.fromEntries(rooms.map((name, i) => [name, { dark: i > 0, exits: exits(i) }])),
    items: Object.fromEntries(
      items.map((name) => [name, name === "lamp" ? { in: "hall", light: { flag: "lit" } } : { in: pick(rooms) }]),
    ),
    flags: { lit: false },
    rules,
  };
  const lines = [
    "north",
    "south",
    "rub lamp",
    "blow lamp",
    "sing",
    ...items.flatMap((name) => [`take ${name}`, `drop ${name}`]),
  ];
  return { world: tidy(world), lines };
}

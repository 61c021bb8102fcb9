// Five floors down. On each, find the key and then the stairs. Walk into a monster to hit it.
import { defineGame, type Game, type Point, type Random } from "tickwright";

const [WIDTH, HEIGHT, CELL, FLOORS] = [40, 24, 10, 5];
const BEASTS = [
  { name: "rat", hp: 3, power: 1 },
  { name: "goblin", hp: 5, power: 2 },
  { name: "orc", hp: 8, power: 3 },
  { name: "troll", hp: 12, power: 4 },
];
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1], wait: [0, 0] } as const;

type Way = keyof typeof STEPS;
type Monster = Point & (typeof BEASTS)[number];
interface State {
  level: ReturnType<typeof dig>;
  hero: Point & { hp: number; maxHp: number; potions: number; hasKey: boolean };
  floor: number;
  turn: number;
  log: string[];
}

const same = (a: Point, b: Point) => a.x === b.x && a.y === b.y;
const apart = (a: Point, b: Point) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const note = (state: State, line: string) => (state.log = [...state.log.slice(-19), line]);

function dig(random: Random, floor: number) {
  const map: string[][] = Array.from({ length: HEIGHT }, () => Array(WIDTH).fill("#"));
  const carve = (x1: number, y1: number, x2: number, y2: number) => {
    for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) map[y].fill(".", Math.min(x1, x2), Math.max(x1, x2) + 1);
  };
  const rooms: Point[] = []; // one in each sixth of the map, joined to the one before
  for (const sixth of random.shuffle([0, 1, 2, 3, 4, 5])) {
    const [x, y] = [(sixth % 3) * 13 + random.int(5, 8), Math.floor(sixth / 3) * 12 + random.int(4, 7)];
    carve(x - random.int(2, 4), y - random.int(2, 3), x + random.int(2, 4), y + random.int(2, 3));
    const last = rooms.at(-1) ?? { x, y };
    carve(last.x, last.y, x, last.y);
    carve(x, last.y, x, y);
    rooms.push({ x, y });
  }
  const within = ({ x, y }: Point) => ({ x: x + random.pick([-2, -1, 1, 2]), y: y + random.int(-2, 2) });
  const beast = () => BEASTS[random.int(0, Math.min(floor, BEASTS.length) - 1)];
  const monsters: Monster[] = rooms.slice(1).map((room) => ({ ...within(room), ...beast() }));
  const potions = [within(rooms[1]), within(rooms[4])];
  return { map: map.map((row) => row.join("")), start: rooms[0], key: rooms[3], stairs: rooms[5], monsters, potions };
}

const game = defineGame({
  name: "rogue",
  screen: { width: WIDTH * CELL, height: HEIGHT * CELL + 48, background: "#0d0d14" },
  controls: {
    ...{ left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] },
    ...{ wait: ["Space"], drink: ["KeyQ"] },
  },
  setup({ random }): State {
    const level = dig(random, 1);
    const hero = { ...level.start, hp: 20, maxHp: 20, potions: 1, hasKey: false };
    return { level, hero, floor: 1, turn: 0, log: ["Find the key, then the stairs."] };
  },
});

function monstersAct({ state, random, end }: Game<State>) {
  const { hero, level } = state;
  state.turn++;
  for (const monster of level.monsters) {
    if (apart(monster, hero) === 1) {
      const damage = random.int(0, monster.power);
      hero.hp = Math.max(0, hero.hp - damage);
      note(state, damage ? `The ${monster.name} hits you for ${damage}.` : `The ${monster.name} misses.`);
    } else if (apart(monster, hero) <= 7) {
      const across = { x: monster.x + Math.sign(hero.x - monster.x), y: monster.y };
      const along = { x: monster.x, y: monster.y + Math.sign(hero.y - monster.y) };
      const isFree = (to: Point) => level.map[to.y][to.x] === "." && !level.monsters.some((other) => same(other, to));
      Object.assign(monster, [across, along].find(isFree));
    }
  }
  if (hero.hp === 0) end("lost");
}

function step(game: Game<State>, dx: number, dy: number) {
  const { state, random } = game;
  const { hero, level } = state;
  const to = { x: hero.x + dx, y: hero.y + dy };
  if (level.map[to.y][to.x] === "#") return;
  const foe = level.monsters.find((monster) => same(monster, to));
  if (foe) {
    foe.hp -= random.int(1, 4);
    note(state, `You ${foe.hp > 0 ? "hit" : "kill"} the ${foe.name}.`);
    level.monsters = level.monsters.filter(({ hp }) => hp > 0);
  } else Object.assign(hero, to);
  hero.potions += level.potions.filter((potion) => same(potion, hero)).length;
  level.potions = level.potions.filter((potion) => !same(potion, hero));
  if (!hero.hasKey && same(hero, level.key)) note(state, "You find the key.");
  hero.hasKey ||= same(hero, level.key);
  if (same(hero, level.stairs) && !hero.hasKey) note(state, "The stairs are locked.");
  if (!same(hero, level.stairs) || !hero.hasKey) return monstersAct(game);
  if (state.floor === FLOORS) return game.end("won");
  state.level = dig(random, ++state.floor);
  Object.assign(hero, state.level.start, { hasKey: false, maxHp: hero.maxHp + 3, hp: hero.hp + 3 });
  note(state, `You go down to floor ${state.floor}.`);
}

for (const [way, [dx, dy]] of Object.entries(STEPS)) game.onPress(way as Way, (game) => step(game, dx, dy));
game.onPress("drink", (game) => {
  const { hero } = game.state;
  if (hero.potions === 0) return;
  hero.potions--;
  hero.hp = Math.min(hero.maxHp, hero.hp + 12);
  note(game.state, "You feel better.");
  monstersAct(game);
});

game.onDraw(({ state: { level, hero, floor, turn, log } }, screen) => {
  const put = (letter: string, { x, y }: Point, color: string) => screen.text(letter, x * CELL + 2, y * CELL, color);
  for (const [y, row] of level.map.entries()) {
    for (let x = 0; x < WIDTH; x++) if (row[x] === ".") screen.rect(x * CELL, y * CELL, CELL - 1, CELL - 1, "#2a2a3c");
  }
  put(">", level.stairs, "white");
  if (!hero.hasKey) put("k", level.key, "gold");
  for (const potion of level.potions) put("!", potion, "violet");
  for (const monster of level.monsters) put(monster.name[0], monster, "tomato");
  put("@", hero, "cyan");
  screen.text(`Floor ${floor}  HP ${hero.hp}/${hero.maxHp}  Potions ${hero.potions}  Turn ${turn}`, 4, 242, "gold");
  screen.text(log.slice(-3).join("\n"), 4, 254, "#aab");
});

game.invariant("hit points are in range", ({ state: { hero } }) => hero.hp >= 0 && hero.hp <= hero.maxHp);
game.invariant("the hero is on the floor", ({ state: { hero, level } }) => level.map[hero.y][hero.x] === ".");

export default game;

// Go down through the dark and find the amulet. Walk into a monster to hit it. Nothing moves until you do.
import {
  addMenu,
  burst,
  Camera,
  centerOf,
  defineGame,
  distance,
  distanceMap,
  drawBar,
  fieldOfView,
  flash,
  type Game,
  GameObject,
  noise,
  type Point,
  type Screen,
  sprite,
  Tiles,
  tileMap,
  type World,
} from "tickwright";

const [CELL, COLUMNS, ROWS, FLOORS, SIGHT, HEALTH] = [16, 30, 20, 3, 6, 20];
const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, i) => ({ x: i % COLUMNS, y: Math.floor(i / COLUMNS) }));
const inks = { w: "#f4f0e6", k: "#14121c", r: "#f0475a", y: "#ffd35c", b: "#5aa9ff", g: "#6fcf6a", n: "#c08552" };
const rock = { a: "#8a7f9e", b: "#6f6584", c: "#4d4560", d: "#332e42", e: "#403a52", m: "#3d5a48" };
const art = {
  hero: sprite("..bbb..w .bbbbb.w .bwkwk.w ..www.yy .bbbbbw. wbbybb.. ..bbb... ..b.b...", inks),
  rat: sprite("........ ........ ....n.n. r...nnn. r.nnnknr .nnnnnn. .nnnnn.. .n...n..", inks),
  ghost: sprite("..wwww.. .wwwwww. .wkwwkw. .wwwwww. wwwkkwww .wwwwww. .wwwwww. .w.ww.w.", inks),
  troll: sprite(".gggggg. ggrggrgg gggggggg .gwkkwg. gggggggg g.nnnn.g ..g..g.. .gg..gg.", inks),
  potion: sprite("........ ...nn... ...ww... ..rrrr.. .rwrrrr. .rrrrrr. ..rrrr.. ........", inks),
  scroll: sprite("........ .nyyyyn. ..yrry.. ..yyyy.. ..yrry.. ..yyyy.. .nyyyyn. ........", inks),
  sword: sprite("........ ......w. .....ww. .y..ww.. ..yww... ..ny.... .n..y... ........", inks),
  stairs: sprite("bbbbbbbb bwwkkkkb bwwkkkkb bwwwwkkb bwwwwkkb bwwwwwwb bwwwwwwb bbbbbbbb", inks),
  amulet: sprite(".yyyyyy. y......y y......y .y....y. ..yyyy.. ..ygwy.. ..yggy.. ...yy...", inks),
};
const legend = tileMap("", CELL, {
  "#": { sprite: sprite("aaacaaaa bbbcbbbb bbbcbbbb cccccccc aaaaaaac bbbbbbbc bbbbbbbc cccccccc", rock), solid: true },
  _: { sprite: sprite("dddddddd dedddddd dddddddd dddddedd dddddddd dddddddd ddeddddd dddddddd", rock) },
  m: { sprite: sprite("dddddddd ddmddddd dmmdddmd dddddmmd dddddddd dmdddddd dmmdmddd dddddddd", rock) },
});
const MONSTERS = { rat: { health: 3, power: 1 }, ghost: { health: 5, power: 2 }, troll: { health: 10, power: 3 } };
const ITEMS = { potion: "Heals 10.", scroll: "Burns every monster in sight.", sword: "You hit harder, for good." };
type Item = keyof typeof ITEMS;
type Here = Game<{ hero: Thing; floor: ReturnType<typeof dig>; bag: Item[]; news: { tick: number; text: string }[] }>;

class Thing extends GameObject {
  health = 0;
  power = 0;
  constructor({ x, y }: Point, type: keyof typeof art) {
    super(x * CELL, y * CELL, type);
    this.sprite = art[type];
  }
  get cell(): Point {
    return { x: this.x / CELL, y: this.y / CELL };
  }
  set cell({ x, y }: Point) {
    [this.x, this.y] = [x * CELL, y * CELL];
  }
}
class Monster extends Thing {}

const keyOf = ({ x, y }: Point) => `${x},${y}`;
const openIn = (tiles: Tiles) => (x: number, y: number) => tiles.get(x, y)?.solid === false;
const at = ({ all }: Here, cell: Point) => [...all(Monster), ...all(Thing)].find((each) => !distance(each.cell, cell));

/** Digs a floor of rooms, each joined to the one before, and fills it. */
function dig({ add, all, random }: World, hero: Thing, depth: number) {
  for (const object of all()) object.dead = object !== hero;
  const tiles = add(Object.assign(Tiles.blank(legend, COLUMNS, ROWS), { layer: -1 }));
  for (const { x, y } of CELLS) tiles.set(x, y, "#");
  const carve = (x1: number, y1: number, x2: number, y2: number) => {
    for (const { x, y } of CELLS.filter(({ x, y }) => (x - x1) * (x - x2) <= 0 && (y - y1) * (y - y2) <= 0))
      tiles.set(x, y, noise(x, y, { seed: depth, size: 4 }) > 0.2 ? "m" : "_");
  };
  const rooms = Array.from({ length: 7 }, () => ({ x: random.int(4, COLUMNS - 5), y: random.int(3, ROWS - 4) }));
  for (const [i, { x, y }] of rooms.entries()) {
    const last = rooms[Math.max(0, i - 1)];
    carve(x - random.int(1, 3), y - random.int(1, 2), x + random.int(1, 3), y + 1);
    for (const end of [last, { x, y }]) carve(x, last.y, end.x, end.y); // a corridor with one bend
  }
  hero.cell = rooms[0];
  const ways = distanceMap(hero.cell, openIn(tiles));
  const steps = ({ x, y }: Point) => ways.get(x, y);
  const [furthest, ...rest] = CELLS.filter((cell) => steps(cell) < Infinity).sort((a, b) => steps(b) - steps(a));
  const spots = random.shuffle(rest.slice(0, -12)).slice(0, 6 + depth); // none of the dozen nearest the hero
  add(new Thing(furthest, depth < FLOORS ? "stairs" : "amulet"));
  for (const [i, spot] of spots.entries()) {
    const type = random.pick((["rat", "ghost", "troll"] as const).slice(0, depth));
    if (i < 3) add(new Thing(spot, random.pick(["potion", "potion", "scroll", "sword"])));
    else add(Object.assign(new Monster(spot, type), MONSTERS[type], { layer: 1 }));
  }
  return { tiles, depth, seen: new Set<string>(), lit: new Set<string>() };
}

function look({ all }: World, hero: Thing, floor: ReturnType<typeof dig>) {
  floor.lit = new Set(fieldOfView(hero.cell, SIGHT, openIn(floor.tiles)).map(keyOf));
  for (const key of floor.lit) floor.seen.add(key);
  for (const each of all(Thing)) each.visible = floor[each instanceof Monster ? "lit" : "seen"].has(keyOf(each.cell));
}

const arrows = { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] };
const game = defineGame({
  name: "my-game",
  id: "GAME_ID", // keeps its saves apart from other games', so never change it
  screen: { width: 320, height: 176, background: inks.k, grid: CELL },
  controls: { ...arrows, ok: ["Space", "Enter"], bag: ["KeyI"] },
  kinds: { Thing, Monster },
  assets: { art, legend },
  setup(world): Here["state"] {
    const hero = world.add(Object.assign(new Thing({ x: 0, y: 0 }, "hero"), { health: HEALTH, power: 2, layer: 2 }));
    const floor = dig(world, hero, 1);
    look(world, hero, floor);
    world.camera = new Camera({ follow: hero, lagMs: 50 });
    return { hero, floor, bag: ["potion"], news: [{ tick: 0, text: `The amulet is on floor ${FLOORS}.` }] };
  },
});

function tell({ state, tick, say }: Here, text: string) {
  state.news = [...state.news.filter((each) => each.tick === tick), { tick, text }];
  say(text);
}
function hurt(game: Here, victim: Thing, power: number) {
  victim.health = Math.max(0, victim.health - game.random.int(1, power));
  flash(game, victim);
  tell(game, `The ${victim.type} ${victim.health > 0 ? `is down to ${victim.health}` : "falls"}.`);
  if (victim.health > 0) return;
  burst(game, centerOf(victim), { colors: [inks.r, inks.w] });
  if (victim === game.state.hero) return game.end("lost");
  victim.dead = true;
}

function stepOn(game: Here, cell: Point, thing: Thing | undefined) {
  const { hero, floor, bag } = game.state;
  hero.cell = cell;
  if (!thing) return;
  thing.dead = true;
  tell(game, thing.type === "stairs" ? `You go down to floor ${floor.depth + 1}.` : `You take the ${thing.type}.`);
  if (thing.type === "amulet") game.end("won");
  else if (thing.type === "stairs") game.state.floor = dig(game, hero, floor.depth + 1);
  else bag.push(thing.type as Item);
}

/** The monsters' turn. Those that are near enough close in, round walls and round each other. */
function endTurn(game: Here) {
  const { hero, floor } = game.state;
  const ways = distanceMap(hero.cell, openIn(floor.tiles), { maxDistance: SIGHT + 2 });
  for (const monster of game.all(Monster))
    if (ways.get(monster.cell.x, monster.cell.y) === 1) hurt(game, hero, monster.power);
    else monster.cell = ways.toward(monster.cell, (x, y) => !(at(game, { x, y }) instanceof Monster)) ?? monster.cell;
  look(game, hero, floor);
}

for (const [i, action] of (["left", "right", "up", "down"] as const).entries())
  game.onRepeat(action, { delayMs: 220, everyMs: 120 }, (game) => {
    const { hero, floor } = game.state;
    const to = { x: hero.cell.x + [-1, 1, 0, 0][i], y: hero.cell.y + [0, 0, -1, 1][i] };
    const thing = at(game, to);
    if (floor.tiles.get(to.x, to.y)?.solid) return;
    if (thing instanceof Monster) hurt(game, thing, hero.power);
    else stepOn(game, to, thing);
    endTurn(game);
  });
game.onPress("ok", endTurn);
game.onPress("bag", ({ scenes }) => scenes.push("bag"));

addMenu(game.scene("bag"), {
  ...{ title: "Bag", showTitle: true, panel: true, up: "up", down: "down", confirm: "ok", cancel: "bag" },
  items: ({ state, scenes }: Here) =>
    state.bag.map((item) => ({ label: item, icon: art[item], detail: ITEMS[item], choose: () => scenes.pop(item) })),
});
// The bag's answer is acted on here, where the floor's monsters are.
game.onResume((game, item?: Item) => {
  const { hero, bag } = game.state;
  if (!item) return;
  tell(game, `You use the ${bag.splice(bag.indexOf(item), 1)}.`);
  if (item === "potion") hero.health = Math.min(HEALTH, hero.health + 10);
  if (item === "sword") hero.power += 2;
  if (item === "scroll") for (const monster of game.all(Monster)) if (monster.visible) hurt(game, monster, 12);
  endTurn(game);
});

const drawFog = ({ state }: Here, screen: Screen) => {
  const [{ lit, seen }, eye] = [state.floor, state.hero.cell];
  const dark = (cell: Point) => (lit.has(keyOf(cell)) ? distance(cell, eye) / 16 : seen.has(keyOf(cell)) ? 0.68 : 1);
  for (const cell of CELLS) screen.rect(cell.x * CELL, cell.y * CELL, CELL, CELL, `rgba(20, 18, 28, ${dark(cell)})`);
};
game.onDraw(drawFog, { layer: 0, fixedToScreen: false });
game.onDraw(({ state: { hero, floor, news } }, screen) => {
  const style = { color: inks.w, outline: inks.k };
  drawBar(screen, { x: 4, y: 4, width: 64, height: 7 }, hero.health / HEALTH, { color: inks.r, stroke: inks.k });
  screen.text(`${hero.health}  Power ${hero.power}  Floor ${floor.depth}`, 74, 3, style);
  if (screen.device !== "touch") screen.text(`[${screen.keyName("bag")}] Bag`, 316, 3, { ...style, align: "right" });
  for (const [i, { text }] of news.entries()) screen.text(text, 4, 175 - 10 * (news.length - i), style);
});

export default game;

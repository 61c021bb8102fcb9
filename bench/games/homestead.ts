// Gather, craft and sail away. Stand by a thing and press Space to use it.
import { burst, Camera, Cooldown, clamp, defineGame, GameObject, Movable, near, type Screen } from "tickwright";

const FIELD = { x: 0, y: 0, width: 1600, height: 1200 };
const SHORE = 1540;

type Item = "wood" | "stone" | "ore" | "bar" | "axe" | "boat";
type Bag = Partial<Record<Item, number>>;
type Job = { gives: Item; takes: Bag; tool?: Item; color: string };
const JOBS: Record<string, Job> = {
  tree: { gives: "wood", takes: {}, color: "#1f6b32" },
  rock: { gives: "stone", takes: {}, color: "#9aa0a6" },
  vein: { gives: "ore", takes: {}, tool: "axe", color: "#b5651d" },
  bench: { gives: "axe", takes: { wood: 3, stone: 2 }, color: "#deb887" },
  furnace: { gives: "bar", takes: { ore: 2, wood: 1 }, color: "#c0392b" },
  dock: { gives: "boat", takes: { wood: 8, bar: 3 }, color: "#5d4037" },
};

class Settler extends Movable {
  layer = 1;
  stride = 0;
  swing = new Cooldown(400);
  draw(screen: Screen) {
    screen.rect(3, 6, 10, 10 - (Math.floor(this.stride) % 2), "royalblue");
    screen.circle(8, 4, 4, "bisque");
  }
}

class Site extends GameObject {
  width = 24;
  height = 24;
  uses = Infinity;
  draw(screen: Screen) {
    if (this.uses < Infinity) screen.circle(12, 12, 8 + this.uses, JOBS[this.type].color);
    else screen.rect(0, 0, 24, 24, JOBS[this.type].color);
    screen.text(this.type, 12, 26, { align: "center" });
  }
}

const game = defineGame({
  name: "homestead",
  screen: { width: 400, height: 300, background: "#5a9e4b" },
  controls: { left: ["KeyA"], right: ["KeyD"], up: ["KeyW"], down: ["KeyS"], use: ["Space"] },
  kinds: { Settler, Site },
  setup(world) {
    const { add, random } = world;
    const scatter = (type: string, count: number, x: number, y: number) => {
      while (count--) add(new Site(x + random.int(-140, 140), y + random.int(-140, 140), type)).uses = 4;
    };
    scatter("tree", 9, 240, 220);
    scatter("rock", 5, 260, 1000);
    scatter("vein", 4, 1240, 180);
    add(new Site(620, 560, "bench"));
    add(new Site(900, 980, "furnace"));
    add(new Site(SHORE - 12, random.int(700, 1100), "dock"));
    const settler = add(new Settler(520, 620));
    world.camera = new Camera({ follow: settler, bounds: FIELD, lagMs: 100 });
    const bag: Bag = { wood: 0, stone: 0, ore: 0, axe: 0, bar: 0, boat: 0 };
    return { settler, bag: bag as Required<Bag>, walked: 0, log: ["Build a boat at the dock, far to the east."] };
  },
});

game.onUpdate(({ state, input, tickMs }) => {
  const { settler } = state;
  settler.moveTo(clamp(settler.x, 0, SHORE - 16), clamp(settler.y, 0, FIELD.height - 16));
  settler.vx = 140 * input.axis("left", "right");
  settler.vy = 140 * input.axis("up", "down");
  if (!settler.vx && !settler.vy) return;
  settler.stride = (settler.stride + tickMs / 150) % 4;
  state.walked += 0.14 * tickMs;
});

game.onPress("use", (game) => {
  const { settler, bag, log } = game.state;
  const [site] = near(game, settler, 36, Site);
  if (!site || !settler.swing.use(game)) return;
  const { gives, takes, tool, color } = JOBS[site.type];
  const costs = Object.entries(takes) as [Item, number][];
  if (tool && !bag[tool]) log.push(`You need an ${tool}.`);
  else if (!costs.every(([item, count]) => bag[item] >= count)) {
    log.push(`One ${gives} takes ${costs.map(([item, count]) => `${count} ${item}`).join(" and ")}.`);
  } else {
    for (const [item, count] of costs) bag[item] -= count;
    bag[gives]++;
    if (--site.uses === 0) site.dead = true;
    log.push(`+1 ${gives}`);
    burst(game, site, { colors: [color], count: 8 });
  }
  if (log.length > 3) log.shift();
  if (bag.boat) game.end("won");
});

game.onDraw((_, screen) => screen.rect(SHORE, 0, FIELD.width - SHORE, FIELD.height, "#2f7fc1"), {
  layer: -1,
  fixedToScreen: false,
});
game.onDraw(({ state, all }, screen) => {
  const carried = Object.entries(state.bag).filter(([, count]) => count > 0);
  screen.text(carried.map(([item, count]) => `${item} ${count}`).join("  "), 4, 4);
  screen.text(state.log.join("\n"), 4, 262);
  screen.rect(332, 4, 64, 48, "#0006");
  for (const { x, y, type } of all(Site)) screen.rect(332 + x / 25, 4 + y / 25, 2, 2, JOBS[type].color);
  screen.rect(332 + state.settler.x / 25, 4 + state.settler.y / 25, 2, 2, "white");
});

game.invariant("nothing is owed", ({ state }) => !Object.values(state.bag).some((count) => count < 0));

export default game;

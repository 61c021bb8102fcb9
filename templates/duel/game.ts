// Two players, at one keyboard or online: barge the other off an ice floe as it melts.
import { burst, Cooldown, centerOf, defineGame, distance, hypot, type Screen, shake, sound } from "tickwright";
import { addPhysics, RigidBody } from "tickwright/physics";

const MIDDLE = { x: 160, y: 130 };
const FLOE = 100;
const COLORS = ["#ff6b4a", "#ffc933"];

const assets = {
  dash: sound({ wave: "noise", hz: 900, toHz: 3000, durationMs: 120, volume: 0.15 }),
  bump: sound({ wave: "triangle", hz: 240, toHz: 90, durationMs: 110 }),
  splash: sound({ wave: "noise", hz: 2400, toHz: 200, durationMs: 450, volume: 0.3 }),
  fanfare: sound({ hz: [392, 523, 659, 784], durationMs: 600, volume: 0.2 }),
};

class Crate extends RigidBody {
  drag = 1.5;
  spinDrag = 2;
  draw(screen: Screen): void {
    screen.rect(0, 0, 16, 16, { fill: "#c08a55", stroke: "#7a4f2a" });
    screen.line(1, 1, 15, 15, "#7a4f2a");
  }
}

class Skater extends RigidBody {
  width = 24;
  height = 24;
  hitbox = "circle";
  upright = true;
  bounce = 0.9;
  drag = 1.4;
  facing = { x: 1, y: 0 };
  dash = new Cooldown(1000);
  draw(screen: Screen): void {
    const { x, y } = this.facing;
    screen.circle(12, 12, 11, { fill: this.color, stroke: "#12304d", lineWidth: 2 });
    for (const side of [-4, 4]) screen.circle(12 + 5 * x + side * y, 12 + 5 * y - side * x, 2, "#12304d");
  }
}

const game = defineGame({
  name: "my-game",
  id: "GAME_ID", // keeps its saves apart from other games', so never change it
  screen: { width: 320, height: 240, background: "#12304d" },
  players: 2,
  // Online, each player has all of these. At one keyboard, the first seat takes its keys and the second has the rest.
  // biome-ignore format: the four directions read best together
  controls: {
    left: ["ArrowLeft", "KeyA"], right: ["ArrowRight", "KeyD"], up: ["ArrowUp", "KeyW"], down: ["ArrowDown", "KeyS"],
    dash: ["Space", "Enter"],
  },
  seats: [{ left: ["KeyA"], right: ["KeyD"], up: ["KeyW"], down: ["KeyS"], dash: ["Space"] }, {}],
  touch: { stick: true },
  options: { winningScore: 3 },
  kinds: { Crate, Skater },
  assets,
  setup(world) {
    addPhysics(world, { gravity: { x: 0, y: 0 } });
    world.emit("round");
    return { skaters: [] as Skater[], points: [0, 0], radius: FLOE, roundOver: false };
  },
});

game.on("round", ({ state, all, add }) => {
  for (const body of all(RigidBody)) body.dead = true;
  for (const side of [-1, 1]) add(new Crate(MIDDLE.x - 8, MIDDLE.y - 8 + 45 * side));
  state.skaters = [-1, 1].map((side, index) => {
    const skater = add(new Skater(MIDDLE.x - 12 + 55 * side, MIDDLE.y - 12));
    return Object.assign(skater, { color: COLORS[index], facing: { x: -side, y: 0 } });
  });
  Object.assign(state, { radius: FLOE, roundOver: false });
});

game.onUpdate(({ state, players }) => {
  for (const { index, input } of players) {
    const [skater, x, y] = [state.skaters[index], input.axis("left", "right"), input.axis("up", "down")];
    const push = hypot(x, y);
    if (push === 0 || skater.dead) continue;
    skater.facing = { x: x / push, y: y / push };
    skater.impulse((9 * x) / Math.max(1, push), (9 * y) / Math.max(1, push));
  }
});

game.onPress("dash", (game, player) => {
  const skater = game.state.skaters[player.index];
  if (!skater || skater.dead || !skater.dash.use(game)) return;
  skater.impulse(260 * skater.facing.x, 260 * skater.facing.y);
  burst(game, skater, { count: 10, colors: ["#7fb8d8"], speed: 40 });
  assets.dash.play(game);
});

game.onTouch(Skater, RigidBody, (game, skater, _, { speed }) => {
  burst(game, skater, { count: 8, colors: [skater.color ?? "#fff"], speed });
  if (speed > 150) shake(game, 3);
  assets.bump.play(game);
});

game.onUpdate((game) => {
  const { state, players } = game;
  for (const body of game.all(RigidBody).filter((body) => distance(body, MIDDLE) > state.radius)) {
    body.dead = true;
    burst(game, body, { count: 30, colors: ["#fff", "#4aa3df"], speed: 80 });
    assets.splash.play(game);
  }
  if (state.roundOver) return;
  // The thaw waits for a player whose connection has dropped.
  if (players.every(({ present }) => present)) state.radius -= game.tickMs / 400;
  if (!state.skaters.some(({ dead }) => dead)) return;
  state.roundOver = true;
  const dry = state.skaters.findIndex(({ dead }) => !dead);
  if (dry < 0 || ++state.points[dry] < game.options.winningScore) return game.after(1200, "round");
  assets.fanfare.play(game);
  game.end("won");
});

// biome-ignore format: the layer reads best beside the handler
game.onDraw(({ state }, screen) => {
  screen.circle(MIDDLE.x, MIDDLE.y, state.radius + 7, "#1b4669");
  screen.circle(MIDDLE.x, MIDDLE.y + 4, state.radius, "#6aa9cf");
  screen.circle(MIDDLE.x, MIDDLE.y, state.radius, "#e4f4fb");
  screen.circle(MIDDLE.x, MIDDLE.y, state.radius / 2, { stroke: "#c5e3f2", lineWidth: 2 });
}, { layer: -1 });

game.onDraw((game, screen) => {
  for (const player of game.players) {
    const { index, name, present } = player;
    const skater = game.state.skaters[index];
    const [x, style] = [index ? 314 : 6, { color: COLORS[index], align: index ? "right" : "left" } as const];
    screen.text(game.state.points[index], x, 6, { ...style, size: 24 });
    if (!skater || skater.dead) continue;
    if (game.outcome === "won") screen.text(`${name} wins!`, 160, 6, { ...style, align: "center", size: 16 });
    const note = !present ? " (away)" : screen.viewer === index ? " (you)" : "";
    // One name goes above and one below, so that both can be read when the skaters meet.
    const y = index ? skater.y + skater.height + 4 : skater.y - 11;
    screen.text(name + note, centerOf(skater).x, y, { color: "#2a6f9e", align: "center" });
    if ((screen.viewer ?? index) !== index || screen.device === "touch") continue;
    const keys = ["up", "left", "down", "right", "dash"].map((action) => screen.keyName(action, player));
    if (screen.device === "keys") screen.text(keys.slice(0, 4).join(""), x, 216, style);
    if (skater.dash.ready(game)) screen.text(`${keys[4]}: dash`, x, 227, style);
  }
});

// `tickwright fuzz` plays both sides, and tries to break this. A skater sinks on the tick after leaving the ice.
game.invariant("no one skates on open water", ({ state, all }) =>
  all(Skater).every((skater) => distance(skater, MIDDLE) < state.radius + skater.width),
);

export default game;

// Cross the cave before the time runs out. Lamps are checkpoints. Lengths are in tiles.
import { addMenu, defineGame, type Game, type Point, type Random, sin } from "tickwright";

const [SIZE, ROWS, GRAVITY, RUN, JUMP, HALF, TALL] = [16, 13, 50, 7, 17, 0.3, 0.9];
const BONUS = [0, 100, 400, 1000]; // by lives left

const spawn = (at: Point) => ({ pos: { ...at }, vel: { x: 0, y: 0 }, grounded: true, frame: 0, shield: 2 });
type State = ReturnType<typeof carve> & {
  player: ReturnType<typeof spawn> | null;
  checkpoint: Point;
  lives: number;
  timeLeft: number;
  score: number;
  view: number;
};

/** `floor` has the row of the ground in each column, which is below the screen in a chasm. */
function carve(random: Random, tiles: number) {
  const floor: number[] = Array(8).fill(9);
  const bats: { home: Point; pos: Point; phase: number }[] = [];
  const lamps: { pos: Point; lit: boolean }[] = [];
  for (let row = 9; floor.length < tiles - 14; ) {
    const gap = random.chance(0.6) ? random.int(2, 3) : 0;
    row = Math.max(6, Math.min(11, row + (gap ? random.int(-1, 1) : random.pick([-2, -1, 1, 2]))));
    const ledge = random.int(4, 8);
    floor.push(...Array(gap).fill(99), ...Array(ledge).fill(row));
    const x = floor.length - ledge / 2;
    const hasLamp = x > 50 * (lamps.length + 1);
    if (hasLamp) lamps.push({ pos: { x, y: row }, lit: false });
    const home = { x, y: row - 2 };
    if (hasLamp || (ledge > 5 && random.chance(0.7))) bats.push({ home, pos: { ...home }, phase: random.range(0, 6) });
  }
  while (floor.length < tiles) floor.push(floor[floor.length - 1]);
  return { floor, bats, lamps };
}

const game = defineGame({
  name: "caves",
  screen: { width: 320, height: ROWS * SIZE, background: "#140f1f" },
  controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"], jump: ["Space"] },
  options: { tiles: 250 },
  setup({ random, options: { tiles }, scenes }): State {
    scenes.push("title");
    const checkpoint = { x: 2, y: 9 };
    const player = spawn(checkpoint);
    return { ...carve(random, tiles), player, checkpoint, lives: 3, timeLeft: tiles * 0.6, score: 0, view: 0 };
  },
});

const title = game.scene("title", { opaque: true });
title.onDraw((_, screen) => screen.text("CAVES", 160, 40, { size: 32, align: "center", color: "orange" }));
addMenu(title, {
  ...{ title: "Caves", x: 160, y: 110, up: "up", down: "down", confirm: "jump" },
  items: [
    { label: "Start", choose: ({ scenes }) => scenes.pop() },
    { label: "Quit", choose: ({ end }) => end("quit") },
  ],
});

const groundAt = ({ floor }: State, x: number) =>
  Math.min(floor[Math.floor(x - HALF)] ?? -99, floor[Math.floor(x + HALF)] ?? -99);

function die({ state, after, end }: Game<State>) {
  state.player = null;
  if (--state.lives === 0) end("lost");
  else after(800, "respawn");
}
game.on("respawn", ({ state }) => (state.player = spawn(state.checkpoint)));

game.onUpdate((game) => {
  const { state, input } = game;
  const dt = game.tickMs / 1000;
  state.timeLeft = Math.max(0, state.timeLeft - dt);
  if (state.timeLeft === 0) return game.end("lost");
  for (const bat of state.bats) {
    bat.phase += 2 * dt;
    bat.pos = { x: bat.home.x + 1.2 * sin(bat.phase / 2), y: bat.home.y + 1.6 * sin(bat.phase) };
  }
  const { player } = state;
  if (!player) return;
  const { pos, vel } = player;
  vel.x += (RUN * input.axis("left", "right") - vel.x) * 0.25;
  if (player.grounded && input.pressed("jump")) vel.y = -JUMP;
  vel.y += GRAVITY * dt * (vel.y < 0 && !input.held("jump") ? 2 : 1);
  if (groundAt(state, pos.x + vel.x * dt) >= pos.y) pos.x += vel.x * dt;
  else vel.x = 0;
  pos.y = Math.min(pos.y + vel.y * dt, groundAt(state, pos.x));
  player.grounded = pos.y === groundAt(state, pos.x);
  if (player.grounded) vel.y = 0;
  player.frame = (player.frame + Math.abs(vel.x) * dt * 2) % 4;
  player.shield = Math.max(0, player.shield - dt);
  state.view = Math.max(0, Math.min(state.floor.length - 20, pos.x - 8));

  const touches = (at: Point, reach: number) =>
    Math.abs(at.x - pos.x) < HALF + reach && Math.abs(at.y - pos.y + TALL / 2) < TALL / 2 + reach;
  if (pos.y > ROWS + 1 || (!player.shield && state.bats.some((bat) => touches(bat.pos, 0.3)))) die(game);
  const lamp = state.lamps.find((lamp) => !lamp.lit && touches(lamp.pos, 0.6));
  if (lamp && state.player) {
    lamp.lit = true;
    state.checkpoint = { ...lamp.pos };
    state.score += 50;
    state.player.shield = 1;
  }
  if (pos.x > state.floor.length - 2) {
    state.score += Math.ceil(state.timeLeft) + BONUS[state.lives];
    game.end("won");
  }
});

game.onDraw(({ state }, screen) => {
  const box = (x: number, y: number, width: number, height: number, color: string) =>
    screen.rect(Math.round((x - state.view) * SIZE), y * SIZE, width * SIZE, height * SIZE, color);
  for (let x = Math.floor(state.view); x < Math.min(state.view + 20, state.floor.length); x++) {
    box(x, 0, 1, 1 + ((x * 7) % 5) / 5, "#2b2140");
    box(x, state.floor[x], 1, ROWS, "#4a3b63");
  }
  box(state.floor.length - 2, 0, 2, state.floor[state.floor.length - 1], "#fff3c4");
  for (const { pos, lit } of state.lamps) box(pos.x - 0.2, pos.y - 0.8, 0.4, 0.8, lit ? "gold" : "gray");
  for (const { pos, phase } of state.bats) box(pos.x - 0.4, pos.y - 0.2, 0.8, 0.3 + 0.1 * sin(phase * 9), "crimson");
  if (state.player) {
    const { pos, frame, shield } = state.player;
    box(pos.x - HALF, pos.y - TALL, 2 * HALF, TALL - (Math.floor(frame) % 2) / 10, shield ? "white" : "orange");
  }
  screen.text(`${"♥".repeat(state.lives)}  Time ${Math.ceil(state.timeLeft)}  Score ${state.score}`, 4, 4);
});

game.invariant("there are up to three lives", ({ state }) => state.lives >= 0 && state.lives <= 3);

export default game;

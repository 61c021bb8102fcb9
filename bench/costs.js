// Ten times the size should cost about ten times as much. Each maker here gives a function that does one unit of work.
import { Workbench } from "../dist/src/hosts/author/workbench.js";
import { Front } from "../dist/src/hosts/player/front.js";
import { LiveRun } from "../dist/src/hosts/player/live-run.js";
import { Session } from "../dist/src/hosts/player/session.js";
import {
  Body,
  createRandom,
  defineGame,
  direction,
  GameObject,
  Movable,
  Pushable,
  raycast,
  separate,
  Tiles,
  tileMap,
} from "../dist/src/index.js";
import { simulate } from "../dist/src/testing/index.js";
import { DRAWING_COSTS } from "./drawing-costs.js";
import { figure, median, race, same, table, verdict } from "./measure.js";
import { boxesFor, tickwright } from "./swarm.js";

const screen = { width: 320, height: 240 };
const gameWith = (config) => defineGame({ name: "costs", screen, ...config });
const mapOf = (columns, rows, isSolid) =>
  tileMap(
    Array.from({ length: rows }, (_, y) =>
      Array.from({ length: columns }, (_, x) => (isSolid(x, y) ? "#" : ".")).join(""),
    ).join(" "),
    16,
    { "#": { solid: true } },
  );

function ticking(game, check = () => true) {
  const run = simulate(game).step(60);
  same("checks", [check(run), true]);
  return () => run.step();
}

class Walker extends Body {
  width = 10;
  height = 10;
  gravity = 900;
  update({ tick }) {
    this.vx = tick % 20 < 10 ? 30 : -30;
  }
}
const standing = ({ game }) => game.all(Walker).every((walker) => walker.blocked.down);

function onTiles(count) {
  const map = mapOf(count + 2, 4, (_, y) => y === 3);
  const setup = (world) => {
    world.add(new Tiles(map));
    for (let i = 0; i < count; i++) world.add(new Walker(16 + 16 * i, 20));
  };
  return ticking(gameWith({ kinds: { Walker }, assets: { map }, setup }), standing);
}

function amongSolids(count, solid) {
  const across = Math.ceil(Math.sqrt(count));
  const setup = (world) => {
    for (let i = 0; i < count; i++) {
      const [x, y] = [48 * (i % across), 48 * Math.floor(i / across)];
      Object.assign(world.add(new Movable(x, y + 24)), { width: 40, height: 6, solid: true, vx: solid ? 20 : 0 });
      world.add(new Walker(x + 15, y)).solid = solid;
    }
  };
  return ticking(gameWith({ kinds: { Walker }, setup }), standing);
}

function onOneFloor(count) {
  const setup = (world) => {
    Object.assign(world.add(new GameObject(-20, 24)), { width: 20 * count + 40, solid: true });
    for (let i = 0; i < count; i++) world.add(new Walker(20 * i, 0)).solid = true;
  };
  return ticking(gameWith({ kinds: { Walker }, setup }), standing);
}

function chasing(count, Kind = Movable, middle = (add) => add(new GameObject())) {
  class Chaser extends Kind {
    hitbox = "circle";
    update({ state }) {
      const { x, y } = direction(this, state);
      [this.vx, this.vy] = [30 * x, 30 * y];
    }
  }
  const reach = 9 * Math.sqrt(count);
  const setup = ({ add, random }) => {
    for (let i = 0; i < count; i++) add(new Chaser(random.range(-reach, reach), random.range(-reach, reach)));
    return middle(add);
  };
  const run = simulate(gameWith({ kinds: { Chaser }, setup }).onCollide(Chaser, Chaser, (_, a, b) => separate(a, b)));
  run.step(600);
  return () => run.step();
}

function chasingRoundACrate(count) {
  return chasing(count, Body, (add) => add(new Pushable(0, 0)));
}

function pushingARow(count) {
  const setup = ({ add }) => {
    Object.assign(add(new GameObject(-99, 16)), { width: 1e7, solid: true });
    for (let i = 0; i < count; i++) add(new Pushable(16 * i, 0)).gravity = 900;
    return Object.assign(add(new Body(-16, 0)), { gravity: 900, vx: 60 });
  };
  return ticking(gameWith({ setup }), ({ state }) => state.x === 44);
}

function onHills(count) {
  const legend = { "#": { solid: true }, "/": { slope: [0, 1] }, ">": { slope: [1, 0] } };
  const map = tileMap(["..", "/>", "##"].map((tiles) => tiles.repeat(count / 2 + 2)).join(" "), 16, legend);
  const setup = (world) => {
    world.add(new Tiles(map));
    for (let i = 0; i < count; i++) world.add(new Walker(16 + 16 * i, 0));
  };
  return ticking(gameWith({ kinds: { Walker }, assets: { map }, setup }), standing);
}

function askingForTheHero(count) {
  class Hero extends GameObject {}
  class Chaser extends Movable {
    update({ all }) {
      this.vx = all(Hero)[0].x - this.x;
    }
  }
  const setup = (world) => {
    for (let i = 0; i < count; i++) world.add(new Chaser(i, 0));
    world.add(new Hero());
  };
  return ticking(gameWith({ kinds: { Hero, Chaser }, setup }));
}

function ray(side) {
  const map = mapOf(side, side, (x, y) => x === side - 1 || (x % 4 === 0 && Math.abs(x - y) > 4));
  const { game } = simulate(gameWith({ assets: { map }, setup: (world) => world.add(new Tiles(map)) }));
  const cast = () => raycast(game, { x: 20, y: 24 }, { x: 16 * side, y: 16 * side - 40 });
  same("walls", [Math.round(cast().x), 16 * (side - 1)]);
  return cast;
}

function timers(count) {
  const game = gameWith({ setup: (world) => Array.from({ length: count }, () => world.after(1e6, "due")) });
  game.onUpdate(({ state, random, cancel, after }) => {
    for (let i = 0; i < count; i++) {
      cancel(state[i]);
      state[i] = after(random.int(1000, 100_000), "due");
    }
  });
  return ticking(game);
}

const crowd = (count) => tickwright(boxesFor(count)).run.step();
const gridGame = (side, rowOf = (values) => values) =>
  gameWith({
    setup: ({ random }) =>
      Array.from({ length: side }, () => rowOf(Array.from({ length: side }, () => random.int(0, 9)))),
  });
const grid = (cells) => simulate(gridGame(Math.round(Math.sqrt(cells))));
const snapshotting = (run) => () => run.restore(run.snapshot());
const hashing = (run) => () => run.hash();

function sessionOf(game) {
  const files = new Map();
  const store = {
    read: (name) => files.get(name),
    write: (name, text) => files.set(name, text),
    remove: (name) => files.delete(name),
    list: () => [...files.keys()],
    exclusively: (task) => task(),
  };
  return new Session(game, { store }, { seed: 1 });
}

function changingAProfile(count) {
  const game = gameWith({ profile: { seen: {} }, setup: () => ({}) }).onUpdate(({ profile, tick }) => {
    for (let i = 0; i < count; i++) profile.seen[`room ${i}`] = tick;
  });
  const session = sessionOf(game);
  session.start();
  return () => {
    session.tick();
    session.player.storeProfile();
  };
}

function editingADefault(count) {
  let [version, handover] = [0, undefined];
  return () => {
    const weight = ++version;
    class Crate extends GameObject {
      weight = weight;
    }
    const setup = (world) => ({ crates: Array.from({ length: count }, (_, i) => world.add(new Crate(i, 0))) });
    const session = sessionOf(gameWith({ kinds: { Crate }, setup }));
    const bench = new Workbench(new Front(session));
    bench.take({ do: "begin", handover, settings: { speed: 1, open: {} } });
    session.tick();
    same("weights", [session.run.engine.data.state.crates.at(-1).weight, weight]);
    handover = bench.handOver();
  };
}

const SCALING = [
  ["A tick of bodies on tiles", 100, onTiles],
  ["A tick of bodies among as many solid objects", 100, (count) => amongSolids(count, false)],
  ["A tick of solid bodies, each riding a platform", 100, (count) => amongSolids(count, true)],
  ["A tick of solid bodies on one long floor", 1000, onOneFloor],
  ["A tick of bodies on slopes", 100, onHills],
  ["A tick of a row of crates being pushed", 100, pushingARow],
  ["A tick of a packed crowd that chases the hero, with `separate`", 200, chasing],
  ["The same with bodies, round a crate", 200, chasingRoundACrate],
  ["A tick in which every object calls `all(Hero)`", 1000, askingForTheHero],
  ["A ray across a map, by tiles a side", 100, ray],
  ["Cancelling and setting every timer", 1000, timers],
  ["Snapshot and restore, by objects", 1000, (count) => snapshotting(crowd(count))],
  ["A hash, by objects", 1000, (count) => hashing(crowd(count))],
  ["Snapshot and restore of a grid, by cells", 26_214, (cells) => snapshotting(grid(cells))],
  ["A hash of a grid, by cells", 26_214, (cells) => hashing(grid(cells))],
  ["Storing a profile in which every key has changed", 200, changingAProfile],
  ["Carrying a run over an edit to a class, by objects", 100, editingADefault],
  ...DRAWING_COSTS,
];

/** Enough units to take some milliseconds, which a clock can measure. */
const batch = (work, units) => () => {
  for (let i = 0; i < units; i++) work();
  return units;
};

async function scaling() {
  const rows = [];
  for (const [name, size, make] of SCALING) {
    const { small, large } = await race({ small: batch(make(size), 100), large: batch(make(10 * size), 10) }, 11);
    rows.push([
      name,
      size.toLocaleString("en-US"),
      figure(small),
      figure(large),
      `${figure(large / small)}x`,
      verdict(large <= 15 * small),
    ]);
  }
  table(["Work", "Size", "ms", "ms at ten times the size", "Ratio", "At most 15x"], rows);
}

async function copying() {
  const rows = [];
  for (const [name, run] of [
    ["10,000 objects", crowd(10_000)],
    ["a 512x512 grid of arrays", simulate(gridGame(512))],
    ["a 512x512 grid of typed arrays", simulate(gridGame(512, (values) => Uint8Array.from(values)))],
  ]) {
    const plain = structuredClone(run.engine.flushed());
    const snapshot = run.snapshot();
    const ms = await race(
      {
        take: () => void run.snapshot(),
        restore: () => void run.restore(snapshot),
        clone: () => void structuredClone(plain),
      },
      41,
    );
    const both = (2 * ms.clone) / (ms.take + ms.restore);
    rows.push([name, figure(ms.take), figure(ms.restore), figure(ms.clone), `${figure(both)}x`, verdict(both >= 3)]);
  }
  table(["ms to copy", "Snapshot", "Restore", "`structuredClone`", "Both, against two clones", "At least 3x"], rows);
}

function recording() {
  const random = createRandom(1);
  const rows = [
    ["whole numbers", (values) => values],
    ["fractions", (values) => values.map(random.next)],
    ["bytes in typed arrays", (values) => Uint8Array.from(values)],
  ].map(([name, rowOf]) => {
    const game = gridGame(512, rowOf);
    const live = new LiveRun(game);
    const timed = (work) => {
      const began = performance.now();
      work();
      return performance.now() - began;
    };
    live.start({ seed: 1, options: {}, highScores: {} });
    // Ten seconds at a time, in which even the slowest hash begins and ends.
    const longest = median(
      Array.from({ length: 5 }, () => Math.max(...Array.from({ length: 600 }, () => timed(() => live.tick())))),
    );
    const run = simulate(game);
    const whole = median(Array.from({ length: 5 }, () => timed(() => run.hash())));
    return [name, figure(longest), figure(whole), figure(live.recorder.hashes.length / 50)];
  });
  table(["Recording a 512x512 grid of", "Longest tick, ms", "A whole hash, ms", "Hashes a second"], rows);
}

export async function costs() {
  await scaling();
  await copying();
  recording();
}

import { readFileSync, writeFileSync } from "node:fs";
import { centerOf, nearest } from "tickwright";
import { assertReplay, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import ember from "./index.js";
import { Crate, Gate, Lift, Plate } from "./machines.js";
import { GEM_COUNT, ROOMS, roomAt } from "./mountain.js";
import { Door, Key, Toadstool } from "./things.js";
import { CELL } from "./types.js";

const RECORDING = new URL("./win.replay.json", import.meta.url);

class Doused extends Error {}

/** Plays by pressing and releasing, and by watching what happens. Places are cells of the present room. */
class Player {
  held = new Set();
  constructor(readonly run = simulate(ember, { seed: 1 }).tap("jump").step(2)) {}

  get hero() {
    return this.run.state.hero;
  }
  columnOf = (box) => (centerOf(box).x - ROOMS[this.run.state.room].x) / CELL - 0.5;
  rowOf = (y) => (y - ROOMS[this.run.state.room].y) / CELL;
  nearest = (kind) => nearest(this.run.game, this.hero, kind);

  hold(...actions) {
    for (const action of this.held) if (!actions.includes(action)) this.run.release(action);
    for (const action of actions) if (!this.held.has(action)) this.run.press(action);
    this.held = new Set(actions);
    return this;
  }

  /** Holds whatever `choose` says on each tick. */
  until(done, choose = () => []) {
    for (let ticks = 0; ticks < 1200; ticks++) {
      this.hold(...choose()).run.step();
      const place = () => `${ROOMS[this.run.state.room].name}, ${this.columnOf(this.hero)}, ${this.rowOf(this.hero.y)}`;
      if (done()) return this;
      if (this.hero.dead) throw new Doused(`Put out in ${place()}`);
      if (ticks === 1199) throw new Error(`Stuck in ${place()}`);
    }
  }

  toward(column) {
    const gap = (column - this.columnOf(this.hero)) * CELL - this.hero.vx * 0.05;
    return Math.abs(gap) < 2 ? [] : [gap < 0 ? "left" : "right"];
  }

  wait(ticks) {
    const end = this.run.tick + ticks;
    return this.until(() => this.run.tick >= end);
  }

  walk(column) {
    const arrived = () => Math.abs(this.columnOf(this.hero) - column) < 0.2 && this.hero.blocked.down;
    return this.until(arrived, () => this.toward(column));
  }

  isSprung = () => this.nearest(Toadstool).squashedMs > 130;

  /** Jumps to each column in turn. */
  jump(...columns) {
    for (const column of columns) {
      this.wait(1).until(
        () => this.hero.landed || this.isSprung(),
        () => ["jump", ...this.toward(column)],
      );
    }
    return this;
  }

  /** Steers to each toadstool in turn. */
  bounce(...columns) {
    for (const column of columns) this.until(this.isSprung, () => this.toward(column));
    return this;
  }

  /** Kicks from wall to wall until its feet are above a row, and then lands at a column. */
  climb(firstWay, row, column) {
    let way = firstWay;
    let isAbove = false;
    return this.wait(1).until(
      () => this.hero.landed,
      () => {
        isAbove ||= this.rowOf(this.hero.y + this.hero.height) < row;
        if (isAbove) return ["jump", ...this.toward(column)];
        if (this.hero.jumped && this.hero.vx !== 0) way = this.hero.vx < 0 ? "left" : "right";
        const kicks = this.hero.blocked[way] && this.hero.vy > -60 && this.held.has("jump");
        return kicks ? [way] : ["jump", way];
      },
    );
  }

  drop(row) {
    const isDown = () => this.rowOf(this.hero.y + this.hero.height) >= row && this.hero.blocked.down;
    return this.until(isDown, () => ["down"]);
  }

  push(way, done) {
    return this.until(done, () => [way]);
  }

  /** Waits for one of the room's lifts to reach a cell. */
  awaitLift(index, column, row) {
    const lifts = this.run.game.all(Lift).filter(({ from }) => roomAt(from) === this.run.state.room);
    const { x } = ROOMS[this.run.state.room];
    const lift = lifts[index];
    return this.until(() => Math.abs((lift.x - x) / CELL - column) + Math.abs(this.rowOf(lift.y) - row) < 0.1);
  }

  /** Finds the moment for a dash past something that moves: tries it, and winds back to wait longer if it fails. */
  timed(dash, pass = () => this.wait(12)) {
    for (let tries = 0; ; tries++) {
      const before = this.hold().run.snapshot();
      try {
        return dash();
      } catch (error) {
        if (!(error instanceof Doused) || tries > 30) throw error;
        this.run.restore(before);
        this.held.clear();
        pass();
      }
    }
  }

  leave(way) {
    const { room } = this.run.state;
    return this.push(way, () => this.run.state.room !== room);
  }
}

const isOpen = (p) => () => p.nearest(Gate).isOpen;

function boardHoists(p) {
  p.walk(20)
    .awaitLift(0, 17, 24)
    .walk(18)
    .until(() => p.columnOf(p.hero) < 14);
  return p.jump(9.5).awaitLift(0, 5, 24).walk(4).awaitLift(1, 1, 24).walk(2).awaitLift(1, 1, 16).walk(8);
}

/** The way through each room, by way of its gems. */
const ROUTES = [
  (p) => {
    p.walk(15).jump(19).walk(20).jump(24).walk(37).jump(41).walk(42).jump(46, 46).jump(42);
    p.jump(46).walk(47).jump(51).leave("right");
  },
  (p) => {
    p.walk(5).jump(7).walk(12).jump(13, 13).walk(22).drop(18).walk(20).drop(21).walk(23).walk(20);
    p.jump(20).walk(22).jump(22, 22).walk(13).jump(12, 12).jump(8).walk(6).jump(2);
    p.walk(4).jump(6).walk(8).jump(12).walk(14).jump(18).leave("right");
  },
  (p) => {
    p.push("right", isOpen(p)).walk(27).walk(46).jump(44).jump(42).jump(45).jump(42);
    p.walk(37.4).walk(35).push("right", isOpen(p)).leave("right");
  },
  (p) => {
    p.walk(15).climb("right", 25, 12).walk(9.4).jump(6.5).walk(4.5).climb("left", 14, 6);
    p.walk(5.7).jump(2).climb("left", 8.8, 2).jump(7);
    p.walk(13).climb("right", 4, 11).leave("left");
  },
  (p) => {
    p.walk(52).timed(() => p.jump(48).jump(44));
    p.bounce(41)
      .walk(34.5)
      .push("left", () => p.hero.vy > 0);
    p.push("right", () => p.rowOf(p.hero.y) > 13).jump(30.5);
    p.timed(
      () => p.bounce(25, 20).walk(15),
      () => p.bounce(30),
    );
    p.walk(14).timed(() =>
      p
        .jump(10)
        .bounce(6)
        .until(
          () => p.hero.vy > 0,
          () => p.toward(8),
        )
        .bounce(6)
        .walk(2),
    );
    p.leave("left");
  },
  (p) => {
    boardHoists(p)
      .awaitLift(2, 12, 9)
      .awaitLift(2, 12, 16)
      .walk(12.5)
      .awaitLift(2, 12, 9)
      .push("right", isOpen(p))
      .walk(15);
    p.timed(
      () => {
        p.awaitLift(2, 12, 16).awaitLift(2, 12, 9).walk(12).jump(9.5).awaitLift(3, 2, 8).jump(2).awaitLift(3, 9, 8);
        p.jump(13).walk(16);
      },
      () => p.awaitLift(2, 12, 16).awaitLift(2, 12, 9),
    );
    p.leave("right");
  },
  (p) => {
    for (const column of [6, 12, 16.5, 27, 31]) p.timed(() => p.walk(column));
    p.jump(34)
      .timed(() => p.walk(38))
      .jump(39)
      .timed(() => p.jump(42).jump(44).jump(47));
    p.walk(49).jump(49, 49, 49).walk(43);
    for (const column of [39, 36, 33, 20, 10]) p.timed(() => p.walk(column));
    p.jump(10)
      .timed(() => p.walk(23))
      .jump(23)
      .drop(16)
      .walk(27)
      .timed(() => p.walk(31));
    p.jump(34)
      .timed(() => p.walk(38))
      .jump(39)
      .timed(() => p.jump(42).jump(44).jump(47));
    p.leave("right");
  },
  (p) => {
    p.walk(8).timed(() => p.jump(12).jump(16).walk(20));
    p.timed(() => p.walk(24.2))
      .jump(28)
      .timed(() => p.walk(32))
      .jump(36)
      .bounce(39, 42);
    p.walk(33).timed(
      () => {
        p.awaitLift(0, 30, 18)
          .walk(31)
          .until(() => p.columnOf(p.hero) < 19.5);
        p.jump(16).awaitLift(0, 12, 18).walk(3);
      },
      () => p.wait(60).awaitLift(0, 12, 18),
    );
    p.climb("left", 9, 6)
      .jump(6)
      .walk(8)
      .jump(12)
      .walk(13)
      .timed(() => p.jump(17));
    p.timed(() => p.jump(21).jump(25).walk(28));
    p.push("right", () => p.run.state.litAtMs !== undefined).until(() => p.run.outcome === "won");
  },
];

const entrances = [];

/** A player who has just come into a room, having played all those before it. */
function playerIn(room) {
  if (!entrances[room]) {
    const player = room === 0 ? new Player() : playerIn(room - 1);
    if (room > 0) ROUTES[room - 1](player);
    entrances[room] = player.hold().run.step().save();
  }
  return new Player(simulate(ember, { save: entrances[room] }));
}

test("a scripted player wins with every gem, and is never put out", () => {
  const player = new Player();
  const { run } = player;
  for (const [room, route] of ROUTES.entries()) {
    entrances[room] = player.hold().run.step().save();
    route(player);
  }
  expect([run.outcome, run.state.gems, run.state.deaths]).toEqual(["won", GEM_COUNT, 0]);
  expect(run.said).toEqual(expect.arrayContaining(ROOMS.map(({ name }) => `${name}.`)));
  if (process.env.RECORD) writeFileSync(RECORDING, run.replay());
});

// After changing the game, record it again with: RECORD=1 npx vitest run games/ember
test("the recorded win still plays", () => {
  assertReplay(ember, RECORDING);
  expect(JSON.parse(readFileSync(RECORDING, "utf8")).outcome).toBe("won");
});

test("water puts the hero out, and it is back at the brazier in half a second", () => {
  const p = playerIn(0);
  p.push("right", () => p.hero.dead)
    .hold()
    .run.step(30);
  expect([p.hero.dead, p.columnOf(p.hero), p.run.state.deaths]).toEqual([false, 2, 1]);
});

test("a key goes home when its bearer is put out, and the door stays locked without it", () => {
  const p = playerIn(1);
  const key = p.nearest(Key);
  p.walk(5).jump(7).walk(12).jump(13, 13).walk(22).drop(18).walk(20).drop(21).walk(23).walk(20).jump(20);
  expect(p.run.state.key).toBe(key);
  p.push("right", () => p.hero.dead)
    .hold()
    .run.step(30);
  expect([p.run.state.key, key.dead, key.x, key.y]).toEqual([undefined, false, key.home.x, key.home.y]);
  p.walk(13)
    .jump(12, 12)
    .walk(14)
    .jump(18)
    .push("right", () => p.hero.blocked.right)
    .wait(10);
  expect(p.nearest(Door).x).toBe(p.hero.x + p.hero.width);
});

test("the hero's own weight opens a gate, which shuts before it gets there", () => {
  const p = playerIn(2).walk(5).jump(9).walk(11.2).wait(40);
  const gate = p.nearest(Gate);
  expect(gate.isOpen).toBe(true);
  p.jump(13).push("right", () => p.hero.blocked.right);
  expect(p.hero.x + p.hero.width).toBe(gate.x);
});

test("resetting a room takes its crates off their plates, and it can be solved again", () => {
  const p = playerIn(2);
  p.push("right", isOpen(p)).walk(33).hold("reset").run.step(50);
  expect(p.run.game.all(Plate).map(({ load }) => load)).toEqual([0, 0, 0, 0, 0]);
  expect([p.columnOf(p.hero), p.run.state.deaths]).toEqual([2, 0]);
  ROUTES[2](p);
  expect(p.run.state.room).toBe(3);
});

test("a crate that a lift comes down on is replaced", () => {
  const p = playerIn(5);
  boardHoists(p).awaitLift(2, 12, 16).awaitLift(2, 12, 9);
  const crate = p.nearest(Crate);
  p.push("right", () => crate.vy > 60)
    .walk(10)
    .until(() => crate.dead)
    .wait(1);
  expect(p.nearest(Crate).x).toBe(crate.home.x);
});

test("a stamp crushes whoever stands under it", () => {
  const p = playerIn(6);
  p.until(
    () => p.hero.dead,
    () => p.toward(8.5),
  );
  expect(p.run.state.deaths).toBe(1);
});

test("an earlier room stays solved, and can be crossed backward", () => {
  const p = playerIn(3).leave("left").walk(32).leave("left");
  expect(p.run.said.filter((line) => /^The \w+\.$/.test(line))).toEqual(["The Storeroom.", "The Scaffolds."]);
});

test("a save made in mid-jump goes on just as the run does", () => {
  const { run } = playerIn(1).walk(3).hold("right", "jump");
  const loaded = simulate(ember, { save: run.step(10).save() });
  expect(loaded.state.hero.pose).toBe("jump");
  expect(loaded.step(90).hash()).toBe(run.step(90).hash());
});

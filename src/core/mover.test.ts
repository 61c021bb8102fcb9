import { gameObject, movable } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { Bytes } from "./bytes.js";
import { Collisions } from "./collisions.js";
import { Mover } from "./mover.js";

const box = (type, x, more) => ({ ...gameObject, ...movable, type, x, width: 10, height: 10, ...more });
const trail = [];

class Late extends Mover {
  turn = 1;
  begin = () => trail.push("late begins");
  move = () => trail.push(`late moves ${this.objects.length}`);
  finish = () => trail.push("late finishes");
}

/** Counts its ticks outside the state, and moves its objects to that count. */
class Counting extends Mover {
  turn = 0;
  ticks = 0;
  keep = () => new Bytes(Uint8Array.of(this.ticks));
  resume = ({ bytes }) => ([this.ticks] = bytes);
  covers = (_, second) => second.type === "covered";
  move(_, { rules }) {
    trail.push("counting moves");
    this.ticks++;
    for (const object of this.objects) {
      object.y = this.ticks;
      for (const rule of rules.collisions) this.meetings.push([rule, object, object, { time: -1 }]);
    }
  }
}

const kinds = { late: (world) => world.memory(Late), counting: (world) => world.memory(Counting) };
const gameOf = (...objects) =>
  blank({ kinds, setup: ({ add }) => ({ log: [], objects: objects.map((each) => add({ ...each })) }) });

test("movers begin before the game's code, move in their turns, and finish after the contacts", () => {
  const game = gameOf(box("a", 0, { stepMotion: kinds.late }), box("b", 0, { stepMotion: kinds.counting }));
  game.onUpdate(() => trail.push("update")).onCollide("a", "b", (_, a) => a.type === "a" && trail.push("contact"));
  const run = simulate(game).step();
  expect(trail.splice(0)).toEqual([
    "late begins",
    "update",
    "counting moves",
    "late moves 1",
    "contact",
    "late finishes",
  ]);
  run.state.objects[0].dead = true;
  expect(run.step() && trail.splice(0)).toContain("late moves 0");
});

test("a mover's contacts come first, once, and take the place of the swept ones that it covers", () => {
  const game = gameOf(box("a", 0, { stepMotion: kinds.counting }), box("covered", 5));
  game.onCollide("a", "covered", ({ state }, _, __, { time }) => state.log.push(time));
  expect(simulate(game).step(2).state.log).toEqual([-1, -1]);
});

test("what a mover keeps aside is in snapshots and saves, even of a covered scene, and in no hash", () => {
  const game = gameOf(box("a", 0, { stepMotion: kinds.counting }));
  game.scene("pause");
  const run = simulate(game).step(3);
  const hash = run.hash();
  expect([run.save().includes('["bytes","Aw=="]'), run.hash()]).toEqual([true, hash]);
  run.game.scenes.push("pause");
  const loaded = simulate(game, { save: run.restore(run.step().snapshot()).step().save() });
  loaded.game.scenes.pop();
  expect(loaded.step(2).restore(loaded.snapshot()).step().state.objects[0].y).toBe(6);
  loaded.game.scenes.replace("pause");
  expect(loaded.step().save()).not.toContain("aside");
});

test("a handler can learn whether either of its pair has another contact by the same rule, and no one else can", () => {
  const game = gameOf(box("a", 0), box("a", 8), box("a", 16), box("a", 50), box("a", 58), box("b", 50));
  game.onCollide("a", "b", () => {}).onCollide("a", "a", ({ state }) => state.log.push(Collisions.firing.isCrowded()));
  const run = simulate(game).step();
  run.state.objects[2].x = 66;
  expect([run.step().state.log, Collisions.firing]).toEqual([[true, true, false, false, true, true], undefined]);
});

test("a contact has no depth once an earlier handler has put an object back where the two cannot meet", () => {
  const game = gameOf(box("ball", 0, { y: -10, vx: 600, vy: 300 }), box("floor", 0, { width: 15 }), box("floor", 15));
  game.onCollide("ball", "floor", ({ state }, ball, _, contact) => {
    state.log.push([contact.depth, contact.startOf(ball).y]);
    ball.y -= contact.depth;
  });
  expect(simulate(game).step().state.log).toEqual([
    [5, -10],
    [0, -10],
  ]);
});

test("a rule is named by its kinds", () => {
  const game = blank()
    .onBlocked("a", "b", () => {})
    .onCrushed("a", () => {})
    .onTouch("a", "b", () => {})
    .onTouch("a", "b", () => {});
  expect(game.handlers.slice(0, 3).map(({ label }) => label)).toEqual([
    'onBlocked("a", "b")',
    'onCrushed("a")',
    'onTouch("a", "b")',
  ]);
  expect([game.stops.length, game.collisions.map(({ key }) => key)]).toEqual([
    2,
    ['touch "a" "b" 0', 'touch "a" "b" 1'],
  ]);
});

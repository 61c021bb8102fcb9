import fc from "fast-check";
import { createRandom, GameObject, gameObject, Movable, movable } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

const box = (type, x, y, width, height, more = {}) => ({
  ...gameObject,
  ...movable,
  type,
  x,
  y,
  width,
  height,
  ...more,
});

function contactsOf(objects, ticks = 1, kinds = ["a", "b"]) {
  const game = blank({ setup: (world) => ({ objects: objects.map(world.add), log: [] }) });
  game.onCollide(...kinds, ({ state }, _, __, contact) => state.log.push(contact));
  return simulate(game).step(ticks).state.log;
}

test("a 4 px laser at 6,000 px/s hits an 8 px enemy from every offset, and so does a far faster one", () => {
  for (const vx of [6000, 6e9]) {
    for (let x = 0; x < 100; x += 0.5)
      expect(contactsOf([box("a", x, 2, 4, 4, { vx }), box("b", 300, 0, 8, 8)], 5).length).toBeGreaterThan(0);
  }
});

test("a contact has its time and normal", () => {
  expect(contactsOf([box("a", 0, 0, 10, 10, { vx: 1200 }), box("b", 15, 0, 10, 10)])).toEqual([
    { time: 0.25, normal: { x: -1, y: 0 } },
  ]);
  expect(contactsOf([box("a", 0, 20, 10, 10), box("b", 0, 0, 10, 10, { vy: 1200 })])).toEqual([
    { time: 0.5, normal: { x: 0, y: 1 } },
  ]);
});

test("touching edges do not overlap, an overlap fires on every tick, and a jump hits nothing", () => {
  expect(contactsOf([box("a", 0, 0, 10, 10, { vy: 60 }), box("b", 10, 0, 10, 10)], 3)).toEqual([]);
  expect(contactsOf([box("a", 0, 0, 10, 10), box("b", 9, 0, 10, 10)], 3)).toHaveLength(3);
  expect(
    contactsOf(
      [
        box("a", 0, 0, 10, 10, {
          update() {
            this.moveTo(200, 0);
          },
        }),
        box("b", 100, 0, 10, 10),
      ],
      3,
    ),
  ).toEqual([]);
});

test("circles miss at the corners where boxes would hit, and are swept too", () => {
  const round = { hitbox: "circle" };
  expect(contactsOf([box("a", 0, 0, 10, 10, round), box("b", 8, 8, 10, 10, round)])).toEqual([]);
  expect(contactsOf([box("a", 0, 0, 10, 10, round), box("b", 9, 9, 10, 10)])).toEqual([]);
  const [{ time, normal }] = contactsOf([
    box("a", 0, 0, 10, 10, { ...round, vx: 6000 }),
    box("b", 58, 6, 10, 10, round),
  ]);
  expect([time, normal.x, normal.y].map((each) => +each.toFixed(9))).toEqual([0.5, -0.8, -0.6]);
});

test("the dead collide no more, so a laser kills only the nearer enemy", () => {
  const game = blank({
    setup: (world) => [box("b", 60, 0, 8, 8), box("b", 30, 0, 8, 8), box("a", 0, 0, 4, 4, { vx: 6000 })].map(world.add),
  });
  game.onCollide("a", "b", (_, laser, enemy) => (laser.dead = enemy.dead = true));
  expect(
    simulate(game)
      .step()
      .state.map(({ dead }) => dead),
  ).toEqual([false, true, true]);
});

/** When two objects start and stop overlapping along one axis. */
function spanOf(gap, sizeA, sizeB, closing) {
  const low = gap - sizeA;
  const high = gap + sizeB;
  if (closing === 0) return { enter: low < 0 && high > 0 ? 0 : 1, exit: 1 };
  return { enter: Math.min(low / closing, high / closing), exit: Math.max(low / closing, high / closing) };
}

/** The slab test, written another way than the engine's. Whole numbers keep both exact. */
function timeOfContact(a, b) {
  const across = spanOf(b.x - a.x, a.width, b.width, (a.vx - b.vx) / 60);
  const down = spanOf(b.y - a.y, a.height, b.height, (a.vy - b.vy) / 60);
  const enter = Math.max(0, across.enter, down.enter);
  return enter < Math.min(1, across.exit, down.exit) ? enter : undefined;
}

test("the index gives the same contacts, in the same order, as a test of every pair", () => {
  class Rock extends Movable {}
  const rules = [
    ["a", "b"],
    ["a", "a"],
    [GameObject, "b"],
    ["c", Rock],
  ];
  const fits = (object, kind) => (typeof kind === "string" ? object.type === kind : object instanceof kind);
  let total = 0;
  const property = fc.property(
    fc.nat(),
    fc.integer({ min: 2, max: 260 }),
    fc.constantFrom(20, 150, 900),
    (seed, count, side) => {
      const random = createRandom(seed);
      const size = () => (random.chance(0.03) ? random.int(100, 3000) : random.int(0, 14));
      const speed = () => 60 * (random.chance(0.03) ? random.int(-900, 900) : random.int(-3, 3));
      const make = (id) => {
        const far = random.chance(0.2) ? random.pick([-1e12, 4e9, 1e6]) : 0;
        const fields = {
          id,
          type: random.pick(["a", "b", "c"]),
          x: far + random.int(-side, side),
          y: random.int(-side, side) - far,
          width: size(),
          height: size(),
          vx: speed(),
          vy: speed(),
        };
        return Object.assign(random.chance(0.5) ? new Rock() : { ...gameObject }, fields);
      };
      const game = blank();
      for (const [rule, kinds] of rules.entries())
        game.onCollide(...kinds, ({ state }, a, b, { time }) => state.log.push([time, a.id, b.id, rule]));
      const run = simulate(game);
      for (let tick = 0, id = 0; tick < 3; tick++) {
        for (const object of run.game.all()) {
          if (random.chance(0.2)) object.dead = true;
          else if (random.chance(0.1)) object.type = "c";
        }
        for (let living = run.game.all().length; living < count; living++) run.game.add(make(id++));
        const objects = run.game.all();
        const plain = objects.map(({ x, y, width, height, vx, vy }) => ({ x, y, width, height, vx, vy }));
        const expected = [];
        for (let i = 0; i < objects.length; i++) {
          for (let j = i + 1; j < objects.length; j++) {
            const time = timeOfContact(plain[i], plain[j]);
            if (time === undefined) continue;
            const [older, younger] = [objects[i], objects[j]];
            rules.forEach(([first, second], rule) => {
              if (fits(older, first) && fits(younger, second)) expected.push([time, older.id, younger.id, rule]);
              else if (fits(younger, first) && fits(older, second)) expected.push([time, younger.id, older.id, rule]);
            });
          }
        }
        total += expected.length;
        expected.sort((p, q) => p[0] - q[0]);
        const found = run.step().state.log.splice(0);
        const wrong = expected.findIndex((contact, i) => contact.some((value, n) => value !== found[i]?.[n]));
        expect([found.length, found[wrong]]).toEqual([expected.length, expected[wrong]]);
      }
    },
  );
  // A tool that runs the tests thousands of times asks for only the first few of these cases.
  fc.assert(property, { seed: 1, numRuns: process.env.QUICK_TESTS ? 12 : 120, endOnFailure: true });
  expect(total).toBeGreaterThan(10_000);
});

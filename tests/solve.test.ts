import { addMenu, Camera, defineGame, GameObject, Platformer, Tiles, tileMap } from "tickwright";
import { defineAdventure } from "tickwright/adventure";
import { assertReplay, explore, fuzz, solve } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { parseReplay } from "../src/state/playback.js";
import { checkReplay } from "../src/testing/replay.js";
import { blank } from "./helpers/games.js";

/** A search stops at its goal, so room to spare costs nothing. */
const AMPLE = { ticks: 2_000_000 };
/** For a search that is to fail, and so spends it all. */
const BRIEF = { ticks: 20_000 };

/** How a replay ends, once it is known to play back as it was recorded. */
function endOf(game, text) {
  assertReplay(game, text);
  return checkReplay(game, parseReplay(text)).outcome;
}

/** Each press is a step, along a corridor from 0 to 10. The way out is at `exit`. */
function corridor(exit = 10) {
  return blank({ options: { exit }, setup: () => ({ x: 0 }) })
    .onPress("left", ({ state }) => (state.x = Math.max(0, state.x - 1)))
    .onPress("right", ({ state }) => (state.x = Math.min(10, state.x + 1)))
    .onUpdate(({ state, options, end }) => state.x === options.exit && end("won"));
}

/** Where a replay of the corridor leaves the player. */
function placeAfter(text) {
  let x = 0;
  const watched = corridor().onUpdate(({ state }) => (x = state.x));
  assertReplay(watched, text);
  return x;
}

const vault = (keyRoom) =>
  defineAdventure({
    title: "The Vault",
    start: "hall",
    rooms: {
      hall: { description: "Dusty.", exits: { south: "cellar", east: { to: "vault", if: { carrying: "key" } } } },
      cellar: { description: "Cold.", exits: { north: "hall" } },
      vault: { description: "Gold!", exits: { west: "hall" } },
    },
    items: { key: { in: keyRoom, description: "Bent." } },
    rules: [{ command: "take gold", if: { in: "vault" }, say: "You are rich.", end: "won" }],
  });

test("a win comes with a replay that plays back to it, and wastes few moves", () => {
  const { solved, replay, ticks, inputs, searched, findings } = solve(corridor(), AMPLE);
  expect([solved, endOf(corridor(), replay), findings]).toEqual([true, "won", []]);
  const file = parseReplay(replay);
  expect([ticks, inputs]).toEqual([file.ticks, file.events.length]);
  // Ten steps are ten presses and their releases.
  expect(inputs).toBeLessThanOrEqual(30);
  expect(searched).toBeGreaterThan(0);
  expect(searched).toBeLessThan(AMPLE.ticks);
});

test("an adventure that the explorer wins needs no search for its win", () => {
  const { solved, inputs, searched } = solve(vault("cellar"), { seconds: 600 });
  expect([solved, inputs]).toEqual([true, explore(vault("cellar")).win.length]);
  expect(searched).toBeLessThan(20 * inputs);
});

test("it plays with the seed and the options that it is given", () => {
  const { replay } = solve(corridor(99), { ...AMPLE, seed: 42, options: { exit: 3 } });
  expect(parseReplay(replay)).toMatchObject({ seed: 42, options: { exit: 3 } });
  expect(endOf(corridor(99), replay)).toBe("won");
});

test("the same seed and ticks give the same answer, whether or not it wins", () => {
  for (const [exit, budget] of [
    [10, AMPLE],
    [99, BRIEF],
  ]) {
    const [first, second] = [1, 2].map(() => solve(corridor(exit), { ...budget, seed: 5 }));
    expect(first.solved).toBe(exit === 10);
    expect(second).toEqual(first);
  }
});

describe("goals", () => {
  test.each([
    ["a name", "halfway"],
    ["a function", ({ state }) => state.x === 5],
  ])("given as %s, the replay stops there", (_, goal) => {
    const game = corridor().goal("halfway", ({ state }) => state.x === 5);
    const { replay } = solve(game, { ...AMPLE, goal });
    expect([endOf(game, replay), placeAfter(replay)]).toEqual(["playing", 5]);
  });

  test("losing can be one", () => {
    const game = corridor().onPress("fire", ({ state, end }) => state.x === 4 && end("lost"));
    expect(endOf(game, solve(game, { ...AMPLE, goal: "lost" }).replay)).toBe("lost");
  });

  test("one that holds from the start takes no input", () => {
    expect(solve(corridor(), { ...AMPLE, goal: () => true })).toMatchObject({ solved: true, ticks: 0, inputs: 0 });
  });

  test("a win on the way is not the goal", () => {
    expect(solve(corridor(3), { ...BRIEF, goal: ({ state }) => state.x === 5 }).solved).toBe(false);
  });

  test.each([
    [{ goal: "halfwya" }, /"halfwya".*a goal of test.*"halfway"/s],
    [{ goal: 5 }, /A goal is a name or a function, not 5/],
    [{ gaol: "halfway" }, /"gaol".*a setting of solve.*"goal"/s],
    [{ ticks: -1 }, /ticks must be a number, 0 or more, not -1/],
    [{ options: { exti: 3 } }, /"exti".*"exit"/s],
  ])("%j is refused", (settings, message) => {
    const game = corridor().goal("halfway", ({ state }) => state.x === 5);
    expect(() => solve(game, { ...BRIEF, ...settings })).toThrow(message);
  });

  test.each([0, 3])("one that throws at %i is blamed, and the game is not", (x) => {
    const { random } = Math;
    const goal = ({ state }) => state.x === x && state.boss.dead;
    expect(() => solve(corridor(), { ...AMPLE, goal })).toThrow(/The goal threw on tick \d+.*'dead'/s);
    expect(Math.random).toBe(random);
  });
});

describe("a goal that is no plain question", () => {
  test.each([
    ["is async", async ({ state }) => state.x === 5, /The goal "far" must answer at once/],
    ["writes", ({ state }) => ++state.x > 8, /The goal "far" changed state\.x/],
    [
      "never returns",
      ({ state }) => {
        while (state.x > 1);
      },
      /The goal "far" never returned/,
    ],
  ])("because it %s, is blamed by name", (_, holds, message) => {
    expect(() => solve(corridor().goal("far", holds), { ...AMPLE, goal: "far" })).toThrow(message);
  });

  test("does not stop fuzz", () => {
    expect(
      fuzz(
        corridor().goal("far", ({ state }) => state.boss.dead),
        BRIEF,
      ).findings,
    ).toEqual([]);
  });
});

describe("progress", () => {
  test("it leads through a lock whose state says nothing else", () => {
    const code = [..."011010001110010110100111"].map(Number);
    // Every press scrambles the dial, so that only the measure knows a right one from a wrong one.
    const dials = [1];
    const turned = (dial, key) => (dial * 48_271 + key + 1) % 2_147_483_647;
    for (const key of code) dials.push(turned(dials.at(-1), key));
    const game = blank({ setup: () => ({ dial: 1 }) })
      .onPress("left", ({ state }) => (state.dial = turned(state.dial, 0)))
      .onPress("right", ({ state }) => (state.dial = turned(state.dial, 1)))
      .onUpdate(({ state, end }) => state.dial === dials.at(-1) && end("won"))
      .progress(({ state }) => dials.indexOf(state.dial));
    const { solved, replay } = solve(game, AMPLE);
    expect(solved).toBe(true);
    expect(endOf(game, replay)).toBe("won");
  });

  test.each([
    [() => undefined, /progress\(\) must return a number.*undefined/],
    [() => NaN, /progress\(\) must return a number.*NaN/],
    [({ state }) => state.no.such, /The measure of progress threw on tick \d+/],
  ])("a measure such as %s is refused", (measure, message) => {
    expect(() => solve(corridor().progress(measure), BRIEF)).toThrow(message);
  });
});

describe("with no win", () => {
  test("it spends its ticks, and says how far each field went", () => {
    const { searched, ...rest } = solve(corridor(99), BRIEF);
    expect(rest).toEqual({
      solved: false,
      replay: null,
      ticks: null,
      inputs: null,
      reached: { x: [0, 10] },
      findings: [],
    });
    expect(searched).toBeGreaterThanOrEqual(BRIEF.ticks);
    expect(searched).toBeLessThan(2 * BRIEF.ticks);
  });

  test("an adventure that is proven hopeless is not searched", () => {
    expect(solve(vault("vault"), { ticks: 50_000 })).toMatchObject({ solved: false, replay: null, searched: 0 });
  });

  test("a field with no wall on one side does not keep it from the other", () => {
    const game = blank({ setup: () => ({ x: 300, y: 0 }) }).onUpdate(({ state, input }) => {
      state.x = Math.max(0, state.x + 2 * input.axis("left", "right"));
    });
    for (const seed of [1, 2, 3, 4]) expect(solve(game, { ...BRIEF, seed }).reached.x[0]).toBe(0);
  });

  test("a crash that bars the way is a finding", () => {
    const game = corridor().onUpdate(({ state }) => state.x === 6 && state.no.such);
    const { solved, findings } = solve(game, BRIEF);
    expect([solved, findings]).toMatchObject([false, [{ kind: "crash" }]]);
    expect(() => assertReplay(game, findings[0].replay)).toThrow("'such'");
  });

  test("a win that breaks an invariant is no win", () => {
    const game = corridor().invariant("short of the end", ({ state }) => state.x < 10);
    expect(solve(game, BRIEF)).toMatchObject({ solved: false, findings: [{ kind: "invariant" }] });
  });

  test.each([1, 2])("luck from Math.random is never called a win, with seed %i", (seed) => {
    const game = blank({ setup: () => ({ roll: 1 }) }).onPress("fire", ({ state, end }) => {
      state.roll = Math.random();
      if (state.roll < 0.5) end("won");
    });
    const { solved, findings } = solve(game, { ...BRIEF, seed });
    expect(solved).toBe(false);
    expect(findings).toContainEqual(expect.objectContaining({ kind: "nondeterminism" }));
  });

  test("nor is a win that comes of a variable outside the state", () => {
    let presses = 0;
    const game = blank().onPress("fire", ({ end }) => ++presses === 200 && end("won"));
    expect(solve(game, { ticks: 100_000 }).solved).toBe(false);
    expect(presses).toBeGreaterThanOrEqual(200);
  });
});

function sideScroller(controls = {}) {
  class Hero extends Platformer {
    width = 12;
    height = 14;
  }
  class Flag extends GameObject {
    height = 96;
  }
  const ground = "########..######...#####..#######...######..########";
  const map = tileMap([...Array(6).fill(".".repeat(ground.length)), ground].join("\n"), 16, { "#": { solid: true } });
  return blank({
    controls: { left: ["ArrowLeft"], right: ["ArrowRight"], jump: ["Space"], ...controls },
    kinds: { Hero, Flag },
    assets: { map },
    setup(world) {
      world.add(new Tiles(map));
      world.add(new Flag(map.width - 32, 0));
      const hero = world.add(new Hero(32, 82));
      world.camera = new Camera({ follow: hero, bounds: map });
      return { hero };
    },
  })
    .onUpdate(({ state: { hero }, input, end }) => {
      hero.drive(input);
      if (hero.y > map.height) end("lost");
    })
    .onCollide(Hero, Flag, ({ end }) => end("won"));
}

function cratePuzzle() {
  const rows = ["#######", "#     #", "# # # #", "#     #", "#   # #", "#######"];
  const steps = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
  const game = blank({
    controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] },
    setup: () => ({ player: { x: 1, y: 1 }, crate: { x: 2, y: 3 }, moves: 0 }),
  });
  for (const [way, [dx, dy]] of Object.entries(steps))
    game.onPress(way, ({ state, end }) => {
      const beyond = ({ x, y }) => ({ x: x + dx, y: y + dy });
      const player = beyond(state.player);
      const crate = player.x === state.crate.x && player.y === state.crate.y ? beyond(player) : state.crate;
      if ([player, crate].some(({ x, y }) => rows[y][x] === "#")) return;
      Object.assign(state, { player, crate, moves: state.moves + 1 });
      if (crate.x === 5 && crate.y === 1) end("won");
    });
  return game;
}

function dragging() {
  const hole = { x: 270, y: 50 };
  const isNear = (a, b) => Math.abs(a.x - b.x) < 8 && Math.abs(a.y - b.y) < 8;
  return blank({ controls: { grab: ["PointerPrimary"] }, setup: () => ({ peg: { x: 40, y: 200 }, held: false }) })
    .onPress("grab", ({ state, input }) => (state.held = isNear(state.peg, input.pointer)))
    .onRelease("grab", ({ state, input, end }) => {
      if (state.held && isNear(hole, input.pointer)) end("won");
      state.held = false;
    })
    .onDraw(({ state: { peg } }, screen) => {
      screen.circle(hole.x, hole.y, 8, "black");
      screen.circle(peg.x, peg.y, 8, "red");
    });
}

function behindAMenu() {
  const game = blank({
    controls: { up: ["ArrowUp"], down: ["ArrowDown"], choose: ["Enter"], right: ["ArrowRight"] },
    setup(world) {
      world.scenes.push("title");
      return { x: 0, doorIsOpen: false };
    },
  });
  addMenu(game.scene("title", { opaque: true }), {
    ...{ title: "Menu", x: 160, y: 90, up: "up", down: "down", confirm: "choose" },
    items: [
      { label: "Quit", choose: ({ end }) => end("quit") },
      { label: "Play", choose: ({ scenes }) => scenes.pop() },
      { label: "Open the door", choose: ({ state }) => (state.doorIsOpen = true) },
    ],
  });
  return game.onUpdate(({ state, input, end }) => {
    if (input.held("right") && ++state.x > 200) end(state.doorIsOpen ? "won" : "lost");
  });
}

function textGame() {
  const order = ["take lamp", "light lamp", "go down", "dig"];
  return defineGame({ name: "cave", commands: ["sing", ...order.toSorted()], setup: () => ({ done: 0 }) }).onLine(
    ({ state, end }, line) => {
      if (line === order[state.done]) state.done++;
      else if (line === "go down") end("lost");
      if (state.done === order.length) end("won");
    },
  );
}

/** Two of three lanes are struck every half second, for fifteen seconds. */
function survival() {
  return blank({ setup: () => ({ lane: 1, safe: 0, ticks: 0 }) })
    .onPress("left", ({ state }) => (state.lane = Math.max(0, state.lane - 1)))
    .onPress("right", ({ state }) => (state.lane = Math.min(2, state.lane + 1)))
    .onUpdate(({ state, random, end }) => {
      if (++state.ticks % 30 > 0) return;
      if (state.lane !== state.safe) end("lost");
      else if (state.ticks === 900) end("won");
      state.safe = random.int(0, 2);
    });
}

/** A target is lit for two seconds at a time. Of fifteen, all but two must be shot. */
function gallery() {
  const next = (state, random) => Object.assign(state, { target: random.int(0, 15) * 10, lit: true });
  return blank({ setup: () => ({ gun: { x: 80, y: 0 }, target: 0, lit: false, score: 0 }) })
    .onPress("fire", ({ state }) => {
      if (!state.lit || Math.abs(state.gun.x - state.target) > 12) return;
      state.lit = false;
      state.score++;
    })
    .onUpdate(({ state, input, random, tick, end }) => {
      state.gun.x = Math.max(0, Math.min(150, state.gun.x + 2 * input.axis("left", "right")));
      if (tick % 120 === 1) next(state, random);
      if (tick === 120 * 15) end(state.score >= 13 ? "won" : "lost");
    });
}

test("a key that the state gains on the way is among what was reached", () => {
  const game = blank({ setup: () => ({ bag: {} }) }).onPress("fire", ({ state }) => (state.bag.axe = 1));
  expect(solve(game, BRIEF).reached["bag.axe"]).toEqual([0, 1]);
});

test("every cell of a flat grid is a place of its own", () => {
  const maze = ["#########", "#   #   #", "### # # #", "#   # # #", "# ### # #", "#     # #", "#########"].join("");
  const controls = { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] };
  const game = blank({ controls, setup: () => ({ at: 10, moves: 0 }) });
  for (const [way, step] of Object.entries({ left: -1, right: 1, up: -9, down: 9 }))
    game.onPress(way, ({ state, end }) => {
      if (maze[state.at + step] !== "#") Object.assign(state, { at: state.at + step, moves: state.moves + 1 });
      if (state.at === 52) end("won");
    });
  // The way is 22 steps long.
  expect(parseReplay(solve(game, AMPLE).replay).events.filter(([, type]) => type === "press")).toHaveLength(22);
});

test("a win that took many drags to find takes one for each piece", () => {
  const slots = [0, 1, 2, 3, 4].map((i) => ({ x: 40 + 50 * i, y: 40 }));
  const isNear = (a, b) => Math.abs(a.x - b.x) < 8 && Math.abs(a.y - b.y) < 8;
  const game = blank({
    controls: { grab: ["PointerPrimary"] },
    setup: () => ({ pieces: slots.map(({ x }) => ({ x: 290 - x, y: 200, placed: false })), held: -1, drags: 0 }),
  })
    .onPress("grab", ({ state, input }) => {
      state.held = state.pieces.findIndex((piece) => !piece.placed && isNear(piece, input.pointer));
    })
    .onRelease("grab", ({ state, input: { pointer }, end }) => {
      if (state.held < 0) return;
      state.pieces[state.held] = { x: pointer.x, y: pointer.y, placed: isNear(pointer, slots[state.held]) };
      state.held = -1;
      state.drags++;
      if (state.pieces.every(({ placed }) => placed)) end("won");
    })
    .onDraw(({ state }, screen) => {
      for (const { x, y } of [...slots, ...state.pieces]) screen.circle(x, y, 8, "red");
    });
  const { events } = parseReplay(solve(game, AMPLE).replay);
  expect(events.filter(([, type]) => type === "press")).toHaveLength(slots.length);
});

test("a win has no pauses in it, and a puzzle's moves are slow enough to follow", () => {
  const paused = sideScroller({ pause: ["KeyP"] }).onPress("pause", ({ scenes }) => scenes.push("pause"));
  paused.scene("pause").onPress("pause", ({ scenes }) => scenes.pop());
  expect(parseReplay(solve(paused, AMPLE).replay).events.filter((event) => event.includes("pause"))).toEqual([]);
  const presses = parseReplay(solve(cratePuzzle(), AMPLE).replay).events.filter(([, type]) => type === "press");
  expect(Math.min(...presses.slice(1).map(([tick], i) => tick - presses[i][0]))).toBeGreaterThanOrEqual(6);
});

test.each([
  ["a shooting gallery, in which what is missed is gone", gallery],
  ["a side-scroller with pits", sideScroller],
  ["a crate puzzle that counts its moves", cratePuzzle],
  ["a drag from one drawn thing to another", dragging],
  ["a game behind a title menu", behindAMenu],
  ["a text game", textGame],
  ["an adventure", () => vault("cellar")],
  ["a game of staying alive", survival],
])("with no hints, it wins %s", (_, make) => {
  const { solved, replay, findings } = solve(make(), AMPLE);
  expect([solved, findings]).toEqual([true, []]);
  expect(endOf(make(), replay)).toBe("won");
});

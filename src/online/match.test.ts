import { Movable } from "tickwright";
import { addPhysics, RigidBody } from "tickwright/physics";
import { assertReplay, simulateOnline } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { tag } from "../../tests/helpers/tag.js";

const each = (match, read) => match.peers.map(read);
const count = (peer, name) => peer.sounds.filter((sound) => sound.name === name).length;

/** Every player turns about every few ticks. */
function fidget(match, ticks) {
  for (let i = 0; i < ticks; i++) {
    for (const peer of match.peers) if (i % 7 === peer.index) peer[i % 14 < 7 ? "press" : "release"]("left");
    match.step();
  }
}

describe("feel", () => {
  test.each([0, 100, 300])("with %i ms of latency, a press shows here on the second tick", (latencyMs) => {
    const match = simulateOnline(tag(), { latencyMs }).step(5);
    match.peers[1].tap("fire");
    match.step(2);
    expect(match.peers[1].state.shots).toEqual([0, 1]);
  });

  test("the other sees it once it has crossed, on the tick that it was meant for", () => {
    const match = simulateOnline(tag(), { latencyMs: 100 });
    match.peers[1].press("right");
    match.step(6);
    expect([match.peers[0].state.ships[1].x, match.peers[0].rollbacks]).toEqual([110, 0]);
    match.step(1);
    expect(each(match, ({ state, rollbacks }) => [state.ships[1].x, rollbacks])).toEqual([
      [116, 1],
      [116, 0],
    ]);
  });

  test.each([0, 100, 200])("with %i ms of latency and some jitter, the game keeps its speed", (latencyMs) => {
    const match = simulateOnline(tag(), { latencyMs, jitterMs: 20, players: 3 });
    fidget(match, 1200);
    for (const { tick } of match.peers) expect(tick).toBeGreaterThanOrEqual(1200 * 0.99);
  });

  test("a peer guesses 15 ticks, and then waits", () => {
    const match = simulateOnline(tag(), { latencyMs: 0 }).step(9);
    const heard = match.peers[1].tick + 1;
    match.peers[1].stall(1500);
    match.step(80);
    expect(match.peers[0].tick - heard).toBeLessThanOrEqual(15);
    expect(match.peers[0].tick - heard).toBeGreaterThanOrEqual(14);
    expect(match.peers[0].match.awaited).toEqual([1]);
  });

  test("one who stays silent is not waited for, and what they pressed meanwhile is played later", () => {
    const match = simulateOnline(tag()).step(10);
    match.peers[1].stall(5000).tap("fire");
    match.step(280);
    expect(match.peers[0].tick).toBeGreaterThan(120);
    expect(each(match.settle(), ({ state }) => [state.shots, state.log])).toEqual(
      Array(2).fill([
        [0, 1],
        ["join 0", "join 1"],
      ]),
    );
  });
});

describe("faults that are reported against others", () => {
  test("a hidden tab stalls no one, and catches up when it is shown", () => {
    const match = simulateOnline(tag(), { latencyMs: 80 }).step(30);
    match.peers[1].hide();
    match.step(3000);
    expect(each(match, ({ tick }) => tick)).toEqual([3030, 30]);
    match.peers[1].rejoin();
    match.step(120);
    expect(match.peers[0].tick).toBeGreaterThan(3130);
    expect(Math.abs(match.peers[0].tick - match.peers[1].tick)).toBeLessThanOrEqual(2);
  });

  test("a key that is let go as the tab is hidden does not stay held", () => {
    const match = simulateOnline(tag());
    match.peers[1].press("left");
    match.step(20);
    match.peers[1].release("left").hide();
    expect(match.step(20).peers[0].game.players[1].input.held("left")).toBe(false);
  });

  test.each([
    ["a clock that runs 3% fast", (peer) => (peer.speed = 1.03)],
    ["a start that is 12 ticks early", (peer) => Array.from({ length: 12 }, () => peer.frame())],
    ["the relay on its own machine", (peer) => (peer.cable.delayMs = 0)],
  ])("%s does not give one peer all the rollbacks", (_, favour) => {
    const match = simulateOnline(tag(), { latencyMs: 160 });
    favour(match.peers[0]);
    fidget(match, 240);
    const [before, leads] = [each(match, ({ rollbacks }) => rollbacks), [0, 0]];
    for (let i = 0; i < 100; i++) {
      fidget(match, 14);
      for (const i of [0, 1]) leads[i] += match.peers[i].match.lead / 100;
    }
    expect(each(match, ({ rollbacks }, i) => rollbacks - before[i] > 150)).toEqual([true, true]);
    // Each is within two ticks of an even share of the guessing.
    expect(Math.abs(leads[0] - leads[1]) / 2).toBeLessThan(2);
  });

  test("a rematch begins for all, with a new seed, and only when all have asked", () => {
    const match = simulateOnline(tag({ target: 1 }), { players: 3, seed: 7 });
    const watcher = match.join({ watch: true });
    match.peers[2].tap("fire");
    match.settle();
    for (const i of [0, 1]) match.peers[i].rematch();
    expect(each(match.step(60), ({ outcome }) => outcome)).toEqual(Array(4).fill("won"));
    match.peers[2].rematch();
    match.step(60).settle();
    expect(each(match, (peer) => [peer.outcome, peer.hash()])).toEqual(Array(4).fill(["playing", watcher.hash()]));
    expect(JSON.parse(match.replay())).toMatchObject({ seed: 8, events: [], ticks: watcher.tick });
  });

  test("a player who leaves, even the first, does so on one tick for all, with nothing held", () => {
    const match = simulateOnline(tag(), { players: 4, latencyMs: 200, jitterMs: 150 });
    match.peers[0].press("right");
    match.step(50).peers[0].tap("fire");
    match.step(3).peers[0].drop();
    const rest = match.step(200).settle().peers.slice(1);
    expect(new Set(rest.map((peer) => peer.hash())).size).toBe(1);
    expect(rest[0].state.log.at(-1)).toMatch(/^leave 0 on/);
    expect([rest[0].state.ships[0].vx, rest[0].tick > 150]).toEqual([0, true]);
  });

  test("no alarm is raised by ticks that were guessed wrong", () => {
    const match = simulateOnline(tag(), { latencyMs: 200 });
    fidget(match, 600);
    match.settle();
    expect(match.mismatch).toBeUndefined();
    expect(JSON.parse(match.replay()).hashes.length).toBeGreaterThan(9);
    expect(match.peers[0].rollbacks).toBeGreaterThan(50);
  });
});

describe("what happens once", () => {
  test("each shot is heard once on each machine, however often its tick is played", () => {
    const match = simulateOnline(tag(), { latencyMs: 150, jitterMs: 40 });
    for (let i = 0; i < 40; i++) {
      match.peers[i % 2].tap("fire");
      fidget(match, 3 + (i % 5));
    }
    expect(each(match.settle(), (peer) => count(peer, "shot"))).toEqual([40, 40]);
    expect(match.peers[0].rollbacks).toBeGreaterThan(30);
  });

  test("so is something that a correction moves by a tick or two", () => {
    const game = blank({ players: 2, setup: () => ({ at: 20 }) });
    game.onPress("fire", ({ state }) => (state.at += 2));
    game.onUpdate(({ state, tick, say }) => tick === state.at && say("bang"));
    const match = simulateOnline(game, { latencyMs: 150 }).step(14);
    match.peers[1].tap("fire");
    expect(each(match.step(30).settle(), ({ said }) => said)).toEqual([["bang"], ["bang"]]);
  });

  /** It ends on tick 20, by `how`, unless the second player has pressed. */
  function doomed(how) {
    const game = blank({ players: 2, setup: () => ({ saved: false }) });
    game.onPress("fire", ({ state }) => (state.saved = true));
    game.onUpdate((game) => {
      if (game.tick !== 20 || game.state.saved) return;
      game.say("the end");
      how(game);
    });
    return simulateOnline(game, { latencyMs: 200 }).step(17);
  }
  const crash = () => {
    throw new Error("boom");
  };

  test.each([
    ["an ending", ({ end }) => end("lost")],
    ["a crash", crash],
  ])("%s that was only a guess is never shown", (_, how) => {
    const match = doomed(how);
    match.peers[1].tap("fire");
    for (let i = 0; i < 40; i++) expect(match.step().peers[0].outcome).toBe("playing");
    expect(each(match.settle(), ({ said, tick }) => [said, tick > 50])).toEqual(Array(2).fill([[], true]));
  });

  test("an ending is shown when it is confirmed", () => {
    const match = doomed(({ end }) => end("lost")).step(6);
    expect(each(match, ({ tick, outcome }) => `${tick} ${outcome}`)).toEqual(Array(2).fill("19 playing"));
    match.step(20);
    expect(each(match, ({ tick, outcome, said }) => `${tick} ${outcome} ${said}`)).toEqual(
      Array(2).fill("20 lost the end"),
    );
  });

  test("a crash that is confirmed is thrown, and is in the replay", () => {
    const match = doomed(crash);
    expect(() => match.step(40)).toThrow("boom");
    expect(JSON.parse(match.replay())).toMatchObject({ ticks: 20, fault: { message: "boom" } });
  });
});

describe("a mismatch", () => {
  function drifting(bulk = 0) {
    let calls = 0;
    const game = blank({ players: 2, setup: () => ({ bulk: "x".repeat(bulk), deep: { list: [0, 0] } }) });
    game.onUpdate(({ state, tick }) => tick === 100 && (state.deep.list[1] = ++calls));
    return simulateOnline(game, { players: [{ name: "Ada" }, { name: "Bo" }] });
  }

  test.each([0, 100_000])("names the tick and the path, and leaves both replays, with %i more characters", (bulk) => {
    const match = drifting(bulk);
    expect(() => match.step(600)).toThrow(
      /Bo's differ on tick 121, and last agreed on tick 61. state.deep.list\[1\] is \d/,
    );
    const { tick, path, replays } = match.mismatch;
    const [own, other] = replays.map((text) => JSON.parse(text).hashes);
    expect([tick, path, own.slice(0, 2)]).toEqual([121, "state.deep.list[1]", other.slice(0, 2)]);
    expect([own[2][0], other[2][0], own[2][1] === other[2][1]]).toEqual([121, 121, false]);
  });

  test("is found by settle, between one second's hashes and the next", () => {
    expect(() => drifting().step(105).settle()).toThrow(/differ on tick 105.*state.deep.list/);
  });

  test("in a state that is too large to send has its tick, and no path", () => {
    const match = drifting(1_100_000);
    expect(() => match.step(600)).toThrow("differ on tick 121");
    expect(match.mismatch.path).toBeUndefined();
  });
});

describe("coming late", () => {
  test("a latecomer to a full game watches, and no one waits for them", () => {
    const match = simulateOnline(tag({ players: 2 }));
    fidget(match, 900);
    const late = match.join().stall(4000);
    expect([late.index, match.step(200).peers[0].tick > 1100]).toEqual([undefined, true]);
    expect(() => late.tap("fire")).toThrow("only watching");
    expect(new Set(each(match.settle(), (peer) => peer.hash())).size).toBe(1);
  });

  test("a newcomer is seated, with a name that is only text, and a profile", () => {
    const game = tag({ profile: { wins: 0 } });
    const match = simulateOnline(game, { players: [{ profile: { wins: 3 } }, { name: "Bo" }] }).step(200);
    match.join({ name: "\u001b[2J\u202eCy\n", profile: { wins: 5 } }).tap("fire");
    const { players, profile, state } = match.settle().peers[0].game;
    expect(players.map(({ name, profile }) => `${name} ${profile.wins}`)).toEqual(["Player 1 3", "Bo 0", "[2J Cy 5"]);
    expect([profile, state.shots]).toEqual([{ wins: 0 }, [0, 0, 1]]);
    assertReplay(game, match.replay());
  });

  test("one who comes back still holds what they never let go of", () => {
    const match = simulateOnline(tag());
    match.peers[1].press("right");
    match.step(20).peers[1].drop();
    expect(match.step(60).peers[0].state.ships[1].vx).toBe(0);
    match.peers[1].rejoin();
    expect(match.settle().peers[0].state.ships[1].vx).toBe(60);
  });

  test("a rematch has the profiles as the last match left them", () => {
    const game = blank({ players: 2, profile: { wins: 0 } });
    game.onPress("fire", ({ end }, { profile }) => end(++profile.wins && "won"));
    const match = simulateOnline(game);
    for (let i = 0; i < 2; i++) {
      match.peers[1].tap("fire");
      for (const peer of match.settle().peers) peer.rematch();
      match.step(20);
    }
    expect(match.peers[0].game.players.map(({ profile }) => profile.wins)).toEqual([0, 2]);
  });
});

test("of what another peer sends, an action that the game does not have is left out", () => {
  const match = simulateOnline(tag());
  match.peers[1].hide();
  const events = ["cheat", "fire"].map((action) => ["press", action]);
  match
    .step(20)
    .peers[0].match.hear({ type: "seat", seat: 1, active: false, through: 30, taken: 30, events, final: 0 });
  expect(JSON.parse(match.step(20).settle().replay()).events).toEqual([[30, "player", 1, "press", "fire"]]);
});

test("rigid bodies roll back exactly", () => {
  const game = blank({
    players: 2,
    setup(world) {
      addPhysics(world);
      Object.assign(world.add(new Movable(-500, 200)), { width: 1500, height: 20, solid: true });
      const crates = Array.from({ length: 12 }, (_, i) =>
        world.add(new RigidBody(100 + (i % 4) * 18, 180 - (i >> 2) * 18)),
      );
      return { crates: crates.map((crate) => Object.assign(crate, { width: 16, height: 16 })) };
    },
  });
  game.onUpdate(({ players, state }) => {
    for (const { index, input } of players) if (input.held("left")) state.crates[index * 3].vx += index ? -30 : 30;
    if (players[0].input.pressed("left")) state.crates[9].spin += 20;
  });
  const match = simulateOnline(game, { latencyMs: 120, jitterMs: 30 });
  fidget(match, 400);
  expect(new Set(each(match.settle(), (peer) => peer.hash())).size).toBe(1);
  expect(match.peers[0].state.crates.some(({ rotation }) => Math.abs(rotation) > 0.01)).toBe(true);
  expect(match.peers[0].rollbacks).toBeGreaterThan(30);
  assertReplay(game, match.replay());
});

test.each([
  [() => simulateOnline(blank()), "Give defineGame players: 2"],
  [() => simulateOnline(tag(), { players: 5 }), "for 2 to 4 players, not 5"],
  [() => simulateOnline(tag(), { latency: 5 }), 'Did you mean "latencyMs"?'],
  [() => simulateOnline(tag(), { jitterMs: -1 }), "jitterMs must be from 0 to"],
  [() => simulateOnline(tag()).peers[0].press("jump"), "an action of test"],
])("a mistake says what to do: %#", (mistake, words) => {
  expect(mistake).toThrow(words);
});

import fc from "fast-check";
import { createRandom } from "tickwright";
import { assertReplay, simulateOnline } from "tickwright/testing";
import { expect, test } from "vitest";
import { tag } from "../../tests/helpers/tag.js";
import { hashOf } from "../state/hash.js";
import { Playback, parseReplay } from "../state/playback.js";

const game = tag();

/** Plays at random, through whatever befalls the network, and returns how often each fired. */
function playThroughTrouble(match, random, seen) {
  const fired = match.peers.map(() => 0);
  const backAt = match.peers.map(() => 0);
  for (let tick = 1; tick <= 600; tick++) {
    match.peers.forEach((peer, i) => {
      if (backAt[i] === tick) peer.rejoin();
      if (random.chance(0.08)) peer[random.pick(["press", "release", "tap"])](random.pick(["left", "right"]));
      if (random.chance(0.05) && ++fired[i]) peer.tap("fire");
      if (backAt[i] > tick || !random.chance(0.004)) return;
      const trouble = random.pick(["stall", "drop", "hide"]);
      seen[trouble]++;
      if (trouble === "stall") peer.stall(random.pick([100, 600, 3000]));
      else backAt[i] = tick + random.int(1, 150);
      if (trouble !== "stall") peer[trouble]();
    });
    match.step();
  }
  for (const peer of match.peers) peer.rejoin();
  match.step(30).settle();
  return fired;
}

test("through latency, jitter, stalls, drops and rejoins, all peers end where the replay does, with every press", () => {
  const seen = { stall: 0, drop: 0, hide: 0, leaves: 0, hits: 0 };
  const settings = fc.record({
    seed: fc.integer({ min: 1, max: 1e6 }),
    players: fc.integer({ min: 2, max: 4 }),
    latencyMs: fc.integer({ min: 40, max: 300 }),
    jitterMs: fc.integer({ min: 0, max: 100 }),
  });
  const agree = (options) => {
    const match = simulateOnline(game, options);
    for (const peer of match.peers) peer.speed = 1 + createRandom(options.seed + peer.index).range(-0.02, 0.02);
    const fired = playThroughTrouble(match, createRandom(options.seed), seen);
    const replay = parseReplay(match.replay());
    const playback = new Playback(game, replay).begin();
    playback.seek(replay.ticks);
    for (const peer of match.peers) {
      expect([peer.tick, peer.hash()]).toEqual([replay.ticks, hashOf(playback.engine)]);
      expect(peer.state.shots).toEqual(fired);
      expect(peer.game.players.every(({ present }) => present)).toBe(true);
    }
    assertReplay(game, match.replay());
    // Agreeing is easy for peers that never got going.
    expect(replay.ticks).toBeGreaterThan(100);
    // Not every peer need have had one, since one may have been away throughout.
    expect(Math.max(...match.peers.map(({ rollbacks }) => rollbacks))).toBeGreaterThan(0);
    expect(Math.min(...fired)).toBeGreaterThan(5);
    seen.hits += match.peers[0].state.hits;
    seen.leaves += match.peers[0].state.log.filter((line) => line.startsWith("leave")).length;
  };
  fc.assert(fc.property(settings, agree), { seed: 16, numRuns: 40 });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(20);
});

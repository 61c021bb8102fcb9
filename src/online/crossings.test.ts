// Things that happen at awkward moments, and peers that send what no honest one would.
import { assertReplay, simulateOnline } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { tag } from "../../tests/helpers/tag.js";
import { openLuggage } from "../state/start.js";
import { Ledger } from "./ledger.js";
import { readFromPeer } from "./protocol.js";

describe("at an awkward moment", () => {
  test("the game has heard of a newcomer whom a later one overtakes", () => {
    const game = tag();
    const match = simulateOnline(game).step(100);
    match.join({ name: "Slow" }).stall(1500);
    match.join({ name: "Quick" });
    const { state, players } = match.step(200).settle().peers[0].game;
    expect(state.log.join().replace(/ on \d+/, "")).toBe("join 0,join 1,join 2,leave 2,join 3,join 2");
    expect(players.map(({ name }) => name).slice(2)).toEqual(["Slow", "Quick"]);
    assertReplay(game, match.replay());
  });

  test("those who were watching do not get the match by being first back after an outage", () => {
    const match = simulateOnline(tag({ players: 2 })).step(50);
    const late = [match.join(), match.join()];
    for (const peer of match.peers) peer.drop();
    match.step(10);
    for (const peer of late) peer.rejoin();
    match.step(120);
    for (const peer of match.peers) peer.rejoin();
    expect(match.settle().peers.map(({ index }) => index)).toEqual([0, 1, undefined, undefined]);
  });

  test("a tab that is hidden while the relay has given up on it still lets go", () => {
    const match = simulateOnline(tag());
    match.peers[1].press("left");
    match.step(20).peers[1].stall(2600);
    match.step(100).peers[1].hide();
    expect(match.step(120).peers[0].game.players[1].input.held("left")).toBe(false);
  });

  test("a stick comes back from a drop as far as it was pushed", () => {
    const match = simulateOnline(tag());
    match.peers[1].press("right", 0.5);
    match.step(20).peers[1].drop();
    match.step(20).peers[1].rejoin();
    expect(match.settle().peers[0].state.ships[1].vx).toBe(30);
  });

  test("a profile that has outgrown the limit does not keep its player out", () => {
    const game = blank({ players: 2, profile: { diary: "" } });
    game.onPress("fire", (_, { profile }) => (profile.diary = "x".repeat(30_000)));
    const match = simulateOnline(game);
    match.peers[1].tap("fire");
    match.settle().peers[1].drop();
    match.step(20).peers[1].rejoin();
    expect(match.settle().peers[0].game.players[1].present).toBe(true);
  });

  test("a newcomer whose game turns out differently is told too, and both have the path", () => {
    let isNewcomer = false;
    const game = tag({ setup: () => ({ ships: [], shots: [], log: [], odd: isNewcomer }) });
    const match = simulateOnline(game).step(1000);
    isNewcomer = true;
    match.join();
    expect(() => match.step(300)).toThrow("state.odd");
    expect(match.step(60).peers.map((peer) => peer.match.referee.mismatch?.path)).toEqual(Array(3).fill("state.odd"));
  });

  test("a game with no screen has a path in its mismatch", () => {
    let calls = 0;
    const game = blank({ players: 2, screen: undefined }).onUpdate(
      ({ state, tick }) => tick === 31 && (state.n = ++calls),
    );
    expect(() => simulateOnline(game, { latencyMs: 200 }).step(300)).toThrow("state.n is");
  });

  test("there is a replay before the first tick, and watchers settle when the players have gone", () => {
    const game = tag();
    const match = simulateOnline(game);
    assertReplay(game, match.replay());
    const watcher = match.step(50).join({ watch: true });
    for (const peer of match.peers.slice(0, 2)) peer.drop();
    expect(JSON.parse(match.settle().replay()).ticks).toBe(watcher.tick);
  });

  test("a state that cannot be copied is refused on the first tick, by its path", () => {
    const game = blank({ players: 2, setup: () => ({ next: () => 1 }) });
    expect(() => simulateOnline(game).step()).toThrow("state.next is");
  });
});

describe("what no honest peer sends", () => {
  const game = blank({ players: 2, profile: { wins: 0, hats: ["cap"], deep: { seen: new Set() }, pet: null } });
  const opened = (fields, ...heap) =>
    openLuggage(game, JSON.stringify({ heap: [{ fields: { profile: [1] } }, { fields }, ...heap] }));

  test("a profile's values of the wrong sort give way to their defaults", () => {
    expect(opened({ wins: "many", hats: null, deep: [2], pet: "cat" }, { fields: { seen: 3 } })).toEqual({
      ...game.config.profile,
      pet: "cat",
    });
  });

  test("a profile whose list hides its own workings is not opened", () => {
    expect(opened({ pet: [2] }, { type: "Uint8Array", items: [1] }).pet).toEqual(Uint8Array.of(1));
    expect(opened({ pet: [2] }, { type: "Uint8Array", items: [1], fields: { buffer: 1 } })).toBeUndefined();
  });

  test("one false lead costs the others no more than the most that they could be ahead", () => {
    const match = simulateOnline(tag(), { latencyMs: 0 }).step(10);
    const [honest] = match.peers;
    honest.match.hear({ type: "input", seat: 1, to: 11, events: [], lead: -1e9, final: 0 });
    match.step(2000);
    expect(honest.tick).toBeLessThan(2010);
    expect(honest.tick).toBeGreaterThanOrEqual(2010 - 2 * 15);
  });

  test("going and coming again and again does not put another seat past what it may send", () => {
    const ledger = new Ledger(3);
    ledger.suspend(0);
    for (let i = 0; i < 400; i++) ledger.suspend(1, [["leave"]]) && ledger.resume(1, 15, [["join", "", ""]]);
    expect(ledger.take(0, ledger.resume(0, 15, []).through + 1, [])).toBe(true);
  });

  test.each([{ type: ["ready"] }, { type: "input", match: 1, to: 2, lead: 0, events: [["point", -1e300, 0]] }])(
    "%j is nonsense",
    (message) => expect(readFromPeer(JSON.stringify(message))).toBeUndefined(),
  );
});

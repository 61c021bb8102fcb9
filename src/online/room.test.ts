import { describe, expect, test } from "vitest";
import { Ledger, MOST_LOG } from "./ledger.js";
import { MOST, PROTOCOL, readFromRelay } from "./protocol.js";
import { PATIENCE_MS, Room } from "./room.js";

const PRESS = [["press", "left"]];

/** A room, and a way to enter it. Whatever a peer is told must be something that it can read. */
function roomFor(table) {
  let count = 0;
  const secrets = { token: () => `token ${++count}`, seed: () => ++count };
  const room = new Room("CODE", "one", { min: 2, max: 2, newcomers: false, options: {}, ...table }, secrets);
  const enter = (name, fields) => {
    const heard = [];
    const peer = {
      send: (text) => heard.push(readFromRelay(text) ?? expect.unreachable(text)),
      close: (why) => (peer.closed = why),
      all: (type) => heard.filter((each) => each.type === type),
      last: (type) => peer.all(type).at(-1),
      say: (type, more) => room.receive(peer, { type, match: peer.last("match")?.match, ...more }),
      input: (to, events = []) => peer.say("input", { to, events, lead: 0 }),
      exit: () => room.exit(peer),
      again: () => enter("Someone else", { token: peer.last("welcome").token }),
    };
    const hello = { type: "hello", protocol: PROTOCOL, build: "one", name, profile: `${name}'s`, ...fields };
    peer.closed = room.enter(peer, hello);
    return peer;
  };
  return { room, enter, pair: () => [enter("Ada"), enter("Bo")] };
}

describe("a room", () => {
  test("begins when its seats are full, which a watcher does not help with", () => {
    const { enter } = roomFor();
    const [a, watcher] = [enter("Ada"), enter("Wu", { watch: true })];
    a.say("ready");
    expect([a.all("match"), a.last("room").waiting]).toEqual([[], true]);
    const b = enter("Bo");
    expect([a, watcher, b].map((peer) => peer.last("match").seat)).toEqual([0, undefined, 1]);
    expect(watcher.last("match").players.map(({ profile }) => profile)).toEqual(["Ada's", "Bo's"]);
  });

  test("begins with seats to spare only when its oldest player says so", () => {
    const { enter, pair } = roomFor({ max: 4 });
    const [[a, b], c] = [pair(), enter("Cy")];
    c.say("ready");
    a.exit();
    expect(b.all("match")).toEqual([]);
    b.say("ready");
    expect(c.last("match")).toMatchObject({ seat: 1, players: [{ name: "Bo" }, { name: "Cy" }] });
  });

  test("starts a rematch for all at once, on a new seed, and passes over input for the last match", () => {
    const [a, b] = roomFor().pair();
    a.say("ready");
    expect(a.last("match").match).toBe(1);
    b.say("ready");
    expect([a.last("match").match, b.last("match").match]).toEqual([2, 2]);
    expect(new Set(a.all("match").map(({ seed }) => seed)).size).toBe(2);
    expect([a.say("input", { match: 1, to: 500, events: PRESS, lead: 0 }), b.all("input")]).toEqual([undefined, []]);
  });

  test("gives a seat that was left to someone who is waiting, at the rematch, and its token is then void", () => {
    const { enter, pair } = roomFor();
    const [[a, b], c] = [pair(), enter("Cy")];
    a.exit();
    b.say("ready");
    expect([b.last("match").seat, c.last("match").seat, a.again().closed]).toEqual([0, 1, "token"]);
  });

  test("tells the others on which tick a player left, and takes them back with the log, under their own name", () => {
    const [a, b] = roomFor().pair();
    a.input(9, PRESS);
    b.input(5);
    b.exit();
    expect(a.last("seat")).toMatchObject({ seat: 1, active: false, through: 6, events: [["leave"]], final: 9 });
    const back = b.again();
    a.input(10);
    expect([back.all("input"), back.input(11)]).toEqual([[], "nonsense"]);
    back.say("fetch", { since: 6 });
    expect(back.last("page")).toMatchObject({ entries: [[9, 0, PRESS]], final: 10 });
    back.say("back", { grace: 3 });
    expect(a.last("seat")).toMatchObject({ seat: 1, active: true, through: 14, events: [["join", "Bo", ""]] });
    expect([back.say("back", { grace: 3 }), back.say("fetch", { since: 0 })]).toEqual(["nonsense", "nonsense"]);
  });

  test("seats newcomers in a match only if the game takes them, and only while there are seats", () => {
    const seatsOf = (newcomers) => {
      const { enter, pair } = roomFor({ max: 3, newcomers });
      pair()[0].say("ready");
      return [enter("Wu", { watch: true }), enter("Cy"), enter("Di")].map((peer) => peer.last("match").seat);
    };
    expect([seatsOf(true), seatsOf(false)]).toEqual([[undefined, 2, undefined], Array(3).fill(undefined)]);
  });

  test("does not wait for a player who is away, takes no input from them, and tells the game nothing", () => {
    const [a, b] = roomFor().pair();
    b.say("away");
    expect([b.input(2, PRESS), a.all("input")]).toEqual([undefined, []]);
    a.input(50);
    expect(a.last("final").final).toBe(50);
    b.say("back", { grace: 0 });
    expect(a.all("seat").map(({ events, through }) => [events, through])).toEqual([
      [[], 1],
      [[], 51],
    ]);
  });

  test("loses patience only with a seat that has held another up for all of that time", () => {
    const { room, pair } = roomFor();
    const [a, b] = pair();
    const watch = (...times) => times.map((each) => room.watchClock(each * PATIENCE_MS));
    watch(0, 5);
    a.input(10);
    watch(6, 6.9);
    b.input(2);
    watch(7, 7.9);
    expect(a.all("seat")).toEqual([]);
    watch(8);
    expect(a.all("seat")).toMatchObject([{ seat: 1, active: false, taken: 2, final: 10 }]);
  });

  test("passes hashes on with their seat, and only so many parts of a state", () => {
    const [a, b] = roomFor().pair();
    b.say("hash", { tick: 60, hash: "abc", seat: 0 });
    expect([a.all("hash"), b.all("hash")]).toEqual([[{ type: "hash", seat: 1, tick: 60, hash: "abc" }], []]);
    const answers = Array.from({ length: MOST.parts + 1 }, () => b.say("part", { tick: 60, parts: 2, text: "{" }));
    expect([answers.indexOf("nonsense"), a.all("part").length]).toEqual([MOST.parts, MOST.parts]);
  });
});

describe("a ledger", () => {
  test("makes final what every seat has reached, and takes no input for the past or the far future", () => {
    const ledger = new Ledger(3);
    expect([ledger.take(0, 9, []), ledger.take(1, 5, []), ledger.final, ledger.holdingUp]).toEqual([
      true,
      true,
      1,
      [2],
    ]);
    expect([ledger.take(2, 7, []), ledger.final, ledger.holdingUp]).toEqual([true, 5, [1]]);
    expect([ledger.take(1, 5, PRESS), ledger.take(1, 1000, PRESS), ledger.size]).toEqual([false, false, 0]);
  });

  test("never puts a leave or a join on a tick that is final", () => {
    const ledger = new Ledger(2);
    ledger.suspend(1);
    ledger.take(0, 40, []);
    expect(ledger.suspend(1, [["leave"]]).through).toBe(41);
    ledger.suspend(0);
    expect([ledger.final, ledger.resume(1, 0, [["join", "Bo", ""]]).through]).toEqual([40, 42]);
  });

  test("gives its log in pages, and when that is too long forgets the start, and refuses those who need it", () => {
    const ledger = new Ledger(1);
    const events = [["line", "x".repeat(200)]];
    let tick = 1;
    const ticksAfter = (since) => {
      const pages = [ledger.page(since)];
      while (pages.at(-1).next !== undefined) pages.push(ledger.page(since, pages.at(-1).next));
      expect(pages.filter((page) => JSON.stringify(page).length > 60_000)).toEqual([]);
      return pages.flatMap(({ entries }) => entries.map(([at]) => at));
    };
    const upToNow = (since) => Array.from({ length: tick - since }, (_, i) => since + 1 + i);
    while (tick < 1000) ledger.take(0, ++tick, events);
    expect(ticksAfter(1)).toEqual(upToNow(1));
    const { next } = ledger.page(1);
    while (tick < 12_000) ledger.take(0, ++tick, events);
    expect(ledger.size).toBeLessThan(MOST_LOG);
    expect([ledger.page(1), ledger.page(1, next)]).toEqual([undefined, undefined]);
    expect(ticksAfter(6000)).toEqual(upToNow(6000));
  });
});

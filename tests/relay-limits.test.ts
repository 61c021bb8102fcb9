import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { MOST } from "../src/online/protocol.js";
import { LIMITS } from "../src/relay/limits.js";
import { HELLO, holds, input, TABLE, testRelay } from "./helpers/relay.js";

/** A message that is in order, and that no one is told of. */
const STALE = { type: "away", match: 0 };
const padded = (bytes) => JSON.stringify(STALE).padEnd(bytes);
const times = (count, act) => Array.from({ length: count }, (_, i) => act(i));
const CLASS = "10.9.9.9";

/** A relay, a match to put to the test, and the check that another match plays on. */
async function scene(limits, second) {
  const world = await testRelay(limits);
  const playOn = await world.bystanders();
  const [a, b] = await world.match({}, second);
  return { ...world, playOn, a, b };
}

describe("a connection", () => {
  test("may send a message of the largest size, and not a byte more", async () => {
    const { b, playOn } = await scene();
    b.socket.send(padded(LIMITS.messageBytes));
    expect(await b.fate()).toBe("open");
    b.socket.send(padded(LIMITS.messageBytes + 1));
    expect(await b.fate()).toBe("tooLarge");
    await playOn();
  });

  test("may not send one in endless fragments", async () => {
    const { b, playOn } = await scene();
    times(LIMITS.fragments + 1, () => b.socket.send(" ", { fin: false }));
    expect(await b.fate()).toBe("tooLarge");
    await playOn();
  });

  test("may not send one a byte at a time", async () => {
    const { a, b, playOn } = await scene({ chunks: 5 });
    b.socket._socket.write(Buffer.from([0x81, 0x80 + 100, 0, 0, 0, 0]));
    while (!a.heard.some(({ type }) => type === "seat")) {
      b.socket._socket.write(" ");
      expect(await a.fate()).toBe("open");
    }
    expect(await b.closed()).toBe("tooLarge");
    await playOn();
  });

  test("may change its name, or call for a match, only so often", async () => {
    const { b, playOn } = await scene();
    times(LIMITS.requests.burst, (i) => b.send({ type: "name", name: `Bo ${i}` }));
    expect(await b.fate()).toBe("open");
    b.send({ type: "ready" });
    expect(await b.fate()).toBe("tooFast");
    await playOn();
  });

  test("has a burst of messages, and then so many a second", async () => {
    const { a, b, pass, playOn } = await scene();
    // Its hello was one.
    times(LIMITS.messages.burst - 1, () => b.send(STALE));
    expect(await b.fate()).toBe("open");
    pass(1000);
    times(LIMITS.messages.perSecond, () => b.send(STALE));
    expect(await b.fate()).toBe("open");
    b.send(STALE);
    expect(await b.fate()).toBe("tooFast");
    expect(await a.next("seat")).toMatchObject({ seat: 1, events: [["leave"]] });
    await playOn();
  });

  test("has a burst of bytes, and then so many a second", async () => {
    const { b, pass, playOn } = await scene();
    times(LIMITS.bytes.burst / 50_000 - 1, () => b.socket.send(padded(50_000)));
    expect(await b.fate()).toBe("open");
    pass(1000);
    times(LIMITS.bytes.perSecond / 50_000, () => b.socket.send(padded(50_000)));
    expect(await b.fate()).toBe("open");
    b.socket.send(padded(50_000));
    expect(await b.fate()).toBe("tooFast");
    await playOn();
  });

  test("is within its limits at its busiest, while it sends a whole state, and after a stall", async () => {
    const { a, b, pass } = await scene();
    const part = { type: "part", match: 1, tick: 60, parts: MOST.parts, text: '"abc'.repeat(MOST.part / 4) };
    for (let second = 0; second < 16; second++) {
      times(300, () => b.send(STALE));
      times(4, () => b.send(part));
      expect([await b.fate(), await a.fate()]).toEqual(["open", "open"]);
      pass(1000);
    }
    pass(9000);
    times(10 * 300, () => b.send(STALE));
    expect(await b.fate()).toBe("open");
  });

  test.each(["ping", "pong"])("may not flood with %ss", async (frame) => {
    const { b, playOn } = await scene();
    times(LIMITS.pings.burst - 1, () => b.socket[frame]());
    b.send({ type: "ready" });
    await expect.poll(() => b.heard.some(({ members }) => members?.[1].ready)).toBe(true);
    times(2, () => b.socket[frame]());
    expect(await b.closed()).toBe("tooFast");
    await playOn();
  });

  test("may not ask for the log again and again", async () => {
    const { b, playOn } = await scene();
    const fetch = () => b.send({ type: "fetch", match: 0, since: 0 });
    times(LIMITS.fetches.burst, fetch);
    expect(await b.fate()).toBe("open");
    fetch();
    expect(await b.fate()).toBe("tooFast");
    await playOn();
  });

  test("must say hello in time, though it answers pings", async () => {
    const { dial, pass, playOn } = await scene();
    const silent = await dial();
    pass(LIMITS.helloMs - 1);
    expect(await silent.fate()).toBe("open");
    pass(1);
    expect(await silent.fate()).toBe("idle");
    await playOn();
  });

  test("that is dead is dropped within ten seconds, and a hidden tab, which only answers pings, is not", async () => {
    const { match, pass } = await testRelay({ missedPings: LIMITS.missedPings });
    const [hidden, dead] = await match({}, { autoPong: false });
    let pings = 0;
    dead.socket.on("ping", () => pings++);
    for (let ms = 0; ms < 10_000; ms += LIMITS.pingMs) {
      pass(LIMITS.pingMs);
      // The second of these comes after its pong.
      await once(hidden.socket, "ping").then(hidden.fate);
    }
    expect([await dead.closed(), pings, await hidden.fate()]).toEqual(["lost", LIMITS.missedPings, "open"]);
    expect(await hidden.next("seat")).toMatchObject({ seat: 1, events: [["leave"]] });
  });

  test("is not dropped for a stall of the relay's own", async () => {
    const { enter, pass } = await testRelay({ missedPings: LIMITS.missedPings });
    const peer = await enter({ autoPong: false });
    pass(LIMITS.pingMs);
    pass(60_000);
    expect(await peer.fate()).toBe("open");
  });

  test("that is closed and never answers is cut", async () => {
    const { a, b, relay, pass, playOn } = await scene();
    b.socket.pause();
    b.socket.send("nonsense");
    await a.next("seat");
    pass(LIMITS.closingMs - 1);
    await a.fate();
    expect(relay.counts.connections).toBe(4);
    pass(1);
    await holds(relay, { connections: 3 });
    await playOn();
  });
});

describe("memory", () => {
  const UNMETERED = { bytes: { burst: Infinity, perSecond: 0 }, pings: { burst: Infinity, perSecond: 0 } };
  const heavy = (tick) => input(tick, ...times(MOST.events, () => ["line", "x".repeat(MOST.eventText)]));

  /** One seat plays on alone until the other, which has stopped reading, has gone. The system buffers some megabytes. */
  async function outrun({ a, b, pass }) {
    b.send({ type: "away", match: 1 });
    await a.next("seat");
    b.socket.pause();
    for (let tick = 2; !a.heard.some(({ type }) => type === "seat"); pass(0)) {
      times(10, () => a.send(heavy(tick++)));
      expect(await a.fate()).toBe("open");
    }
    b.socket.resume();
  }

  test("a slow reader is closed, and its room goes on", async () => {
    const world = await scene(UNMETERED);
    await outrun(world);
    expect(await world.b.closed()).toBe("tooSlow");
    await world.playOn();
  });

  test("when all backlogs together are too large, the slowest reader is cut", async () => {
    const world = await scene({ ...UNMETERED, backlogBytes: Infinity, totalBacklogBytes: 500_000 });
    await outrun(world);
    expect(await world.b.closed()).toBe("lost");
    await world.playOn();
  });

  test("when all logs together are too large, only the largest loses its start", async () => {
    const { match, enter, pass } = await testRelay({ totalLogCharacters: 50_000 });
    const [[modest], [greedy]] = [await match(), await match()];
    modest.send(input(2, ["press", "left"]));
    times(10, (i) => greedy.send(heavy(2 + i)));
    await Promise.all([modest.fate(), greedy.fate()]);
    pass(0);
    const fetch = async ({ code }, since) => {
      const late = await enter({ code });
      late.send({ type: "fetch", match: 1, since });
      return late;
    };
    expect((await (await fetch(modest, 0)).next("page")).entries).toHaveLength(1);
    expect(await (await fetch(greedy, 7)).fate()).toBe("tooLate");
    expect((await (await fetch(greedy, 8)).next("page")).entries).toHaveLength(3);
    expect(await greedy.fate()).toBe("open");
  });

  test("an empty room waits for its players, and is then freed, with all that was known of their addresses", async () => {
    const { match, enter, hello, relay, pass } = await testRelay();
    const [a, b] = await match();
    for (const { socket } of [a, b]) socket.close();
    await holds(relay, { connections: 0 });
    pass(LIMITS.emptyRoomMs - 1);
    (await enter({ code: a.code, token: a.token })).socket.close();
    await holds(relay, { connections: 0, rooms: 1 });
    pass(LIMITS.emptyRoomMs);
    expect(relay.counts).toEqual({ rooms: 0, connections: 0, plainSockets: 0, addresses: 0 });
    expect(await (await hello({ code: a.code })).fate()).toBe("noRoom");
  });

  test("an idle room is freed, but not one that is spoken in, or the one that `host` keeps", async () => {
    const { enter, relay, pass } = await testRelay();
    const kept = relay.keepRoom(HELLO.build, TABLE);
    const [idle, busy] = [await enter(), await enter()];
    pass(LIMITS.idleRoomMs - 1);
    busy.send(STALE);
    expect([await idle.fate(), await busy.fate()]).toEqual(["open", "open"]);
    pass(1);
    expect([await idle.fate(), await busy.fate(), relay.counts.rooms]).toEqual(["idle", "open", 2]);
    await enter({ code: kept });
  });
});

describe("an address", () => {
  test("has so many connections, and gets one back when it closes", async () => {
    const { dial, relay, playOn } = await scene();
    const peers = await Promise.all(times(LIMITS.connectionsPerAddress, () => dial({ from: CLASS })));
    expect(await (await dial({ from: CLASS })).fate()).toBe("crowded");
    expect(await (await dial()).fate()).toBe("open");
    peers[0].socket.close();
    await holds(relay, { connections: 4 + LIMITS.connectionsPerAddress });
    expect(await (await dial({ from: CLASS })).fate()).toBe("open");
    await playOn();
  });

  test("has so many rooms, even empty ones, until they are freed", async () => {
    const { enter, hello, relay, pass, playOn } = await scene();
    for (let i = 0; i < LIMITS.roomsPerAddress; i++) (await enter({ from: CLASS })).socket.close();
    expect(await (await hello({ from: CLASS })).fate()).toBe("crowded");
    await enter({ from: CLASS, code: (await enter()).code });
    await holds(relay, { connections: 6 });
    pass(LIMITS.emptyRoomMs);
    await enter({ from: CLASS });
    await playOn();
  });

  test("may connect only so often", async () => {
    const { dial, pass, playOn } = await scene({ arrivals: { burst: 3, perSecond: 1 } });
    const fate = async () => (await dial({ from: CLASS })).fate();
    expect([await fate(), await fate(), await fate(), await fate()]).toEqual(["open", "open", "open", "crowded"]);
    pass(1000);
    expect([await fate(), await fate()]).toEqual(["open", "crowded"]);
    await playOn();
  });

  test("that guesses codes or tokens is slowed, and learns nothing even from a right code", async () => {
    const { a, b, enter, hello, pass, playOn } = await scene();
    const { code } = a;
    // Another address of one household each time.
    let host = 0;
    const attempt = async (fields) => (await hello({ from: `2001:db8::${++host}`, ...fields })).fate();
    for (let i = 0; i < LIMITS.guesses.burst / 2; i++)
      expect([await attempt({ code: `WRONG${i}` }), await attempt({ code, token: "x" })]).toEqual(["noRoom", "token"]);
    for (const each of [code, "WRONG"])
      for (const fields of [{}, { token: "x" }, { token: "x", build: "two" }])
        expect(await attempt({ code: each, ...fields })).toBe("guessing");
    expect(await attempt({ code, token: b.token })).toBe("open");
    await enter({ code, from: "2001:db8:0:1::1" });
    pass(1000 / LIMITS.guesses.perSecond);
    expect([await attempt({ code: "" }), await attempt({ code })]).toEqual(["noRoom", "guessing"]);
    await playOn();
  });

  test("may be a class of thirty, who each mistype a code, host a room, and join another's", async () => {
    const { enter, hello } = await testRelay();
    const fates = times(30, async () => {
      await (await hello({ from: CLASS, code: "WRONG" })).closed();
      const { code } = await enter({ from: CLASS });
      return (await hello({ from: CLASS, code })).fate();
    });
    expect(await Promise.all(fates)).toEqual(times(30, () => "open"));
  });

  test("cannot pass for another with X-Forwarded-For, unless the proxy that is trusted says so", async () => {
    for (const [trustProxy, from] of [
      [false, (i) => `10.0.0.${i}`],
      [true, (i) => `10.0.0.${i}, ${CLASS}`],
      [true, (i) => `no address ${i}`],
    ]) {
      const { enter, hello } = await testRelay({ roomsPerAddress: 1 }, { trustProxy });
      await enter({ from: from(1) });
      expect(await (await hello({ from: from(2) })).fate()).toBe("crowded");
    }
  });
});

describe("the whole relay", () => {
  test("has so many rooms, and so many connections", async () => {
    const { a, enter, hello, dial, relay, playOn } = await scene({ rooms: 2, connections: 5 });
    expect(await (await hello()).fate()).toBe("relayFull");
    await holds(relay, { connections: 4 });
    await enter({ code: a.code });
    expect(await (await dial()).fate()).toBe("relayFull");
    await playOn();
  });

  test("cuts a socket that never upgrades, however it trickles", async () => {
    const { plain, relay, pass, playOn } = await scene();
    const [silent, trickling] = [await plain(), await plain()];
    await holds(relay, { plainSockets: 2 });
    pass(LIMITS.plainSocketMs - 1);
    trickling.socket.write("GET / HTTP/1.1\r\nHost: ");
    expect(relay.counts.plainSockets).toBe(2);
    pass(1);
    await Promise.all([silent.closed, trickling.closed]);
    await playOn();
  });

  test("has so many such sockets, of which the oldest makes way for a player", async () => {
    const { plain, enter, playOn } = await scene({ plainSockets: 2 });
    const [oldest, newest] = [await plain(), await plain()];
    await enter();
    await oldest.closed;
    expect(newest.socket.destroyed).toBe(false);
    await playOn();
  });

  test("has fewer from one address, and counts among them those that it is turning away", async () => {
    const limits = { plainSocketsPerAddress: 2, connectionsPerAddress: 2 };
    const { plain, relay, url, bystanders } = await testRelay(limits, { trustProxy: false });
    const playOn = await bystanders();
    const [, deaf] = [await plain(), await plain()];
    const key = "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
    deaf.socket.write(`GET ${url} HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${key}\r\n\r\n`);
    expect(`${await once(deaf.socket, "data")}`).toContain("101");
    await (await plain()).closed;
    expect(relay.counts).toMatchObject({ plainSockets: 2, connections: 2 });
    await playOn();
  });
});

import { describe, expect, test, vi } from "vitest";
import { MOST_MEMBERS, PATIENCE_MS, Room } from "../src/online/room.js";
import { HELLO, input, TABLE, testRelay } from "./helpers/relay.js";

describe("rooms", () => {
  test("two peers meet by a code, start on one seed, and hear each other's input", async () => {
    const { enter } = await testRelay();
    const a = await enter({ table: { ...TABLE, options: { lives: 3 } } });
    const b = await enter({ code: a.code, name: "Bo" });
    const start = await a.next("match");
    expect(start).toMatchObject({ seat: 0, options: { lives: 3 }, players: [{ name: "Ada" }, { name: "Bo" }] });
    expect(await b.next("match")).toEqual({ ...start, seat: 1 });
    a.send(input(3, ["press", "left"]));
    expect(await b.next("input")).toMatchObject({ seat: 0, to: 3, events: [["press", "left"]], final: 1 });
    b.send(input(2));
    expect(await a.next("input")).toMatchObject({ seat: 1, to: 2, final: 2 });
  });

  test("a code may be typed in lower case, with spaces and hyphens, and starts with the relay's prefix", async () => {
    const { enter } = await testRelay({}, { prefix: "E2" });
    const { code } = await enter();
    expect(code).toMatch(/^E2\w{8}$/);
    expect((await enter({ code: ` ${code.slice(0, 5).toLowerCase()} - ${code.slice(5)}` })).code).toBe(code);
  });

  test("another build or protocol is told so, as is one too many for a room", async () => {
    const { enter, hello, relay } = await testRelay();
    const { code } = await enter();
    expect(await (await hello({ code, build: "two" })).fate()).toBe("build");
    expect(await (await hello({ protocol: 99, table: "of another shape", name: 4 })).fate()).toBe("protocol");
    expect(relay.counts.rooms).toBe(1);
    for (let i = 1; i < MOST_MEMBERS; i++) await enter({ code });
    expect(await (await hello({ code })).fate()).toBe("roomFull");
  });

  test("a peer that holds the others up is no longer waited for", async () => {
    const { match, pass } = await testRelay();
    const [a, b] = await match();
    a.send(input(10));
    await b.next("input");
    pass(0);
    pass(PATIENCE_MS);
    expect(await a.next("seat")).toMatchObject({ seat: 1, active: false, final: 10 });
  });

  test("stopping tells every peer, even one that has not said hello", async () => {
    const { match, dial, close } = await testRelay();
    const peers = [...(await match()), await dial()];
    await close();
    for (const peer of peers) expect(await peer.closed()).toBe("stopping");
  });

  test("a plain request gets a short answer, and nothing is compressed", async () => {
    const { url, enter } = await testRelay();
    const page = url.replace("ws:", "http:");
    expect(await (await fetch(`${page}any/path`)).text()).toMatch(/^This is a Tickwright relay/);
    expect((await fetch(page, { method: "POST", body: "x" })).status).toBe(405);
    expect((await enter()).socket.extensions).toBe("");
  });
});

describe("seats", () => {
  test("input is for the sender's own seat whatever it says, and its other fields go no further", async () => {
    const [a, b] = await (await testRelay()).match();
    b.send({ ...input(2, ["press", "left"]), seat: 0, final: 99, more: "x" });
    const passedOn = { type: "input", seat: 1, to: 2, events: [["press", "left"]], lead: 0, final: 1 };
    expect(await a.next("input")).toEqual(passedOn);
  });

  test("a watcher can send no input", async () => {
    const { match, enter } = await testRelay();
    const [a] = await match();
    const watcher = await enter({ code: a.code, watch: true });
    watcher.send({ type: "fetch", match: 1, since: 0 });
    await watcher.next("page");
    watcher.send({ ...input(2, ["press", "left"]), seat: 1 });
    expect(await watcher.fate()).toBe("nonsense");
    expect(await a.fate()).toBe("open");
    expect(a.heard.filter(({ type }) => type === "input")).toEqual([]);
  });

  test("a seat is reclaimed only with its token, which no one else is told", async () => {
    const { match, enter, hello } = await testRelay();
    const [a, b] = await match();
    const { code } = a;
    b.socket.terminate();
    expect(await a.next("seat")).toMatchObject({ seat: 1, events: [["leave"]] });
    expect((await (await enter({ code, name: "Bo" })).next("match")).seat).toBeUndefined();
    for (const token of ["", b.token.slice(1), (await enter()).token])
      expect(await (await hello({ code, name: "Bo", token })).fate()).toBe("token");
    const back = await enter({ code, token: b.token });
    expect(await back.next("match")).toMatchObject({ seat: 1, late: true });
    await enter({ code, token: b.token });
    expect(await back.closed()).toBe("replaced");
    expect(b.token.length).toBeGreaterThanOrEqual(22);
    expect(JSON.stringify(a.heard)).not.toContain(b.token);
  });

  test("names stay text: markup is left as it is, and what drives a terminal is taken out", async () => {
    const { enter } = await testRelay();
    const a = await enter({ name: "<img src=x>" });
    await enter({ code: a.code, name: `\x1b[2J\u202eBo\n${"o".repeat(50)}` });
    const names = (await a.next("match")).players.map(({ name }) => name);
    expect(names).toEqual(["<img src=x>", `[2J Bo ${"o".repeat(13)}`]);
  });
});

describe("nonsense closes its sender, and no other room notices", () => {
  /** Bytes that `ws` would refuse to send. A mask of zeros leaves a payload as it is. */
  const raw =
    (...bytes) =>
    ({ socket }) =>
      socket._socket.write(Buffer.from(bytes));
  const text =
    (said) =>
    ({ socket }) =>
      socket.send(typeof said === "string" ? said : JSON.stringify(said));

  test.each([
    ["what is not JSON", text("{")],
    ["null", text("null")],
    ["a type that every object has", text({ type: "constructor" })],
    ["deep nesting", text(`{"type":"input","match":1,"events":${"[".repeat(30_000)}${"]".repeat(30_000)}}`)],
    ["a second hello", text(HELLO)],
    ["a tick that is no count", text(input(2.5))],
    ["input for a tick that is settled", text(input(1))],
    ["input far in the future", text(input(1e9))],
    ["another seat's event", text(input(2, [1, "press", "left"]))],
    ["a forged leave", text(input(2, ["leave"]))],
    ["a binary frame", ({ socket }) => socket.send(Buffer.from(JSON.stringify(input(2))))],
    ["text that is not UTF-8", raw(0x81, 0x81, 0, 0, 0, 0, 0xff)],
    ["a frame with no mask", raw(0x81, 1, 0x31)],
    ["an unknown opcode", raw(0x83, 0x80, 0, 0, 0, 0)],
    ["a compressed frame", raw(0xc1, 0x81, 0, 0, 0, 0, 0)],
  ])("%s", async (_, misbehave) => {
    const { match, bystanders } = await testRelay();
    const playOn = await bystanders();
    const [a, b] = await match();
    misbehave(b);
    b.send(input(3, ["press", "left"]));
    expect(await b.closed()).toBe("nonsense");
    expect(await a.next("seat")).toMatchObject({ seat: 1, active: false, events: [["leave"]] });
    expect(a.heard.filter(({ type }) => type === "input")).toEqual([]);
    await playOn();
  });

  test.each([
    ["input before hello", input(2)],
    ["no table", HELLO],
    ["a table for no one", { ...HELLO, table: { ...TABLE, min: 0 } }],
    ["a token for a room that is not yet open", { ...HELLO, table: TABLE, token: "x" }],
    ["a name that is not text", { ...HELLO, table: TABLE, name: { length: 1 } }],
  ])("%s opens no room", async (_, message) => {
    const { dial, relay, errors } = await testRelay();
    const peer = await dial();
    peer.send(message);
    expect([await peer.fate(), relay.counts.rooms, errors]).toEqual(["nonsense", 0, []]);
  });

  test("a broken request, and a socket that is reset", async () => {
    const { plain, match, bystanders } = await testRelay();
    const playOn = await bystanders();
    for (const request of [
      "\0\r\n\r\n",
      "GET //[?room=% HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n",
    ]) {
      const { socket, closed } = await plain();
      socket.write(request);
      await closed;
    }
    const [a, b] = await match();
    b.socket._socket.resetAndDestroy();
    await a.next("seat");
    await playOn();
  });

  test.each(["receive", "exit", "watchClock"])(
    "a fault of the relay's own in %s is told, and contained",
    async (name) => {
      const { match, bystanders, errors, pass } = await testRelay();
      const [, b] = await match();
      const playOn = await bystanders();
      const spy = vi.spyOn(Room.prototype, name).mockImplementationOnce(() => {
        throw new Error("planted");
      });
      if (name === "watchClock") pass(0);
      else b.send(name === "exit" ? "nonsense" : input(2));
      expect(await b.closed()).toBe("nonsense");
      spy.mockRestore();
      expect(errors.splice(0)).toEqual([new Error("planted")]);
      await playOn();
    },
  );
});

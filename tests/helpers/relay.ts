import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { PROTOCOL, readFromRelay } from "../../src/online/protocol.js";
import { REFUSALS, refusalOf } from "../../src/online/refusals.js";
import { startRelay } from "../../src/relay/start.js";

export const TABLE = { min: 2, max: 2, newcomers: false, options: {} };
export const HELLO = { type: "hello", protocol: PROTOCOL, build: "one", name: "Ada", profile: "" };

/** A real socket that speaks the protocol by hand. */
export async function dial(url, options = {}) {
  const socket = new WebSocket(url, options);
  onTestFinished(() => socket.terminate());
  const heard = [];
  let wake = () => {};
  socket.on("message", (data) => wake(heard.push(readFromRelay(`${data}`) ?? { type: "nonsense", text: `${data}` })));
  const closing = new Promise((resolve) => socket.on("close", (code, reason) => wake(resolve([code, `${reason}`]))));
  const peer = {
    socket,
    /** What has come, and has not been taken by `next`. */
    heard,
    send: (message) => socket.send(JSON.stringify(message)),
    /** Takes the first message of a type. */
    async next(type) {
      for (;;) {
        const at = heard.findIndex((each) => each.type === type);
        if (at >= 0) return heard.splice(at, 1)[0];
        if (socket.readyState === WebSocket.CLOSED) throw new Error(`No ${type} came: ${await closing}`);
        await new Promise((resolve) => (wake = resolve));
      }
    },
    /** Waits to be closed, and gives the refusal, which must have come with its reason, or "lost". */
    async closed() {
      const [code, reason] = await closing;
      const refusal = refusalOf(code);
      if (refusal) expect(reason).toBe(REFUSALS[refusal][1]);
      return refusal ?? "lost";
    },
    /** Gives "open" once the relay has read all that was sent and answered it, or else why it closed. */
    fate() {
      socket.ping();
      return Promise.race([once(socket, "pong").then(() => "open"), peer.closed()]);
    },
  };
  await once(socket, "open");
  return peer;
}

/** A relay on loopback, whose clock moves only when it is told to. Peers may say which address they are `from`. */
export async function testRelay(limits = {}, options = {}) {
  let nowMs = 0;
  const errors = [];
  const { url, relay, close } = await startRelay({
    // Most tests pass time in leaps, with no chance to answer a ping.
    limits: { missedPings: Infinity, ...limits },
    trustProxy: true,
    now: () => nowMs,
    onError: (error) => errors.push(error),
    ...options,
  });
  onTestFinished(() => close());
  let addresses = 0;
  const self = {
    ...{ url, relay, errors, close },
    pass(ms) {
      nowMs += ms;
      relay.sweep();
    },
    dial({ code, from = `10.0.0.${++addresses}`, ...options } = {}) {
      const query = code === undefined ? "" : `?room=${encodeURIComponent(code)}`;
      return dial(url + query, { headers: { "x-forwarded-for": from }, ...options });
    },
    /** Says hello, to the room with that `code` or else to a new one. */
    async hello({ code, from, autoPong = true, ...fields } = {}) {
      const peer = await self.dial({ code, from, autoPong });
      peer.send({ ...HELLO, table: code === undefined ? TABLE : undefined, ...fields });
      return peer;
    },
    /** The same, for a peer that must be let in. It has its `code` and `token`. */
    async enter(fields) {
      const peer = await self.hello(fields);
      const { code, token } = await peer.next("welcome");
      return Object.assign(peer, { code, token });
    },
    /** Two peers whose match has begun. */
    async match(first = {}, second = {}) {
      const a = await self.enter(first);
      const b = await self.enter({ code: a.code, name: "Bo", ...second });
      await Promise.all([a.next("match"), b.next("match")]);
      return [a, b];
    },
    /** Starts a match in another room, and gives a check that it plays on, and has heard of nothing else. */
    async bystanders() {
      const peers = await self.match();
      for (const peer of peers) await peer.fate().then(() => peer.heard.splice(0));
      return async () => {
        for (const peer of peers) peer.send(input(2, ["press", "fire"]));
        for (const [seat, peer] of peers.entries()) {
          expect(await peer.next("input")).toMatchObject({ seat: 1 - seat, to: 2, events: [["press", "fire"]] });
          expect(peer.heard.filter(({ type }) => type !== "final")).toEqual([]);
        }
        expect(errors).toEqual([]);
      };
    },
    /** A socket that is no WebSocket. */
    async plain() {
      const socket = connect(new URL(url).port, "127.0.0.1").on("error", () => {});
      onTestFinished(() => socket.destroy());
      const closed = new Promise((resolve) => socket.resume().on("close", resolve));
      await once(socket, "connect");
      return { socket, closed };
    },
  };
  return self;
}

/** Waits until the relay holds this much. */
export const holds = (relay, counts) => expect.poll(() => relay.counts).toMatchObject(counts);

export const input = (to, ...events) => ({ type: "input", match: 1, to, events, lead: 0 });

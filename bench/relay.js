// Loads a relay on loopback with two-player rooms. The relay has one process, and all of the peers share this one.
import { fork } from "node:child_process";
import { once } from "node:events";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { PROTOCOL } from "../dist/src/online/protocol.js";
import { figure, table, verdict } from "./measure.js";

const TICK_MS = 1000 / 60;
const [TARGET_ROOMS, TARGET_MS] = [200, 10];
const [WARM_MS, TIMED_MS] = [3000, 15_000];
/** A real peer waits when it is this many ticks ahead. */
const MOST_AHEAD = 15;
const TABLE = { min: 2, max: 2, newcomers: false, options: {} };

/** Sends what a real peer does: input on every second tick and on each that has events, and a hash each second. */
class Peer {
  tick = 1;
  heardTo = 1;
  sentAtMs = new Float64Array(256);
  /** Peers' frames do not fall together. */
  phase = Math.random();
  delays = [];

  constructor(url, address) {
    this.socket = new WebSocket(url, { headers: { "x-forwarded-for": address } });
    const hello = { type: "hello", protocol: PROTOCOL, build: "bench", name: "Player", profile: "{}", table: TABLE };
    this.socket.on("open", () => this.send(hello));
    this.socket.on("close", (code, reason) => {
      throw new Error(`The relay closed a peer: ${code} ${reason}`);
    });
    this.welcomed = new Promise((resolve) =>
      this.socket.on("message", (data) => {
        const { type, to, code } = JSON.parse(data);
        if (type === "welcome") resolve(code);
        if (type === "seat") throw new Error("The machine stalled for so long that the relay gave up on a peer.");
        if (type !== "input") return;
        this.heardTo = to;
        this.delays.push(performance.now() - this.other.sentAtMs[to % 256]);
      }),
    );
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  playTo(ticks) {
    while (this.tick + 1 <= ticks + this.phase && this.tick < this.heardTo + MOST_AHEAD) {
      const to = ++this.tick;
      const events = Math.random() < 8 / 60 ? [[to % 2 ? "press" : "release", "left"]] : [];
      this.sentAtMs[to % 256] = performance.now();
      if (events.length > 0 || to % 2 === 0) this.send({ type: "input", match: 1, to, events, lead: 2 });
      if (to % 60 === 0) this.send({ type: "hash", match: 1, tick: to, hash: "0123456789abcdef" });
    }
  }
}

/** Opens some rooms on a new relay, and gives `measure` the means to play them. */
async function withRooms(rooms, measure) {
  const child = fork("bench/relay-process.js", { execArgv: ["--expose-gc"] });
  const [url] = await once(child, "message");
  const ask = async (question) => child.send(question) && (await once(child, "message"))[0];
  const empty = await ask("memory");
  const peers = [];
  for (let room = 0; room < rooms; room++) {
    const address = `10.0.${room >> 8}.${room & 255}`;
    const first = new Peer(url, address);
    const second = new Peer(`${url}?room=${await first.welcomed}`, address);
    await second.welcomed;
    peers.push(Object.assign(first, { other: second }), Object.assign(second, { other: first }));
  }
  const beganMs = performance.now();
  /** Plays until every peer has reached a moment of the match, which takes longer if they cannot keep up. */
  const playUntil = async (ms) => {
    for (const last = ms / TICK_MS; peers.some(({ tick }) => tick + 1 < last); await sleep(1)) {
      const ticks = Math.min(last, (performance.now() - beganMs) / TICK_MS);
      for (const peer of peers) peer.playTo(ticks);
    }
  };
  const result = await measure({ peers, playUntil, ask, empty });
  for (const { socket } of peers) socket.removeAllListeners("message").removeAllListeners("close").terminate();
  child.disconnect();
  await once(child, "exit");
  return result;
}

async function delayOf({ peers, playUntil, ask }) {
  await playUntil(WARM_MS);
  for (const peer of peers) peer.delays = [];
  const [before, ownBefore, beganMs] = [await ask("cpu"), process.cpuUsage(), performance.now()];
  await playUntil(WARM_MS + TIMED_MS);
  const [after, own, tookMs] = [await ask("cpu"), process.cpuUsage(ownBefore), performance.now() - beganMs];
  const delays = Float64Array.from(peers.flatMap((peer) => peer.delays)).sort();
  const [middle, worst] = [0.5, 0.99].map((share) => delays[Math.floor(delays.length * share)]);
  const cores = [after.cpuMs - before.cpuMs, (own.user + own.system) / 1000].map((ms) => ms / tookMs);
  return { perSecond: (1000 * delays.length) / tookMs, middle, worst, cores, keptUp: tookMs < TIMED_MS * 1.02 };
}

async function memoryOf({ playUntil, ask, empty }) {
  await playUntil(10_000);
  await sleep(500);
  const { held, rss } = await ask("memory");
  return { held: held - empty.held, rss };
}

export async function relay() {
  console.log(`The machine's load average beforehand is ${figure(loadavg()[0])}.\n`);
  const rows = [];
  let [carried, misses] = [0, 0];
  for (const rooms of [1, 100, 200, 300, 400, 600, 800, 1000]) {
    const { perSecond, middle, worst, cores, keptUp } = await withRooms(rooms, delayOf);
    const shares = cores.map((share) => `${Math.round(100 * share)}%`);
    rows.push([rooms, figure(perSecond), figure(middle), figure(worst), ...shares, figure(loadavg()[0])]);
    if (!keptUp || worst >= TARGET_MS) misses++;
    else if (misses === 0) carried = rooms;
    if (misses >= 2 && rooms >= TARGET_ROOMS) break;
  }
  const head = [
    "Rooms",
    "Inputs a second",
    "Median ms",
    "99th percentile",
    "Relay's core",
    "Peers' core",
    "Load average",
  ];
  table(head, rows);
  console.log(
    `It carries ${carried} rooms with under ${TARGET_MS} ms added. Target ${TARGET_ROOMS}: ${verdict(carried >= TARGET_ROOMS)}\n`,
  );

  const [few, many] = [await withRooms(100, memoryOf), await withRooms(1000, memoryOf)];
  const row = (rooms, { held, rss }) => [rooms, figure(held / 1e6), figure(held / rooms / 1e3), figure(rss / 1e6)];
  table(["Rooms", "MB held after 10 s of play", "kB a room", "Resident MB"], [row(100, few), row(1000, many)]);
  const ratio = many.held / few.held;
  console.log(
    `Ten times the rooms hold ${figure(ratio)} times the memory. Target 12 at most: ${verdict(ratio <= 12)}\n`,
  );
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { encode } from "uqr";
import { describe, expect, onTestFinished, test } from "vitest";
import { buildIdOf } from "../src/loading/build-id.js";
import { loadSource } from "../src/loading/load.js";
import { lanAddresses } from "../src/tooling/host.js";
import { CHROMIUM, open } from "./helpers/browser.js";
import { BIN, cli, folderWith } from "./helpers/cli.js";
import { dial, HELLO, TABLE, testRelay } from "./helpers/relay.js";
import { pty, terminal } from "./helpers/terminal.js";

const gameWith = (keys) =>
  `import { defineGame } from "tickwright";\nexport default defineGame({ name: "tag", options: { lives: 3 }, setup: () => ({}), ${keys} });`;
const SCREEN = "screen: { width: 80, height: 60 }";
const cwd = folderWith({
  "game.ts": gameWith(`players: 2, ${SCREEN}`),
  "alone.ts": gameWith(SCREEN),
  "words.ts": gameWith("players: 2"),
});
const build = await buildIdOf(await loadSource(join(cwd, "game.ts")));

/** Starts a command on a free port, and waits until it has said all that it has to. */
async function started(args) {
  const child = spawn(process.execPath, [BIN, ...args.split(" "), "--port", "0"], { cwd });
  onTestFinished(() => child.kill("SIGKILL"));
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (said += text));
  await expect.poll(() => said, { timeout: 60_000 }).toContain("Ctrl-C stops it.");
  const [, port, code] = /\/\/[\d.]+:(\d+)\/(?:\?room=(\w+))?/.exec(said);
  return { child, said, port, code, at: `127.0.0.1:${port}` };
}

async function greet(url, fields, options) {
  const peer = await dial(url, options);
  peer.send({ ...HELLO, ...fields });
  return peer;
}

async function statusOf(at, headers, body) {
  const [response] = await once(request(`http://${at}/`, { headers, agent: false }).end(body), "response");
  return response.resume().statusCode;
}

const policyOf = (page) => /connect-src ([^";]*)/.exec(page)?.[1];

function refused(args, words) {
  const { status, stdout, stderr } = cli(args, { cwd });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(words);
  expect(stderr.trim().split("\n")).toHaveLength(1);
}

describe("relay", () => {
  test.skipIf(process.platform === "win32").each(["SIGINT", "SIGTERM"])(
    "is on loopback, says where, and tells its peers when %s stops it",
    async (signal) => {
      const { child, said, at } = await started("relay --prefix eu");
      expect(said).toContain(`A relay is listening at ws://${at}/\n`);
      const peer = await greet(`ws://${at}/any/path`, { table: TABLE }, { origin: "https://games.example" });
      expect((await peer.next("welcome")).code).toMatch(/^EU\w{8}$/);
      const exit = once(child, "exit");
      child.kill(signal);
      expect([await peer.closed(), await exit]).toEqual(["stopping", [0, null]]);
    },
  );

  test("keeps time by itself, and pings", async () => {
    const peer = await greet(`ws://${(await started("relay")).at}`, { table: TABLE });
    await once(peer.socket, "ping");
    expect(await peer.fate()).toBe("open");
  });

  test.each([
    ["relay", "crowded"],
    ["relay --trust-proxy", "open"],
  ])("to `%s`, a 61st room from a 61st forwarded address is %s", async (args, fate) => {
    const { at } = await started(args);
    const host = (i) => greet(`ws://${at}`, { table: TABLE }, { headers: { "x-forwarded-for": `10.0.0.${i}` } });
    for (let i = 0; i < 60; i++) await (await host(i)).next("welcome");
    expect(await (await host(60)).fate()).toBe(fate);
  });

  test("says how to mend a bad flag", async () => {
    const { port } = new URL((await testRelay()).url);
    refused(`relay --port ${port}`, `Cannot use port ${port} (EADDRINUSE). Choose another with --port.`);
    refused("relay --prefix a/b", "one to four letters or digits");
    refused(["relay", "--host", ""], "--host is empty");
    refused("relay game.ts", "Too many arguments");
  });
});

describe("host", () => {
  test("serves the page and its room on one port, and says how to join", async () => {
    const { child, said, code, at } = await started("host game.ts --option lives=5");
    const link = `http://${at}/?room=${code}`;
    for (const words of [`is at ${link}\n`, `${code.slice(0, 4)}-${code.slice(4)}`, `play game.ts --join "${link}"`])
      expect(said).toContain(words);
    expect(policyOf(await (await fetch(link)).text())).toBe(`'self' ws://${at}`);
    expect(await (await fetch(`http://${at}/game.js`)).text()).toContain(`online:{relay:"",build:"${build}"}`);

    const room = `ws://${at}/?room=${code}`;
    expect(await (await greet(room, { build: "another" })).fate()).toBe("build");
    const [a] = [await greet(room, { build }), await greet(room, { build }, { origin: `http://${at}` })];
    expect((await a.next("match")).options).toEqual({ lives: 5 });
    child.kill("SIGINT");
    if (process.platform !== "win32") expect(await a.closed()).toBe("stopping");
  });

  test.each([
    ["host game.ts", 403],
    ["host game.ts --lan", 200],
  ])("`%s` lets in no other site, and answers a network address with %i", async (args, status) => {
    const { at, port } = await started(args);
    const numbered = { host: `192.168.1.9:${port}` };
    expect(await statusOf(at, numbered)).toBe(status);
    const upgrade = await dial(`ws://${at}`, { headers: numbered }).then(() => "200", String);
    expect(upgrade).toContain(status);
    for (const headers of [{ host: `rebound.example:${port}` }, { origin: "http://other.example" }]) {
      expect(await statusOf(at, headers)).toBe(403);
      await expect(dial(`ws://${at}`, { headers })).rejects.toThrow("403");
    }
    expect(await statusOf(at, { "content-length": 1 }, "x")).toBe(413);
  });

  test("offers a home network's address before a container's", () => {
    const at = (address, more) => ({ address, family: "IPv4", internal: false, ...more });
    const interfaces = {
      lo: [at("127.0.0.1", { internal: true })],
      docker0: [at("172.17.0.1")],
      wlan0: [at("fe80::1", { family: "IPv6" }), at("192.168.1.9")],
    };
    expect(lanAddresses(interfaces)).toEqual(["192.168.1.9", "172.17.0.1"]);
  });

  test.skipIf(!pty)("draws the link's QR code in black on white of its own, with a margin", async () => {
    const session = terminal("host game.ts --port 0", { cwd, cols: 120, rows: 40 });
    await session.sees("Ctrl-C stops it.");
    const { data, size } = encode(/http:\S+/.exec(session.text())[0], { border: 4 });
    const colorAt = (x, y) => {
      const cell = session.screen.buffer.active.getLine(y >> 1).getCell(x);
      return ["█", y % 2 ? "▄" : "▀"].includes(cell.getChars()) ? cell.getFgColor() : cell.getBgColor();
    };
    expect(data.map((row, y) => row.map((_, x) => colorAt(x, y)))).toEqual(
      data.map((row) => row.map((dark) => (dark ? 16 : 231))),
    );
    expect(size).toBeLessThan(48);
  });

  test("refuses a game that cannot be played online, a wrong option and a port in use", async () => {
    refused("host alone.ts", "tag is for one player. Give defineGame players: 2");
    refused("host words.ts", "screen");
    refused("host game.ts --option live=1", '"lives"');
    refused(`host game.ts --port ${new URL((await testRelay()).url).port}`, "Cannot use port");
  });
});

describe("build --relay", () => {
  const built = (relay) => {
    const out = join(folderWith(), "page.html");
    return { ...cli(["build", "game.ts", "--relay", relay, "--out", out], { cwd }), out };
  };

  test.each([
    ["https://Relay.example/play", "wss://relay.example/play", "wss://relay.example", ""],
    ["ws://relay.example:81", "ws://relay.example:81/", "ws://relay.example:81", expect.stringContaining("wss://")],
  ])("with %s, the page knows its relay and its build, and may reach nothing else", (given, url, origin, warning) => {
    const { status, stdout, stderr, out } = built(given);
    expect([status, stdout, stderr]).toEqual([0, expect.stringContaining(url), warning]);
    const page = readFileSync(out, "utf8");
    expect(page).toContain(`online:{relay:"${url}",build:"${build}"}`);
    expect(policyOf(page)).toBe(origin);
  });

  test.each([
    ["game.ts --relay relay.example:80", "must be a URL such as"],
    ["game.ts --relay ftp://relay.example", "must be a URL such as"],
    ["game.ts --relay wss://me:secret@relay.example", "no password"],
    ["game.ts --relay wss://relay.example/?room=X", "no password, ? or #"],
    ['game.ts --relay wss://a";b', "Give --relay the relay's name"],
    ["game.ts --relay wss://*.example", "Give --relay the relay's name"],
    ["game.ts --relay ws://[::1]:80", "its IPv4 address"],
    ["alone.ts --relay wss://relay.example", "is for one player"],
  ])("refuses %s", (args, words) => {
    refused(`build ${args}`, words);
    expect(existsSync(join(cwd, "index.html"))).toBe(false);
  });

  test.skipIf(!CHROMIUM)("a built page and a hosted one can each reach their own relay, and no other", async () => {
    const [{ url }, { at }] = [await testRelay(), await started("host game.ts")];
    const reach = (urls) =>
      Promise.all(
        urls.map(
          (each) =>
            new Promise((resolve) =>
              Object.assign(new WebSocket(each), { onopen: () => resolve(true), onerror: () => resolve(false) }),
            ),
        ),
      );
    const fromFile = await open(pathToFileURL(built(url).out).href);
    expect(await fromFile.evaluate(reach, [url, (await testRelay()).url])).toEqual([true, false]);
    expect(await (await open(`http://${at}/`)).evaluate(reach, [`ws://${at}/`, url])).toEqual([true, false]);
  });
});

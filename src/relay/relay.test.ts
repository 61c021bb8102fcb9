import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { REFUSALS } from "../online/refusals.js";
import { networkOf } from "./addresses.js";
import { ALPHABET, CODE_LENGTH, newCode } from "./codes.js";
import { Allowance, LIMITS } from "./limits.js";
import { PlainSockets } from "./plain-sockets.js";

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["0:0:0:0:0:FFFF:C000:0207", "192.0.2.7"],
  ["2001:DB8:0:0001:a:b:c:d", "2001:db8:0:1::/64"],
  ["2001:db8::1:0:0:0:1", "2001:db8:0:1::/64"],
  ["2001:db8::ffff:192.0.2.7", "2001:db8:0:0::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["::", "0:0:0:0::/64"],
  [undefined, ""],
])("%s is counted as %s", (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test("any letter may stand anywhere in a code, and none looks like another", () => {
  const codes = Array.from({ length: 2000 }, () => newCode(""));
  for (let at = 0; at < CODE_LENGTH; at++) expect(new Set(codes.map((code) => code[at]))).toEqual(new Set(ALPHABET));
  expect(codes.join("")).not.toMatch(/[0O1IL2Z5S8BGU]/);
});

test("one address takes over two years, on average, to guess any room of a full relay", () => {
  const seconds = new Set(ALPHABET).size ** CODE_LENGTH / LIMITS.rooms / LIMITS.guesses.perSecond;
  expect(seconds).toBeGreaterThan(2 * 365 * 86_400);
});

test("an allowance saves up no more than its burst", () => {
  const allowance = new Allowance({ burst: 5, perSecond: 1 }, 0);
  expect([allowance.spend(1e6, 6), allowance.spend(1e6, 5), allowance.spend(1e6)]).toEqual([false, true, false]);
});

test("a socket that is being sent a page has longer than a silent one, but not for ever", () => {
  const [sockets, unread] = [new PlainSockets(LIMITS, false), new PassThrough()];
  unread.write(Buffer.alloc(1e6));
  unread.write("more");
  sockets.add(unread, 0);
  sockets.sweep(LIMITS.downloadMs - 1);
  expect(unread.destroyed).toBe(false);
  sockets.sweep(LIMITS.downloadMs);
  expect(unread.destroyed).toBe(true);
});

test("every reason fits in a close frame", () => {
  expect(Object.values(REFUSALS).filter(([, reason]) => Buffer.byteLength(reason) > 123)).toEqual([]);
});

test("the manual states each limit as it is", () => {
  const rows = readFileSync("docs/relay.md", "utf8").matchAll(/^\| `(\w+)` \| (\d[^|]*) \|/gm);
  const numbersIn = (text) => text.match(/\d[\d,.]*/g).map((each) => Number(each.replaceAll(",", "")));
  expect(Object.fromEntries([...rows].map(([, name, value]) => [name, numbersIn(value)]))).toEqual(
    Object.fromEntries(Object.entries(LIMITS).map(([name, value]) => [name, numbersIn(JSON.stringify(value))])),
  );
});

import { EventEmitter } from "tickwright";
import { simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";

/** Each subscribes `hear(emit, payload)` to some messages, and returns the way to send one. */
const BUSES = {
  "a game": (handlers) => {
    const game = blank();
    for (const [name, hear] of Object.entries(handlers)) game.on(name, ({ emit }, payload) => hear(emit, payload));
    return simulate(game).game.emit;
  },
  "an EventEmitter": (handlers) => {
    const emitter = new EventEmitter();
    const emit = (name, payload) => emitter.emit(name, payload);
    for (const [name, hear] of Object.entries(handlers)) emitter.on(name, (_, payload) => hear(emit, payload));
    return emit;
  },
};

describe.each(Object.keys(BUSES))("in %s", (bus) => {
  test("messages may nest 1,000 deep and no deeper, as often as they like", () => {
    let heard = 0;
    const emit = BUSES[bus]({ down: (emit, left) => ++heard && left > 1 && emit("down", left - 1) });
    for (let round = 1; round <= 2; round++) {
      emit("down", 1000);
      expect(() => emit("down", 1001)).toThrow("Messages nest more than 1000 deep");
      expect(heard).toBe(2000 * round);
    }
  });

  test("messages that follow one another do not count as nested", () => {
    let heard = 0;
    const emit = BUSES[bus]({ one: () => heard++ });
    for (let i = 0; i < 1100; i++) emit("one");
    emit("unheard");
    expect(heard).toBe(1100);
  });

  test("a cycle is named without the messages that branch off it", () => {
    const then = (next) => (emit) => [emit("aside"), emit(next)];
    const emit = BUSES[bus]({ a: then("b"), b: then("c"), c: then("a"), aside() {} });
    expect(() => emit("a")).toThrow(/for ever: (a → b → c → a|b → c → a → b|c → a → b → c)\./);
    expect(() => BUSES[bus]({ a: then("b"), b: then("a"), aside() {} })("a")).toThrow(
      /for ever: (a → b → a|b → a → b)\./,
    );
  });

  test("a long cycle is cut to twelve names", () => {
    const ring = Array.from({ length: 20 }, (_, i) => [`m${i}`, (emit) => emit(`m${(i + 1) % 20}`)]);
    expect(() => BUSES[bus](Object.fromEntries(ring))("m0")).toThrow(/for ever: (m\d+ → ){11}m\d+\. Stop/);
  });
});

test("messages may nest 1,000 deep from a handler of input too", () => {
  const pressing = (depth) => {
    const game = blank()
      .onPress("fire", ({ emit }) => emit("down"))
      .on("down", ({ state, emit }) => state.log.push(0) < depth && emit("down"));
    return simulate(game).tap("fire").step().state.log.length;
  };
  expect(pressing(1000)).toBe(1000);
  expect(() => pressing(1001)).toThrow("down → down");
});

test("setup's messages arrive in order, with their payloads, before onEnter", () => {
  const game = blank({
    setup({ emit }) {
      emit("note", 1);
      emit("note", 2);
      return [];
    },
  });
  game.onEnter(({ state }) => state.push("enter")).on("note", ({ state }, n) => state.push(n));
  expect(simulate(game).state).toEqual([1, 2, "enter"]);
});

test("a message must be a string", () => {
  expect(() => simulate(blank()).game.emit(undefined)).toThrow("emit() needs a message, not undefined.");
  expect(() => blank().on(undefined, () => {})).toThrow("on() needs a message, not undefined.");
});

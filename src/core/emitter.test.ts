import { EventEmitter } from "tickwright";
import { expect, test } from "vitest";

/** An emitter, three listeners, and a way to see which of them hear a message. */
function three() {
  const emitter = new EventEmitter();
  const heard = [];
  const [a, b, c] = ["a", "b", "c"].map((name) => () => heard.push(name));
  const hear = (message) => {
    emitter.emit(message);
    return heard.splice(0).join("");
  };
  return { emitter, a, b, c, hear };
}

test("listeners hear their own message, oldest first, every time", () => {
  const { emitter, a, b, c, hear } = three();
  emitter.on("hit", b).on("miss", c).on("hit", a);
  expect(["hit", "miss", "hit", "other"].map(hear)).toEqual(["ba", "c", "ba", ""]);
});

test("off removes one listener or all of a message's, and clear removes every one", () => {
  const { emitter, a, b, c, hear } = three();
  emitter.on("hit", a).on("hit", b).once("hit", c).on("miss", a).once("miss", b).on("end", c);
  emitter.off("hit", a).off("miss").off("unknown", a).off("end", a);
  expect(["hit", "hit", "miss", "end"].map(hear)).toEqual(["bc", "b", "", "c"]);
  emitter.clear();
  expect(["hit", "end"].map(hear)).toEqual(["", ""]);
});

test("once is heard once, even when an earlier listener sends the message again", () => {
  const { emitter, a, hear } = three();
  emitter.once("hit", () => emitter.emit("hit")).once("hit", a);
  expect([hear("hit"), hear("hit")]).toEqual(["a", ""]);
});

test("a change of listeners counts from the next message", () => {
  const { emitter, a, b, hear } = three();
  emitter.once("hit", () => emitter.off("hit", a).on("hit", b)).on("hit", a);
  expect([hear("hit"), hear("hit")]).toEqual(["a", "b"]);
});

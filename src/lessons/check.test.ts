import { defineGame, Movable, sprite } from "tickwright";
import { assertReplay } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { HangError } from "../core/errors.js";
import { runCheck } from "./check.js";

class Bat extends Movable {
  color = "gold";
}

const bats = () =>
  defineGame({
    name: "bats",
    screen: { width: 100, height: 100 },
    controls: { east: ["ArrowRight", "KeyD"], fire: ["Space"] },
    kinds: { Bat },
    setup: ({ add }) => ({ bat: add(new Bat(10, 20)), shots: 0 }),
  })
    .onUpdate(({ state, input }) => (state.bat.vx = input.held("east") ? 30 : 0))
    .onPress("fire", ({ emit }) => emit("shot", 7))
    .on("shot", ({ state }) => state.shots++);

const checked = (check, fresh = bats) => runCheck({ step: "A", checks: { A: check }, fresh, files: { "a.txt": "a" } });
const throwing = (error) => () => {
  throw error;
};

describe("a check", () => {
  test("tells what it did and saw, up to the first thing that is wrong, and gives that run", () => {
    const { passed, saw, replay } = checked((tester) => {
      tester.hold("KeyD", 1000);
      tester.expect(Math.round(tester.one("Bat").x) === 40, "the bat moved", "it did not");
      for (let i = 0; i < 3; i++) tester.tap("Space");
      tester.expect(true, "", "");
      tester.click(5, 6);
      tester.wait(9000, () => tester.game.tick === 97);
      tester.expect(tester.field("shots") === 4, "four", "there were\nnot four shots");
      tester.expect(true, "too late", "");
    });
    expect(passed).toBe(false);
    expect(saw.split("\n")).toEqual([
      "I held D for a second, and the bat moved.",
      "I tapped Space 3 times, clicked at 5, 6 and waited for half a second, and there were not four shots.",
    ]);
    expect(replay.ticks).toBe(97);
    assertReplay(bats(), JSON.stringify(replay));
  });

  test("that arranges things keeps its objects, and its replay begins there", () => {
    const { passed, saw, replay } = checked((tester) => {
      const bat = tester.one("Bat");
      tester.hold("ArrowRight", 100);
      tester.arrange("moved the bat", () => (bat.x = 70));
      tester.wait(100);
      tester.did("put the bat at 70");
      tester.expect(bat.x === 70 && tester.field("bat") === bat, "it stayed", "it moved");
    });
    expect([passed, saw, replay.ticks]).toEqual([true, "I put the bat at 70, and it stayed.", 12]);
    expect(replay.save).toBeDefined();
    assertReplay(bats(), JSON.stringify(replay));
  });

  test("sees messages, files, broken invariants, and what is on the screen", () => {
    const dot = sprite("x", { x: "red" });
    const fresh = () =>
      bats()
        .invariant("no shots", ({ state }) => state.shots < 2)
        .onDraw((_, screen) => {
          screen.text("Hi", 50, 0, { align: "right", color: "red" });
          screen.group({ x: 30, y: 30, scale: 2 }, () => screen.circle(0, 0, 5, "blue"));
          screen.line(1, 2, 9, 4, "lime");
          screen.sprite(dot, 3, 3, 4, 4);
          screen.rect(200, 0, 5, 5, "offscreen");
        });
    let seen = [];
    checked((tester) => {
      tester.tap("Space");
      const before = tester.brokenInvariants();
      tester.arrange("shot", ({ state }) => state.shots++);
      seen = [
        tester.messages,
        tester.file("a.txt"),
        before,
        tester.brokenInvariants().length,
        tester.drawn().map(Object.values),
      ];
    }, fresh);
    expect(seen).toEqual([
      ...[[{ name: "shot", payload: 7, subscribers: 1 }], "a", [], 1],
      [
        ["rect", 10, 20, 16, 16, "gold", ""],
        ["text", 39, 0, 11, 8, "red", "Hi"],
        ["circle", 20, 20, 20, 20, "blue", ""],
        ["polygon", 1, 2, 8, 2, "lime", ""],
        ["image", 3, 3, 4, 4, "", ""],
      ],
    ]);
  });

  test.each([
    [(tester) => tester.tap("ArrowUp"), 'I went to press Up, and none of your controls has the key "ArrowUp".'],
    [(tester) => tester.field("bat.colour"), 'I could not find state.bat.colour in your game. There is "color"'],
    [(tester) => tester.kind("bat"), 'I could not find a class bat in your kinds. There is "Bat"'],
    [(tester) => tester.one("Ball"), "I could not find any Ball in your game."],
    [(tester) => tester.file("b.txt"), "I could not find a file called b.txt."],
  ])("names what it cannot find: %#", (check, words) => {
    expect(checked(check)).toMatchObject({ passed: false, saw: expect.stringContaining(words) });
  });

  test.each([
    ["loading", throwing(new Error("Oops")), /^Your game went wrong\. .*Oops\.$/, undefined],
    ["a handler", () => bats().on("shot", throwing("Oops")), /^I tapped Space, and your game went wrong\./, "crash"],
    ["drawing", () => bats().onDraw(throwing(new Error("Oops"))), /your game went wrong\. .*Oops/, undefined],
    ["an invariant", () => bats().invariant("calm", ({ state }) => !state.shots), /own rule.*"calm"/, "invariant"],
    ["a loop", () => bats().on("shot", throwing(new HangError("Too long"))), /got stuck\. .*Too long/, undefined],
  ])("blames the game for a fault in %s", (_, fresh, words, fault) => {
    const { passed, saw, replay } = checked((tester) => {
      tester.tap("Space");
      tester.expect(true, "all was well", "");
    }, fresh);
    expect([passed, replay?.fault?.kind]).toEqual([false, fault]);
    expect(saw).toMatch(words);
  });

  test("gives what fuzz finds, with its replay", () => {
    const fresh = () => bats().invariant("few shots", ({ state }) => state.shots < 3);
    const { passed, saw, replay } = checked((tester) => tester.expectNoBugs(5000), fresh);
    expect([passed, replay.fault.kind]).toEqual([false, "invariant"]);
    expect(saw).toMatch(/^I let the engine play by itself, and it found a bug\. .*"few shots"/);
  });

  test("passes a game that cannot be replayed, and offers no replay", () => {
    const fresh = () => bats().onUpdate(({ state }) => (state.shots = Math.random()));
    expect(checked((tester) => tester.wait(500), fresh)).toEqual({
      passed: true,
      saw: "I waited for half a second, and nothing went wrong.",
    });
  });

  test.each([
    [undefined, "export default defineChecks"],
    [{ A: "soon" }, 'must be a function, not "soon"'],
    [{ a() {} }, 'no check for "A". Did you mean "a"?'],
    [{ A: (tester) => tester.jump() }, "jump is not a function"],
    [{ A: (tester) => tester.tap("R") }, '"R" is not a key. Did you mean "KeyR"?'],
    [{ A: (tester) => tester.hold("left", 100) }, 'Did you mean "ArrowLeft"?'],
    [{ A: (tester) => tester.expect(true) }, "needs words for both results"],
    [{ A: (tester) => tester.wait("long") }, 'such as 1000, not "long"'],
    [{ A: async (tester) => tester.expect(false, "", "no") }, "cannot be async"],
  ])("that is itself wrong fails, and says so: %#", (checks, words) => {
    const { passed, saw } = runCheck({ step: "A", checks, fresh: bats, files: {} });
    expect(passed).toBe(false);
    expect(saw).toContain(words);
    expect(saw).toMatch(/mistake in the lesson|whoever wrote the lesson/);
  });
});

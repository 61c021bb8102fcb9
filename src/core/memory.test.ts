import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { Memory } from "./memory.js";

/** A run, and a class of working memory whose instances are numbered and log what is asked of them. */
function remembering() {
  const calls = [];
  let made = 0;
  class Notes extends Memory {
    id = ++made;
    flush() {
      calls.push(`flush ${this.id}`);
    }
    release() {
      calls.push(`release ${this.id}`);
    }
  }
  const game = blank();
  game.scene("map");
  const run = simulate(game);
  const go = (change, name) => {
    run.game.scenes[change](name);
    return run.step().game.memory(Notes).id;
  };
  return { run, Notes, calls, go };
}

test("there is one instance of each class for each visit to a scene", () => {
  const { run, Notes, go } = remembering();
  class Other extends Memory {}
  expect(run.game.memory(Notes)).toBe(run.step().game.memory(Notes));
  expect(run.game.memory(Other)).toBeInstanceOf(Other);
  expect([go("push", "map"), go("replace", "map"), go("pop"), go("push", "map")]).toEqual([2, 3, 1, 4]);
});

test.each(["snapshot", "save", "hash"])("a %s flushes every scene's, which playing does not", (take) => {
  const { run, Notes, calls, go } = remembering();
  run.game.memory(Notes);
  go("push", "map");
  expect(calls).toEqual([]);
  run[take]();
  expect(new Set(calls)).toEqual(new Set(["flush 1", "flush 2"]));
});

test("what a flush writes is in the snapshot, the save and the hash", () => {
  const game = blank({ setup: () => ({ count: 0 }) });
  const behind = () => {
    const run = simulate(game);
    run.game.memory(
      class extends Memory {
        flush() {
          run.state.count = 7;
        }
      },
    );
    return run;
  };
  const plain = simulate(game);
  plain.state.count = 7;
  expect(behind().hash()).toBe(plain.hash());
  expect(simulate(game, { save: behind().save() }).state).toEqual({ count: 7 });
  expect(simulate(game).restore(behind().snapshot()).state).toEqual({ count: 7 });
});

test("leaving a scene releases its memory, and covering one does not", () => {
  const { run, Notes, calls, go } = remembering();
  run.game.memory(Notes);
  go("push", "map");
  go("replace", "map");
  expect(calls).toEqual(["release 2"]);
  go("pop");
  expect(calls).toEqual(["release 2", "release 3"]);
});

test("a restore releases every scene's, and starts afresh", () => {
  const { run, Notes, calls, go } = remembering();
  const snapshot = run.snapshot();
  run.game.memory(Notes);
  go("push", "map");
  run.restore(snapshot);
  expect([calls, run.game.memory(Notes).id]).toEqual([["release 1", "release 2"], 3]);
});

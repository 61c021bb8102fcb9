import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { assertReplay, explore, fuzz, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { audit, reasonIn } from "../src/lessons/audit.js";
import { readLesson } from "../src/lessons/read.js";
import { ATTEMPTS, RIGHT } from "./fixtures/lessons/attempts.js";
import { ROOT } from "./helpers/cli.js";
import { check, lessonCalled, loaderOf, TEACHERS_EXAMPLE } from "./helpers/lessons.js";

async function audited(lesson, files) {
  const steps = [];
  for await (const step of audit(lesson, files, check)) steps.push(step);
  return steps;
}

/** Makes each replacement in the first file that has its text. */
function edited(texts, edits) {
  const files = { ...texts };
  for (const [from, to] of edits) {
    const path = Object.keys(files).find((each) => files[each].replace(from, to) !== files[each]);
    expect(path, `${from} is in the solution`).toBeDefined();
    files[path] = files[path].replace(from, to);
  }
  return files;
}

const gameOf = (files) => loaderOf(files)("game.js");

describe.each(readdirSync(join(ROOT, "lessons")))("the %s lesson", (name) => {
  const { lesson, files } = lessonCalled(name);
  const last = lesson.steps.at(-1);

  test("passes each step with its solution, and fails it with its starting code", async () => {
    const steps = await audited(lesson, files);
    expect(steps.filter(({ sound, words }) => !sound || /could not finish/.test(words))).toEqual([]);
    expect(Object.keys(loaderOf(files)("checks.ts"))).toEqual(steps.map(({ title }) => title));
  });

  test("still passes each step once it is finished, with a replay that plays", () => {
    for (const { title } of lesson.steps) {
      const { passed, saw, replay } = check(title, { ...files, ...last.solution });
      expect(passed, saw).toBe(true);
      if (replay) assertReplay(gameOf(last.solution), JSON.stringify(replay));
    }
  });

  test("has as many steps as the page for teachers says", () => {
    const row = new RegExp(`lessons/${name}/.*\\| ${lesson.steps.length} \\|`);
    expect(readFileSync(join(ROOT, "docs/teachers.md"), "utf8")).toMatch(row);
  });

  test.each(lesson.steps)("$title: passes other right answers, and tells each wrong one why", ({ title, solution }) => {
    const attempts = ATTEMPTS[name][title];
    expect(new Set(attempts.map(([verdict]) => verdict === RIGHT)).size).toBe(2);
    for (const [verdict, ...edits] of attempts) {
      const result = check(title, { ...files, ...edited(solution, edits) });
      expect.soft(result.passed, `${edits}\n${result.saw}`).toBe(verdict === RIGHT);
      if (verdict !== RIGHT) expect.soft(reasonIn(result), `${edits}`).toContain(verdict);
    }
  });
});

describe("the last bug is found before its mend, and not after", { timeout: 300_000 }, () => {
  const lastOf = (name) => lessonCalled(name).lesson.steps.at(-1);

  test("in the dungeon, by explore", () => {
    const { start, solution } = lastOf("dungeon");
    expect(explore(gameOf(start))).toMatchObject({ winnable: true, deadEnd: ["south", "east", "take", "eat"] });
    expect(explore(gameOf(solution))).toMatchObject({ ok: true, deadEnd: null });
  });

  test.each([
    ["blocks", "inside the walls"],
    ["shooter", "lives never go below 0"],
  ])("in %s, by fuzz", (name, invariant) => {
    const { start, solution, text } = lastOf(name);
    const pasted = /```js\n(.*?)```/s.exec(text)?.[1] ?? "";
    const before = gameOf({ ...start, "game.js": start["game.js"] + pasted });
    for (const seed of [1, 2, 3]) {
      const { findings } = fuzz(before, { seed, ticks: 500_000, stopAtFirst: true });
      expect(findings).toMatchObject([{ message: expect.stringContaining(invariant) }]);
    }
    expect(fuzz(gameOf(solution), { ticks: 20_000 }).findings).toEqual([]);
  });
});

test.each(["left", "right"])("in blocks, holding %s takes no new piece over the wall", (side) => {
  const game = gameOf(lessonCalled("blocks").lesson.steps.at(-1).start);
  const colors = new Set();
  for (let seed = 1; seed <= 40; seed++) {
    const run = simulate(game, { seed }).press(side).step(120);
    colors.add(run.state.piece.color);
    expect([run.outcome, run.state.piece.y]).toEqual(["playing", 4]);
  }
  expect(colors.size).toBe(7);
});

describe("the lesson on the page for teachers", () => {
  const lesson = readLesson(TEACHERS_EXAMPLE["lesson.md"]);

  test("is sound, and says what the page says", async () => {
    const words = "I held Right for a second, and the bat did not move right";
    expect(await audited(lesson, TEACHERS_EXAMPLE)).toEqual([
      { title: "Steer it", sound: true, words: expect.stringContaining(words) },
    ]);
    expect(readFileSync(join(ROOT, "docs/teachers.md"), "utf8")).toContain(words);
  });

  test("needs a check only for a step that has a solution", async () => {
    const more = "\n## Well done\n\nRead on.\n\n## Paint it\n\n### Solution\n\n```diff game.js\n+// Red\n```\n";
    expect(await audited(readLesson(TEACHERS_EXAMPLE["lesson.md"] + more), TEACHERS_EXAMPLE)).toMatchObject([
      { sound: true },
      { sound: true },
      { sound: false, words: expect.stringContaining('no check for "Paint it"') },
    ]);
  });

  test.each([
    ["too easy", "bat.x > start", "true", "passes before the pupil has done anything"],
    ["too hard", "bat.x > start", "false", "Its solution does not pass: I held Right"],
    ["misnamed", '"Steer it"', '"Steer It"', 'Did you mean "Steer It"?'],
  ])("is not sound with a check that is %s", async (_, from, to, words) => {
    const steps = await audited(lesson, { "checks.ts": TEACHERS_EXAMPLE["checks.ts"].replace(from, to) });
    expect(steps).toMatchObject([{ sound: false, words: expect.stringContaining(words) }]);
  });
});

import { defineAdventure } from "tickwright/adventure";
import { explore } from "tickwright/testing";
import { expect, test } from "vitest";
import { lockAndKey } from "../../bench/worlds.js";
import { cli, folderWith } from "../helpers/cli.js";
import { FAULTY } from "../helpers/faulty.js";

test.each(Object.entries(FAULTY))("finds and shrinks %s", (_, { files, flags, kind, inputs }) => {
  const cwd = folderWith(files);
  const found = cli(`fuzz index.ts --ticks 2000000 --threads 1 --first --json ${flags}`, { cwd });
  const [finding] = found.json().findings;
  expect([found.status, finding.kind]).toEqual([1, kind]);
  expect(finding.inputs).toBeLessThanOrEqual(inputs);
  const replayed = cli(`replay ${finding.replay} --game index.ts --json`, { cwd });
  expect([replayed.status, replayed.json().fault.message]).toEqual([1, finding.message]);
});

test("solve wins Space from its title screen, past an endless mode with a higher score", () => {
  const cwd = folderWith({});
  const { solved, replay } = cli("solve space --ticks 6000000 --json", { cwd }).json();
  expect(solved).toBe(true);
  expect(cli(`replay ${replay} --game space --json`, { cwd }).json().outcome).toBe("won");
});

test("the same seed and ticks give the same findings, on one thread or on three", () => {
  const cwd = folderWith(FAULTY["the end of a corridor"].files);
  const [one, three] = [1, 3].map((threads) =>
    cli(`fuzz index.ts --ticks 450000 --seed 7 --threads ${threads} --json`, { cwd }).json(),
  );
  expect(one.findings).toHaveLength(1);
  expect(three).toEqual(one);
});

test("in a world too large for shortest routes, it still finds routes, and says that they may be longer", () => {
  const world = lockAndKey({ rooms: 40, items: 12, carryLimit: 3, seed: 2 });
  world.rules.unshift({
    command: "melt key11",
    if: { carrying: "key11", flag: Object.keys(world.flags).slice(0, 10) },
    move: { key11: "nowhere" },
  });
  const report = explore(defineAdventure(world));
  expect(report).toMatchObject({ complete: true, ok: false, shortest: { win: false, deadEnd: false } });
  expect([report.win.at(-1), report.deadEnd.at(-1), report.states.length > 19]).toEqual([
    "ring bell",
    "melt key11",
    true,
  ]);
});

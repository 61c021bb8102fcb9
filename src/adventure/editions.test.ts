// The replays in fixtures/v1/grammar were recorded by the first release. Each has lines that mean something else now.
import { assertReplay, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { releasedFile } from "../../tests/helpers/released.js";

const game = await loadGame("tests/fixtures/v1/grammar/world.yaml");

test.each(["verbs", "put", "nouns", "weapon", "walk"])("a replay of format 1 keeps its grammar: %s", (name) => {
  const text = releasedFile(`grammar/${name}.replay.json`);
  assertReplay(game, text);

  const { events, hashes, seed } = JSON.parse(text);
  const run = simulate(game, { seed });
  for (const [, , line] of events) run.type(line);
  expect(run.hash()).not.toBe(hashes.at(-1)[1]);
  assertReplay(game, run.replay());
});

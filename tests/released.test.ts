// The files in fixtures/v1 stand for those that users hold. If one of these tests fails, the engine is what must change.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as tickwright from "tickwright";
import { assertReplay, loadGame, simulate } from "tickwright/testing";
import { expect, test, vi } from "vitest";
import { fileStore } from "../src/hosts/node/store.js";
import { folderWith, ROOT } from "./helpers/cli.js";
import { RECORDED, recordedGame, releasedFile } from "./helpers/released.js";
import { stillWorldHash } from "./helpers/still.js";
import { typeErrors } from "./helpers/types.js";
import { visit } from "./helpers/visit.js";

test.each(RECORDED.filter((name) => name !== "bodies"))(
  "%s: its replays are exact, and its save goes on to the same end",
  async (name) => {
    const game = await recordedGame(name);
    for (const file of ["replay", "resumed.replay"]) assertReplay(game, releasedFile(`recorded/${name}.${file}.json`));

    const { events, hashes, ticks, outcome } = JSON.parse(releasedFile(`recorded/${name}.replay.json`));
    const playOn = (run) => {
      while (run.tick < ticks)
        run.engine.step(events.flatMap(([tick, ...event]) => (tick === run.tick + 1 ? [event] : [])));
      return [run.hash(), run.outcome];
    };
    const loaded = simulate(game, { save: releasedFile(`recorded/${name}.save.json`) });
    const savedAgain = simulate(game, { save: loaded.save() });
    for (const run of [loaded, savedAgain]) expect(playOn(run)).toEqual([hashes.at(-1)[1], outcome]);
  },
);

// This run is full of what docs/saves.md lists as mended. On tick 19 a rising lift meets a crate that is older than it.
test("bodies: its replay is exact until it meets a mended fault, and its save opens whole and plays on", async () => {
  const game = await recordedGame("bodies");
  const { events, hashes, seed, highScores } = JSON.parse(releasedFile("recorded/bodies.replay.json"));
  const run = simulate(game, { seed, highScores });
  const playTo = (tick) => {
    while (run.tick < tick) run.engine.step(events.flatMap(([at, ...event]) => (at === run.tick + 1 ? [event] : [])));
    return run.hash();
  };
  // The second is what the release gives for that tick.
  expect([playTo(1), playTo(18)]).toEqual([hashes[0][1], "f9dfada6ec5ce393"]);
  playTo(19);
  const [crate] = run.game.all("crate");
  expect(crate.y + crate.height).toBe(run.state.lift.y);

  const loaded = simulate(game, { save: releasedFile("recorded/bodies.save.json") });
  expect(JSON.parse(loaded.save()).heap.length).toBe(JSON.parse(releasedFile("recorded/bodies.save.json")).heap.length);
  loaded.step(600);
  expect(loaded.game.all(tickwright.Body).filter((body) => loaded.state.tiles.blocks(body))).toEqual([]);
});

test("bodies that touch no moving solid have the hashes that the release gives them", () => {
  const RELEASED = ["68e568cdd164d4ce", "f52df01a9658cf7a", "241a1ee41fad5deb", "6a685ef6e6db59cf", "1c909ec501031757"];
  expect(RELEASED.map((_, i) => stillWorldHash(tickwright, simulate, i + 1))).toEqual(RELEASED);
});

test.each(["space", "tetromino", "dungeon"])("the first files of %s still open", async (name) => {
  const game = await recordedGame(name);
  const replay = releasedFile(`${name}.replay.json`);
  assertReplay(game, replay);
  expect(simulate(game, { save: releasedFile(`${name}.save.json`) }).hash()).toBe(JSON.parse(replay).hashes.at(-1)[1]);
});

test("an adventure that was saved in mid-question takes the answer, and then the commands that were to follow", async () => {
  const run = simulate(await recordedGame("cellar"), { save: releasedFile("recorded/cellar.save.json") });
  run.type("iron");
  expect(run.state).toMatchObject({ room: "cellar", items: { "iron key": "player", "brass key": "stairs" } });
});

test.each([undefined, "a new id"])(
  "a host finds the stored high scores, keys, volume, save and left run, with the id %s",
  async (id) => {
    const folder = folderWith();
    cpSync(join(ROOT, "tests/fixtures/v1/recorded/data"), folder, { recursive: true });
    vi.stubEnv("XDG_DATA_HOME", folder);
    const menus = await loadGame("tests/fixtures/v1/programs/menus");
    menus.config.id = id;
    const tab = visit(menus, { store: fileStore(menus), time: Date.now() });
    const { game, session } = tab;
    expect([game.highScores("easy"), game.highScores("hard"), game.state.best]).toEqual([[63, 46], [82, 54], 63]);
    expect(session.seat.controls).toMatchObject({ ok: ["KeyZ", "PadStart"], up: ["PadX", "ArrowUp"] });
    expect(session.player.data).toMatchObject({ volume: 0.3, muted: true });
    expect(tab.choose("Continue").game.tick).toBe(800);
    expect(tab.choose("Load", "Slot 1").game.scenes.current).toBe("settings");
    vi.unstubAllEnvs();
  },
);

test("the programs that were written against the release still type-check", () => {
  const folder = join(ROOT, "tests/fixtures/v1/programs");
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"));
  expect(names).toContain("surface.ts");
  expect(typeErrors(Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))])))).toBe("");
});

import { aseprite } from "tickwright";
import { expect, test } from "vitest";
import { assetFrom, sheetOf } from "../../tests/helpers/maps.js";
import { DrawList } from "../graphics/draw-list.js";

const PNG = sheetOf(16, 1, 8);

function sheetWith(frames, meta = {}) {
  return assetFrom(aseprite, { "s.json": JSON.stringify({ frames, meta }), "s.png": PNG });
}

/** What each animation shows, as places in the sheet, with a dash for nothing. Tags are written as "walk 0 3". */
function played(names, tags, version = "1.3.7-x64") {
  const frames = names.map((filename, i) => ({ filename, frame: { x: 8 * i, y: 0, w: 8, h: 8 }, duration: 100 }));
  const frameTags = tags.map((tag) => tag.split(" ")).map(([name, from, to]) => ({ name, from: +from, to: +to }));
  const shown = ({ from }) => (from[2] ? from[0] / 8 : "-");
  const all = [...sheetWith(frames, { frameTags, version }).data.tags];
  return Object.fromEntries(all.map(([name, tag]) => [name, tag.frames.map(shown).join("")]));
}
const named = (title, numbers) => [...numbers].map((number) => `${title} ${number}.aseprite`);

test("the tags of several files each count from their own file's first frame", () => {
  const names = [...named("hero", "0123"), "rock.aseprite", ...named("bat", "012")];
  expect(played(names, ["idle 0 1", "run 2 3", "idle 0 0", "flap 1 2"])).toEqual({
    ...{ idle: "01", run: "23", flap: "67" },
    ...{ "hero/idle": "01", "hero/run": "23", "bat/idle": "5", "bat/flap": "67" },
  });
  expect(played([...named("a", "01"), ...named("b", "0123")], ["x 0 1", "y 2 3"])).toMatchObject({ x: "01", y: "45" });
  expect(played([...named("a", "01"), ...named("b", "012")], ["y 0 2"])).toMatchObject({ y: "234" });
  expect(played(["k_0", "k_1", "q_0", "q_1"], ["x 0 1", "y 0 1"])).toMatchObject({ x: "01", y: "23" });
});

test("a frame that Ignore Empty left out shows as nothing, and keeps its turn", () => {
  const tags = ["blink 0 2", "walk 3 4", "die 5 6"];
  expect(played(named("hero", "02345"), tags)).toEqual({ blink: "0-1", walk: "23", die: "4-" });
  expect(played(named("hero", "123"), ["appear 0 1", "stay 2 3"])).toEqual({ appear: "-0", stay: "12" });
  const sheet = sheetWith([{ filename: "a 1.ase", frame: { x: 0, y: 0, w: 8, h: 8 } }], {
    frameTags: [{ name: "a", from: 0, to: 1 }],
  });
  const screen = new DrawList({ width: 9, height: 9 }, 1);
  screen.sprite(sheet.animation("a"), 0, 0);
  expect([screen.commands, sheet.animation("a").width, sheet.frameCount]).toEqual([[], 8, 1]);
});

test("the versions that moved their tags to suit are taken at their word", () => {
  expect(played(named("hero", "0234"), ["blink 0 1", "gone 2 1", "walk 2 3"], "1.2.30-x64")).toEqual({
    blink: "01",
    walk: "23",
  });
});

test("a sheet that is split by tags or by layers finds its frames by their names", () => {
  const split = [...named("hero #walk", "02"), ...named("hero #jump", "01")];
  expect(played(split, ["walk 1 3", "jump 6 7", "unsent 8 9"])).toEqual({ walk: "0-1", jump: "23" });
  expect(played(["king_run_0", "king_run_1", "page_run_0"], ["king_run 0 1", "page_run 0 0"])).toEqual({
    king_run: "01",
    page_run: "2",
  });
  expect(played(["all_0", "hit_0", "hit_1", "all_3"], ["all 0 3", "hit 1 2"])).toEqual({ all: "0123", hit: "12" });
  expect(played([...named("hero (body)", "012"), ...named("hero (hat)", "012")], ["nod 1 2"])).toEqual({ nod: "12" });
});

test("names that a person chose leave the tags counting the sheet's own frames", () => {
  for (const names of [
    ["a0", "a1", "b0", "b1"],
    ["1", "2", "3", "4"],
    ["w", "x", "y", "z"],
    ["f10", "f20", "f30", "f40"],
  ])
    expect(played(names, ["p 0 1", "q 2 3"])).toEqual({ p: "01", q: "23" });
  expect(() => played(named("hero", "01"), ["far 0 99"])).toThrow(
    'the tag "far" runs from frame 0 to 99, but there are 2',
  );
});

test("inner padding is no part of the picture", () => {
  const frame = {
    frame: { x: 3, y: 0, w: 10, h: 8 },
    spriteSourceSize: { x: 1, y: 5, w: 6, h: 4 },
    sourceSize: { w: 16, h: 16 },
  };
  const screen = new DrawList({ width: 99, height: 99 }, 1);
  screen.sprite(sheetWith([frame]).frame(0), 10, 20);
  expect(screen.commands).toMatchObject([{ from: [5, 2, 6, 4], x: 11, y: 25, width: 6, height: 4 }]);
});

test("a hash whose keys have been sorted keeps its frames in order", () => {
  const names = Array.from({ length: 12 }, (_, i) => `hero ${i}.aseprite`);
  const frames = names.map((name, i) => [name, { frame: { x: 8 * i, y: 0, w: 8, h: 8 } }]).sort();
  expect(sheetWith(Object.fromEntries(frames)).data.frames.map(({ name }) => name)).toEqual(names);
});

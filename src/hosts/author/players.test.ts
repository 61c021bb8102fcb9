import { assertReplay } from "tickwright/testing";
import { expect, test } from "vitest";
import { develop, gameOf } from "../../../tests/helpers/bench.js";
import { DrawList } from "../../graphics/draw-list.js";

const CODE = `const game = defineGame({
  name: "race", screen: { width: 320, height: 240 },
  players: { min: 2, max: 4 }, seats: [{ go: ["KeyA"], hop: ["KeyS"] }, {}],
  controls: { go: ["Space"], hop: ["KeyH"] }, profile: { wins: 0 },
  setup: (world) => ({ cars: world.players.map((player) => {
    const follow = Object.assign(world.add(new GameObject(1000 * player.index, 0)), { width: 10, height: 10 });
    player.camera = new Camera({ follow });
    return follow;
  }) }),
});
game.onPress("go", ({ state }, player) => state.cars[player?.index ?? 0].y++);`;

const places = (author) => author.state.cars.map(({ y }) => y);

/** Taps A on the first of some pads. */
function tapPad(author, ...names) {
  for (const down of [[["PadA", 100]], []])
    author.tab.front.readPads(new Map(names.map((name, i) => [name, new Map(i ? [] : down)])));
  return author.ticks();
}

test("the log says whose input it was, the tree lists the players, and both wind back", () => {
  const author = develop(CODE).tap("KeyA").tap("Space", 2);
  expect(author.report.messages.slice(0, 2)).toEqual(["3  · Player 2: release go", "3  · Player 2: press go"]);
  expect(author.report.tree.map(({ label }) => label)).toEqual(expect.arrayContaining(["players", "cameras"]));
  expect(places(author.seek(2))).toEqual([1, 1]);
  expect(places(author.do("play").tap("KeyA"))).toEqual([2, 1]);
});

test("a click picks what its part of the screen shows, and outlines it there", () => {
  const author = develop(CODE).ticks();
  const screen = new DrawList({ width: 320, height: 240 }, 1);
  author.bench.pickAt({ x: 240, y: 120 });
  author.bench.decorate(screen);
  expect(author.report.picked[0].label).toBe("objects[1]");
  const outlines = screen.commands.filter(({ stroke }) => stroke === "#ffd75f");
  expect(outlines.map(({ x, placing }) => x + placing.x)).toEqual([1075, 235]);
});

test("an edit keeps the pads in their seats, and gives each player what is new", () => {
  const author = develop(CODE);
  tapPad(tapPad(tapPad(author, "a"), "b", "a"), "c", "a", "b");
  author.tab.front.press("KeyH", "keys");
  author.ticks().edit("({ cars:", "({ laps: world.players.map(() => 0), cars:").edit("wins: 0", "wins: 0, cups: []");
  expect(places(tapPad(author.edit(author.code.replace(/, hop: \["Key."\]/g, "")), "c", "a", "b"))).toEqual([0, 0, 1]);
  expect(author.state.laps).toEqual([0, 0, 0]);
  expect(new Set(author.game.players.map(({ profile }) => profile.cups ?? "none")).size).toBe(3);
});

test("players can be taken away and put back, or be added to, and no input is given to another", () => {
  const several = 'players: { min: 2, max: 4 }, seats: [{ go: ["KeyA"], hop: ["KeyS"] }, {}],';
  const code = CODE.replace("player.camera = new Camera({ follow });", "");
  const author = develop(code).tap("KeyA").tap("Space", 2);
  expect(places(author.edit(several, ""))).toEqual([1]);
  expect(author.report.status).toContain("changed its players");
  expect(places(author.edit(code))).toEqual([1, 2]);
  expect(places(author.edit("min: 2", "min: 3"))).toEqual([1, 2, 0]);
  const alone = develop(code.replace(several, "")).tap("Space");
  expect(places(alone.edit(code))).toEqual([1, 0]);
});

test("a test that is made has every player, and their input", () => {
  const author = develop(CODE);
  tapPad(tapPad(tapPad(tapPad(author, "a"), "b", "a"), "c", "a", "b"), "c", "a", "b");
  const { replay } = author.ask("makeTest");
  expect(JSON.parse(replay).players).toHaveLength(3);
  assertReplay(gameOf(CODE), replay);
  expect(() => assertReplay(gameOf(CODE.replace("player?.index ?? 0", "0")), replay)).toThrow();
});

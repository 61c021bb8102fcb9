import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { tiledMap } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { ROOT } from "./helpers/cli.js";
import { blank } from "./helpers/games.js";
import { typeErrors } from "./helpers/types.js";

const RELEASED = `import { addMenu, defineGame, type MapObject, type MenuOptions, type Game, type Paint, type Screen, Tiles, tiledMap, tileMap } from "tickwright";
export const letters: Record<MapObject["shape"], string> = { rectangle: "r", ellipse: "e", point: "p", polygon: "g", polyline: "l", text: "t", tile: "i" };
export const maps = [new URL("file:///a.tmx")].map(tiledMap);
const game = defineGame({ name: "a", screen: { width: 9, height: 9 }, controls: { a: ["Space"] }, setup() {} });
game.onPress("a", ({ scenes }) => { ["x"].forEach(scenes.push); ["x"].forEach(scenes.replace); [1].forEach(scenes.pop); });
const o: MenuOptions<Game<void, "a", {}>, "a"> = { title: "t", x: 1, y: 1, up: "a", down: "a", confirm: "a", items: [{ label: "x", choose: ({ scenes }) => scenes.pop() }] };
addMenu(game, o); export const n: number = o.items.length + o.x + o.title.length;
export const box = (s: Screen, p?: Paint) => s.rect(0, 0, 1, 1, p);
const style = { color: "red", font: "serif" };
export const words = (s: Screen) => s.text("a", 0, 0, style);
export const t = (options: { layers?: readonly string[] }) => new Tiles(tileMap("a", 1, { a: {} }), options);
`;

test("what the released signatures allowed still compiles", () => {
  expect(typeErrors({ "game.ts": RELEASED })).toBe("");
});

test("a config that was typed apart gives its handlers no player, however it is passed", () => {
  const code = `import { defineGame, type GameConfig } from "tickwright";
const config: GameConfig<number, "a", {}> = { name: "a", controls: { a: ["Space"] }, setup: () => 1 };
defineGame(config).onPress("a", (_, times = 2) => times * 2);
defineGame({ ...config, name: "b" }).onPress("a", (_, times = 2) => times * 2);
defineGame({ ...config, players: 2 }).onPress("a", (_, player) => player.index);
const two: GameConfig<number, "a", {}, object, 2> = { ...config, players: 2 };
defineGame(two).onPress("a", (_, player) => player.index);`;
  expect(typeErrors({ "game.ts": code })).toBe("");
});

test("a world's rules still all have commands, though defineAdventure also takes those that come after one", () => {
  const code = `import { type AfterRuleSpec, defineAdventure, type RuleSpec, type WorldSpec } from "tickwright/adventure";
export const rulesOf = (world: WorldSpec): readonly RuleSpec[] => world.rules ?? [];
export const gameOf = (world: WorldSpec) => defineAdventure(world);
const world: WorldSpec<RuleSpec | AfterRuleSpec> = { start: "a", rooms: {}, rules: [{ after: "wait" }] };
defineAdventure(world);
defineAdventure({ start: "a", rooms: {}, rules: [{ command: "sing" }, { after: "wait", chance: 0.5 }] });`;
  expect(typeErrors({ "game.ts": code })).toBe("");
});

test("an index in the place of options is passed over", () => {
  const url = pathToFileURL(join(ROOT, "examples/platformer/level.tmx"));
  const maps = [url, url].map(tiledMap);
  const game = blank({ assets: { maps }, setup: ({ scenes }) => ["a", "b"].forEach(scenes.push) });
  for (const name of ["a", "b"]) game.scene(name);
  expect([simulate(game).game.scenes.current, maps[1].width > 0]).toEqual(["b", true]);
});

test("handlers get a player, in types too, only in a game that has players", () => {
  const code = `import { addMenu, type AnyGame, type Definition, defineGame, type Game, type Screen } from "tickwright";
import { simulate } from "tickwright/testing";
const controls = { left: ["ArrowLeft"], fire: ["Space"] };
const two = defineGame({ name: "a", players: 2, controls, seats: [{ left: ["KeyA"] }, {}], profile: { wins: 0 }, setup: (world) => ({ x: world.players.map(() => 0) }) });
two.onPress("fire", ({ state }, player) => state.x[player.index] + player.profile.wins).onClick((_, { x }, { name }) => name + x);
two.scene("title").onAnyKey((_, player) => player.input.held("left"));
// @ts-expect-error
two.onUpdate(({ players }) => players[1].input.held("jump"));
addMenu(two, { title: "t", x: 1, y: 1, up: "left", down: "left", confirm: "fire", items: [{ label: "x", choose: ({ state }) => state.x.pop() }] });
export const x: number = simulate(two, { players: 2 }).state.x[0];
// @ts-expect-error
simulate(two).player(1).press("jump");
export const any: AnyGame = two;
export const plain: Definition<{ x: number[] }, "left" | "fire", {}, { wins: number }> = two;
defineGame({ name: "a", players: { min: 1, max: 4 }, controls, setup() {} }).onRelease("fire", (_, player) => player.index);
// @ts-expect-error
defineGame({ name: "a", players: 2, controls, seats: [{ jump: ["KeyA"] }], setup() {} });
const one = defineGame({ name: "a", controls, setup() {} });
// @ts-expect-error
one.onPress("fire", (_: Game, player: unknown) => player);
one.onPress("fire", (_, times = 2) => times * 2);
export const names = (screen: Screen): string[] => ["left"].map(screen.keyName, screen);`;
  expect(typeErrors({ "game.ts": code })).toBe("");
});

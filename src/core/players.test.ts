import { addMenu, Camera, defineGame, GameObject } from "tickwright";
import { assertReplay, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { DrawList } from "../graphics/draw-list.js";
import { packLuggage } from "../state/start.js";
import { seatControls } from "./seats.js";

function duel(config = {}) {
  const game = blank({
    players: 2,
    setup: (world) => ({ x: world.players.map(() => 0), log: [] }),
    ...config,
  });
  game.onUpdate(({ players, state }) => {
    for (const { index, input } of players) state.x[index] = (state.x[index] ?? 0) + input.axis("left", "right");
  });
  game.onPress("fire", ({ state }, player) => state.log.push(`fire ${player.index}`));
  return game;
}

function withComings(game) {
  game.onPlayerJoin(({ state }, { name }) => state.log.push(`join ${name}`));
  game.onPlayerLeave(({ state }, { name }) => state.log.push(`leave ${name}`));
  return game;
}

describe("input", () => {
  test("each player has their own, and game.input is the first's", () => {
    const run = simulate(duel());
    run.player(1).press("left").tap("fire");
    run.press("right", 0.5).step(4);
    expect(run.state).toEqual({ x: [2, -4], log: ["fire 1"] });
    expect([run.game.input.held("left"), run.game.players[1].input.held("left")]).toEqual([false, true]);
    expect(run.game.players[1].input.pressed("fire")).toBe(false);
  });

  test("every handler of input is told whose it was", () => {
    const game = blank({ players: 3 });
    const note =
      (what) =>
      (game, ...rest) =>
        game.state.log.push(`${what} ${rest.at(what === "click" ? 1 : 0).index}`);
    game.onRelease("left", note("release")).onAnyKey(note("key")).onClick(note("click"));
    game.onRepeat("left", { delayMs: 50, everyMs: 1000 }, note("repeat"));
    const run = simulate(game);
    run.player(2).press("left").step(5).release("left").step();
    run.player(1).click(3, 4).step();
    expect(run.state.log).toEqual(["repeat 2", "key 2", "repeat 2", "release 2", "click 1", "key 1"]);
    expect(run.game.players.map(({ input }) => input.pointer.x)).toEqual([160, 3, 160]);
  });

  test("a game that has not asked for players is given none, and stores none", () => {
    const game = blank();
    game.onPress("fire", ({ state }, extra = "nothing") => state.log.push(extra));
    const run = simulate(game).tap("fire").step();
    expect(run.state.log).toEqual(["nothing"]);
    expect(run.game.players.map(({ index }) => index)).toEqual([0]);
    expect(run.save() + run.replay()).not.toMatch(/players|inputs|Player/);
    expect(JSON.parse(run.replay()).formatVersion).toBe(1);
  });

  test("any player can work a menu", () => {
    const game = blank({ players: 2 });
    const items = ["a", "b"].map((label) => ({ label, choose: ({ state }) => state.log.push(label) }));
    addMenu(game, { title: "t", x: 0, y: 0, up: "left", down: "right", confirm: "fire", items });
    const run = simulate(game).step();
    run.player(1).tap("right").step().tap("fire").step();
    expect(run.state.log).toEqual(["b"]);
  });
});

describe("coming and going", () => {
  const range = { players: { min: 2, max: 4 } };

  test("a run has the fewest players unless it is given more", () => {
    expect(simulate(duel(range)).state.x).toHaveLength(2);
    expect(simulate(duel(range), { players: 4 }).state.x).toHaveLength(4);
  });

  test("the game hears the first players, one who leaves, one who comes back and one who is new", () => {
    const game = withComings(duel(range));
    game.onRelease("left", ({ state }, { index }) => state.log.push(`release ${index}`));
    const run = simulate(game);
    run.player(1).press("left").step(2).leave().step(3);
    expect(run.game.players.map(({ present }) => present)).toEqual([true, false]);
    run.player(1).join().step();
    run.player(2).join("Ada").press("right").step(3);
    expect(run.state.x).toEqual([0, -2, 3]);
    expect(run.state.log.join()).toBe("join Player 1,join Player 2,release 1,leave Player 2,join Player 2,join Ada");
    assertReplay(game, run.replay());
  });

  test("a covered scene hears of it, among its own objects", () => {
    const game = duel();
    game.onPlayerLeave(({ add }) => add(new GameObject(0, 0, "grave")));
    game.scene("pause").onPress("left", ({ scenes }) => scenes.pop());
    game.onPress("left", ({ scenes }) => scenes.push("pause"));
    const run = simulate(game).tap("left").step();
    run.player(1).leave().step();
    expect(run.game.all()).toHaveLength(0);
    expect(run.tap("left").step().game.all("grave")).toHaveLength(1);
  });

  test("a player can be kept in the state, through a save and a snapshot", () => {
    const game = blank({ players: 2, setup: ({ players }) => ({ owner: players[1], held: 0 }) });
    game.onUpdate(({ state }) => (state.held += +state.owner.input.held("left")));
    const run = simulate(game);
    run.player(1).press("left").step(2);
    const loaded = simulate(game, { save: run.save() }).step(3);
    run.restore(run.snapshot()).step(3);
    expect([loaded.state.held, loaded.hash()]).toEqual([5, run.hash()]);
    expect(loaded.state.owner).toBe(loaded.game.players[1]);
    assertReplay(game, loaded.replay());
  });

  test("the first player's profile is the game's, the others have the defaults, and one may be brought", () => {
    const game = withComings(duel({ ...range, profile: { wins: 0, seen: new Set() } }));
    const { game: played, engine } = simulate(game, { profile: { wins: 7 } });
    const brought = packLuggage(game, { seen: new Set(["cave"]) });
    engine.step([
      ["player", 2, "join", "", brought],
      ["player", 3, "join", "", '{"heap":[7]}'],
    ]);
    expect(played.players[0].profile).toBe(played.profile);
    expect(played.players.map(({ profile }) => [profile.wins, ...profile.seen])).toEqual([[7], [0], [0, "cave"], [0]]);
  });
});

describe("a split screen", () => {
  function race() {
    const game = blank({
      players: { min: 2, max: 8 },
      setup(world) {
        for (const player of world.players) {
          const follow = Object.assign(world.add(new GameObject(player.index * 1000, 0)), { width: 2, height: 2 });
          player.camera = new Camera({ follow, bounds: { x: 0, y: -500, width: 9000, height: 1000 } });
        }
        return {};
      },
    });
    game.onDraw((_, screen) => screen.text(`hud ${screen.viewer} ${screen.width}`, 0, 0));
    return game.onDraw((_, screen) => screen.text(`all ${screen.viewer} ${screen.width}`, 0, 0), { wholeScreen: true });
  }
  function texts(run, viewer) {
    const screen = Object.assign(new DrawList({ width: 320, height: 240 }, 1), { viewer });
    run.show.draw(run.engine, screen);
    return screen.commands.flatMap(({ type, text, placing }) => (type === "text" ? `${text} at ${placing.x}` : []));
  }

  test("each camera keeps to its bounds within its own part, and knows where that is", () => {
    const [one, two] = simulate(race()).step().game.players;
    expect([one.camera.x, two.camera.x]).toEqual([80, 1001]);
    expect(two.camera.toWorld({ x: 240, y: 120 })).toEqual({ x: 1001, y: 1 });
  });

  test("each part is drawn as its player's display", () => {
    expect(texts(simulate(race()))).toEqual(["hud 0 160 at 0", "hud 1 160 at 160", "all undefined 320 at 0"]);
  });

  test("online, a display shows its own player alone", () => {
    const run = simulate(race());
    run.engine.start({ online: true });
    expect(texts(run, 1)).toEqual(["hud 1 320 at 0", "all 1 320 at 0"]);
  });

  test.each([2, 3, 4, 5, 6, 7, 8])("the parts of %i players are on the screen, and do not overlap", (players) => {
    const areas = simulate(race(), { players }).game.players.map(({ area }) => area);
    expect(new Set(areas.map(({ x, y }) => `${x},${y}`)).size).toBe(players);
    for (const { x, y, width, height } of areas)
      expect([x % width, y % height, x + width <= 320, y + height <= 240]).toEqual([0, 0, true, true]);
  });
});

describe("seats", () => {
  const controls = { left: ["ArrowLeft", "PadLeft"], fire: ["Space"], pause: ["KeyP"] };

  test("a key is one seat's, and every seat has a pad's buttons", () => {
    const config = { controls, seats: [{ left: ["KeyA"], fire: ["Space"] }, {}] };
    expect([0, 1, 2].map((index) => seatControls(config, index))).toEqual([
      { left: ["KeyA", "PadLeft"], fire: ["Space"], pause: ["KeyP"] },
      { left: ["ArrowLeft", "PadLeft"], fire: [], pause: [] },
      { left: ["PadLeft"], fire: [], pause: [] },
    ]);
  });

  test("with none, the keyboard is the first player's", () => {
    expect([0, 1].map((index) => seatControls({ controls }, index).fire)).toEqual([["Space"], []]);
  });
});

test.each([
  [() => duel({ players: 9 }), "players must be a number from 1 to 8"],
  [() => duel({ players: { min: 3, max: 2 } }), "a range such as { min: 2, max: 4 }"],
  [() => duel({ seats: [{}, {}, {}] }), "a list of up to 2"],
  [() => duel({ seats: [{ lfet: ["KeyA"] }] }), 'Did you mean "left"?'],
  [() => duel({ seats: [{ left: ["a"] }] }), '"a" in seats[0].left is not a key'],
  [() => duel({ seats: [{ left: ["KeyA"] }, { fire: ["KeyA"] }] }), '"KeyA" is in seats[0] and seats[1]'],
  [() => defineGame({ name: "a", seats: [{}], setup() {} }), "such as players: 2"],
  [() => blank().onPlayerJoin(() => {}), "Give defineGame players: 2"],
  [() => simulate(duel(), { players: 3 }), "test is for 2 players, not 3"],
  [() => simulate(blank(), { players: 2 }), "Give defineGame players: 2"],
  [() => simulate(duel()).player(2), "test has no player 2"],
  [
    () =>
      simulate(duel({ players: { min: 1, max: 2 } }))
        .player(1)
        .tap("fire"),
    "run.player(1) is not in this run",
  ],
  [
    () =>
      simulate(duel({ players: { min: 1, max: 2 } }))
        .player(1)
        .join(),
    "it has no onPlayerJoin",
  ],
  [() => simulate(blank(), { save: simulate(duel()).save() }), "has changed its players"],
])("a mistake says what to do: %#", (mistake, words) => {
  expect(mistake).toThrow(words);
});

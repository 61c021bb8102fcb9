import { assertReplay } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { blank } from "../../../tests/helpers/games.js";
import { memoryStore } from "../../../tests/helpers/store.js";
import { DrawList } from "../../graphics/draw-list.js";
import { PRETEND_BUILD, PretendNetwork } from "../../online/pretend.js";
import { tableFor } from "../../online/table.js";
import { OnlineFront } from "./front.js";
import { OnlineSession } from "./session.js";
import { codeIn, spaced } from "./words.js";

/** Space wins, and adds to the winner's profile. */
function race(config = {}) {
  const game = blank({ players: 2, profile: { wins: 0 }, setup: () => ({ x: [0, 0, 0], score: 5 }), ...config });
  game.onUpdate(({ players, state }) => {
    for (const { index, input } of players) state.x[index] += input.axis("left", "right");
  });
  return game.onPress("fire", ({ profile, end }, player) => {
    player.profile.wins++;
    profile.wins += 100;
    end("won");
  });
}

/** A room on a pretend network, and the tabs that come to it. */
function party(game, latencyMs = 100) {
  const network = Object.assign(new PretendNetwork(tableFor(game), 1), { latencyMs });
  const tabs = new Set();
  const ticks = (count = 30) => {
    for (let i = 0; i < count; i++) {
      for (const { front } of tabs) front.tick();
      network.pass(1000 / 60);
    }
  };
  function open({ store = memoryStore(), build = PRETEND_BUILD, name, watch } = {}) {
    const cable = network.connect();
    const session = new OnlineSession(game, { store }, { dial: cable.dial, build });
    const files = new Map();
    const front = new OnlineFront(session, { canType: true, deliver: (file, text) => files.set(file, text) && file });
    const tab = {
      ...{ session, front, cable, store, files, notices: [], game: session.run.engine.game },
      page: () => front.menu.page && [front.menu.page.title, front.menu.page.note].filter(Boolean).join(": "),
      labels: () => front.menu.page.items.map(({ label }) => label),
      choose: (label) => front.menu.choose(tab.labels().indexOf(label)),
      tap: (key) => front.press(key, "keys") ?? session.seat.release(key),
      stored: () => new OnlineSession(game, { store }, session.link).player.data,
      close: () => session.part() ?? (tabs.delete(tab) && session.peer.close()),
    };
    session.notices.on((notice) => notice && tab.notices.push(notice));
    front.begin();
    if (name) session.rename(name);
    session.enter({ code: "PRETEND", watch });
    tabs.add(tab);
    ticks();
    return tab;
  }
  return { open, ticks };
}

describe("the lobby", () => {
  test("waits for enough players, and then for the first to start, even if that changes", () => {
    const { open, ticks } = party(race({ players: { min: 2, max: 4 } }));
    const ada = open({ name: "Ada" });
    expect(ada.page()).toBe("Room PRE-TEND: Waiting for 1 more player. Give them the code.");
    const [bo, cy] = [open({ name: "Bo" }), open()];
    expect(cy.page()).toContain("Waiting for Ada to start. There is room for 1 more.");
    expect(cy.front.menu.page.items[0].detail).toBe("Ada, Bo, Player 3 (you)");
    ada.choose("Leave");
    ticks();
    expect(ada.labels()).toContain("Host a game");
    bo.choose("Start");
    ticks();
    expect([bo.page(), cy.page(), cy.notices]).toEqual([undefined, undefined, ["You are Player 2."]]);
    expect(cy.game.players.map(({ name }) => name)).toEqual(["Bo", "Player 2"]);
  });

  test("a different build is told so, and the others are not troubled", () => {
    const { open } = party(race());
    const [first, other] = [open(), open({ build: "another" })];
    expect([other.page(), other.labels()]).toEqual([
      expect.stringContaining("a different build of the game"),
      ["Back"],
    ]);
    expect(first.page()).toContain("Waiting for 1 more");
  });

  test("a room whose players have all gone begins again for those who come next", () => {
    const { open, ticks } = party(race());
    for (const tab of [open(), open()]) tab.close();
    const next = open();
    expect(next.page()).toContain("Waiting for 1 more");
    const last = open();
    // Its players might yet come back, so it waits to be told.
    expect(last.page()).toContain("Waiting for Player 1 to start.");
    next.choose("Start");
    ticks();
    expect([last.session.match.seat, next.session.match.seat, next.page()]).toEqual([1, 0, undefined]);
  });

  test("two with one name are told apart, and a name can be changed while waiting", () => {
    const { open, ticks } = party(race({ players: 3 }));
    const [first, second] = [open({ name: "Ada" }), open({ name: "Ada" })];
    const here = () => first.front.menu.page.items[0].detail;
    expect(here()).toBe("Ada (you), Ada 2");
    second.session.rename("Bo");
    ticks();
    expect(here()).toBe("Ada (you), Bo");
  });

  test("a name that is changed in a match is used from the next", () => {
    const { open, ticks } = party(race());
    const [ada, bo] = [open(), open({ name: "Bo" })];
    bo.session.rename("Cy");
    bo.session.ready();
    ticks();
    expect(ada.notices.at(-1)).toBe("Bo wants a rematch.");
    ada.session.ready();
    ticks();
    expect(ada.game.players[1].name).toBe("Cy");
  });

  test("a code is read however it is typed", () => {
    expect(["qtrx-mx3r", " QTRX MX3R\n", "https://a.example/g?x=1&room=QTRXMX3R#top"].map(codeIn)).toEqual(
      Array(3).fill("QTRXMX3R"),
    );
    expect(["QTRXMX3R", "BQTRXMX3R"].map(spaced)).toEqual(["QTRX-MX3R", "B-QTRX-MX3R"]);
  });
});

describe("a match", () => {
  test("each player has the plain controls, and a display of their own", () => {
    const game = race({ seats: [{ left: ["KeyA"] }, {}] });
    const viewers = [];
    game.onDraw((_, { viewer }) => viewers.push(viewer));
    const { open, ticks } = party(game);
    const tabs = [open(), open(), open({ watch: true })];
    tabs[0].front.press("ArrowLeft", "keys");
    tabs[1].front.press("ArrowRight", "keys");
    ticks();
    expect(tabs[2].game.state.x.map(Math.sign)).toEqual([-1, 1, 0]);
    for (const { session } of tabs) session.run.director.draw(session.run.engine, new DrawList(game.screen, 1));
    expect([viewers, tabs[2].notices, tabs[0].notices.at(-1)]).toEqual([
      [0, 1, undefined],
      ["You are watching."],
      "Someone is watching.",
    ]);
  });

  test("an action whose keys are all in seats has the first seat's", () => {
    const controls = { left: [], right: ["PadRight"], fire: ["Space"] };
    const seats = [{ left: ["KeyA"], right: ["KeyD"], fire: ["KeyF"] }, { left: ["KeyJ"] }];
    const { session } = party(race({ controls, seats })).open();
    expect(session.seat.controls).toEqual({ left: ["KeyA"], right: ["KeyD", "PadRight"], fire: ["Space"] });
  });

  test.each([
    ["the menu", ({ front }) => front.openMenu()],
    ["a change of window", ({ front }) => front.wait()],
  ])("%s lets go of the keys, and pauses no one", (_, goAway) => {
    const { open, ticks } = party(race());
    const [ada, bo] = [open(), open()];
    ada.front.press("ArrowLeft", "keys");
    ticks();
    goAway(ada);
    const before = bo.game.tick;
    ticks(100);
    expect([bo.game.tick - before, bo.game.players[0].input.held("left")]).toEqual([100, false]);
  });

  test("it says whom it is waiting for, who has gone, and who is back", () => {
    const { open, ticks } = party(race());
    const [ada, bo] = [open(), open({ name: "Bo" })];
    bo.cable.stalledUntilMs = 2500;
    ticks(60);
    expect(ada.front.caption).toEqual({ text: "Waiting for Bo…" });
    ticks(120);
    bo.cable.cut();
    ticks();
    expect([ada.front.caption, bo.front.caption.text]).toEqual([
      undefined,
      "The connection was lost. Trying to get back…",
    ]);
    bo.cable.isCut = false;
    ticks(90);
    expect([bo.front.caption, ada.notices.slice(1)]).toEqual([undefined, ["Bo has left.", "Bo is back."]]);
  });

  test("a connection that never comes back is given up, and the replay is still there", () => {
    const game = race();
    const { open, ticks } = party(game);
    const [ada] = [open(), open()];
    ada.cable.cut();
    ticks(130 * 60);
    expect(ada.page()).toBe("Out of the room: The connection was lost, and did not come back.");
    ada.choose("Download replay");
    assertReplay(game, ada.files.get("test.replay.json"));
  });

  test("a tab that was closed has its seat again, and a second tab does not take it", () => {
    const { open, ticks } = party(race());
    const [ada, bo] = [open(), open()];
    ticks(600);
    bo.close();
    const [again, second] = [open({ store: bo.store }), open({ store: bo.store })];
    again.front.press("ArrowRight", "keys");
    ticks();
    expect([again.session.match.seat, second.session.match.seat, ada.game.state.x[1] > 0]).toEqual([
      1,
      undefined,
      true,
    ]);
  });

  test("only the player's own profile is stored, when it is confirmed, and match after match", () => {
    const { open, ticks } = party(race(), 200);
    const [ada, bo] = [open(), open()];
    for (const wins of [1, 2]) {
      bo.tap("Space");
      ticks(5);
      expect([bo.front.showing, bo.stored().profile.wins ?? 0]).toEqual(["playing", wins - 1]);
      ticks(80);
      expect([bo.stored().profile, ada.stored().profile, bo.stored().highScores]).toEqual([{ wins }, {}, {}]);
      ada.tap("Enter");
      ticks();
      expect([ada.front.caption.text, bo.front.caption]).toEqual([
        "A rematch is waiting for Player 2.",
        { title: "Good game!", text: "Player 1 would like a rematch.", again: "Rematch" },
      ]);
      bo.tap("Enter");
      ticks();
      expect([ada.front.showing, bo.front.showing, ada.game.profile]).toEqual(["playing", "playing", { wins: 0 }]);
    }
    expect([...bo.store.files.keys()]).toEqual(["profile"]);
  });

  test("a rematch that is asked for in the middle of a match has the profile from its end", () => {
    const { open, ticks } = party(race());
    const [ada, bo] = [open(), open()];
    bo.front.pages.newGame();
    ticks();
    bo.tap("Space");
    ticks(80);
    ada.tap("Enter");
    ticks();
    bo.tap("Space");
    ticks(80);
    expect(bo.stored().profile).toEqual({ wins: 2 });
  });

  test("a stored value that the game was not given is not stored over", () => {
    const { open, ticks } = party(race({ profile: { wins: 0, best: 0 } }));
    const first = open();
    first.session.player.set("profile", { best: "none" });
    first.close();
    const [ada] = [open({ store: first.store }), open()];
    ada.tap("Space");
    ticks(80);
    expect([ada.game.players[0].profile.best, ada.stored().profile]).toEqual([0, { best: "none", wins: 1 }]);
  });

  test("a mismatch stops it for both, says where, and offers both replays", () => {
    let calls = 0;
    const { open, ticks } = party(race().onUpdate(({ state, tick }) => tick === 70 && (state.score = ++calls)));
    const tabs = [open(), open()];
    ticks(200);
    for (const tab of tabs) expect(tab.page()).toMatch(/come apart: .* on tick 121.* state.score is \d+ here/);
    for (const label of tabs[0].labels().slice(0, 2)) tabs[0].choose(label);
    expect([...tabs[0].files.keys()]).toEqual(["test-this.replay.json", "test-other.replay.json"]);
  });

  test("a fault in drawing a guess is in the replay, and the others are told, and asked for a rematch", () => {
    const game = race().onDraw(({ state }) => state.x[1] > 0 && state.no.such);
    const { open, ticks } = party(game, 200);
    const [ada, bo] = [open(), open()];
    const { run } = bo.session;
    bo.front.press("ArrowRight", "keys");
    ticks(3);
    run.attempt(() => run.director.draw(run.engine, new DrawList(game.screen, 1)));
    expect(() => assertReplay(game, run.replay())).toThrow("ends in a fault");
    bo.tap("Enter");
    ticks();
    expect([ada.front.caption.text, ada.notices.at(-1), bo.notices.at(-1)]).toEqual([
      "The game has stopped for Player 2. The menu has a rematch.",
      "Player 2 wants a rematch.",
      "You have asked for a rematch. It begins when all have.",
    ]);
  });

  test("a function that gets into the state stops it for all, though no one guesses wrong", () => {
    const { open, ticks } = party(race().onUpdate(({ state, tick }) => tick === 50 && (state.next = () => 1)));
    const tabs = [open(), open()];
    ticks(200);
    expect(tabs.map(({ session }) => session.run.crash.error.message)).toEqual(
      Array(2).fill(expect.stringContaining("state.next is a function")),
    );
  });

  test.each([
    ["has ended", (ada) => ada.tap("Space")],
    ["has been left by all", (ada) => ada.close()],
  ])("a newcomer gets no seat in a match that %s, but one in the next", (_, finish) => {
    const { open, ticks } = party(race({ players: { min: 2, max: 4 } }).onPlayerJoin(() => {}));
    const [ada, bo] = [open(), open()];
    ada.choose("Start");
    ticks();
    bo.close();
    finish(ada);
    ticks(90);
    const [cy, di] = [open(), open()];
    expect([cy, di].map(({ session }) => session.match.seat)).toEqual([undefined, undefined]);
    for (const { session } of [ada, cy]) session.ready();
    ticks();
    expect(di.session.match.seat).toBe(di.game.players.length - 1);
  });

  test("a pointer that the game never reads is not sent, but for a click", () => {
    const game = race().onClick(({ state }, point, { index }) => (state.clicked = [index, point.x]));
    const { open, ticks } = party(game);
    const [ada, bo] = [open(), open()];
    for (let x = 0; x < 30; x++) bo.session.run.point(x, 0) ?? ticks(1);
    bo.front.click("PointerPrimary", "keys");
    ticks();
    expect([ada.game.state.clicked, JSON.parse(ada.session.run.replay()).events.length]).toEqual([[1, 29], 2]);
  });
});

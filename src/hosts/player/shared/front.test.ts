import fc from "fast-check";
import { assertReplay } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { party, SEATS, sofa } from "../../../../tests/helpers/sofa.js";
import { machine, visit } from "../../../../tests/helpers/visit.js";
import { DrawList } from "../../../graphics/draw-list.js";
import { Session } from "../session.js";

const UP_TO_4 = { min: 1, max: 4 };

function hintsOf({ session }, viewer) {
  const screen = Object.assign(new DrawList(session.definition.screen, 1), { hints: session.seat, viewer });
  return `${screen.device} ${screen.keyName("fire")}`;
}

describe("who sits where", () => {
  test("each key goes to its seat", () => {
    const tab = sofa(party({ seats: SEATS }));
    expect(tab.tap("KeyF").tap("ArrowLeft").tap("Space").log()).toBe("fire 0,left 1,fire 1");
  });

  test.each([
    ["a keyboard and a pad", {}, "", "a", "-a"],
    ["two pads", {}, "", "ab", "ba"],
    ["three pads for two", {}, "", "abc", "ba"],
    ["a pad beside the first seat's keys", { seats: SEATS }, "KeyA", "a", "-a"],
    ["a pad beside the second seat's keys", { seats: SEATS }, "Space", "a", "a-"],
    ["four pads", { players: { min: 2, max: 4 } }, "", "abcd", "bacd"],
    ["one pad, alone", { players: UP_TO_4 }, "", "a", "a"],
    ["one pad, with someone at the keys", { players: UP_TO_4 }, "Space", "a", "-a"],
    ["eight pads", { players: { min: 1, max: 8 } }, "", "abcdefgh", "abcdefgh"],
    ["another pad, in a game for one", { players: 1 }, "", "ab", "b"],
  ])("%s", (_, config, key, pads, seated) => {
    const tab = sofa(party(config));
    expect(
      tab
        .tap(key || "KeyZ", +!!key)
        .pad(pads)
        .seated(),
    ).toBe(seated);
  });

  test("the press that joins is no move, opens no menu, and must be firm", () => {
    const tab = sofa(party()).push("a", "PadLeft", 20).ticks();
    expect(tab.seated()).toBe("--");
    tab.push("a", "PadLeft", 0).pad("a", "PadStart").push("b", "PadLeft", 80).push("b", "PadLeft").ticks();
    expect([tab.seated(), tab.log(), tab.front.showing]).toEqual(["ba", "", "playing"]);
    expect(tab.pad("ab").push("a", "PadRight", 40).ticks().log()).toBe("fire 1,fire 0,right 1");
    expect(tab.game.players.map(({ input }) => input.axis("left", "right"))).toEqual([0, 0.4]);
  });

  test("a pad moves over for someone who comes to its keys, but never out of a game that is under way", () => {
    expect(
      sofa(party({ seats: SEATS }))
        .pad("a")
        .tap("KeyF")
        .pad("a")
        .log(),
    ).toBe("fire 0,fire 1");
    expect(
      sofa(party({ seats: SEATS }))
        .pad("a")
        .tap("Space")
        .tap("KeyF")
        .seated(),
    ).toBe("a-");
  });

  test("keys that have lain idle are nobody's", () => {
    const tab = sofa(party({ players: UP_TO_4 })).tap("Space");
    tab.place.time += 61_000;
    expect(tab.pad("a").seated()).toBe("a");
  });

  test("on a touch screen, the second seat's keys are not to hand", () => {
    const tab = sofa(party({ seats: SEATS }), machine(), { begins: false });
    tab.session.seat.device = "touch";
    tab.front.begin();
    expect([tab.notices[0], tab.pad("a").seated()]).toEqual([expect.stringContaining("Player 2 has no pad"), "-a"]);
  });

  test("the pointer is that of the seat that has its button", () => {
    const game = party({ seats: [{}, { fire: ["PointerPrimary"] }] });
    const tab = sofa(game.onClick(({ state }, { x }, { index }) => state.log.push(`click ${index} at ${x}`)));
    tab.run.point(7, 8);
    tab.front.click("PointerPrimary", "keys");
    expect([tab.ticks().log(), tab.game.input.pointer.x]).toEqual(["click 1 at 7,fire 1", 160]);
  });

  test("a plain session has one seat, with the game's own controls", () => {
    const { seat } = new Session(party({ seats: SEATS }), machine());
    expect([seat.controls.fire, seat.binds("KeyF")]).toEqual([["Space", "PadA"], false]);
  });
});

describe("coming and going", () => {
  const pair = { players: { min: 1, max: 2 }, seats: SEATS };

  test("a newcomer joins a game that takes them, by their keys", () => {
    const tab = sofa(party({ ...pair, newcomers: true }));
    expect(tab.tap("KeyF").tap("Space", 2).log()).toBe("fire 0,join 1,fire 1");
    expect(tab.notices).toEqual(["Player 2 has joined, on ← → Space."]);
  });

  test("in any other, they restart a run that nobody has played, or wait for the next", () => {
    const focused = sofa(party(pair));
    focused.front.click("PointerPrimary", "keys");
    expect(focused.ticks(9).tap("Space", 2).log()).toBe("fire 1");
    const tab = sofa(party(pair)).tap("KeyF").pad("aa");
    expect([tab.log(), tab.notices.at(-1)]).toEqual(["fire 0", "Player 2 is in the next game, on a pad."]);
    expect(tab.choose("New game").pad("a").log()).toBe("fire 1");
  });

  test("an unplugged pad lets go and leaves, and comes back to its seat under any name", () => {
    const tab = sofa(party({ players: 3, newcomers: true })).pad("abc");
    tab.push("b", "PadLeft").push("c", "PadLeft").ticks().unplug("b").unplug("c").ticks();
    expect(tab.game.players.map(({ input, present }) => `${input.held("left")} ${present}`)).toEqual([
      "false true",
      "false true",
      "false false",
    ]);
    expect(tab.pad("bb").unplug("a").pad("c").pad("zz").log()).toBe(
      "left 2,left 0,leave 2,join 2,fire 2,leave 1,join 1,fire 1",
    );
  });

  test("the next run closes the gap that a player left", () => {
    const tab = sofa(party({ players: UP_TO_4 }))
      .pad("abc")
      .unplug("b")
      .choose("New game");
    expect([tab.seated(), tab.game.players.length, tab.notices.at(-1)]).toEqual([
      "ac",
      2,
      "The last pad is now Player 2.",
    ]);
  });

  test("the menu sets the number, and says who needs a pad", () => {
    const tab = sofa(party({ players: UP_TO_4 })).choose("Players", "Change how many", "3 players");
    expect(tab.notices.at(-1)).toBe("Players 2 and 3 have no pad. Press a button on one to join.");
    tab.pad("ab").choose("Players", "Change how many", "1 player");
    expect([tab.game.players.length, tab.pad("b").seated()]).toEqual([1, "b"]);
    expect(() => sofa(party(), machine(), { players: 3 })).toThrow("for 2 players, not 3");
  });

  test("any pad works the menu, seated or not", () => {
    const tab = sofa(party()).pad("aa").pad("a", "PadStart");
    for (let i = 0; i < 3; i++) tab.pad("b", "PadDown");
    expect([tab.pad("b").front.showing, tab.log(), tab.seated()]).toEqual(["playing", "", "-a"]);
  });

  test("after a load, everyone in the save can play, even one who was away", () => {
    const game = party({ players: UP_TO_4 });
    const first = sofa(game).pad("abc").pad("a").unplug("b").ticks().choose("Save", "Slot 1");
    const tab = sofa(game, first.place).choose("New game").choose("Load", "Slot 1");
    expect(tab.pad("xyz").pad("xyz").log()).toBe("fire 0,leave 1,fire 0,fire 1,fire 2");
  });

  test("one who has joined by mistake can drop out, come back, and be left out of the next game", () => {
    const tab = sofa(party({ players: { min: 1, max: 2 }, seats: SEATS, newcomers: true }))
      .tap("KeyF")
      .tap("Space");
    const dropOut = () => tab.choose("Players", "Drop out", "Player 2");
    expect(dropOut().front.menu.page.items[1].detail).toContain("away");
    tab.choose("Back", "Continue").ticks().tap("Space");
    expect(tab.log()).toBe("fire 0,join 1,leave 1,join 1");
    expect(dropOut().choose("Back", "New game").game.players).toHaveLength(1);
  });
});

describe("rebinding", () => {
  const game = party({ seats: SEATS });
  const bind = (tab, player, action, key) => tab.choose("Controls", player, action).tap(key);

  test("is for one seat, is remembered, and shows in its hints", () => {
    const first = bind(sofa(game), "Player 2", "fire", "KeyM");
    const tab = sofa(game, first.place);
    expect([tab.tap("Space").tap("KeyM").log(), hintsOf(tab, 0), hintsOf(tab, 1)]).toEqual([
      "fire 1",
      "keys F",
      "keys M",
    ]);
    expect([hintsOf(tab.pad("a"), 0), hintsOf(tab, 1)]).toEqual(["pad A", "keys M"]);
  });

  test("takes another's key only when told to, and gives one back", () => {
    const tab = bind(sofa(game), "Player 2", "fire", "KeyF");
    expect(tab.front.menu.page.title).toBe("F is Player 1's");
    expect(hintsOf(tab.choose("Leave it"), 1)).toBe("keys Space");
    tab.choose("fire").tap("KeyF").choose("Take it");
    expect([hintsOf(tab, 0), hintsOf(tab, 1)]).toEqual(["keys Space", "keys F"]);
    expect(tab.choose("Reset all").notices.at(-1)).toBe("Space is still Player 1's.");
  });

  test("keeps what was chosen when the game was for one, and shrugs off nonsense", () => {
    const profile = JSON.stringify({ controls: { fire: ["KeyZ"] }, seats: [7, { fire: "KeyX", gone: ["KeyY"] }] });
    const tab = bind(visit(party(), machine([["profile", profile]])), "Player 2", "left", "KeyJ");
    tab.front.menu.close();
    expect(tab.tap("KeyZ").tap("KeyJ").tap("KeyX").game.state.log).toEqual(["fire 0", "left 1"]);
    expect(JSON.parse(tab.place.store.read("profile")).controls).toEqual({ fire: ["KeyZ"] });
  });
});

test("whatever comes and goes, only what is down is held, everyone can play, and the replay is exact", () => {
  const key = fc.constantFrom("KeyA", "KeyF", "ArrowLeft", "Space");
  const [pad, button] = [fc.constantFrom(..."abcde"), fc.constantFrom("PadA", "PadLeft", "PadStart")];
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constant("key"), key, fc.boolean()) },
    { weight: 6, arbitrary: fc.tuple(fc.constant("push"), pad, button, fc.constantFrom(0, 0, 30, 100, 100)) },
    { weight: 2, arbitrary: fc.tuple(fc.constant("unplug"), pad) },
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constantFrom("tick", "tick", "tick", "close", "start", "save", "load", "wait")),
    },
  );
  const config = fc.record({
    players: fc.constantFrom(2, 3, UP_TO_4, { min: 2, max: 3 }),
    seats: fc.constantFrom(undefined, SEATS),
    newcomers: fc.boolean(),
  });
  const seen = { holds: 0, leavings: 0 };
  const property = fc.property(config, fc.array(step, { minLength: 30, maxLength: 90 }), (chosen, steps) => {
    const game = party(chosen);
    const tab = sofa(game);
    const { session, front } = tab;
    const down = new Set();
    const expectHonest = () => {
      for (const { index, input } of tab.game.players) {
        const seat = session.seats.all[index];
        const pressed = [...down, ...(tab.pads.get(seat.pad)?.keys() ?? [])].flatMap((each) => seat.actionsOf(each));
        const held = Object.keys(game.controls).filter(input.held);
        seen.holds += held.length;
        expect(pressed).toEqual(expect.arrayContaining(held));
      }
    };
    const does = {
      key(code, isDown) {
        down[isDown ? "add" : "delete"](code);
        if (isDown) front.press(code, "keys");
        else session.seat.release(code);
      },
      push: tab.push,
      unplug: tab.unplug,
      tick: () => front.tick() && expectHonest(),
      close: () => front.menu.close(),
      start: () => session.start(),
      save: () => session.save(),
      load: () => session.load(),
      wait: () => front.wait(),
    };
    for (const [name, ...values] of steps) does[name](...values);
    const seated = session.seats.all.filter((seat) => seat.pad);
    expect(new Set(seated.map((seat) => seat.pad)).size).toBe(seated.length);
    for (const code of down) does.key(code, false);
    for (const [name, pushes] of tab.pads) for (const each of [...pushes.keys()]) tab.push(name, each, 0);
    front.menu.close();
    does.tick();
    seen.leavings += +tab.log().includes("leave");
    for (const { pad: name, index } of seated.filter((seat) => tab.game.players[seat.index]))
      expect(tab.pad(name + name).game.state.log.at(-1)).toBe(`fire ${index}`);
    assertReplay(game, tab.run.replay());
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
  expect([seen.holds > 300, seen.leavings > 20]).toEqual([true, true]);
});

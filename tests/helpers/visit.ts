import { defineGame } from "tickwright";
import { Dialogue } from "../../src/hosts/player/dialogue.js";
import { frontFor, sessionFor } from "../../src/hosts/player/visit.js";
import { memoryStore } from "./store.js";

/** Space scores a point and finds a gold piece, G finds a gem, X dies, Q quits and B throws. */
export function miner(config = {}) {
  const controls = { dig: ["Space"], gem: ["KeyG"], die: ["KeyX"], quit: ["KeyQ"], boom: ["KeyB"] };
  const game = defineGame({
    name: "miner",
    screen: { width: 320, height: 240 },
    controls,
    profile: { gold: 0, gems: 0 },
    setup: () => ({ score: 0 }),
    ...config,
  });
  game.onPress("dig", ({ state }) => state.score++).onPress("dig", ({ profile }) => profile.gold++);
  game.onPress("gem", ({ profile }) => profile.gems++).onPress("boom", ({ state }) => state.no.such);
  return game.onPress("die", ({ end }) => end("lost")).onPress("quit", ({ end }) => end("quit"));
}

/** A store and a clock, which any number of tabs may share. */
export const machine = (entries) => ({ store: memoryStore(entries), time: 1_000_000 });

/** Opens a game as a page does, and gives a player's ways of using it. Each takes a millisecond. */
export function visit(game, place = machine(), { host, can, begins = true, ...options } = {}) {
  const session = sessionFor(game, { store: place.store, now: () => place.time, ...host }, { seed: 1, ...options });
  const front = frontFor(session, can);
  const dialogue = new Dialogue(session);
  const tab = {
    session,
    front,
    place,
    run: session.run,
    game: session.run.engine.game,
    notices: [],
    labels: () => front.menu.page?.items.map(({ label }) => label),
    said: () => session.run.transcript.map(({ text, typed }) => (typed ? `> ${text}` : text)).join("\n"),
    ticks(count = 1) {
      place.time++;
      for (let i = 0; i < count; i++) front.tick();
      return tab;
    },
    tap(key, times = 1) {
      for (let i = 0; i < times; i++) {
        front.press(key, key.startsWith("Pad") ? "pad" : "keys");
        session.seat.release(key);
        tab.ticks();
      }
      return tab;
    },
    /** Opens the menu if it is shut, and chooses these in turn. */
    choose(...labels) {
      front.openMenu();
      for (const label of labels) {
        place.time++;
        const index = tab.labels().indexOf(label);
        if (index < 0) throw new Error(`"${label}" is not among ${tab.labels()}`);
        front.menu.choose(index);
      }
      return tab;
    },
    type(...lines) {
      for (const line of lines) {
        place.time++;
        dialogue.type(line);
      }
      return tab;
    },
    close: () => void front.wait(),
    reload: () => tab.close() ?? visit(game, place, { host, can, ...options }),
  };
  session.notices.on((notice) => notice && tab.notices.push(notice));
  if (begins) front.begin();
  return tab;
}

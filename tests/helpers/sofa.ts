import { blank } from "./games.js";
import { machine, visit } from "./visit.js";

export const SEATS = [{ left: ["KeyA"], right: ["KeyD"], fire: ["KeyF"] }, {}];

/** A game that logs each player's presses and leavings, and with `newcomers`, their joinings. */
export function party({ newcomers = false, ...config } = {}) {
  const game = blank({ players: 2, ...config });
  const note = (what) => (game, player) => game.state.log.push(`${what} ${player.index}`);
  for (const action of Object.keys(game.controls)) game.onPress(action, note(action));
  if (newcomers) game.onPlayerJoin((game, player) => game.tick > 0 && note("join")(game, player));
  return game.onPlayerLeave(note("leave"));
}

/** A visit with pads, which are named by letters. */
export function sofa(game, place = machine(), options = {}) {
  const tab = visit(game, place, options);
  const pads = new Map();
  const read = () => tab.front.readPads(structuredClone(pads)) ?? tab;
  return Object.assign(tab, {
    pads,
    push(pad, key, amount = 100) {
      if (!pads.has(pad)) pads.set(pad, new Map());
      if (amount) pads.get(pad).set(key, amount);
      else pads.get(pad).delete(key);
      return read();
    },
    /** Taps a button on each of some pads in turn. */
    pad(names, key = "PadA") {
      for (const name of names) tab.push(name, key).push(name, key, 0).ticks();
      return tab;
    },
    unplug(pad) {
      pads.delete(pad);
      return read();
    },
    seated: () => tab.session.usher.inUse.map(({ pad = "-" }) => pad).join(""),
    log: () => tab.game.state.log.join(),
  });
}

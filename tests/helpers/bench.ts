import * as engine from "tickwright";
import { Workbench } from "../../src/hosts/author/workbench.js";
import { machine, visit } from "./visit.js";

/** Runs a game's code afresh, as `dev` does after an edit. The code sees the engine's exports, and makes `game`. */
export const gameOf = (code) =>
  typeof code === "string"
    ? new Function(...Object.keys(engine), `${code}; return game`)(...Object.values(engine))
    : code;

/** An author at the development page. All that passes to the game and back is cloned, as a port would clone it. */
export function develop(code) {
  const place = machine();
  const settings = { speed: 1, hitBoxes: false, halted: false, open: { state: 100, picked: 100 } };
  const begin = (handover) => {
    const tab = visit(gameOf(author.code), place, { begins: false });
    Object.assign(author, { tab, bench: new Workbench(tab.front) });
    return author.do("begin", { settings, handover });
  };
  const author = {
    code,
    settings,
    ask: (name, more) => structuredClone(author.bench.take(structuredClone({ do: name, ...more }))),
    do(name, more) {
      author.ask(name, more);
      return author;
    },
    seek: (tick) => author.do("seek", { tick }),
    /** Replaces some of the code, or with one argument, all of it. */
    edit(from, to) {
      if (to !== undefined && !author.code.includes(from)) throw new Error(`The code has no ${from}`);
      author.code = to === undefined ? from : author.code.replace(from, to);
      return begin(structuredClone(author.bench.handOver()));
    },
    tap: (key, times) => author.tab.tap(key, times) && author,
    ticks: (count) => author.tab.ticks(count) && author,
    type: (...lines) => author.tab.type(...lines) && author,
    get report() {
      return structuredClone(author.bench.report());
    },
    get game() {
      return author.tab.game;
    },
    get state() {
      return author.tab.game.state;
    },
  };
  return begin(undefined);
}

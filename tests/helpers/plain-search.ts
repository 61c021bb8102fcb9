import { simulate } from "tickwright/testing";

const PARTS = ["room", "items", "flags", "counters"];
/** More rolls than any turn makes. What is left of them shows how many it made. */
const SPARE = new Array(40).fill(false);

const positionOf = (run) => JSON.stringify(PARTS.map((key) => run.state[key]));

/** Plays the real game through its parser, trying every line with every luck in every state. It gives up past `most` states. */
export function plainSearch(game, lines, most = Infinity) {
  const run = simulate(game);
  const states = new Map([[positionOf(run), { snapshot: run.snapshot(), depth: 0, sources: [] }]]);
  const winnable = new Set();
  const [said, visited, held, walks] = [new Set(), new Set(), new Set(), new Set()];
  let win = null;
  for (const state of states.values()) {
    if (states.size > most) return undefined;
    const { room, items } = run.restore(state.snapshot).state;
    for (const [item, place] of Object.entries(items)) if (place === "player") held.add(item);
    const plays = lines.map((line) => [line, []]);
    const here = positionOf(run);
    let hasMoved = false;
    for (const [line, luck] of plays) {
      if (hasMoved) run.restore(state.snapshot);
      hasMoved = true;
      run.engine.data.luck = [...luck, ...SPARE];
      const reply = run.type(line);
      for (let unlucky = 0; unlucky < SPARE.length - run.engine.data.luck.length; unlucky++)
        plays.push([line, [...luck, ...SPARE.slice(0, unlucky), true]]);
      for (const [, label] of reply.matchAll(/<(.*?)>/g)) said.add(label);
      for (const each of run.state.visited) visited.add(each);
      if (run.outcome === "won") win ??= state.depth + 1;
      if (run.outcome === "won") winnable.add(state);
      if (run.outcome !== "playing") continue;
      Object.assign(run.state.conversation, { question: undefined, history: [] });
      const key = positionOf(run);
      hasMoved = key !== here;
      if (!states.has(key)) states.set(key, { snapshot: run.snapshot(), depth: state.depth + 1, sources: [] });
      states.get(key).sources.push({ state, meant: reply.includes("MEANT") });
      if (run.state.room !== room) walks.add(`${room} ${run.state.room}`);
    }
  }
  for (const state of winnable) for (const source of state.sources) winnable.add(source.state);
  const dead = [...states.values()].filter((state) => !winnable.has(state));
  const fatal = dead.flatMap(({ sources }) => sources.filter(({ state }) => winnable.has(state)));
  const unmeant = fatal.filter(({ meant }) => !meant);
  const lengths = (unmeant.length > 0 ? unmeant : fatal).map(({ state }) => state.depth + 1);
  const leadsTo = (from, to) => {
    const rooms = new Set([from]);
    for (const each of rooms)
      for (const walk of walks) if (walk.startsWith(`${each} `)) rooms.add(walk.slice(each.length + 1));
    return rooms.has(to);
  };
  return {
    verdict: {
      states: `${states.size}`,
      deadStates: `${dead.length}`,
      winnable: win !== null,
      ok: win !== null && unmeant.length === 0,
      win,
      deadEnd: win === null ? 0 : lengths.length > 0 ? Math.min(...lengths) : null,
    },
    ...{ said, visited, held },
    oneWay: [...walks].filter((walk) => !leadsTo(...walk.split(/ (?=\D)/).reverse())).sort(),
    /** Each state as a position, and whether it can be won. */
    positions: [...states].map(([key, state]) => ({
      position: Object.fromEntries(JSON.parse(key).map((part, i) => [PARTS[i], part])),
      isDead: !winnable.has(state),
    })),
    /** Plays a route on a seed of its own, and tells after each command how things stand. */
    follow(route, luck) {
      const played = simulate(game, { seed: 77, luck });
      return route.map((line) => {
        const meant = played.type(line).includes("MEANT");
        const { outcome } = played;
        return { meant, outcome, isDead: outcome === "playing" && !winnable.has(states.get(positionOf(played))) };
      });
    },
  };
}

// Players who go somewhere, and try what can be done there.
import type { Point } from "../../../core/geometry.js";
import type { Random } from "../../../core/random.js";
import type { Ground, Spot, Way } from "../ground.js";
import { type Move, tap } from "../moves.js";
import type { Senses } from "../senses.js";
import { Fingers, SOME_OF_THE_TIME, steering, ticksAt } from "./keys.js";
import type { Player } from "./player.js";

/** How many moves in a row may get no nearer. */
const MOST_STUCK = 5;

/** Goes by moves that have worked before, choosing afresh from wherever each one leads. */
export function* travel(ground: Ground, senses: Senses, random: Random, distances: Map<Spot, number>): Player {
  const { level } = senses;
  let last: Move | undefined;
  for (let best = Infinity, stuck = 0; stuck < 2 * MOST_STUCK && senses.level === level; stuck++) {
    const distance = ground.here && distances.get(ground.here);
    if (distance === 0) return;
    if (distance !== undefined && distance < best) [best, stuck] = [distance, 0];
    let chosen: [Spot, Way] | undefined;
    let least = Infinity;
    for (const [to, way] of ground.here?.ways ?? []) {
      const cost = (distances.get(to) ?? Infinity) + way.fails / 2 + random.next() * 0.9;
      if (cost < least) [chosen, least] = [[to, way], cost];
    }
    // Off the known ways, as in the middle of a jump, it carries on as it was.
    last = chosen?.[1].move ?? last;
    if (!last) return;
    yield last;
    if (chosen && ground.here !== chosen[0]) chosen[1].fails++;
  }
}

/** Heads straight for a place, by the actions that steer. */
export function* steer(actions: readonly string[], senses: Senses, random: Random, target: Point): Player {
  const habits = senses.here;
  const { cell, gap, isTurnBased } = habits;
  const ways = steering(actions, habits);
  const others = actions.filter((_, i) => !ways[i].some(Boolean));
  const jumps = others.some((action) => habits.steers(action));
  const fingers = new Fingers(others, random, jumps ? SOME_OF_THE_TIME : [0, 0, 0, 0, 0.5, 1]);
  const near = cell / (isTurnBased ? 2 : 3);
  let extra: string[] | undefined;
  for (let best = Infinity, stuck = 0; stuck < MOST_STUCK && senses.here === habits; stuck++) {
    const gaps = [target.x - senses.point.x, target.y - senses.point.y];
    const far = Math.abs(gaps[0]) + Math.abs(gaps[1]);
    if (far < best - cell / 8) [best, stuck] = [far, 0];
    const toward = actions.filter((_, i) => ways[i].some((way, axis) => way * gaps[axis] > near));
    if (toward.length === 0) return;
    // When it is stuck, it tries a step aside.
    const steps = stuck > 1 && random.chance(0.5) ? [random.pick(actions)] : toward;
    const nearest = Math.min(...gaps.map(Math.abs).filter((each) => each > near));
    const ticks = Math.max(2, Math.min(ticksAt(16, random), Math.round((7 * nearest) / cell)));
    extra = fingers.next(extra);
    yield isTurnBased ? tap(random.pick(steps), gap) : [{ hold: [...new Set([...steps, ...extra])], ticks }];
  }
}

/** Plays on, but if the first move gets nowhere, it presses the other actions until it does, as to close a dialogue. */
export function* freed(player: Player, actions: readonly string[], senses: Senses, random: Random): Player {
  const { here, point } = senses;
  const others = here.isTurnBased ? [] : actions.filter((action) => !here.steers(action));
  const { value: first } = player.next();
  for (let tries = 0; first && senses.here === here; tries++) {
    yield first;
    if (senses.point.x !== point.x || senses.point.y !== point.y || others.length === 0 || tries >= MOST_STUCK) break;
    yield tap(random.pick(others), 2);
  }
  yield* player;
}

/** Tries the actions that do not steer. What works is done again, for as long as it does. */
export function* fiddle(actions: readonly string[], senses: Senses, random: Random): Player {
  const habits = senses.here;
  const ways = steering(actions, habits);
  for (const action of random.shuffle(actions.filter((_, i) => !ways[i].some(Boolean))).slice(0, 3)) {
    const gap = habits.isTurnBased ? habits.gap : random.pick([4, 14, 30]);
    const move: Move = habits.isTurnBased || random.chance(0.7) ? tap(action, gap) : [{ hold: [action], ticks: 20 }];
    for (let left = habits.isTurnBased ? 1 : 2, most = random.pick([2, 6, 20]); left > 0; left--) {
      if (senses.here !== habits) return;
      yield move;
      if (most-- > 0 && senses.changed.some(({ role }) => role === "progress")) left = 4;
    }
  }
}

import { inputOf } from "../../core/players.js";
import type { Job } from "../slices.js";
import type { Beat, Move } from "./moves.js";
import type { Walker } from "./walker.js";

/**
 * For each scene that a press has opened on a path: the same path without that action, or the time spent in that scene.
 * If the scene is only a pause, that does just the same.
 */
export function* withoutPauses(walker: Walker, moves: readonly Move[]): Job<Move[][]> {
  const { engine } = walker;
  const openers = new Map<string, string>();
  /** The scene in which each tick of each beat began. */
  const scenes: string[][][] = moves.map((move) => move.map(() => []));
  yield* walker.goTo(walker.root);
  try {
    for (const [m, move] of moves.entries())
      for (const [b, beat] of move.entries())
        for (let tick = 0; tick < beat.ticks && walker.playing; tick++) {
          const [pressed] = beat.hold?.filter((action) => !inputOf(engine.data, beat.by ?? 0).held.has(action)) ?? [];
          const { length } = engine.stages;
          scenes[m][b].push(engine.stage.data.name);
          yield* walker.play([tick === 0 ? { ...beat, ticks: 1 } : { ticks: 1 }]);
          const { name } = engine.stage.data;
          // Of several actions, it is most likely the one that closes it too.
          const opener = beat.hold?.find((action) => engine.stage.rules.events.has(`press ${action}`)) ?? pressed;
          if (engine.stages.length > length && pressed && !openers.has(name)) openers.set(name, opener as string);
        }
  } catch {
    // The path of a fault ends in one.
  }
  return [...openers].map(([scene, opener]) =>
    moves
      .map((move, m) =>
        move.flatMap((beat, b): Beat[] => {
          const ticks = scenes[m][b].filter((each) => each !== scene).length;
          return ticks > 0 ? [{ ...beat, hold: beat.hold?.filter((action) => action !== opener), ticks }] : [];
        }),
      )
      .filter(({ length }) => length > 0),
  );
}

import type { Game, Player } from "../../core/game.js";
import type { Scene } from "../../core/rules.js";

/** How a held key walks through a list. */
const REPEAT = { delayMs: 350, everyMs: 80 };

/** The actions in an option that takes none, one or several. */
export const actionsIn = (option: string | readonly string[] | undefined): string[] => [option ?? []].flat();

/** Marks the handlers that `subscribe` adds as the engine's, so that no report blames the game's author for them. */
export function asEngine(scene: Scene, subscribe: () => void): void {
  const authors = scene.handlers.length;
  subscribe();
  for (const handler of scene.handlers.slice(authors)) handler.isEngines = true;
}

/** What remembers the last action that was pressed on it. */
export interface Holder {
  held?: string;
}

/** Runs on a press and again while it is held. A key that was already down when the scene began does nothing. */
export function onSteps<T extends Holder>(
  scene: Scene,
  action: string,
  holders: (game: Game) => T[],
  step: (game: Game, holder: T, isPress: boolean) => void,
): void {
  scene.onRepeat(action, REPEAT, (game, player?: Player) => {
    const isPress = (player ?? game).input.pressed(action);
    for (const holder of holders(game)) {
      if (isPress) holder.held = action;
      if (holder.held === action) step(game, holder, isPress);
    }
  });
}

const clickedOn = /* @__PURE__ */ new WeakMap<object, number>();

/** Notes a click, for `followsClick`. `target` is an object of the state, so that a restore forgets it. */
export const noteClick = (game: Game, target: object): void => void clickedOn.set(target, game.tick);

/** Whether a press comes after a click in the same tick, as it does when its action is bound to the pointer. */
export const followsClick = (game: Game, target: object): boolean => clickedOn.get(target) === game.tick;

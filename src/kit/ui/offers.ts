// What each part of an interface offers a player now, as the input that takes it. A search plays by these.
import type { Game } from "../../core/game.js";
import type { Point } from "../../core/geometry.js";
import type { InputEvent } from "../../core/input.js";
import type { Scene } from "../../core/rules.js";

/** Gives the input for one thing that can be chosen. It is a function, since a long list has many. */
export type Offer = () => InputEvent[];

export const offerers = /* @__PURE__ */ new WeakMap<Scene, ((game: Game) => Offer[])[]>();

export function offer(scene: Scene, offers: (game: Game) => Offer[]): void {
  offerers.set(scene, [...(offerers.get(scene) ?? []), offers]);
}

/** For each scene with a list: whether a click at a point would only select a line, so that it takes two to choose. */
export const selectors = /* @__PURE__ */ new WeakMap<Scene, (game: Game, point: Point) => boolean>();

export const taps = (action: string, times = 1): InputEvent[] =>
  Array.from({ length: times }).flatMap((): InputEvent[] => [
    ["press", action],
    ["release", action],
  ]);

/** The fewest taps from one line to another, in a list that goes round. */
export function tapsTo(
  from: number,
  to: number,
  count: number,
  { up, down }: { up: string; down: string },
): InputEvent[] {
  const ahead = (to - from + count) % count;
  return ahead * 2 <= count ? taps(down, ahead) : taps(up, count - ahead);
}

import type { Game } from "../../core/game.js";
import { entriesOf, isSlider, rangeOf, read } from "./menu-entries.js";
import type { MenuConfig, MenuSlider } from "./menu-options.js";
import { type Offer, taps, tapsTo } from "./offers.js";
import { actionsIn } from "./wiring.js";

/** How far from the selection lines are offered. Further ones are come to by walking this far, again and again. */
export const REACH = 64;

/** A slider with more places than this is offered in strides, and a step each way. */
const MOST_NOTCHES = 20;

/** How many steps lead from where a slider is to each of its other places. */
function stepsOf(game: Game, slider: MenuSlider<Game>): { steps: number[]; places: number } {
  const { min, max, step } = rangeOf(slider);
  const [last, now] = [max, read(game, slider.value)].map((value) => Math.ceil((value - min) / step - 1e-9));
  const count = Math.min(last, MOST_NOTCHES);
  const aims = Array.from({ length: count + 1 }, (_, i) => Math.round((i * last) / count));
  const steps = [...new Set([...aims, now - 1, now + 1])].flatMap((aim) => (aim < 0 || aim > last ? [] : aim - now));
  return { steps: steps.filter(Boolean), places: last + 1 };
}

/** Each line of a menu, and each place of its sliders, from a selection at `index`. */
export function offersOf(game: Game, setup: MenuConfig<Game, string>, index: number): Offer[] {
  const { left, right } = setup;
  const [confirm] = actionsIn(setup.confirm);
  const entries = entriesOf(game, setup);
  const from = Math.min(index, entries.length - 1);
  return entries.flatMap((entry, i): Offer[] => {
    const apart = Math.min(Math.abs(i - from), entries.length - Math.abs(i - from));
    const walk = () => tapsTo(from, i, entries.length, setup);
    if (apart >= REACH) return apart === REACH ? [walk] : [];
    if (!isSlider(entry)) return [() => [...walk(), ...taps(confirm)]];
    const { steps, places } = stepsOf(game, entry);
    return steps.map((by) => () => {
      const action = by < 0 ? left : right;
      return [...walk(), ...(action ? taps(action, Math.abs(by)) : taps(confirm, (by + places) % places))];
    });
  });
}

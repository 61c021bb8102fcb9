// What the dead leave, and what taking it does.
import { centerOf, clamp, nearest } from "tickwright";
import { BREEDS, type Foe } from "./foes.js";
import { Hero } from "./hero.js";
import { SLAIN, TAKEN } from "./messages.js";
import type { Rules, Vigil } from "./state.js";
import { centered, type Loot, Pickup } from "./things.js";
import { YARD } from "./yard.js";

/** With this many lying about, a new gem adds its worth to one of them. */
const MOST_PICKUPS = 120;

export const gemsToLeave = (level: number): number => Math.round(2 + 3 * level + 0.55 * level * level);

function drop(game: Vigil, foe: Foe, loot: Loot, worth?: number): void {
  const { x, y } = centerOf(foe);
  const place = { x: clamp(x, YARD.x, YARD.x + YARD.width), y: clamp(y, YARD.y, YARD.y + YARD.height) };
  game.add(centered(new Pickup(loot, worth), place));
}

function leaveLoot(game: Vigil, foe: Foe): void {
  const { worth } = BREEDS[foe.breed];
  const crowded = game.all(Pickup).length >= MOST_PICKUPS && nearest(game, foe, Pickup);
  if (foe.breed === "gourd") drop(game, foe, "casket");
  else if (game.random.chance(0.012)) drop(game, foe, "penny");
  else if (game.random.chance(0.003)) drop(game, foe, "oil");
  else if (crowded && crowded.loot === "gem") crowded.enrich(worth);
  else if (worth > 0) drop(game, foe, "gem", worth);
}

export function earn({ state, profile }: Vigil, pennies: number): void {
  state.pennies += pennies;
  profile.pennies += pennies;
}

const TAKING: Record<Loot, (game: Vigil, worth: number) => void> = {
  gem({ state }, worth) {
    for (state.gems += worth; state.gems >= gemsToLeave(state.level); state.owed++)
      state.gems -= gemsToLeave(state.level++);
  },
  penny: earn,
  oil: ({ state }) => state.hero.refill(25),
  /** A gift, some pennies, and every gem in the yard. */
  casket(game) {
    game.state.owed++;
    earn(game, 5);
    for (const pickup of game.all(Pickup)) if (pickup.loot === "gem") pickup.pull ||= 1;
  },
};

export function loot(vigil: Rules): void {
  vigil.on(SLAIN, (game, foe) => {
    game.state.kills++;
    game.state.score += 10 * BREEDS[foe.breed].worth;
    leaveLoot(game, foe);
  });
  vigil.onTouch(Hero, Pickup, (game, _, pickup) => {
    pickup.dead = true;
    TAKING[pickup.loot](game, pickup.worth);
    game.emit(TAKEN, pickup);
  });
}

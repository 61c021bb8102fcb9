// A fair player, for tests and pictures. It shies from what is near, and makes for oil and gems.
import { direction, distance, type Entity, hypot, type Point } from "tickwright";
import type { Run } from "tickwright/testing";
import { Wisp } from "./boss.js";
import { Foe } from "./foes.js";
import type { State, Vigil } from "./state.js";
import { Lamp, Pickup, Stone } from "./things.js";
import type { Action, Gift, Profile } from "./types.js";
import { START } from "./yard.js";

type Night = Run<State, Action, Vigil["options"], Profile>;

/** It looks ten times a second. */
const GLANCE_TICKS = 6;
const TASTE: Gift[] = [
  "sickle",
  "bell",
  "sparks",
  "storm",
  "beam",
  "pitch",
  "moths",
  "salt",
  "hourglass",
  "wick",
  "lodestone",
  "boots",
  "oil",
];

function wayToGo(game: Vigil): Point {
  const { hero, boss } = game.state;
  const way = { x: 0, y: 0 };
  const lean = (to: Point, weight: number): void => {
    const { x, y } = direction(hero, to);
    way.x += x * weight;
    way.y += y * weight;
  };
  const closest = (things: Entity[]) => things.sort((a, b) => distance(hero, a) - distance(hero, b))[0];
  for (const danger of [...game.all(Foe), ...game.all(Wisp), ...game.all(Stone)]) {
    const gap = Math.max(4, distance(hero, danger) - danger.width / 2 - 7);
    if (gap < 40) lean(danger, (danger instanceof Stone ? -14 : danger === boss ? -900 : -170) / (gap * gap));
  }
  const lamp =
    hero.flame < hero.fullFlame - 30 ? closest(game.all(Lamp).filter(({ burning }) => burning.ready(game))) : undefined;
  const casket = game.all(Pickup).find(({ loot }) => loot === "casket");
  lean(lamp ?? casket ?? boss ?? closest([...game.all(Pickup)]) ?? START, 1);
  return way;
}

/** Plays until the night ends, or `isDone`. */
export function keepVigil(run: Night, isDone: (game: Vigil) => boolean = () => false): Night {
  const { game } = run;
  while (run.outcome === "playing" && !isDone(game)) {
    const way = game.scenes.current === "game" ? wayToGo(game) : { x: 0, y: 0 };
    const least = 0.38 * hypot(way.x, way.y);
    const wanted = { left: way.x < -least, right: way.x > least, up: way.y < -least, down: way.y > least };
    for (const [action, isDown] of Object.entries(wanted) as [Action, boolean][])
      if (game.input.held(action) !== isDown) run[isDown ? "press" : "release"](action);
    if (game.scenes.current === "game") run.step(GLANCE_TICKS);
    else {
      const { offers } = game.state;
      const best = offers.indexOf(TASTE.find((gift) => offers.includes(gift)) ?? "oil");
      for (let line = 0; line < best; line++) run.tap("down").step();
      run.tap("choose").step();
    }
  }
  return run;
}

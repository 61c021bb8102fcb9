import { centerOf, distance, near, type Point } from "tickwright";
import { assertReplay, simulate } from "tickwright/testing";
import { beforeAll, describe, expect, test } from "vitest";
import { Wisp } from "./boss.js";
import { keepVigil } from "./bot.js";
import { type Breed, Foe } from "./foes.js";
import { give } from "./gifts.js";
import vigil from "./index.js";
import { gemsToLeave } from "./loot.js";
import { BOSS_DUE } from "./messages.js";
import { DAWN_PENNIES, LAMP_OIL } from "./night.js";
import { centered, LAMP_MS, Lamp, Pickup, Stone } from "./things.js";
import type { Action, Profile, WeaponName } from "./types.js";
import { WEAPONS } from "./weapons.js";
import { YARD } from "./yard.js";

type Night = ReturnType<typeof atTitle>;

const atTitle = (profile: Partial<Profile> = {}, seed = 1) => simulate(vigil, { seed, profile }).step();
const tapping = (run: Night, ...actions: Action[]): Night => actions.reduce((_, action) => run.tap(action).step(), run);
const begin = (profile: Partial<Profile> = {}, seed = 1): Night => tapping(atTitle(profile, seed), "choose");

/** A night in which nothing rises by itself, and the hero has no weapon. */
function quiet(): Night {
  const run = begin();
  Object.assign(run.state, { rising: -1e6, weapons: [] });
  return run;
}

function beside({ state }: Night, x: number, y = 0): Point {
  const middle = centerOf(state.hero);
  return { x: middle.x + x, y: middle.y + y };
}
const foeAt = (run: Night, breed: Breed, x: number, y = 0): Foe =>
  run.game.add(centered(new Foe(breed), beside(run, x, y)));

describe("the lantern", () => {
  test("burns down, and its light shrinks with it", () => {
    const run = quiet().step(120);
    const { flame } = run.state.hero;
    const { radius } = run.state.lantern;
    run.step(600);
    expect(run.state.hero.flame).toBeCloseTo(flame - 5);
    expect(run.state.lantern.radius).toBeLessThan(radius);
  });

  test("is fed by a lamp, but not again until that has burnt out", () => {
    const run = quiet();
    const [{ hero }, [lamp]] = [run.state, run.game.all(Lamp)];
    hero.flame = 20;
    centered(hero, centerOf(lamp));
    expect(run.step(60).state.hero.flame).toBeCloseTo(20 + LAMP_OIL - 0.5);
    expect(lamp.burning.remainingMs(run.game)).toBeGreaterThan(LAMP_MS - 1100);
    lamp.burning.finish();
    expect(run.step().state.hero.flame).toBeGreaterThan(19 + 2 * LAMP_OIL);
  });

  test("loses one bite at a time, however many are biting", () => {
    const run = quiet();
    for (const x of [-8, 8]) foeAt(run, "skeleton", x);
    run.step(20);
    expect(run.sounds.filter(({ name }) => name === "bitten")).toHaveLength(1);
    expect(Math.round(run.state.hero.flame)).toBe(92);
  });

  test("goes out on a keeper who stands still, whatever he chooses", () => {
    const run = begin();
    while (run.outcome === "playing") run.tap("choose").step(30);
    expect([run.outcome, run.state.hero.flame, run.profile.dawns]).toEqual(["lost", 0, 0]);
    expect(run.said.at(-1)).toContain("The lantern is out");
  });
});

describe("the yard", () => {
  test("a stick that is half pushed walks at half speed, and a diagonal is no faster", () => {
    const speedWith = (steer: (run: Night) => Night): number => {
      const { vx, vy } = steer(quiet()).step().state.hero;
      return distance({ x: 0, y: 0 }, { x: vx, y: vy });
    };
    const full = speedWith((run) => run.press("right"));
    expect(speedWith((run) => run.press("right", 0.5))).toBeCloseTo(full / 2);
    expect(speedWith((run) => run.press("right").press("up"))).toBeCloseTo(full);
  });

  test("its wall holds the hero, even with the boss pushing", () => {
    const run = quiet();
    run.state.hero.x = YARD.x;
    run.game.emit(BOSS_DUE);
    Object.assign(centered(run.game.all(Foe)[0], beside(run, 30)), { ageMs: 6100 });
    run.press("left").step(50);
    expect(run.state.hero.x).toBeGreaterThan(YARD.x - 2);
  });

  test("a grave stops a skeleton, and not a ghost", () => {
    const isInside = (breed: Breed): boolean => {
      const run = quiet();
      const [stone] = run.game.all(Stone);
      const foe = run.game.add(centered(new Foe(breed), centerOf(stone)));
      return distance(run.step(2) && foe, stone) < 3;
    };
    expect([isInside("skeleton"), isInside("ghost")]).toEqual([false, true]);
  });

  test("a crowd closes in without piling up", () => {
    const run = quiet();
    Object.assign(run.state.hero, { flame: 1000, fullFlame: 1000, mass: Infinity });
    const crowd = Array.from({ length: 150 }, (_, i) =>
      foeAt(run, "skeleton", 40 + 6 * (i % 15), 6 * Math.floor(i / 15)),
    );
    run.step(420);
    expect(near(run.game, run.state.hero, 90, Foe).length).toBeGreaterThan(100);
    expect(crowd.filter((foe) => near(run.game, foe, 0.6 * foe.width, Foe).length > 0).length).toBe(0);
  });
});

describe("gifts", () => {
  test.each(Object.keys(WEAPONS) as WeaponName[])("%s does harm, and more at its top rank", (weapon) => {
    const harmAt = (rank: number): number => {
      const run = quiet();
      for (let i = 0; i < rank; i++) give(run.state, weapon);
      const foes = [-60, -35, 35, 60].map((x) => Object.assign(foeAt(run, "ghoul", x), { health: 1000 }));
      run.step(120);
      return foes.reduce((sum, { health }) => sum + 1000 - health, 0);
    };
    expect(harmAt(1)).toBeGreaterThan(0);
    expect(harmAt(5)).toBeGreaterThan(harmAt(1));
  });

  test("a level stops the night until a gift is chosen", () => {
    const run = begin();
    run.game.add(centered(new Pickup("gem", gemsToLeave(1)), beside(run, 20)));
    run.step(30);
    const { flame } = run.state.hero;
    expect([run.step(60).game.scenes.current, run.state.level, run.state.hero.flame]).toEqual(["gift", 2, flame]);
    run.state.offers = ["bell", "boots", "oil"];
    tapping(run, "down", "choose");
    expect([run.game.scenes.current, run.state.charms.boots, run.state.weapons.length]).toEqual(["game", 1, 1]);
  });

  test("no menu covers the ending, when a level comes with the last of the flame", () => {
    const run = quiet();
    [run.state.owed, run.state.hero.flame] = [1, 0.001];
    expect([run.step().outcome, run.game.scenes.current]).toEqual(["lost", "game"]);
  });

  test("two levels at once give two gifts", () => {
    const run = quiet();
    run.game.add(centered(new Pickup("gem", gemsToLeave(1) + gemsToLeave(2)), beside(run, 0)));
    for (const _ of [1, 2]) tapping(run.step(3), "choose");
    expect(run.sounds.filter(({ name }) => name === "chosen")).toHaveLength(2);
    expect(run.step(3).game.scenes.current).toBe("game");
  });

  /** Takes the first of each offer until there is nothing left to take, and returns all that were offered. */
  function offersWith(lens: number): string[][] {
    const run = begin({ perks: { lens, reservoir: 0, temper: 0 } }, 2);
    run.state.owed = 36;
    return Array.from({ length: 36 }, () => {
      const { offers } = run.step().state;
      tapping(run, "choose");
      return offers;
    });
  }

  test("the beam is offered only with the lens, and oil when all else is had", () => {
    expect(offersWith(0).flat()).not.toContain("beam");
    expect(offersWith(1).flat()).toContain("beam");
    expect(offersWith(0).at(-1)).toEqual(["oil"]);
  });
});

describe("the chandler's", () => {
  const shopping = (pennies: number): Night => tapping(atTitle({ pennies }), "up", "choose");

  test("a hero who has not been hired cannot be played", () => {
    expect(tapping(atTitle(), "down", "choose").game.scenes.current).toBe("title");
  });

  test("it gives no credit", () => {
    const { profile } = tapping(shopping(14), "choose");
    expect([profile.pennies, profile.perks.reservoir]).toEqual([14, 0]);
  });

  test("what is bought is there on the next night, and is sold only once", () => {
    const { profile } = tapping(shopping(100), "choose", "down", "down", "down", "choose", "choose");
    expect(profile).toMatchObject({ pennies: 45, heroes: ["keeper", "sexton"], perks: { reservoir: 1 } });
    const { hero, weapons } = tapping(atTitle(profile), "down", "choose").state;
    expect([hero.name, hero.fullFlame, weapons[0].name]).toEqual(["sexton", 155, "sickle"]);
  });

  test("leaving it does not begin the night", () => {
    const run = tapping(shopping(0), "back").step(5);
    expect([run.game.scenes.current, run.state.weapons]).toEqual(["title", []]);
  });
});

describe("a whole night, by a fair player with a few perks", () => {
  const seen = { foes: 0, wisps: 0, tunes: new Set<string | undefined>(), earlyReplay: "", lateSave: "" };
  let run: Night;
  beforeAll(() => {
    run = begin({ pennies: 7, perks: { reservoir: 1, temper: 1, lens: 1 } }, 2);
    keepVigil(run, ({ all, tick, state, scenes }) => {
      seen.foes = Math.max(seen.foes, all(Foe).length);
      seen.wisps = Math.max(seen.wisps, all(Wisp).length);
      seen.tunes.add(run.music);
      if (tick > 1500) seen.earlyReplay ||= run.replay();
      if (state.boss && scenes.current === "gift") seen.lateSave ||= run.save();
      return false;
    });
  });

  test("is won, through hundreds of foes and the boss", () => {
    expect([run.outcome, run.state.boss?.dead, run.game.all(Foe).length]).toEqual(["won", true, 0]);
    expect(seen.foes).toBeGreaterThan(200);
    expect(seen.wisps).toBeGreaterThanOrEqual(10);
    expect([...seen.tunes]).toEqual(["midnight", "smallHours", "snuffer", "morning"]);
  });

  test("leaves its pennies and its dawn in the profile", () => {
    expect(run.state.pennies).toBeGreaterThan(DAWN_PENNIES);
    expect(run.profile).toMatchObject({ pennies: 7 + run.state.pennies, dawns: 1 });
  });

  test("replays exactly", () => {
    expect(() => assertReplay(vigil, seen.earlyReplay)).not.toThrow();
  });

  test("ends the same from a save made in a menu, in the thick of the last fight", () => {
    const loaded = simulate(vigil, { save: seen.lateSave });
    expect(loaded.game.scenes.current).toBe("gift");
    expect(keepVigil(loaded).hash()).toBe(run.hash());
  });
});

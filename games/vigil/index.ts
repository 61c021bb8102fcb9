import { Camera, Cooldown, Darkness, defineGame, Light, overlaps, sortByY } from "tickwright";
import { webgl } from "tickwright/webgl";
import { foeArt, heroArt } from "./art/figures.js";
import { digits, icons, moth, pickupArt, tongue } from "./art/icons.js";
import { COLORS } from "./art/palette.js";
import { lampArt, mound, stoneArt } from "./art/scenery.js";
import { Beam, Bolt, Moth, Pool, Sickle, Spark, Toll } from "./blows.js";
import { Snuffer, Wisp } from "./boss.js";
import { combat } from "./combat.js";
import { effects, Tally } from "./effects.js";
import { drawReckoning, drawSunrise } from "./ending.js";
import { Foe } from "./foes.js";
import { gifts, MOST_WEAPONS, TOP_CHARM_RANK, TOP_WEAPON_RANK } from "./gifts.js";
import { drawGlints } from "./glints.js";
import { Hero } from "./hero.js";
import { drawHeroMark, drawHud } from "./hud.js";
import { gemsToLeave, loot } from "./loot.js";
import { night } from "./night.js";
import { shaders } from "./shaders.js";
import { sounds, tunes } from "./sounds.js";
import type { Rules, State } from "./state.js";
import { centered, Lamp, Pickup, SHADOW_DEPTH, Stone } from "./things.js";
import { title } from "./title.js";
import { controls, HEIGHT, LAYERS, type Profile, WIDTH } from "./types.js";
import { MOST_FOES, waves } from "./waves.js";
import { buildYard, ground, START, YARD } from "./yard.js";

const profile: Profile = { pennies: 0, heroes: ["keeper"], perks: { reservoir: 0, temper: 0, lens: 0 }, dawns: 0 };

const vigil: Rules = defineGame({
  name: "vigil",
  title: "Vigil",
  screen: { width: WIDTH, height: HEIGHT, background: COLORS.h, painter: webgl },
  controls,
  touch: { stick: true, buttons: ["choose"] },
  page: { ending: false },
  profile,
  kinds: { Hero, Foe, Snuffer, Wisp, Stone, Lamp, Pickup, Tally, Spark, Moth, Sickle, Toll, Pool, Bolt, Beam },
  assets: {
    ...{ ground, stoneArt, lampArt, mound, heroArt, foeArt, pickupArt, icons, moth, tongue, digits },
    ...shaders,
    ...sounds,
    ...tunes,
  },
  setup(world): State {
    const bounds = buildYard(world);
    const hero = world.add(centered(new Hero(), START));
    world.camera = new Camera({ follow: hero, bounds, lagMs: 70 });
    world.scenes.push("title");
    return {
      hero,
      darkness: world.add(new Darkness({ color: "#434a8e", coarseColor: "#585f9e" })),
      lantern: world.add(
        new Light({
          follow: hero,
          y: 3,
          radius: 40,
          color: "#c87020",
          flicker: 0.025,
          depth: SHADOW_DEPTH,
          glow: 0.17,
        }),
      ),
      spill: world.add(new Light({ follow: hero, radius: 40, color: "#604420", shadows: false })),
      weapons: [],
      charms: { salt: 0, hourglass: 0, boots: 0, wick: 0, lodestone: 0 },
      level: 1,
      gems: 0,
      owed: 0,
      offers: [],
      wave: 0,
      rising: 0,
      boss: undefined,
      dawnAtMs: undefined,
      banner: undefined,
      hush: new Cooldown(60),
      kills: 0,
      pennies: 0,
      score: 0,
    };
  },
});

for (const part of [title, night, waves, combat, loot, gifts, effects]) part(vigil);

sortByY(vigil, LAYERS.standing);
vigil.onDraw(drawGlints, { layer: LAYERS.glints, fixedToScreen: false });
vigil.onDraw(drawHeroMark, { layer: LAYERS.numbers, fixedToScreen: false });
vigil.onDraw(drawSunrise).onDraw(drawHud).onDraw(drawReckoning);

vigil.invariant("the flame fits the lantern", ({ state: { hero } }) => hero.flame >= 0 && hero.flame <= hero.fullFlame);
vigil.invariant("the hero stays in the yard", ({ state }) => overlaps(state.hero, YARD));
vigil.invariant("a full bar of gems is a level", ({ state }) => state.gems < gemsToLeave(state.level));
vigil.invariant("nothing is bought on credit", ({ profile }) => profile.pennies >= 0);
vigil.invariant("only gourds and the boss swell a full crowd", ({ all }) => all(Foe).length <= MOST_FOES + 6);
vigil.invariant(
  "no gift passes its top rank",
  ({ state: { weapons, charms } }) =>
    weapons.length <= MOST_WEAPONS &&
    weapons.every(({ rank }) => rank <= TOP_WEAPON_RANK) &&
    Object.values(charms).every((rank) => rank <= TOP_CHARM_RANK),
);

export default vigil;

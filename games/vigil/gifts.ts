// What each level offers, and the menu in which it is chosen.
import { addMenu, Cooldown, Emitter, type MenuEntry, radialGradient } from "tickwright";
import { icons } from "./art/icons.js";
import { COLORS, DIM, GOLD, INK } from "./art/palette.js";
import { isCoarse } from "./art/pixels.js";
import { MENU } from "./menus.js";
import { musicOf, sounds } from "./sounds.js";
import type { Rules, State, Vigil } from "./state.js";
import { type CharmName, type Gift, HEIGHT, type WeaponName, WIDTH } from "./types.js";
import { WEAPONS } from "./weapons.js";

export const [MOST_WEAPONS, TOP_WEAPON_RANK, TOP_CHARM_RANK] = [4, 5, 3];

export const CHARMS: Record<CharmName, { name: string; about: string }> = {
  salt: { name: "Salt", about: "Every weapon does 15% more harm." },
  hourglass: { name: "Hourglass", about: "Every weapon is ready 8% sooner." },
  boots: { name: "Boots", about: "You walk 10% faster." },
  wick: { name: "Long wick", about: "The lantern holds 25 more, and gets 40 now." },
  lodestone: { name: "Lodestone", about: "Gems come to you from farther away." },
};

const isWeapon = (gift: Gift): gift is WeaponName => gift in WEAPONS;

export function rankOf({ weapons, charms }: State, gift: Gift): number {
  if (gift === "oil") return 0;
  return isWeapon(gift) ? (weapons.find(({ name }) => name === gift)?.rank ?? 0) : charms[gift];
}

/** Three that can still be had, of which the first is a weapon if any can be. */
function drawOffers({ state, profile, random }: Vigil): Gift[] {
  const weapons = (Object.keys(WEAPONS) as WeaponName[]).filter((name) => {
    const rank = rankOf(state, name);
    return rank
      ? rank < TOP_WEAPON_RANK
      : state.weapons.length < MOST_WEAPONS && (name !== "beam" || profile.perks.lens > 0);
  });
  const charms = (Object.keys(CHARMS) as CharmName[]).filter((name) => state.charms[name] < TOP_CHARM_RANK);
  const shuffled = random.shuffle(weapons);
  return [...shuffled.slice(0, 1), ...random.shuffle([...shuffled.slice(1), ...charms]), "oil" as const].slice(0, 3);
}

export function give(state: State, gift: Gift): void {
  if (gift === "oil") state.hero.refill(50);
  else if (isWeapon(gift)) {
    const held = state.weapons.find(({ name }) => name === gift);
    if (held) held.rank++;
    else state.weapons.push({ name: gift, rank: 1, wait: new Cooldown(WEAPONS[gift].waitMs) });
  } else state.charms[gift]++;
  if (gift !== "wick") return;
  state.hero.fullFlame += 25;
  state.hero.refill(40);
}

function lineFor(state: State, gift: Gift): MenuEntry<Vigil> {
  const rank = rankOf(state, gift);
  const words =
    gift === "oil" ? { name: "Oil", about: "Feeds the flame by 50." } : isWeapon(gift) ? WEAPONS[gift] : CHARMS[gift];
  return {
    label: words.name,
    aside: gift === "oil" ? undefined : rank ? `${rank} → ${rank + 1}` : "new",
    detail: rank && isWeapon(gift) ? WEAPONS[gift].better : words.about,
    icon: icons[gift],
    choose: ({ scenes }) => scenes.pop(gift),
  };
}

const HALO = radialGradient({ x: WIDTH / 2, y: HEIGHT / 2 }, WIDTH / 2, ["#f47b3060", "#33204f90", `${INK}b0`]);

export function gifts(vigil: Rules): void {
  vigil.onUpdate((game) => {
    const { state } = game;
    if (state.owed === 0 || state.dawnAtMs !== undefined || game.outcome !== "playing") return;
    state.owed--;
    state.offers = drawOffers(game);
    game.scenes.push("gift");
  });
  vigil.onResume<Gift>((game, gift, scene) => {
    if (scene !== "gift") return;
    give(game.state, gift);
    // Time to find the keys again.
    game.state.hero.grace.restart(game);
    sounds.chosen.play(game);
  });

  const scene = vigil.scene("gift").music(musicOf);
  scene.onEnter((game) => {
    sounds.level.play(game);
    const embers = { rate: 40, durationMs: 3000, speed: 70, spread: 0.5, size: 3, colors: [COLORS.z, GOLD, COLORS.s] };
    game.add(new Emitter({ ...embers, x: WIDTH / 2, y: HEIGHT, area: { width: WIDTH, height: 0 }, blend: "add" }));
  });
  scene.onDraw((_, screen) => screen.rect(0, 0, WIDTH, HEIGHT, isCoarse(screen) ? `${INK}80` : HALO), { layer: -1 });
  scene.onDraw(({ state }, screen) => {
    screen.text("Choose a gift", WIDTH / 2, 38, { size: 16, align: "center", color: GOLD, outline: INK });
    screen.text(`Level ${state.level}`, WIDTH / 2, 58, { align: "center", color: DIM, outline: INK });
  });
  addMenu(scene, {
    ...MENU,
    title: ({ state }) => `Level ${state.level}. Choose a gift`,
    x: WIDTH / 2,
    y: 84,
    width: 184,
    items: ({ state }) => state.offers.map((gift) => lineFor(state, gift)),
  });
}

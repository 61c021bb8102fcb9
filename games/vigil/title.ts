// The title, where a hero is chosen, and the chandler's shop, where pennies are spent.
import { addMenu, type MenuEntry, type Screen } from "tickwright";
import { heroArt } from "./art/figures.js";
import { icons } from "./art/icons.js";
import { COLORS, DIM, GOLD, INK } from "./art/palette.js";
import { HEROES } from "./hero.js";
import { MENU } from "./menus.js";
import { addEmbers, drawSkyline } from "./skyline.js";
import { sounds, tunes } from "./sounds.js";
import type { Rules, Vigil } from "./state.js";
import type { HeroName, PerkName } from "./types.js";

const COLUMN = 288;

const PERKS = {
  reservoir: { name: "Reservoir", about: "The lantern holds 15 more.", icon: icons.oil, prices: [15, 35, 70] },
  temper: { name: "Temper", about: "Every weapon does 8% more harm.", icon: icons.salt, prices: [20, 45, 90] },
  lens: { name: "Lens", about: "A new weapon may be offered: the beam.", icon: icons.beam, prices: [60] },
} satisfies Record<PerkName, object>;

const NAMES = Object.keys(HEROES) as HeroName[];

/** A line of the shop. With no price, it is sold out. */
function ware({ profile }: Vigil, name: string, price: number | undefined, take: (game: Vigil) => void) {
  return {
    label: name,
    aside: price === undefined ? "yours" : `${price}p`,
    disabled: price === undefined || price > profile.pennies,
    choose(game: Vigil) {
      game.profile.pennies -= price ?? 0;
      take(game);
      sounds.casket.play(game);
      game.say(`Bought. ${game.profile.pennies} pennies left.`);
    },
  };
}

function wares(game: Vigil): MenuEntry<Vigil>[] {
  const { heroes, perks } = game.profile;
  return [
    ...(Object.keys(PERKS) as PerkName[]).map((perk) => {
      const { name, about, icon, prices } = PERKS[perk];
      const label = prices.length > 1 ? `${name} ${perks[perk]}/${prices.length}` : name;
      return { ...ware(game, label, prices[perks[perk]], ({ profile }) => profile.perks[perk]++), detail: about, icon };
    }),
    ...NAMES.slice(1).map((hero) => {
      const { name, about, price } = HEROES[hero];
      const line = ware(game, name, heroes.includes(hero) ? undefined : price, ({ profile }) =>
        profile.heroes.push(hero),
      );
      return { ...line, detail: about, icon: heroArt[hero].frames[0] };
    }),
    { label: "Back", choose: ({ scenes }) => scenes.pop() },
  ];
}

function heroLines({ profile }: Vigil): MenuEntry<Vigil>[] {
  return NAMES.map((hero) => {
    const { name, about, price, weapon } = HEROES[hero];
    const isLocked = !profile.heroes.includes(hero);
    return {
      label: isLocked ? name : `Play the ${name}`,
      detail: isLocked ? `Hire for ${price} pennies at the chandler's.` : about,
      icon: isLocked ? icons.lock : icons[weapon],
      disabled: isLocked,
      choose: ({ scenes }) => scenes.pop(hero, { transition: "fade", durationMs: 700 }),
    };
  });
}

function drawName({ highScores, profile }: Vigil, screen: Screen): void {
  const style = { size: 48, align: "center", pixels: true } as const;
  screen.text("VIGIL", COLUMN, 17, { ...style, color: COLORS.R });
  screen.text("VIGIL", COLUMN, 14, { ...style, color: GOLD });
  screen.text("Keep the lantern lit till dawn", COLUMN, 64, { color: COLORS.z, align: "center", outline: INK });
  const [best] = highScores();
  const record = [best && `Best ${best}`, profile.dawns && `Dawns seen ${profile.dawns}`].filter(Boolean);
  screen.text(record.join("  "), 8, 203, DIM);
}

export function title(vigil: Rules): void {
  const [front, shop] = ["title", "shop"].map((name) =>
    vigil
      .scene(name, { opaque: true })
      .onEnter(addEmbers)
      .onDraw(drawSkyline, { layer: -1 })
      .music(() => tunes.dusk, { fadeMs: 1500 }),
  );
  front.onDraw(drawName);
  addMenu(front, {
    ...MENU,
    title: "Vigil. Keep the lantern lit till dawn",
    x: COLUMN,
    y: 92,
    width: 160,
    items: (game) => [
      ...heroLines(game),
      {
        label: `Chandler's (${game.profile.pennies}p)`,
        detail: "Spend the pennies that the dead have dropped.",
        icon: icons.penny,
        choose: ({ scenes }) => scenes.push("shop", { transition: "dissolve", durationMs: 250 }),
      },
    ],
  });
  addMenu(shop, {
    ...MENU,
    title: ({ profile }) => `Chandler's: ${profile.pennies}p`,
    showTitle: true,
    cancel: "back",
    x: COLUMN,
    y: 52,
    width: 160,
    items: wares,
  });
}

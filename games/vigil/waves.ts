// Who rises, and when.
import { centerOf, cos, Light, type Point, sin } from "tickwright";
import { COLORS } from "./art/palette.js";
import { Snuffer } from "./boss.js";
import { type Breed, Foe } from "./foes.js";
import { ANNOUNCED, BEGUN, BOSS_DUE, HALF_HOUR } from "./messages.js";
import { shaders } from "./shaders.js";
import type { Rules, Vigil } from "./state.js";
import { centered } from "./things.js";
import { HEIGHT, HOUR_MS, WIDTH } from "./types.js";

export const MOST_FOES = 420;
const BOSS_AT_MS = 4.25 * HOUR_MS;

interface Wave {
  breeds: Breed[];
  perSecond: number;
  /** What is said as it begins, and what comes then. */
  omen?: string;
  opens?(game: Vigil): void;
}

/** A place just out of sight. */
function offScreen({ camera, random, state }: Vigil): Point {
  const { x, y } = camera ?? state.hero;
  const [across, down] = [WIDTH / 2 + 14, HEIGHT / 2 + 14];
  const [side, along] = [random.pick([-1, 1]), random.range(-1, 1)];
  return random.chance(0.4)
    ? { x: x + side * across, y: y + along * down }
    : { x: x + along * across, y: y + side * down };
}

function raise(game: Vigil, breed: Breed, at = offScreen(game)): void {
  if (breed !== "gourd" && game.all(Foe).length >= MOST_FOES) return;
  const hours = Math.min(5, game.timeMs / HOUR_MS);
  const foe = game.add(centered(new Foe(breed, 1 + 0.27 * hours * hours), at));
  // So that they do not all step, weave and lunge together.
  foe.ageMs = game.random.int(0, 2400);
  if (breed === "ghost") Object.assign(foe, { shader: shaders.haunt, opacity: 0.9 });
  if (breed !== "gourd") return;
  Object.assign(foe, { shader: shaders.gilt });
  game.add(new Light({ follow: foe, radius: 46, color: COLORS.s, flicker: 0.1, shadows: false }));
}

const ring = (breed: Breed, count: number) => (game: Vigil) => {
  const { x, y } = centerOf(game.state.hero);
  for (let i = 0; i < count; i++) {
    const angle = (2 * Math.PI * i) / count;
    raise(game, breed, { x: x + 235 * cos(angle), y: y + 190 * sin(angle) });
  }
};

const pack = (breed: Breed, count: number) => (game: Vigil) => {
  const { x, y } = offScreen(game);
  for (let i = 0; i < count; i++)
    raise(game, breed, { x: x + game.random.range(-14, 14), y: y + game.random.range(-14, 14) });
};

/** One for each half hour. The last goes on for as long as the Snuffer does. */
const WAVES: Wave[] = [
  { breeds: ["skeleton", "bat"], perSecond: 1.6, omen: "Midnight. Keep the lantern lit." },
  {
    breeds: ["skeleton", "skeleton", "bat"],
    perSecond: 2.6,
    omen: "Blue lamps hold oil. Light them.",
    opens: pack("bat", 16),
  },
  {
    breeds: ["skeleton", "skeleton", "ghoul", "bat"],
    perSecond: 4.5,
    omen: "One o'clock. The graves open.",
    opens: pack("gourd", 1),
  },
  { breeds: ["skeleton", "ghost", "ghoul"], perSecond: 6.5, opens: ring("ghost", 44) },
  {
    breeds: ["skeleton", "skeleton", "hound", "bat"],
    perSecond: 10,
    omen: "Two o'clock. Something howls.",
    opens: pack("gourd", 1),
  },
  { breeds: ["bat", "bat", "ghost", "ghoul"], perSecond: 15, opens: pack("hound", 14) },
  {
    breeds: ["skeleton", "skeleton", "ghoul", "ghost"],
    perSecond: 17,
    omen: "Three o'clock. None stay buried.",
    opens: pack("gourd", 2),
  },
  { breeds: ["skeleton", "skeleton", "ghoul", "ghost", "hound", "bat"], perSecond: 26, opens: ring("ghoul", 80) },
  {
    breeds: ["skeleton", "ghoul", "ghost", "bat", "bat"],
    perSecond: 21,
    omen: "Four o'clock. The darkest hour.",
    opens: pack("gourd", 1),
  },
  { breeds: ["skeleton", "ghost", "bat", "bat"], perSecond: 14 },
];

function openWave(game: Vigil): void {
  const { omen, opens } = WAVES[game.state.wave];
  if (omen) game.emit(ANNOUNCED, omen);
  opens?.(game);
}

export function waves(vigil: Rules): void {
  vigil.on(HALF_HOUR, (game) => {
    if (game.state.wave === WAVES.length - 1 || game.state.dawnAtMs !== undefined) return;
    game.state.wave++;
    openWave(game);
  });
  vigil.on(BEGUN, (game) => {
    openWave(game);
    game.every(HOUR_MS / 2, HALF_HOUR);
    game.after(BOSS_AT_MS, BOSS_DUE);
  });

  vigil.onUpdate((game) => {
    const { state, random, tickMs } = game;
    if (state.dawnAtMs !== undefined) return;
    const { breeds, perSecond } = WAVES[state.wave];
    for (state.rising += (perSecond * tickMs) / 1000; state.rising >= 1; state.rising--)
      raise(game, random.pick(breeds));
    if (game.tick % 30 !== 0) return;
    // Those who are left far behind come again from another side.
    for (const foe of game.all(Foe))
      if (Math.abs(foe.x - state.hero.x) > WIDTH || Math.abs(foe.y - state.hero.y) > HEIGHT + 30)
        centered(foe, offScreen(game));
  });

  vigil.on(BOSS_DUE, (game) => {
    const boss = (game.state.boss = game.add(centered(new Snuffer(), offScreen(game))));
    game.add(new Light({ follow: boss, radius: 80, color: "#c78cff", flicker: 0.08 }));
    game.emit(ANNOUNCED, "The Snuffer holds back the dawn.");
  });
}

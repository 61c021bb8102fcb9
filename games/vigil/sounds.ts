import { type Sound, sound, tune } from "tickwright";
import type { Vigil } from "./state.js";

export const sounds = {
  sparks: sound({ wave: "noise", hz: 3200, toHz: 1100, durationMs: 70, volume: 0.05 }),
  moths: sound({ wave: "sine", hz: [1175, 1397, 1175, 1760, 1397], durationMs: 260, volume: 0.06 }),
  sickle: sound({ wave: "noise", hz: 900, toHz: 4200, durationMs: 190, attackMs: 90, volume: 0.08 }),
  bell: sound(
    { wave: "sine", hz: 294, durationMs: 1100, volume: 0.18 },
    { wave: "sine", hz: 698, durationMs: 700, volume: 0.08 },
    { wave: "sine", hz: 1184, durationMs: 380, volume: 0.05 },
  ),
  pitch: sound({ wave: "noise", hz: 260, toHz: 1300, durationMs: 420, attackMs: 80, volume: 0.12 }),
  storm: sound(
    { wave: "noise", hz: 6000, toHz: 160, durationMs: 380, volume: 0.14 },
    { wave: "saw", hz: 110, toHz: 45, durationMs: 240, volume: 0.08 },
  ),
  beam: sound({ wave: "triangle", hz: 220, toHz: 440, durationMs: 900, attackMs: 400, volume: 0.09 }),
  hit: sound({ wave: "square", hz: 190, toHz: 90, durationMs: 45, volume: 0.05 }),
  crumble: sound({ wave: "noise", hz: 1300, toHz: 240, durationMs: 110, volume: 0.09 }),
  bitten: sound(
    { wave: "saw", hz: 210, toHz: 70, durationMs: 180, volume: 0.2 },
    { wave: "noise", hz: 2600, toHz: 700, durationMs: 140, volume: 0.12 },
  ),
  gem: sound({ wave: "sine", hz: [880, 1175], durationMs: 70, volume: 0.08 }),
  penny: sound({ wave: "pulse", hz: [1397, 2093], durationMs: 130, volume: 0.08, sustain: 0.5 }),
  oil: sound({ wave: "sine", hz: [262, 392, 330, 523, 440, 698], durationMs: 300, volume: 0.22 }),
  casket: sound({ wave: "pulse", hz: [440, 587, 698, 880, 1175], durationMs: 420, volume: 0.12, sustain: 0.6 }),
  kindle: sound(
    { wave: "noise", hz: 400, toHz: 2600, durationMs: 320, attackMs: 100, volume: 0.13 },
    { wave: "triangle", hz: [294, 440, 587], durationMs: 380, volume: 0.25 },
  ),
  level: sound({ wave: "triangle", hz: [587, 698, 880, 1175, 1397], durationMs: 480, volume: 0.28, sustain: 0.7 }),
  chosen: sound({ wave: "triangle", hz: [880, 1175], durationMs: 160, volume: 0.22 }),
  tick: sound({ wave: "triangle", hz: 660, durationMs: 40, volume: 0.14 }),
  hour: sound(
    { wave: "sine", hz: 147, durationMs: 2400, volume: 0.3 },
    { wave: "sine", hz: 349, durationMs: 1600, volume: 0.12 },
    { wave: "sine", hz: 592, durationMs: 900, volume: 0.07 },
  ),
  cast: sound({ wave: "sine", hz: 740, toHz: 180, durationMs: 420, volume: 0.18 }),
  roar: sound(
    { wave: "saw", hz: 55, toHz: 130, durationMs: 900, attackMs: 500, volume: 0.2 },
    { wave: "noise", hz: 200, toHz: 900, durationMs: 900, attackMs: 600, volume: 0.12 },
  ),
  snuffed: sound(
    { wave: "noise", hz: 4200, toHz: 300, durationMs: 900, volume: 0.18 },
    { wave: "triangle", hz: [294, 277, 220, 147], durationMs: 1500, volume: 0.3, sustain: 0.6 },
  ),
};

/** One air in D minor, which gathers pace through the night and turns major at its end. */
const AIR = `D5 - - A4 F5 - E5 D5 | C#5 - - E5 A4 - - . | Bb4 - - D5 G5 - F5 E5 | F5 - E5 - A4 - - . |
  D5 - - A4 F5 - G5 A5 | Bb5 - - G5 D5 - - . | F5 - D5 - E5 - C#5 - | D5 - - - - - . .`;
const ROOTS = ["D", "A", "G", "A", "D", "G", "A", "D"];
const CHORDS: Record<string, string> = { D: "D4 F4 A4 F4", A: "C#4 E4 A4 E4", G: "D4 G4 Bb4 G4" };

const bass = (bar: string): string => ROOTS.map((root) => bar.replaceAll("x", root)).join(" ");
const harp = ROOTS.map((root) => `${CHORDS[root]} ${CHORDS[root]}`).join(" ");
const major = (notes: string): string => notes.replace(/F(?=\d)/g, "F#").replaceAll("Bb", "B");

export const tunes = {
  dusk: tune(
    72,
    { wave: "sine", notes: AIR, volume: 0.13 },
    { wave: "triangle", notes: bass("x2 - - - x3 - - -"), volume: 0.16 },
  ),
  midnight: tune(
    112,
    { wave: "triangle", notes: AIR, volume: 0.11 },
    { wave: "sine", notes: harp, volume: 0.05 },
    { wave: "triangle", notes: bass("x2 - . x2 x3 . x2 ."), volume: 0.18 },
  ),
  smallHours: tune(
    138,
    { wave: "pulse", notes: AIR, volume: 0.05, sustain: 0.5 },
    { wave: "triangle", notes: harp, volume: 0.08 },
    { wave: "triangle", notes: bass("x2 x2 x3 x2 x2 x3 x2 x3"), volume: 0.19 },
    { wave: "noise", notes: "C3 . C8 . C3 C3 C8 .", volume: 0.035 },
  ),
  snuffer: tune(
    164,
    {
      wave: "square",
      notes: "D5 . D5 Eb5 D5 . Ab4 - | D5 . D5 F5 Eb5 D5 C#5 - | G5 . G5 Ab5 G5 . D5 - | Bb5 A5 G5 F5 Eb5 D5 C#5 A4",
      volume: 0.045,
    },
    {
      wave: "saw",
      notes:
        "D2 D2 D3 D2 D2 D3 Eb2 Eb3 | D2 D2 D3 D2 D2 D3 A2 A2 | G2 G2 G3 G2 G2 G3 Ab2 Ab2 | Bb2 Bb2 Bb2 Bb2 A2 A2 A2 A2",
      volume: 0.08,
    },
    { wave: "noise", notes: "C3 C8 C6 C8", volume: 0.045 },
  ),
  morning: tune(
    96,
    { wave: "triangle", notes: major(AIR), volume: 0.17, sustain: 0.6 },
    { wave: "sine", notes: major(harp), volume: 0.09 },
    { wave: "triangle", notes: bass("x2 - - - x3 - - -"), volume: 0.17 },
  ),
};

export function musicOf({ state }: Vigil): Sound {
  if (state.dawnAtMs !== undefined) return tunes.morning;
  if (state.boss) return tunes.snuffer;
  return state.wave < 4 ? tunes.midnight : tunes.smallHours;
}

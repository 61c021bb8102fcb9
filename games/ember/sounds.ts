import { sound, tune } from "tickwright";

export const sounds = {
  jump: sound({ wave: "pulse", hz: 280, toHz: 560, durationMs: 110, volume: 0.13 }),
  land: sound({ wave: "noise", hz: 500, toHz: 180, durationMs: 50, volume: 0.12 }),
  spring: sound({ wave: "triangle", hz: 150, toHz: 820, durationMs: 260, volume: 0.4 }),
  hiss: sound(
    { wave: "noise", hz: 7000, toHz: 1500, durationMs: 420, volume: 0.22 },
    { wave: "triangle", hz: 440, toHz: 90, durationMs: 320, volume: 0.3 },
  ),
  kindle: sound(
    { wave: "noise", hz: 500, toHz: 2400, durationMs: 220, volume: 0.12 },
    { wave: "triangle", hz: [440, 587, 880], durationMs: 260, volume: 0.3 },
  ),
  gem: sound({ wave: "sine", hz: [880, 1175, 1480, 1760, 2349], durationMs: 380, volume: 0.3, sustain: 0.6 }),
  key: sound({ wave: "pulse", hz: [659, 988, 880, 1319], durationMs: 300, volume: 0.16, sustain: 0.5 }),
  unlock: sound(
    { wave: "square", hz: [196, 147, 294, 392], durationMs: 320, volume: 0.14 },
    { wave: "noise", hz: 900, toHz: 200, durationMs: 360, volume: 0.2 },
  ),
  click: sound({ wave: "square", hz: [220, 165], durationMs: 80, volume: 0.14 }),
  gate: sound({ wave: "saw", hz: [73, 87, 78, 98, 87, 110], durationMs: 380, volume: 0.18, sustain: 0.7 }),
  crack: sound({ wave: "noise", hz: 1800, toHz: 300, durationMs: 160, volume: 0.22 }),
  squelch: sound({ wave: "sine", hz: 620, toHz: 130, durationMs: 150, volume: 0.4 }),
  thud: sound(
    { wave: "sine", hz: 95, toHz: 36, durationMs: 200, volume: 0.5 },
    { wave: "noise", hz: 420, toHz: 90, durationMs: 150, volume: 0.22 },
  ),
  blaze: sound(
    { wave: "noise", hz: 200, toHz: 2600, durationMs: 1500, volume: 0.2, attackMs: 500 },
    { wave: "triangle", hz: [294, 370, 440, 587, 740, 880, 1175, 1175], durationMs: 1300, volume: 0.35, sustain: 0.7 },
  ),
};

export const tunes = {
  foothills: tune(
    104,
    {
      wave: "pulse",
      volume: 0.1,
      sustain: 0.5,
      notes: `D5 - A4 - D5 E5 F5 - | E5 - C5 - G4 - - . | B4 - D5 - G5 - F5 E5 | D5 - - - A4 - - . |
              F5 - A5 - G5 F5 E5 - | G5 - E5 - C5 - D5 E5 | F5 - D5 - Bb4 - C5 D5 | E5 - - - C#5 - - . |
              A5 - - G5 F5 - D5 - | G5 - - F5 E5 - C5 - | D5 E5 G5 - B5 - A5 G5 | A5 - - - - - . . |
              Bb5 - A5 - F5 - D5 - | E5 - G5 - E5 - C5 - | D5 - F5 - E5 - C#5 - | D5 - - - - - . .`,
    },
    {
      wave: "triangle",
      volume: 0.3,
      notes: `D3 . A3 . F3 . A3 . | C3 . G3 . E3 . G3 . | G2 . D3 . B2 . D3 . | D3 . A3 . F3 . A3 . |
              F2 . C3 . A2 . C3 . | C3 . G3 . E3 . G3 . | Bb2 . F3 . D3 . F3 . | A2 . E3 . A3 . E3 . |
              D3 . A3 . F3 . A3 . | C3 . G3 . E3 . G3 . | G2 . D3 . B2 . D3 . | F2 . C3 . A2 . C3 . |
              Bb2 . F3 . D3 . F3 . | C3 . G3 . E3 . G3 . | Bb2 . F3 . A2 . E3 . | D3 . A2 . D2 - . .`,
    },
    { wave: "noise", volume: 0.035, notes: ". . C9 . . . C9 C9" },
  ),
  hollow: tune(
    88,
    {
      wave: "sine",
      volume: 0.22,
      sustain: 0.4,
      notes: `E5 - - - B5 - A5 - | G5 - - - E5 - - . | C5 - E5 - A5 - B5 C6 | B5 - - - F#5 - - . |
              G5 - - - D6 - B5 - | C6 - B5 - G5 - E5 - | A5 - - G5 F#5 - E5 - | D#5 - - - B4 - - .`,
    },
    {
      wave: "triangle",
      volume: 0.16,
      notes: `E3 B3 G4 B3 E4 B3 G4 B3 | C3 G3 E4 G3 C4 G3 E4 G3 | A2 E3 C4 E3 A3 E3 C4 E3 | B2 F#3 D4 F#3 B3 F#3 D4 F#3 |
              G2 D3 B3 D3 G3 D3 B3 D3 | C3 G3 E4 G3 C4 G3 E4 G3 | A2 E3 C4 E3 A3 E3 C4 E3 | B2 F#3 D#4 F#3 B3 F#3 A3 F#3`,
    },
  ),
  works: tune(
    132,
    {
      wave: "square",
      volume: 0.07,
      sustain: 0.4,
      notes: `G4 . G4 Bb4 . D5 - C5 | Bb4 . G4 . F4 G4 - . | Eb5 . Eb5 D5 . Bb4 - G4 | A4 - C5 - F5 - - . |
              G5 . G5 F5 . D5 - Bb4 | C5 . Eb5 . G5 F5 Eb5 - | D5 - Bb4 - Eb5 - C5 - | D5 - F#4 - A4 - - .`,
    },
    {
      wave: "triangle",
      volume: 0.34,
      notes: `G2 . G2 D3 G2 . F2 G2 | G2 . G2 D3 G2 . F2 G2 | Eb2 . Eb2 Bb2 Eb2 . D2 Eb2 | F2 . F2 C3 F2 . Eb2 F2 |
              G2 . G2 D3 G2 . F2 G2 | C2 . C3 G2 C2 . Bb2 C3 | Bb2 . F2 Bb2 C3 . G2 C3 | D2 . D3 A2 D2 . F#2 A2`,
    },
    { wave: "noise", volume: 0.06, notes: "C5 . C9 . C7 . C9 C9" },
  ),
  dawn: tune(
    112,
    {
      wave: "pulse",
      volume: 0.11,
      sustain: 0.6,
      notes: "D5 - A4 - D5 E5 F#5 - | G5 - B5 - A5 - G5 - | F#5 - A5 - E5 - C#5 - | D5 - - - - - . .",
    },
    {
      wave: "sine",
      volume: 0.14,
      notes: "F#4 - - - A4 - - - | B4 - - - D5 - - - | A4 - - - G4 - - - | F#4 - - - - - . .",
    },
    {
      wave: "triangle",
      volume: 0.3,
      notes: "D3 . A3 . D3 . A3 . | G2 . D3 . G3 . D3 . | A2 . E3 . A2 . E3 . | D3 . A2 . D2 - . .",
    },
  ),
};

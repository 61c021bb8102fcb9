export const INK = "#120e1f";
export const CREAM = "#fff4d6";
export const GOLD = "#ffd257";
export const DIM = "#a7a3c9";
export const FIRE = [CREAM, GOLD, "#ff8f33", "#e04434"];
export const FROST = ["#f2fbff", "#9fe3f5", "#4fa3dd"];

/** Every sprite draws from these. Whatever is cold and blue hurts. */
export const COLORS: Record<string, string> = {
  k: INK,
  w: CREAM,
  y: GOLD,
  o: FIRE[2],
  r: FIRE[3],
  W: FROST[0],
  c: FROST[1],
  b: FROST[2],
  B: "#2b5aa6",
  t: "#dba468",
  n: "#a3683f",
  N: "#5e3830",
  l: "#c3c4d6",
  g: "#82839f",
  G: "#4a4866",
  p: "#ff7eb6",
  P: "#b8387f",
  v: "#7fd66b",
  V: "#3c8f56",
};

export interface Theme {
  /** The ground's surface, and just under it. */
  top: readonly [string, string];
  /** From the lit edge to the depths. */
  rock: readonly [string, string, string, string];
  /** The cave behind, from far to near. */
  air: readonly [string, string, string];
  built?: boolean;
}

export const THEMES = {
  moss: {
    top: ["#8fdc6e", "#3c8f56"],
    rock: ["#8a6455", "#614549", "#45323f", "#2a2031"],
    air: ["#2c2a45", "#25223b", "#1d1a30"],
  },
  clay: {
    top: ["#e8b97d", "#b07a52"],
    rock: ["#a86c54", "#794a47", "#54343e", "#24182a"],
    air: ["#46304a", "#3a2740", "#2f2036"],
  },
  brick: {
    top: ["#d9bfa8", "#9c7f7c"],
    rock: ["#a2646a", "#77445a", "#4f2f49", "#1f1529"],
    air: ["#382a47", "#30233f", "#281d36"],
    built: true,
  },
  slate: {
    top: ["#b4bdd6", "#7c84ab"],
    rock: ["#7c84ab", "#545a85", "#393c63", "#17172c"],
    air: ["#2e3057", "#27284a", "#20203e"],
  },
  fungus: {
    top: ["#c9a0f5", "#8158bd"],
    rock: ["#4f8c84", "#36626b", "#27434f", "#111d2b"],
    air: ["#1f4450", "#1a3745", "#162c3a"],
  },
  snow: {
    top: ["#ffffff", "#c5c9ec"],
    rock: ["#8a83b5", "#605a8c", "#423d69", "#1d1a36"],
    air: ["#363463", "#2d2b55", "#252247"],
  },
} satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;

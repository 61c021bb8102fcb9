// Slips that lie deep in these games. To plant one, replace its `mend`, which occurs once in the file, with its `bug`.
export const PLANTED = {
  // Far along a level: the zones run out at tile 180, so the level must be longer than that.
  "fourth-zone": {
    game: "hills.ts",
    mend: "ZONES[Math.floor(hero.x / (60 * TILE)) % ZONES.length]",
    bug: "ZONES[Math.floor(hero.x / (60 * TILE))]",
    kind: "crash",
  },
  // A whole level without a death: there is no bonus for three lives.
  "flawless-bonus": {
    game: "caves.ts",
    mend: "const BONUS = [0, 100, 400, 1000];",
    bug: "const BONUS = [100, 400, 1000];",
    kind: "nan",
  },
  // A coincidence: a bat hits on the very tick that a lamp is first touched.
  "lamp-and-bat": { game: "caves.ts", mend: "if (lamp && state.player) {", bug: "if (lamp) {", kind: "crash" },
  // After 50 seconds alive: the last wave has no speed.
  "last-wave": {
    game: "dodge.ts",
    mend: "[90, 100, 110, 120, 135, 150]",
    bug: "[90, 100, 110, 120, 135]",
    kind: "nan",
  },
  // After wood, stone, the axe, ore and the furnace: the bag has no count of bars to add to.
  "first-bar": { game: "homestead.ts", mend: "axe: 0, bar: 0, boat: 0", bug: "axe: 0, boat: 0", kind: "nan" },
  // On the fifth floor: there are only four beasts, and the fifth has no name to draw. Some floors do not pick it.
  "fifth-beast": {
    game: "rogue.ts",
    mend: "random.int(0, Math.min(floor, BEASTS.length) - 1)",
    bug: "random.int(0, floor - 1)",
    kind: "crash",
  },
  // On solving the puzzle: confetti for one crate too many.
  confetti: { game: "crates.ts", mend: "i < state.crates.length", bug: "i <= state.crates.length", kind: "crash" },
  // After six right drags: the tally carries over into the second round.
  "stale-tally": {
    game: "shapes.ts",
    mend: "pieces: deal(game.random), placed: 0 }",
    bug: "pieces: deal(game.random) }",
    kind: "invariant",
  },
  // In the last dialogue of the errand: a choice leads to a talk that does not exist.
  "second-thoughts": {
    game: "village.ts",
    mend: '"Well, the cellar...": "lamp"',
    bug: '"Well, the cellar...": "cellar"',
    kind: "crash",
  },
  // On the one right code in 10,000: only a wrong one is cleared.
  "right-code": {
    game: "village.ts",
    mend: 'state.typed = "";\n    if (state.doorOpen) scenes.pop();',
    bug: 'if (state.doorOpen) scenes.pop();\n    else state.typed = "";',
    kind: "invariant",
  },
};

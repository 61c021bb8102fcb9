import { readdirSync, readFileSync } from "node:fs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** A copy of a bundled game's files with one of its tutorial's bugs put back. */
function unmended(game, file, mend, bug) {
  const names = readdirSync(new URL(`../../games/${game}`, import.meta.url)).filter((name) => !name.includes(".test."));
  const files = Object.fromEntries(names.map((name) => [name, read(`games/${game}/${name}`)]));
  if (!files[file].includes(mend))
    throw new Error(`games/${game}/${file} no longer has the line that this test undoes.`);
  return { ...files, [file]: files[file].replace(mend, bug) };
}

const alone = (name) => ({ "index.ts": read(`tests/fixtures/faulty/${name}.ts`) });

const THROUGH_THE_WALL = unmended(
  "tetromino",
  "board.ts",
  "x >= 0 && x < COLUMNS && y < board.length && (y < 0 || board[y][x] === 0)",
  "y < 0 || (x >= 0 && x < COLUMNS && y < board.length && board[y][x] === 0)",
);

/** Games with a fault that blind play all but never finds, and what `fuzz` should make of each. */
export const FAULTY = {
  "a piece through the wall above the board": {
    files: THROUGH_THE_WALL,
    flags: "--option mode=classic",
    kind: "invariant",
    inputs: 10,
  },
  "negative lives": {
    files: unmended(
      "space",
      "combat.ts",
      "if (state.lives <= 0) emit(M.GAME_END_LOSS);\n  });",
      "});\n  space.onUpdate(({ state, emit }) => state.lives <= 0 && emit(M.GAME_END_LOSS));",
    ),
    ...{ flags: "--option mode=classic", kind: "invariant", inputs: 0 },
  },
  "a long combination": { files: alone("lock"), flags: "", kind: "crash", inputs: 36 },
  "the end of a corridor": { files: alone("corridor"), flags: "", kind: "invariant", inputs: 8 },
  "a purchase after saving up": { files: alone("purse"), flags: "", kind: "nan", inputs: 1 },
};

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { loadGame } from "tickwright/testing";

const FOLDER = "tests/fixtures/v1";

export const releasedFile = (path) => readFileSync(`${FOLDER}/${path}`, "utf8");

/** The games of which the release recorded a save and two replays. */
export const RECORDED = readdirSync(`${FOLDER}/recorded`).flatMap(
  (name) => /^(\w+)\.save\.json$/.exec(name)?.[1] ?? [],
);

/** A frozen program, or else a bundled game as it is today, since that is what its players' files meet. */
export const recordedGame = (name) =>
  loadGame(existsSync(`${FOLDER}/programs/${name}`) ? `${FOLDER}/programs/${name}` : `games/${name}`);

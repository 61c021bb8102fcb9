import { fileURLToPath } from "node:url";
import type { AnyGame } from "../core/definition.js";
import { fail } from "../core/errors.js";
import { readAssets } from "../hosts/node/assets.js";
import { inFile, readText } from "../hosts/node/files.js";
import { LIMITS } from "../state/envelope.js";
import { checkReplayFits, parseReplay } from "../state/playback.js";
import type { ReplayFile } from "../state/recorder.js";
import { examine, type Verdict } from "./examine.js";
import { withTraps } from "./traps.js";

export function readReplay(path: string): ReplayFile {
  const text = readText(path, LIMITS.bytes);
  return inFile(path, () => parseReplay(text));
}

/** A verdict on a replay, with the sentence that tells it. */
export interface ReplayResult extends Verdict {
  ok: boolean;
  message: string;
}

/** Plays a replay to its end, checking its hashes, and looking again for the fault that it recorded. */
export function checkReplay(game: AnyGame, replay: ReplayFile): ReplayResult {
  const kind = replay.fault?.kind;
  const checks = {
    state: kind === "nan" || kind === "unsaveable",
    traps: kind === "nondeterminism",
    hidden: kind === "nondeterminism",
    hangMs: kind === "hang" ? 1000 : 5000,
  };
  const verdict = withTraps(() => examine(game, replay, checks));
  const { fault, drift, suspect, ticks, outcome } = verdict;
  const reason =
    suspect?.message ??
    (replay.gameVersion < game.version
      ? `It was recorded with version ${replay.gameVersion} of the game.`
      : "The game has changed since, or it keeps something outside its state: fuzz can tell.");
  const drifted =
    drift &&
    `The replay drifts at tick ${drift.tick}: its state differs from the recording's, and last agreed at tick ${drift.lastGood}. ${reason}`;
  if (fault)
    return {
      ...verdict,
      ok: false,
      message: `${drifted ? `${drifted}\n` : ""}The replay ends in a fault (${fault.kind}) on tick ${ticks}:\n${fault.message}`,
    };
  // Mending a fault may well change the state before it, so then the old hashes prove nothing.
  if (kind)
    return {
      ...verdict,
      ok: true,
      message: `The fault that this replay recorded (${kind}) no longer happens in its ${ticks} ticks.`,
    };
  if (drifted) return { ...verdict, ok: false, message: drifted };
  return {
    ...verdict,
    ok: true,
    message: `The replay is exact: ${ticks} ticks and ${replay.hashes.length} hashes. It ends ${outcome === "playing" ? "still playing" : outcome}.`,
  };
}

/** Plays a replay file, or its text, and throws if it drifts or ends in a fault. One call is a regression test. */
export function assertReplay(game: AnyGame, file: string | URL): void {
  const replay =
    typeof file === "string" && /^\s*\{/.test(file)
      ? parseReplay(file)
      : readReplay(file instanceof URL ? fileURLToPath(file) : file);
  readAssets(game);
  checkReplayFits(replay, game);
  const { ok, message } = checkReplay(game, replay);
  if (!ok) fail(message);
}

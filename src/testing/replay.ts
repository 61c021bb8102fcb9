import { platform } from "#platform";
import type { AnyGame } from "../core/definition.js";
import { fail } from "../core/errors.js";
import { LIMITS } from "../state/envelope.js";
import { checkReplayFits, parseReplay } from "../state/playback.js";
import type { ReplayFile } from "../state/recorder.js";
import { examine, type Verdict } from "./examine.js";
import { colorCheckOf } from "./hints.js";
import { withTraps } from "./traps.js";

export const readReplay = (file: string | URL): ReplayFile => platform.parseFile(file, LIMITS.bytes, parseReplay);

/** A verdict on a replay, with the sentence that tells it. */
export interface ReplayResult extends Verdict {
  ok: boolean;
  /** True if it is not `ok` only because nothing could be told. */
  unproven?: boolean;
  message: string;
}

/** Plays a replay to its end, checking its hashes, and looking again for the fault that it recorded. */
export function checkReplay(game: AnyGame, replay: ReplayFile): ReplayResult {
  const kind = replay.fault?.kind;
  const hashedToTheEnd = replay.hashes.at(-1)?.[0] === replay.ticks;
  const checks = {
    state: kind === "nan" || kind === "unsaveable",
    traps: kind === "nondeterminism",
    hidden: kind === "nondeterminism",
    saveable: !hashedToTheEnd,
    colors: colorCheckOf(game),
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
  const ending = `It ends ${outcome === "playing" ? "still playing" : outcome}.`;
  if (hashedToTheEnd)
    return {
      ...verdict,
      ok: true,
      message: `The replay is exact: ${ticks} ticks and ${replay.hashes.length} hashes. ${ending}`,
    };
  return withoutHashes(replay, verdict, ending);
}

/** The result for a replay that played without a fault, but that has no hash of its end. */
function withoutHashes({ hashes }: ReplayFile, verdict: Verdict, ending: string): ReplayResult {
  const { unsaveable, suspect, ticks } = verdict;
  const lines = [
    `${hashes.length > 0 ? `Nothing after tick ${hashes.at(-1)?.[0]}` : "Nothing"} could be checked: the replay has no hashes${hashes.length > 0 ? " after that" : ""}${unsaveable ? `, because the game cannot be saved. ${unsaveable}` : ""}.`,
    `It played ${ticks} ticks without a fault. ${ending}`,
  ];
  // A list of inputs that was written by hand claims nothing more. A recording that cannot be repeated does.
  if (!unsaveable || !suspect) return { ...verdict, ok: true, message: lines.join("\n") };
  lines.push(`That may not be the run that was recorded. ${suspect.message}`);
  return { ...verdict, ok: false, unproven: true, message: lines.join("\n") };
}

/**
 * Plays a replay file, or its text, and throws if it drifts or ends in a fault. One call is a regression test.
 * @example assertReplay(definition, "findings/crash.replay.json");
 */
export function assertReplay(game: AnyGame, file: string | URL): void {
  if (typeof file !== "string" && !(file instanceof URL))
    fail("assertReplay() needs a replay's text or the name of its file. A run gives its text with run.replay().");
  const replay = typeof file === "string" && /^\s*\{/.test(file) ? parseReplay(file) : readReplay(file);
  platform.readAssets(game);
  checkReplayFits(replay, game);
  const { ok, message } = checkReplay(game, replay);
  if (!ok) fail(message);
}

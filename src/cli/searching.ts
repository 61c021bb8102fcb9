// What `fuzz` and `solve` share: reading their flags, running the search, and writing what it found.
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import type { AnyGame } from "../core/definition.js";
import { fail, messageOf } from "../core/errors.js";
import { resolveOptions } from "../core/options.js";
import { expectCount } from "../core/seats.js";
import { counted } from "../hosts/counted.js";
import { inFile, parseTextFile } from "../hosts/node/files.js";
import { fileNameFor } from "../hosts/node/store.js";
import { writeAtomically } from "../hosts/node/writing.js";
import type { Source } from "../loading/source.js";
import { checkEnvelope, LIMITS, parseFile } from "../state/envelope.js";
import { digest } from "../state/hash.js";
import { checkReplayFits, parseReplay } from "../state/playback.js";
import { formatReplay, type ReplayFile, replayWithNoInput, type TimedEvent } from "../state/recorder.js";
import { openSave, type SaveFile } from "../state/save.js";
import { startOf } from "../state/start.js";
import type { Finding } from "../testing/search/outcome.js";
import { lcovOf } from "./coverage.js";
import type { JsonFlag, StartFlags } from "./flags.js";
import { complain, PROGRAM, progressLine, quoted } from "./output.js";
import { expectNoSourceAt } from "./overwrite.js";
import { whoseInput } from "./search-report.js";
import { type Errand, type Searched, searchInThreads } from "./threads/search.js";

export interface SearchFlags extends StartFlags, JsonFlag {
  seconds?: number;
  ticks?: number;
  threads?: number;
  load?: string;
  map?: string;
  coverage?: string;
}

/** A save, as a replay that begins there, or a replay. */
function readStart(path: string, game: AnyGame): ReplayFile {
  const replay = parseTextFile(path, LIMITS.bytes, (text) => {
    // A replay that is cut short still says what it is.
    if (/"format"\s*:\s*"tickwright-replay"/.test(text)) return parseReplay(text);
    const parsed = parseFile("save", text);
    checkEnvelope("save", parsed);
    const { data, queued } = openSave(game, parsed);
    const events = queued.map((event): TimedEvent => [data.tick + 1, ...event]);
    return {
      ...replayWithNoInput(game, startOf(data), data.tick + Math.sign(events.length)),
      save: parsed as SaveFile,
      events,
    };
  });
  inFile(path, () => checkReplayFits(replay, game));
  return replay;
}

export const secondsSinceStart = (): string => `${(performance.now() / 1000).toFixed(1)} s`;

/** A second Ctrl-C ends the program at once, unless it comes this soon. Then it is the first, passed on by npm or npx. */
const ECHO_MS = 500;

/** Searches until the time since the program started is up, or Ctrl-C is pressed. `doing` reads like "Fuzzing". */
export async function search(
  source: Source,
  flags: SearchFlags,
  doing: string,
  seconds: number,
  aim: Pick<Errand, "goal" | "lead" | "stopAtFirst">,
): Promise<Searched & { interrupted: boolean }> {
  const { game } = source;
  const { seed = 1, option: options = {}, players, ticks, threads } = flags;
  if (flags.map !== undefined && !/\.png$/i.test(flags.map)) fail(`--map must name a .png file, not "${flags.map}".`);
  expectNoSourceAt("--coverage", flags.coverage, source.file, flags.load);
  resolveOptions(game, options);
  if (players !== undefined) expectCount(game.owner, players);
  const load = flags.load === undefined ? undefined : readStart(flags.load, game);
  const line = progressLine();
  const stopper = new AbortController();
  let stoppedMs: number | undefined;
  const stop = (signal: NodeJS.Signals): void => {
    stopper.abort();
    if (performance.now() < (stoppedMs ??= performance.now()) + ECHO_MS) return;
    process.off(signal, stop).kill(process.pid, signal);
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  try {
    const searched = await searchInThreads(source, {
      ...{ ...aim, seed, options, players, ticks, threads, load, endMs: 1000 * seconds, signal: stopper.signal },
      onProgress({ ticks: played, findings, shortening }) {
        const found = aim.goal && findings === 0 ? "" : `, ${counted(findings, "finding")}`;
        line.show(
          `${shortening ? "Shortening what it found in" : doing} ${game.name}: ${secondsSinceStart()}, ${counted(played, "tick")}${found}`,
        );
      },
    });
    return { ...searched, interrupted: stopper.signal.aborted };
  } finally {
    line.clear();
    process.off("SIGINT", stop).off("SIGTERM", stop);
  }
}

/** Writes the files of a search. One that cannot go where it was meant to goes somewhere else, since it took long to find. */
export class Results {
  /** Whether something could not be written where it was asked for. */
  failed = false;
  #spare: string | undefined;
  #name: string;
  #game: AnyGame;

  /** `name` is what the command was given for the game. */
  constructor(name: string, game: AnyGame) {
    this.#name = name;
    this.#game = game;
  }

  /** Returns where it went, if it went anywhere. */
  write(path: string, content: string | Uint8Array): string | null {
    try {
      writeAtomically(path, content);
      return path;
    } catch (error) {
      if (!this.failed) complain(messageOf(error));
      this.failed = true;
    }
    try {
      const spare = join((this.#spare ??= mkdtempSync(join(tmpdir(), "tickwright-"))), basename(path));
      writeAtomically(spare, content);
      return spare;
    } catch {
      return null;
    }
  }

  watchCommand(replay: string | null): string {
    return replay === null
      ? "Its replay could not be written."
      : `${PROGRAM} replay ${quoted(replay)} --game ${quoted(this.#name)} --watch`;
  }

  /** Writes each finding's replay, and gives the findings with its path in the place of its text. */
  findings(findings: readonly Finding[], folder: string): (Omit<Finding, "replay"> & { replay: string | null })[] {
    return findings.map((finding) => {
      // Named by its contents, so that a later run never writes a different finding over it.
      const name = `${fileNameFor(this.#game.name)}-${finding.kind}-${digest(finding.replay).slice(0, 6)}.replay.json`;
      return { ...finding, replay: this.write(join(folder, name), finding.replay) };
    });
  }

  listOf(findings: ReturnType<Results["findings"]>): string[] {
    return findings.flatMap(({ kind, inputs, inputsByPlayer, leavers = [], ticks, message, replay }, i) => [
      `\n${i + 1}. ${kind}, after ${counted(inputs, "input")} and ${counted(ticks, "tick")}`,
      `   ${message}`,
      ...whoseInput(inputsByPlayer).map((line) => `   ${line}`),
      ...leavers.map((index) => `   Player ${index + 1} leaves.`),
      `   ${this.watchCommand(replay)}`,
    ]);
  }

  /** It goes in a folder of its own, where it is not taken for a finding. */
  deepest({ survey }: Searched, folder: string): string | null {
    if (!survey || survey.deepest.ticks === 0) return null;
    return this.write(
      join(folder, "deepest", `${fileNameFor(this.#game.name)}.replay.json`),
      formatReplay(survey.deepest),
    );
  }

  /** Writes the map and the coverage, if they were asked for, and says so. */
  async extras(searched: Searched, { map, coverage }: SearchFlags): Promise<string[]> {
    const written = coverage === undefined ? [] : [this.write(coverage, lcovOf(searched))];
    if (map !== undefined && searched.survey) {
      try {
        const { mapOf } = await import("../testing/map/map.js");
        written.push(this.write(map, await mapOf(this.#game, searched.survey, searched.win)));
      } catch (error) {
        complain(`The map could not be drawn. ${messageOf(error)}`);
      }
    }
    return written.flatMap((path) => (path === null ? [] : `Wrote ${path}.`));
  }
}

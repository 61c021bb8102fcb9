import type { AnyGame } from "../core/definition.js";
import { fail } from "../core/errors.js";
import { resolveOptions } from "../core/options.js";
import type { DrawList } from "../graphics/draw-list.js";
import { drawingOf, type Show, showAfterEnd, showOf } from "../graphics/show.js";
import { hangIn } from "../hosts/hang.js";
import { located } from "../hosts/located.js";
import { inFile, parseTextFile } from "../hosts/node/files.js";
import { bundledGames } from "../hosts/node/home.js";
import { writeAtomically } from "../hosts/node/writing.js";
import { loadAssets, pngOf } from "../hosts/pictures.js";
import { mainGameIn } from "../loading/find.js";
import { loadGame } from "../loading/load.js";
import { checkEnvelope, type Envelope, LIMITS, parseFile } from "../state/envelope.js";
import { hashOf } from "../state/hash.js";
import { checkReplayFits, Playback } from "../state/playback.js";
import { cutsTickShort, type ReplayFile, replayWithNoInput, type TimedEvent } from "../state/recorder.js";
import { openSave, type SaveFile } from "../state/save.js";
import { partyOf } from "../state/start.js";
import { colorCheckOf } from "../testing/hints.js";
import { readReplay } from "../testing/replay.js";
import { inSlices } from "../testing/slices.js";
import type { JsonFlag, StartFlags } from "./flags.js";
import { complain, EXIT, printJson, report } from "./output.js";
import { pictureOfFile } from "./picture-of-file.js";

interface Flags extends StartFlags, JsonFlag {
  out: string;
  ticks?: number;
  scale: number;
  sinceEnd?: number;
  load?: string;
  replay?: string;
}

/** A game, and a replay of it that ends on the frame that is wanted. */
interface Shot {
  game: AnyGame;
  replay: ReplayFile;
}

/** Where no game is named and this folder has none, a file may choose a bundled game, but never any other code. */
function gameFor(name: string, file: Envelope): Promise<AnyGame> {
  return loadGame(name === "." && !mainGameIn(name) && bundledGames().includes(file.game) ? file.game : name);
}

async function fromStart(name: string, { seed = 1, option, players, ticks = 0 }: Flags): Promise<Shot> {
  const game = await loadGame(name);
  const start = { seed, options: resolveOptions(game, option), highScores: {}, players: partyOf(game, players) };
  return { game, replay: replayWithNoInput(game, start, game.screen ? ticks : 0) };
}

async function fromSave(name: string, path: string, ticks = 0): Promise<Shot> {
  const save = parseTextFile(path, LIMITS.bytes, (text) => {
    const parsed = parseFile("save", text);
    checkEnvelope("save", parsed);
    return parsed as SaveFile;
  });
  const game = await gameFor(name, save);
  const { data, queued } = inFile(path, () => openSave(game, save));
  const { seed, options, highScores, tick } = data;
  const replay = replayWithNoInput(game, { seed, options, highScores }, tick + (game.screen ? ticks : 0));
  return { game, replay: { ...replay, save, events: queued.map((event): TimedEvent => [tick + 1, ...event]) } };
}

async function fromReplay(name: string, path: string, wanted: number | undefined): Promise<Shot> {
  const replay = readReplay(path);
  const game = await gameFor(name, replay);
  const first = inFile(path, () => checkReplayFits(replay, game));
  const ticks = wanted ?? Math.max(first, replay.ticks - +cutsTickShort(replay.fault?.kind));
  if (ticks < first || ticks > replay.ticks)
    fail(`--ticks ${ticks} is outside ${path}, which runs from tick ${first} to tick ${replay.ticks}.`);
  return { game, replay: { ...replay, ticks } };
}

/** Plays to the end and draws that. It throws what the game does. */
function playAndDraw(playback: Playback, { scale, sinceEnd = 0 }: Flags): DrawList {
  const { engine, replay } = playback;
  const [checkAt, hash] = replay.hashes.findLast(([tick]) => tick <= replay.ticks) ?? [];
  let show: Show | undefined;
  let drawing: DrawList | undefined;
  let drifted = false;
  const step = (): boolean => {
    if (show) show.afterTick(engine, playback.step());
    else show = showOf(playback.begin().engine);
    if (playback.tick === checkAt) drifted = hashOf(engine) !== hash;
    if (playback.done) drawing = drawingOf(engine, showAfterEnd(engine, show, sinceEnd), scale);
    return !playback.done;
  };
  if (!inSlices(5000, step)) throw hangIn(engine);
  if (drifted || playback.tick < (checkAt ?? 0))
    complain("The replay drifts, so this is not the frame that was recorded. The replay command says where.");
  return drawing as DrawList;
}

async function write(drawing: DrawList, flags: Flags, smooth = true): Promise<number> {
  const [width, height] = drawing.display;
  writeAtomically(flags.out, await pngOf(drawing, { smooth }));
  report(flags, { ok: true, out: flags.out, width, height }, `Wrote ${flags.out} (${width}x${height}).`);
  return EXIT.fine;
}

export async function run(name: string, flags: Flags): Promise<number> {
  if (!/\.png$/i.test(flags.out)) fail(`--out must name a .png file, not "${flags.out}".`);
  const picture = (flags.load ?? flags.replay) === undefined ? await pictureOfFile(name, flags.scale) : undefined;
  if (picture) return write(picture.drawing, flags, picture.smooth);
  const { game, replay } = await (flags.load !== undefined
    ? fromSave(name, flags.load, flags.ticks)
    : flags.replay !== undefined
      ? fromReplay(name, flags.replay, flags.ticks)
      : fromStart(name, flags));
  await loadAssets(game);
  const playback = new Playback(game, replay);
  const { engine } = playback;
  let drawing: DrawList;
  try {
    drawing = playAndDraw(playback, flags);
  } catch (error) {
    const message = located(error, engine.current?.site);
    complain(`The game stopped on tick ${engine.data.tick}.\n${message}`);
    if (flags.json) printJson({ ok: false, error: message });
    return EXIT.fault;
  }
  colorCheckOf(game).inDefinition(engine);
  colorCheckOf(game).inDrawing(drawing);
  return write(drawing, flags);
}

import type { RunData, Start } from "../core/data.js";
import type { AnyGame } from "../core/definition.js";
import { Engine } from "../core/engine.js";
import { fail, messageOf, TickwrightError } from "../core/errors.js";
import { checkEvent, type InputEvent } from "../core/input.js";
import type { Options } from "../core/options.js";
import { Player } from "../core/players.js";
import {
  checkEnvelope,
  checkOwner,
  checkSize,
  damaged,
  type Envelope,
  envelope,
  isCount,
  isRecord,
  parseFile,
} from "./envelope.js";
import { digest } from "./hash.js";
import { decode, encode, type Heap, HeapWalk } from "./heap.js";
import { profilePath, startFrom } from "./start.js";

export interface SaveFile extends Envelope, Heap {
  /** The fields that the game starts with. A game that has gained one has changed, whatever its version says. */
  shape: string[];
  /** Input that was waiting for the next tick. */
  queued: InputEvent[];
  checksum: string;
  /** What a host shows of it in a list of saves. */
  about?: unknown;
}

/** A save that is sound, but that the game has changed too much to take. */
export class OutdatedSaveError extends TickwrightError {
  /** What changed, without the advice to the author. */
  readonly reason: string;

  constructor(reason: string, advice: string) {
    super(`${reason} ${advice}`);
    this.reason = reason;
  }
}

function outdated(reason: string, advice: string): never {
  throw new OutdatedSaveError(reason, advice);
}

/** Covers all but itself, and ignores layout and key order, so that a file survives being reformatted. */
function checksumOf(file: SaveFile): string {
  const sorted = (_: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return digest(JSON.stringify({ ...file, checksum: "" }, sorted));
}

function fieldsOf(engine: Engine): string[] {
  const data = engine.flushed();
  const names = new Set(isRecord(data.state) ? Object.keys(data.state).map((key) => `state.${key}`) : []);
  for (const key of Object.keys(engine.definition.config.profile ?? {})) names.add(profilePath([key]));
  try {
    for (const { kind, fields = {} } of new HeapWalk(data, engine.definition.kinds, false).entries()) {
      if (kind && kind[0] !== "@") for (const key of Object.keys(fields)) names.add(`${kind}.${key}`);
    }
  } catch {
    // A run need not be saveable as it starts.
  }
  return [...names];
}

/** Those of a run's options that the game still takes. An older version may have had others, or other values for them. */
export function optionsStillTaken(definition: AnyGame, options: Options): Options {
  const known = Object.entries(options).filter(
    ([key, value]) =>
      typeof value === typeof definition.options[key] && (definition.choices[key]?.includes(value) ?? true),
  );
  return Object.fromEntries(known);
}

/** A new run from the same start, with the default profile. This runs the game's `setup`. */
function freshRun(definition: AnyGame, { seed, options, highScores }: Start): Engine {
  return startFrom(new Engine(definition), { seed, options: optionsStillTaken(definition, options), highScores });
}

/** The fields of the state and of the classes, in a new run from the same start. */
export const shapeFrom = (definition: AnyGame, start: Start): string[] => fieldsOf(freshRun(definition, start));

/** The same for a run that has just started. A save does not know the profile, the luck or the players that its run began with, so no shape may depend on those. */
export const shapeOf = (engine: Engine): string[] =>
  engine.data.profile || engine.data.luck || engine.data.players
    ? shapeFrom(engine.definition, engine.data)
    : fieldsOf(engine);

/** A run as a save. It runs none of the game's code, so `shape` must have been kept from the start or the load. */
export function saveOf(
  definition: AnyGame,
  data: RunData,
  { shape, queued = [], about }: { shape: string[]; queued?: InputEvent[]; about?: object },
): SaveFile {
  const heap = encode(data, definition.kinds);
  const file = { ...envelope("save", definition), checksum: "", about, shape, queued, ...heap };
  return { ...file, checksum: checksumOf(file) };
}

/** JSON with each item of the named lists on a line of its own, which reads well and compares well. */
export function formatFile(file: object, lists: string[]): string {
  const lines = Object.entries(file).flatMap(([key, value]) => {
    if (value === undefined) return [];
    const items = lists.includes(key) && value.map((item: unknown) => `\n  ${JSON.stringify(item)}`);
    return `\n "${key}": ${items ? `[${items}\n ]` : JSON.stringify(value)}`;
  });
  return `{${lines}\n}\n`;
}

export function formatSave(file: SaveFile): string {
  return checkSize("save", formatFile(file, ["heap"]));
}

export function isStart({ seed, options, highScores }: Start): boolean {
  return (
    Number.isSafeInteger(seed) &&
    isRecord(options) &&
    Object.values(options).every((value) => Object(value) !== value) &&
    isScores(highScores)
  );
}

/** Whether a value can be a run's luck, which may be absent. */
export function isLuck(luck: unknown): boolean {
  return luck === undefined || (Array.isArray(luck) && luck.every((each) => typeof each === "boolean"));
}

export function isScores(tables: unknown): boolean {
  return (
    isRecord(tables) && Object.values(tables).every((table) => Array.isArray(table) && table.every(Number.isFinite))
  );
}

function isRun(data: RunData): boolean {
  return (
    isStart(data) &&
    isLuck(data.luck) &&
    [data.tick, data.lastId].every(isCount) &&
    ["playing", "won", "lost", "quit"].includes(data.outcome) &&
    data.random instanceof Int32Array &&
    [data.input, ...(data.inputs ?? [])].every(({ held, pressed }) => held instanceof Map && Array.isArray(pressed)) &&
    (data.profile === undefined || isRecord(data.profile)) &&
    data.scenes.length > 0 &&
    data.scenes.every(
      ({ name, ticks, objects, timers }) =>
        typeof name === "string" &&
        isCount(ticks) &&
        objects.every(isRecord) &&
        timers.every(({ due, period }) => due > ticks - 1 && (period === 0 || period >= 1e-5)),
    )
  );
}

function checkPlayers({ name, players: range }: AnyGame, { players = [], inputs = [] }: RunData): void {
  const count = players.length;
  const areSound = Array.isArray(players) && players.every((each, i) => each instanceof Player && each.index === i);
  if (!areSound || inputs.length !== Math.max(0, count - 1)) damaged("save", "its players are malformed");
  if (count < (range?.min ?? 0) || count > (range?.max ?? 0))
    outdated(`This save is of a game for ${count || "one"}, and ${name} has changed its players.`, "Start a new game.");
}

/**
 * Checks all of a save that can be checked without running the game's code, and returns its run as it was stored.
 * A game that is being `edited` may have been given another name or version since.
 */
export function readSave(
  definition: AnyGame,
  parsed: unknown,
  { edited = false } = {},
): { file: SaveFile; data: RunData } {
  checkEnvelope("save", parsed);
  if (!edited) checkOwner("save", parsed, definition);
  const file = parsed as SaveFile;
  if (file.checksum !== checksumOf(file)) damaged("save", "its checksum does not match");
  const { name, kinds, owner } = definition;
  const kindNamed = (kind: string): unknown =>
    kinds.byName.get(kind) ??
    outdated(`This save holds "${kind}", which is no longer in ${name}'s kinds.`, "List that name again to load it.");

  let data: RunData;
  try {
    data = decode(file, kinds, kindNamed) as RunData;
    if (!isRun(data) || !Array.isArray(file.shape)) throw new TypeError();
    for (const event of file.queued) checkEvent(event, owner);
  } catch (error) {
    if (error instanceof TickwrightError) throw error;
    return damaged("save", "it does not hold a run");
  }
  for (const scene of data.scenes)
    if (!definition.scenes.has(scene.name))
      fail(`This save is in the scene "${scene.name}", which ${name} no longer has.`);
  WITH_PLAYERS: checkPlayers(definition, data);
  data.options = { ...definition.options, ...data.options };
  const defaults = Object.entries(definition.config.profile ?? {});
  if (definition.config.profile) data.profile ??= {};
  // A key that the game had then, and that the run lacks, is one that the run has deleted.
  for (const [key, value] of defaults.filter(([name]) => !file.shape.includes(profilePath([name]))))
    if (!Object.hasOwn(data.profile as object, key)) Reflect.set(data.profile as object, key, structuredClone(value));
  return { file, data };
}

const gainedSince = (file: SaveFile, shape: string[]): string | undefined => {
  const had = new Set(file.shape);
  return shape.find((field) => !had.has(field) && !field.startsWith(profilePath([""])));
};

/** Whether a save can be seen to be a good one of this game as it is now, without running any of the game's code. */
export function isCurrentSave(definition: AnyGame, shape: string[], text: string): boolean {
  try {
    const { file, data } = readSave(definition, parseFile("save", text));
    definition.checkSave?.(data.state);
    return file.gameVersion === definition.version && gainedSince(file, shape) === undefined;
  } catch {
    return false;
  }
}

export interface OpenedSave {
  data: RunData;
  queued: InputEvent[];
  /** For the next save of this run. */
  shape: string[];
}

/** Checks a save and returns its run, migrated to this version of the game. */
export function openSave(definition: AnyGame, parsed: unknown): OpenedSave {
  const { file, data } = readSave(definition, parsed);
  const { name, version, config } = definition;
  if (file.gameVersion !== version && !config.migrate) {
    outdated(
      `This save is from version ${file.gameVersion} of ${name}, which is now ${version}.`,
      "Give the game a migrate function to load it.",
    );
  }
  const shape = shapeFrom(definition, data);
  if (file.gameVersion === version) {
    const gained = gainedSince(file, shape);
    if (gained) {
      outdated(
        `${name} has changed since this save: ${gained} is new.`,
        "To load it, raise the game's version and give it a migrate function.",
      );
    }
  } else {
    try {
      const objects = data.scenes.flatMap((scene) => scene.objects);
      data.state = config.migrate?.(data.state, file.gameVersion, objects) ?? data.state;
    } catch (cause) {
      throw new TickwrightError(
        `${name} could not migrate this save from version ${file.gameVersion}: ${messageOf(cause)}`,
        { cause },
      );
    }
  }
  definition.checkSave?.(data.state);
  return { data, queued: file.queued, shape };
}

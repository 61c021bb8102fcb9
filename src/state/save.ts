import type { RunData, Start } from "../core/data.js";
import type { AnyGame } from "../core/definition.js";
import { Engine } from "../core/engine.js";
import { fail, messageOf, TickwrightError } from "../core/errors.js";
import { checkEvent, type InputEvent } from "../core/input.js";
import {
  checkEnvelope,
  checkOwner,
  checkSize,
  damaged,
  type Envelope,
  envelope,
  isCount,
  isRecord,
} from "./envelope.js";
import { digest } from "./hash.js";
import { decode, type Entry, encode } from "./heap.js";

export interface SaveFile extends Envelope {
  /** The fields that the game starts with. A game that has gained one has changed, whatever its version says. */
  shape: string[];
  /** Input that was waiting for the next tick. */
  queued: InputEvent[];
  checksum: string;
  heap: Entry[];
}

/** Covers all but itself, and ignores layout and key order, so that a file survives being reformatted. */
function checksumOf(file: SaveFile): string {
  const sorted = (_: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return digest(JSON.stringify({ ...file, checksum: "" }, sorted));
}

/** The fields of the state, and of the classes, in a fresh run from the same start. */
function shapeOf(definition: AnyGame, { seed, options, highScores }: Start): string[] {
  const known = Object.entries(options).filter(([key]) => Object.hasOwn(definition.options, key));
  const { data } = new Engine(definition).start({ seed, options: Object.fromEntries(known), highScores });
  const names = isRecord(data.state) ? Object.keys(data.state).map((key) => `state.${key}`) : [];
  for (const { kind, fields = {} } of encode(data, definition.kinds)) {
    if (kind && kind[0] !== "@") names.push(...Object.keys(fields).map((key) => `${kind}.${key}`));
  }
  return [...new Set(names)];
}

export function saveOf({ data, definition }: Engine, queued: InputEvent[] = []): SaveFile {
  const heap = encode(data, definition.kinds);
  const file = { ...envelope("save", definition), checksum: "", shape: shapeOf(definition, data), queued, heap };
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

export function isScores(tables: unknown): boolean {
  return (
    isRecord(tables) && Object.values(tables).every((table) => Array.isArray(table) && table.every(Number.isFinite))
  );
}

function isRun(data: RunData): boolean {
  return (
    isStart(data) &&
    [data.tick, data.lastId].every(isCount) &&
    ["playing", "won", "lost", "quit"].includes(data.outcome) &&
    data.random instanceof Int32Array &&
    data.input.held instanceof Map &&
    Array.isArray(data.input.pressed) &&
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

/** Checks a save and returns its run, migrated to this version of the game. */
export function openSave(definition: AnyGame, parsed: unknown): { data: RunData; queued: InputEvent[] } {
  checkEnvelope("save", parsed);
  checkOwner("save", parsed, definition);
  const file = parsed as SaveFile;
  if (file.checksum !== checksumOf(file)) damaged("save", "its checksum does not match");
  const { name, version, kinds, config, owner } = definition;
  const changed = (how: string): never =>
    fail(
      `${name} has changed since this save: ${how}. To load it, raise the game's version and give it a migrate function.`,
    );
  const kindNamed = (kind: string): unknown =>
    kinds.byName.get(kind) ??
    fail(`This save holds "${kind}", which is no longer in ${name}'s kinds. List that name again to load it.`);

  let data: RunData;
  try {
    data = decode(file.heap, kindNamed) as RunData;
    if (!isRun(data) || !Array.isArray(file.shape)) throw new TypeError();
    for (const event of file.queued) checkEvent(event, owner);
  } catch (error) {
    if (error instanceof TickwrightError) throw error;
    return damaged("save", "it does not hold a run");
  }
  for (const scene of data.scenes)
    if (!definition.scenes.has(scene.name))
      fail(`This save is in the scene "${scene.name}", which ${name} no longer has.`);
  data.options = { ...definition.options, ...data.options };

  if (file.gameVersion === version) {
    const gained = shapeOf(definition, data).find((field) => !file.shape.includes(field));
    if (gained) changed(`${gained} is new`);
  } else if (config.migrate) {
    try {
      const objects = data.scenes.flatMap((scene) => scene.objects);
      data.state = config.migrate(data.state, file.gameVersion, objects) ?? data.state;
    } catch (cause) {
      throw new TickwrightError(
        `${name} could not migrate this save from version ${file.gameVersion}: ${messageOf(cause)}`,
        { cause },
      );
    }
  } else {
    fail(
      `This save is from version ${file.gameVersion} of ${name}, which is now ${version}. Give the game a migrate function to load it.`,
    );
  }
  definition.checkSave?.(data.state);
  return { data, queued: file.queued };
}

import type { Engine } from "../core/engine.js";
import { messageOf } from "../core/errors.js";
import { Director, type Surface } from "../graphics/director.js";
import { HangError } from "../hosts/node/watchdog.js";
import { firstDifference } from "../state/difference.js";
import { type Entry, encode, UnsaveableError } from "../state/heap.js";
import { type FaultKind, kindOfError } from "../state/recorder.js";
import { located } from "../tooling/load.js";
import { placeOf } from "../tooling/places.js";
import type { Trapped } from "./traps.js";

/** Something wrong with a game. */
export interface Fault {
  kind: FaultKind;
  /** With the author's file and line first, where there is one. */
  message: string;
  /** The same for faults that are one and the same, however they were reached. */
  key: string;
}

/** Text without the numbers that differ from one occurrence of a fault to the next. */
const general = (text: string): string => text.replace(/-?\d+(\.\d+)?/g, "#");

export function faultOfError(error: unknown, site?: Error): Fault {
  const kind = error instanceof HangError ? "hang" : kindOfError(error);
  const message = kind === "unsaveable" ? messageOf(error) : located(error, site);
  const place = kind === "unsaveable" ? undefined : placeOf(error, site);
  // Where the stack runs out is a matter of luck.
  const overflow = error instanceof RangeError && /call stack/.test(error.message);
  const identity =
    kind === "invariant"
      ? messageOf(error).replace(/\d+\.$/, "")
      : overflow
        ? "overflow"
        : (place ?? general(messageOf(error)));
  return { kind, message, key: `${kind} ${identity}` };
}

export function faultOfTrap({ message, error }: Trapped): Fault {
  return { kind: "nondeterminism", message: located(error), key: `nondeterminism ${placeOf(error) ?? message}` };
}

export function hiddenState(what: string, identity: string): Fault {
  const mend =
    "Something is kept outside the state, such as in a module variable, a #private field or an array that runs share. Move it into the state.";
  return { kind: "nondeterminism", message: `${what}. ${mend}`, key: `hidden ${general(identity)}` };
}

export function heapOf({ data, definition }: Engine): Entry[] {
  return encode(data, definition.kinds, true);
}

/** Looks through the whole state for what cannot be saved, and for NaN. */
export function faultInState(engine: Engine): Fault | undefined {
  try {
    const heap = heapOf(engine);
    const text = JSON.stringify(heap);
    const path = text.includes('["NaN"]') && firstDifference(heap, JSON.parse(text.replaceAll('["NaN"]', "0")))?.path;
    const message = `${path} is NaN on tick ${engine.data.tick}. Look for 0 / 0, or for arithmetic on something undefined.`;
    return path ? { kind: "nan", message, key: `nan ${general(path)}` } : undefined;
  } catch (error) {
    if (error instanceof UnsaveableError) return faultOfError(error);
    throw error;
  }
}

/** Runs a game's drawing code on a screen that shows nothing, to see whether it throws. */
export function drawBlind(engine: Engine): void {
  const { screen } = engine.definition;
  if (!screen) return;
  const nothing = (): void => {};
  const surface: Surface = {
    ...{
      width: screen.width,
      height: screen.height,
      timeMs: 0,
      scale: 1,
      reducedMotion: false,
      originX: 0,
      originY: 0,
    },
    ...{ rect: nothing, circle: nothing, line: nothing, polygon: nothing, text: nothing },
    visible: { x: 0, y: 0, width: 0, height: 0 },
    sprite: (sprite, x, y) => sprite.paint(surface, x, y, sprite.width, sprite.height),
    group: (_, draw) => draw(),
  };
  new Director().draw(engine, surface);
}

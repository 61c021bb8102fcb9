import type { Engine } from "../core/engine.js";
import { InvariantError, messageOf } from "../core/errors.js";
import type { ColorCheck } from "../graphics/color-check.js";
import { Director } from "../graphics/director.js";
import { DrawList } from "../graphics/draw-list.js";
import { drawingOf, screenOf } from "../graphics/show.js";
import { located, placeOf } from "../hosts/located.js";
import { firstDifference } from "../state/difference.js";
import { canonicalEntries, type Entry, UnsaveableError } from "../state/heap.js";
import { type FaultKind, kindOfError } from "../state/recorder.js";
import type { Trapped } from "./traps.js";

/** Something wrong with a game. */
export interface Fault {
  kind: FaultKind;
  /** With the author's file and line first, where there is one. */
  message: string;
  /** The same for faults that are one and the same, however they were reached. */
  key: string;
  /** Set for one that shows only by comparing: a run with a second playing of it, or a state before and after drawing. */
  shownBy?: "playing again" | "drawing";
}

/** Text without the numbers that differ from one occurrence of a fault to the next. */
const general = (text: string): string => text.replace(/-?\d+(\.\d+)?/g, "#");

export function faultOfError(error: unknown, site?: Error): Fault {
  const kind = kindOfError(error);
  const message = kind === "unsaveable" ? messageOf(error) : located(error, site);
  const place = kind === "unsaveable" ? undefined : placeOf(error, site);
  // Where the stack runs out is a matter of luck. The runtime tells it from other range errors only in words.
  const overflow = error instanceof RangeError && /call stack/.test(error.message);
  const identity =
    error instanceof InvariantError ? error.label : overflow ? "overflow" : (place ?? general(messageOf(error)));
  return { kind, message, key: `${kind} ${identity}` };
}

export function faultOfTrap({ message, error }: Trapped): Fault {
  return { kind: "nondeterminism", message: located(error), key: `nondeterminism ${placeOf(error) ?? message}` };
}

export function hiddenState(what: string, identity: string): Fault {
  const mend =
    "Something is kept outside the state, such as in a module variable, a #private field or an array that runs share. Move it into the state.";
  return {
    kind: "nondeterminism",
    message: `${what}. ${mend}`,
    key: `hidden ${general(identity)}`,
    shownBy: "playing again",
  };
}

export function heapOf(engine: Engine): Entry[] {
  return canonicalEntries(engine.flushed(), engine.definition.kinds);
}

export function whyUnsaveable(engine: Engine): string | undefined {
  const fault = faultInState(engine);
  return fault?.kind === "unsaveable" ? fault.message : undefined;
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

/** Runs a game's drawing code and paints nothing, to see whether it throws. Returns how many things it drew. */
export function drawBlind(engine: Engine, colors?: ColorCheck): number {
  if (!engine.definition.screen) return 0;
  const drawing = drawingOf(engine, new Director(), 1);
  colors?.inDefinition(engine);
  colors?.inDrawing(drawing);
  let count = drawing.commands.length;
  // Online, each player's display is drawn for them alone.
  for (const { index } of engine.data.online ? engine.game.players : []) {
    const own = Object.assign(new DrawList(screenOf(engine.definition), 1), { viewer: index });
    new Director().draw(engine, own);
    count += own.commands.length;
  }
  return count;
}

import type { ReplayFile, TimedEvent } from "../../state/recorder.js";
import { inputsByPlayerIn, ownerIn, without } from "./whose.js";

/** Plays a candidate, and returns the tick on which it shows the fault, or undefined if it does not. */
export type Trial = (replay: ReplayFile) => number | undefined;

/** The same for events that are about one action of one player. */
function subjectOf(event: TimedEvent): string {
  const [index, [, subject]] = ownerIn(event);
  return `${index} ${subject}`;
}

/**
 * Makes a replay as small as it will go while it still shows its fault: the fewest inputs first, and then
 * the fewest ticks. It stops early when `exhausted` says so. `atEnd` is for a fault that shows only once a
 * whole run has been played, and so cannot say how short the run could be.
 */
export function shrink(
  start: ReplayFile,
  trial: Trial,
  exhausted: () => boolean,
  atEnd: boolean,
  first: number,
): ReplayFile {
  // All below counts ticks from the start of the run, which for one that begins from a save is tick `first`.
  const moved = (replay: ReplayFile, by: number): ReplayFile => ({
    ...replay,
    ticks: replay.ticks + by,
    events: replay.events.map(([tick, ...event]): TimedEvent => [tick + by, ...event]),
  });
  if (first > 0) {
    const later: Trial = (replay) => {
      const at = trial(moved(replay, first));
      return at === undefined ? at : at - first;
    };
    return moved(shrink(moved(start, -first), later, exhausted, atEnd, 0), first);
  }
  let best = start;

  const attempt = (events: TimedEvent[], ticks: number, seed = best.seed): boolean => {
    if (exhausted()) return false;
    // With fewer inputs the fault may come later, and that is still a gain.
    const allowed = atEnd
      ? ticks
      : events.length < best.events.length
        ? ticks + Math.min(600, 60 + ticks)
        : best.ticks - 1;
    const at =
      allowed < 0
        ? undefined
        : trial({ ...best, seed, events: events.filter(([tick]) => tick <= allowed), ticks: allowed });
    if (at !== undefined) best = { ...best, seed, events: events.filter(([tick]) => tick <= at), ticks: at };
    return at !== undefined;
  };
  const dropEvents = (drop: (event: TimedEvent, index: number) => boolean): boolean => {
    const kept = best.events.filter((event, i) => !drop(event, i));
    return kept.length < best.events.length && attempt(kept, best.ticks);
  };
  /** Cuts out the ticks after `from`, up to `from + length`. Their events go too, or else crowd onto the next tick. */
  const dropTime = (from: number, length: number, keepEvents: boolean): boolean => {
    const events = best.events.flatMap(([tick, ...event]): TimedEvent[] => {
      if (tick > from && tick <= from + length && !keepEvents) return [];
      return [[tick <= from ? tick : Math.max(from + 1, tick - length), ...event]];
    });
    return attempt(events, best.ticks - length);
  };
  const halves = (size: number): number[] => Array.from({ length: 32 - Math.clz32(size) }, (_, i) => 1 << i).reverse();

  /** Often all but the last few inputs only pass the time until chance deals the right hand. Another seed may deal it at once. */
  const reseed = (): void => {
    if (best.save || best.events.length <= 4 || exhausted() || trial({ ...best, seed: best.seed + 1 }) !== undefined)
      return;
    for (const count of [4, 6, 8, 16, 32]) {
      if (count >= best.events.length) return;
      const skipped = best.events[best.events.length - count][0] - 1;
      const events = best.events.slice(-count).map(([tick, ...event]): TimedEvent => [tick - skipped, ...event]);
      const ticks = best.ticks - skipped;
      for (let seed = 1; seed <= 100 && ticks < 600; seed++) if (attempt(events, ticks, seed)) return;
    }
  };

  /** Each player in turn is left out, or else does nothing. A fault that shows at one machine too is shown there. */
  const dropPlayers = (): void => {
    const adopts = (replay: ReplayFile): boolean => {
      const at = exhausted() ? undefined : trial(replay);
      if (at !== undefined) best = { ...replay, events: replay.events.filter(([tick]) => tick <= at), ticks: at };
      return at !== undefined;
    };
    if (best.online && !best.save) adopts({ ...best, online: undefined });
    const count = inputsByPlayerIn(best).inputsByPlayer?.length ?? 0;
    for (let index = count - 1; index >= 0; index--)
      if (best.save || !adopts(without(best, index))) dropEvents((event) => ownerIn(event)[0] === index);
  };

  // Many faults need no input at all, only patience.
  if (best.events.length > 0) attempt([], atEnd ? best.ticks : Math.max(best.ticks, 3000));

  for (let before: ReplayFile | undefined; before !== best && !exhausted(); ) {
    before = best;
    // Whole kinds of input at once: every release, the pointer, everything to do with one action.
    dropPlayers();
    for (const part of [0, 1]) {
      const wordOf = (event: TimedEvent): unknown => ownerIn(event)[1][part];
      for (const word of new Set(best.events.map(wordOf)))
        if (typeof word === "string") dropEvents((event) => wordOf(event) === word);
    }
    reseed();
    for (const length of halves(best.ticks).slice(0, 6)) {
      for (let from = 0; from < best.ticks; ) if (!dropTime(from, length, false)) from += length;
    }
    for (const length of halves(best.events.length)) {
      for (let from = 0; from < best.events.length; )
        if (!dropEvents((_, i) => i >= from && i < from + length)) from += length;
    }
    // A release and the next press of the same action, which joins two holds into one, or a press and its release.
    for (let from = 0; from < best.events.length; ) {
      const subject = subjectOf(best.events[from]);
      const next = best.events.findIndex((event, i) => i > from && subjectOf(event) === subject);
      if (next < 0 || !dropEvents((_, i) => i === from || i === next)) from++;
    }
    // The waits before each input and after the last, each cut by as much as it can bear.
    for (let i = 0; i <= best.events.length; i++) {
      const from = (): number => best.events[i - 1]?.[0] ?? 0;
      const gap = (): number => (best.events[i]?.[0] ?? (atEnd ? best.ticks : from())) - from();
      if (i > 0 && gap() > 0) {
        const events = best.events.map(([tick, ...event], n): TimedEvent => [n >= i ? tick - gap() : tick, ...event]);
        attempt(events, best.ticks - gap());
      }
      for (const length of halves(Math.max(0, gap() - 1))) if (length < gap()) dropTime(from(), length, true);
    }
    // Inputs that undo each other, such as a step left and a step right, can go only together.
    for (let i = 0; before === best && best.events.length <= 40 && i < best.events.length; i++) {
      for (let j = i + 1; j < best.events.length; j++) {
        if (!dropEvents((_, n) => n === i || n === j) && j > i + 2)
          dropEvents((_, n) => n === i || n === i + 1 || n === j - 1 || n === j);
      }
    }
  }
  return best;
}

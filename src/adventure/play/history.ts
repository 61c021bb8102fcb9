// What `undo` goes back through.
import { type Position, positionOf } from "../position.js";
import type { Values } from "../rules/guards.js";
import type { Story } from "./story.js";

const UNDO_DEPTH = 1000;

/** A command, what it changed, and how many rooms had been seen and turns taken before it. */
type Entry = [command: string, changed: Position, visited: number, turns: number, isFatal?: true];

/** Carries out a sentence, and remembers how to take it back if it changed anything. */
export function undoably(story: Story, perform: () => void): void {
  const { book, state, talk, values: before } = story;
  const [visited, turns] = [state.visited.length, state.turns];
  perform();
  const after: Values = story.values;
  // A loss is known to be the last entry's if that began one turn ago, so only a longer command needs the mark.
  const isFatal = book.edition.undoesLosses && story.game.outcome === "lost" && state.turns > turns + 1;
  if (!isFatal && (state.turns <= turns || after.every((value, i) => value === before[i]))) return;
  const entry: Entry = [
    talk.last as string,
    positionOf(book.model, before, (i) => before[i] !== after[i]),
    visited,
    turns,
  ];
  if (talk.history.push(JSON.stringify(isFatal ? [...entry, true] : entry)) > UNDO_DEPTH) talk.history.shift();
}

/** Takes the last change off the history. After a loss that is the command that lost, even if it changed nothing else. */
export function lastChange({ book, state, talk, values }: Story, hasLost: boolean): Entry | undefined {
  const entry: Entry | undefined = JSON.parse(talk.history.at(-1) ?? "null") ?? undefined;
  if (hasLost && !(entry && (entry[4] || entry[3] === state.turns - 1)))
    return [talk.last ?? "", positionOf(book.model, values), state.visited.length, Math.max(0, state.turns - 1)];
  talk.history.pop();
  return entry;
}

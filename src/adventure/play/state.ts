import type { Pronouns } from "../parser/lexicon.js";
import type { Question } from "../parser/parsed.js";
import { type Position, positionOf } from "../position.js";
import type { Rulebook } from "../rules/compile.js";

/** What the parser remembers between lines. None of it changes what the rules can do. */
export interface Conversation {
  pronouns: Pronouns;
  /** A question that is waiting for its answer, and the commands that were to follow. */
  question: (Question & { rest: string[] }) | undefined;
  /** The sentence that `oops` would correct, and its unknown word. */
  slip: { sentence: string; at: number; rest: string[] } | undefined;
  last: string | undefined;
  /** For each command that can be undone: the command, and the part of the position that it changed, as JSON. */
  history: string[];
  saved: { position: Position; visited: string[] } | undefined;
  /** The last hint that was given. It is absent until there has been one. */
  hint?: string;
}

/** The state of an adventure. */
export interface AdventureState extends Position {
  /** The rooms that the player has been in. */
  visited: string[];
  turns: number;
  /** @internal */
  conversation: Conversation;
}

export function startState(book: Rulebook): AdventureState {
  const position = positionOf(book.model, book.start);
  const pronouns = { it: [], them: [], person: [] };
  const conversation = {
    pronouns,
    question: undefined,
    slip: undefined,
    last: undefined,
    history: [],
    saved: undefined,
  };
  return { ...position, visited: [position.room], turns: 0, conversation };
}

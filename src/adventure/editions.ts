// A replay holds typed lines, so it must be played by a parser that reads them as they were read then.

/** What the parser has learnt since replays were of format 1. Each can change what a line does. */
export interface Edition {
  /** It knows the standard verbs, and `exit` goes out where it can. */
  standardVerbs: boolean;
  /** `put` takes first. */
  takesFirst: boolean;
  /** It accepts "the cottage door" for a door, "her" for the only person here, and either of two things with one name. */
  guessesNouns: boolean;
  /** A command that is typed when a weapon is asked for is a command. */
  hearsCommands: boolean;
  /** `go to` uses exits that cost something, and enters a room that is only in sight. */
  walksFurther: boolean;
  /** The command that lost the game can be undone. */
  undoesLosses: boolean;
}

const edition = (has: boolean): Edition => ({
  standardVerbs: has,
  takesFirst: has,
  guessesNouns: has,
  hearsCommands: has,
  walksFurther: has,
  undoesLosses: has,
});

const FIRST = edition(false);
export const NEWEST = edition(true);

export const editionFor = (replayFormat: number): Edition => (replayFormat === 1 ? FIRST : NEWEST);

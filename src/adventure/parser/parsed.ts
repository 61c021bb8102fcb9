import type { Command } from "../rules/rule.js";
import type { Thing } from "../world/model.js";

/** A command with a gap in it, which the player's next line may fill. */
export interface Question {
  before: string;
  after: string;
  /** The things that the gap was narrowed down to. */
  choices?: string[];
  /** True when any answer at all is taken as a weapon. */
  weapon?: boolean;
}

export type Parsed =
  | { command: Command }
  /** A list, or "all": one sentence for each thing. */
  | { each: string[]; things: Thing[] }
  | { say: string; question?: Question; unknownAt?: number };

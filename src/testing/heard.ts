import type { Engine } from "../core/engine.js";

/** A sound that a run played. */
export interface PlayedSound {
  /** What it is called in the game's `assets`. */
  name: string;
  tick: number;
  /** From -1, on the left, to 1, if it was given a `pan` or a place. */
  pan?: number;
}

/** How much of what was said and played is remembered, so that a long run does not fill memory. */
const REMEMBERED = 10_000;

/** Adds the words and the sounds that a run has just given out to those that a test can read. */
export function noteHeard({ outputs, definition, data }: Engine, to: { said: string[]; sounds: PlayedSound[] }): void {
  for (const output of outputs) {
    if (output.type === "say") to.said.push(output.text as string);
    if (!("sound" in output)) continue;
    const { sound, pan } = output as { sound: unknown; pan?: number };
    const played = { name: definition.kinds.constants.get(sound) ?? "unlisted", tick: data.tick };
    to.sounds.push(pan === undefined ? played : { ...played, pan });
  }
  for (const list of [to.said, to.sounds]) if (list.length > REMEMBERED) list.splice(0, REMEMBERED / 2);
}

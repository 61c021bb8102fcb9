import { defineAdventure } from "tickwright/adventure";
import { simulate } from "tickwright/testing";

/** Types lines into a new run of a world, and gives what was last said, the state and the outcome. */
export function played(world, lines, options = {}) {
  const run = simulate(defineAdventure(world), options);
  const said = [lines].flat().map((line) => run.type(line));
  return { ...run.state, said: said.at(-1), outcome: run.outcome, run };
}

/** The lines of the error that a world is refused with. */
export function refusalOf(world) {
  try {
    defineAdventure(world);
  } catch (error) {
    return error.message.split("\n");
  }
  return [];
}

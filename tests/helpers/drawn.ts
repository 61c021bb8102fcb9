import { drawingOf } from "../../src/graphics/show.js";
import { middleOf } from "../../src/testing/search/picture.js";

/** The commands that a run's frame is made of. */
export const commandsOf = (run, scale = 1) => drawingOf(run.engine, run.show, scale).commands;

/** The words on a run's screen, in the order of drawing. */
export const textsOf = (run) => commandsOf(run).flatMap(({ type, text }) => (type === "text" ? [text] : []));

/** Where some words are drawn. */
export function placeOf(run, words) {
  const command = commandsOf(run).findLast(({ text }) => text?.includes(words));
  if (!command) throw new Error(`"${words}" is not among ${JSON.stringify(textsOf(run))}.`);
  const { x, y } = middleOf(command);
  return [x, y];
}

/** Clicks on some words, as a player would, and plays a tick. */
export const clickOn = (run, words) => run.click(...placeOf(run, words)).step();

/** Taps each action on a tick of its own. */
export const taps = (run, actions) => actions.split(" ").reduce((each, action) => each.tap(action).step(), run);

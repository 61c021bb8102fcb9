import { type AnyGame, type Definition, defineGame } from "../core/definition.js";
import { fail } from "../core/errors.js";
import type { Game } from "../core/game.js";
import { editionFor } from "./editions.js";
import { guideFor } from "./guide.js";
import { type AdventureState, startState } from "./play/state.js";
import { playLine } from "./play/turn.js";
import { valuesOf } from "./position.js";
import { Room, worldOfRooms } from "./room.js";
import { compileWorld, Rulebook } from "./rules/compile.js";
import { describeRoom } from "./rules/describe.js";
import { inWords } from "./rules/wording.js";
import { wordsOf } from "./world/names.js";
import type { AfterRuleSpec, RuleSpec, WorldSpec } from "./world/types.js";

/** A world whose rooms are linked `Room` objects. Items and rules refer to them by name. */
export interface LinkedWorld<Rule = RuleSpec> extends Omit<WorldSpec<Rule>, "start" | "rooms"> {
  start: Room;
}

const books = new WeakMap<AnyGame, Rulebook>();

/** The rules behind a game, if it is an adventure. */
export function rulebookOf(game: AnyGame): Rulebook | undefined {
  return books.get(game);
}

/**
 * Makes a text game from a world. It throws, with every mistake at once, if the world has any.
 * @example
 * export default defineAdventure({
 *   title: "The Well",
 *   start: "yard",
 *   rooms: { yard: { description: "Here is a well." } },
 *   rules: [{ command: "make wish", say: "It comes true.", end: "won" }],
 * });
 */
export function defineAdventure(
  world: WorldSpec<RuleSpec | AfterRuleSpec> | LinkedWorld<RuleSpec | AfterRuleSpec>,
): Definition<AdventureState, never, Record<never, never>> {
  const source = world?.start instanceof Room ? { ...world, ...worldOfRooms(world.start, world.replies) } : world;
  return adventureOf(compileWorld({ title: "Adventure", ...source }));
}

/** The game of a world that has been compiled already. */
export function adventureOf(book: Rulebook): Definition<AdventureState, never, Record<never, never>> {
  const {
    title = "",
    name = wordsOf(title)
      .filter((word) => word !== ",")
      .join("-"),
    id,
    page,
    intro,
  } = book.world;
  const game = defineGame({
    name: name || "adventure",
    id: id || undefined,
    title,
    page,
    setup({ say }) {
      const tell = (text: string): void => say(inWords(book.model, text, { values: book.start, turns: 0, seed: 0 }));
      if (intro) tell(intro);
      tell(describeRoom(book, book.start));
      return startState(book);
    },
  });
  const editions = new Map([[book.edition, book]]);
  game.onLine((run, line) => {
    const edition = editionFor(run.replayFormat);
    if (!editions.has(edition)) editions.set(edition, new Rulebook(book.world, [], edition));
    playLine(editions.get(edition) as Rulebook, run as Game<AdventureState>, line);
  });
  game.guide = guideFor(book);
  game.checkSave = (state) => {
    const { id: lost, group } = book.model.variables[valuesOf(book.model, state, book.start).indexOf(-1)] ?? {};
    const [what, where] = group === "room" ? ["the player", state.room] : [`"${lost}"`, state.items[lost]];
    if (group) fail(`This save has ${what} in a place that "${title}" no longer has: "${where}".`);
  };
  books.set(game, book);
  return game;
}

import type { Guide } from "../core/definition.js";
import type { Game } from "../core/game.js";
import { knownLinks } from "./map/known.js";
import { closeUp, type Layout, layOut } from "./map/layout.js";
import { drawMap } from "./map/svg.js";
import { going } from "./parser/idioms.js";
import type { Question } from "./parser/parsed.js";
import { Sight } from "./parser/sight.js";
import type { AdventureState } from "./play/state.js";
import { comebackIn, comebacksIn } from "./play/turn.js";
import { valuesOf } from "./position.js";
import type { Rulebook } from "./rules/compile.js";
import { describeRoom, exitsNow, joinWords, roomName } from "./rules/describe.js";
import { holds, ROOM } from "./rules/guards.js";
import { fill } from "./rules/replies.js";
import { nameOf } from "./rules/rule.js";
import { inWords } from "./rules/wording.js";
import type { Thing } from "./world/model.js";
import { capitalise, fold, wordsOf } from "./world/names.js";

/** The line that a tap on a thing types: the answer to a question, or else what is most often wanted of it. */
function tapOn(sight: Sight, thing: Thing, question: Question | undefined): string {
  const { book, values } = sight;
  const isHeld = holds(book.scope.held(thing), values);
  // The line is shown as if it were typed, so it uses the thing's name where that is enough.
  const [only, ...others] = sight.nounsFor(wordsOf(thing.name)).filter((noun) => sight.sees(noun));
  const name = only === thing && others.length === 0 ? fold(thing.name) : nameOf(thing);
  const answers = question?.weapon ? isHeld : (question?.choices?.includes(nameOf(thing)) ?? question !== undefined);
  if (answers) return name;
  const works = (form: string): boolean => {
    const command = book.meaningOf({ form, nouns: [thing] });
    return (
      thing.lid !== undefined && !sight.authorAnswers(command) && Boolean(book.ruleFor(command, values)?.effects.length)
    );
  };
  const rest = ["unlock _", "open _"].find(works) ?? "examine _";
  const form = thing.character ? "talk to _" : thing.portable && !isHeld ? "take _" : rest;
  return book.grammar.phrasebook.say(form, [name]);
}

/** What hosts show beside an adventure. It offers only what the player has seen. */
export function guideFor(book: Rulebook): Guide {
  const { model, grammar } = book;
  const { replies } = model;
  let layout: Layout | undefined;
  const look = (game: Game) => {
    const state = game.state as AdventureState;
    const values = valuesOf(model, state, book.start);
    const visited = state.visited.flatMap((id) => model.roomNames.find(id) ?? []);
    return { state, values, visited, sight: new Sight(book, values, state.conversation.pronouns) };
  };
  return {
    labels: {
      language: book.world.language || "en",
      prompt: replies.promptLabel,
      enter: replies.enterLabel,
      won: replies.wonLabel,
      lost: replies.lostLabel,
      again: replies.againLabel,
      restored: replies.restored,
    },
    recap(game) {
      const { state, values } = look(game);
      return inWords(model, describeRoom(book, values), { values, turns: state.turns, seed: game.tick });
    },
    place: (state) => roomName(model, valuesOf(model, state as AdventureState, book.start)[ROOM]),
    words(game) {
      const { values, visited, sight } = look(game);
      const names = [
        ...sight.visible().flatMap((thing) => [thing.name, ...thing.aliases]),
        ...visited.map((room) => roomName(model, room)),
      ];
      return [
        ...grammar.commonVerbs,
        ...exitsNow(model, values).map(({ direction }) => model.words.shown(direction)),
        ...names.flatMap(wordsOf),
      ];
    },
    shortcuts(game) {
      const { state, values, sight } = look(game);
      const exits = exitsNow(model, values).map(({ direction }) => ({
        group: replies.exitsLabel,
        label: model.words.shown(direction),
        line: book.lineFor(going(direction)),
      }));
      const isWithPlayer = (thing: Thing | undefined): boolean =>
        thing !== undefined &&
        (holds(book.scope.held(thing), values) || isWithPlayer(model.holderAt(values[thing.variable])));
      const chips = (group: string, isHeld: boolean) =>
        sight
          .visible()
          .filter((thing) => isWithPlayer(thing) === isHeld)
          .map((thing) => ({
            group,
            label: thing.name,
            line: tapOn(sight, thing, state.conversation.question),
          }));
      return [...exits, ...chips(replies.hereLabel, false), ...chips(replies.carryingLabel, true)];
    },
    map(game) {
      const { values, visited } = look(game);
      layout ??= layOut(book);
      const links = knownLinks(book, layout.links, visited, values);
      return drawMap(book, closeUp({ ...layout, links }, visited), { only: new Set(visited), here: values[ROOM] });
    },
    comebacks() {
      const lines = comebacksIn(book).map((form) => grammar.phrasebook.say(form));
      return {
        offer: fill(replies.comeBack, { choices: joinWords(lines, replies.or) }),
        choices: lines.map((line) => ({ label: capitalise(line), line })),
      };
    },
    comesBack: (_, line) => comebackIn(book, line) !== undefined,
    quits: (line) => grammar.own.fits(wordsOf(line)).some(({ pattern }) => pattern.form === "quit"),
  };
}

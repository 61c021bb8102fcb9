// The player of a game that reads lines.
import { rulebookOf } from "../../../adventure/define.js";
import type { AdventureState } from "../../../adventure/play/state.js";
import { valuesOf } from "../../../adventure/position.js";
import { holds, ROOM } from "../../../adventure/rules/guards.js";
import type { Rule } from "../../../adventure/rules/rule.js";
import type { Engine } from "../../../core/engine.js";
import type { Random } from "../../../core/random.js";
import { acts } from "../../explore/rules/outline.js";
import { type Move, typed } from "../moves.js";
import type { Player } from "./player.js";

const USUAL_LINES =
  "north south east west up down n s e w look take drop open use go get help yes no y inventory wait".split(" ");
const ODD_LINES = ["", " ", "0", "1", "2", "3", "-1", "99", "1.5", "1000000", "constructor", "é", "ZZZ", "a b c d"];
const PARSER_LINES =
  "undo|again|save|restore|restart|exits|help|take all|drop all|take it|drop them|take|talk|fight|oops it|all|go to|put all in it".split(
    "|",
  );
const MOST_HEARD = 500;

/** The short strings and the words of patterns in some code, which is where a text game keeps its commands. */
function stringsIn(code: string): string[] {
  const strings = [...code.matchAll(/"([^"\\\n]{1,30})"|'([^'\\\n]{1,30})'|`([^`$\\\n]{1,30})`/g)].map((match) =>
    (match[1] ?? match[2] ?? match[3]).trim(),
  );
  const patterns = [...code.matchAll(/\/\^?([\w |()?:\\+*.$[\]-]{2,60})\/[a-z]*[.,)]/g)].flatMap(
    (match) => match[1].replace(/\\./g, " ").match(/[a-z]{2,}/gi) ?? [],
  );
  const keys = code.match(/\b[a-z]{2,}(?=: )/g) ?? [];
  return [...new Set([...strings, ...patterns, ...keys])].filter((text) => !text.startsWith("tickwright"));
}

export class Typist {
  #engine: Engine;
  /** The lines that the game lists, or else the strings of its code. */
  #lines: string[];
  #moves: Move[];
  #isListed: boolean;
  /** In an adventure, the rules for each line. */
  #rules: Rule[][];
  /** Where time passes, the line that only lets it. */
  #wait: number;
  #heard: string[] = [];

  /** `code` is the game's source, if that is known. */
  constructor(engine: Engine, code: string) {
    const game = engine.definition;
    const book = rulebookOf(game);
    const handlers = [...game.scenes.values()].flatMap((scene) => scene.handlers.map(({ run }) => `${run}`));
    const listed = book ? book.commands().map((command) => book.lineFor(command)) : [...(game.config.commands ?? [])];
    this.#engine = engine;
    this.#isListed = listed.length > 0;
    this.#lines = this.#isListed ? listed : stringsIn(code || [game.config.setup, ...handlers].join("\n"));
    this.#moves = this.#lines.map(typed);
    const commands = book?.commands() ?? [];
    const timePasses = book?.everyTurn.some((stage) => stage.some(acts));
    this.#wait = timePasses ? commands.findIndex(({ form }) => form === "wait") : -1;
    // Rules after the last that does anything need not be tried.
    this.#rules = commands.map((command) => {
      const rules = book?.rulesFor(command) ?? [];
      return rules.slice(0, rules.findLastIndex(acts) + 1);
    });
  }

  /** The lines that may do something here. In a large world, most commands are about things that are elsewhere. */
  choices(): Move[] {
    const book = rulebookOf(this.#engine.definition);
    if (!book) return this.#moves;
    const values = valuesOf(book.model, this.#engine.data.state as AdventureState, book.start);
    const fits = ({ room = values[ROOM], guard }: Rule): boolean => room === values[ROOM] && holds(guard, values);
    // A rule with a chance may let those after it have their turn.
    const mayAct = (rules: Rule[]): boolean => {
      const decisive = rules.find((rule) => fits(rule) && (acts(rule) || rule.chance === undefined));
      return decisive !== undefined && acts(decisive);
    };
    return this.#moves.filter((_, i) => i === this.#wait || mayAct(this.#rules[i]));
  }

  /** Types lines that may work, and if it is `wild`, any that a player might. */
  *play(random: Random, wild: boolean): Player {
    const engine = this.#engine;
    const heard = this.#heard;
    const lines = this.#lines;
    const isAdventure = engine.definition.guide !== undefined;
    const lists = [lines, lines, lines, heard, isAdventure ? PARSER_LINES : USUAL_LINES, ODD_LINES];
    const word = (): string => random.pick(random.pick(lists.filter((list) => list.length > 0)));
    for (;;) {
      for (const said of (wild || !this.#isListed ? engine.outputs : []).flatMap(
        ({ text }) => text?.toLowerCase().match(/[\p{L}\d]+/gu) ?? [],
      ))
        if (heard.length < MOST_HEARD && !heard.includes(said)) heard.push(said);
      const near = isAdventure && (!wild || random.chance(0.5)) ? this.choices() : [];
      if (near.length > 0) yield random.pick(near);
      else if (this.#isListed && (!wild || random.chance(0.75))) yield random.pick(this.#moves);
      else yield typed(Array.from({ length: random.pick([1, 1, 1, 2, 2, 3]) }, word).join(" "));
    }
  }
}

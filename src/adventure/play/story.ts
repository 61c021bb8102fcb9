import type { Game } from "../../core/game.js";
import { Parser } from "../parser/parse.js";
import type { Question } from "../parser/parsed.js";
import { valuesOf } from "../position.js";
import type { Rulebook } from "../rules/compile.js";
import { describeRoom, joinLines, namesOf } from "../rules/describe.js";
import { holds, NEVER, ROOM, type Values } from "../rules/guards.js";
import { fill } from "../rules/replies.js";
import type { Command, Rule } from "../rules/rule.js";
import { firstToFit, type Roll, runTurn } from "../rules/run.js";
import { inWords } from "../rules/wording.js";
import type { Thing } from "../world/model.js";
import type { AdventureState, Conversation } from "./state.js";

/** An adventure while one line is being played: where things are, what is still to do, and what has been said. */
export class Story {
  readonly book: Rulebook;
  readonly game: Game<AdventureState>;
  readonly state: AdventureState;
  readonly talk: Conversation;
  values: Values;
  /** The sentences that are still to be carried out. */
  queue: string[] = [];
  #said: string[] = [];
  #tellings = 0;
  #roll: Roll;
  /** Whether the player has typed a brace, which a reply may repeat. */
  #isBraced: boolean;

  constructor(book: Rulebook, game: Game<AdventureState>, line: string) {
    this.#isBraced = line.includes("{");
    this.book = book;
    this.game = game;
    this.state = game.state;
    this.talk = game.state.conversation;
    this.values = valuesOf(book.model, game.state, book.start);
    this.#roll = (chance) => game.random.chance(chance);
  }

  get parser(): Parser {
    return new Parser(this.book, this.values, this.talk.pronouns);
  }

  /** Says some text as it is, which is how anything that the player typed must be said. */
  say(...lines: string[]): void {
    this.#said.push(...lines);
  }

  /** Says an author's text, with what is in its braces filled in. */
  tell(text: string, values = this.values): void {
    const seed = this.game.tick * 1000 + this.#tellings++;
    this.say(inWords(this.book.model, text, { values, turns: this.state.turns, seed }));
  }

  /** Tells a reply about the score, if the world keeps one. Returns whether it does. */
  tellScore(reply: string, more: Record<string, string> = {}): boolean {
    const { model } = this.book;
    const score = model.find("counters", "score");
    if (score !== undefined) this.tell(fill(reply, { ...more, max: `${model.variables[score].size - 1}` }));
    return score !== undefined;
  }

  /** Does something to one of several things, and puts its name before a reply that does not say which is meant. */
  inList<T>(thing: Thing | undefined, act: () => T): T {
    const from = this.#said.length;
    const result = act();
    const { model } = this.book;
    const [line = ""] = this.#said.slice(from).filter(Boolean);
    const at = this.#said.indexOf(line, from);
    if (thing && line && !line.toLowerCase().includes(thing.name.toLowerCase()))
      this.#said[at] = fill(model.replies.inList, { ...namesOf(model, thing), line });
    return result;
  }

  flush(): void {
    const text = joinLines(...this.#said.splice(0));
    if (text) this.game.say(text);
  }

  /** Drops the rest of the line, unless a question keeps it. */
  stop(say: string, question?: Question): false {
    if (this.#isBraced) this.say(say);
    else this.tell(say);
    this.talk.question = question && { ...question, rest: this.queue };
    this.queue = [];
    return false;
  }

  /** The rule that a command runs, as luck has it. */
  ruleFor(command: Command): Rule | undefined {
    return firstToFit(this.book.rulesFor(command), this.values, this.#roll);
  }

  /** Runs a command's rule and all that follows it. `isPassing` leaves out the room that it leads to, and who comes and goes. */
  run(first: Rule, isPassing = false): void {
    const { book, state } = this;
    const { model } = book;
    const score = model.find("counters", "score") ?? -1;
    const steps = runTurn(first, book.everyTurn, this.values, this.#roll);
    if (!first.free) state.turns++;
    for (const { rule, values } of steps) {
      const travels = rule.effects.some(({ variable }) => variable === ROOM);
      const room = model.rooms[values[ROOM]].id;
      if (!state.visited.includes(room)) state.visited.push(room);
      this.tell(joinLines(rule.say, isPassing ? "" : rule.show?.(values)), values);
      if (!travels && !rule.end && values !== this.values) this.#tellOfLight(values);
      const gain = values[score] - this.values[score];
      this.values = values;
      if (gain) this.tellScore(model.replies[gain > 0 ? "scoreUp" : "scoreDown"], { points: `${Math.abs(gain)}` });
    }
    const end = steps.at(-1)?.rule.end;
    if (end) this.game.end(end);
  }

  /** A light that comes on shows the room, and one that goes out is missed. */
  #tellOfLight(values: Values): void {
    const { model, scope } = this.book;
    if (!model.things.some(({ light }) => light !== NEVER)) return;
    const lit = holds(scope.lit, values);
    if (lit !== holds(scope.lit, this.values))
      this.tell(lit ? describeRoom(this.book, values) : model.replies.nowDark, values);
  }
}

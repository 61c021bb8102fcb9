// "go to the kitchen"
import { exitFor, going, roomsByName } from "../parser/idioms.js";
import type { Rulebook } from "../rules/compile.js";
import { describeRoom } from "../rules/describe.js";
import { holds, NEVER, ROOM, type Values } from "../rules/guards.js";
import type { Command, Rule } from "../rules/rule.js";
import { firstToFit, runTurn } from "../rules/run.js";
import { wordsOf } from "../world/names.js";
import type { Story } from "./story.js";

/** One move of a walk, and where things are after it. */
interface Leg {
  command: Command;
  values: Values;
  before: Leg | undefined;
}

/** Where a move leads without luck, unless it ends the game, cannot be taken back, or costs more than is allowed. */
function outcomeOf(book: Rulebook, command: Command, values: Values, mayCost: boolean): Values | undefined {
  const rule = firstToFit(book.rulesFor(command), values, () => false);
  const steps = rule ? runTurn(rule, [], values, () => false) : [];
  const costs = rule?.effects.some(({ variable }) => variable !== ROOM);
  return (costs && !mayCost) || steps.some((step) => step.rule.end || step.rule.noReturn)
    ? undefined
    : steps.at(-1)?.values;
}

/** The shortest walk to one of `goals` through rooms already seen. */
function findWalk(
  book: Rulebook,
  from: Values,
  goals: number[],
  seen: Set<number>,
  mayCost: boolean,
): Leg[] | undefined {
  const arrivals = new Map<number, Leg | undefined>([[from[ROOM], undefined]]);
  for (const [room, before] of arrivals) {
    if (goals.includes(room)) {
      const walk: Leg[] = [];
      for (let leg = before; leg; leg = leg.before) walk.push(leg);
      return walk.reverse();
    }
    for (const direction of book.grammar.directions) {
      const command = going(direction);
      const ways = book.model.rooms[room].exits.get(direction);
      if (!ways && book.namedRules(command).length === 0) continue;
      const now = before?.values ?? from;
      // A hidden exit is for the player to think of.
      const isHidden = holds(ways?.find(({ guard }) => holds(guard, now))?.hidden ?? NEVER, now);
      const values = isHidden ? undefined : outcomeOf(book, command, now, mayCost);
      if (values && seen.has(values[ROOM]) && !arrivals.has(values[ROOM]))
        arrivals.set(values[ROOM], { command, values, before });
    }
  }
  return undefined;
}

/** The words after "go to", and whether it was said in full. "go kitchen" may be something else. */
function destinationIn({ book }: Story, sentence: string): { name: string[]; isSure: boolean } | undefined {
  const { words } = book.model;
  const sure = words.list("goTo").toSorted((a, b) => b.length - a.length);
  const openings = [...sure, ...sure.flatMap((phrase) => (phrase.includes(" ") ? phrase.replace(/ \S+$/, "") : []))];
  const opening = openings.find((each) => sentence.startsWith(`${each} `));
  return opening === undefined
    ? undefined
    : { name: wordsOf(sentence.slice(opening.length)), isSure: sure.includes(opening) };
}

/** Walks to the room that a sentence names. Returns false if the sentence is something else. */
export function walk(story: Story, sentence: string): boolean {
  const destination = destinationIn(story, sentence);
  if (!destination) return false;
  const { book, parser, state, game } = story;
  const { model, edition } = book;
  const { name, isSure } = destination;
  const seen = new Set(state.visited.flatMap((id) => model.roomNames.find(id) ?? []));
  const goals = roomsByName(parser, seen)(name);
  const isInSight = goals.length === 0 && edition.walksFurther && parser.reads(model.words.bare(name));
  const exit = isInSight ? exitFor(parser, name.join(" ")) : undefined;
  if (goals.length === 0 && !isSure && exit === undefined) return false;
  const legs =
    exit !== undefined
      ? [{ command: going(exit), values: story.values }]
      : (findWalk(book, story.values, goals, seen, false) ??
        (edition.walksFurther ? findWalk(book, story.values, goals, seen, true) : undefined));
  if (!legs?.length) return !story.stop(legs ? model.replies.alreadyThere : model.replies.noRoute);
  story.talk.last = sentence;
  for (const [i, { command, values }] of legs.entries()) {
    const isPassing = i + 1 < legs.length;
    story.run(story.ruleFor(command) as Rule, isPassing);
    if (game.outcome !== "playing") break;
    // Time and luck may have changed the way since it was planned.
    if (!isPassing || story.values[ROOM] === values[ROOM]) continue;
    story.tell(describeRoom(book, story.values));
    story.queue = [];
    break;
  }
  return true;
}

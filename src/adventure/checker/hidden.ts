// What can never be reached, because something earlier in its list always fits first.
import type { Rulebook } from "../rules/compile.js";
import { all, type Guard, NEVER } from "../rules/guards.js";
import { type Command, keyOf, type Rule, thingOf } from "../rules/rule.js";
import { thingSpecs } from "../world/model.js";
import { type Path, type Problem, showPath } from "../world/problems.js";
import { Earlier } from "./implies.js";
import type { Parts } from "./parts.js";

/** A rule is told of only if it is hidden for all of its commands and copies. A wide rule after a narrow one is usual. */
export function* hiddenRules(book: Rulebook, { rules }: Parts): Iterable<Problem> {
  const { authored, catalogue, scope } = book;
  const copies = new Set(authored.flatMap(({ isCopy, rule }) => (isCopy ? [rule.index] : [])));
  const hiders = new Map<number, number>();
  const reached = new Set<number>();
  const look = (list: readonly Rule[], nouns: Command["nouns"]): void => {
    const [earlier, tagged] = [new Earlier<Rule>(), new Earlier<Rule>()];
    const inReach = (): Guard[] => nouns.flatMap((noun) => thingOf(noun) ?? []).map((thing) => scope.reachable(thing));
    let hasTagged = false;
    for (const rule of list) {
      const { index, guard, chance } = rule;
      if (index === undefined || guard === NEVER) continue;
      // A `$tag` asks for its thing to be in reach. So does a later rule, in effect, unless it says otherwise.
      const mayMeanAbsent = (): boolean => /"(not|at|dark)":/.test(JSON.stringify(rules[index][0].if ?? {}));
      const hider =
        earlier.covering(guard) ??
        (hasTagged && !mayMeanAbsent() ? tagged.covering(all([...inReach(), guard])) : undefined);
      if (!hider || hider.index === index) reached.add(index);
      else hiders.set(index, hider.index as number);
      if (chance !== undefined) continue;
      earlier.add(rule);
      if (copies.has(index)) tagged.add(rule);
      hasTagged ||= copies.has(index);
    }
  };
  look(catalogue.wildcards, []);
  const firstStar = catalogue.wildcards[0]?.index ?? Infinity;
  const commands = authored.flatMap(({ when, commands }) => (when === "command" ? commands : []));
  for (const command of new Map(commands.flatMap((each) => (each === "*" ? [] : [[keyOf(each), each]]))).values()) {
    const named = book.namedRules(command);
    // Only the whole list knows when a "*" applies, and it is dear to make.
    look(named.some(({ index = 0 }) => index > firstStar) ? book.rulesFor(command) : named, command.nouns);
  }
  for (const [index, hider] of hiders) {
    if (reached.has(index)) continue;
    const [[, path], [, earlier]] = [rules[index], rules[hider]];
    yield {
      path,
      message: `this rule never runs, because ${showPath(earlier)} comes first and fits whenever this does. Put this one above it, or give that one a narrower "if".`,
    };
  }
}

/** Only the first is told of, since one mend often frees the rest. */
function* hiddenIn(list: readonly { guard: Guard; chance?: number }[], path: Path, what: string): Iterable<Problem> {
  const earlier = new Earlier<{ guard: Guard; at: number }>();
  for (const [at, { guard, chance }] of list.length > 1 ? list.entries() : []) {
    const hider = guard === NEVER ? undefined : earlier.covering(guard);
    if (hider)
      return yield {
        path: [...path, at],
        message: `this ${what}, because the first that fits is taken, and number ${hider.at + 1} in this list fits whenever this does. Put this one above it, or give that one a narrower "if".`,
      };
    if (chance === undefined) earlier.add({ guard, at });
  }
}

/** The same for the alternatives of a text, an exit or a hint. */
export function* hiddenAlternatives({ world, model, hints }: Rulebook): Iterable<Problem> {
  const UNSEEN = "text is never shown";
  for (const [i, [id, { exits = {} }]] of Object.entries(world.rooms ?? {}).entries()) {
    yield* hiddenIn(model.rooms[i].description, ["rooms", id, "description"], UNSEEN);
    const compiled = [...model.rooms[i].exits.values()];
    for (const [n, [word, ways]] of Object.entries(exits).entries())
      if (Array.isArray(ways) && ways.length === compiled[n].length)
        yield* hiddenIn(compiled[n], ["rooms", id, "exits", word], "way is never taken");
  }
  for (const [i, { path }] of thingSpecs(world).entries()) {
    yield* hiddenIn(model.things[i].description, [...path, "description"], UNSEEN);
    yield* hiddenIn(model.things[i].character?.says ?? [], [...path, "says"], UNSEEN);
  }
  yield* hiddenIn(hints, ["hints"], "hint is never given");
}

import type { Grammar } from "../parser/grammar.js";
import type { Thing } from "../world/model.js";
import { fileUnder, fold, listOf } from "../world/names.js";
import type { Path } from "../world/problems.js";
import type { AfterRuleSpec, EffectSpec, RuleSpec, World } from "../world/types.js";
import type { Conditions } from "./conditions.js";
import { describeRoom } from "./describe.js";
import type { Happenings } from "./effects.js";
import { all } from "./guards.js";
import type { Command, Rule } from "./rule.js";
import type { Binding } from "./tags.js";

/** One of an author's rules, or one copy of a rule with a `$tag`. */
export interface Authored {
  rule: Rule;
  when: "command" | "after" | "everyTurn";
  /** What it is for. "*" is any command. */
  commands: (Command | "*")[];
  /** True if a `$tag` stands in its command. */
  isCopy: boolean;
}

type AnyRule = EffectSpec & Partial<Pick<RuleSpec, "command"> & Pick<AfterRuleSpec, "after">>;

/** What each of the author's rules is called in a report: those under `rules`, and then those under `everyTurn`. */
export function sourcesOf({ rules = [], everyTurn = [] }: World): string[] {
  const occasion = ({ command, after }: AnyRule): string =>
    command === undefined ? `after ${listOf(after).join(", ")}` : listOf(command).join(", ");
  return [
    ...Array.from(rules, (spec, i) => `rules[${i}] (${occasion(spec ?? {})})`),
    ...Array.from(everyTurn, (_, i) => `everyTurn[${i}]`),
  ];
}

/** Compiles an author's rules, in the order of `sourcesOf`, and teaches the grammar their commands. */
export function readRules(world: World, conditions: Conditions, happenings: Happenings, grammar: Grammar): Authored[] {
  const { model, scope, tags } = conditions;
  const { rules = [], everyTurn = [] } = world;
  const compile = (spec: AnyRule, path: Path, index: number, binding: Binding, inSight: Thing[]): Rule => {
    const occasion = listOf(spec.command ?? spec.after)[0] ?? "every turn";
    const { guard, say = "", ...rest } = happenings.compile(spec, path, occasion, binding);
    return {
      ...rest,
      guard: all([guard, ...inSight.map((thing) => scope.reachable(thing))]),
      say,
      show: spec.goto !== undefined && !spec.end ? (values) => describeRoom(conditions, values) : undefined,
      index,
    };
  };

  const read = (spec: AnyRule, index: number, when: "command" | "after"): Authored[] => {
    const path = ["rules", index];
    const texts = listOf(spec[when]).filter((text) => {
      if (text !== "*" && !fold(text))
        model.problems.push({ path: [...path, when], message: "a command needs at least one word." });
      return text === "*" || fold(text);
    });
    // Commands that name the same tags share their copies, so that a rule is never listed twice for one command.
    const groups = new Map<string, string[]>(texts.length > 0 ? [] : [["", []]]);
    for (const text of texts) fileUnder(groups, tags.mentionedIn(text).sort().join(), text);
    return [...groups.values()].flatMap((group) =>
      tags.copiesOf(spec, group[0] ?? "", path).map((binding): Authored => {
        const named = tags.mentionedIn(group[0]).map((tag) => binding.get(tag) as Thing);
        const carried = when === "command" ? listOf(spec.if?.carrying) : [];
        const tools = carried.flatMap((name) => model.things[model.thingNames.find(name) ?? -1] ?? []);
        const commands = group.flatMap((text): (Command | "*")[] =>
          text === "*"
            ? [text]
            : grammar.learn(
                tags.spell(text, binding, ({ id }) => id),
                tools,
              ),
        );
        const rule = compile(spec, path, index, binding, when === "command" ? named : []);
        return { rule, when, commands, isCopy: named.length > 0 };
      }),
    );
  };

  const own = rules.flatMap((spec, i) => read(spec, i, spec.command === undefined ? "after" : "command"));
  const regular = everyTurn.flatMap((spec, i) =>
    tags.copiesOf(spec, "", ["everyTurn", i]).map(
      (binding): Authored => ({
        rule: compile(spec, ["everyTurn", i], rules.length + i, binding, []),
        when: "everyTurn",
        commands: [],
        isCopy: false,
      }),
    ),
  );
  return [...own, ...regular];
}

// What rules do to sets of positions. It must agree with the adventure's `runTurn`.
import { valueAfter } from "../../../adventure/rules/guards.js";
import type { Rule, Stages } from "../../../adventure/rules/rule.js";
import { type Choice, isSilent, leadsTo, type Outline, roomAfter } from "../rules/outline.js";
import type { Change, Levels } from "./levels.js";
import { NONE, type Relation, type Relations, SAME } from "./relations.js";
import { branch, FAIL, PASS, type Test } from "./tests.js";

/** One way that some rules can turn out in a room. Its relation leaves out the room, which is settled. */
export interface Outcome {
  toRoom: number;
  end: Rule["end"] | "seen";
  /** Whether a rule with `noReturn` was run. */
  meant: boolean;
  relation: Relation;
}

/** A rule with the test for its being the first that fits, or no rule with the test for none fitting. */
export interface Fit {
  rule: Rule | undefined;
  test: Test;
}

/** Turns rules into relations. Where a rule has a chance, they allow it both to fit and not to. */
export class Outcomes {
  readonly outline: Outline;
  readonly levels: Levels;
  readonly relations: Relations;
  #sought: (rule: Rule) => boolean;
  #ofStages = new Map<Stages, Outcome[][]>();
  #ofChanges = new Map<string, Relation>();

  /** A rule that is `sought` ends its turn as "seen". */
  constructor(outline: Outline, levels: Levels, relations: Relations, sought = (_: Rule) => false) {
    this.outline = outline;
    this.levels = levels;
    this.relations = relations;
    this.#sought = sought;
  }

  fitsOf(choices: Choice[]): Fit[] {
    const { tests } = this.levels;
    const fits: Fit[] = [];
    let open = PASS;
    for (const { rule, guard } of choices) {
      const test = this.levels.testOf(guard);
      fits.push({ rule, test: tests.and(open, test) });
      if (rule.chance === undefined) open = tests.choose(test, FAIL, open);
    }
    return [...fits, { rule: undefined, test: open }].filter(({ test }) => test !== FAIL);
  }

  #ofChange({ test: first, effects }: Change, room: number): Relation {
    const changed = [...effects.keys()];
    const made = new Map<string, Relation>();
    const build = (test: Test, under: number): Relation => {
      const level = Math.max(test.level, ...changed.filter((each) => each < under));
      if (test === FAIL || level < 0) return test === FAIL ? NONE : SAME;
      const effect = effects.get(level);
      const known = changed.some((each) => each <= level) ? made : this.#ofChanges;
      let relation = known.get(`${test.id} ${level}`);
      if (relation) return relation;
      const isSparse = test.level === level && test.otherwise === FAIL;
      const arcs = [...(isSparse ? test.cases : new Array(this.levels.sizes[level])).keys()].map((from) => ({
        from,
        to: effect ? valueAfter(effect, from, room) : from,
        below: build(branch(test, level, from), level),
      }));
      known.set(`${test.id} ${level}`, (relation = this.relations.node(level, arcs)));
      return relation;
    };
    return build(first, Infinity);
  }

  /** A rule's own effects, without what follows it. */
  alone({ rule, test }: Fit, room: number): Outcome {
    const isSought = rule !== undefined && this.#sought(rule);
    const end = isSought ? "seen" : rule?.end;
    const changes = this.levels.changesOf(rule && !end ? rule.effects : [], test);
    const relation = this.relations.union(changes.map((change) => this.#ofChange(change, room)));
    return { toRoom: rule ? roomAfter(rule, room) : room, end, meant: rule?.noReturn === true, relation };
  }

  /** A rule, and all that follows from it. */
  ofFit(fit: Fit, room: number): Outcome[] {
    return this.followedBy([this.alone(fit, room)], fit.rule?.next);
  }

  /** Some outcomes, each followed by stages unless it has ended the game. */
  followedBy(outcomes: Outcome[], stages: Stages | undefined): Outcome[] {
    if (!stages?.length) return outcomes;
    return this.#extend(outcomes, (room) => {
      let byRoom = this.#ofStages.get(stages);
      if (!byRoom) this.#ofStages.set(stages, (byRoom = []));
      const start: Outcome = { toRoom: room, end: undefined, meant: false, relation: SAME };
      return (byRoom[room] ??= stages.reduce((before, stage) => this.#through(before, stage), [start]));
    });
  }

  #through(outcomes: Outcome[], stage: readonly Rule[]): Outcome[] {
    return this.#extend(outcomes, (room) => {
      const choices = this.outline.choicesOf(stage, room);
      const matters = choices.some(({ rule }) => !isSilent(rule) || leadsTo(rule, this.#sought));
      return this.#merge(this.fitsOf(matters ? choices : []).flatMap((fit) => this.ofFit(fit, room)));
    });
  }

  #extend(outcomes: Outcome[], sequelsIn: (room: number) => Outcome[]): Outcome[] {
    const extended = outcomes.flatMap((first) =>
      first.end
        ? first
        : sequelsIn(first.toRoom).map((then) => ({
            ...then,
            meant: first.meant || then.meant,
            relation: this.relations.compose(first.relation, then.relation),
          })),
    );
    return this.#merge(extended);
  }

  /** Leaves one outcome of each kind, and none that loses. */
  #merge(outcomes: Outcome[]): Outcome[] {
    const kinds = new Map<string, Outcome[]>();
    for (const outcome of outcomes) {
      const { end, toRoom, meant, relation } = outcome;
      const key = end ?? `${toRoom} ${meant}`;
      if (end !== "lost" && relation !== NONE) kinds.set(key, [...(kinds.get(key) ?? []), outcome]);
    }
    return [...kinds.values()].map((alike) => ({
      ...alike[0],
      relation: this.relations.union(alike.map(({ relation }) => relation)),
    }));
  }
}

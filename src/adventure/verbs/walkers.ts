// Characters who move by themselves: along a route, or after the player.
import type { Setting } from "../rules/describe.js";
import { ALWAYS, all, type Guard, holds, is, NEVER, not, ROOM, set, type Values } from "../rules/guards.js";
import { type Command, followedBy, type Noun, type Rule, ruleOf } from "../rules/rule.js";
import { DIRECTIONS } from "../world/directions.js";
import type { Model, Thing } from "../world/model.js";
import { about } from "./workshop.js";

const isFollowing = ({ character, variable }: Thing): Guard =>
  all([character?.follows ?? NEVER, { op: "here", variable }]);

/** The rules of which one moves a character on each turn. Someone who is off their route, or following, stays. */
function routeRules({ model, scope }: Setting, walker: Thing): Rule[] {
  const { route = [], walks = NEVER } = walker.character ?? {};
  if (new Set(route).size < 2) return [];
  // Where a route passes through a room twice, the room does not say how far along it they are.
  const first = Math.max(0, route.indexOf(model.variables[walker.variable].start));
  const counter =
    new Set(route).size < route.length
      ? model.declare("counters", `${walker.id} (step)`, route.length, first)
      : undefined;
  const stepFrom = (step: number, guard: Guard): Rule => {
    const next = (step + 1) % route.length;
    const [from, to] = [route[step], route[next]];
    const way = DIRECTIONS.find((direction) =>
      model.rooms[from]?.exits.get(direction)?.some((each) => each.to === to && each.hidden === NEVER),
    );
    const leaving = about(model, way ? "leavesBy" : "leaves", walker, { direction: model.words.shown(way ?? "") });
    const news = new Map(
      from === to
        ? []
        : [
            [from, leaving],
            [to, about(model, "arrives", walker)],
          ],
    );
    const effects = [set(walker.variable, to), ...(counter === undefined ? [] : [set(counter, next)])];
    return {
      ...ruleOf(all([is(walker.variable, from), guard, walks, not(isFollowing(walker))]), "", ...effects),
      show: (values: Values) =>
        news.has(values[ROOM]) && holds(scope.lit, values) ? (news.get(values[ROOM]) as string) : "",
    };
  };
  const inStep = counter === undefined ? [] : route.map((_, step) => stepFrom(step, is(counter, step)));
  return [...inStep, ...[...new Set(route)].map((room) => stepFrom(route.indexOf(room), ALWAYS))];
}

export class Walkers {
  /** What moves each character along their route, once a turn. */
  readonly steps: Rule[][] = [];
  #model: Model;
  #followers: Thing[];
  /** For each who lingers, a flag that keeps them from their next step. */
  #detained = new Map<Noun, number>();

  constructor(setting: Setting) {
    const { model } = setting;
    this.#model = model;
    this.#followers = model.things.filter(({ character }) => character && character.follows !== NEVER);
    for (const thing of model.things) {
      const rules = routeRules(setting, thing);
      if (rules.length === 0) continue;
      if (thing.character?.lingers) {
        const flag = model.declare("flags", `${thing.id} (detained)`, 2);
        this.#detained.set(thing, flag);
        rules.unshift(ruleOf(is(flag, 1), "", set(flag, 0)));
      }
      this.steps.push(rules);
    }
  }

  /** What keeps back those of some people who linger, and are here. */
  #keeping(people: Iterable<Noun>): Rule[][] {
    return [...people].flatMap((noun) => {
      const flag = this.#detained.get(noun);
      return flag === undefined ? [] : [[ruleOf({ op: "here", variable: (noun as Thing).variable }, "", set(flag, 1))]];
    });
  }

  /** A command's rules, each of which keeps back those that it names. */
  detaining({ nouns }: Command, rules: Rule[]): Rule[] {
    const stages = this.#keeping(nouns);
    return stages.length > 0 ? rules.map((rule) => (rule.free ? rule : followedBy(rule, stages))) : rules;
  }

  /**
   * A rule that takes the player elsewhere. Those who follow go too, and arrive before the room is described, and those
   * who are found there linger.
   */
  led(rule: Rule): Rule {
    const walk = rule.effects.find(({ variable }) => variable === ROOM);
    if (walk?.op !== "set" || rule.end) return rule;
    const met = followedBy(rule, this.#keeping(this.#detained.keys()));
    if (this.#followers.length === 0) return met;
    const along = this.#followers.map((follower) => {
      const guard = all([isFollowing(follower), not(is(ROOM, walk.value))]);
      const news = about(this.#model, "follows", follower);
      return [{ ...ruleOf(guard, "", set(follower.variable, walk.value)), show: () => news }];
    });
    const effects = rule.effects.filter((effect) => effect !== walk);
    const arrival = { ...ruleOf(ALWAYS, "", walk), show: rule.show };
    return { ...rule, effects, show: undefined, next: [...along, [arrival], ...(met.next ?? [])] };
  }
}

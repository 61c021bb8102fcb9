import type { Model, Thing } from "../world/model.js";
import { describeCarried, describeRoom, describeThing, joinLines, namesOf } from "./describe.js";
import { ALWAYS, all, type Effect, type Guard, is, NEVER, not, ROOM } from "./guards.js";
import { fill } from "./replies.js";
import { type Command, NO_WEAPON, type Noun, type Rule, thingOf } from "./rule.js";
import type { Scope } from "./scope.js";

const rule = (guard: Guard, say: string, ...effects: Effect[]): Rule => ({ guard, say, effects });
const move = (thing: Thing, value: number): Effect => ({ op: "set", variable: thing.variable, value });

/** The built-in verbs, written as guarded rules like an author's own. */
export class Verbs {
  /** Every word that is an exit somewhere. */
  readonly directions: Set<string>;
  #model: Model;
  #scope: Scope;
  #winsByFighting: boolean;

  constructor(model: Model, scope: Scope, directions: Set<string>, winsByFighting: boolean) {
    this.#model = model;
    this.#scope = scope;
    this.directions = directions;
    this.#winsByFighting = winsByFighting;
  }

  /** Every command that has built-in rules. */
  *commands(): Generator<Command> {
    const { things } = this.#model;
    for (const direction of this.directions) yield { form: "go _", nouns: [direction] };
    for (const form of ["look", "inventory", "wait"]) yield { form, nouns: [] };
    for (const form of ["take _", "drop _", "examine _"]) for (const thing of things) yield { form, nouns: [thing] };
    const items = things.filter((thing) => !thing.character);
    for (const thing of things) {
      if (thing.inside !== undefined) for (const item of items) yield { form: "put _ in _", nouns: [item, thing] };
      if (!thing.character) continue;
      for (const form of ["talk to _", "hug _"]) yield { form, nouns: [thing] };
      if (thing.character.kind !== "enemy") yield { form: "fight _", nouns: [thing] };
      for (const weapon of [...items, NO_WEAPON]) yield { form: "fight _ with _", nouns: [thing, weapon] };
    }
  }

  /** The rules for a command, of which the last always fits. There are none unless `commands` lists it. */
  rulesFor({ form, nouns }: Command): Rule[] {
    const model = this.#model;
    if (form === "go _") return this.directions.has(nouns[0] as string) ? this.#go(nouns[0] as string) : [];
    if (form === "look")
      return [{ ...rule(ALWAYS, ""), show: (values) => describeRoom(model, values), shows: "describes the room" }];
    if (form === "inventory")
      return [
        { ...rule(ALWAYS, ""), show: (values) => describeCarried(model, values), shows: "lists what is carried" },
      ];
    if (form === "wait") return [rule(ALWAYS, model.replies.wait)];
    const thing = thingOf(nouns[0]);
    const rules = thing ? (this.#handle(form, thing, nouns[1]) ?? this.#meet(form, thing, nouns[1])) : [];
    return thing && rules.length > 0 ? [this.unseen(thing), ...rules] : [];
  }

  unseen(thing: Thing): Rule {
    return { ...rule(not(this.#scope.reachable(thing)), this.#model.replies.cantSee), absent: true };
  }

  #go(direction: string): Rule[] {
    const model = this.#model;
    const show = (values: readonly number[]): string => describeRoom(model, values);
    const rules = model.rooms.flatMap(({ exits }, room) => {
      const ways = exits.get(direction) ?? [];
      const open = ways.map(({ guard, to, say, otherwise, noReturn }): Rule => {
        const here = all([is(ROOM, room), guard]);
        if (to === undefined) return { ...rule(here, say ?? otherwise ?? ""), room };
        const going = rule(here, say ?? fill(model.replies.travel, { direction }), {
          op: "set",
          variable: ROOM,
          value: to,
        });
        return { ...going, room, show, noReturn };
      });
      const refusal = ways.findLast(({ otherwise }) => otherwise !== undefined)?.otherwise;
      return refusal === undefined ? open : [...open, { ...rule(is(ROOM, room), refusal), room }];
    });
    return [...rules, rule(ALWAYS, model.replies.cantGo)];
  }

  #handle(form: string, thing: Thing, second: Noun | undefined): Rule[] | undefined {
    const model = this.#model;
    const { replies, player, carryLimit: limit } = model;
    const carried = this.#scope.carried(thing);
    const holder = thingOf(second);
    const reply = (template: string): string =>
      fill(template, { ...namesOf(thing), holder: holder ? namesOf(holder).item : "" });
    const notCarried = { ...rule(not(carried), reply(replies.notCarried)), absent: true };
    switch (form) {
      case "examine _":
        return [
          {
            ...rule(ALWAYS, ""),
            show: (values) => describeThing(model, thing, values),
            shows: `describes ${namesOf(thing).item}`,
          },
        ];
      case "take _": {
        const already = { ...rule(carried, reply(replies.alreadyCarried)), absent: true };
        if (!thing.portable)
          return [already, rule(ALWAYS, reply(thing.character ? replies.takeCharacter : replies.fixed))];
        const variables = model.things.map(({ variable }) => variable);
        const full = limit === undefined ? NEVER : not({ op: "roomToCarry", variables, player, limit });
        return [already, rule(full, reply(replies.handsFull)), rule(ALWAYS, reply(replies.taken), move(thing, player))];
      }
      case "drop _":
        if (!thing.portable) return [notCarried, rule(ALWAYS, reply(replies.fixed))];
        return [notCarried, rule(ALWAYS, reply(replies.dropped), { op: "here", variable: thing.variable })];
      case "put _ in _": {
        if (holder?.inside === undefined || thing.character) return [];
        const fits = thing.portable && holder !== thing && (holder.accepts?.includes(thing) ?? true);
        const put = rule(
          fits ? not(this.#scope.within(holder, thing)) : NEVER,
          reply(replies.put),
          move(thing, holder.inside),
        );
        return [this.unseen(holder), notCarried, put, rule(ALWAYS, reply(replies.cantHold))];
      }
    }
    return undefined;
  }

  #meet(form: string, thing: Thing, second: Noun | undefined): Rule[] {
    const { character } = thing;
    if (!character) return [];
    const { replies, nowhere, things } = this.#model;
    const weapon = thingOf(second);
    const reply = (template: string, more: Record<string, string> = {}): string =>
      fill(template, { ...namesOf(thing), ...more });
    if (form === "talk to _") {
      const lines = character.says.map(({ guard, text }) => rule(guard, reply(replies.says, { line: text })));
      return [...lines, rule(ALWAYS, reply(replies.silent))];
    }
    if (form === "hug _") return [rule(ALWAYS, reply(character.kind === "friend" ? replies.hugged : replies.noHug))];
    const armed = form === "fight _ with _" && (weapon ? !weapon.character : second === NO_WEAPON);
    if (character.kind !== "enemy") return armed || form === "fight _" ? [rule(ALWAYS, reply(replies.noFight))] : [];
    if (!armed) return [];
    const strike = (template: string): string => reply(template, { weapon: weapon?.name ?? "that" });
    const lacking: Rule = {
      ...rule(weapon ? not(this.#scope.carried(weapon)) : ALWAYS, strike(replies.noWeapon)),
      end: "lost",
    };
    if (weapon !== character.weakness) return [lacking, { ...rule(ALWAYS, strike(replies.wrongWeapon)), end: "lost" }];
    const others = things.filter((other) => other !== thing && other.character?.kind === "enemy");
    const last = this.#winsByFighting ? all(others.map(({ variable }) => is(variable, nowhere))) : NEVER;
    const blow = rule(ALWAYS, strike(replies.struckDown), move(thing, nowhere));
    return [lacking, { ...blow, guard: last, say: joinLines(blow.say, replies.victory), end: "won" }, blow];
  }
}

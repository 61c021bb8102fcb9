import { describeCarried, describeRoom, type Setting } from "../rules/describe.js";
import { ALWAYS, all, is, NEVER, not, ROOM } from "../rules/guards.js";
import { type Command, NO_WEAPON, type Rule, ruleOf, thingOf } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { goingRules } from "./going.js";
import { LID_FORMS, lidRules } from "./lids.js";
import { peopleRules } from "./people.js";
import { fitsIn, thingRules } from "./things.js";
import { about, firstly, showing, type Workshop } from "./workshop.js";

/** The variable that a built-in verb is for changing, if any. An author's rule for it has worked only if it changes that. */
export function aimOf({ form, nouns }: Command): number | undefined {
  const thing = thingOf(nouns[0]);
  if (form === "go _") return ROOM;
  if (LID_FORMS.includes(form)) return thing?.lid?.[form.includes("lock") ? "locked" : "open"];
  const moves = ["take _", "drop _", "put _ in _", ...(thing?.wearable ? ["wear _", "take off _"] : [])];
  return moves.includes(form) ? thing?.variable : undefined;
}

/** The built-in verbs, written as guarded rules like an author's own. */
export class Verbs {
  #setting: Setting;
  /** Every word that is an exit somewhere. */
  #directions: Set<string>;
  #winsByFighting: boolean;

  constructor(setting: Setting, directions: Set<string>, winsByFighting: boolean) {
    this.#setting = setting;
    this.#directions = directions;
    this.#winsByFighting = winsByFighting;
  }

  /** Every command that has built-in rules. */
  *commands(): Generator<Command> {
    const { things } = this.#setting.model;
    for (const direction of this.#directions) yield { form: "go _", nouns: [direction] };
    for (const form of ["look", "inventory", "wait"]) yield { form, nouns: [] };
    for (const form of ["take _", "drop _", "examine _"]) for (const thing of things) yield { form, nouns: [thing] };
    const items = things.filter((thing) => !thing.character && !thing.sides);
    for (const thing of things) {
      const { lid, wearable, inside, character } = thing;
      const forms = [
        ...LID_FORMS.slice(0, lid ? (lid.hasLock ? 4 : 2) : 0),
        ...(wearable ? ["wear _", "take off _"] : []),
      ];
      for (const form of forms) yield { form, nouns: [thing] };
      if (inside !== undefined) for (const item of items) yield { form: "put _ in _", nouns: [item, thing] };
      if (!character) continue;
      for (const form of ["talk to _", "hug _"]) yield { form, nouns: [thing] };
      for (const { names } of character.topics) yield { form: "ask _ about _", nouns: [thing, names[0]] };
      if (character.kind !== "enemy") yield { form: "fight _", nouns: [thing] };
      for (const weapon of [...items, NO_WEAPON]) yield { form: "fight _ with _", nouns: [thing, weapon] };
    }
  }

  /**
   * The rules for a command whose `needed` things are in reach, of which one always fits. There are none unless
   * `commands` lists it.
   */
  rulesFor(shop: Workshop, { form, nouns }: Command): { rules: Rule[]; needed: Thing[] } {
    const { model, works } = shop;
    const [thing, holder] = nouns.map(thingOf);
    const only = (...rules: Rule[]) => ({ rules, needed: [] });
    if (form === "go _")
      return this.#directions.has(nouns[0] as string) ? only(...goingRules(shop, nouns[0] as string)) : only();
    if (form === "look") return only(works(showing((values) => describeRoom(shop, values), "describes the room")));
    if (form === "inventory")
      return only(works(showing((values) => describeCarried(model, values), "lists what is carried")));
    if (form === "wait") return only(works(ruleOf(ALWAYS, model.replies.wait)));
    if (!thing) return only();
    const rules = [
      ...thingRules(shop, form, thing, holder),
      ...lidRules(shop, form, thing),
      ...peopleRules(shop, form, thing, nouns[1], this.#winsByFighting),
    ];
    return { rules, needed: form === "put _ in _" && holder ? [thing, holder] : [thing] };
  }

  /** The rule by which `put` takes its thing first, and then goes on with `rules`. */
  takingFirst(shop: Workshop, { form, nouns }: Command, rules: Rule[]): Rule[] {
    const { model, scope } = shop;
    const [thing, holder] = nouns.map(thingOf);
    if (form !== "put _ in _" || !thing?.portable) return [];
    const fits =
      holder?.inside === undefined
        ? ALWAYS
        : all([fitsIn(shop, thing, holder), not(is(thing.variable, holder.inside))]);
    if (fits === NEVER) return [];
    const step = shop.stepFor({ form: "take _", nouns: [thing] });
    const then = { ...ruleOf(scope.carried(thing), ""), next: [rules] };
    return [firstly(all([not(scope.held(thing)), fits]), about(model, "firstTaking", thing), step, [then])];
  }
}

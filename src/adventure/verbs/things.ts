// Examining, taking, dropping, putting and wearing.
import { describeThing, namesOf } from "../rules/describe.js";
import { ALWAYS, all, is, NEVER, not, set } from "../rules/guards.js";
import type { ReplyKey } from "../rules/replies.js";
import { type Rule, refusal, ruleOf } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { about, showing, type Workshop } from "./workshop.js";

const absent = (rule: Rule): Rule => ({ ...rule, absent: true });

export function thingRules(shop: Workshop, form: string, thing: Thing, holder: Thing | undefined): Rule[] {
  const { model, scope, works } = shop;
  const { variable } = thing;
  const reply = (key: ReplyKey): string =>
    about(model, key, thing, { holder: holder ? namesOf(model, holder).item : "" });
  const worn = scope.worn(thing);
  const inHand = [
    ...(thing.wearable ? [refusal(worn, reply("takeOffFirst"))] : []),
    absent(ruleOf(not(scope.carried(thing)), reply("notCarried"))),
  ];
  switch (form) {
    case "examine _":
      return [
        works(showing((values) => describeThing(model, thing, values), `describes ${namesOf(model, thing).item}`)),
      ];
    case "take _": {
      const already = absent(ruleOf(scope.held(thing), reply("alreadyCarried")));
      if (!thing.portable) return [already, ruleOf(ALWAYS, reply(thing.character ? "takeCharacter" : "fixed"))];
      const taking = works(ruleOf(ALWAYS, reply("taken"), set(variable, model.player)));
      return [already, ruleOf(scope.handsFull, reply("handsFull")), taking];
    }
    case "drop _":
      if (!thing.portable) return [...inHand, ruleOf(ALWAYS, reply("fixed"))];
      return [...inHand, works(ruleOf(ALWAYS, reply("dropped"), { op: "here", variable }))];
    case "put _ in _": {
      if (holder?.inside === undefined || thing.character || thing.sides) return [];
      const shut = holder.lid ? [refusal(not(scope.open(holder)), about(model, "openFirst", holder))] : [];
      const put = ruleOf(
        fitsIn(shop, thing, holder),
        reply(holder.surface ? "putOn" : "put"),
        set(variable, holder.inside),
      );
      const already = absent(ruleOf(is(variable, holder.inside), reply("alreadyIn")));
      return [...shut, already, ruleOf(not(put.guard), reply("cantHold")), ...inHand, works(put)];
    }
  }
  if (!thing.wearable) return [];
  if (form === "wear _") {
    const wearing = works(ruleOf(scope.carried(thing), reply("worn"), set(variable, model.worn as number)));
    return [wearing, refusal(worn, reply("alreadyWorn")), refusal(ALWAYS, reply("takeFirst"))];
  }
  if (form !== "take off _") return [];
  const off = works(ruleOf(ALWAYS, reply("takenOff"), set(variable, model.player)));
  return [refusal(not(worn), reply("notWorn")), refusal(scope.handsFull, reply("handsFull")), off];
}

/** When a holder would take a thing that is in the player's hands. */
export function fitsIn({ scope }: Workshop, thing: Thing, holder: Thing): Rule["guard"] {
  const fits = thing.portable && holder !== thing && (holder.accepts?.includes(thing) ?? true);
  return fits ? all([scope.open(holder), not(scope.within(holder, thing))]) : NEVER;
}

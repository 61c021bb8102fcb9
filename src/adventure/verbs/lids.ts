// Opening, closing, locking and unlocking.
import { describeContents, namesOf } from "../rules/describe.js";
import { ALWAYS, is, NEVER, set, type Values } from "../rules/guards.js";
import type { ReplyKey } from "../rules/replies.js";
import { type Rule, refusal, ruleOf } from "../rules/rule.js";
import type { Thing } from "../world/model.js";
import { about, type Workshop } from "./workshop.js";

export const LID_FORMS = ["open _", "close _", "lock _", "unlock _"];

export function lidRules({ model, scope, works }: Workshop, form: string, thing: Thing): Rule[] {
  if (!thing.lid) return [];
  const { open, locked, hasLock, key } = thing.lid;
  const reply = (name: ReplyKey): string => about(model, name, thing, { key: key ? namesOf(model, key).item : "" });
  if (form === "open _") {
    const show = (values: Values): string => describeContents(model, thing, values);
    const opening = works({ ...ruleOf(ALWAYS, reply("opened"), set(open, 1)), show });
    return [refusal(is(open, 1), reply("alreadyOpen")), refusal(is(locked, 1), reply("isLocked")), opening];
  }
  if (form === "close _")
    return [refusal(is(open, 0), reply("alreadyClosed")), works(ruleOf(ALWAYS, reply("closed"), set(open, 0)))];
  if (!hasLock || !LID_FORMS.includes(form)) return [];
  const locking = form === "lock _";
  return [
    refusal(is(locked, +locking), reply(locking ? "alreadyLocked" : "alreadyUnlocked")),
    refusal(is(open, 1), reply("closeFirst")),
    works(ruleOf(key ? scope.held(key) : NEVER, reply(locking ? "locked" : "unlocked"), set(locked, +locking))),
    ...(key ? [refusal(scope.reachable(key), about(model, "takeFirst", key))] : []),
    refusal(ALWAYS, reply("noKey")),
  ];
}

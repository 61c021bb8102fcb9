import { describeRoom } from "../rules/describe.js";
import { ALWAYS, all, is, ROOM, type Values } from "../rules/guards.js";
import { fill } from "../rules/replies.js";
import { type Rule, refusal, ruleOf } from "../rules/rule.js";
import type { Way } from "../world/model.js";
import { about, firstly, type Workshop } from "./workshop.js";

function through(shop: Workshop, way: Way, room: number, direction: string): Rule[] {
  const { model, scope, works } = shop;
  const { to, door, otherwise, chance, effects, end, noReturn } = way;
  const guard = all([is(ROOM, room), way.guard]);
  const travel = fill(model.replies.travel, { direction: model.words.shown(direction) });
  const say = way.say ?? (to === undefined ? (effects.length > 0 || end ? "" : (otherwise ?? "")) : travel);
  const show = to === undefined || end ? undefined : (values: Values): string => describeRoom(shop, values);
  const rule: Rule = { guard, room, chance, effects, say, show, end, noReturn };
  const going = to === undefined ? rule : works(rule);
  if (!door?.lid) return [going];
  const open = { ...going, guard: all([guard, scope.open(door)]) };
  const locked = (way.guard === ALWAYS && otherwise) || about(model, "isLocked", door);
  const step = shop.stepFor({ form: "open _", nouns: [door] });
  return [
    { ...refusal(all([guard, is(door.lid.locked, 1)]), locked), room },
    open,
    {
      ...firstly(all([guard, is(door.lid.open, 0)]), about(model, "firstOpening", door), step, [
        { ...open, chance: undefined },
      ]),
      room,
      chance,
    },
  ];
}

/** The rules for going one way, from every room. */
export function goingRules(shop: Workshop, direction: string): Rule[] {
  const rules = shop.model.rooms.flatMap(({ exits }, room) => {
    const ways = exits.get(direction) ?? [];
    const open = ways.flatMap((way) => through(shop, way, room, direction));
    const excuse = ways.findLast(({ otherwise }) => otherwise !== undefined)?.otherwise;
    return excuse === undefined ? open : [...open, { ...ruleOf(is(ROOM, room), excuse), room }];
  });
  return [...rules, ruleOf(ALWAYS, shop.model.replies.cantGo)];
}

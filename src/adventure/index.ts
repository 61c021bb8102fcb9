export { defineAdventure, type LinkedWorld } from "./define.js";
export type { AdventureState } from "./play/state.js";
export type { Position } from "./position.js";
export { Room } from "./room.js";
export type { Replies } from "./rules/replies.js";
export type {
  AfterRuleSpec,
  CharacterSpec,
  Condition,
  Description,
  DoorSpec,
  EffectSpec,
  ExitSpec,
  HintSpec,
  ItemSpec,
  OneOrMore,
  RoomSpec,
  RuleSpec,
  ThingSpec,
  WorldSpec,
} from "./world/types.js";

export { defineAdventure, type LinkedWorld } from "./define.js";
export type { Position } from "./position.js";
export { Room } from "./room.js";
export type { Replies } from "./rules/replies.js";
export type { AdventureState } from "./turn.js";
export type {
  CharacterSpec,
  Condition,
  Description,
  ExitSpec,
  ItemSpec,
  OneOrMore,
  RoomSpec,
  RuleSpec,
  WorldSpec,
} from "./world/types.js";

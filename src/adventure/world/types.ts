import type { PageOptions } from "../../core/config.js";
import type { Replies } from "../rules/replies.js";

/** One name, or several. */
export type OneOrMore<Name extends string = string> = Name | readonly Name[];

/** A test of the world. Every part that is given must hold. */
export interface Condition {
  /** The player is in this room, or in one of these. */
  in?: OneOrMore;
  /** The player holds or wears all of these items. */
  carrying?: OneOrMore;
  /** The player wears all of these items. */
  wearing?: OneOrMore;
  /** All of these are with the player: carried, in the room, or in or on something open there. Light makes no difference. */
  here?: OneOrMore;
  /** All of these doors and lids are open. */
  open?: OneOrMore;
  /** All of these doors and lids are locked. */
  locked?: OneOrMore;
  /** All of these flags are true. */
  flag?: OneOrMore;
  /** Each item or character is directly in the given place, or in one of them. */
  at?: Record<string, OneOrMore>;
  /** Each counter has reached the given number. */
  atLeast?: Record<string, number>;
  /** Each counter is at the given number, or below it. */
  atMost?: Record<string, number>;
  /** Whether the player holds as much as `carryLimit` allows. */
  handsFull?: boolean;
  /** Whether it is too dark to see where the player is. */
  dark?: boolean;
  not?: Condition;
  any?: readonly Condition[];
  all?: readonly Condition[];
}

/** Text, or alternatives of which the first that fits is shown. */
export type Description = string | readonly (string | { if?: Condition; text: string })[];

/** When something happens, and what it does. Rules of every kind have these, and so do exits. */
export interface EffectSpec {
  if?: Condition;
  /** How likely it is when its condition holds, from 0 to 1. */
  chance?: number;
  /** True if it can happen only once in a game, or once for each thing that its `$tag` stands for. */
  once?: boolean;
  say?: string;
  set?: Record<string, boolean>;
  add?: Record<string, number>;
  /** Items and characters, and where each goes: a room, a holder, "player", "here" or "nowhere". */
  move?: Record<string, string>;
  /** Doors and lids to open, which unlocks them, or with false to close. */
  open?: Record<string, boolean>;
  /** Doors and lids to lock, which closes them, or with false to unlock. */
  lock?: Record<string, boolean>;
  /** Clothes to put on the player, or with false into their hands. */
  wear?: Record<string, boolean>;
  /** The room to take the player to. */
  goto?: string;
  end?: "won" | "lost";
  /** True if this is meant to be able to make the game unwinnable. */
  noReturn?: boolean;
}

/** An exit with more to it than a destination. Without `to`, the player stays where they are. */
export interface ExitSpec extends EffectSpec {
  to?: string;
  /** Said when `if` does not hold. */
  else?: string;
  /** The door that it goes through. */
  door?: string;
  /** True if it works but is not listed, or the condition under which it is not. */
  hidden?: boolean | Condition;
}

/** One room of a world. */
export interface RoomSpec {
  name?: string;
  description?: Description;
  /** One-way, as written. A list holds alternatives, of which the first that fits is taken. */
  exits?: Record<string, string | ExitSpec | readonly (string | ExitSpec)[]>;
  /** True if nothing can be seen here without a light, or the condition under which that is so. */
  dark?: boolean | Condition;
}

/** How an item, a door or a character is named and described. */
export interface ThingSpec {
  name?: string;
  description?: Description;
  aliases?: OneOrMore;
  /** What goes before its name in place of "a", such as "some", or "" for a proper name. */
  article?: string;
  /** What goes before its name in place of "the", in a language where that varies. */
  the?: string;
  /** Groups that it belongs to. In a rule, `$treasure` stands for anything with the tag "treasure". */
  tags?: OneOrMore;
}

/** A door, which is one thing seen from both sides. It is in every room that has an exit through it, or that one leads to. */
export interface DoorSpec extends ThingSpec {
  /** Whether it starts open. */
  open?: boolean;
  /** Whether it starts locked. */
  locked?: boolean;
  /** The item that locks and unlocks it. */
  key?: string;
}

/** One item of a world. Any of `open`, `locked` and `key` gives it a lid. */
export interface ItemSpec extends DoorSpec {
  /** A room, an item that holds things, "player" or "nowhere", which is the default. */
  in?: string;
  /** True if it cannot be taken. */
  fixed?: boolean;
  /** True if it is fixed, and the room's description mentions it so that it need not be listed. */
  scenery?: boolean;
  /** True if anything can be put in or on it, or else the items that can. */
  holds?: boolean | readonly string[];
  /** True if things go on it, and not in it. */
  surface?: boolean;
  /** True if it lights a dark room, or the condition under which it does. */
  light?: boolean | Condition;
  wearable?: boolean;
  /** True if the player starts with it on. */
  worn?: boolean;
}

/** Someone to talk to, hug or fight. */
export interface CharacterSpec extends ThingSpec {
  in?: string;
  /** Friends hug, enemies fight, and the neutral, which is the default, do neither. */
  kind?: "friend" | "enemy" | "neutral";
  /** What they answer to `talk`. */
  says?: Description;
  /** What they answer to `ask … about`. A key may hold several words for its topic, with commas between. */
  topics?: Record<string, Description>;
  /** The item that beats an enemy. */
  weakness?: string;
  /** Rooms that they walk between, one each turn, and then again from the first. */
  route?: readonly string[];
  /** The condition under which they walk their route. The default is always. */
  walks?: Condition;
  /** True if they stay put on a turn in which the player comes in, or names them in a command. */
  lingers?: boolean;
  /** True if they go along when the player leaves their room, or the condition under which they do. */
  follows?: boolean | Condition;
}

/** What a command does. The first rule whose command and condition fit is run. */
export interface RuleSpec extends EffectSpec {
  /** As a player would type it, or "*" for any command that takes a turn. */
  command: OneOrMore;
}

/** What follows a command that has worked. All that fit are run, in order. */
export interface AfterRuleSpec extends EffectSpec {
  after: OneOrMore;
  command?: undefined;
}

/** What `hint` says while its condition holds. Each time it is asked, a list gives its next line. */
export interface HintSpec {
  if?: Condition;
  text: OneOrMore;
}

/** A whole adventure, in the shape that a YAML or JSON file has too. For `after` rules, `Rule` is `RuleSpec | AfterRuleSpec`. */
export interface WorldSpec<Rule = RuleSpec> {
  title?: string;
  /** Identifies it in saves and replays. The default is made from the title. */
  name?: string;
  /** Keeps its saves apart from those of any other game with the same name. Never change it. */
  id?: string;
  /** Turns off parts of what a player gets around the game. */
  page?: PageOptions;
  /** The language that it is written in, such as "es", so that a screen reader can pronounce it. */
  language?: string;
  /** Said once, before the first room. */
  intro?: string;
  start: string;
  carryLimit?: number;
  rooms: Record<string, RoomSpec>;
  doors?: Record<string, DoorSpec>;
  items?: Record<string, ItemSpec>;
  characters?: Record<string, CharacterSpec>;
  flags?: Record<string, boolean>;
  /** One that is called "score" is what the `score` command tells. */
  counters?: Record<string, { max: number; start?: number }>;
  rules?: readonly Rule[];
  /** All that fit are run, in order, after any command that takes a turn. */
  everyTurn?: readonly EffectSpec[];
  /** The first that fits is given. */
  hints?: readonly (string | HintSpec)[];
  /** Other words for a verb or a direction, such as `unlock: [open]`. */
  synonyms?: Record<string, OneOrMore>;
  /** Your own words in place of any that the parser knows, such as `take: [coge _, toma _]`. */
  words?: Record<string, OneOrMore>;
  /** Your own words for any built-in reply. */
  replies?: Partial<Replies>;
}

/** A world with rules of both kinds, as far as it has been read without error. */
export type World = Partial<WorldSpec<RuleSpec | AfterRuleSpec>>;

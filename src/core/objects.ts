import type { Box, Point } from "./geometry.js";
import { engineKind } from "./kinds.js";
import type { Drawable, Screen } from "./screen.js";

/** Whether something stops a `Body`: from every side, only from above, or not at all. */
export type Solidity = boolean | "top";

/** The optional fields that change how the engine shows an object and what it touches. */
export interface Looks {
  /** The colour of its box, when it has neither `draw` nor a sprite. */
  color?: string;
  /** A picture, stretched over its box, when it has no `draw`. */
  sprite?: Drawable;
  /** Higher layers are drawn over lower ones. The default is 0. */
  layer?: number;
  /** False to hide it. It still moves and collides. */
  visible?: boolean;
  /** From 0, unseen, to 1. */
  opacity?: number;
  /** Radians clockwise about its centre. Its hit box does not turn. */
  rotation?: number;
  /** How many times its size it is drawn, about its centre. Its hit box does not grow. */
  scale?: number;
  /** Mirrors it left to right. */
  flipX?: boolean;
  /** Mirrors it top to bottom. */
  flipY?: boolean;
  /** True to place it on the screen, where the camera does not move it. */
  fixedToScreen?: boolean;
  /** "circle" to collide as the circle that is as wide as its box. */
  // Any string is allowed, because TypeScript takes `hitbox = "circle"` in a subclass for one.
  hitbox?: "box" | "circle" | (string & {});
  /** True to stop every `Body`, or "top" to stop only those that land on it. */
  solid?: Solidity | (string & {});
}

/** What `add` takes: a `GameObject`, or a plain object spread from `gameObject`. */
export interface Entity extends Box, Looks {
  type: string;
  dead: boolean;
  lifetimeMs: number;
  livedMs: number;
  vx?: number;
  vy?: number;
  // biome-ignore lint/complexity/noBannedTypes: naming the game here would make its inferred type circular
  update?: Function;
  draw?(screen: Screen): void;
}

/** An object whose hit box may not be a box or a circle. Rays and `dev` go by it. */
export interface Shaped {
  /** Its convex parts in the scene, each with its corners clockwise. Undefined leaves it to `hitbox`. */
  "@shape"?(): Point[][] | undefined;
}

/**
 * The base of things in a game, for those who like classes.
 * @example
 * class Coin extends GameObject { width = 8; height = 8; color = "gold"; }
 * game.add(new Coin(40, 60));
 */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: every merged field is optional
export class GameObject {
  // Declared and not defined: a field that starts as undefined makes every later store of a fraction allocate.
  /** The left edge. Assigning it is a jump, which hits nothing on the way. */
  declare x: number;
  /** The top edge. */
  declare y: number;
  /** A name for its kind, which `all` and `onCollide` can ask for. */
  declare type: string;
  width = 16;
  height = 16;
  /** Set it to true, and the object is removed at the end of the tick. */
  dead = false;
  /** How long it lives before it dies by itself. */
  lifetimeMs = Infinity;
  /** How much of a finite `lifetimeMs` has passed. `add` sets it back to 0. */
  livedMs = 0;

  constructor(x = 0, y = 0, type = "") {
    this.x = x;
    this.y = y;
    this.type = type;
  }
}
export interface GameObject extends Looks {}

/**
 * An object that moves by its velocity on every tick.
 * @example
 * class Laser extends Movable { vy = -300; lifetimeMs = 1000; }
 * game.add(new Laser(hero.x, hero.y));
 */
export class Movable extends GameObject {
  /** Pixels a second, to the right. */
  vx = 0;
  /** Pixels a second, downward. */
  vy = 0;

  /** Jumps to a place, hitting nothing on the way. */
  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }
}

// Frozen, which also matters for speed: in Node 20 each spread of an ordinary object gets a hidden class of its own.
/**
 * The fields of a `GameObject`, to spread into an object that is composed without classes.
 * @example game.add({ ...gameObject, x: 40, y: 60, type: "Coin", color: "gold" });
 */
export const gameObject: GameObject = Object.freeze({ ...new GameObject() });

/**
 * What `Movable` adds, to spread after `gameObject`.
 * @example game.add({ ...gameObject, ...movable, x: 40, y: 60, type: "Laser", vy: -300 });
 */
export const movable: Pick<Movable, "vx" | "vy" | "moveTo"> = { vx: 0, vy: 0, moveTo: Movable.prototype.moveTo };

engineKind("GameObject", GameObject, "width height dead lifetimeMs livedMs x y type");
engineKind("Movable", Movable, "vx vy");
engineKind("moveTo", movable.moveTo);

declare const objectType: unique symbol;

/** A `type` string that also says what its objects look like to the type checker. */
export type TypeName<T> = string & { readonly [objectType]: T };

/** A way to name a group of objects: a class, which includes its subclasses, or a `type` string. */
export type Kind = string | (abstract new (...parameters: never[]) => object);

/** The type of the objects of a kind. */
export type ObjectOf<K> =
  K extends TypeName<infer T> ? T : K extends abstract new (...parameters: never[]) => infer T ? T : GameObject;

/**
 * Gives a `type` string a type, so that `all` and `onCollide` know the fields of composed objects.
 * @example
 * const Coin = kind<GameObject & { worth: number }>("Coin");
 * const worths = game.all(Coin).map((coin) => coin.worth);
 */
export function kind<T>(type: string): TypeName<T> {
  return type as TypeName<T>;
}

interface EngineType {
  has(object: Entity): boolean;
  /** True if a game never gets such an object by its type. */
  hidden: boolean;
}

const engineTypes = new Map<string, EngineType>();

/**
 * Tells the engine's own objects from a game's that have the same `type`. These names are in released saves and
 * hashes, so they cannot be changed. A new one should start with "@", and needs none of this.
 */
export function engineType(type: string, has: EngineType["has"], hidden = false): void {
  engineTypes.set(type, { has, hidden });
}

export function hasEngineType(object: Entity): boolean {
  return engineTypes.get(object.type)?.has(object) ?? false;
}

export function isOfKind(object: Entity, kind: Kind): boolean {
  return typeof kind === "string" ? object.type === kind && !hasEngineType(object) : object instanceof kind;
}

/** The living objects that have a type. The game's own come before any that the engine gave the same name. */
export function livingOfType(objects: readonly Entity[], type: string): Entity[] {
  const found = objects.filter((object) => object.type === type && !object.dead);
  const engines = engineTypes.get(type);
  if (!engines) return found;
  const own = found.filter((object) => !engines.has(object));
  // Released games may ask for all("tween") or all("tiles"), and mean the engine's.
  return own.length > 0 || engines.hidden ? own : found;
}

import type { World } from "./game.js";
import type { Point } from "./geometry.js";
import type { Impact } from "./impact.js";
import { Memory } from "./memory.js";
import type { Entity } from "./objects.js";
import type { CollisionRule, Scene } from "./rules.js";

/** A scene in the middle of step 4 of a tick. */
export interface Motion {
  readonly data: { objects: Entity[] };
  readonly rules: Scene;
  /** Where each object began the step, at its place in the list times `PATH`. */
  readonly paths: Float64Array;
  /** How far things have been moved on this tick by what is smooth but is not their velocity, such as a tween. */
  readonly glides: Map<object, Point>;
}

/** Two objects that a rule is to hear of. */
export type Meeting = [rule: CollisionRule, first: Entity, second: Entity, contact?: Impact];

/** The order in which movers take their turns in step 4. Each sees where those before it have put things. */
export const TURNS = { attachedEarly: 0, bodies: 1, rigidBodies: 2, attachedLate: 3 };

/** A part of the engine that moves some objects together, after all that move by velocity alone. */
export abstract class Mover extends Memory {
  /** One of `TURNS`. Saves go by it too. */
  abstract readonly turn: number;
  /** Its living objects on this tick, oldest first. */
  objects: Entity[] = [];
  /** What it found while moving, which step 5 sends before the swept contacts. */
  meetings: Meeting[] = [];

  /** Whether it finds the contacts of this pair itself, so that sweeping must leave them out. */
  covers?(first: Entity, second: Entity): boolean;
  /** Runs before any of a game's code on a tick. */
  begin?(world: World, motion: Motion): void;
  abstract move(world: World, motion: Motion): void;
  /** Runs after the handlers of step 5, which may have moved things again. */
  finish?(world: World, motion: Motion): void;
  /** What it cannot rebuild from the objects. Snapshots and saves keep that, and hashes leave it out. */
  keep?(): unknown;
  /** Takes back what `keep` gave. */
  resume?(kept: unknown): void;
}

/** An object that a mover moves, in place of plain motion by velocity. */
export interface Driven extends Entity {
  /** Gives that mover. Saves hold this name. */
  stepMotion?(world: World): Mover;
}

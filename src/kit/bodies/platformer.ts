import { expectKnown, fail } from "../../core/errors.js";
import type { Input } from "../../core/input.js";
import { engineKind } from "../../core/kinds.js";
import { clamp } from "../../core/maths.js";
import { EPSILON } from "../../core/time.js";
import { moveToward } from "../vectors.js";
import { Body } from "./body.js";
import { probe, slide } from "./slide.js";
import type { Space } from "./space.js";

/** What a player or a bot asks of a `Platformer`. */
export interface PlatformerIntent {
  /** From -1, full speed to the left, to 1. */
  run?: number;
  /** True for as long as the button is down. */
  jump?: boolean;
  /** True to fall through one-way floors. */
  drop?: boolean;
}

/** The game's names for a `Platformer`'s actions, where they are not these. It can do without `down`. */
export type PlatformerActions<Action extends string = string> = Partial<
  Record<"left" | "right" | "jump" | "down", Action>
>;

/** What a `Platformer` is doing, for choosing its picture. */
export type PlatformerPose = "idle" | "run" | "push" | "jump" | "fall" | "slide";

/** How near a wall must be for a jump off it. */
const WALL_REACH = 2;
/** How long one-way floors let it through after a drop, which is enough to get clear of one. */
const DROP_MS = 100;

/** The upward speed from which whole ticks of this gravity rise exactly so far. */
function speedFor(height: number, gravity: number, seconds: number): number {
  const slowing = gravity * seconds;
  const ticks = Math.ceil((Math.sqrt(1 + (8 * height) / (slowing * seconds)) - 1) / 2);
  return ticks > 0 ? height / (seconds * ticks) + (slowing * (ticks + 1)) / 2 : 0;
}

const POSITIVE = ["jumpHeight", "riseMs", "fallMs"] as const;
const FINITE = ["runSpeed", "minJumpHeight", "wallJumpHeight", "airControl", "cornerPixels"] as const;
const OTHERS = ["startMs", "stopMs", "coyoteMs", "bufferMs", "wallSlideSpeed", "wallJumpMs", "airJumps"] as const;

/**
 * A body that runs and jumps as the hero of a platform game does. Call `drive` on every tick. It sets its own `gravity`.
 * @example
 * class Hero extends Platformer {
 *   jumpHeight = 60;
 *   update({ input }: Game) { this.drive(input); }
 * }
 */
export class Platformer extends Body {
  /** @internal */
  static override readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Platformer",
    this,
    "runSpeed startMs stopMs airControl jumpHeight minJumpHeight riseMs fallMs coyoteMs bufferMs airJumps cornerPixels " +
      "wallSlideSpeed wallJumpHeight wallJumpMs climbsOneWall maxFallSpeed facing pose jumped landed @legs",
  );
  /** Its top speed, in pixels a second. */
  runSpeed = 110;
  /** How long it takes to reach that from a standstill. */
  startMs = 90;
  /** How long it takes to stop from that. */
  stopMs = 60;
  /** How quickly it starts and stops in the air, as a share of how quickly it does on the ground. */
  airControl = 0.7;
  /** How high a jump goes, in pixels, if the button is held. */
  jumpHeight = 52;
  /** How high the shortest tap goes. */
  minJumpHeight = 16;
  /** How long a full jump takes to reach its top. */
  riseMs = 350;
  /** How long it takes to come down again. */
  fallMs = 290;
  /** How long after running off an edge a jump still counts. */
  coyoteMs = 90;
  /** How long before landing a press still counts. */
  bufferMs = 110;
  /** How many more jumps it has before it next lands: 1 is a double jump. */
  airJumps = 0;
  /** How far it is slipped sideways to get round a corner that would have stopped a jump, or crushed it. */
  cornerPixels = 4;
  /** The fastest that it falls while pressing against a wall. Infinity turns that off. */
  wallSlideSpeed = 60;
  /** How high a jump off a wall goes. 0 turns that off. */
  wallJumpHeight = 44;
  /** How long that jump carries it away from the wall, whatever is pressed. */
  wallJumpMs = 150;
  /** False if it must land, or jump off a wall on its other side, before a wall gives it another jump. */
  climbsOneWall = true;
  override maxFallSpeed = 380;
  /** -1 if it faces left, and 1 if right. */
  facing = 1;
  /** What it was doing on its last move. */
  pose: PlatformerPose = "idle";
  /** True if its last move began with a jump. */
  jumped = false;
  /** True if it has just come down on the ground. */
  landed = false;
  /** @internal What it has been asked, and the times left on all that it remembers for a moment. */
  "@legs" = {
    run: 0,
    jump: false,
    drop: false,
    pressed: false,
    /** The height that `launch` has asked for. */
    launch: 0,
    /** How much farther a jump must rise before letting go may cut it short, or undefined if this is no jump. */
    uncut: undefined as number | undefined,
    airJumpsUsed: 0,
    /** The side on which it last had a wall. */
    wall: 0,
    /** The side of the wall that it last jumped off, since it landed. */
    kicked: 0,
    left: { buffer: 0, ground: 0, wall: 0, away: 0, drop: 0 },
  };

  /** Takes what a player is pressing: the actions `left`, `right`, `jump` and, if the game has it, `down`. */
  drive<Action extends string>(input: Input<Action>, actions?: PlatformerActions<NoInfer<Action>>): void;
  /** Takes what a bot, a test or a cut scene wants. It stands until the next call. */
  drive(intent: PlatformerIntent): void;
  drive(from: Input | PlatformerIntent, actions: PlatformerActions = {}): void {
    const legs = this["@legs"];
    if (Object(from) !== from) fail("drive() needs game.input, or what to do, such as { run: 1, jump: true }.");
    if ("held" in from) {
      const { left = "left", right = "right", jump = "jump", down } = actions;
      const drop = down ?? from.actions.find((action) => action === "down");
      this.drive({ run: from.axis(left, right), jump: from.held(jump), drop: drop !== undefined && from.held(drop) });
      // A tap may be over within one tick.
      legs.pressed ||= from.pressed(jump);
      return;
    }
    for (const key of Object.keys(from)) expectKnown(key, ["run", "jump", "drop"], "something that drive() takes");
    const { run = 0, jump = false, drop = false } = from;
    if (Number.isNaN(+run)) fail(`drive() needs a run from -1 to 1, not ${run}.`);
    legs.pressed ||= jump && !legs.jump;
    Object.assign(legs, { run: clamp(run, -1, 1), jump: !!jump, drop: !!drop });
  }

  /** Throws it up by so many pixels, whatever is pressed, as a spring or a stamp on an enemy does. */
  launch(height: number): void {
    if (!(height > 0 && height < Infinity)) fail(`launch() needs a height above 0, not ${height}.`);
    this["@legs"].launch = height;
  }

  /** @internal */
  "@isDropping"(): boolean {
    const { drop, left } = this["@legs"];
    return drop || left.drop > 0;
  }

  /** @internal */
  "@leeway"(): number {
    return this.cornerPixels;
  }

  /** @internal */
  "@control"(space: Space, seconds: number): void {
    checkSettings(this);
    const legs = this["@legs"];
    const { left } = legs;
    const grounded = this.blocked.down && this.vy >= 0;
    for (const key of Object.keys(left) as (keyof typeof left)[])
      left[key] = left[key] - seconds * 1000 > EPSILON ? left[key] - seconds * 1000 : 0;
    // Each lasts for this tick, and then for its time.
    const from = (ms: number): number => ms + seconds * 1000;
    if (legs.pressed) left.buffer = from(this.bufferMs);
    if (grounded)
      [left.ground, left.away, left.wall, legs.airJumpsUsed, legs.kicked] = [from(this.coyoteMs), 0, 0, 0, 0];
    if (grounded && legs.drop && !probe(space, this, "y", 0.01)) [left.drop, left.ground] = [DROP_MS, 0];
    const wall = grounded ? undefined : [this.facing, -this.facing].find((side) => isWallAt(space, this, side));
    if (wall) [legs.wall, left.wall] = [wall, from(this.coyoteMs)];
    if (left.away === 0) steer(this, grounded, seconds);
    jump(this, seconds, legs.pressed);
    legs.pressed = false;
    if (this.vy < 0) roundCorner(space, this, seconds);
    const slides = wall !== undefined && legs.run * wall > 0 && this.vy > 0 && this.wallSlideSpeed < Infinity;
    if (slides) this.vy = Math.min(this.vy, this.wallSlideSpeed - this.gravity * seconds);
    this.landed = !grounded;
    this.pose = slides ? "slide" : "fall";
  }

  /** @internal */
  "@moved"(space: Space): void {
    const { run } = this["@legs"];
    this.landed &&= this.blocked.down;
    if (!this.blocked.down) this.pose = this.vy < 0 ? "jump" : this.pose;
    else if (run !== 0 && probe(space, this, "x", run / 100)) this.pose = "push";
    else this.pose = run !== 0 || this.vx !== 0 ? "run" : "idle";
  }
}

function checkSettings(body: Platformer): void {
  const refuse = (key: keyof Platformer, what: string): never =>
    fail(`A Platformer's ${key} must be ${what}, not ${body[key]}.`);
  for (const key of POSITIVE) if (!(body[key] > 0 && body[key] < Infinity)) refuse(key, "a number above 0");
  for (const key of FINITE) if (!(body[key] >= 0 && body[key] < Infinity)) refuse(key, "a number of 0 or more");
  for (const key of OTHERS) if (!(body[key] >= 0)) refuse(key, "0 or more");
}

/** A slope is in the way too, but only its upright side is a wall. */
function isWallAt(space: Space, body: Platformer, side: number): boolean {
  const solid = probe(space, body, "x", side * WALL_REACH);
  return solid !== undefined && (solid.slope?.[side > 0 ? 0 : 1] ?? solid.y) < body.y + body.height - 1;
}

function steer(body: Platformer, grounded: boolean, seconds: number): void {
  const { run } = body["@legs"];
  const wanted = run * body.runSpeed;
  const speedsUp = wanted * body.vx >= 0 && Math.abs(wanted) > Math.abs(body.vx);
  const ms = speedsUp ? body.startMs : body.stopMs;
  const change = ms > 0 ? (body.runSpeed * seconds * 1000) / ms : Number.MAX_VALUE;
  body.vx = moveToward(body.vx, wanted + 0, change * (grounded ? 1 : body.airControl));
  if (run !== 0) body.facing = Math.sign(run);
}

/** Starts a jump if one is due, cuts one short if the button is up, and sets the gravity for this tick. */
function jump(body: Platformer, seconds: number, pressed: boolean): void {
  const legs = body["@legs"];
  const { left } = legs;
  const [rising, falling] = [body.riseMs, body.fallMs].map((ms) => (2e6 * body.jumpHeight) / (ms * ms));
  const asked = left.buffer > 0 && legs.launch === 0;
  let height = 0;
  if (asked && left.ground > 0) height = body.jumpHeight;
  else if (asked && left.wall > 0 && body.wallJumpHeight > 0 && (body.climbsOneWall || legs.kicked !== legs.wall)) {
    legs.kicked = legs.wall;
    height = body.wallJumpHeight;
    [body.vx, body.facing, left.away] = [-legs.wall * body.runSpeed, -legs.wall, body.wallJumpMs];
  } else if (asked && pressed && legs.airJumpsUsed < body.airJumps) {
    height = body.jumpHeight;
    legs.airJumpsUsed++;
  }
  body.jumped = height > 0;
  if (body.jumped || legs.launch > 0) {
    body.vy = -speedFor(height || legs.launch, rising, seconds);
    legs.uncut = body.jumped ? Math.min(body.minJumpHeight, height) : undefined;
    if (!body.jumped) legs.airJumpsUsed = 0;
    left.buffer = left.ground = left.wall = legs.launch = 0;
  }
  if (body.vy >= 0) legs.uncut = undefined;
  if (legs.uncut !== undefined && !legs.jump) {
    // A little of the rise is kept, so that it rounds off and does not seem to hit a ceiling.
    const rest = Math.max(legs.uncut, (0.1 * body.vy * body.vy) / (2 * rising));
    body.vy = Math.max(body.vy, -speedFor(rest, rising, seconds));
    legs.uncut = undefined;
  }
  body.gravity = body.vy < 0 ? rising : falling;
  if (legs.uncut !== undefined) legs.uncut += (body.vy + rising * seconds) * seconds;
}

function roundCorner(space: Space, body: Platformer, seconds: number): void {
  const rise = (body.vy + body.gravity * seconds) * seconds;
  const ceiling = rise < 0 && probe(space, body, "y", rise);
  if (!ceiling) return;
  const from = body.x;
  for (const shift of [ceiling.x - body.x - body.width, ceiling.x + ceiling.width - body.x]) {
    if (Math.abs(shift) > body.cornerPixels || shift * body.vx < 0) continue;
    // A hair more, so that rounding leaves nothing under the corner.
    slide(space, body, "x", shift * (1 + 1e-9) + Math.sign(shift) * 1e-9);
    if (!probe(space, body, "y", rise)) return;
    body.x = from;
  }
}

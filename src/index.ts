export { aseprite } from "./assets/aseprite.js";
export { audio } from "./assets/audio-file.js";
export { type BitmapFontOptions, bitmapFont } from "./assets/bitmap-font.js";
export type { FileAsset } from "./assets/file.js";
export { font } from "./assets/font-file.js";
export { image, type Picture } from "./assets/image.js";
export { type Sheet, type SheetOptions, spriteSheet } from "./assets/sheet.js";
export type { SoundOptions } from "./audio/playing.js";
export { type Sound, sound } from "./audio/sound.js";
export type { Tone, Wave } from "./audio/synth.js";
export { type Track, tune } from "./audio/tune.js";
export type { GameConfig, PageOptions, TouchOptions } from "./core/config.js";
export { type AnyGame, type Definition, defineGame } from "./core/definition.js";
export { EventEmitter, type Listener } from "./core/emitter.js";
export { TickwrightError } from "./core/errors.js";
export type { Game, Outcome, Player, Scenes, TransitionOptions, View, World } from "./core/game.js";
export { type Box, centerOf, overlaps, type Point } from "./core/geometry.js";
export type { BlockedImpact, Impact } from "./core/impact.js";
export type { Input } from "./core/input.js";
export type { Controls, Device } from "./core/keys.js";
export type { Asset } from "./core/kinds.js";
export { acos, asin, atan, atan2, clamp, cos, exp, hypot, lerp, log, pow, sin, tan } from "./core/maths.js";
export { type Message, message, type PayloadArguments, type PayloadOf } from "./core/messages.js";
export type { Solidity } from "./core/objects.js";
export {
  type Entity,
  GameObject,
  gameObject,
  type Kind,
  kind,
  type Looks,
  Movable,
  movable,
  type ObjectOf,
  type TypeName,
} from "./core/objects.js";
export type { Options, Widened } from "./core/options.js";
export { createRandom, type Random } from "./core/random.js";
export type { DrawOptions, Repeat, Scene } from "./core/rules.js";
export type {
  Blend,
  Coloring,
  Drawable,
  Font,
  Gradient,
  Paint,
  PainterChoice,
  Screen,
  ScreenConfig,
  Shading,
  TextStyle,
  Transform,
  Transition,
} from "./core/screen.js";
export type { PlayerCount } from "./core/seats.js";
export type { Contact } from "./core/sweep.js";
export { Cooldown } from "./core/time.js";
export { type Animation, type AnimationOptions, animation } from "./graphics/animation.js";
export { linearGradient, radialGradient } from "./graphics/gradient.js";
export { type Sprite, sprite } from "./graphics/sprite.js";
export { attach, detach } from "./kit/attach.js";
export { Body, type BodyTrait, body } from "./kit/bodies/body.js";
export {
  Platformer,
  type PlatformerActions,
  type PlatformerIntent,
  type PlatformerPose,
} from "./kit/bodies/platformer.js";
export { Pushable } from "./kit/bodies/pushable.js";
export { Camera, type CameraOptions, shake } from "./kit/camera.js";
export type { CameraFraming } from "./kit/framing.js";
export * from "./kit/looks/index.js";
export * from "./kit/maps/index.js";
export { findPath, type PathOptions } from "./kit/path.js";
export { inside, near, nearest } from "./kit/queries.js";
export { type RayHit, type RayOptions, raycast } from "./kit/ray.js";
export { type EntityWithMass, type ReboundOptions, rebound, separate } from "./kit/separate.js";
export { type Easing, ease, type NumericFields, type Tween, type TweenOptions, tween } from "./kit/tween.js";
export * from "./kit/ui/index.js";
export { angleTo, direction, distance, moveToward } from "./kit/vectors.js";

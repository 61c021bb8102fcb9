// All that the parts of the game know of each other.
import { type GameObject, message } from "tickwright";
import type { Enemy } from "./enemy.js";
import type { Laser, PowerUp } from "./things.js";

export const KEY_EVENT_UP = message("KEY_EVENT_UP");
export const KEY_EVENT_DOWN = message("KEY_EVENT_DOWN");
export const KEY_EVENT_LEFT = message("KEY_EVENT_LEFT");
export const KEY_EVENT_RIGHT = message("KEY_EVENT_RIGHT");
export const KEY_EVENT_SPACE = message("KEY_EVENT_SPACE");

export const COLLISION_ENEMY_LASER = message<{ first: Laser; second: Enemy }>("COLLISION_ENEMY_LASER");
export const COLLISION_ENEMY_HERO = message<{ enemy: GameObject }>("COLLISION_ENEMY_HERO");
export const GAME_END_WIN = message("GAME_END_WIN");
export const GAME_END_LOSS = message("GAME_END_LOSS");

export const GAME_START = message("GAME_START");
export const HERO_FIRED = message("HERO_FIRED");
export const HERO_HURT = message("HERO_HURT");
export const ENEMY_FIRED = message<Enemy>("ENEMY_FIRED");
export const ENEMY_HURT = message<{ enemy: Enemy; laser: Laser }>("ENEMY_HURT");
export const ENEMY_DESTROYED = message<{ enemy: Enemy; points: number }>("ENEMY_DESTROYED");
export const FIELD_CLEAR = message("FIELD_CLEAR");
export const WAVE_START = message("WAVE_START");
export const POWER_UP = message<PowerUp["power"]>("POWER_UP");

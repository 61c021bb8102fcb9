import { message, type Point } from "tickwright";

export const BEGUN = message("begun");
export const ENTERED = message("entered");
export const DOUSED = message<Point>("doused");
export const REKINDLE = message("rekindle");
export const ROOM_RESET = message("room reset");
export const BRAZIER_LIT = message<Point>("brazier lit");
export const GEM_TAKEN = message<Point>("gem taken");
export const KEY_TAKEN = message<Point>("key taken");
export const KEY_LOST = message("key lost");
export const UNLOCKED = message<Point>("unlocked");
export const PLATE_MOVED = message<{ down: boolean; opens: boolean }>("plate moved");
export const CRATE_BROKEN = message<Point>("crate broken");
export const SPRUNG = message<Point>("sprung");
export const STOMPED = message<Point>("stomped");
export const STAMPED = message<Point>("stamped");
export const BEACON_LIT = message<Point>("beacon lit");
export const FINISH = message("finish");

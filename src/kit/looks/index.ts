export { Backdrop, type BackdropOptions } from "./backdrop.js";
export { type BurstOptions, burst } from "./burst.js";
export { Emitter, type EmitterOptions } from "./emitter.js";
export { flash } from "./flash.js";
export { Darkness, Light, type LightOptions } from "./lights.js";
export { placeOf } from "./place-of.js";
export { sortByY } from "./sort-by-y.js";

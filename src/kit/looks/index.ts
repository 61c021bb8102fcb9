export { Backdrop, type BackdropOptions } from "./backdrop.js";
export { type BurstOptions, burst } from "./burst.js";
export { drawnPositionOf } from "./drawn-position.js";
export { Emitter, type EmitterOptions } from "./emitter.js";
export { flash } from "./flash.js";
export { Darkness, type DarknessOptions, Light, type LightOptions } from "./lights.js";
export { sortByY } from "./sort-by-y.js";

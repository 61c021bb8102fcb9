export type { MapObject, Properties } from "../../assets/map-data.js";
export { type Legend, type TileMap, type TileSpec, tileMap } from "../../assets/tile-map.js";
export { tiledMap } from "../../assets/tiled/map.js";
export type { TiledOptions } from "../../assets/tiled/read.js";
export { type Tile, Tiles, type TilesOptions } from "../tiles.js";
export { type DistanceMap, type DistanceOptions, distanceMap } from "./distance-map.js";
export { fieldOfView } from "./field-of-view.js";
export { type NoiseOptions, noise } from "./noise.js";

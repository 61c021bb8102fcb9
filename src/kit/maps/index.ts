export type { MapObject, Properties } from "../../assets/map-data.js";
export { type Legend, type TileMap, type TileSpec, tileMap } from "../../assets/tile-map.js";
export { tiledMap } from "../../assets/tiled/map.js";
export { type Tile, Tiles } from "../tiles.js";

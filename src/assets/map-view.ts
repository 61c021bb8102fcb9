import type { LayerData, MapObject } from "./map-data.js";

/** What to draw of a map. */
export interface MapView {
  /** The tile in a cell, after any changes. */
  gidAt(layer: LayerData, column: number, row: number): number;
  shows(layer: LayerData): boolean;
  /** Draws an object that is not plain scenery. A game draws none, and makes its own from them. */
  marker?(object: MapObject, layer: LayerData): void;
}

/** A part of a map that can be drawn by itself, and the y by which it sorts against what stands on the map. */
export interface Strip {
  bottom: number;
  draw(): void;
}

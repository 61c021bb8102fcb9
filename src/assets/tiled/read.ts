import { fail } from "../../core/errors.js";
import type { Box } from "../../core/geometry.js";
import { type Measure, measuring, type ReadBytes } from "../file.js";
import { flagOf, inLayer, listIn, numberOf, type Raw, settled } from "../json.js";
import { type Chunk, type LayerData, type MapData, MOST_CELLS, plainLayer, TILE_BITS } from "../map-data.js";
import { readCells } from "./cells.js";
import { indexed } from "./chunks.js";
import { parseDocument } from "./document.js";
import { latticeOf, projectionOf } from "./lattices.js";
import { readObject, type Surroundings } from "./objects.js";
import { reachOfShapes, shapeOfObject, shapesOfTiles } from "./shapes.js";
import { Tilesets } from "./tilesets.js";
import { colorOf, cssColorOf, propertiesOf } from "./values.js";

const DEEPEST_GROUP = 64;

/** How a map from Tiled is read. */
export interface TiledOptions {
  /** True to make the shapes from Tiled's collision editor solid, as slopes and parts of tiles. */
  shapes?: boolean;
  /** Whether its background colour is painted. By default it is, unless something has been drawn behind the map. */
  background?: boolean;
}

export interface LayerImage {
  index: number;
  width: number;
  height: number;
  repeatX: boolean;
  repeatY: boolean;
}

type TiledLayer = LayerData & { image?: LayerImage };

interface TiledData extends MapData {
  layers: TiledLayer[];
}

class Reader {
  readonly layers: TiledLayer[] = [];
  readonly tilesets: Tilesets;
  hasTiles = false;
  #url: string;
  #around: Surroundings;
  #infinite: boolean;
  #cells = 0;

  constructor(url: string, bytes: ReadBytes, measure: Measure, map: Raw, { shapes = false }: TiledOptions) {
    this.#url = url;
    this.#infinite = flagOf(map.infinite, false);
    this.tilesets = new Tilesets(url, bytes, measure, listIn(map, "tilesets"), shapes);
    this.#around = this.tilesets.surroundings(url, projectionOf(map));
  }

  /** Flattens groups, passing down what their layers get from them. */
  addLayers(parent: Raw, outer: LayerData, depth: number): void {
    if (depth > DEEPEST_GROUP) fail(`its groups nest past the limit of ${DEEPEST_GROUP}`);
    for (const raw of listIn(parent, "layers")) {
      const tint = colorOf(raw.tintcolor);
      const layer: LayerData = {
        name: `${raw.name ?? ""}`,
        visible: outer.visible && flagOf(raw.visible, true),
        opacity: outer.opacity * numberOf(raw, "opacity", 1) * tint[3],
        offset: { x: outer.offset.x + numberOf(raw, "offsetx"), y: outer.offset.y + numberOf(raw, "offsety") },
        parallax: {
          x: outer.parallax.x * numberOf(raw, "parallaxx", 1),
          y: outer.parallax.y * numberOf(raw, "parallaxy", 1),
        },
        tint: outer.tint.map((part, i) => part * tint[i]),
        properties: { ...outer.properties, ...propertiesOf(raw) },
      };
      if (raw.type === "group") this.addLayers(raw, layer, depth + 1);
      else this.layers.push({ ...layer, ...inLayer(layer.name, () => this.#contents(raw, layer)) });
    }
  }

  #contents(raw: Raw, layer: LayerData): Partial<TiledLayer> {
    if (raw.type === "tilelayer") {
      const chunks = this.#infinite || raw.chunks ? listIn(raw, "chunks") : [{ ...raw, x: 0, y: 0 }];
      return indexed(chunks.map((chunk) => this.#chunk(chunk, raw.compression)));
    }
    if (raw.image) {
      const { index, width, height, isPresent } = this.tilesets.source(raw, this.#url);
      const [repeatX, repeatY] = [flagOf(raw.repeatx, false), flagOf(raw.repeaty, false)];
      return isPresent && width * height > 0 ? { image: { index, width, height, repeatX, repeatY } } : {};
    }
    const objects = listIn(raw, "objects").map((object) => readObject(object, layer, this.#around));
    this.hasTiles ||= objects.some(({ gid }) => gid);
    if (raw.draworder !== "index") objects.sort((a, b) => a.anchor.y - b.anchor.y);
    return { color: raw.color, objects: settled(objects) };
  }

  #chunk(raw: Raw, compression: string | undefined): Chunk {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => numberOf(raw, key));
    if (![x, y, width, height].every(Number.isInteger) || width < 0 || height < 0)
      fail("has a size that is not a whole number of tiles");
    this.#cells += width * height;
    if (this.#cells > MOST_CELLS) fail(`takes the map over the limit of ${MOST_CELLS / 1e6} million tiles`);
    const gids = readCells(raw.data, compression, width * height).map((gid) => (gid & TILE_BITS ? gid : 0));
    for (const gid of gids) if (gid !== 0) this.tilesets.use(gid);
    this.hasTiles ||= gids.some(Boolean);
    return { x, y, width, height, gids };
  }
}

function areaOf(chunks: Box[]): Box {
  const extent = (axis: "x" | "y", size: "width" | "height"): number[] => {
    const low = chunks.reduce((least, chunk) => Math.min(least, chunk[axis]), chunks[0][axis]);
    return [low, chunks.reduce((most, chunk) => Math.max(most, chunk[axis] + chunk[size] - low), 0)];
  };
  const [[x, width], [y, height]] = [extent("x", "width"), extent("y", "height")];
  return { x, y, width, height };
}

/** Reads a Tiled map, with its tilesets and templates. */
export function readTiled(url: string, bytes: ReadBytes, options: TiledOptions): TiledData {
  const map = parseDocument(bytes(url), "map");
  const [tileWidth, tileHeight, width, height] = ["tilewidth", "tileheight", "width", "height"].map((key) =>
    numberOf(map, key),
  );
  if (!(tileWidth > 0 && tileHeight > 0)) fail("it has no tile size, so it is not a map from Tiled");
  const finite = latticeOf(map, { x: 0, y: 0, width, height });
  const { layers, tilesets } = measuring(bytes, (measure) => {
    const reader = new Reader(url, bytes, measure, map, options);
    reader.addLayers(map, plainLayer(), 0);
    reader.tilesets.useSpare(!reader.hasTiles);
    return reader;
  });
  const chunks = flagOf(map.infinite, false) ? layers.flatMap((layer) => layer.chunks ?? []) : [];
  const color = cssColorOf(map.backgroundcolor);
  const data: TiledData = {
    tileWidth,
    tileHeight,
    lattice: chunks.length > 0 ? latticeOf(map, areaOf(chunks)) : finite,
    background: color ? { color, shown: options.background } : undefined,
    parallaxOrigin: { x: numberOf(map, "parallaxoriginx"), y: numberOf(map, "parallaxoriginy") },
    properties: settled(propertiesOf(map)),
    images: tilesets.images,
    tiles: tilesets.tiles,
    layers,
  };
  if (options.shapes || finite.outline) [data.shapeOf, data.shapeReach] = [shapesOfTiles(data), reachOfShapes(data)];
  for (const layer of layers) {
    for (const object of layer.objects ?? []) {
      const shape = inLayer(layer.name, () => shapeOfObject(data, object, layer));
      if (shape) (layer.shapes ??= new Map()).set(object, shape);
    }
  }
  return data;
}

import { fail, messageOf } from "../../core/errors.js";
import type { Box } from "../../core/geometry.js";
import { AssetError, about, findBeside, NotYet, type ReadBytes } from "../file.js";
import {
  type Chunk,
  type LayerData,
  type MapData,
  type MapObject,
  MOST_CELLS,
  plainLayer,
  TILE_BITS,
} from "../map-data.js";
import { readCells } from "./cells.js";
import { parseDocument, type Raw } from "./document.js";
import { Tilesets } from "./tilesets.js";
import { colorOf, FieldError, flagOf, listIn, numberOf, propertiesOf } from "./values.js";

const DEEPEST_GROUP = 64;

class Reader {
  readonly layers: LayerData[] = [];
  readonly tilesets: Tilesets;
  #url: string;
  #bytes: ReadBytes;
  #infinite: boolean;
  #templates = new Map<string, Raw>();
  #cells = 0;

  constructor(url: string, bytes: ReadBytes, map: Raw) {
    this.#url = url;
    this.#bytes = bytes;
    this.#infinite = flagOf(map.infinite, false);
    this.tilesets = new Tilesets(url, bytes, listIn(map, "tilesets"));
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
      else this.layers.push({ ...layer, ...this.#contents(raw, layer) });
    }
  }

  #contents(raw: Raw, layer: LayerData): Partial<LayerData> {
    try {
      if (raw.type === "tilelayer")
        return {
          chunks: (this.#infinite || raw.chunks ? listIn(raw, "chunks") : [{ ...raw, x: 0, y: 0 }]).map((chunk) =>
            this.#chunk(chunk, raw.compression),
          ),
        };
      if (raw.image)
        return {
          image: {
            index: this.tilesets.imageIndex(raw, this.#url),
            repeatX: flagOf(raw.repeatx, false),
            repeatY: flagOf(raw.repeaty, false),
          },
        };
      const objects = listIn(raw, "objects").map((object) => this.#object(object, layer));
      return {
        color: raw.color,
        objects: raw.draworder === "index" ? objects : objects.sort((a, b) => a.anchor.y - b.anchor.y),
      };
    } catch (error) {
      if (error instanceof NotYet || error instanceof AssetError) throw error;
      return fail(`the layer "${layer.name}"${error instanceof FieldError ? ":" : ""} ${messageOf(error)}`);
    }
  }

  #chunk(raw: Raw, compression: string | undefined): Chunk {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => numberOf(raw, key));
    if (![x, y, width, height].every(Number.isInteger) || width < 0 || height < 0)
      fail("has a size that is not a whole number of tiles");
    this.#cells += width * height;
    if (this.#cells > MOST_CELLS) fail(`takes the map over the limit of ${MOST_CELLS / 1e6} million tiles`);
    const gids = readCells(raw.data, compression, width * height).map((gid) => (gid & TILE_BITS ? gid : 0));
    for (const gid of gids) if (gid !== 0) this.tilesets.use(gid);
    return { x, y, width, height, gids };
  }

  #template(path: string): Raw {
    const url = findBeside(this.#url, path, this.#bytes);
    const read = (): Raw => {
      const { object = {}, tileset } = parseDocument(this.#bytes(url), "template");
      return object.gid
        ? { ...object, gid: this.tilesets.fromTemplate(numberOf(object, "gid"), tileset, url) }
        : object;
    };
    if (!this.#templates.has(url)) this.#templates.set(url, about(url, this.#url, read));
    return this.#templates.get(url) as Raw;
  }

  #object(own: Raw, layer: LayerData): MapObject {
    const template = own.template ? this.#template(own.template) : {};
    const raw = { ...template, ...own };
    const gid = numberOf(raw, "gid") || undefined;
    const tile = gid ? this.tilesets.use(gid) : undefined;
    const [width, height] = [
      numberOf(raw, "width") || (tile?.from[2] ?? 0),
      numberOf(raw, "height") || (tile?.from[3] ?? 0),
    ];
    const anchor = { x: numberOf(raw, "x") + layer.offset.x, y: numberOf(raw, "y") + layer.offset.y };
    // A tile hangs from its bottom left unless its tileset says otherwise, and everything else from its top left.
    const alignment = gid
      ? `${this.tilesets.setOf(gid).raw.objectalignment ?? "unspecified"}`.replace("unspecified", "bottomleft")
      : "topleft";
    const share = (low: string, high: string): number =>
      alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
    const shape = gid
      ? "tile"
      : ((["ellipse", "point", "polygon", "polyline", "text"] as const).find((key) => raw[key]) ?? "rectangle");
    return {
      ...{
        id: numberOf(raw, "id"),
        name: `${raw.name ?? ""}`,
        type: raw.type || raw.class || tile?.type || "",
        layer: layer.name,
        shape,
      },
      ...{
        x: anchor.x - width * share("left", "right"),
        y: anchor.y - height * share("top", "bottom"),
        width,
        height,
        anchor,
      },
      rotation: (numberOf(raw, "rotation") * Math.PI) / 180,
      visible: flagOf(raw.visible, true),
      properties: { ...tile?.properties, ...propertiesOf(template), ...propertiesOf(own) },
      ...(shape.startsWith("poly") && {
        points: listIn(raw, shape).map((point) => ({ x: numberOf(point, "x"), y: numberOf(point, "y") })),
      }),
      ...(shape === "text" && { text: `${raw.text.text ?? ""}` }),
      ...(gid && { gid }),
    };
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
export function readTiled(url: string, bytes: ReadBytes): MapData {
  const map = parseDocument(bytes(url), "map");
  const [tileWidth, tileHeight, width, height] = ["tilewidth", "tileheight", "width", "height"].map((key) =>
    numberOf(map, key),
  );
  if (!(tileWidth > 0 && tileHeight > 0)) fail("it has no tile size, so it is not a map from Tiled");
  if ((map.orientation ?? "orthogonal") !== "orthogonal")
    fail(`it is ${map.orientation}, and only orthogonal maps are supported`);
  const reader = new Reader(url, bytes, map);
  reader.addLayers(map, plainLayer(), 0);
  const chunks = flagOf(map.infinite, false) ? reader.layers.flatMap((layer) => layer.chunks ?? []) : [];
  const data: MapData = {
    tileWidth,
    tileHeight,
    area: chunks.length > 0 ? areaOf(chunks) : { x: 0, y: 0, width, height },
    renderOrder: `${map.renderorder ?? "right-down"}`,
    parallaxOrigin: { x: numberOf(map, "parallaxoriginx"), y: numberOf(map, "parallaxoriginy") },
    properties: propertiesOf(map),
    images: reader.tilesets.images,
    tiles: reader.tilesets.tiles,
    layers: reader.layers,
  };
  // Through JSON, which leaves no undefined and no -0. A state may keep a map's objects, and its hash would see those.
  return JSON.parse(JSON.stringify(data));
}

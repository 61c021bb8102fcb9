import { fail, shown } from "../../core/errors.js";
import type { Box } from "../../core/geometry.js";
import { clamp } from "../../core/maths.js";
import type { Screen } from "../../core/screen.js";
import { drawTile } from "../draw-map.js";
import { flagOf, inLayer, listIn, numberOf, type Raw, refuse, textOf } from "../json.js";
import { type Lattice, squareLattice } from "../lattice.js";
import {
  FLIP_X,
  FLIP_Y,
  type LayerData,
  type MapData,
  MOST_CELLS,
  plainLayer,
  solidityOf,
  TILE_BITS,
} from "../map-data.js";
import type { MapFile } from "../map-file.js";
import { artOf, type Laid } from "./art.js";
import { entitiesOf, fieldsOf } from "./entities.js";
import type { Palette } from "./palette.js";
import type { Project } from "./project.js";
import { amountOf, numbersOf, sizeOf } from "./values.js";

const KINDS = ["IntGrid", "Tiles", "AutoLayer", "Entities"];

/** Reads one level's layers. */
class Reader {
  /** The cells of the topmost int grid, or failing that, of the layer that is most like one. */
  readonly lattice: Lattice;
  #map: MapFile;
  #project: Project;
  #palette: Palette;
  #bounds: Box;
  #lattices = new Map<number, Lattice>();
  #cells = 0;
  #entities = 0;

  constructor(map: MapFile, project: Project, palette: Palette, level: Raw) {
    this.#map = map;
    this.#project = project;
    this.#palette = palette;
    this.#bounds = { x: 0, y: 0, width: sizeOf(level, "pxWid"), height: sizeOf(level, "pxHei") };
    const [main] = KINDS.flatMap((kind) => listIn(level, "layerInstances").filter(({ __type }) => __type === kind));
    this.lattice = this.#latticeOf(main ? sizeOf(main, "__gridSize") : sizeOf(project.raw, "defaultGridSize"));
  }

  #latticeOf(size: number): Lattice {
    const bounds = this.#bounds;
    const area = { x: 0, y: 0, width: Math.ceil(bounds.width / size), height: Math.ceil(bounds.height / size) };
    if (!this.#lattices.has(size)) this.#lattices.set(size, { ...squareLattice(size, size, area), bounds });
    return this.#lattices.get(size) as Lattice;
  }

  layer(raw: Raw): LayerData {
    const kind = raw.__type;
    if (!KINDS.includes(kind)) fail(`is of the type ${shown(kind)}, which LDtk 1.5 does not have`);
    const def =
      listIn(this.#project.raw.defs, "layers").find(({ uid }) => uid === raw.layerDefUid) ??
      fail("is not one of the project's. Save the project again in LDtk");
    const lattice = this.#latticeOf(sizeOf(raw, "__gridSize"));
    const parallax = { x: 1 - numberOf(def, "parallaxFactorX"), y: 1 - numberOf(def, "parallaxFactorY") };
    const layer: LayerData = {
      ...plainLayer(raw.__identifier),
      visible: flagOf(raw.visible, true),
      opacity: amountOf(raw, "__opacity"),
      offset: { x: amountOf(raw, "__pxTotalOffsetX"), y: amountOf(raw, "__pxTotalOffsetY") },
      parallax,
      scale: def.parallaxScaling ? Math.max(0.01, parallax.x) : 1,
      lattice: lattice === this.lattice ? undefined : lattice,
    };
    if (kind === "Entities") {
      const objects = entitiesOf(raw, this.#project, { size: lattice.width, offset: layer.offset }, this.#entities + 1);
      this.#entities += objects.length;
      return { ...layer, objects };
    }
    const { area } = lattice;
    this.#cells += area.width * area.height;
    if (this.#cells > MOST_CELLS) fail(`takes the level over the limit of ${MOST_CELLS / 1e6} million tiles`);
    const laid = this.#laid(raw, def, lattice);
    const gids =
      kind === "IntGrid" ? this.#values(raw, def, area) : kind === "Tiles" ? this.#tops(laid, area) : undefined;
    if (gids) layer.chunks = [{ ...area, gids }];
    if (kind === "Tiles") layer.properties = this.#palette.choiceFor([layer.name]) ?? {};
    const paint = (screen: Screen, tile: Laid): void => {
      const draw = (): void => drawTile(screen, this.#map, layer, tile.gid, tile);
      if (tile.opacity < 1) screen.group({ opacity: tile.opacity }, draw);
      else draw();
    };
    // An int grid with no tileset shows its values' colours.
    if (kind !== "IntGrid" || Number.isInteger(raw.__tilesetDefUid)) layer.art = artOf(laid, lattice, gids, paint);
    return layer;
  }

  #values({ intGridCsv: values }: Raw, def: Raw, { width, height }: Box): number[] {
    if (!Array.isArray(values)) refuse("intGridCsv", "a list");
    if (values.length !== width * height) fail(`has ${values.length} values, but its size makes ${width * height}`);
    const gids = this.#palette.valuesOf(def);
    return values.map((value) =>
      value === 0 ? 0 : (gids.get(value) ?? fail(`has the value ${shown(value)}, which is not one of its own`)),
    );
  }

  /** The tile that stands for each cell's stack: the top one that is solid, or else the top one. */
  #tops(laid: Laid[], { width, height }: Box): number[] {
    const gids = new Array<number>(width * height).fill(0);
    const isSolid = (gid: number): boolean => gid !== 0 && !!solidityOf(this.#palette.tiles[gid & TILE_BITS]);
    for (const { cell, gid } of laid) if (isSolid(gid) || !isSolid(gids[cell])) gids[cell] = gid;
    return gids;
  }

  #laid(raw: Raw, def: Raw, { area, width: size }: Lattice): Laid[] {
    const isPainted = raw.__type === "Tiles";
    const list = listIn(raw, isPainted ? "gridTiles" : "autoLayerTiles");
    if (list.length === 0) return [];
    const gidOf = this.#palette.tileset(raw.__tilesetDefUid);
    const [pivotX, pivotY] = [numberOf(def, "tilePivotX"), numberOf(def, "tilePivotY")];
    return list.map((tile) => {
      const [[x, y], gid, flips] = [numbersOf(tile, "px", 2), gidOf(tile.t), numberOf(tile, "f")];
      const [, , width, height] = this.#palette.tiles[gid].from;
      const column = clamp(Math.floor(x / size), 0, area.width - 1);
      const under = clamp(Math.floor(y / size), 0, area.height - 1) * area.width + column;
      // A rule may lay a tile away from the cell that it matched, and that cell is the one whose change removes it.
      const matched = isPainted ? undefined : tile.d?.[1];
      return {
        x: x + pivotX * (size - width),
        y: y + pivotY * (size - height),
        width,
        height,
        gid: gid + (flips & 1 ? FLIP_X : 0) + (flips & 2 ? FLIP_Y : 0),
        opacity: numberOf(tile, "a", 1),
        cell: Number.isInteger(matched) && matched >= 0 && matched < area.width * area.height ? matched : under,
      };
    });
  }

  backdrop(level: Raw): LayerData {
    const layer = plainLayer("background");
    const image = this.#palette.imageAt(textOf(level, "bgRelPath"));
    const [from, [x, y], scale] = [
      numbersOf(level.__bgPos, "cropRect", 4),
      ...["topLeftPx", "scale"].map((key) => numbersOf(level.__bgPos, key, 2)),
    ];
    const [width, height] = [from[2] * scale[0], from[3] * scale[1]];
    const repeats = level.bgPos === "Repeat" && width >= 1 && height >= 1;
    const starts = (first: number, size: number, low: number, length: number, most: number): number[] => {
      if (!repeats) return [first];
      const start = first + Math.floor((Math.max(0, low) - first) / size) * size;
      return Array.from(
        { length: Math.ceil((Math.min(most, low + length) - start) / size) },
        (_, i) => start + i * size,
      );
    };
    layer.picture = (screen) => {
      const [seen, bitmap] = [screen.visible, this.#map.bitmapOf(image, layer)];
      screen.clip(this.#bounds, () => {
        for (const top of starts(y, height, seen.y, seen.height, this.#bounds.height))
          for (const left of starts(x, width, seen.x, seen.width, this.#bounds.width))
            screen.image(bitmap, from, left, top, width, height);
      });
    };
    return layer;
  }
}

/** A level as a map, whose layers draw with `map`'s images. */
export function readLevel(map: MapFile, project: Project, palette: Palette, level: Raw, background: boolean): MapData {
  const reader = new Reader(map, project, palette, level);
  const { lattice } = reader;
  // LDtk lists them from the top.
  const layers = listIn(level, "layerInstances")
    .toReversed()
    .map((raw) => inLayer(textOf(raw, "__identifier"), () => reader.layer(raw)));
  if (level.bgRelPath && level.__bgPos) layers.unshift(inLayer("background", () => reader.backdrop(level)));
  const color = textOf(level, "__bgColor");
  if (!/^#[\da-f]{6}$/i.test(color)) refuse("__bgColor", `a colour such as "#40465b", not ${shown(color)}`);
  return {
    tileWidth: lattice.width,
    tileHeight: lattice.height,
    lattice,
    background: { color, shown: background },
    parallaxOrigin: { x: lattice.bounds.width / 2, y: lattice.bounds.height / 2 },
    properties: fieldsOf(level, project, { size: lattice.width, offset: { x: 0, y: 0 } }),
    images: palette.images,
    tiles: palette.tiles,
    layers,
  };
}

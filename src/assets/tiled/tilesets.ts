import { fail } from "../../core/errors.js";
import { about, findBeside, type ReadBytes } from "../file.js";
import { sizeOfImage } from "../image-size.js";
import { type MapData, TILE_BITS, type TileData } from "../map-data.js";
import { parseDocument, type Raw } from "./document.js";
import { listIn, numberOf, propertiesOf } from "./values.js";

interface Tileset {
  first: number;
  raw: Raw;
  /** The file that it is written in, which its images are relative to. */
  url: string;
  tiles: Map<number, Raw>;
}

/** A map's tilesets. Only the tiles and images that the map uses, or that have a class, are kept. */
export class Tilesets {
  readonly tiles: MapData["tiles"] = {};
  readonly images: MapData["images"] = [];
  #sets: Tileset[] = [];
  #bytes: ReadBytes;

  constructor(url: string, bytes: ReadBytes, references: Raw[]) {
    this.#bytes = bytes;
    for (const reference of references) this.#open(reference, url, numberOf(reference, "firstgid", 1));
    // A game may set a tile by its class though the map has none of it yet.
    for (const { first, tiles } of this.#sets)
      for (const [id, tile] of tiles) if (tile.type || tile.class) this.use(first + id);
  }

  #open(reference: Raw, asker: string, first: number): Tileset {
    const url = reference.source ? findBeside(asker, reference.source, this.#bytes) : asker;
    const raw = reference.source ? about(url, asker, () => parseDocument(this.#bytes(url), "tileset")) : reference;
    const listed = Array.isArray(raw.tiles ?? [])
      ? listIn(raw, "tiles")
      : Object.entries<Raw>(raw.tiles).map(([id, tile]) => ({ ...tile, id }));
    const set = { first, raw, url, tiles: new Map(listed.map((tile) => [numberOf(tile, "id"), tile])) };
    this.#sets = [...this.#sets, set].sort((a, b) => a.first - b.first);
    return set;
  }

  /** A template's tile, which is numbered by the template's own tileset, as this map numbers it. */
  fromTemplate(gid: number, reference: Raw, template: string): number {
    const url = findBeside(template, reference?.source ?? fail("it has a tile, but no tileset"), this.#bytes);
    const set =
      this.#sets.find((each) => each.url === url) ??
      this.#open(reference, template, (this.#sets.at(-1)?.first ?? 0) + 1_000_000);
    return gid - numberOf(reference, "firstgid", 1) + set.first;
  }

  imageIndex(owner: Raw, base: string): number {
    const url = findBeside(base, owner.image, this.#bytes);
    const transparent = owner.transparentcolor?.replace("#", "").slice(-6);
    const index = this.images.findIndex((image) => image.url === url && image.transparent === transparent);
    return index >= 0 ? index : this.images.push({ url, transparent }) - 1;
  }

  setOf(gid: number): Tileset {
    return (
      this.#sets.findLast(({ first }) => first <= (gid & TILE_BITS)) ??
      fail(`uses tile ${gid & TILE_BITS}, which is in none of the map's tilesets`)
    );
  }

  /** Works out a tile, and keeps it. */
  use(flipped: number): TileData {
    const gid = flipped & TILE_BITS;
    if (this.tiles[gid]) return this.tiles[gid];
    const { first, raw, url, tiles } = this.setOf(gid);
    const own = tiles.get(gid - first) ?? {};
    const owner = own.image ? own : raw;
    const missing = (): never => fail(`uses tile ${gid}, which the tileset "${raw.name}" does not have`);
    if (!owner.image) missing();
    const imageUrl = findBeside(url, owner.image, this.#bytes);
    const size = owner.imagewidth
      ? { width: numberOf(owner, "imagewidth"), height: numberOf(owner, "imageheight") }
      : about(imageUrl, url, () => sizeOfImage(this.#bytes(imageUrl)));
    let from = [
      numberOf(own, "x"),
      numberOf(own, "y"),
      numberOf(own, "width", size.width),
      numberOf(own, "height", size.height),
    ];
    if (owner === raw) {
      const [width, height, margin, spacing] = ["tilewidth", "tileheight", "margin", "spacing"].map((key) =>
        numberOf(raw, key),
      );
      const columns = numberOf(raw, "columns") || Math.floor((size.width - margin + spacing) / (width + spacing));
      from = [
        margin + ((gid - first) % columns) * (width + spacing),
        margin + Math.floor((gid - first) / columns) * (height + spacing),
        width,
        height,
      ];
      if (!(width > 0 && height > 0 && from[1] < size.height)) missing();
    }
    const offset = { x: numberOf(raw.tileoffset, "x"), y: numberOf(raw.tileoffset, "y") };
    const tile: TileData = {
      image: this.imageIndex(owner, url),
      from,
      offset,
      type: own.type || own.class || "",
      properties: propertiesOf(own),
    };
    this.tiles[gid] = tile;
    if (raw.tilerendersize === "grid") tile.fitted = true;
    const frames = listIn(own, "animation").map((frame): [number, number] => [
      first + numberOf(frame, "tileid"),
      Math.max(1, numberOf(frame, "duration")),
    ]);
    for (const [frame] of frames) this.use(frame);
    if (frames.length > 0) tile.frames = frames;
    return tile;
  }
}

import { fail, TickwrightError } from "../../core/errors.js";
import { about, findBeside, findToMeasure, type Measure, type ReadBytes } from "../file.js";
import { sizeOfImage } from "../image-size.js";
import { listIn, numberOf, type Raw, settled, textOf } from "../json.js";
import { type MapData, type MapObject, TILE_BITS, type TileData } from "../map-data.js";
import { parseDocument } from "./document.js";
import { readObject, type Surroundings } from "./objects.js";
import { propertiesOf } from "./values.js";

/** How many tiles that a map does not use are kept for a game to set. */
const MOST_SPARE = 16_384;

type Size = { width: number; height: number };

/** An image, by its place in the map's list, with its size now and when the tileset was saved. */
interface Source extends Size {
  index: number;
  saved: Size;
  isPresent: boolean;
}

interface Tileset {
  first: number;
  raw: Raw;
  /** The file that it is written in, which its images are relative to. */
  url: string;
  tiles: Map<number, Raw>;
  /** Its one image, once a tile has been cut from that. */
  sheet?: Source;
}

/** A map's tilesets, and the templates that draw on them. Only the images that the map uses, or whose tiles have a class, are kept. */
export class Tilesets {
  readonly tiles: MapData["tiles"] = {};
  readonly images: MapData["images"] = [];
  #sets: Tileset[] = [];
  #templates = new Map<string, Raw>();
  #indexes = new Map<string, number>();
  #bytes: ReadBytes;
  #measure: Measure;
  #withShapes: boolean;

  constructor(url: string, bytes: ReadBytes, measure: Measure, references: Raw[], withShapes: boolean) {
    this.#bytes = bytes;
    this.#measure = measure;
    this.#withShapes = withShapes;
    for (const reference of references) this.#open(reference, url, numberOf(reference, "firstgid", 1));
    // A game may set a tile by its class though the map has none of it yet.
    for (const { first, tiles } of this.#sets)
      for (const [id, tile] of tiles) if (tile.type || tile.class) this.use(first + id);
  }

  #open(reference: Raw, asker: string, first: number): Tileset {
    const url = reference.source ? findBeside(asker, textOf(reference, "source"), this.#bytes) : asker;
    const raw = reference.source ? about(url, asker, () => parseDocument(this.#bytes(url), "tileset")) : reference;
    const listed = Array.isArray(raw.tiles ?? [])
      ? listIn(raw, "tiles")
      : Object.entries<Raw>(raw.tiles).map(([id, tile]) => ({ ...tile, id }));
    const set = { first, raw, url, tiles: new Map(listed.map((tile) => [numberOf(tile, "id"), tile])) };
    this.#sets = [...this.#sets, set].sort((a, b) => a.first - b.first);
    return set;
  }

  /** A template's tile, which is numbered by the template's own tileset, as this map numbers it. */
  #fromTemplate(gid: number, reference: Raw, template: string): number {
    const url = findBeside(template, reference?.source ?? fail("it has a tile, but no tileset"), this.#bytes);
    const set =
      this.#sets.find((each) => each.url === url) ??
      this.#open(reference, template, (this.#sets.at(-1)?.first ?? 0) + 1_000_000);
    return gid - numberOf(reference, "firstgid", 1) + set.first;
  }

  /** What the objects in a file need. */
  surroundings(asker: string, project: Surroundings["project"]): Surroundings {
    const template = (path: string): Raw => {
      const url = findBeside(asker, `${path}`, this.#bytes);
      const read = (): Raw => {
        const { object = {}, tileset } = parseDocument(this.#bytes(url), "template");
        return object.gid ? { ...object, gid: this.#fromTemplate(numberOf(object, "gid"), tileset, url) } : object;
      };
      if (!this.#templates.has(url)) this.#templates.set(url, about(url, asker, read));
      return this.#templates.get(url) as Raw;
    };
    const alignmentOf = (gid: number): string => `${this.#setOf(gid).raw.objectalignment ?? "unspecified"}`;
    return { template, project, tile: (gid) => ({ tile: this.use(gid), alignment: alignmentOf(gid) }) };
  }

  /** Keeps the image of a tileset, a tile or a layer. As in Tiled, its size is what it is now, if it is there to be seen. */
  source(owner: Raw, base: string): Source {
    const url = findToMeasure(base, textOf(owner, "image"), this.#bytes);
    const transparent = owner.transparentcolor && `${owner.transparentcolor}`.replace("#", "").slice(-6);
    const key = `${transparent} ${url}`;
    if (!this.#indexes.has(key)) this.#indexes.set(key, this.images.push({ url, transparent }) - 1);
    const saved = { width: numberOf(owner, "imagewidth"), height: numberOf(owner, "imageheight") };
    const now = this.#measure(url);
    return { ...(now ?? saved), index: this.#indexes.get(key) as number, saved, isPresent: !!now };
  }

  #sized(owner: Raw, base: string): Source {
    const source = this.source(owner, base);
    const { url } = this.images[source.index];
    return source.width ? source : { ...source, ...about(url, base, () => sizeOfImage(this.#bytes(url))) };
  }

  #setOf(gid: number): Tileset {
    return (
      this.#sets.findLast(({ first }) => first <= (gid & TILE_BITS)) ??
      fail(`uses tile ${gid & TILE_BITS}, which is in none of the map's tilesets`)
    );
  }

  /** Where in its image a tile is, if its tileset has it. One that a shrunken image has lost is left unseen. */
  #cut(set: Tileset, id: number, own: Raw): Pick<TileData, "image" | "from"> | undefined {
    const { raw, url } = set;
    if (own.image) {
      const { index, width, height } = this.#sized(own, url);
      const from = [
        numberOf(own, "x"),
        numberOf(own, "y"),
        numberOf(own, "width", width),
        numberOf(own, "height", height),
      ];
      return { image: index, from };
    }
    if (!raw.image) return undefined;
    const sheet = (set.sheet ??= this.#sized(raw, url));
    const [width, height, margin, spacing] = ["tilewidth", "tileheight", "margin", "spacing"].map((key) =>
      numberOf(raw, key),
    );
    const placeIn = (size: Size, given: number): number[] | undefined => {
      const columns = given || Math.floor((size.width - margin + spacing) / (width + spacing));
      const [x, y] = [(id % columns) * (width + spacing), Math.floor(id / columns) * (height + spacing)];
      return width > 0 && height > 0 && columns > 0 && margin + y < size.height
        ? [margin + x, margin + y, width, height]
        : undefined;
    };
    const [now, then] = [sheet.isPresent ? placeIn(sheet, 0) : undefined, numberOf(raw, "columns")];
    const from = now ?? placeIn(sheet.saved.width ? sheet.saved : sheet, then);
    return from && { image: now || !sheet.isPresent ? sheet.index : undefined, from };
  }

  /** A tile's collision shapes, from the top left of its picture. */
  #collisionOf({ raw, url }: Tileset, own: Raw, from: number[]): MapObject[] {
    const [width, height] = [numberOf(raw.grid, "width", 1), numberOf(raw.grid, "height", 1)];
    // On an isometric tileset they are drawn on one diamond, at the bottom left of the picture.
    const project: Surroundings["project"] =
      raw.grid?.orientation === "isometric"
        ? ({ x, y }) => ({ x: width / 2 + ((x - y) * width) / (2 * height), y: (x + y) / 2 + from[3] - height })
        : undefined;
    const [layer, around] = [{ name: "", offset: { x: 0, y: 0 } }, this.surroundings(url, project)];
    return listIn(own.objectgroup ?? own.layers?.[0] ?? {}, "objects")
      .map((object) => readObject(object, layer, around))
      .filter(({ shape }) => shape !== "point" && shape !== "text");
  }

  /** Works out a tile, and keeps it. */
  use(flipped: number): TileData {
    const gid = flipped & TILE_BITS;
    if (this.tiles[gid]) return this.tiles[gid];
    const set = this.#setOf(gid);
    const { first, raw } = set;
    const own = set.tiles.get(gid - first) ?? {};
    const tile: TileData = {
      ...(this.#cut(set, gid - first, own) ??
        fail(
          `uses tile ${gid}, which the tileset "${raw.name}" does not have. Erase it in Tiled, where it is a red cross`,
        )),
      offset: { x: numberOf(raw.tileoffset, "x"), y: numberOf(raw.tileoffset, "y") },
      type: own.type || own.class || "",
      properties: settled(propertiesOf(own)),
    };
    this.tiles[gid] = tile;
    if (raw.tilerendersize === "grid") tile.fitted = true;
    if (raw.fillmode === "preserve-aspect-fit") tile.keepsAspect = true;
    const collision = this.#withShapes ? this.#collisionOf(set, own, tile.from) : [];
    if (collision.length > 0) tile.collision = collision;
    const frames = listIn(own, "animation").map((frame): [number, number] => [
      (first + numberOf(frame, "tileid")) & TILE_BITS,
      Math.max(1, numberOf(frame, "duration")),
    ]);
    for (const [frame] of frames) this.use(frame);
    if (frames.length > 0) tile.frames = frames;
    return tile;
  }

  /** Keeps the other tiles of the sheets in use, for a game to set. A map with no tiles at all is a palette, and keeps them all. */
  useSpare(isPalette: boolean): void {
    let room = MOST_SPARE;
    const tryTo = (gid: number): boolean => {
      try {
        return room-- > 0 && !!this.use(gid);
      } catch (error) {
        if (error instanceof TickwrightError) return false;
        throw error;
      }
    };
    for (const set of this.#sets) {
      const { raw, url, first, tiles } = set;
      const isThere = ({ image }: Raw): boolean =>
        isPalette &&
        typeof image === "string" &&
        !/^([a-z]:|[\\/])/i.test(image) &&
        !!this.#measure(findToMeasure(url, image, this.#bytes));
      if (set.sheet || isThere(raw)) for (let gid = first; this.#setOf(gid) === set && tryTo(gid); gid++);
      else for (const [id, tile] of tiles) if (isThere(tile)) tryTo(first + id);
    }
  }
}

import { fail, shown } from "../../core/errors.js";
import { hint } from "../../core/hints.js";
import type { Solidity } from "../../core/objects.js";
import { findBeside, nameOfUrl, type ReadBytes } from "../file.js";
import { listIn, numberOf, type Raw, textOf } from "../json.js";
import type { MapData, Properties, TileData } from "../map-data.js";
import { readSlope } from "../slope.js";
import { sizeOf } from "./values.js";

/** How solid things are, by their names. A pair of heights is a slope. */
type SolidChoices = Record<string, Solidity | readonly number[]>;

const MOST_IN_ONE = 1_000_000;

interface Tileset {
  raw: Raw;
  first: number;
  tags: Map<number, string[]>;
  notes: Map<number, string>;
}

/**
 * Numbers the values of a project's int grids and the tiles of its tilesets, the same in every level. The values of
 * the first int grid keep their own numbers.
 */
export class Palette {
  readonly tiles: MapData["tiles"] = {};
  readonly images: MapData["images"] = [];
  #url: string;
  #bytes: ReadBytes;
  #choices: SolidChoices;
  #names = new Set<string>();
  #values = new Map<unknown, Map<number, number>>();
  #sets = new Map<unknown, Tileset>();

  constructor(defs: Raw, url: string, bytes: ReadBytes, choices: SolidChoices) {
    this.#url = url;
    this.#bytes = bytes;
    this.#choices = choices;
    let last = 0;
    for (const layer of listIn(defs, "layers")) last = this.#addValues(layer, last);
    for (const raw of listIn(defs, "tilesets")) {
      const tags = new Map<number, string[]>();
      for (const { enumValueId, tileIds } of listIn(raw, "enumTags")) {
        this.#names.add(enumValueId);
        for (const id of Array.isArray(tileIds) ? tileIds : [])
          tags.set(id, [...(tags.get(id) ?? []), `${enumValueId}`]);
      }
      const notes = new Map(listIn(raw, "customData").map(({ tileId, data }) => [tileId, `${data}`]));
      this.#sets.set(raw.uid, { raw, first: last + 1, tags, notes });
      last += MOST_IN_ONE;
    }
    if (last >= 2 ** 28) fail("it is over the limit of 250 tilesets");
    for (const [name, choice] of Object.entries(choices)) {
      if (!this.#names.has(name))
        fail(
          `"${name}" in the solid option is none of its int grid values, groups, tags or layers.${hint(name, this.#names)}`,
        );
      if (typeof choice !== "boolean" && choice !== "top" && !readSlope(choice))
        fail(
          `"${name}" in the solid option must be true, false, "top" or a slope such as [0, 1], not ${shown(choice)}`,
        );
    }
  }

  /** What the game has said of the first of these names that it has mentioned, as a tile's properties. */
  choiceFor(names: (string | null | undefined)[]): Properties | undefined {
    const known = names.filter((name) => typeof name === "string");
    for (const name of known) this.#names.add(name);
    const name = known.find((each) => Object.hasOwn(this.#choices, each));
    if (name === undefined) return undefined;
    const slope = readSlope(this.#choices[name]);
    return slope ? { solid: true, slope } : { solid: this.#choices[name] };
  }

  #addValues(raw: Raw, last: number): number {
    const layer = textOf(raw, "identifier");
    const gids = new Map<number, number>();
    const groups = new Map(listIn(raw, "intGridValuesGroups").map(({ uid, identifier }) => [uid, identifier]));
    this.#names.add(layer);
    this.#values.set(raw.uid, gids);
    let most = 0;
    for (const each of listIn(raw, "intGridValues")) {
      const [value, size, group] = [sizeOf(each, "value"), sizeOf(raw, "gridSize"), groups.get(each.groupUid)];
      if (value > MOST_IN_ONE)
        fail(`the layer "${layer}" has the value ${value}, which is over the limit of a million`);
      const own = [`${each.identifier ?? value}`, `${value}`];
      const choice = this.choiceFor([...own.map((name) => `${layer}.${name}`), ...own, group, layer]);
      const properties = { value, ...(group && { group }), solid: true, ...choice };
      const tile = { from: [0, 0, size, size], offset: { x: 0, y: 0 }, type: own[0], properties };
      this.tiles[last + value] = { ...tile, layer, color: `${each.color}` };
      gids.set(value, last + value);
      most = Math.max(most, value);
    }
    return last + most;
  }

  /** The numbers of an int grid's values, by those. */
  valuesOf(layer: Raw): Map<number, number> {
    return this.#values.get(layer.uid) as Map<number, number>;
  }

  imageAt(path: string): number {
    const url = findBeside(this.#url, path, this.#bytes);
    if (/\.(ase|aseprite)$/i.test(path))
      fail(`uses ${nameOfUrl(url)}, which only Aseprite can read. Export it as a PNG, and use that`);
    const index = this.images.findIndex((image) => image.url === url);
    return index >= 0 ? index : this.images.push({ url }) - 1;
  }

  /** Gives the number of a tile, by its id in a tileset, and keeps it. Errors read on from "the layer". */
  tileset(uid: unknown): (id: number) => number {
    const { raw, first, tags, notes } = this.#sets.get(uid) ?? fail("has tiles, but no tileset");
    if (raw.embedAtlas) fail("uses LDtk's built-in icons, which are not in the project. Give it a tileset of your own");
    if (!raw.relPath) fail(`uses the tileset "${raw.identifier}", which has no image`);
    const image = this.imageAt(textOf(raw, "relPath"));
    const [size, padding, spacing] = [sizeOf(raw, "tileGridSize"), numberOf(raw, "padding"), numberOf(raw, "spacing")];
    const [columns, rows] = [sizeOf(raw, "__cWid"), sizeOf(raw, "__cHei")];
    const count = Math.min(MOST_IN_ONE, columns * rows);
    const keep = (id: number): number => {
      if (this.tiles[first + id]) return first + id;
      if (!(Number.isInteger(id) && id >= 0 && id < count))
        fail(`uses tile ${shown(id)}, which the tileset "${raw.identifier}" does not have`);
      const [x, y] = [id % columns, Math.floor(id / columns)].map((place) => padding + place * (size + spacing));
      const own = tags.get(id) ?? [];
      const properties = { tags: own, data: notes.get(id) ?? "", ...this.choiceFor(own) };
      const tile: TileData = {
        image,
        from: [x, y, size, size],
        offset: { x: 0, y: 0 },
        type: own[0] ?? "",
        properties,
      };
      this.tiles[first + id] = tile;
      return first + id;
    };
    // A game may set a tile by its tag though the level has none of it yet.
    for (const id of tags.keys()) if (id < count) keep(id);
    return keep;
  }
}

import { fail, shown } from "../../core/errors.js";
import type { Solidity } from "../../core/objects.js";
import type { ReadBytes } from "../file.js";
import type { MapData } from "../map-data.js";
import { MapFile } from "../map-file.js";
import type { TileMap } from "../tile-map.js";
import { Palette } from "./palette.js";
import { type LdtkLevel, readProject, withLevel } from "./project.js";
import { readLevel } from "./read.js";

/** How a level from LDtk is read. */
export interface LdtkOptions {
  /**
   * What is solid: true, false, "top" for one-way, or a slope such as [0, 1]. A key is an int grid value's name or number,
   * its group, a tile's enum tag, or a layer. Int grid values are solid unless this says otherwise, and tiles are not.
   */
  solid?: Record<string, Solidity | readonly number[]>;
  /** False to leave out the level's background colour. */
  background?: boolean;
}

/** One level of an LDtk project. */
export interface LdtkMap extends TileMap {
  /** Its name, and its place among the others. Each reading gives a fresh copy, which a state may keep. */
  readonly level: LdtkLevel;
}

export class LdtkFile extends MapFile implements LdtkMap {
  #name: string | undefined;
  #options: LdtkOptions;
  #level: LdtkLevel | undefined;

  constructor(url: URL | string, name?: string, options: LdtkOptions = {}) {
    super(url);
    if (name !== undefined && typeof name !== "string")
      fail(
        `ldtkMap takes a level's name, or undefined for the first, and then its options. It was given ${shown(name)}.`,
      );
    this.#name = name;
    this.#options = options;
  }

  get level(): LdtkLevel {
    return structuredClone(this.loaded(this.#level));
  }

  protected describe(bytes: ReadBytes): MapData {
    const { solid = {}, background = true } = this.#options;
    const project = readProject(bytes(this.url));
    const palette = new Palette(project.raw.defs, this.url, bytes, solid);
    return withLevel(project, this.url, bytes, this.#name, (raw, level) => {
      this.#level = level;
      return readLevel(this, project, palette, raw, background);
    });
  }
}

/**
 * A level of an LDtk project, by the .ldtk file and the level's name. The default is the first. List it in `assets`.
 * @example const cave = ldtkMap(new URL("./world.ldtk", import.meta.url), "Cave", { solid: { plank: "top" } });
 */
export function ldtkMap(url: URL | string, level?: string, options: LdtkOptions = {}): LdtkMap {
  return new LdtkFile(url, level, options);
}

/** What the engine's own code is called in a save. Each part adds itself, so an unused one costs nothing. */
const engineKinds: Record<string, object> = {};

/** The fields that each of those stores, beyond its base class's. */
export const storedFields: Record<string, string> = {};

/**
 * Lets states hold one of the engine's classes or traits without the game listing it. An optional class calls it
 * from a static field that is marked as pure, so that a bundler may still drop the whole class.
 *
 * `fields` are part of the save format, and every hash covers them. One that ends in "?" is absent until a game
 * uses it, which is the only way to add one to a kind that has been released.
 */
export function engineKind<T extends object>(name: string, kind: T, fields = ""): T {
  engineKinds[`@${name}`] = kind;
  storedFields[name] = fields;
  // A game may read the name of an object's class, which minifying would change.
  if (typeof kind === "function") Object.defineProperty(kind, "name", { value: name });
  return kind;
}

/** Gives a font's file to the host's canvases, under a name. It returns one to measure with, unless the file is damaged. */
export type FontInstaller = (family: string, bytes: Uint8Array) => CanvasRenderingContext2D | undefined;

/** How a host gets at files. */
export interface Loader {
  bytes(url: string): Promise<Uint8Array>;
  decodeImage(bytes: Uint8Array, url: string): Promise<CanvasImageSource>;
  /** A browser has none: there, a font installs itself. */
  installFont?: FontInstaller;
}

/** Something that the engine keeps outside the state, such as a picture or a sound. States refer to it by name. */
export abstract class Asset {
  /** @internal The colours that its author named in it, for their spelling to be checked. */
  colors?(): string[];
  /** @internal Reads what the rules may depend on, such as a map's tiles. Tests need no more than this. */
  read?(bytes: (url: string) => Uint8Array, installFont?: FontInstaller): void;
  /** @internal Reads that, and also what it takes to show or play the asset. */
  load?(loader: Loader): Promise<void>;
}

/** The names of everything that is code and not data, in both directions. */
export class Kinds {
  /** Functions and constants, which states point at and never copy. */
  readonly constants = new Map<unknown, string>();
  /** The name of each class, by its prototype. */
  readonly classes = new Map<unknown, string>();
  readonly byName = new Map<string, unknown>();
  readonly assets: Asset[] = [];

  constructor(listed: Record<string, unknown>) {
    // Breadth first, so that a value's name is its shortest path.
    const queue = Object.entries({ ...engineKinds, ...listed });
    for (const [name, value] of queue) {
      if (Object(value) !== value) continue;
      this.byName.set(name, value);
      if (this.constants.has(value)) continue;
      this.constants.set(value, name);
      if (value instanceof Asset) this.assets.push(value);
      if (typeof value === "function") {
        if (value.prototype) this.classes.set(value.prototype, name);
      } else if (!ArrayBuffer.isView(value) && !(value instanceof Asset)) {
        const inside = Object.freeze(value as object);
        const parts = inside instanceof Map || inside instanceof Set ? [...inside] : inside;
        for (const [key, part] of Object.entries(parts)) queue.push([`${name}.${key}`, part]);
      }
    }
  }
}

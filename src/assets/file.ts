import { fail, messageOf, TickwrightError } from "../core/errors.js";
import { Asset, type Loader } from "../core/kinds.js";
import { sizeOfImage } from "./image-size.js";

export type ReadBytes = (url: string) => Uint8Array;

export const nameOfUrl = (url: string): string =>
  decodeURIComponent(url.slice(url.lastIndexOf("/") + 1).replace(/%(?![\da-f]{2})/gi, "%25")).slice(0, 120);

/** The address of a file that another names. Tools on Windows write backslashes, and none of them escape anything. */
export function urlBeside(url: string, path: string): string {
  return new URL(path.split(/[\\/]/).map(encodeURIComponent).join("/"), url).href;
}

/** Thrown through a reader to say that some files have yet to be fetched. */
export class NotYet {
  urls: string[];

  constructor(...urls: string[]) {
    this.urls = urls;
  }
}

/** Gives an image's size, or undefined if it is missing or broken. A test may do without it, so that is told of later. */
export type Measure = (url: string) => { width: number; height: number } | undefined;

/** Runs a reader that measures images. Those that have yet to be fetched are asked for together, so it runs only once more. */
export function measuring<T>(bytes: ReadBytes, read: (measure: Measure) => T): T {
  const wanted = new Set<string>();
  const measure: Measure = (url) => {
    try {
      return sizeOfImage(bytes(url));
    } catch (error) {
      if (error instanceof NotYet) wanted.add(url);
      return undefined;
    }
  };
  try {
    const result = read(measure);
    if (wanted.size === 0) return result;
  } catch (error) {
    if (wanted.size === 0) throw error;
  }
  throw new NotYet(...wanted);
}

export function isPresent(url: string, bytes: ReadBytes): boolean {
  try {
    return bytes(url).length >= 0;
  } catch (error) {
    if (error instanceof NotYet) throw error;
    return false;
  }
}

/**
 * The address of a file that another names by any path. An editor writes a whole path, such as D:/art/a.png, for a
 * file on another drive, and a map is often handed on without its folders. So the file is also looked for beside its asker.
 */
export function findBeside(asker: string, path: string, bytes: ReadBytes): string {
  const [, drive, rest] = /^([a-z]:(?=[\\/]))?(.*)$/is.exec(path) as RegExpExecArray;
  if (!/[\\/]/.test(path)) return urlBeside(asker, path);
  const whole = drive ? [urlBeside(`file:///${drive}/`, rest.slice(1))] : [];
  const places = [...whole, urlBeside(asker, path), urlBeside(asker, path.split(/[\\/]/).pop() as string)];
  const found = places.find((place) => isPresent(place, bytes));
  // A test may do without a picture, so one that is merely missing is told of later.
  if (found || (!drive && !/^[\\/]/.test(path))) return found ?? places[0];
  return about(places[0], asker, () => fail(`there is no such file at ${path}. Put it beside ${nameOfUrl(asker)}`));
}

/** The same for an image that is measured next, which asks for it together with all the others. */
export function findToMeasure(asker: string, path: string, bytes: ReadBytes): string {
  try {
    return findBeside(asker, path, bytes);
  } catch (error) {
    if (error instanceof NotYet) return error.urls[0];
    throw error;
  }
}

/** A file could not be used. Its message names the file already, so no reader further out need do so. */
export class AssetError extends TickwrightError {}

/** Calls `read`, and puts the file's name, and who asked for it, before the message of what it throws. */
export function about<T>(url: string, asker: string | undefined, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof NotYet || error instanceof AssetError) throw error;
    throw new AssetError(
      `Cannot load ${nameOfUrl(url)}${asker ? `, which ${nameOfUrl(asker)} asks for` : ""}: ${messageOf(error).replace(/(?<![.?])$/, ".")}`,
    );
  }
}

/** An asset that comes from files, such as a `Picture` or a `Sheet`. */
export abstract class FileAsset extends Asset {
  /** @internal */ readonly url: string;
  /** @internal Every file that it has read. */
  readonly sources = new Map<string, Uint8Array>();
  /** Its stack is the line of the game that asked for the file. */
  #site = new Error();
  #isRead = false;
  #loading: Promise<void> | undefined;

  /** @internal */
  constructor(url: URL | string) {
    super();
    const base = /^[/]/.test(`${url}`) ? globalThis.location?.href : undefined;
    if (!URL.canParse(url, base))
      fail(`A file is named by its URL, so that it is found from anywhere. Write new URL("${url}", import.meta.url).`);
    this.url = new URL(url, base).href;
  }

  /** @internal Reads what the rules can depend on. It may be called again from the top, after a `NotYet`. */
  protected abstract parse(bytes: ReadBytes): void;

  /** @internal Decodes the pictures or the sound. */
  protected abstract decode(loader: Loader): Promise<void>;

  /** @internal */
  protected loaded<T>(value: T | undefined): T {
    return (
      value ??
      fail(
        `${nameOfUrl(this.url)} has not been loaded. List it in the game's assets, and use it no earlier than setup.`,
      )
    );
  }

  #blame(error: unknown): never {
    throw error instanceof NotYet ? error : new TickwrightError(messageOf(error), { cause: this.#site });
  }

  /** @internal */
  override read(bytes: ReadBytes): void {
    if (this.#isRead) return;
    const remembering: ReadBytes = (url) =>
      this.sources.get(url) ?? (this.sources.set(url, bytes(url)).get(url) as Uint8Array);
    try {
      about(this.url, undefined, () => this.parse(remembering));
    } catch (error) {
      this.#blame(error);
    }
    this.#isRead = true;
  }

  /** @internal */
  override load(loader: Loader): Promise<void> {
    return (this.#loading ??= this.#load(loader));
  }

  async #load(loader: Loader): Promise<void> {
    // Readers are synchronous, for the sake of tests. Where fetching is not, each is run until it has all that it asks for.
    const fetched = new Map<string, Uint8Array | { failure: unknown }>();
    while (!this.#isRead) {
      try {
        this.read((url) => {
          const result = fetched.get(url);
          if (result instanceof Uint8Array) return result;
          throw result ? result.failure : new NotYet(url);
        });
      } catch (error) {
        if (!(error instanceof NotYet)) throw error;
        const fetch = async (url: string) =>
          fetched.set(url, await loader.bytes(url).catch((failure) => ({ failure })));
        await Promise.all(error.urls.map(fetch));
      }
    }
    await this.decode(loader).catch((error) => this.#blame(error));
  }

  /** @internal */
  protected async decodeImage(loader: Loader, url: string): Promise<CanvasImageSource> {
    const refuse = (reason: string): never => about(url, url === this.url ? undefined : this.url, () => fail(reason));
    const bytes = this.sources.get(url) ?? (await loader.bytes(url).catch((error) => refuse(messageOf(error))));
    this.sources.set(url, bytes);
    about(url, url === this.url ? undefined : this.url, () => sizeOfImage(bytes));
    return loader.decodeImage(bytes, url).catch(() => refuse("the picture is damaged"));
  }
}

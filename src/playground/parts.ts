// The playground's larger files are "parts". They are gzipped when built, since a school's own server may not do that.
import { fail } from "../core/errors.js";

const GZIP = [0x1f, 0x8b];

/** Fetches a file of the playground's, by its path from the page. */
export async function fetchBytes(path: string): Promise<Uint8Array> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) return fail(`Cannot fetch ${path}. Check the connection, and try again.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The text of a part, such as "editor.js". */
export async function fetchPart(name: string): Promise<string> {
  const bytes = await fetchBytes(`parts/${name}.gz`);
  const { body } = new Response(bytes as BodyInit);
  // Some servers mark such a file so that the browser unzips it.
  const isZipped = GZIP.every((byte, i) => bytes[i] === byte);
  return new Response(isZipped ? body?.pipeThrough(new DecompressionStream("gzip")) : body).text();
}

/** An address from which a part that is a script can be imported, or started as a worker. */
export async function scriptUrl(name: string): Promise<string> {
  return URL.createObjectURL(new Blob([await fetchPart(name)], { type: "text/javascript" }));
}

const imported = new Map<string, Promise<unknown>>();

/** What a part exports. It is fetched once, unless that fails. */
export function importPart<Exports>(name: string): Promise<Exports> {
  const exports = imported.get(name) ?? scriptUrl(name).then((url) => import(url));
  imported.set(name, exports);
  exports.catch(() => imported.delete(name));
  return exports as Promise<Exports>;
}

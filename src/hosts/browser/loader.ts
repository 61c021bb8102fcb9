import { fail } from "../../core/errors.js";
import type { Loader } from "../../core/kinds.js";
import { decodeBase64 } from "../../state/text.js";

/** Files that are inside the page, in base 64, by made-up addresses. */
export type PackedFiles = Record<string, string>;

/** A map may name a file by its whole path on the author's machine, of which the made-up address is the end. */
function unpack(files: PackedFiles, url: string): Uint8Array {
  const ends = (): string[] => Object.keys(files).filter((address) => url.endsWith(address.slice("file://".length)));
  const text = files[url] ?? files[ends().sort((a, b) => b.length - a.length)[0]] ?? fail("there is no such file");
  return decodeBase64(text);
}

/** A development server answers for a missing file with its front page. */
export function expectFile(ok: boolean, contentType: string | null): void {
  if (!ok || contentType?.includes("html")) fail("there is no such file");
}

export function browserLoader(files?: PackedFiles): Loader {
  return {
    async bytes(url) {
      if (files) return unpack(files, url);
      const response = await fetch(url);
      expectFile(response.ok, response.headers.get("content-type"));
      return new Uint8Array(await response.arrayBuffer());
    },
    decodeImage: (bytes) => createImageBitmap(new Blob([bytes as BufferSource])),
  };
}

import { fail } from "../../core/errors.js";
import type { Loader } from "../../core/kinds.js";
import { element } from "./dom.js";
import type { Frame, MountOptions } from "./frame.js";

function browserLoader(files: MountOptions["files"]): Loader {
  return {
    async bytes(url) {
      if (files)
        return Uint8Array.from(atob(files[url] ?? fail("there is no such file")), (each) => each.charCodeAt(0));
      const response = await fetch(url);
      // A development server answers for a missing file with its front page.
      if (!response.ok || response.headers.get("content-type")?.includes("html")) fail("there is no such file");
      return new Uint8Array(await response.arrayBuffer());
    },
    decodeImage: (bytes) => createImageBitmap(new Blob([bytes as BufferSource])),
  };
}

/** Loads a game's files, showing how far it has got. With none to load, there is nothing to wait for. */
export function loadFiles(frame: Frame, files: MountOptions["files"]): Promise<unknown> | undefined {
  const loader = browserLoader(files);
  const loads = frame.session.definition.kinds.assets.flatMap((asset) => asset.load?.(loader) ?? []);
  if (loads.length === 0) return undefined;
  const progress = element("progress", { max: `${loads.length}`, value: "0", "aria-label": "Loading" });
  frame.show("Loading ", progress);
  return Promise.all(loads.map((load) => load.then(() => progress.value++)));
}

import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import type { Loader } from "../../core/kinds.js";
import { element } from "./dom.js";
import { Frame, type MountOptions, type View } from "./frame.js";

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

/** Puts a game in an element with a given view, loads its assets and starts it. */
export function openFrame(
  game: AnyGame,
  parent: HTMLElement,
  options: MountOptions,
  view: (frame: Frame) => View,
): { frame: Frame; ready: Promise<void> } {
  const frame = new Frame(game, options);
  if (parent === document.body) {
    parent.style.margin = "0";
    frame.root.style.height = "100dvh";
  }
  parent.append(frame.root);
  const begin = (): void => {
    if (frame.life.signal.aborted) return;
    frame.view = view(frame);
    frame.start();
    if (document.activeElement === document.body) frame.view.focus();
  };
  const loader = browserLoader(options.files);
  const loads = game.kinds.assets.flatMap((asset) => asset.load?.(loader) ?? []);
  if (loads.length === 0) return { frame, ready: Promise.resolve(begin()) };
  const progress = element("progress", { max: `${loads.length}`, value: "0", "aria-label": "Loading" });
  frame.show("Loading ", progress);
  const ready = Promise.all(loads.map((load) => load.then(() => progress.value++))).then(begin, (error) =>
    frame.guard(() => {
      throw error;
    }),
  );
  return { frame, ready };
}

// Files that are dropped on the page, or chosen.
import { fail } from "../../core/errors.js";
import { contentOf, filesInZip, isClutter } from "../../project/archive.js";
import { type Files, PROJECT_LIMITS, TOO_LARGE, TOO_MANY } from "../../project/project.js";

/** A file, and its path inside what was dropped. */
export type Given = [path: string, file: File];

export interface Intake {
  files: Files;
  /** The name of the one folder or zip file that they all came in, if they did. */
  parcel?: string;
}

async function gather(entry: FileSystemEntry, found: Given[]): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (isClutter(path)) return;
  if (found.length > PROJECT_LIMITS.files) fail(TOO_MANY);
  if (entry.isFile)
    return void found.push([path, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle))]);
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
  for (let batch = await next(); batch.length > 0; batch = await next())
    for (const each of batch) await gather(each, found);
}

/** All that was dropped, with what is inside its folders. Call it before the event has ended. */
async function droppedIn({ items, files }: DataTransfer): Promise<Given[]> {
  const folders = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []).filter((entry) => entry.isDirectory);
  const found = [...files].flatMap((file): Given[] =>
    folders.some(({ name }) => name === file.name) ? [] : [[file.name, file]],
  );
  for (const folder of folders) await gather(folder, found);
  return found;
}

export async function readGiven(given: Given[]): Promise<Intake> {
  if (given.reduce((sum, [, { size }]) => sum + size, 0) > 2 * PROJECT_LIMITS.bytes) fail(TOO_LARGE);
  const files: Files = {};
  for (const [path, file] of given) {
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => fail(`${path} could not be read.`)));
    Object.assign(files, /\.zip$/i.test(path) ? filesInZip(path, bytes) : { [path]: contentOf(path, bytes) });
  }
  if (Object.keys(files).length === 0) fail("There were no files in that.");
  const tops = new Set(given.map(([path]) => /^([^/]+)(\/|\.zip$)/i.exec(path)?.[1]));
  return { files, parcel: tops.size === 1 ? [...tops][0] : undefined };
}

/**
 * Covers the page while files are held over it, so that neither the editor nor the game's frame takes them.
 * It returns the way to do that for files that came in over the frame.
 */
export function listenForDrops(cover: HTMLElement, take: (given: Promise<Given[]>) => void): () => void {
  const on = (name: "dragenter" | "dragover" | "drop", act: (data: DataTransfer) => void): void => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      cover.hidden = name === "drop";
      act(event.dataTransfer);
    };
    addEventListener(name, listener, { capture: true });
  };
  on("dragenter", () => {});
  on("dragover", (data) => (data.dropEffect = "copy"));
  on("drop", (data) => take(droppedIn(data)));
  cover.ondragleave = cover.onclick = () => (cover.hidden = true);
  return () => (cover.hidden = false);
}

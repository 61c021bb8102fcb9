// A page that is closing cannot wait for the database, so its last changes go to localStorage, which needs no waiting.
import { packProject, unpackProject } from "../../project/pack.js";
import { type Project, sizeOf } from "../../project/project.js";
import { decodeBase64, encodeBase64 } from "../../state/text.js";
import { type Head, read, save } from "./shelf.js";

const PREFIX = "tickwright-playground/unsaved/";
/** localStorage has about five million letters for the whole site. */
const MOST_BYTES = 2_000_000;

/** It returns false if there is no room. */
export function noteUnsaved(head: Head, project: Project): boolean {
  try {
    if (sizeOf(project.files) > MOST_BYTES) return false;
    localStorage.setItem(PREFIX + head.id, JSON.stringify({ head, packed: encodeBase64(packProject(project)) }));
    return true;
  } catch {
    return false;
  }
}

/** Puts on the shelf what pages that have closed did not. */
export async function recoverUnsaved(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
    const { head, packed }: { head: Head; packed: string } = JSON.parse(localStorage[key]);
    const stored = await read(head.id);
    if (!stored || stored.head.changedAt < head.changedAt)
      await save(head, unpackProject(decodeBase64(packed)).files, "all");
    localStorage.removeItem(key);
  }
}

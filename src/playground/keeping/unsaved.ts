// A page that is closing cannot wait for the database, so its last changes go to localStorage, which needs no waiting.
import { attempt } from "../../core/errors.js";
import { newId } from "../../hosts/player/store.js";
import { packProject, unpackProject } from "../../project/pack.js";
import { type Project, sizeOf } from "../../project/project.js";
import { decodeBase64, encodeBase64 } from "../../state/text.js";
import { type Head, keepVersion, read, save, tellOtherTabs } from "./shelf.js";

const PREFIX = "tickwright-playground/unsaved/";
/** One visit's note never takes the place of another's. */
const VISIT = newId();
/** localStorage has about five million letters for the whole site. */
const MOST_BYTES = 2_000_000;

/** It returns false if there is no room. */
export function noteUnsaved(head: Head, project: Project): boolean {
  try {
    if (sizeOf(project.files) > MOST_BYTES) return false;
    localStorage.setItem(
      `${PREFIX}${head.id}/${VISIT}`,
      JSON.stringify({ head, packed: encodeBase64(packProject(project)) }),
    );
    return true;
  } catch {
    return false;
  }
}

/** One that has been overtaken by later changes is kept as a version. */
async function recover(key: string): Promise<void> {
  const { head, packed }: { head: Head; packed: string } = JSON.parse(localStorage[key]);
  const project = unpackProject(decodeBase64(packed));
  const storedAt = (await read(head.id))?.head.changedAt ?? -Infinity;
  const version = { at: head.changedAt, why: "as it was when a tab closed", size: sizeOf(project.files) };
  if (storedAt < head.changedAt) await save(head, project.files, "all");
  if (storedAt > head.changedAt) await keepVersion(head.id, version, project);
  localStorage.removeItem(key);
  tellOtherTabs(head.id);
}

/** Puts on the shelf what pages that have closed did not. It returns false if some must wait for another visit. */
export async function recoverUnsaved(): Promise<boolean> {
  let isWhole = true;
  for (const key of attempt(() => Object.keys(localStorage)) ?? [])
    if (key.startsWith(PREFIX)) await recover(key).catch(() => (isWhole = false));
  return isWhole;
}

import { existsSync } from "node:fs";
import { messageOf } from "../../core/errors.js";
import { fileNameFor } from "../node/store.js";
import { writeAtomically } from "../node/writing.js";
import type { Abilities } from "../player/pages.js";

/** Writes a file in the current folder, under a name that is not taken. */
function deliver(wanted: string, text: string): string {
  const [, name, ending] = /^(.*)(\.\w+\.json)$/s.exec(wanted) as string[];
  let path = fileNameFor(name) + ending;
  for (let n = 2; existsSync(path); n++) path = `${fileNameFor(name)}-${n}${ending}`;
  try {
    writeAtomically(path, text);
    return `Wrote ${path}. To use it: ${ending === ".save.json" ? "play --load" : "replay"} ${path}`;
  } catch (error) {
    return messageOf(error);
  }
}

export const terminalAbilities = (quit: () => void): Abilities => ({
  deliver,
  lacksPads: true,
  extras: () => [{ label: "Quit", choose: quit }],
});

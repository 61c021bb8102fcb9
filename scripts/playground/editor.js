import { bundled } from "./bundle.js";

/** The editor's parts, by name. */
export async function editorParts() {
  return { "editor.js": await bundled("src/playground/editor/index.ts") };
}

// What the world format's schema adds to a YAML file.
import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { fetchPart } from "../../parts.js";
import { explained, hovering } from "../explain.js";
import { choicesAt, descriptionAt, type WorldSchema } from "./choices.js";
import { spotAt, spotBeingTyped } from "./spot.js";

let fetched: Promise<WorldSchema | undefined> | undefined;

/** With no connection there is no help, and the next key tries again. */
function schema(): Promise<WorldSchema | undefined> {
  fetched ??= fetchPart("world.schema.json")
    .then(JSON.parse)
    .catch(() => (fetched = undefined));
  return fetched;
}

const completions: CompletionSource = async ({ state, pos, explicit }) => {
  const spot = spotBeingTyped(state.doc.toString(), pos);
  // Unasked, a list after a space or a whole name would take the Enter that was meant to end the line.
  if (!spot || (!explicit && spot.from === pos)) return null;
  const world = await schema();
  if (!world) return null;
  const hasColon = /^[\w ]*:/.test(state.sliceDoc(pos, state.doc.lineAt(pos).to));
  const options = choicesAt(world, spot).map(
    ({ label, isKey, section, description }): Completion => ({
      label,
      apply: isKey && !hasColon ? `${label}: ` : label,
      detail: section,
      info: description && (() => explained({ words: description })),
    }),
  );
  const isWhole = options.some(({ apply }) => apply === state.sliceDoc(spot.from, pos));
  return isWhole && !explicit ? null : { from: spot.from, options };
};

/** Completion of keys, values and names, and an explanation of each key. */
export const worldHelp = [
  yamlLanguage.data.of({ autocomplete: completions }),
  hovering(async ({ state }, offset) => {
    const spot = spotAt(state.doc.toString(), offset);
    const world = spot?.isKey ? await schema() : undefined;
    const words = spot && world && descriptionAt(world, [...spot.path, state.sliceDoc(spot.from, spot.to)]);
    return words ? { from: spot.from, to: spot.to, words } : undefined;
  }),
];

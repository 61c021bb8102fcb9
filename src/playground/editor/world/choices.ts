// What may be written at a spot in a world: the schema's keys and values, and the world's own names.
import type { Schema } from "../../../adventure/world/schema.js";
import { ENTRY, type Spot } from "./spot.js";

export type WorldSchema = Schema & { definitions: Record<string, Schema> };

export interface Choice {
  label: string;
  isKey: boolean;
  /** The section of the world that it names something in. */
  section?: string;
  description?: string;
}

const THINGS = ["items", "characters", "doors"];
const LIDS = ["doors", "items"];
const PLACES = ["rooms", "items", "player", "here", "nowhere"];
const SECTIONS = ["rooms", "flags", "counters", ...THINGS];
const COMPASS = ["north", "south", "east", "west", "up", "down", "in", "out"];

/** By how a path ends, the sections whose names fit as keys there. A word that is no section stands for itself. */
const KEYS: [RegExp, string[]][] = [
  [/\/set$/, ["flags"]],
  [/\/(add|atLeast|atMost)$/, ["counters"]],
  [/\/(move|at)$/, ["items", "characters"]],
  [/\/(open|lock)$/, LIDS],
  [/\/wear$/, ["items"]],
  [/\/exits$/, COMPASS],
];

/** And as values. The first that fits is taken. */
const VALUES: [RegExp, string[]][] = [
  [/\/(move|at)\/[^/]+$/, PLACES],
  [/^\/(items|characters)\/[^/]+\/in$/, ["rooms", "items", "player", "nowhere"]],
  [/^\/start$|\/(to|goto|in|route|exits\/[^/]+)$/, ["rooms"]],
  [/\/door$/, ["doors"]],
  [/\/(key|weakness|carrying|wearing|holds)$/, ["items"]],
  [/\/here$/, THINGS],
  [/\/(open|locked)$/, LIDS],
  [/\/flag$/, ["flags"]],
];

/** Every form that the value at a path may take. */
function formsAt(world: WorldSchema, path: string[]): Schema[] {
  const forms = (schema: Schema | false | undefined): Schema[] => {
    if (!schema) return [];
    const referred = world.definitions[schema.$ref?.split("/").at(-1) ?? ""];
    return [schema, ...forms(referred), ...(schema.anyOf ?? []).flatMap(forms)];
  };
  const within = ({ items, properties = {}, additionalProperties }: Schema, key: string) =>
    key === ENTRY ? items : Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  return path.reduce((found, key) => found.flatMap((form) => forms(within(form, key))), forms(world));
}

/** What the schema says of the key at the end of a path. */
export const descriptionAt = (world: WorldSchema, path: string[]): string | undefined =>
  formsAt(world, path)[0]?.description;

export function choicesAt(world: WorldSchema, { path, isKey, beside, namesIn }: Spot): Choice[] {
  const forms = formsAt(world, path);
  const ending = path.map((key) => (key === ENTRY ? "" : `/${key}`)).join("");
  const names = (table: typeof KEYS): Choice[] =>
    (table.find(([pattern]) => pattern.test(ending))?.[1] ?? []).flatMap((word) =>
      SECTIONS.includes(word)
        ? namesIn(word).map((label) => ({ label, isKey: table === KEYS, section: word }))
        : { label: word, isKey: table === KEYS },
    );
  const keys = forms.flatMap(({ properties = {}, additionalProperties }) =>
    additionalProperties
      ? names(KEYS)
      : Object.entries(properties).map(([label, { description }]) => ({ label, isKey: true, description })),
  );
  const values = forms.flatMap((form) => {
    const words = form.type === "boolean" ? ["true", "false"] : form.enum;
    return words?.map((label) => ({ label, isKey: false })) ?? (Array.isArray(form.type) ? names(VALUES) : []);
  });
  if (!isKey) return values;
  // After a dash, a word alone may yet turn out to be either.
  const mayBeValue = path.at(-1) === ENTRY && beside.length === 0;
  return [...keys.filter(({ label }) => !beside.includes(label)), ...(mayBeValue ? values : [])];
}

import { closest, hint } from "../../core/hints.js";
import type { Path, Problem } from "./problems.js";
import { CONDITION, type Schema, WORLD } from "./schema.js";
import type { World } from "./types.js";

const MAX_NESTING = 40;

/** What other systems call some of the keys. */
const OTHER_NAMES: Record<string, string[]> = {
  holds: ["container"],
  surface: ["supporter"],
  open: ["openable", "closed", "lid"],
  locked: ["lockable"],
  fixed: ["static", "immovable", "fixed in place"],
  light: ["lit"],
  wearable: ["clothing"],
  in: ["location", "at", "room"],
  aliases: ["synonyms", "understand"],
};

const follow = (schema: Schema): Schema => (schema.$ref ? CONDITION : schema);
const formOf = (type: unknown): string => (type === "array" || type === "object" ? type : "scalar");

function wanted(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map((each) => wanted(follow(each))).join(" or ");
  if (schema.type === "object")
    return schema.properties
      ? `keys such as ${Object.keys(schema.properties)
          .filter((key) => key[0] !== "$")
          .slice(0, 3)
          .join(", ")}`
      : '"name: value" pairs';
  return (
    {
      array: "a list",
      boolean: "true or false",
      integer: "a whole number",
      number: "a number from 0 to 1, such as 0.3",
    }[schema.type as string] ?? "text"
  );
}

/** What to do about "name: value" pairs where text is wanted. */
function forPairs(pairs: object, path: Path): string {
  const key = String(path.at(-1));
  const [[name, value] = []] = Object.entries(pairs);
  if (!Object.hasOwn(CONDITION.properties ?? {}, key) || !/^(true|false)$/i.test(String(value)))
    return " If the text has a colon in it, put quotes around it.";
  return ` Write "${key}: ${name}", or for the opposite, "not: { ${key}: ${name} }".`;
}

/**
 * Holds a world against the schema, and returns what fits. It walks the schema itself because it must do
 * two things that validators do not: go on past every error, and let the schema decide what a word is, so
 * that `no` is false as a flag but stays "no" as a room.
 */
export function readShape(source: unknown, problems: Problem[]): World {
  const complain = (path: Path, message: string, inKey?: boolean): undefined =>
    void problems.push({ path, message, inKey });

  const scalar = (value: string, schema: Schema, path: Path): unknown => {
    const word = value.trim().toLowerCase();
    if (schema.enum)
      return schema.enum.includes(word)
        ? word
        : complain(path, `"${value}" is not allowed here.${hint(value, schema.enum)}`);
    if (schema.type === "boolean") {
      if (/^(true|yes|on|false|no|off)$/.test(word)) return /^(true|yes|on)$/.test(word);
    } else if (schema.type === "integer" || schema.type === "number") {
      const { minimum = -1e9, maximum = 1e9 } = schema;
      const digits = schema.type === "integer" ? /^[-+]?\d+(\.0+)?$/ : /^[-+]?(\d+\.?\d*|\.\d+)(e-?\d+)?$/;
      const number = digits.test(word) ? Number(word) : NaN;
      if (number < minimum || number > maximum) return complain(path, `${word} must be from ${minimum} to ${maximum}.`);
      if (!Number.isNaN(number)) return number;
    } else return value.trim().normalize();
    const isCount = path.at(-2) === "set" && /^[-+]?\d+$/.test(word);
    const advice = isCount ? ' "set" is for flags. A counter is changed by "add", and stops at 0 and at its max.' : "";
    return complain(path, `this needs ${wanted(schema)}, not "${value.slice(0, 40)}".${advice}`);
  };

  const object = (value: object, schema: Schema, path: Path): unknown => {
    const known = Object.keys(schema.properties ?? {});
    const result: Record<string, unknown> = Object.create(null);
    const meant = new Set<string | undefined>();
    for (const [key, inner] of Object.entries(value)) {
      if (inner === undefined) continue;
      const innerSchema = known.includes(key) ? schema.properties?.[key] : schema.additionalProperties;
      if (innerSchema) {
        const read = walk(inner, innerSchema, [...path, key]);
        if (read !== undefined) result[key] = read;
        if (inner !== null) meant.add(key);
        continue;
      }
      const renamed = known.find((each) => OTHER_NAMES[each]?.includes(key.toLowerCase()));
      const guess = renamed ?? closest(key, known);
      meant.add(guess);
      const advice = guess
        ? ` Did you mean "${guess}"?`
        : inner === null
          ? " If it is part of a text with a comma, put quotes around the whole text."
          : ` Choose from: ${known.filter((each) => each[0] !== "$").join(", ")}.`;
      complain([...path, key], `"${key}" is not a known key here.${advice}`, true);
    }
    for (const key of schema.required ?? []) if (!meant.has(key)) complain(path, `"${key}" is missing.`, true);
    const choices = schema.oneOf?.map(({ required }) => required[0]) ?? [];
    const given = choices.filter((key) => meant.has(key));
    if (given.length > 1)
      complain(path, `this has both "${given.join('" and "')}". Keep one, or make it two rules.`, true);
    if (choices.length > 0 && given.length === 0) complain(path, `"${choices[0]}" is missing.`, true);
    return result;
  };

  const walk = (value: unknown, given: Schema, path: Path): unknown => {
    const whole = follow(given);
    if (path.length > MAX_NESTING)
      return complain(path.slice(0, 4), `this nests past the limit of ${MAX_NESTING} levels.`);
    // A key with nothing after it: an empty room or item, or else a setting that was left out.
    if (value === null) {
      if (whole.type === "object") return object({}, whole, path);
      const named =
        typeof path.at(-1) === "number" ||
        ["exits", "flags", "set", "add", "move", "at", "atLeast"].includes(path.at(-2) as string) ||
        (path.length > 3 && ["atMost", "open", "lock", "wear", "topics"].includes(path.at(-2) as string));
      return named ? complain(path, `this is empty, and needs ${wanted(whole)}.`, true) : undefined;
    }
    const form = Array.isArray(value) ? "array" : formOf(typeof value);
    const schema = (whole.anyOf ?? [whole]).map(follow).find((each) => formOf(each.type) === form);
    if (!schema) {
      const found =
        form === "array" ? "a list" : form === "object" ? '"name: value" pairs' : `"${String(value).slice(0, 40)}"`;
      const advice = form === "object" && wanted(whole).startsWith("text") ? forPairs(value as object, path) : "";
      return complain(path, `this needs ${wanted(whole)}, not ${found}.${advice}`);
    }
    if (form === "scalar") return scalar(String(value), schema, path);
    if (form === "object") return object(value as object, schema, path);
    // An item that does not fit leaves a hole, so that the others keep their places in later errors.
    const items: unknown[] = [];
    for (const [i, item] of (value as unknown[]).entries()) {
      const read = walk(item ?? null, schema.items as Schema, [...path, i]);
      if (read !== undefined) items[i] = read;
    }
    return items;
  };

  return (walk(source ?? null, WORLD, []) ?? {}) as World;
}

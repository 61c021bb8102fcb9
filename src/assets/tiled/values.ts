import { fail } from "../../core/errors.js";
import { flagOf, listIn, type Raw } from "../json.js";
import type { Properties } from "../map-data.js";

const DEEPEST = 64;

/** A member of a class in the JSON format. It has no type, but the items of a list in it have. */
function memberOf(value: unknown, depth: number): unknown {
  if (Object(value) !== value) return value;
  if (depth > DEEPEST) fail(`its properties nest past the limit of ${DEEPEST}`);
  if (!Array.isArray(value)) return propertiesOf({ properties: value }, depth + 1);
  return value.map((item) => (item?.value === undefined ? item : typedValue(item, depth + 1)));
}

function typedValue({ type, value }: Raw, depth: number): unknown {
  if (type === "class") return propertiesOf({ properties: value }, depth + 1);
  if (type === "list") return memberOf(value ?? [], depth);
  if (type === "bool") return flagOf(value, false);
  return ["int", "float", "object"].includes(type) ? Number(value) || 0 : (value ?? "");
}

export function propertiesOf(raw: Raw, depth = 0): Properties {
  // Tiled once wrote these as plain pairs, and still does in a class.
  const pairs = Array.isArray(raw.properties)
    ? listIn(raw, "properties").map((property) => [property.name, typedValue(property, depth)])
    : Object.entries(raw.properties ?? {}).map(([name, value]) => [name, memberOf(value, depth)]);
  return Object.fromEntries(pairs);
}

/** The parts of "#rrggbb" or "#aarrggbb" from 0 to 1: red, green, blue and alpha. */
export function colorOf(text: string | undefined): number[] {
  const [alpha, ...rest] =
    `${text ?? "ffffff"}`
      .replace("#", "")
      .padStart(8, "f")
      .match(/../g)
      ?.map((pair) => Number.parseInt(pair, 16) / 255) ?? [];
  return [...rest.slice(0, 3), alpha].map((part) => (part >= 0 ? part : 1));
}

/** A colour as CSS has it, which puts the alpha last. */
export function cssColorOf(text: unknown): string | undefined {
  const [, alpha = "", rest] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(`${text}`) ?? [];
  return rest && `#${rest}${alpha}`;
}

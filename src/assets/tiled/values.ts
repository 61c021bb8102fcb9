import { TickwrightError } from "../../core/errors.js";
import type { Properties } from "../map-data.js";
import type { Raw } from "./document.js";

/** One field of a file has the wrong sort of value. Its message is a sentence of its own. */
export class FieldError extends TickwrightError {}

function refuse(key: string, wanted: string): never {
  throw new FieldError(`"${key}" must be ${wanted}`);
}

/** A number that may be text, or missing. */
export function numberOf(raw: Raw | undefined, key: string, usual = 0): number {
  const value = Number(raw?.[key] ?? usual);
  return Number.isFinite(value) ? value : refuse(key, `a number, not "${raw?.[key]}"`);
}

export function flagOf(value: unknown, usual: boolean): boolean {
  return value === undefined ? usual : [true, 1, "1", "true"].includes(value as string);
}

export function listIn(raw: Raw, key: string): Raw[] {
  const list = raw[key] ?? [];
  return Array.isArray(list) && list.every((item) => Object(item) === item) ? list : refuse(key, "a list");
}

export function propertiesOf(raw: Raw): Properties {
  // Tiled once wrote these as plain pairs.
  if (!Array.isArray(raw.properties)) return { ...raw.properties };
  const read = ({ type, value }: Raw): unknown => {
    if (type === "class") return propertiesOf({ properties: value });
    return type === "bool"
      ? flagOf(value, false)
      : ["int", "float", "object"].includes(type)
        ? Number(value) || 0
        : (value ?? "");
  };
  return Object.fromEntries(listIn(raw, "properties").map((property) => [property.name, read(property)]));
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

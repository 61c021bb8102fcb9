// LDtk writes every field that it has, so one that is missing or of another sort means that the file is damaged.
import { shown } from "../../core/errors.js";
import { type Raw, refuse } from "../json.js";

export function amountOf(raw: Raw, key: string): number {
  return Number.isFinite(raw[key]) ? raw[key] : refuse(key, `a number, not ${shown(raw[key])}`);
}

export function sizeOf(raw: Raw, key: string): number {
  return Number.isInteger(raw[key]) && raw[key] > 0
    ? raw[key]
    : refuse(key, `a whole number above 0, not ${shown(raw[key])}`);
}

export function numbersOf(raw: Raw, key: string, count: number): number[] {
  const list = raw[key];
  return Array.isArray(list) && list.length === count && list.every(Number.isFinite)
    ? list
    : refuse(key, `a list of ${count} numbers`);
}

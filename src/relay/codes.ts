import { randomBytes, randomInt } from "node:crypto";
import type { Secrets } from "../online/room.js";

/** No two of these look alike, or like a letter or digit that is left out. With no vowels, no code is a word. */
export const ALPHABET = "CDFHJKMNPQRTVWXY34679";

/** There are 38 billion codes of this length. */
export const CODE_LENGTH = 8;

/** A room's code, which nothing about any other helps to guess. */
export const newCode = (prefix: string): string =>
  prefix + Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");

/** A code as it is kept, from one as it was typed. */
export const tidyCode = (typed: string): string => typed.replace(/[\s-]/g, "").toUpperCase();

/** Tokens and seeds that no peer can foresee. */
export const SECRETS: Secrets = { token: () => randomBytes(16).toString("base64url"), seed: () => randomInt(2 ** 31) };

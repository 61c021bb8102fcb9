import { existsSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { LIMITS } from "../../state/envelope.js";
import type { Store } from "../profile.js";
import { readText, writeAtomically } from "./files.js";

/** The folder for an application's data, by the platform's convention. */
export function dataFolder(platform: string = process.platform, env = process.env, home = homedir()): string {
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return join(env.XDG_DATA_HOME, "tickwright");
  if (platform === "win32") return join(env.APPDATA ?? join(home, "AppData", "Roaming"), "tickwright");
  if (platform === "darwin") return join(home, "Library", "Application Support", "tickwright");
  return join(home, ".local", "share", "tickwright");
}

/** A name that is one safe part of a path on any system, whatever the game is called. */
export function fileNameFor(name: string): string {
  const escaped = (text: string): string =>
    [...Buffer.from(text)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  return name.replace(/[^\p{L}\p{N}_-]|^(?=(con|prn|aux|nul|com\d|lpt\d)$)./giu, escaped).slice(0, 80);
}

export interface FileStore extends Store {
  pathOf(name: string): string;
}

export function fileStore(gameName: string): FileStore {
  const pathOf = (name: string): string => join(dataFolder(), fileNameFor(gameName), `${name}.json`);
  return {
    pathOf,
    read: (name) => (existsSync(pathOf(name)) ? readText(pathOf(name), LIMITS.bytes) : undefined),
    write: (name, text) => writeAtomically(pathOf(name), text),
    remove: (name) => rmSync(pathOf(name), { force: true }),
  };
}

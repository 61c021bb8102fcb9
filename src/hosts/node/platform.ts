import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { getHeapStatistics } from "node:v8";
import type { Platform } from "../platform.js";
import { readAssets } from "./assets.js";
import { parseTextFile } from "./files.js";
import { placeIn } from "./places.js";
import { finishesWithin } from "./watchdog.js";

export const platform: Platform = {
  finishesWithin,
  placeIn,
  readAssets,
  parseFile: (file, limit, parse) => parseTextFile(file instanceof URL ? fileURLToPath(file) : file, limit, parse),
  heap() {
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    return { used, limit };
  },
  fingerprint: (text) => createHash("sha256").update(text).digest("base64"),
  canvases: async () => (await import("./pixels.js")).canvases,
};

// What "#platform" is in the playground, where a stack does tell the author's lines from the engine's.
import { platform as browser } from "../../hosts/browser/platform.js";
import type { Platform } from "../../hosts/platform.js";
import { placeIn } from "./urls.js";

export const platform: Platform = { ...browser, placeIn };

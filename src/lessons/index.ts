// What a lesson's checks.ts is written with.

export { type Checks, defineChecks } from "./define.js";
export type { DrawnItem } from "./drawn.js";
export type { SentMessage, Tester } from "./tester.js";

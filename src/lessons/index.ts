// What a lesson's checks.ts is written with.

export { type Checks, defineChecks } from "./define.js";
export type { Drawn } from "./drawn.js";
export type { SentMessage, Tester, Untyped } from "./tester.js";

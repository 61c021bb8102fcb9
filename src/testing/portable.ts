// All of `tickwright/testing` that also runs in a browser, in a page or in a worker.
export type { FaultKind } from "../state/recorder.js";
export { explore } from "./explore/explore.js";
export type { Branch, ExploreOptions, ExploreReport } from "./explore/report.js";
export { type FuzzOptions, type FuzzReport, fuzz } from "./fuzz.js";
export type { Hands, RunPlayer } from "./hands.js";
export { assertReplay } from "./replay.js";
export { type ScreenshotOptions, screenshotOf } from "./screenshot.js";
export type { Finding } from "./search/outcome.js";
export type { Reached, Suspicion } from "./search/survey.js";
export { type PlayedSound, type Run, type SimulateOptions, type Snapshot, simulate } from "./simulate.js";
export { type Solution, type SolveOptions, solve } from "./solve.js";

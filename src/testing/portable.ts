// All of `tickwright/testing` that also runs in a browser, in a page or in a worker.

export type { Mismatch } from "../online/referee.js";
export type { FaultKind } from "../state/recorder.js";
export { explore } from "./explore/explore.js";
export type { Branch, ExploreOptions, ExploreReport } from "./explore/report.js";
export { type FuzzOptions, type FuzzReport, fuzz } from "./fuzz.js";
export type { PlayedSound } from "./heard.js";
export type { OnlinePeer, PeerOptions } from "./online-peer.js";
export { assertReplay } from "./replay.js";
export { type ScreenshotOptions, screenshotOf } from "./screenshot.js";
export type { Finding } from "./search/outcome.js";
export type { Reached, Suspicion } from "./search/survey.js";
export { type Run, type SimulateOptions, type Snapshot, simulate } from "./simulate.js";
export { type OnlineRun, type SimulateOnlineOptions, simulateOnline } from "./simulate-online.js";
export type { RunPlayer, SimulatedInput } from "./simulated-input.js";
export { type SolveOptions, type SolveReport, solve } from "./solve.js";

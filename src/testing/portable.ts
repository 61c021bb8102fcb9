// What `tickwright/testing` is in a browser, where there are no files to read and no threads to stop.
export { type PlayedSound, type Run, type SimulateOptions, type Snapshot, simulate } from "./simulate.js";

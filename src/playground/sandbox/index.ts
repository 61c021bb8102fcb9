// The part "sandbox.js". The frame runs it, and starts its workers from the same text.
import { startFrame } from "./frame.js";
import { startWorker } from "./worker.js";

// The engine's own frames would otherwise crowd the author's out.
Error.stackTraceLimit = 30;

addEventListener(
  "message",
  ({ data: script, ports: [port] }) => (typeof document === "undefined" ? startWorker(port) : startFrame(port, script)),
  { once: true },
);

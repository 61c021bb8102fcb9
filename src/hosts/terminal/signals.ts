import { constants } from "node:os";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Calls `stop` on the signals that end a program, and sets the usual exit status. Returns a way to stop listening. */
export function onEndingSignals(stop: () => void): () => void {
  const handle = (signal: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[signal];
    stop();
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, handle);
  return () => {
    for (const signal of ENDING_SIGNALS) process.off(signal, handle);
  };
}

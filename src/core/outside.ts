/** True while the engine runs code that is not the game's, whose calls to the real clock are therefore no fault. */
export const outside = { running: false };

/** Runs such code. */
export function unwatched(task: () => void): void {
  outside.running = true;
  try {
    task();
  } finally {
    outside.running = false;
  }
}

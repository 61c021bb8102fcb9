/** Waits for Ctrl-C or a service manager's signal, and then for `close`. */
export async function untilStopped(close: () => Promise<void>): Promise<void> {
  // The listeners stay, since npm passes on a signal that the terminal has already sent.
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  await close();
}

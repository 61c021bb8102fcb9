// A relay with its usual limits, which tells its parent what it is using. Each peer says which address it is from.
import { startRelay } from "../dist/src/relay/start.js";

const { url } = await startRelay({ trustProxy: true });
process.on("disconnect", () => process.exit());
process.on("message", (question) => {
  if (question === "memory") for (let i = 0; i < 3; i++) globalThis.gc();
  const [{ user, system }, { heapUsed, external, rss }] = [process.cpuUsage(), process.memoryUsage()];
  process.send({ cpuMs: (user + system) / 1000, held: heapUsed + external, rss });
});
process.send(url);

import { fail, messageOf } from "../core/errors.js";
import { startRelay } from "../relay/start.js";
import { complain, EXIT, PROGRAM, print } from "./output.js";
import { untilStopped } from "./stopping.js";

export async function run(
  _: string,
  { port, host, trustProxy, prefix }: { port: number; host: string; trustProxy?: boolean; prefix?: string },
): Promise<number> {
  if (prefix !== undefined && !/^[a-z\d]{1,4}$/i.test(prefix))
    fail(`--prefix must be one to four letters or digits, not "${prefix}".`);
  // Node would take an empty one to mean every address.
  if (!host.trim()) fail("--host is empty. Give it an address of this machine, or 0.0.0.0 for all of them.");
  const { url, close } = await startRelay({
    ...{ port, host, trustProxy },
    prefix: prefix?.toUpperCase(),
    onError: (error) => complain(`The relay met a fault, and carries on: ${messageOf(error)}`),
  });
  const stopped = untilStopped(close);
  const reached = url.replace(/\/(0\.0\.0\.0|\[.*\]):/, "/THIS-MACHINE:");
  print(`A relay is listening at ${url}`);
  print(`To make a page that uses it: ${PROGRAM} build GAME --relay ${reached}`);
  if (/\/(127\.|\[::1\])/.test(url)) print("Only this machine can reach it. --host 0.0.0.0 lets others in.");
  print("Ctrl-C stops it.");
  await stopped;
  return EXIT.fine;
}

import { renderUnicodeCompact } from "uqr";
import { spaced } from "../hosts/online/words.js";
import { loadSource } from "../loading/load.js";
import { hostGame, lanAddresses } from "../tooling/host.js";
import type { StartFlags } from "./flags.js";
import { complain, EXIT, PROGRAM, print, printOnWhite, quoted } from "./output.js";
import { untilStopped } from "./stopping.js";

/** Two rows of squares to a line, with the margin that scanners need. */
function printQrCode(text: string): void {
  // `uqr` inks the light squares, which is right for a log that is read on a dark ground.
  if (!process.stdout.isTTY) return print(renderUnicodeCompact(text, { border: 4 }));
  printOnWhite(renderUnicodeCompact(text, { border: 4, invert: true }).split("\n"));
}

export async function run(
  name: string,
  { option, port: wanted, lan }: StartFlags & { port?: number; lan?: boolean },
): Promise<number> {
  const source = await loadSource(name);
  const { port, code, close } = await hostGame(source, { options: option, port: wanted, lan });
  const stopped = untilStopped(close);
  const addresses = lan ? lanAddresses() : [];
  if (lan && addresses.length === 0) complain("This machine is on no network, so no other can join. Connect it first.");
  const [link = `http://127.0.0.1:${port}/?room=${code}`, ...others] = addresses.map(
    (address) => `http://${address}:${port}/?room=${code}`,
  );
  printQrCode(link);
  print(
    [
      `${source.game.title} is at ${link}`,
      ...others.map((other) => `On this machine's other network: ${other}`),
      `The room's code is ${spaced(code)}.`,
      `To play in a terminal: ${PROGRAM} play ${quoted(name)} --join "${link}"`,
      lan
        ? "Anyone on this network who has the link can join."
        : "Only this machine can reach it. --lan lets others in.",
      "Ctrl-C stops it.",
    ].join("\n"),
  );
  await stopped;
  return EXIT.fine;
}

import { createInterface } from "node:readline";
import { wrap } from "../../graphics/wrap.js";
import { Dialogue } from "../dialogue.js";
import { printable } from "../printable.js";
import type { Session } from "../session.js";
import { onEndingSignals } from "./signals.js";

/** Longer lines than this are tiring to read, however wide the window. */
const WIDEST = 100;

/** Completes the last word of a line from the words that the game offers now. */
function complete({ definition, engine }: Session, line: string): [string[], string] {
  const { guide, config } = definition;
  const start = guide ? (/\S*$/.exec(line)?.[0] ?? "") : line;
  const words = new Set(guide?.words(engine.game) ?? config.commands ?? []);
  const matches = [...words]
    .filter((word) => word.startsWith(start.toLowerCase()))
    .map((word) => start + printable(word).slice(start.length));
  return [matches.length === 1 && guide ? [`${matches[0]} `] : matches.sort(), start];
}

/** Plays a text game: with line editing in a terminal, and line by line from a pipe. */
export async function playLines(session: Session): Promise<void> {
  const { stdin, stdout } = process;
  const { engine } = session;
  const interactive = Boolean(stdin.isTTY && stdout.isTTY);
  const dialogue = new Dialogue(session, interactive);
  // Measuring text takes a while to load, and most text needs only its length.
  let widthOf = (text: string): number => text.length;
  const print = async (words: string[]): Promise<void> => {
    const text = printable(words.join("\n"));
    if (stdout.isTTY && /[^\n -~]/.test(text)) widthOf = (await import("string-width")).default;
    if (text)
      stdout.write(
        `${(stdout.isTTY ? wrap(text, Math.min(WIDEST, (stdout.columns || 80) - 1), widthOf) : [text]).join("\n")}\n`,
      );
  };
  const notices: string[] = [];
  session.tell = (notice) => notices.push(notice);
  const offer = interactive && session.has("resume") ? ["(Type /resume to carry on from where you left off.)"] : [];
  await print(session.recorder.save ? [dialogue.recap()] : [...dialogue.takeWords(), ...offer]);
  if (!engine.playing) return;

  const reader = createInterface({
    input: stdin,
    output: interactive ? stdout : undefined,
    terminal: interactive,
    historySize: 500,
    crlfDelay: Infinity,
    completer: (line: string) => complete(session, line),
  });
  let closed = false;
  const prompt = (): void => {
    if (!interactive || closed) return;
    stdout.write("\n");
    reader.prompt();
  };
  reader
    .on("close", () => (closed = true))
    .on("SIGINT", () => reader.close())
    .on("SIGCONT", prompt);
  let unread = false;
  const stopWriting = (): void => {
    unread = true;
    reader.close();
  };
  stdout.on("error", stopWriting);
  const stopListening = onEndingSignals(() => reader.close());
  try {
    prompt();
    for await (const raw of reader) {
      const line = raw.replace(/^\ufeff/, "");
      if (!interactive) stdout.write(`\n> ${printable(line)}\n`);
      await print([...dialogue.type(line), ...notices.splice(0)]);
      // With no one left to read, as after `| head`, the player has left.
      if (!engine.playing || unread || stdout.errored) return;
      prompt();
    }
    if (interactive) stdout.write("\n");
  } finally {
    stopListening();
    stdout.off("error", stopWriting);
    reader.close();
    // An open pipe would keep the program waiting after the game has ended.
    if (!stdin.isTTY) stdin.destroy();
  }
}

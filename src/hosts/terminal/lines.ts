import { createInterface } from "node:readline";
import { wrap } from "../../graphics/wrap.js";
import { Dialogue } from "../player/dialogue.js";
import { Front } from "../player/front.js";
import type { Session } from "../player/session.js";
import { printable } from "../printable.js";
import { terminalAbilities } from "./abilities.js";
import { itemLines, itemMeant } from "./menu-lines.js";
import { onEndingSignals } from "./signals.js";

/** Longer lines than this are tiring to read, however wide the window. */
const WIDEST = 100;

/** Completes the last word of a line from the words that the game offers now. */
function complete({ definition, run: { engine } }: Session, line: string): [string[], string] {
  const { guide, config } = definition;
  const start = guide ? (/\S*$/.exec(line)?.[0] ?? "") : line;
  const words = new Set(guide?.words(engine.game) ?? config.commands ?? []);
  const matches = [...words]
    .filter((word) => word.startsWith(start.toLowerCase()))
    .map((word) => start + printable(word).slice(start.length));
  return [matches.length === 1 && guide ? [`${matches[0]} `] : matches.sort(), start];
}

/** Follows a run's transcript, and gives each thing that is said once. A load is told as a reminder of where it leads. */
function newsOf({ run, notices }: Session): (onlyNotices?: boolean) => string[] {
  const words: string[] = [];
  let told = 0;
  const catchUp = (): void => {
    for (const { text, typed } of run.transcript.slice(told)) if (!typed) words.push(text);
    told = run.transcript.length;
  };
  const pending: string[] = [];
  notices.on((notice) => notice && pending.push(notice));
  run.news.on((news) => {
    if (news === "leaving" && run.recorder.events.length > 0) catchUp();
    if (news !== "began") return;
    told = run.recorder.save ? run.transcript.length : 0;
    if (run.recorder.save) words.push(run.reminder);
  });
  return (onlyNotices) => {
    if (!onlyNotices) catchUp();
    return [...words.splice(0), ...pending.splice(0)];
  };
}

/** Plays a text game: with line editing in a terminal, and line by line from a pipe. */
export async function playLines(session: Session, begin: (front: Front) => void): Promise<void> {
  const { stdin, stdout } = process;
  const { run, definition } = session;
  const interactive = !session.host.scripted;
  const dialogue = new Dialogue(session);
  const news = newsOf(session);
  let quitting = false;
  const front = new Front(
    session,
    terminalAbilities(() => (quitting = true)),
  );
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
  const asking = (): string[] => {
    const { page } = front.menu;
    if (quitting) return [];
    if (!page) return [dialogue.comebacks?.offer ?? []].flat();
    return [page.title, page.note ?? [], itemLines(page, (i) => `${i + 1}. `), "Type a number."].flat();
  };
  const take = (line: string): void => {
    const { page } = front.menu;
    const item = page && itemMeant(page, page.stays ? line.replace(/^\/resume/, "") : line);
    if (item !== undefined) front.menu.choose(item);
    else if (page) return;
    else if (!run.playing && definition.guide?.quits?.(line)) quitting = true;
    else if (interactive && definition.page.menu && line.trim() === "/menu") front.openMenu();
    else dialogue.type(line);
  };
  const isOver = (): boolean => !run.playing && !dialogue.comebacks;
  begin(front);
  if (run.crash) return;
  const hint = interactive && definition.page.menu ? ["(Type /menu at any time for the menu.)"] : [];
  await print(front.menu.page ? asking() : [...hint, ...news(), ...asking()]);
  if (isOver() && !front.menu.page) return;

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
      // A script that has lost cannot be asked again, and the rest of it was written for a game that went on.
      if (!interactive && !run.playing && !dialogue.takes(line)) return;
      if (!interactive) stdout.write(`\n> ${printable(line)}\n`);
      take(line);
      if (run.crash) return;
      // The run behind the first question has not begun, as far as the player knows.
      await print([...news(front.menu.page?.stays), ...asking()]);
      // With no one left to read, as after `| head`, the player has left.
      if (isOver() || quitting || unread || stdout.errored) return;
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

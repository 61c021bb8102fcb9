import { WebSocket } from "ws";
import type { AnyGame } from "../../core/definition.js";
import { fail } from "../../core/errors.js";
import type { Options } from "../../core/options.js";
import { fileStore } from "../node/store.js";
import { guarded } from "../node/watchdog.js";
import { expectWritable } from "../node/writing.js";
import { addressOf, dialler } from "../online/dial.js";
import { OnlineFront } from "../online/front.js";
import { OnlineSession } from "../online/session.js";
import { codeIn } from "../online/words.js";
import { loadAssets } from "../pictures.js";
import { expectTerminal } from "./fullscreen.js";
import { playRealtime } from "./realtime.js";
import { crashOf, keepEarlierReplays, keepReplay } from "./recording.js";

/** How to play online in the terminal. */
export interface JoinOptions {
  /** A room's link, or a relay's address alone, to open a room there. */
  link: string;
  build: string;
  name?: string;
  watch?: boolean;
  options?: Partial<Options>;
  record?: string;
}

function checkedLink(link: string): URL {
  if (!/^(ws|http)s?:\/\//i.test(link) || !URL.canParse(link))
    fail(`--join needs the link that the host was shown, such as "http://127.0.0.1:4680/?room=CODE", not "${link}".`);
  return new URL(link);
}

/** Plays in a room until the player quits. If they never got in, it throws, and says why. */
export async function playOnline(
  game: AnyGame,
  { link, build, name, watch, options, record }: JoinOptions,
): Promise<void> {
  const code = codeIn(checkedLink(link).searchParams.get("room") ?? "") || undefined;
  const store = fileStore(game);
  const dial = dialler(link, WebSocket as never);
  const invitation = (room: string): string =>
    link.slice(0, link.indexOf(":")) + addressOf(link, room).replace(/^\w+/, "");
  const session = new OnlineSession(game, { store, guard: guarded }, { dial, build, options, invitation });
  if (record) expectWritable(record);
  expectTerminal("Open the link in a browser instead.");
  await loadAssets(game);
  if (name !== undefined) session.rename(name);
  if (record) keepEarlierReplays(session, record);
  const { run } = session;
  try {
    await playRealtime(
      (can, quit) => {
        session.changed.on(() => session.peer?.problem && !session.peer.room && quit());
        return new OnlineFront(session, can);
      },
      () => {
        let refusal = "";
        session.notices.on((notice) => (refusal = notice));
        session.enter({ code, watch });
        if (!session.peer) fail(refusal);
      },
    );
  } catch (error) {
    if (!session.peer) throw error;
    run.crash ??= { error };
  }
  const { problem, room, refusal } = session.peer ?? {};
  session.part();
  session.peer?.close();
  if (run.crash) throw crashOf(run, store, record);
  const mayBePage = !refusal && /^http/i.test(link);
  const advice = ` For a page from build --relay, give its relay's address with the code, as in "wss://RELAY/?room=${code ?? "CODE"}".`;
  if (problem && !room) fail(problem + (mayBePage ? advice : ""));
  if (record && session.match) keepReplay(record, run.replay(), store);
}

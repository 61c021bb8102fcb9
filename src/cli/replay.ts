import { fail } from "../core/errors.js";
import { inFile } from "../hosts/node/files.js";
import { bundledGames } from "../hosts/node/home.js";
import { writeAtomically } from "../hosts/node/writing.js";
import { loadAssets } from "../hosts/pictures.js";
import { loadGame } from "../loading/load.js";
import { checkReplayFits, Playback } from "../state/playback.js";
import { cutsTickShort } from "../state/recorder.js";
import { checkReplay, readReplay } from "../testing/replay.js";
import { traps } from "../testing/traps.js";
import type { JsonFlag } from "./flags.js";
import { EXIT, report } from "./output.js";
import { expectNoSourceAt } from "./overwrite.js";

interface Flags extends JsonFlag {
  game?: string;
  watch?: boolean;
  gif?: string;
  from?: number;
  to?: number;
  scale?: number;
}

export async function run(file: string, flags: Flags): Promise<number> {
  expectNoSourceAt("--gif", flags.gif, file, flags.game);
  const replay = readReplay(file);
  // A replay may come from anyone, so it never gets to choose which code is run.
  if (flags.game === undefined && !bundledGames().includes(replay.game)) {
    fail(
      `${file} is a replay of "${replay.game.slice(0, 80)}", which is not a bundled game. Say where that game is with --game <file>.`,
    );
  }
  traps.install();
  const game = await loadGame(flags.game ?? replay.game);
  inFile(file, () => checkReplayFits(replay, game));
  const { ok, ticks, outcome, fault, drift, message, unproven } = checkReplay(game, replay);
  const last = cutsTickShort(fault?.kind) ? ticks - 1 : ticks;
  const lines = [message];
  if ((flags.gif || flags.watch) && last >= 0) {
    await loadAssets(game);
    if (flags.gif) {
      const { gifOf } = await import("../hosts/node/gif.js");
      writeAtomically(
        flags.gif,
        await gifOf(new Playback(game, replay).begin(), { ...flags, to: Math.min(last, flags.to ?? last) }),
      );
      lines.push(`Wrote ${flags.gif}.`);
    }
    if (flags.watch)
      await (await import("../hosts/terminal/watch.js")).watchReplay(
        new Playback(game, replay, true).begin(),
        last,
        fault?.message,
      );
  }
  report(
    flags,
    {
      ok,
      ticks,
      outcome,
      message,
      fault: fault ? { kind: fault.kind, message: fault.message } : null,
      drift: drift ?? null,
    },
    lines.join("\n"),
  );
  return ok ? EXIT.fine : unproven ? EXIT.unproven : EXIT.fault;
}

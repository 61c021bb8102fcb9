import { fail } from "../core/errors.js";
import { located } from "../hosts/located.js";
import { GameCrash } from "../hosts/terminal/crash.js";
import { play } from "../hosts/terminal/index.js";
import { loadGame, loadSource } from "../loading/load.js";
import type { PlayFlags } from "./flags.js";
import { complain, EXIT, PROGRAM, print, quoted } from "./output.js";
import { expectNoSourceAt } from "./overwrite.js";

async function join(target: string, link: string, { name, watch, option, record }: PlayFlags): Promise<number> {
  const source = await loadSource(target);
  const build = await (await import("../loading/build-id.js")).buildIdOf(source);
  const { playOnline } = await import("../hosts/terminal/online.js");
  await playOnline(source.game, { link, build, name, watch, options: option, record });
  return EXIT.fine;
}

export async function run(name: string, flags: PlayFlags): Promise<number> {
  expectNoSourceAt("--record", flags.record, name, flags.load);
  if (flags.join === undefined && (flags.name !== undefined || flags.watch)) fail("--name and --watch go with --join.");
  if (flags.web) return (await import("./play-web.js")).run(name, flags);
  const { seed, players, option: options, record, resume, load } = flags;
  try {
    if (flags.join !== undefined) return await join(name, flags.join, flags);
    const { resumable } = await play(await loadGame(name), { seed, players, options, record, resume, load });
    if (resumable) print(`To carry on later: ${PROGRAM} play ${quoted(name)} --resume`);
    return EXIT.fine;
  } catch (error) {
    if (!(error instanceof GameCrash)) throw error;
    complain(`The game stopped.\n${located(error.cause, error.site)}`);
    if (error.replayFile)
      complain(
        `Attach this replay to a bug report. To see it again:\n  ${PROGRAM} replay ${quoted(error.replayFile)} --game ${quoted(name)}`,
      );
    return EXIT.fault;
  }
}

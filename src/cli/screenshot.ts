import { Engine } from "../core/engine.js";
import { fail } from "../core/errors.js";
import { resolveOptions } from "../core/options.js";
import { Director } from "../graphics/director.js";
import type { Painter } from "../graphics/painter.js";
import { Transcript } from "../graphics/transcript.js";
import { writeAtomically } from "../hosts/node/files.js";
import { offscreenPainter, pngOf } from "../hosts/node/pixels.js";
import { hangIn } from "../hosts/node/watchdog.js";
import { inSlices } from "../testing/examine.js";
import { loadGame, located } from "../tooling/load.js";
import { loadAssetsOf } from "../tooling/pack-assets.js";
import { complain, EXIT, type JsonFlag, printJson, report, type StartFlags } from "./output.js";
import { pictureOfFile } from "./picture-of-file.js";

interface Flags extends StartFlags, JsonFlag {
  out: string;
  ticks: number;
  scale: number;
}

function write(painter: Painter, flags: Flags): number {
  const { width, height } = painter.context.canvas;
  writeAtomically(flags.out, pngOf(painter));
  report(flags, { ok: true, out: flags.out, width, height }, `Wrote ${flags.out} (${width}x${height}).`);
  return EXIT.fine;
}

export async function run(name: string, flags: Flags): Promise<number> {
  if (!/\.png$/i.test(flags.out)) fail(`--out must name a .png file, not "${flags.out}".`);
  const picture = await pictureOfFile(name, flags.scale);
  if (picture) return write(picture, flags);
  const game = await loadGame(name);
  const options = resolveOptions(game, flags.option);
  await loadAssetsOf(game);
  const engine = new Engine(game);
  const show = game.screen ? new Director() : new Transcript();
  const painter = offscreenPainter(game.screen ?? Transcript.SCREEN, flags.scale);
  const step = (): boolean => {
    if (engine.data) engine.step([]);
    else engine.start({ seed: flags.seed, options });
    show.afterTick(engine);
    if (engine.data.tick < flags.ticks && engine.playing && game.screen) return true;
    painter.begin(flags.scale);
    show.draw(engine, painter);
    return false;
  };
  try {
    if (!inSlices(5000, step)) throw hangIn(engine);
  } catch (error) {
    const message = located(error, engine.current?.site);
    complain(`The game stopped on tick ${engine.data.tick}.\n${message}`);
    if (flags.json) printJson({ ok: false, error: message });
    return EXIT.fault;
  }
  return write(painter, flags);
}

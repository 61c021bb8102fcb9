import type { TileMap } from "../../assets/tile-map.js";
import type { RunData } from "../../core/data.js";
import type { AnyGame } from "../../core/definition.js";
import { Engine } from "../../core/engine.js";
import type { Heap } from "../../state/heap.js";
import { optionsStillTaken } from "../../state/save.js";
import { startFrom } from "../../state/start.js";
import { type ClassSample, pack, type Sample, sampleClasses, sampleOf, unpack } from "./defaults.js";
import { partyFor } from "./journey.js";

/** Something that a game's code makes once, and that a run then keeps. An edit to it cannot reach that run. */
export interface Build {
  /** Such as "setup". */
  maker: string;
  /** True if it is a whole run's data. */
  isRun: boolean;
  /** Absent if making it threw. */
  heap: Heap | undefined;
}

/** What one version of a game makes, for the next to compare with what it makes itself. */
export interface Samples {
  classes: Record<string, ClassSample>;
  options: Sample;
  profile: Sample;
  builds: Record<string, Build>;
}

/** The run with one of its scenes entered afresh. */
function entered(game: AnyGame, data: RunData, index: number): RunData {
  const engine = new Engine(game);
  const copy = unpack<RunData>(
    pack(() => data, game.kinds),
    game.kinds,
  ) as RunData;
  engine.adopt({ ...copy, outcome: "playing", scenes: copy.scenes.slice(0, index) });
  engine.enter(data.scenes[index].name);
  return engine.flushed();
}

/** The last run that each game's `setup` was sampled for. It may be slow, and one start always gives the same. */
const setups = new WeakMap<AnyGame, { start: string; heap: Heap | undefined }>();

function setupOf(game: AnyGame, data: RunData): Heap | undefined {
  const { seed, highScores } = data;
  // What it makes for each player, it must make for as many as the run has.
  const players = partyFor(
    game,
    data.players?.map(() => ({})),
  );
  const fresh = { seed, options: optionsStillTaken(game, data.options), highScores, players };
  const start = JSON.stringify(fresh);
  if (setups.get(game)?.start !== start)
    setups.set(game, { start, heap: pack(() => startFrom(new Engine(game), fresh).flushed(), game.kinds) });
  return setups.get(game)?.heap;
}

/** Runs `setup`, each constructor, and `onEnter` for each scene that `data` is in. It changes nothing in `data`. */
export function samplesOf(game: AnyGame, data: RunData): Samples {
  const { kinds, options, config } = game;
  const builds: Samples["builds"] = {
    setup: { maker: game.guide ? "The world" : "setup", isRun: true, heap: setupOf(game, data) },
  };
  const add = (id: string, maker: string, isRun: boolean, make: () => object): void => {
    builds[id] = { maker, isRun, heap: pack(make, kinds) };
  };
  for (const [index, { name, id }] of data.scenes.entries())
    if (index > 0) add(`scene ${id}`, `onEnter of "${name}"`, true, () => entered(game, data, index));
  for (const asset of kinds.assets) {
    const name = kinds.constants.get(asset);
    if ("objects" in asset)
      add(`map ${name}`, `The map "${name}"`, false, () => ({ objects: (asset as TileMap).objects() }));
  }
  return {
    classes: sampleClasses(kinds),
    options: sampleOf(options, kinds),
    profile: sampleOf(config.profile, kinds),
    builds,
  };
}

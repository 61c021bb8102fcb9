import type { RunData } from "../../core/data.js";
import type { AnyGame } from "../../core/definition.js";
import { messageOf } from "../../core/errors.js";
import type { Fields } from "../../state/forms.js";
import { OutdatedSaveError, openSave, readSave, type SaveFile, saveOf, shapeFrom } from "../../state/save.js";
import { recordProfile, unpackProfile } from "../../state/start.js";
import type { LiveRun } from "../player/live-run.js";
import type { Sitting } from "../player/sitting.js";
import type { Line } from "../player/slots.js";
import { fieldsOf, takeDefaults } from "./defaults.js";
import type { Journey } from "./journey.js";
import { type Samples, samplesOf } from "./samples.js";
import type { Stale } from "./stale.js";
import { takeOptions, Upgrade } from "./upgrade.js";

/** A run, as one version of a game leaves it for another. It is plain data, because the two share no classes. */
export interface Handover {
  journey: Journey;
  /** The last whole tick at or before the one that was shown. The journey may go on from it. */
  at: number;
  /** The tick to show. */
  shown: number;
  /** The run on tick `at`, or why it could not be saved. */
  save: SaveFile | string;
  transcript: Line[];
  samples: Samples;
  stale: Stale;
  sitting: Sitting;
  /** Set if a search found it. It is "touched" once the author has played on in it, or changed it by hand. */
  found?: "untouched" | "touched";
  /** For one that has been replaced: by what, such as "the restart". */
  replacedBy?: string;
}

export function handoverOf(
  run: LiveRun,
  rest: Pick<Handover, "journey" | "shown" | "stale" | "sitting" | "found">,
): Handover {
  const { definition } = run.engine;
  const data = run.engine.flushed();
  let save: Handover["save"];
  try {
    save = saveOf(definition, data, { shape: run.shape });
  } catch (error) {
    save = `Its state cannot be saved: ${messageOf(error)}.`;
  }
  return { ...rest, at: data.tick, save, transcript: [...run.transcript], samples: samplesOf(definition, data) };
}

/** A handover's run under this version's code. */
export interface Carried {
  data: RunData;
  save: SaveFile;
  /** The fields whose new defaults it has taken. */
  taken: string[];
  /** Sentences on the fields that seem to have been renamed. */
  renamed: string[];
  stale: Stale;
}

/** Carries a run over to this version of its game, or says why that cannot be done. */
export function carry(game: AnyGame, { save, samples, stale }: Handover): Carried | string {
  if (typeof save === "string") return save;
  try {
    // An author who has written a migration means it to be used.
    const migrates = save.gameVersion < game.version && game.config.migrate;
    const { data } = migrates ? openSave(game, save) : readSave(game, save, { edited: true });
    // First, so that a `setup` that throws or hangs is run no more than it must be.
    const shape = shapeFrom(game, { ...data, options: takeOptions(game, samples, data.options) });
    const upgrade = new Upgrade(game, samples, data);
    upgrade.apply(stale);
    game.checkSave?.(data.state);
    for (const { held } of [data.input, ...(data.inputs ?? [])])
      for (const action of held.keys()) if (!game.owner.actions.includes(action)) held.delete(action);
    return {
      data,
      save: saveOf(game, data, { shape }),
      taken: [...upgrade.taken],
      renamed: upgrade.renamed,
      stale: upgrade.stale,
    };
  } catch (error) {
    // The author made no save.
    return (error instanceof OutdatedSaveError ? error.reason : messageOf(error)).replace("This save", "The run");
  }
}

/** A quick look at whether `carry` is likely to work. */
export function mayFit(game: AnyGame, { save }: Handover): boolean {
  try {
    if (typeof save === "string") return true;
    const { data } = readSave(game, save, { edited: true });
    game.checkSave?.(data.state);
    return true;
  } catch {
    return false;
  }
}

/** A handover's journey, starting with this version's defaults wherever it started with the old ones. */
export function journeyOf(game: AnyGame, { journey, samples }: Handover): Journey {
  const { start } = journey;
  const { kinds, config } = game;
  const profile = config.profile && start.profile && unpackProfile(game, start.profile);
  if (profile)
    takeDefaults(profile as Fields, fieldsOf(samples.profile, kinds), structuredClone(config.profile), kinds);
  return {
    ...journey,
    start: {
      ...start,
      options: takeOptions(game, samples, start.options),
      profile: profile && recordProfile(game, profile, start.profile?.removed),
    },
  };
}

import type { AnyGame } from "../core/definition.js";
import { drawingOf, showOf } from "../graphics/show.js";
import { loadAssets, pngOf } from "../hosts/pictures.js";
import { Playback } from "../state/playback.js";
import type { ReplayFile } from "../state/recorder.js";
import type { Survey } from "../testing/search/survey.js";

/** A picture of how far a search got, as the bytes of a PNG file. */
export async function mapOf(game: AnyGame, survey: Survey, win: ReplayFile | undefined): Promise<Uint8Array> {
  await loadAssets(game);
  const playback = new Playback(game, win ?? survey.deepest).begin();
  playback.seek(Infinity);
  return pngOf(drawingOf(playback.engine, showOf(playback.engine), 1));
}

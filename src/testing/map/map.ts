// A picture of a level, with where a search went in it and where it died.
import type { AnyGame } from "../../core/definition.js";
import { attempt } from "../../core/errors.js";
import { DrawList, displaySize } from "../../graphics/draw-list.js";
import { type Show, screenOf, showOf } from "../../graphics/show.js";
import { counted } from "../../hosts/counted.js";
import { loadAssets, pngOf } from "../../hosts/pictures.js";
import type { ReplayFile } from "../../state/recorder.js";
import { WON } from "../search/archive.js";
import type { Chart, Survey } from "../search/survey.js";
import { cameraScenery, unsplit } from "./camera-scenery.js";
import { placeFinder } from "./place.js";
import { frameOf, play } from "./playing.js";
import { plotOf, type Scenery } from "./scenery.js";
import { screenScenery } from "./screen-scenery.js";
import { chartSheet, frameSheet, type Sheet } from "./sheet.js";
import { stepFor } from "./sighting.js";
import { type Trail, trailOf } from "./trail.js";

/** Beyond this a place has run away, and numbers are too coarse to draw with. */
const FURTHEST = 1e12;

/** The level as it is on entering, before anything in it has been taken or killed. */
function sceneryOf(game: AnyGame, chart: Chart, trail: Trail | undefined): Scenery | undefined {
  const step = stepFor(chart.spots, chart.cell);
  const from = (replay: ReplayFile): Scenery | undefined => {
    const engine = play(game, replay);
    const place = engine && placeFinder(chart.axes)(engine);
    if (!place) return undefined;
    unsplit(engine, place);
    return engine.stage.data.camera
      ? cameraScenery(engine, place, chart.spots, step)
      : screenScenery(engine, place, chart, step, trail);
  };
  // The player may not show at first, while blinking or behind a fade, so later moments are tried too.
  const leg = trail?.legs[0] ?? [];
  const later = trail
    ? [1, leg.length >> 1].map((i) => ({ ...trail.replay, fault: undefined, ticks: leg[i].tick }))
    : [];
  for (const replay of [chart.entry, ...later]) {
    const scenery = attempt(() => from(replay));
    if (scenery) return scenery;
  }
  return undefined;
}

function lastFrameSheet(game: AnyGame, replay: ReplayFile, run: string): Sheet {
  let show: Show | undefined;
  const engine = play(game, replay, (each, input) => {
    if (show) show.afterTick(each, input);
    else show = showOf(each);
  });
  return frameSheet(engine ? frameOf(engine, show) : new DrawList(screenOf(game), 1), [
    engine ? `${game.name}: the end of the ${run}, on tick ${engine.data.tick}` : `${game.name} would not start`,
    "There is no map, because the search found no pair of numbers, such as x and y, that says where the player is.",
  ]);
}

/** Lays a map out. The game's pictures must have been loaded before it is painted. */
export function sheetOf(game: AnyGame, survey: Survey, win?: ReplayFile): Sheet {
  const spots = survey.chart?.spots.filter(({ x, y }) => Math.abs(x) < FURTHEST && Math.abs(y) < FURTHEST) ?? [];
  if (!survey.chart || spots.length === 0)
    return lastFrameSheet(game, win ?? survey.deepest, win ? "winning run" : "best run");
  const chart = { ...survey.chart, spots, cell: survey.chart.cell > 0 ? survey.chart.cell : 1 };
  const trail = trailOf(game, chart, win ? [win, survey.deepest] : [survey.deepest]);
  const scenery = game.screen && sceneryOf(game, chart, trail);
  const deaths = spots.reduce((sum, spot) => sum + spot.deaths, 0);
  const tally = `${counted(spots.length, "place")} reached, ${counted(deaths, "death")}`;
  const paragraphs = [`${game.name}: ${tally}, ${win || survey.depth >= WON ? "won" : "not won"}`];
  if (!scenery)
    paragraphs.push("The level is not shown, because these places could not be found in what the game draws.");
  if (trail?.cutAtTick !== undefined)
    paragraphs.push(
      `The line stops at tick ${trail.cutAtTick} of ${trail.replay.ticks}, since the rest is slow to play.`,
    );
  const legs = trail?.legs ?? [];
  return chartSheet(
    scenery ?? plotOf([...spots, ...legs.flat()], chart.cell),
    displaySize(screenOf(game), 1),
    chart,
    legs,
    {
      paragraphs,
      run: win && trail?.replay === win ? "winning run" : "best run",
    },
  );
}

/** A picture of how far a search got, as the bytes of a PNG file. */
export async function mapOf(game: AnyGame, survey: Survey, win: ReplayFile | undefined): Promise<Uint8Array> {
  // Where the search went is worth seeing even without the game's pictures.
  await loadAssets(game).catch(() => {});
  return pngOf(sheetOf(game, survey, win).drawing);
}

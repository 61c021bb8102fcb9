// How well `solve` and `fuzz` play, beside the first release's `fuzz` and blind input. `--unrivalled` leaves those two out.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadGame, simulate } from "../dist/src/testing/index.js";
import { PLANTED } from "./games/planted.js";
import { figure, median, race, table, verdict } from "./measure.js";
import { blind, RELEASE, release, today } from "./searchers.js";

const PUZZLES = join(process.env.TICKWRIGHT_SAMPLES ?? "../shared/samples", "sokoban/boxoban.txt");
const sourceOf = (game) => readFileSync(join("bench/games", game), "utf8");
const ours = (game, code = sourceOf(game)) => ({ game, files: { [game]: code } });
const wins = (results) => results.filter(({ reached }) => reached);
const score = (results) => `${wins(results).length} of ${results.length}`;

/** The most seconds by which today's command has outlasted its `--seconds`, with nothing to shorten and with something. */
const overrun = [0, 0];

function play(task) {
  const result = today(task);
  overrun[+result.reached] = Math.max(overrun[+result.reached], result.seconds - task.seconds);
  return result;
}

/** Plays some tasks, and tells how each went. A rival uses all its time on most, so it may get only every `nth`. */
function contest(tasks, rivals, nth = 1) {
  const results = tasks.map((task) => {
    const result = play(task);
    const { inputs } = result.findings[0] ?? result;
    console.log(
      `- ${task.name}: ${result.reached ? `${inputs} inputs` : "not reached"}, ${figure(result.seconds)} s with shortening`,
    );
    return result;
  });
  const some = tasks.filter((_, i) => i % nth === 0);
  return { results, others: rivals.map((rival) => score(some.map(rival))) };
}

function levels(rivals) {
  const tasks = Array.from({ length: 20 }, (_, i) => {
    const [game, tiles] = [i % 2 ? "caves.ts" : "hills.ts", 150 + Math.round((250 * i) / 19)];
    return {
      ...ours(game),
      name: `${game}, ${tiles} tiles`,
      goal: "won",
      seconds: 10,
      seed: 101 + i,
      options: { tiles },
    };
  });
  const { results, others } = contest(tasks, rivals, 3);
  const met = wins(results).length >= 0.95 * tasks.length;
  return [["Levels of 150 to 400 tiles, 10 s each", score(results), ...others, "95%", verdict(met)]];
}

function puzzles(rivals) {
  if (!existsSync(PUZZLES))
    return [["Crate puzzles: SKIPPED. Set TICKWRIGHT_SAMPLES to a folder with sokoban/boxoban.txt"]];
  const tasks = readFileSync(PUZZLES, "utf8")
    .split(/^; */m)
    .slice(1)
    .map((text) => {
      const [name, ...rows] = text.trim().split(/\r?\n/);
      return {
        ...ours("crates.ts"),
        name: `puzzle ${name}`,
        goal: "won",
        seconds: 20,
        options: { level: rows.join("/") },
      };
    });
  const { results, others } = contest(tasks, rivals, 3);
  return [["Crate puzzles, 20 s each", score(results), ...others, "16", verdict(wins(results).length >= 16)]];
}

function bundled(rivals) {
  const platformer = resolve("examples/platformer/game.ts");
  const tasks = [
    { name: "The platformer", game: platformer, from: platformer },
    { name: "Space", game: "space", from: "tickwright/games/space" },
    { name: "The Last Lamp", game: "lighthouse", from: "tickwright/games/lighthouse" },
    {
      ...{ name: "Tetromino to level 2", game: "tetromino", from: "tickwright/games/tetromino" },
      ...{ goal: "level 2", test: "game.state.level >= 2" },
    },
  ];
  return tasks.map((task) => {
    const { results, others } = contest([{ goal: "won", seconds: 60, ...task }], rivals);
    const [{ reached, seconds }] = results;
    const won = others.map((each) => (each.startsWith("1") ? "won" : "no"));
    return [`${task.name}, 60 s`, reached ? `won in ${figure(seconds)} s` : "no", ...won, "won", verdict(reached)];
  });
}

function faults(rivals) {
  const tasks = Object.entries(PLANTED).map(([name, { game, mend, bug }]) => ({
    ...ours(
      game,
      sourceOf(game).replace(mend, () => bug),
    ),
    name,
    seconds: 20,
  }));
  const { results, others } = contest(tasks, rivals);
  const sound = [...new Set(tasks.map(({ game }) => game))].map((game) => play({ ...ours(game), seconds: 20 }));
  const alarms = wins(sound).length;
  const inputs = median(wins(results).map(({ findings }) => findings[0].inputs));
  return [
    [
      "Planted faults, 20 s each",
      `${score(results)}, median ${inputs} inputs`,
      ...others,
      "9",
      verdict(wins(results).length >= 9),
    ],
    ["False alarms, in the same games mended", score(sound), ...rivals.map(() => "-"), "0", verdict(alarms === 0)],
  ];
}

async function speed(rivals) {
  const meadow = (options) => ({ ...ours("meadow.ts"), seconds: 10, options: { side: 4, stones: 0, ...options } });
  const speedOf = (player, task) => {
    const { ticks, seconds } = player(task);
    return ticks / seconds;
  };
  const grid = [play, ...rivals].map((each) => speedOf(each, meadow({ side: 512 })) / speedOf(each, meadow({})));
  const run = simulate(await loadGame("bench/games/meadow.ts"), { options: { stones: 1000 } });
  const { ms } = await race({ ms: () => run.step(2000) && 2000 });
  const stones = [play, ...rivals].map(
    (each) => (speedOf(each, { ...meadow({ stones: 1000 }), threads: 1 }) * ms) / 1000,
  );
  return [
    ["Speed with a 512x512 grid, over that without", ...grid.map(figure), "0.33", verdict(grid[0] >= 1 / 3)],
    ["Speed with 1,000 still objects, over `simulate`'s", ...stones.map(figure), "0.33", verdict(stones[0] >= 1 / 3)],
  ];
}

const PARTS = { levels, puzzles, bundled, faults, speed };

/** A flag such as `--puzzles` runs only that part. */
export async function searching({ flags }) {
  const rivals = flags.includes("--unrivalled") ? [] : [release, blind];
  const chosen = Object.keys(PARTS).filter((name) => flags.includes(`--${name}`));
  const rows = [];
  for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) rows.push(...(await PARTS[name](rivals)));
  console.log();
  table(["Work", "Tickwright", ...(rivals.length > 0 ? [`${RELEASE}'s fuzz`, "Blind input"] : []), "Target", ""], rows);
  console.log(
    `At worst it ran ${figure(overrun[0])} s over with nothing found, and ${figure(overrun[1])} s with shortening.\n`,
  );
}

// Plays a game with input chosen by chance alone, on every core, and begins again whenever it ends.
// Its argument is one task of searching.js, and it prints whether it got there and how many ticks it played.
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { createRandom } from "../dist/src/core/random.js";
import { drawBlind } from "../dist/src/testing/faults.js";
import { loadGame, simulate } from "../dist/src/testing/index.js";

const LONGEST_RUN = 20_000;
const VERBS = ["take", "drop", "use", "open", "examine", "read", "light", "unlock", "give", "put"];
const WAYS = ["north", "south", "east", "west", "up", "down", "in", "out"];

const hasNaN = (value, seen = new Set()) =>
  Number.isNaN(value) ||
  (Object(value) === value && !seen.has(value) && Object.values(value).some((each) => hasNaN(each, seen.add(value))));

/** Holds each action or not, and perhaps clicks, for up to a third of a second. In a text game it types a line. */
function fumble(run, { controls, screen }, random) {
  if (!screen) {
    const noun = () => random.pick(random.pick(run.said.slice(-20)).match(/[a-z]{3,}/g) ?? WAYS);
    return run.type(random.chance(0.4) ? random.pick(WAYS) : `${random.pick(VERBS)} ${noun()}`);
  }
  for (const action of Object.keys(controls)) run[random.chance(0.4) ? "press" : "release"](action);
  run[random.chance(0.3) ? "click" : "point"](random.int(0, screen.width - 1), random.int(0, screen.height - 1));
  run.step(random.int(1, 20));
}

async function play({ game: name, goal, seed, options, index, endsAt }) {
  const game = await loadGame(name);
  const random = createRandom(index + 1);
  const isReached = (run) => (goal === "won" ? run.outcome === "won" : game.goals.get(goal)(run.game));
  let ticks = 0;
  while (Date.now() < endsAt) {
    const run = simulate(game, { seed: goal ? seed : random.int(1, 1e6), options });
    try {
      for (let moves = 1; run.outcome === "playing" && run.tick < LONGEST_RUN && Date.now() < endsAt; moves++) {
        fumble(run, game, random);
        if (goal && isReached(run)) return { reached: true, ticks };
        if (goal || (moves % 16 > 0 && run.outcome === "playing")) continue;
        drawBlind(run.engine);
        if (hasNaN(run.state)) return { reached: true, ticks };
      }
    } catch (error) {
      if (goal) throw error;
      return { reached: true, ticks };
    }
    ticks += run.tick;
  }
  return { reached: false, ticks };
}

if (isMainThread) {
  const task = JSON.parse(process.argv[2]);
  const endsAt = performance.timeOrigin + 1000 * task.seconds;
  const results = await Promise.all(
    Array.from({ length: task.threads ?? availableParallelism() }, async (_, index) => {
      const worker = new Worker(new URL(import.meta.url), { workerData: { ...task, index, endsAt } });
      const result = await new Promise((resolve, reject) => worker.on("message", resolve).on("error", reject));
      if (!result.reached) return result.ticks;
      console.log(JSON.stringify(result));
      process.exit();
    }),
  );
  console.log(JSON.stringify({ reached: false, ticks: results.reduce((sum, ticks) => sum + ticks) }));
} else parentPort.postMessage(await play(workerData));

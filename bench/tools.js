import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { FAULTY } from "../tests/helpers/faulty.js";
import { bundle } from "./browser.js";
import { timed } from "./command.js";
import { figure, same, table, verdict } from "./measure.js";
import { lockAndKey, treasureHunt } from "./worlds.js";

export function fuzzing() {
  const rows = Object.entries(FAULTY).map(([name, { files, flags }]) => {
    const { findings, seconds } = timed(files, `fuzz index.ts --seconds 30 --first ${flags}`);
    return [
      name,
      figure(seconds),
      findings[0]?.inputs,
      findings[0]?.ticks,
      verdict(findings.length > 0 && seconds <= 10),
    ];
  });
  table(["Fault", "Seconds to find and shrink", "Inputs", "Ticks", "Within 10 s"], rows);
}

/** The whole command on each world: what it has proven when it ends. */
function verdicts(worlds) {
  const rows = Object.entries(worlds).map(([name, [file, text]]) => {
    const { complete, states, win, deadEnd, deadStates, cpuSeconds, megabytes } = timed({ [file]: text }, [
      "explore",
      file,
    ]);
    const stuck = deadEnd ? `${deadEnd.length} commands` : deadStates === "0" ? "none" : "not proven";
    const counted = complete ? Number(states).toExponential(0) : "not counted";
    return [
      name,
      win ? `${win.length} commands` : "not found",
      stuck,
      counted,
      figure(cpuSeconds),
      Math.round(megabytes),
    ];
  });
  table(["World", "Win", "Dead end", "States", "CPU seconds", "Peak MB"], rows);
}

/** With `--world=F`, which can be given many times, it explores only those files. `--hunts` and `--locks` run one table each. */
export function exploring({ flags }) {
  const files = flags.flatMap((flag) => /^--world=(.+)/.exec(flag)?.[1] ?? []);
  const read = (file) => [basename(file), readFileSync(resolve(process.env.INIT_CWD ?? ".", file))];
  if (files.length > 0) return verdicts(Object.fromEntries(files.map((file) => [file, read(file)])));
  const small = { rooms: 15, things: 12, treasures: 3, doors: 2, oil: 40, walker: true };
  const hunts = {
    "15 rooms, 12 things, 2 doors, a walker, 40 turns of oil": treasureHunt({ ...small, carryLimit: 99 }),
    "The same with a carry limit of 6": treasureHunt(small),
    "30 rooms, 20 things, 4 doors, a carry limit of 6, a lamp that needs no oil": { ...treasureHunt(), everyTurn: [] },
    "The same with 100 turns of oil": treasureHunt(),
    "The same with 100 turns to win in, too": treasureHunt({ clock: 100 }),
  };
  if (!flags.includes("--locks"))
    verdicts(
      Object.fromEntries(Object.entries(hunts).map(([name, world]) => [name, ["w.json", JSON.stringify(world)]])),
    );
  if (!flags.includes("--hunts")) locks();
}

function locks() {
  const kinds = {
    plain: {},
    "carry limit 3": { carryLimit: 3 },
    "one-way": { oneWay: true },
    both: { carryLimit: 3, oneWay: true },
    bushy: { bushy: true },
  };
  const rows = [
    [40, 12, 3],
    [60, 20, 10],
    [100, 30, 60],
  ].flatMap(([rooms, items, most]) =>
    Object.entries(kinds).map(([name, options]) => {
      const { complete, states, cpuSeconds, megabytes } = timed(
        { "w.json": JSON.stringify(lockAndKey({ rooms, items, ...options })) },
        "explore w.json --seconds 60",
      );
      const met = complete && cpuSeconds <= most && (rooms > 60 || megabytes <= 1000);
      return [
        `${rooms}, ${items}`,
        name,
        complete ? Number(states).toExponential(0) : "not proven",
        figure(cpuSeconds),
        Math.round(megabytes),
        `${most} s`,
        verdict(met),
      ];
    }),
  );
  table(["Rooms, items", "World", "States", "CPU seconds", "Peak MB", "Target", ""], rows);
}

export async function placements() {
  const code =
    'export { perft } from "../tests/helpers/perft.ts"; export { emptyBoard } from "../games/tetromino/board.ts"; export { MODERN_SHAPES } from "../games/tetromino/srs.ts";';
  const { perft, emptyBoard, MODERN_SHAPES } = await import(
    `data:text/javascript,${encodeURIComponent(await bundle(code, { format: "esm" }))}`
  );
  const began = performance.now();
  const count = perft(emptyBoard(40), new Array(6).fill(MODERN_SHAPES.I));
  same("placements", [count, 33_325_345]);
  console.log(
    `IIIIII can be placed in ${count.toLocaleString("en-US")} ways, as published (${figure((performance.now() - began) / 1000)} s).\n`,
  );
}

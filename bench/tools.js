import { FAULTY } from "../tests/helpers/faulty.js";
import { bundle } from "./browser.js";
import { timed } from "./command.js";
import { figure, same, table, verdict } from "./measure.js";
import { lockAndKey } from "./worlds.js";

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

export function exploring() {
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
      const { complete, states, seconds, megabytes } = timed(
        { "w.json": JSON.stringify(lockAndKey({ rooms, items, ...options })) },
        "explore w.json --seconds 60",
      );
      const met = complete && seconds <= most && (rooms > 60 || megabytes <= 1000);
      return [
        `${rooms}, ${items}`,
        name,
        complete ? Number(states).toExponential(0) : "not proven",
        figure(seconds),
        Math.round(megabytes),
        `${most} s`,
        verdict(met),
      ];
    }),
  );
  table(["Rooms, items", "World", "States", "Seconds", "Peak MB", "Target", ""], rows);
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

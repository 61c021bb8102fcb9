export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Times some contestants in turn, round after round, so that a slow moment of the machine falls on them all.
 * Each is a function that does some work and may return how many units that was. Gives median milliseconds a unit.
 */
export async function race(contestants, rounds = 9) {
  const times = Object.fromEntries(Object.keys(contestants).map((name) => [name, []]));
  for (let round = -2; round < rounds; round++) {
    for (const [name, work] of Object.entries(contestants)) {
      const began = performance.now();
      const units = (await work()) ?? 1;
      if (round >= 0) times[name].push((performance.now() - began) / units);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}

export function same(what, values) {
  if (new Set(values).size > 1)
    throw new Error(`The contestants did different work: ${what} were ${values.join(", ")}.`);
}

export const figure = (value) =>
  Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString("en-US", { maximumFractionDigits: 5 });

export function table(head, rows) {
  console.log([head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n"), "\n");
}

export const verdict = (met) => (met ? "met" : "MISSED");

import { writeFileSync } from "node:fs";
import { launch, pageWith } from "./browser.js";
import { figure, median, same, table, verdict } from "./measure.js";
import { LOOPED } from "./swarm.js";

const PEERS = {
  "Phaser 4.3": "phaser",
  "LittleJS 1.20": "littlejs",
  "Excalibur 1.0": "excalibur",
  "KAPLAY 3001": "kaplay",
};
const VARIANTS = ["mixed sizes", "one huge object", "far-flung", "composed objects", "5% born and killed"];
const ROUNDS = 11;

async function enter(browser, who, count, variant) {
  const maker = PEERS[who]
    ? `import { make } from "./peers/${PEERS[who]}.js";`
    : `import { ${who} as make } from "./swarm.js";`;
  const page = await pageWith(
    browser,
    `${maker} import { boxesFor } from "./swarm.js"; window.begin = (...how) => make(boxesFor(...how), how[1]);`,
  );
  await page.evaluate(
    async (how) => {
      window.swarm = await begin(...how);
      // From here on it moves only when it is told to.
      window.requestAnimationFrame = () => 0;
    },
    [count, variant],
  );
  return { page, times: [], ticks: 0, batch: PEERS[who] ? Math.ceil(5000 / count) : Math.ceil(600_000 / count) };
}

/** Runs the entrants in turn, and gives each its median milliseconds a tick and its contacts. */
async function contest(entrants) {
  for (let round = -3; round < ROUNDS; round++) {
    for (const entrant of entrants) {
      const ms = await entrant.page.evaluate((ticks) => {
        const began = performance.now();
        for (let i = 0; i < ticks; i++) swarm.tick();
        return (performance.now() - began) / ticks;
      }, entrant.batch);
      entrant.ticks += entrant.batch;
      if (round >= 0) entrant.times.push(ms);
    }
  }
  const finish = async ({ page, times, ticks }) => {
    const { contacts, bytes } = await page.evaluate(
      () => gc() ?? { contacts: swarm.contacts, bytes: performance.memory.usedJSHeapSize },
    );
    await page.context().close();
    return { ms: median(times), contacts, perTick: contacts / ticks, bytes };
  };
  return Promise.all(entrants.map(finish));
}

function chart(rows) {
  const most = Math.max(...rows.map(([, ms]) => ms));
  const bars = rows.map(([name, ms], i) => {
    const [y, width] = [44 + 30 * i, Math.max(1.5, (420 * ms) / most)];
    const bar = `<rect x="150" y="${y}" width="${width.toFixed(1)}" height="20" fill="${name === "Tickwright" ? "#1f8a4c" : "#7a86a8"}"/>`;
    return `<text x="140" y="${y + 15}" text-anchor="end">${name}</text>${bar}<text x="${(158 + width).toFixed(1)}" y="${y + 15}">${figure(ms)}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="${54 + 30 * rows.length}" font-family="sans-serif" font-size="14"><rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="24" font-weight="bold">Milliseconds a tick for 10,000 moving boxes (less is better)</text>\n${bars.join("\n")}\n</svg>\n`;
}

export async function peers({ chartFile }) {
  const browser = await launch();
  const names = ["floor", "tickwright", ...Object.keys(PEERS)];
  const results = [];
  for (const count of [1000, 10_000]) {
    const entrants = [];
    for (const who of names) entrants.push(await enter(browser, who, count));
    const [floor, ours, ...others] = await contest(entrants);
    same("contacts", [floor.contacts, ours.contacts]);
    // Each peer bounces in its own way, so its boxes drift from the floor's, but it must meet about as many.
    for (const [i, { perTick }] of others.entries())
      if (Math.abs(perTick / floor.perTick - 1) > 0.3)
        same(`${names[i + 2]}'s contacts a tick`, [floor.perTick, perTick]);
    results.push([floor, ours, ...others]);
  }
  await browser.close();
  const [small, large] = results;
  const labels = ["Hand-written grid", "Tickwright", ...Object.keys(PEERS)];
  table(
    ["ms a tick", "1,000", "10,000", "Times Tickwright's, at 10,000", "Contacts a tick"],
    labels.map((name, i) => [
      name,
      figure(small[i].ms),
      figure(large[i].ms),
      figure(large[i].ms / large[1].ms),
      figure(large[i].perTick),
    ]),
  );
  console.log(
    `Tickwright takes ${figure(large[1].ms / large[0].ms)}x the hand-written grid (at most 3): ${verdict(large[1].ms <= 3 * large[0].ms)}\n`,
  );
  if (chartFile) writeFileSync(chartFile, chart(labels.map((name, i) => [name, large[i].ms])));
}

export async function swarms() {
  const browser = await launch();
  const entrants = [];
  for (const how of [
    ["floor", 10_000],
    ["floor", 100_000],
    ["tickwright", 10_000],
    ["tickwright", 100_000],
    ["tickwright", 10_000, LOOPED],
    ...VARIANTS.map((variant) => ["tickwright", 10_000, variant]),
  ])
    entrants.push(await enter(browser, ...how));
  const [floor, hugeFloor, plain, huge, looped, ...variants] = await contest(entrants);
  await browser.close();
  same("contacts", [hugeFloor.contacts, huge.contacts]);
  same("contacts", [floor.contacts, plain.contacts, looped.contacts]);
  const row = (name, { ms }, most) => [
    name,
    figure(ms),
    `${figure(ms / plain.ms)}x`,
    `${most}x`,
    verdict(ms <= most * plain.ms),
  ];
  table(
    ["Swarm", "ms a tick", "Times the plain 10,000", "Target", ""],
    [
      row(`100,000, in ${figure(huge.bytes / 1e6)} MB`, huge, 15),
      ...variants.map((result, i) => row(VARIANTS[i], result, 2)),
    ],
  );
  console.log(
    `The plain swarm takes ${figure(plain.ms / floor.ms)}x the hand-written grid, which itself takes ${figure(hugeFloor.ms / floor.ms)}x as long for 100,000.\n`,
  );
  console.log(
    `Written as ${LOOPED}, it takes ${figure(looped.ms / floor.ms)}x the grid (at most 3): ${verdict(looped.ms <= 3 * floor.ms)}\n`,
  );
}

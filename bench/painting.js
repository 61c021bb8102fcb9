// Script time and draw calls for a frame of moving, turning, tinted sprites, beside two engines that paint with WebGL.
import { launch, pageWith } from "./browser.js";
import { figure, median, table, verdict } from "./measure.js";

const PAINTERS = { tickwright: "Tickwright", pixi: "Pixi", phaser: "Phaser" };
const [WARM_UP, ROUNDS, FRAMES] = [60, 11, 20];

async function measure(browser, count) {
  const all = [];
  for (const [file, name] of Object.entries(PAINTERS)) {
    const code = `import { make } from "./painters/${file}.js"; import { offer } from "./painters/scene.js";`;
    const page = await pageWith(browser, `${code} window.ready = offer(make, ${count});`);
    await page.evaluate((frames) => ready.then(() => run(frames)), WARM_UP);
    all.push({ name, page, means: [] });
  }
  // In turn, so that a slow moment of the machine falls on them all. A round's mean takes in the collecting of garbage.
  for (let round = 0; round < ROUNDS; round++) {
    for (const each of all) {
      const { times } = await each.page.evaluate((frames) => run(frames), FRAMES);
      each.means.push(times.reduce((sum, ms) => sum + ms) / FRAMES);
    }
  }
  for (const each of all) {
    const { name, page } = each;
    const { brightness } = Object.assign(each, await page.evaluate(() => run(1, true)));
    if (!(Math.abs(brightness / all[0].brightness - 1) < 0.03))
      throw new Error(
        `${name} painted another picture: its brightness is ${brightness}, and ours ${all[0].brightness}.`,
      );
    await page.close();
  }
  return all.map(({ name, means, calls }) => ({ name, ms: median(means), calls }));
}

export async function painting() {
  const browser = await launch();
  const rows = [];
  for (const count of [10_000, 50_000]) {
    const [ours, ...peers] = await measure(browser, count);
    const cell = ({ ms, calls }) => `${figure(ms)} ms, ${calls} ${calls === 1 ? "call" : "calls"}`;
    rows.push([
      count.toLocaleString("en-US"),
      cell(ours),
      ...peers.map((peer) => `${cell(peer)} (${figure(peer.ms / ours.ms)}x)`),
      verdict(ours.calls < 10 && peers.every(({ ms }) => ours.ms < ms)),
    ]);
  }
  await browser.close();
  table(["Sprites", ...Object.values(PAINTERS), "Less than both, in under 10 calls"], rows);
  console.log("This is script time. The painting itself is not timed, since without a GPU it is done in software.\n");
}

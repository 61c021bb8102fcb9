// Paints frames of a game with both painters, in a browser, and compares them there.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { open } from "./browser.js";
import { ROOT } from "./cli.js";

/** Runs in the page. */
async function harness({ Engine, Director, DrawList, CanvasPainter, browserLoader, webgl }, game) {
  const makeCanvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });
  for (const asset of game.kinds.assets) await asset.load?.(browserLoader());
  const [flat, gl] = [makeCanvas(1, 1), makeCanvas(1, 1)];
  const painters = [
    new CanvasPainter(flat.getContext("2d"), makeCanvas),
    webgl.open(gl, makeCanvas, game.screen, game.kinds.constants),
  ];
  const context = gl.getContext("webgl2");
  const draw = context.drawElements.bind(context);
  let calls = 0;
  context.drawElements = (...given) => draw(...given, calls++);
  const pixelsOf = (canvas) => {
    const copy = makeCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  window.paint = ({ options, players, scale = 1, ticks = 0, input = {}, pictures = false, points = [] }) => {
    const engine = new Engine(game).start({ options, players });
    const directors = painters.map(() => new Director());
    let drawings = [];
    for (let tick = 0; tick <= ticks; tick++) {
      if (tick > 0) engine.step(input[tick] ?? []);
      drawings = directors.map((director, i) => {
        director.afterTick(engine);
        const drawing = painters[i].newList?.(scale, false) ?? new DrawList(game.screen, scale);
        director.draw(engine, drawing, 0.5);
        return drawing;
      });
    }
    const [width, height] = drawings[0].display;
    for (const canvas of [flat, gl]) Object.assign(canvas, { width, height });
    calls = 0;
    // Each has the kind of list that a page would give it.
    for (const [i, painter] of painters.entries()) painter.paint(drawings[i]);
    const [a, b] = [flat, gl].map(pixelsOf);
    const gaps = Uint8Array.from({ length: width * height }, (_, i) =>
      Math.max(...[0, 1, 2, 3].map((channel) => Math.abs(a[4 * i + channel] - b[4 * i + channel]))),
    );
    // The mean gap in the worst square of 16 by 16 of the game's pixels, so that one wrong sprite cannot hide.
    const side = Math.round(16 * scale);
    const squares = new Map();
    gaps.forEach((gap, i) => {
      const key = Math.floor((i % width) / side) + width * Math.floor(i / width / side);
      squares.set(key, (squares.get(key) ?? 0) + gap / side ** 2);
    });
    const at = (pixels) => points.map(([x, y]) => [...pixels.slice(4 * (y * width + x)).slice(0, 3)]);
    return {
      mean: gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length,
      worst: Math.max(...squares.values()),
      colors: new Set(new Int32Array(b.buffer)).size,
      calls,
      error: context.getError(),
      flat: at(a),
      gl: at(b),
      pictures: pictures && [flat, gl].map((canvas) => canvas.toDataURL()),
    };
  };
}

/** The script of a page whose `ready` promise gives it `paint`, for the game in a file. */
async function paintersScript(file) {
  const parts = {
    Engine: "core/engine",
    Director: "graphics/director",
    DrawList: "graphics/draw-list",
    CanvasPainter: "graphics/canvas-painter",
    browserLoader: "hosts/browser/loader",
    webgl: "webgl/index",
  };
  const built = (name) => join(ROOT, `dist/src/${name}.js`);
  const contents = [
    ...Object.entries(parts).map(([name, from]) => `import { ${name} } from ${JSON.stringify(built(from))};`),
    `import game from ${JSON.stringify(file)};`,
    `window.ready = (${harness})({ ${Object.keys(parts)} }, game);`,
  ].join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    alias: { tickwright: built("index"), "tickwright/webgl": built("webgl/index") },
    define: { "import.meta.url": "location.href" },
    tsconfigRaw: {},
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

/** Gives a function that paints a frame of the game in a file. Its assets are served from beside it, with no network. */
export async function paintersFor(file) {
  const page = await open("about:blank");
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname;
    return route.fulfill(
      name === "/" ? { contentType: "text/html", body: "<body>" } : { body: readFileSync(join(file, "..", name)) },
    );
  });
  await page.goto("http://localhost/");
  await page.addScriptTag({ content: await paintersScript(file) });
  await page.evaluate(() => window.ready);
  return (frame = {}) => page.evaluate((given) => window.paint(given), frame);
}

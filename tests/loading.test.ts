import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { explore, fuzz, loadGame, simulate } from "tickwright/testing";
import { describe, expect, test } from "vitest";
import { framesOf } from "../src/hosts/stack.js";
import { CHROMIUM, downloadReplay, frames, open, takeFrames } from "./helpers/browser.js";
import { cli, folderWith, ROOT, serve } from "./helpers/cli.js";

test("import.meta.url is text inside a string, each file's own outside one, and moves no line of an error", async () => {
  const cwd = folderWith({
    "lib/where.ts": "export const where = import.meta.url;",
    "game.ts": `import { defineGame } from "tickwright"; import { where } from "./lib/where.js";
interface Unused { import: string }
const words = ["see import.meta.url", 'import.meta.url', \`\${import.meta.url.endsWith("/game.ts")} import.meta.url\`, where.endsWith("/lib/where.ts")];
export default defineGame({ name: "meta", setup: () => words }).onLine(() => [import.meta.url, null.such]);`,
  });
  expect(simulate(await loadGame(cwd)).state).toEqual([
    "see import.meta.url",
    "import.meta.url",
    "true import.meta.url",
    true,
  ]);
  expect(cli("play game.ts", { cwd, input: "x\n" }).stderr).toContain("game.ts:4:101: TypeError");
});

test("a type that is passed on without `type` is let go, however the game is bundled", async () => {
  const cwd = folderWith({
    "shapes.ts": "export interface Size { n: number }\nexport type Name = string;\nexport const size = { n: 3 };",
    "all.ts": `import { Name } from "./shapes.js"; export { Name }; export { Size, size } from "./shapes.js";`,
    "game.ts": `import { defineGame } from "tickwright"; import { size } from "./all.js";
const compare = (a, b, c) => [(a < b), c > (a || b)];
export default defineGame({ name: "types", setup: () => [size.n, compare(1, 2, 3), !import.meta.url] }).onLine(() => {});`,
  });
  expect(simulate(await loadGame(cwd)).state).toEqual([3, [true, true], false]);
  for (const command of ["build game.ts", "fuzz game.ts --ticks 10 --threads 1"])
    expect(cli(command, { cwd }), command).toMatchObject({ status: 0, stderr: "" });
});

test("a stack's frames are read from any browser, and from a folder with brackets in its name", () => {
  const stacks = [
    "Error: at a:1:2\n    at f (/my game (1)/a.ts:3:4)\n    at /x (86)/b.js:5:6",
    "f@http://host/my%20game%20(1)/a.js?1:3:4\n@http://host/b.js:5:6",
  ];
  expect(stacks.map((stack) => framesOf(stack).map(({ file, line, column }) => `${file} ${line} ${column}`))).toEqual([
    ["/my game (1)/a.ts 3 4", "/x (86)/b.js 5 6"],
    ["http://host/my%20game%20(1)/a.js?1 3 4", "http://host/b.js 5 6"],
  ]);
});

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  test("simulate, fuzz and explore run in a worker and in a page, and give what they do in Node", async () => {
    const work = `({ explore, fuzz, simulate }, [shooter, platformer, dungeon, riddle]) => {
      const run = simulate(platformer).press("right").step(90);
      const { ticks, findings } = fuzz(shooter, { ticks: 20_000 });
      return [run.replay(), run.save(), ticks, findings.map(({ kind, inputs, ticks }) => [kind, inputs, ticks]), explore(dungeon), explore(riddle)];
    }`;
    const paths = [
      "tests/fixtures/shooter/game.ts",
      "tests/fixtures/v1/programs/platformer/game.ts",
      "dist/games/dungeon/index.js",
      "examples/riddle/game.ts",
    ];
    const contents = `import * as testing from "tickwright/testing"; ${paths.map((path, i) => `import g${i} from "./${path}";`).join("")}
      const png = await testing.screenshotOf(testing.simulate(g1));
      const result = [(${work})(testing, [g0, g1, g2, g3]), String.fromCharCode(...png.subarray(1, 4))];
      postMessage(result);
      export default result;`;
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      write: false,
      format: "esm",
      tsconfigRaw: {},
    });
    const server = createServer(({ url }, response) => {
      if (/^\/\w+\.(tmx|json|png)$/.test(url)) response.end(readFileSync(join(ROOT, paths[1], "..", url)));
      else if (url === "/worker.js") response.setHeader("content-type", "text/javascript").end(outputFiles[0].text);
      else response.setHeader("content-type", "text/html").end();
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    try {
      const page = await open(`http://127.0.0.1:${server.address().port}/`);
      const inWorker = await page.evaluate(
        () =>
          new Promise((resolve) =>
            Object.assign(new Worker("/worker.js", { type: "module" }), {
              onmessage: ({ data }) => resolve(data),
              onerror: ({ message }) => resolve(message),
            }),
          ),
      );
      const inNode = new Function(`return ${work}`)()(
        { explore, fuzz, simulate },
        await Promise.all(paths.map((path) => loadGame(path))),
      );
      expect(inWorker).toEqual([inNode, "PNG"]);
      expect(await page.evaluate('import("/worker.js").then((module) => module.default)')).toEqual(inWorker);
      expect(inNode.slice(3)).toMatchObject([
        [["invariant", 1, 77]],
        { complete: true, winnable: true },
        { complete: true, winnable: true },
      ]);
    } finally {
      server.close();
    }
  });

  test("a built page is the program that was tested: its circles, its names, its maps and its errors", async () => {
    const art = folderWith({ "tiles.png": readFileSync("examples/platformer/tiles.png") });
    const object = (id, x) =>
      `<object id="${id}" type="ball" x="${x}" y="0" width="10" height="10"><properties><property name="hitbox" value="circle"/></properties></object>`;
    const cwd = folderWith({
      "map.tmx": `<map width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source="${join(art, "tiles.png")}"/></tileset>
        <layer width="1" height="1"><data encoding="csv">1</data></layer><objectgroup>${object(1, 0) + object(2, 30)}</objectgroup></map>`,
      "game.ts": `import { defineGame, Movable, Tiles, tiledMap } from "tickwright";
        class Stage extends Movable { vx = 60 - 2 * this.x; }
        const map = tiledMap(new URL("./map.tmx", import.meta.url));
        const game = defineGame({ name: "same", screen: { width: 64, height: 64 }, controls: { oops: ["KeyO"] }, kinds: { Stage }, assets: { map }, setup(world) {
          for (const { x, y, properties } of map.objects("ball")) Object.assign(world.add(new Stage(x, y)), properties);
          world.add(new Tiles(map));
          return { hits: 0, ...JSON.parse('{"sta' + 'ges":1}'), names: world.all().map((each) => each.constructor.name) };
        } });
        game.onCollide(Stage, Stage, ({ state }) => state.hits++).onPress("oops", ({ scenes }) => scenes.push("gaem"));
        export default game;`,
    });
    expect(simulate(await loadGame(cwd)).step(19).state).toEqual({
      hits: 5,
      stages: 1,
      names: ["Stage", "Stage", "Tiles"],
    });
    expect(cli("build", { cwd }).status).toBe(0);
    const page = await open(pathToFileURL(join(cwd, "index.html")).href, { before: [takeFrames] });
    await page.waitForSelector("canvas", { state: "attached" });
    await frames(page, 20);
    expect(cli(["replay", await downloadReplay(page), "--game", "game.ts"], { cwd }).stdout).toContain(
      "exact: 19 ticks",
    );
    await page.keyboard.press("KeyO");
    await frames(page, 2);
    expect(await page.textContent("[role=alert]")).toContain('"gaem" is not a scene of same. Did you mean "game"?');
  });

  test("an entry of the engine may use top-level await, in every command, and a game may not", async () => {
    const manifest = JSON.parse(readFileSync("package.json", "utf8"));
    manifest.exports["./slow"] = { default: "./dist/src/slow.js" };
    const engine = folderWith({ "package.json": JSON.stringify(manifest) });
    cpSync(join(ROOT, "dist"), join(engine, "dist"), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(engine, "node_modules"), "junction");
    writeFileSync(
      join(engine, "dist/src/slow.js"),
      'export const word = await new Promise((done) => setTimeout(done, 50, "waited"));',
    );
    const code = `import { defineGame } from "tickwright"; import { word } from "tickwright/slow";
      export default defineGame({ name: "slow", commands: ["win"], setup: ({ say }) => say(word.toUpperCase()) }).onLine(({ end }) => end("won"));`;
    const [bin, cwd] = [
      join(engine, "dist/src/cli/main.js"),
      folderWith({ "game.ts": code, "waits.ts": `await 0; ${code}` }),
    ];
    expect(cli("play", { cwd, bin }).stdout).toBe("WAITED\n");
    expect(["fuzz --ticks 50 --threads 1", "build"].map((args) => cli(args, { cwd, bin }).status)).toEqual([0, 0]);
    expect(cli("play waits.ts", { cwd, bin }).stderr).toContain("waits.ts:1:1: a game cannot use top-level await");
    const pages = [await open(pathToFileURL(join(cwd, "index.html")).href), await open(await serve("dev", cwd, bin))];
    for (const page of pages) await expect.poll(() => page.innerText("body")).toContain("WAITED");
    await expect.poll(() => pages[1].innerText("body")).toContain("can be won");
  });
});

test("a folder that has the name of a game bundled since the release is still the one that plays", () => {
  const cwd = folderWith({ "ember/world.yaml": "start: hall\nrooms:\n  hall: { description: My own hall. }\n" });
  expect(cli("play ember", { cwd, input: "look\n" }).stdout).toContain("My own hall.");
});

test("a game with players can be saved though it was defined before anything that runs games was loaded", () => {
  const code = `const { defineGame } = await import("tickwright");
    const game = defineGame({ name: "early", players: 2, setup: () => ({}) });
    console.log((await import("tickwright/testing")).simulate(game).save());`;
  expect(`${execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd: ROOT })}`).toContain("@Player");
});

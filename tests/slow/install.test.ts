import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { publint } from "publint";
import { build, preview } from "vite";
import { beforeAll, expect, test } from "vitest";
import { CHROMIUM, open } from "../helpers/browser.js";
import { cli, envIn, folderWith, ROOT, serve } from "../helpers/cli.js";
import { download } from "../helpers/playground.js";

// The settings that npm hands its scripts would point a nested npm back at this project.
const env = Object.fromEntries(
  Object.entries(envIn(folderWith())).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|nodedir|userconfig))|^VITEST/i.test(name),
  ),
);
const sh = (command, cwd, input = "") =>
  execSync(command, {
    cwd,
    input,
    encoding: "utf8",
    stdio: "pipe",
    env: { ...env, npm_config_prefer_offline: "true", npm_config_audit: "false" },
  });
const binIn = (folder) => join(folder, "node_modules/tickwright/dist/src/cli/main.js");

const clone = folderWith();
const user = folderWith({ "package.json": '{ "type": "module" }' });
let firstStart = "";
let tarball = "";

beforeAll(() => {
  const tracked = execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
    encoding: "utf8",
  });
  for (const file of tracked.split("\n"))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  sh("git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm test", clone);
  firstStart = sh("npm start", clone, "south\nquit\n");
  sh("npm pack", clone);
  tarball = join(
    clone,
    readdirSync(clone).find((name) => name.endsWith(".tgz")),
  );
  sh(`npm install "${tarball}"`, user);
});

test("on a fresh clone, npm start sets itself up and plays the dungeon from standard input", () => {
  expect(firstStart).toMatch(/You are in the cavern[\s\S]*You are in the armoury[\s\S]*Thank you for playing/);
});

test("publint is clean", async () => {
  expect((await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } })).messages).toEqual([]);
});

test("installed from the tarball, it runs the commands and its entries import", () => {
  const run = (args, input) => cli(args, { cwd: user, bin: binIn(user), input });
  const commands = [
    "play dungeon --record r.json",
    "replay r.json",
    "screenshot space --out s.png",
    "fuzz tetromino --ticks 500",
    "explore dungeon",
    "build space",
  ];
  for (const command of commands) expect({ command, ...run(command, "south\n") }).toMatchObject({ command, status: 0 });
  const entries = [
    "",
    "/adventure",
    "/testing",
    "/browser",
    "/terminal",
    "/games/dungeon",
    "/games/space",
    "/games/tetromino",
    "/games/ember",
    "/physics",
    "/webgl",
    "/lessons",
    "/games/vigil",
    "/games/versus",
    "/games/snow",
  ];
  writeFileSync(
    join(user, "all.js"),
    `${entries.map((entry, i) => `import * as m${i} from "tickwright${entry}";`).join("\n")}\nconsole.log(m2.simulate(m6.default).step(3).tick);`,
  );
  expect(sh("node all.js", user).trim()).toBe("3");
  // With no Node types, and the library's own declarations checked too.
  cpSync(join(user, "all.js"), join(user, "all.ts"));
  execFileSync(
    process.execPath,
    [
      join(ROOT, "node_modules/typescript/bin/tsc"),
      ..."--noEmit --strict --module nodenext --target es2022 all.ts".split(" "),
    ],
    { cwd: user, stdio: "inherit" },
  );
});

test.skipIf(!CHROMIUM)(
  "the installed package serves the playground, and npm accepts a project from it",
  async () => {
    const page = await open(`${await serve("playground", user, binIn(user))}#example=platformer`);
    await page
      .frameLocator("iframe")
      .getByText(/^Tick [1-9]/)
      .waitFor();
    await page.frameLocator("iframe").getByRole("button", { name: "Save as a test" }).click();
    await page
      .frameLocator("iframe")
      .getByText(/^Wrote replays/)
      .waitFor();
    const folder = folderWith(unzipSync(readFileSync(await download(page, "A project"))));
    const project = join(folder, readdirSync(folder)[0]);
    expect(
      sh("npm install && npm run build && npm test -- --reporter=tap-flat", project).match(/^ok .*(opens|recorded)/gm),
    ).toHaveLength(2);
    expect(cli("playground", { cwd: project, bin: binIn(project) })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("has no playground"),
    });
  },
  400_000,
);

test("installed from a git URL, it builds itself and plays", () => {
  const folder = folderWith({ "package.json": "{}" });
  sh(`npm install "git+${decodeURI(pathToFileURL(clone).href)}"`, folder);
  expect(sh("npx tickwright play dungeon", folder, "south\n")).toContain("armoury");
});

test.each(["arcade", "platformer", "roguelike", "duel", "adventure"])(
  "the %s template passes its own checks straight after new",
  (template) => {
    const make = () => cli(["new", `My ${template}`, "--template", template], { cwd: user, bin: binIn(user) });
    const project = join(folderWith(), "moved");
    expect(make().status).toBe(0);
    expect(make()).toMatchObject({ status: 2, stderr: expect.stringContaining("nothing was written") });
    cpSync(join(user, `My ${template}`), project, { recursive: true });
    const workflow = readFileSync(join(project, ".github/workflows/check.yml"), "utf8");
    const check = /npm run (fuzz|explore)/.exec(workflow)[1];
    sh("npm install && npm run typecheck && npm test && npm run build", project);
    expect(sh(`npm run ${check} -- --seconds 1`, project)).toMatch(/found nothing|never get stuck/);
    expect(existsSync(join(project, "dist/index.html"))).toBe(true);
    sh("git init --quiet && git add .", project);
    expect(sh(/npm run solve.*/.exec(workflow)[0], project)).toContain("Found a way to win");
    expect(sh("git ls-files --others --exclude-standard", project)).toBe("");
  },
  400_000,
);

test.skipIf(!CHROMIUM)("mount works in a plain Vite project, with a Tiled map and an Aseprite sheet", async () => {
  cpSync(join(ROOT, "examples/platformer"), join(user, "public"), { recursive: true });
  const game = readFileSync(join(ROOT, "examples/platformer/game.ts"), "utf8").replace(
    /new URL\("\.(\/\w+\.(tmx|json))", import\.meta\.url\)/g,
    '"$1"',
  );
  cpSync(join(ROOT, "examples/platformer/tiles.png"), join(user, "tiles.png"));
  writeFileSync(join(user, "game.ts"), game);
  writeFileSync(
    join(user, "index.html"),
    '<div id="game"></div><script type="module">import { mount } from "tickwright/browser"; import game from "./game.ts"; window.mounted = mount(game, document.querySelector("#game"));</script>',
  );
  await build({ root: user, configFile: false, logLevel: "silent" });
  const server = await preview({
    root: user,
    configFile: false,
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  try {
    const page = await open(server.resolvedUrls.local[0]);
    await page.evaluate(() => mounted.ready);
    await expect
      .poll(() =>
        page.evaluate(() => document.querySelector("[role=alert]").textContent || mounted.game.state.hero.blocked.down),
      )
      .toBe(true);
    expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(400);
  } finally {
    await server.close();
  }
});

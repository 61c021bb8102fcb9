import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { dataFolder, fileNameFor } from "../src/hosts/node/store.js";
import { cli, folderWith, ROOT, serve } from "./helpers/cli.js";

const THROWS = `import { defineGame } from "tickwright";
const game = defineGame({ name: "oops", setup: () => ({}) });
game.onLine(({ state }, line) => line === "boom" && state.no.such);
export default game;`;

test("with no terminal and no arguments it plays the dungeon from standard input", () => {
  expect(cli("", { input: "\ufeffsouth\r\neast\r\ntake\r\nwest\r\nfight\r\ncheese\r\n" })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("You are victorious!"),
  });
  expect(cli("", { input: "south" })).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("armoury"),
  });
});

test.each([
  ["play dugneon", '"dugneon" is not a bundled game or a file. Did you mean "dungeon"?'],
  ["play gmae.ts", 'There is no file called "gmae.ts". Did you mean "game.ts"?'],
  ["paly dungeon", '"paly" is not a command. Did you mean "play"?'],
  ["play dungeon --sede 1", "Did you mean --seed?"],
  ["play space --option mdoe=classic", 'Did you mean "mode"?'],
  ["play space --option mode=clasic", 'Did you mean "classic"?'],
  ["play space --option mode", "Write it as name=value."],
  ["play space --seed x", "It must be a whole number."],
  ["play versus --players 3", "versus is for 2 players, not 3."],
  ["play space --web --players 2", "space is for 1 player, not 2. Give defineGame players: 2 for more."],
  ["play versus --web --watch", "--name and --watch go with --join."],
  ["play versus --players 2 --join ws://127.0.0.1:1", "cannot be used with option '--join <link>'"],
  ["play space", "This needs a terminal"],
  ["play dungeon --resume", "There is no game of dungeon to resume."],
  ["play keys.ts", 'keys.ts:2:16: "Spcae" in controls.fire is not a key. Did you mean "Space"?'],
  ["play broken.ts", "broken.ts:1:"],
  ["play empty.ts", "does not export a game"],
  ["screenshot space", "--out"],
  ["replay nothing.json", "Cannot read nothing.json: there is no such file."],
  ["replay game.ts", "game.ts: This replay is damaged"],
  ["explore space", "not a text game"],
  ["new x --template arcde", 'Did you mean "arcade"?'],
  ["build dungeon --out mine.html", "was not made by build"],
  ["play --record game.ts", "--record names the file to write, which would replace game.ts. It has been left alone"],
  ["replay run.json --gif ./run.json", "would replace ./run.json"],
  ["explore dungeon --map keys.ts", "would replace keys.ts"],
  ["explore dungeon --map world.ldtk", "would replace world.ldtk"],
  ["screenshot run.json --out a.png", "run.json is a replay, not a game."],
])("`%s` gets one line, and status 2", (args, words) => {
  const keys =
    'import { defineGame } from "tickwright";\nexport default defineGame({ name: "k", controls: { fire: ["Spcae"] }, setup() {} });';
  const { status, stdout, stderr } = cli(args, {
    cwd: folderWith({
      "game.ts": THROWS,
      "keys.ts": keys,
      "world.ldtk": "{}",
      "broken.ts": "const = 1",
      "empty.ts": "",
      "mine.html": "<p>",
      "run.json": '{ "format": "tickwright-replay" }',
    }),
  });
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([2, "", [expect.stringContaining(words)]]);
});

test("a game that throws shows its own file and line, and hands over a replay that shows it again", () => {
  const cwd = folderWith({ "game.ts": THROWS });
  const { status, stderr } = cli("play game.ts", { cwd, input: "fine\nboom\n" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/game\.ts:3:\d+: TypeError/)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  const replay = /tickwright replay '(.*?)'/.exec(stderr)[1];
  expect(cli(["replay", replay, "--game", "game.ts", "--json"], { cwd }).json()).toMatchObject({
    ok: false,
    ticks: 2,
    fault: { kind: "crash" },
  });
  expect(cli(["replay", replay], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining("--game") });
});

test("a recording checks out, makes a GIF, and is caught when it is tampered with", async () => {
  const cwd = folderWith();
  cli("play dungeon --record run.json", { cwd, input: "s\ne\ntake\nw\nfight with cheese\n" });
  expect(cli("replay run.json --json --gif run.gif", { cwd }).json()).toMatchObject({
    ok: true,
    ticks: 5,
    outcome: "won",
  });
  expect((await loadImage(join(cwd, "run.gif"))).width).toBe(744);
  writeFileSync(
    join(cwd, "run.json"),
    Buffer.from(`\ufeff${readFileSync(join(cwd, "run.json"), "utf8").replace('"take"', '"look"')}`, "utf16le"),
  );
  expect(cli("replay run.json", { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("drifts at tick 3"),
  });
});

test("a replay with no hashes says that nothing could be checked, and why", () => {
  const game = (value) =>
    THROWS.replace("() => ({})", "() => ({ later() {} })").replace(
      'line === "boom" && state.no.such',
      `(state.n = ${value})`,
    );
  const [lucky, steady] = ["Math.random()", "1"].map((value) => {
    const cwd = folderWith({ "game.ts": game(value) });
    cli("play --record run.json", { cwd, input: "a\nb\n" });
    return cli("replay run.json --game game.ts", { cwd });
  });
  for (const { stdout } of [lucky, steady]) {
    expect(stdout).toMatch(/^Nothing could be checked: .* the game cannot be saved\. state\.later is a function/);
    expect(stdout).not.toContain("exact");
  }
  expect([lucky.status, steady.status]).toEqual([3, 0]);
  expect(lucky.stdout).toMatch(/game\.ts:3:\d+: Math\.random\(\) differs in every run/);
});

test("an adventure's save outlives the process, and a damaged one is refused and left alone", () => {
  const cwd = folderWith();
  cli("play dungeon", { cwd, input: "south\nsave\neast\nquit\n" });
  expect(cli("play dungeon", { cwd, input: "restore\n" }).stdout).toMatch(/Restored\.\nYou are in the armoury/);
  const file = join(cwd, "data/tickwright/dungeon/save.json");
  const damaged = readFileSync(file, "utf8").replace("armoury", "cavern");
  writeFileSync(file, damaged);
  expect(cli("play dungeon", { cwd, input: "restore\n" }).stdout).toContain("This save is damaged");
  expect(cli(["play", "dungeon", "--load", file], { cwd }).status).toBe(2);
  expect(readFileSync(file, "utf8")).toBe(damaged);
});

test("where nothing can be saved, the game says so and plays on", () => {
  const { stdout } = cli("play dungeon", { cwd: folderWith({ data: "a file in the way" }), input: "save\nsouth\n" });
  expect(stdout).toMatch(/Cannot save: .*\n[\s\S]*armoury/);
  expect(stdout).not.toContain("Saved.");
});

test("saves go where the platform says, under a safe name", () => {
  const folders = [
    dataFolder("linux", {}, "/h"),
    dataFolder("darwin", {}, "/h"),
    dataFolder("win32", { APPDATA: "/a" }, "/h"),
  ];
  expect(folders).toEqual(
    ["/h/.local/share", "/h/Library/Application Support", "/a"].map((folder) => join(folder, "tickwright")),
  );
  expect(["../x", "CON", "café"].map(fileNameFor)).toEqual(["%2e%2e%2fx", "%43ON", "café"]);
});

test("explore exits 0, 1 or 3, and --json is only JSON even when the game logs", () => {
  const counting =
    'import { defineGame } from "tickwright";\nconsole.log("hello");\nexport default defineGame({ name: "c", commands: ["up"], setup: () => ({ n: 0 }) }).onLine(({ state }) => state.n++);';
  const cwd = folderWith({
    "count.ts": counting,
    "table.md": "| Room | Command | Result |\n|-|-|-|\n| cavern | north | armoury |\n",
  });
  expect(cli("explore dungeon --table", { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("| armoury | east | laboratory |"),
  });
  expect(cli("explore dungeon --table table.md", { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("| armoury | You can't go that way | FAIL |"),
  });
  expect(cli(["explore", join(ROOT, "examples/cloak-of-darkness"), "--map", "m.svg"], { cwd }).status).toBe(1);
  expect(existsSync(join(cwd, "m.svg"))).toBe(true);
  const unproven = cli("explore count.ts --seconds 0.3 --json", { cwd });
  expect([unproven.status, unproven.json().complete, unproven.stderr]).toEqual([3, false, "hello\n"]);
});

test("a flag is not taken for the value of the one before it", () => {
  const cwd = folderWith();
  const { status, stderr } = cli("explore dungeon --map --json", { cwd });
  expect([status, stderr]).toEqual([2, "--map needs a value before --json. Write it as --map <file>.\n"]);
  expect(existsSync(join(cwd, "--json"))).toBe(false);
});

test("explore says that a table went unchecked, and that a map is SVG", () => {
  const cwd = folderWith({ "t.md": "| Room | Command | Result |\n|-|-|-|\n| gate | north | office |\n" });
  const { status, stdout } = cli("explore snow --table t.md --map m.png --seconds 0.01", { cwd });
  expect([status, stdout]).toEqual([3, expect.stringMatching(/t\.md was not checked.*m\.png, which is SVG/s)]);
});

test.each(["world.yaml", "dungeon", "inner"])("`explore --table %s` says to put the game first", (game) => {
  const world = "start: hall\nrooms: { hall: {} }\n";
  const cwd = folderWith({ "world.yaml": world, "inner/world.yaml": world });
  expect(cli(["explore", "--table", game], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`tickwright explore ${game} --table`),
  });
});

test.each(["play dungeon --web", "dev dungeon"])(
  "`%s` serves only the game, and only under this machine's own name",
  async (command) => {
    const url = new URL(await serve(command, folderWith({ "secret.txt": "secret" })));
    const status = (path, headers = {}) =>
      new Promise((resolve) =>
        get({ host: url.hostname, port: url.port, path, headers }, (response) => resolve(response.resume().statusCode)),
      );
    expect(url.hostname).toBe("127.0.0.1");
    const answers = [
      status("/"),
      status("/game.js"),
      status("/secret.txt"),
      status("/../secret.txt"),
      status("/%2e%2e/package.json"),
      status("/", { host: `other.example:${url.port}` }),
      status("/game.js", { origin: "http://other.example" }),
    ];
    expect(await Promise.all(answers)).toEqual([200, 200, 404, 404, 404, 403, 403]);
  },
);

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Seat } from "../src/hosts/player/seat.js";
import { Decoder } from "../src/hosts/terminal/decoder.js";
import { Display } from "../src/hosts/terminal/display.js";
import { InferredHolds } from "../src/hosts/terminal/holds.js";
import { BIN, cli, folderWith } from "./helpers/cli.js";
import { pty, terminal } from "./helpers/terminal.js";

const PROBE = `import { defineGame } from "tickwright";
const controls = { right: ["ArrowRight"], up: ["KeyW"], boom: ["KeyB"], hang: ["KeyH"], win: ["KeyV"] };
const game = defineGame({ name: "probe", screen: { width: 320, height: 184 }, controls, setup: () => ({ steps: 0, ups: 0, score: 7 }) });
game.onRepeat("right", { delayMs: 150, everyMs: 150 }, ({ state }) => state.steps++).onPress("up", ({ state }) => state.ups++);
game.onPress("boom", ({ state }) => state.no.such).onPress("hang", () => { for (;;); }).onPress("win", ({ end }) => end("won"));
game.onDraw(({ state, input, highScores }, screen) => {
  screen.rect(200, 100, 40, 42, "#ff8000");
  screen.text(\`steps \${state.steps} ups \${state.ups} \${input.held("right") ? "held" : "free"} best \${highScores()[0]}\`, 0, 0);
  for (const [i, text] of ["abcd|", "世界|", "🎮🎮|", "\\x1b[2J"].entries()) screen.text(text, 40, 40 + 8 * i);
});
export default game;`;

async function probe(flags = "", options = {}) {
  const cwd = options.cwd ?? folderWith({ "game.ts": PROBE });
  const term = terminal(`play game.ts ${flags}`, { ...options, cwd });
  await term.sees(/steps \d/);
  return Object.assign(term, { cwd });
}

function expectRestored(term) {
  expect([
    term.screen.buffer.active.type,
    term.bytes.lastIndexOf("\x1b[?25h") > term.bytes.lastIndexOf("\x1b[?25l"),
  ]).toEqual(["normal", true]);
  expect(term.bytes.split("\x1b[<u").length).toBe(term.bytes.split("\x1b[>15u").length);
}

test("a held key is one press and one release, and a key that interrupts it does not end it at once", () => {
  const events = [];
  const holds = new InferredHolds(
    new Seat({ right: ["ArrowRight"], jump: ["Space"] }, (event) => events.push(`${now} ${event.join(" ")}`)),
  );
  let now = 0;
  for (; now < 2000; now += 10) {
    if (now <= 900 && now % 30 === 0) holds.typed("ArrowRight", now);
    if (now === 920) holds.typed("Space", now);
    holds.expire(now);
  }
  expect(events).toEqual(["0 press right", "920 press jump", "1000 release jump", "1370 release right"]);
});

test("sequences may come in pieces, and a lone escape is the Escape key", () => {
  const decoder = new Decoder();
  const reports = [..."\x1b[1;5C\x1bOA\x1b[<0;3;4M\x13\x1b"].flatMap((byte) => decoder.read(byte));
  expect([...reports, ...decoder.read("", true)]).toMatchObject([
    { code: "ArrowRight", control: true },
    { code: "ArrowUp" },
    { column: 2, row: 3 },
    { code: "KeyS", control: true },
    { code: "Escape" },
  ]);
});

test.each([
  [
    "kitty's keypad, with Num Lock off",
    "\x1b[57415u\x1b[57417u\x1b[57419;1u\x1b[57427~\x1b[E",
    ["NumpadEqual", "Numpad4", "Numpad8", "Numpad5", "Numpad5"],
  ],
  ["kitty's media keys", "\x1b[57428uw", ["KeyW"]],
  ["the Linux console's function keys", "\x1b[[A\x1b[[Ew", ["F1", "F5", "KeyW"]],
  ["an X10 mouse", "\x1b[M aq\x1b[M#aq\x1b[M`aq\x1b[M \ufffdqw", ["press 0 at 64,80", "release 3 at 64,80", "KeyW"]],
  ["what is unknown, or cut short", "\x1bOp\x1b[?1;2$yw\x1b[M a", ["KeyW"]],
])("%s is read, or skipped whole, in one piece or byte by byte", (_, bytes, wanted) => {
  for (const pieces of [[bytes], [...bytes]]) {
    const decoder = new Decoder();
    const reports = [...pieces.flatMap((piece) => decoder.read(piece)), ...decoder.read("", true)];
    expect(
      reports.map(({ code, phase, button, column, row }) => code ?? `${phase} ${button} at ${column},${row}`),
    ).toEqual(wanted);
  }
});

test("no bytes are sent when nothing has changed, and few when little has", () => {
  const display = new Display({ width: 320, height: 240 }, 200, 60, 24);
  const frame = (x) => display.frame((screen) => screen.rect(x, 10, 8, 8, "red"), "status").length;
  expect([frame(10) > 10_000, frame(10), frame(14) < 400]).toEqual([true, 0, true]);
});

describe.skipIf(!pty)("in a pseudo-terminal", () => {
  test("one tap is one step, and a key that repeats and then stops is let go", async () => {
    const term = await probe();
    term.type("\x1b[C");
    await term.sees("steps 1 ups 0 free");
    const repeating = setInterval(() => term.type("\x1b[C"), 30);
    await term.sees(/steps [4-9] ups 0 held/).finally(() => clearInterval(repeating));
    await term.sees("free");
  });

  test("with the kitty protocol a key is held until its release, and goes by its place on the keyboard", async () => {
    const term = await probe();
    term.type("\x1b[?15u\x1b[C");
    await term.sees(/steps [4-9] ups 0 held/);
    term.type("\x1b[1;1:3C\x1b[122::119u\x1b[122::119;1:3u");
    await term.sees("ups 1 free");
    term.type("\x1b[C");
    await term.sees("held");
    term.type("\x1b[O");
    await term.sees(/held.*Paused/s);
    term.type("\x1b[120u");
    await term.sees("free");
    term.type("\x1b[99;5u");
    await term.ends(0);
  });

  test("wide characters line up, and an escape sequence in text shows as text", async () => {
    const term = await probe();
    const barColumn = (row) =>
      [...new Array(80).keys()].find((x) => term.screen.buffer.active.getLine(row).getCell(x).getChars() === "|");
    expect([5, 6, 7].map(barColumn)).toEqual([14, 14, 14]);
    await term.sees("␛[2J");
  });

  test("it follows a resize, and asks for more room when there is too little", async () => {
    const term = await probe();
    term.resize(30, 8);
    await term.sees(/too small[\s\S]*80x24/);
    term.resize(160, 47);
    await expect.poll(() => term.lines()[46]).toContain("Esc quit");
    expect(term.screen.buffer.active.getLine(30).getCell(110).getBgColor()).toBe(0xff8000);
  });

  test.each([
    [{ COLORTERM: "", TERM: "xterm-256color" }, /\[48;5;208m/, /8;2;/],
    [{ COLORTERM: "", TERM: "xterm" }, /\[10\dm/, /8;[25];/],
    [{ NO_COLOR: "1" }, /█/, /8;[25];|\[(10|4)\dm/],
  ])("it makes do with fewer colours: %j", async (env, wanted, unwanted) => {
    const term = await probe("", { env });
    await term.sees("Esc quit");
    expect(term.bytes).toMatch(wanted);
    expect(term.bytes).not.toMatch(unwanted);
  });

  test.each([
    ["throws", (term) => term.type("b"), /game\.ts:5:\d+: TypeError[\s\S]*status 1/],
    ["hangs", (term) => term.type("h"), /never returned[\s\S]*status 1/],
    ["gets Ctrl-C", (term) => term.type("\x03"), /status 0/],
    ["gets SIGTERM", (_, cwd) => process.kill(Number(readFileSync(join(cwd, "pid"), "utf8")), "SIGTERM"), /status 143/],
  ])("when the game %s, echo, the cursor and the screen come back", async (_, stop, seen) => {
    const cwd = folderWith({
      "game.ts": `import { writeFileSync } from "node:fs"; writeFileSync("pid", String(process.pid));${PROBE}`,
    });
    const term = terminal(["-c", '"$0" "$1" play game.ts; echo "status $?"; stty -a', process.execPath, BIN], {
      cwd,
      file: "sh",
      rows: 40,
    });
    await term.sees("steps 0");
    stop(term, cwd);
    await term.ends(0);
    expect(term.text()).toMatch(seen);
    expect(term.text()).toMatch(/\sicanon\s[\s\S]*\secho\s/);
    expectRestored(term);
  });

  test("Ctrl-Z gives the shell its terminal back, and fg carries on", async () => {
    const term = terminal(["--norc", "-i"], { cwd: folderWith({ "game.ts": PROBE }), file: "bash" });
    term.type(`"${process.execPath}" "${BIN}" play game.ts\r`);
    await term.sees("steps 0");
    term.type("\x1a");
    await term.sees("Stopped");
    expectRestored(term);
    term.type("fg\r");
    await term.sees("steps 0");
    term.type("w");
    await term.sees("ups 1");
    term.type("\x03");
    await term.sees("--resume");
  });

  test("saving, loading, resuming, rebinding and high scores all work, and the recording is exact", async () => {
    const first = await probe("--record run.json");
    for (const [keys, seen] of [
      ["w", "ups 1"],
      ["\x13", "Saved"],
      ["\x1b[C", "steps 1"],
      ["\x0f", "steps 0 ups 1"],
      ["\x0b\x1b[B\r", "Press a key for up"],
      ["u", /► up +U, Pad/],
      ["\x1b", /^(?![\s\S]*Controls)/],
      ["u", "ups 2"],
    ]) {
      first.type(keys);
      await first.sees(seen);
    }
    first.type("\x1b");
    await first.ends(0);
    expect(cli("replay run.json --game game.ts", { cwd: first.cwd }).status).toBe(0);
    const second = await probe("--resume", { cwd: first.cwd });
    second.type("uv");
    await second.sees(/ups 3[\s\S]*You won!/);
    second.type("\x1b");
    await second.ends(0);
    await (await probe("", { cwd: first.cwd })).sees("ups 0 free best 7");
  });

  test("a run that ends with no input is recorded too, when the player plays again", async () => {
    const ending = PROBE.replace(
      "export default",
      'game.onUpdate(({ end, highScores }) => highScores()[0] ?? end("lost")); export default',
    );
    const term = await probe("--record run.json", { cwd: folderWith({ "game.ts": ending }) });
    await term.sees("Game over");
    term.type("\r");
    await term.sees("best 7");
    expect(JSON.parse(readFileSync(join(term.cwd, "run-1.json"), "utf8"))).toMatchObject({
      outcome: "lost",
      events: [],
    });
  });

  test("a player who comes back is asked once, and the menu saves, exports and goes back", async () => {
    const first = await probe();
    first.type("w");
    await first.sees("ups 1");
    first.type("\x03");
    await first.ends(0);
    const term = terminal("play game.ts", { cwd: first.cwd });
    for (const [keys, seen] of [
      ["", /► Continue.*New game/s],
      ["w\x1b[B\r", /^(?!.*New game).*ups 0/s],
      ["\x12", /ups 1.*Paused/s],
      ["\x10\x1b[B\r", /Slot 3 +Empty/],
      ["\x1b[A\x1b[A\r", "Wrote probe.save.json"],
    ]) {
      term.type(keys);
      await term.sees(seen);
    }
    await (await probe("--load probe.save.json", { cwd: first.cwd })).sees("ups 1");
  });

  test("a text game keeps its run through `look` at the question and through `exit`, and a pipe is asked nothing", async () => {
    const cwd = folderWith();
    for (const steps of [
      [["", "cavern"], ["south\r", "armoury"], ["exit\r"]],
      [["", /1\. Continue +armoury/], ["look\r", /number.*number/s], ["\x04"]],
      [["", "2. New game"], ["1\r", /Restored.*armoury/s], ["/menu\r", /3\. Load/], ["quit\r"]],
    ]) {
      const term = terminal("play dungeon", { cwd });
      for (const [keys, seen] of steps) {
        term.type(keys);
        await (seen ? term.sees(seen) : term.ends(0));
      }
      expect(cli("play dungeon", { cwd, input: "look\n" }).stdout).toMatch(
        /^(?!.*Continue).*> look\nYou are in the cavern/s,
      );
    }
  });

  test("a replay can be watched, paused and sought in both directions", async () => {
    const term = terminal("replay run.json --watch", {
      cwd: folderWith({ "run.json": readFileSync("tests/fixtures/v1/space.replay.json") }),
    });
    await term.sees("Points");
    for (const [keys, seen] of [
      [" \x1b[F", "tick 360 end"],
      ["\x1b[D", "tick 60 paused"],
      [",", "tick 59 paused"],
      ["\x1b[A ", "×2"],
    ]) {
      term.type(keys);
      await term.sees(seen);
    }
  });

  test("a text game wraps, completes on Tab, recalls lines, and keeps escape sequences as text", async () => {
    const world = `start: a\nrooms: { a: { name: "Hall\\e[2J\\e]0;x\\a", description: ${"word ".repeat(20)}} }\nitems: { lantern: { in: a } }`;
    const term = terminal("play w.yaml", { cwd: folderWith({ "w.yaml": world }), cols: 40 });
    await term.sees(/Hall␛\[2J␛\]0;x␇\n(word ){7}word\n[\s\S]*>/);
    for (const [keys, seen] of [
      ["take lan", "> take lan"],
      ["\t", "> take lantern"],
      ["\r", "You take the lantern."],
      ["\x1b[A\r", "You have that already."],
    ]) {
      term.type(keys);
      await term.sees(seen);
    }
    term.type("\x04");
    await term.ends(0);
  });

  test("--players says how many begin", async () => {
    const code = PROBE.replace("controls, setup", "controls, players: { min: 1, max: 4 }, setup").replace(
      "() => ({ steps: 0",
      "({ players }) => ({ steps: players.length",
    );
    const term = await probe("--players 3", { cwd: folderWith({ "game.ts": code }) });
    await term.sees("steps 3");
  });

  test.each([
    ["1", "1", "You are in the cavern"],
    ["2", "1", "Modern"],
    ["\x1b[B\x1b[B\r", "\r", "Arcade"],
    ["5", "1", "Ember"],
    ["6", "1", "Play the Keeper"],
    ["8", "1", "Sent"],
    ["3", "2", "Space is at http://127.0.0.1:"],
  ])("the menu reaches every game: %j %j", async (game, place, seen) => {
    const term = terminal("");
    await term.sees("Tetromino");
    term.type(game);
    await term.sees("Browser");
    term.type(place);
    await term.sees(seen);
  });
});

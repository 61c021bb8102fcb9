#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { fail, messageOf } from "../core/errors.js";
import { hint } from "../core/hints.js";
import { manifest } from "../hosts/node/home.js";
import { complain, EXIT, keepStdoutForJson, printJson, watchStdout } from "./output.js";

const numberThat =
  (fits: (value: number) => boolean, wanted: string) =>
  (text: string): number => {
    if (!text.trim() || !fits(Number(text))) throw new InvalidArgumentError(`It must be ${wanted}.`);
    return Number(text);
  };
const whole = numberThat((value) => Number.isSafeInteger(value) && Math.abs(value) < 1e12, "a whole number");
const count = numberThat((value) => Number.isSafeInteger(value) && value >= 0, "a whole number, 0 or more");
const positive = numberThat((value) => value > 0 && value < Infinity, "a number above 0");
const port = numberThat((value) => Number.isInteger(value) && value >= 0 && value < 65536, "a port, from 0 to 65535");

function option(text: string, others: Record<string, string> = {}): Record<string, string> {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as name=value.");
  return { ...others, [text.slice(0, at)]: text.slice(at + 1) };
}

const program = new Command("tickwright")
  .description(
    "Plays, tests and ships Tickwright games. A game is a bundled game's name, or a .ts, .js, .yaml or .json file. The default is the one in this folder.",
  )
  .version(manifest().version)
  .exitOverride()
  .configureOutput({ outputError: () => {} });

/** In `--map --json`, the second flag would be taken for the first one's value. */
function expectValues(used: Command): void {
  for (const each of used.options) {
    const value = used.getOptionValue(each.attributeName());
    if (typeof value === "string" && used.options.some(({ long }) => long === value))
      fail(`${each.long} needs a value before ${value}. Write it as ${each.flags}.`);
  }
}

/** Each command's code is loaded only when it runs, which keeps starting quick. */
function command(
  usage: string,
  description: string,
  load: () => Promise<{ run(target: string, flags: never): Promise<number> }>,
): Command {
  return program
    .command(usage)
    .description(description)
    .hook("preAction", expectValues)
    .action(async function () {
      const status = await (await load()).run(this.args[0] ?? ".", this.opts() as never);
      process.exitCode ??= status;
    });
}

const withStart = (each: Command): Command =>
  each
    .option("--seed <n>", "the seed of the random numbers", whole)
    .option("--option <name=value>", "set one of the game's options", option);
const playersFlag = (): Option =>
  new Option("--players <n>", "how many players begin (default: the fewest)").argParser(count);
const withJson = (each: Command): Command => each.option("--json", "print the result as JSON, and nothing else");

withStart(command("play [game]", "play a game, in the terminal or a browser", () => import("./play.js")))
  .option("--web", "serve it to a browser on this machine")
  .option("--port <n>", "the port for --web", port)
  .option("--record <file>", "keep the replay of the run")
  .option("--resume", "carry on from where you last left")
  .option("--load <file>", "start from a save file")
  .addOption(playersFlag().conflicts(["join", "resume", "load"]))
  .addOption(
    new Option("--join <link>", "play online: a room's link, or a relay's address to open one").conflicts([
      "web",
      "resume",
      "load",
      "seed",
    ]),
  )
  .option("--name <name>", "what the others see you called, with --join")
  .option("--watch", "take no seat, with --join");

withJson(
  withStart(command("screenshot [game]", "draw one frame, or all of a map, as a PNG", () => import("./screenshot.js"))),
)
  .requiredOption("--out <file>", "the PNG file to write")
  .addOption(new Option("--load <file>", "start from a save file").conflicts(["replay", "seed", "option", "players"]))
  .addOption(
    new Option("--replay <file>", "play a recording, to its end or to --ticks").conflicts([
      "seed",
      "option",
      "players",
    ]),
  )
  .addOption(playersFlag())
  .option("--ticks <n>", "how many ticks to play first, or which tick of the replay to draw", count)
  .option("--since-end <ms>", "if the run has ended, how long after that", count)
  .option("--scale <n>", "pixels for each of the game's", positive, 1);

withJson(command("replay <file>", "play a recording and check its hashes", () => import("./replay.js")))
  .option("--game <game>", "the game that it is of, unless that is a bundled one")
  .option("--watch", "show it, with pause, speed and seeking")
  .option("--gif <file>", "make an animated picture of it")
  .option("--from <tick>", "where the picture starts", count)
  .option("--to <tick>", "where the picture ends", count)
  .option("--scale <n>", "the picture's pixels for each of the game's", positive);

const withSearch = (each: Command, seconds: number): Command =>
  withJson(withStart(each))
    .option("--seconds <n>", `how long to search (default: ${seconds})`, positive)
    .option("--ticks <n>", "how many ticks to play, for a repeatable result", count)
    .option("--threads <n>", "how many cores to use (default: 0, for all)", count)
    .addOption(
      new Option("--load <file>", "start from a save, or from the moments of a replay").conflicts([
        "option",
        "players",
      ]),
    )
    .addOption(playersFlag())
    .option("--map <file>", "draw where it went and where it died, as a PNG")
    .option("--coverage <file>", "write which lines ran, as lcov");

withSearch(
  command("fuzz [game]", "play a game by itself to find what breaks", () => import("./fuzz.js")),
  10,
)
  .option("--out <folder>", "where to write the replays", "findings")
  .option("--first", "stop at the first finding");

withSearch(
  command("solve [game]", "play a game by itself to win it", () => import("./solve.js")),
  60,
)
  .option("--goal <name>", "reach one of the game's goals, in the place of a win")
  .option("--out <file>", "where to write the replay (default: <name>-win.replay.json)");

withJson(command("explore [game]", "judge every state of a text game", () => import("./explore.js")))
  .option("--table [expected]", "print what each command does in each room, or check a Markdown table of that")
  .option("--map <file>", "write a map, as SVG")
  .option("--walkthrough <file>", "only play these commands, one a line, and check that they win")
  .option("--seconds <n>", "how long to try (default: 60)", positive)
  .option("--megabytes <n>", "how much memory to use (default: 2000)", positive);

command("new <folder>", "start a project", () => import("./new.js")).option(
  "--template <name>",
  "arcade, platformer, roguelike, duel or adventure",
  "arcade",
);

withStart(
  command("dev [game]", "serve a game that reloads as you edit it, with a debugging panel", () => import("./dev.js")),
)
  .addOption(playersFlag())
  .option("--port <n>", "the port to serve on", port);

command("playground", "serve the playground, where games are made in a browser", () => import("./playground.js"))
  .option("--lan", "let in other machines on this network")
  .option("--port <n>", "the port to serve on", port);

withJson(command("build [game]", "make one HTML file that plays anywhere", () => import("./build.js")))
  .option("--out <file>", "the file to write", "index.html")
  .option("--option <name=value>", "set one of the game's options", option)
  .option("--relay <url>", "let its players meet online, through the relay at this address");

command("host [game]", "serve a game for several players, with a room for them to meet in", () => import("./host.js"))
  .option("--lan", "let in other machines on this network")
  .option("--port <n>", "the port to serve on", port)
  .option("--option <name=value>", "set one of the game's options", option);

command("relay", "run a relay, through which the players of any game can meet", () => import("./relay.js"))
  .option("--port <n>", "the port to serve on", port, 4681)
  .option("--host <address>", "the address to serve on, or 0.0.0.0 for all", "127.0.0.1")
  .option("--trust-proxy", "take each peer's address from the end of X-Forwarded-For")
  .option("--prefix <letters>", "start every room's code with these, to spread rooms over several relays");

const json = process.argv.includes("--json");
watchStdout();
if (json) keepStdoutForJson();
try {
  if (process.argv.length > 2) await program.parseAsync();
  else process.exitCode ??= await (await import("./menu.js")).run();
} catch (error) {
  const usage = error instanceof CommanderError;
  if (!usage || error.exitCode !== 0) {
    const names = program.commands.map((each) => each.name());
    const message = !usage
      ? messageOf(error)
      : error.code === "commander.unknownCommand"
        ? `"${program.args[0]}" is not a command.${hint(program.args[0], names)}`
        : error.message.replace(/^error: (.)/, (_, first) => first.toUpperCase()).replace(/\n\((.*)\)/, ". $1");
    if (!usage || error.code !== "commander.help") complain(message);
    if (json) printJson({ ok: false, error: message });
    process.exitCode = EXIT.usage;
  }
}

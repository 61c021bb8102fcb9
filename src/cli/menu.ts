import { emitKeypressEvents } from "node:readline";
import { EXIT } from "./output.js";
import { run as play } from "./play.js";

const GAMES = [
  ["dungeon", "Deepest Dungeon", "three rooms, one troll"],
  ["tetromino", "Tetromino", "falling blocks, classic or modern"],
  ["space", "Space", "a shooter, classic or arcade"],
  ["lighthouse", "The Last Lamp", "a longer adventure, with puzzles"],
  ["ember", "Ember", "a platformer, up through a mountain"],
  ["vigil", "Vigil", "one lantern against the dead, until dawn"],
  ["snow", "Snow by Morning", "a comic adventure, with hints"],
  ["versus", "Versus", "falling blocks for two, with garbage"],
];
const PLACES = [
  ["terminal", "Terminal", "here, in this window"],
  ["browser", "Browser", "sharper, with sound"],
];

/** Asks for one of some rows, by arrows and Enter or by number. Gives undefined if the player leaves. */
function choose(question: string, rows: string[][]): Promise<string | undefined> {
  const { stdin, stdout } = process;
  const style = (code: string, text: string): string => (stdout.hasColors() ? `\x1b[${code}m${text}\x1b[0m` : text);
  let at = 0;
  const draw = (): void => {
    const lines = rows.map(([, name, about], i) => {
      const label = `${i === at ? "›" : " "} ${i + 1}  ${name.padEnd(17)}`;
      return ` ${i === at ? style("1;36", label) : label}${style("2", about.slice(0, Math.max(0, stdout.columns - 25)))}\x1b[K\n`;
    });
    stdout.write(lines.join(""));
  };
  stdout.write(`\n ${style("1", question)}  ${style("2", "↑↓ and Enter, or Esc")}\n\n`);
  draw();
  return new Promise((resolve) => {
    const listener = (text: string | undefined, key: { name?: string; ctrl?: boolean }): void => {
      const number = Number(text) - 1;
      const leaves = key.name === "escape" || key.name === "q" || (key.ctrl && (key.name === "c" || key.name === "d"));
      at = rows[number]
        ? number
        : (at + rows.length + (key.name === "down" ? 1 : key.name === "up" ? -1 : 0)) % rows.length;
      stdout.write(`\x1b[${rows.length}A`);
      draw();
      if (!leaves && !rows[number] && key.name !== "return" && key.name !== "enter") return;
      stdin.off("keypress", listener).setRawMode(false).pause();
      resolve(leaves ? undefined : rows[at][0]);
    };
    emitKeypressEvents(stdin);
    stdin.setRawMode(true).on("keypress", listener).resume();
  });
}

/** What `npm start` shows. With no terminal to ask in, it plays the dungeon from standard input. */
export async function run(): Promise<number> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return play("dungeon", {});
  const game = await choose("Tickwright: which game?", GAMES);
  const place = game && (await choose("Play it where?", PLACES));
  process.stdout.write("\n");
  return game && place ? play(game, { web: place === "browser" }) : EXIT.fine;
}

// A warehouse puzzle. The grid is the whole position, in the usual letters, and Z takes a move back.
import { defineGame, type Game } from "tickwright";

const TILE = 16;
const LEVEL = " #######/##  #  #/#  $   #/# #$## ##/# . @ $ #/##.  .  #/ ########";
const WAYS = [
  ["up", 0, -1],
  ["down", 0, 1],
  ["left", -1, 0],
  ["right", 1, 0],
] as const;

// What a cell becomes when something leaves it or enters it.
const VACATED: Record<string, string> = { "@": " ", "+": ".", $: " ", "*": "." };
const WITH_WORKER: Record<string, string> = { " ": "@", ".": "+" };
const WITH_BOX: Record<string, string> = { " ": "$", ".": "*" };

class Depot {
  grid: string[][];
  history: string[] = [];
  moves = 0;

  constructor(level: string) {
    this.grid = parse(level);
  }

  count(letters: string) {
    return this.grid.flat().filter((cell) => letters.includes(cell)).length;
  }

  walk(dx: number, dy: number) {
    const { grid } = this;
    const row = grid.findIndex((cells) => cells.includes("@") || cells.includes("+"));
    const column = grid[row].findIndex((cell) => cell === "@" || cell === "+");
    const next = grid[row + dy]?.[column + dx] ?? "#";
    const beyond = grid[row + 2 * dy]?.[column + 2 * dx] ?? "#";
    const pushing = next === "$" || next === "*";
    if (next === "#" || (pushing && !WITH_BOX[beyond])) return;
    this.history.push(grid.map((cells) => cells.join("")).join("/"));
    if (pushing) grid[row + 2 * dy][column + 2 * dx] = WITH_BOX[beyond];
    grid[row + dy][column + dx] = WITH_WORKER[pushing ? VACATED[next] : next];
    grid[row][column] = VACATED[grid[row][column]];
    this.moves++;
  }

  undo() {
    const before = this.history.pop();
    if (before === undefined) return;
    this.grid = parse(before);
    this.moves++;
  }
}

function parse(level: string) {
  return level.split("/").map((row) => row.split(""));
}

const game = defineGame({
  name: "depot",
  screen: { width: 336, height: 304, background: "#1e1a16" },
  controls: {
    up: ["ArrowUp", "KeyW"],
    down: ["ArrowDown", "KeyS"],
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    undo: ["KeyZ"],
    restart: ["KeyR"],
  },
  kinds: { Depot },
  options: { level: LEVEL },
  setup: ({ options }) => ({ depot: new Depot(options.level), restarts: 0 }),
});

function walk({ state, end }: Game<{ depot: Depot }>, dx: number, dy: number) {
  state.depot.walk(dx, dy);
  if (state.depot.count("$") === 0) end("won");
}

for (const [action, dx, dy] of WAYS) game.onPress(action, (game) => walk(game, dx, dy));
game.onPress("undo", ({ state }) => state.depot.undo());
game.onPress("restart", ({ state, options }) => {
  state.depot = new Depot(options.level);
  state.restarts++;
});

game.onDraw(({ state: { depot } }, screen) => {
  for (const [row, cells] of depot.grid.entries()) {
    for (const [column, cell] of cells.entries()) {
      const [x, y] = [8 + column * TILE, 24 + row * TILE];
      if (cell === "#") screen.rect(x, y, TILE - 1, TILE - 1, "#8c4a32");
      if (".+".includes(cell)) screen.rect(x + 1, y + 1, TILE - 2, TILE - 2, "#35563a");
      if ("$*".includes(cell)) screen.rect(x + 2, y + 2, TILE - 4, TILE - 4, cell === "*" ? "lightgreen" : "tan");
      if ("@+".includes(cell)) screen.circle(x + TILE / 2, y + TILE / 2, 6, "orange");
    }
  }
  screen.text(`Moves ${depot.moves}  Boxes left ${depot.count("$")}`, 8, 8);
  screen.text(`${screen.keyName("undo")} undo  ${screen.keyName("restart")} restart`, 8, 290, "gray");
});

game.invariant("there is one worker", ({ state }) => state.depot.count("@+") === 1);
game.invariant("only moves can be undone", ({ state }) => state.depot.history.length <= state.depot.moves);

export default game;

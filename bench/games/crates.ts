// Push every crate onto a goal.
import { burst, defineGame, type Game, type Point } from "tickwright";

const CELL = 16;
const LEVEL = "#########/#   #   #/# $   $ #/## ##$# #/#  @  # #/# .#..  #/#   #####/#####";
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

interface State {
  walls: boolean[][];
  goals: Point[];
  crates: Point[];
  player: Point;
  facing: keyof typeof STEPS;
  moves: number;
  pushes: number;
}

const at = (list: Point[], x: number, y: number) => list.find((item) => item.x === x && item.y === y);
const isWall = (state: State, x: number, y: number) => state.walls[y]?.[x] ?? true;
const pixels = ({ x, y }: Point) => ({ x: 8 + x * CELL, y: 24 + y * CELL });

const game = defineGame({
  name: "crates",
  screen: { width: 336, height: 288, background: "#20242c" },
  controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"] },
  options: { level: LEVEL },
  setup({ options }): State {
    const rows = options.level.split("/").map((row) => [...row]);
    const find = (letters: string) =>
      rows.flatMap((row, y) => row.flatMap((letter, x) => (letters.includes(letter) ? [{ x, y }] : [])));
    const walls = rows.map((row) => row.map((letter) => letter === "#"));
    return {
      walls,
      goals: find(".*+"),
      crates: find("$*"),
      player: find("@+")[0],
      facing: "down",
      moves: 0,
      pushes: 0,
    };
  },
});

function move(game: Game<State>, way: keyof typeof STEPS) {
  const { state } = game;
  const [dx, dy] = STEPS[way];
  const [x, y] = [state.player.x + dx, state.player.y + dy];
  state.facing = way;
  if (isWall(state, x, y)) return;
  const crate = at(state.crates, x, y);
  if (crate) {
    if (isWall(state, x + dx, y + dy) || at(state.crates, x + dx, y + dy)) return;
    crate.x += dx;
    crate.y += dy;
    state.pushes++;
  }
  state.player = { x, y };
  state.moves++;
  if (state.crates.every(({ x, y }) => at(state.goals, x, y))) {
    for (let i = 0; i < state.crates.length; i++) burst(game, pixels(state.crates[i]), { colors: ["gold", "lime"] });
    game.end("won");
  }
}

for (const way of ["left", "right", "up", "down"] as const) game.onPress(way, (game) => move(game, way));

game.onDraw(({ state }, screen) => {
  const square = (cell: Point, inset: number, color: string) => {
    const { x, y } = pixels(cell);
    screen.rect(x + inset, y + inset, CELL - 2 * inset, CELL - 2 * inset, color);
  };
  for (const [y, row] of state.walls.entries()) {
    for (const [x, wall] of row.entries()) square({ x, y }, 0.5, wall ? "#6b7385" : "#2c323d");
  }
  for (const goal of state.goals) square(goal, 5, "tomato");
  for (const crate of state.crates) square(crate, 2, at(state.goals, crate.x, crate.y) ? "#7bc96f" : "#c8914f");
  const { x, y } = pixels(state.player);
  const [dx, dy] = STEPS[state.facing];
  screen.circle(x + 8, y + 8, 6, "#5bc0eb");
  screen.circle(x + 8 + 3 * dx, y + 8 + 3 * dy, 2, "white");
  screen.text(`Moves ${state.moves}  Pushes ${state.pushes}`, 8, 8);
});

game.invariant("no crate is in a wall", ({ state }) => state.crates.every(({ x, y }) => !isWall(state, x, y)));
game.invariant("every push is a move", ({ state }) => state.pushes <= state.moves);

export default game;

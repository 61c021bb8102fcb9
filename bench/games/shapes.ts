// Drag each shape to the hole that it fits. There are two rounds.
import { burst, defineGame, type Point, type Random, type Screen } from "tickwright";

const [RADIUS, SNAP, ROUNDS] = [20, 16, 2];
const START = { x: 150, y: 150, width: 100, height: 36 };
const SHAPES = [
  { sides: 3, color: "#ef476f" },
  { sides: 4, color: "#ffd166" },
  { sides: 5, color: "#06d6a0" },
  { sides: 6, color: "#118ab2" },
  { sides: 8, color: "#9b5de5" },
  { sides: 32, color: "#f78c45" },
];

type Piece = Point & { shape: number; home: Point; slot: Point; placed: boolean };
interface State {
  round: number; // 0 until Start is clicked
  pieces: Piece[];
  drag: { index: number; dx: number; dy: number } | null;
  placed: number;
  mistakes: number;
  seconds: number;
}

const within = (a: Point, b: Point, reach: number) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= reach ** 2;

function deal(random: Random): Piece[] {
  const holes = random.shuffle([0, 1, 2, 3, 4, 5]);
  return random.shuffle([0, 1, 2, 3, 4, 5]).map((shape, i) => {
    const home = { x: 50 + 60 * i, y: 255 };
    const [column, row] = [holes[i] % 3, Math.floor(holes[i] / 3)];
    const slot = { x: 90 + 110 * column + random.int(-20, 20), y: 70 + 85 * row + random.int(-12, 12) };
    return { ...home, shape, home, slot, placed: false };
  });
}

const game = defineGame({
  name: "shapes",
  screen: { width: 400, height: 300, background: "#f4ead5" },
  controls: { grab: ["PointerPrimary"] },
  setup: (): State => ({ round: 0, pieces: [], drag: null, placed: 0, mistakes: 0, seconds: 0 }),
});

game.onClick(({ state, random }, { x, y }) => {
  const onButton = x >= START.x && x < START.x + START.width && y >= START.y && y < START.y + START.height;
  if (state.round === 0 && onButton) Object.assign(state, { round: 1, pieces: deal(random) });
});

game.onPress("grab", ({ state, input: { pointer } }) => {
  const index = state.pieces.findIndex((piece) => !piece.placed && within(piece, pointer, RADIUS));
  if (index < 0 || state.drag) return;
  state.drag = { index, dx: state.pieces[index].x - pointer.x, dy: state.pieces[index].y - pointer.y };
});

game.onUpdate(({ state, input: { pointer }, tickMs }) => {
  if (state.round > 0) state.seconds += tickMs / 1000;
  const { drag } = state;
  if (drag) Object.assign(state.pieces[drag.index], { x: pointer.x + drag.dx, y: pointer.y + drag.dy });
});

game.onRelease("grab", (game) => {
  const { state, input } = game;
  if (!state.drag) return;
  const { index, dx, dy } = state.drag;
  const piece = state.pieces[index];
  state.drag = null;
  piece.placed = within({ x: input.pointer.x + dx, y: input.pointer.y + dy }, piece.slot, SNAP);
  Object.assign(piece, piece.placed ? piece.slot : piece.home);
  if (!piece.placed) return void state.mistakes++;
  state.placed++;
  burst(game, piece, { colors: [SHAPES[piece.shape].color] });
  if (!state.pieces.every(({ placed }) => placed)) return;
  if (state.round === ROUNDS) return game.end("won");
  Object.assign(state, { round: state.round + 1, pieces: deal(game.random), placed: 0 });
});

function drawShape(screen: Screen, shape: number, { x, y }: Point, radius: number, color: string) {
  const { sides } = SHAPES[shape];
  const angles = Array.from({ length: sides }, (_, i) => (2 * Math.PI * i) / sides);
  const corners = angles.map((angle) => [x + radius * Math.sin(angle), y - radius * Math.cos(angle)] as const);
  screen.polygon(corners, color);
}

game.onDraw(({ state }, screen) => {
  if (state.round === 0) {
    screen.text("Shapes", 200, 70, { size: 32, align: "center", color: "#433" });
    screen.rect(START.x, START.y, START.width, START.height, "#118ab2");
    screen.text("Start", 200, START.y + 10, { size: 16, align: "center" });
    return;
  }
  screen.rect(0, 220, 400, 80, "#dcc9a3");
  for (const { shape, slot } of state.pieces) drawShape(screen, shape, slot, RADIUS + 3, "#5c4d3c");
  for (const piece of state.pieces) drawShape(screen, piece.shape, piece, RADIUS, SHAPES[piece.shape].color);
  screen.text(`Round ${state.round}  ${state.placed}/6  Slips ${state.mistakes}  ${state.seconds | 0}s`, 6, 6, "#433");
});

game.invariant("the tally is right", ({ state }) => state.placed === state.pieces.filter((p) => p.placed).length);

export default game;

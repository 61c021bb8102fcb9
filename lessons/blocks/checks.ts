import { defineChecks, type Tester } from "tickwright/lessons";

type Shape = [x: number, y: number][];

// biome-ignore format: a shape reads best on one line
const [BAR, POST, TEE]: Shape[] = [
  [[0, 0], [-1, 0], [1, 0], [2, 0]],
  [[0, 0], [0, -1], [0, 1], [0, 2]],
  [[0, 0], [-1, 0], [1, 0], [0, -1]],
];
const PINK = "#ff8ad8";
const SIDES = [
  { key: "ArrowLeft", side: "left", way: -1, last: 0 },
  { key: "ArrowRight", side: "right", way: 1, last: 9 },
];

function blocksIn(tester: Tester): { x: number; y: number }[] {
  const { x, y, shape } = tester.field("piece");
  return (shape as Shape).map(([across, down]) => ({ x: x + across, y: y + down }));
}

/** The painted squares of the board, each as "column,row". */
const paintedIn = (tester: Tester): string[] =>
  tester.field("board").flatMap((row: string[], y: number) => row.flatMap((color, x) => (color ? `${x},${y}` : [])));

/** Begins again with one pink piece, over a pile that is drawn from the floor up, a row at a time. */
function begin(tester: Tester, deed: string, shape: Shape, x: number, y: number, pile: string[] = []): void {
  tester.restart();
  tester.arrange(deed, () => {
    Object.assign(tester.field("piece"), { x, y, shape, color: PINK });
    for (const [i, row] of pile.entries())
      tester.field("board")[19 - i] = [...row].map((c) => (c === "#" ? "gray" : ""));
  });
}

function expectWalls(tester: Tester): void {
  for (const { key, side, way, last } of SIDES) {
    begin(tester, "put a piece halfway down", TEE, 4, 8);
    const beyond = () => Math.max(...blocksIn(tester).map(({ x }) => (x - last) * way));
    tester.hold(key, 1000, () => beyond() > 0);
    tester.expect(beyond() <= 0, "", `it went through the ${side} wall`);
    tester.expect(beyond() === 0, `it stopped at the ${side} wall`, `it did not get to the ${side} wall`);
  }
}

function expectInvariant(tester: Tester): void {
  for (const { side, way, last } of SIDES) {
    begin(tester, `put a piece against the ${side} wall`, TEE, last - way, 8);
    tester.expect(tester.brokenInvariants().length === 0, "", "your invariant complained, though the piece was inside");
    for (const y of [8, -1]) {
      begin(tester, `pushed one block ${y < 0 ? "over the top of" : "into"} the ${side} wall`, TEE, last, y);
      tester.expect(
        tester.brokenInvariants().length > 0,
        y < 0 ? "" : "your invariant caught it",
        "no invariant caught it",
      );
    }
  }
}

export default defineChecks({
  "Draw the piece"(tester) {
    begin(tester, "made the piece pink, moved it down the board", TEE, 6, 10);
    const pink = tester.drawn().filter(({ color }) => color === PINK);
    tester.expect(pink.length > 0, "", "saw nothing drawn in the piece's colour");
    const isShown = ({ x, y }: { x: number; y: number }) =>
      pink.some((box) => Math.abs(box.x - 30 - x * 10) < 3 && Math.abs(box.y - 30 - y * 10) < 3);
    const { length } = blocksIn(tester).filter(isShown);
    tester.expect(length === 4, "saw all four of its blocks there", `saw ${length} of its 4 blocks in the right place`);
  },

  "Make it fall"(tester) {
    const { x, y } = tester.field("piece");
    let isBetweenRows = false;
    tester.wait(3000, () => (isBetweenRows = !Number.isInteger(tester.field("piece.y"))));
    tester.expect(!isBetweenRows, "", "the piece was between two rows. Move it a whole row at a time");
    const rows = tester.field("piece.y") - y;
    tester.expect(rows > 0 && tester.field("piece.x") === x, "", "the piece did not fall straight down");
    tester.expect(Math.abs(rows - 6) <= 1, `it fell ${rows} rows`, `it fell ${rows} rows. Two a second would be 6`);
  },

  "Steer it"(tester) {
    for (const { key, side, way } of SIDES) {
      begin(tester, "put a piece halfway down", TEE, 4, 8);
      const moved = () => (tester.field("piece.x") - 4) * way;
      tester.tap(key);
      tester.expect(moved() > 0, "", moved() < 0 ? "it went the wrong way" : "it did not move");
      tester.expect(moved() === 1, `it moved one column ${side}`, `it moved ${moved()} columns, and not just one`);
      tester.wait(500);
      tester.expect(moved() === 1, "", "it went on moving with no key held");
      tester.hold(key, 500);
      tester.expect(moved() > 2, "it kept going", "it did not keep going");
    }
  },

  "Use a timer"(tester) {
    const falls = () => tester.messages.filter(({ name }) => name === "fall").length;
    const top = tester.field("piece.y");
    const rows = () => tester.field("piece.y") - top;
    tester.wait(2000);
    tester.expect(falls() > 0, "", 'no "fall" message was sent');
    tester.expect(
      rows() <= falls(),
      "",
      `it fell ${rows()} rows for ${falls()} messages. Is your onUpdate still there?`,
    );
    tester.expect(rows() === falls(), 'it fell a row for each "fall"', 'it did not fall a row for each "fall"');
    tester.restart();
    tester.hold("ArrowDown", 1000, () => rows() >= 8);
    tester.expect(rows() >= 8, "it fell much faster", "it did not fall much faster");
    tester.expect(falls() === rows(), "", 'it fell without a "fall" message. Send that with emit');
  },

  "Stop at the walls"(tester) {
    expectWalls(tester);
    begin(tester, "put a piece near the floor", BAR, 4, 17);
    tester.wait(3000, () => paintedIn(tester).length > 0);
    // A pupil who comes back to this step has pieces that land.
    const hasStopped = tester.field("piece.y") === 19 || paintedIn(tester).includes("4,19");
    tester.expect(hasStopped, "it stopped on the floor", "it did not stop on the floor");
  },

  "Land it"(tester) {
    begin(tester, "put a pink piece near the floor", TEE, 2, 18);
    tester.wait(3000, () => paintedIn(tester).length > 0);
    const painted = paintedIn(tester);
    tester.expect(painted.length > 0, "", "nothing was painted onto the board");
    tester.expect(painted.join(" ") === "2,18 1,19 2,19 3,19", "", "the painted squares were not where it had landed");
    const colors = tester.field("board").flat().filter(Boolean);
    tester.expect(
      colors.every((color: string) => color === PINK),
      "it became part of the board",
      "its squares were not all in its colour",
    );
    tester.wait(600);
    tester.expect(tester.field("piece.y") < 3, "a new piece came in at the top", "no new piece came in at the top");
  },

  "Game over"(tester) {
    const tower = (rows: number) => Array(rows).fill("...###....");
    begin(tester, "dropped a piece that just fits in the top row", BAR, 4, -1, tower(19));
    tester.wait(3000, () => paintedIn(tester).includes("4,0"));
    tester.expect(tester.game.outcome === "playing", "the game went on", "the game ended too soon");
    begin(tester, "dropped a piece that sticks out of the top", TEE, 4, -1, tower(19));
    tester.wait(3000);
    tester.expect(tester.game.outcome === "lost", "I lost", "I did not lose");
  },

  "Turn it"(tester) {
    const columns = () => new Set(blocksIn(tester).map(({ x }) => x)).size;
    begin(tester, "put a long piece in the middle", BAR, 4, 8);
    tester.tap("ArrowUp");
    tester.expect(columns() === 1, "it stood on end", "it did not turn a quarter of the way round");
    begin(tester, "stood it against the left wall", POST, 0, 8);
    tester.tap("ArrowUp");
    tester.expect(
      blocksIn(tester).every(({ x }) => x >= 0),
      "it stayed out of the wall",
      "it turned into the wall",
    );
    begin(tester, "stood it in a narrow gap", POST, 4, 16, Array(6).fill("####.####."));
    tester.tap("ArrowUp");
    const isClear = blocksIn(tester).every(({ x, y }) => !paintedIn(tester).includes(`${x},${y}`));
    tester.expect(isClear, "it stayed out of the pile", "it turned into the pile");
  },

  "Clear full rows"(tester) {
    begin(tester, "dropped a piece into the gap in two rows", POST, 9, 16, ["#########.", "#########.", "#........."]);
    tester.wait(3000, () => tester.field("piece.y") < 10);
    tester.wait(100);
    tester.did("dropped a piece into the gap in two rows");
    const board: string[][] = tester.field("board");
    tester.expect(
      board.every((row) => row.includes("")),
      "",
      "a full row was still there",
    );
    tester.expect(board.length === 20, "", `the board then had ${board.length} rows. It needs 20`);
    const hasDropped = paintedIn(tester).join(" ") === "9,18 0,19 9,19";
    tester.expect(hasDropped, "both went, and the rest moved down", "what was above them did not move down two rows");
    const score = tester.field("score");
    tester.expect(score > 0, `the score went up to ${score}`, "the rows went, but the score did not go up");
  },

  "Say what must be true": expectInvariant,

  "Let the engine find a bug"(tester) {
    expectInvariant(tester);
    expectWalls(tester);
    begin(tester, "put a new piece at the top", TEE, 4, 0);
    tester.tap("ArrowLeft");
    tester.expect(tester.field("piece.x") === 3, "", "it did not move. A block above the board still has room");
    tester.wait(2000);
    tester.expect(tester.field("piece.y") > 0, "", "it did not come down");
    tester.expectNoBugs(5000);
    // A search may miss what the lesson knows to be there.
    for (const { key, side, way, last } of SIDES) {
      begin(tester, `put a piece above the ${side} wall`, BAR, way < 0 ? last + 1 : last - 2, -1);
      tester.tap(key);
      tester.expect(
        blocksIn(tester).every(({ x }) => x >= 0 && x <= 9),
        "it stayed inside",
        "it went over the wall",
      );
    }
  },
});

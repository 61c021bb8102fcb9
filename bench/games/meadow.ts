// A small game to measure speed with. `side` adds a square grid of turf to its state, and `stones` adds still objects.
import { defineGame, GameObject } from "tickwright";

class Stone extends GameObject {
  width = 3;
  height = 3;
}

class Mole extends GameObject {
  width = 8;
  height = 8;
}

const game = defineGame({
  name: "meadow",
  screen: { width: 320, height: 240, background: "#27401f" },
  controls: { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"], dig: ["Space"] },
  kinds: { Stone, Mole },
  options: { side: 4, stones: 0 },
  setup({ add, options: { side, stones } }) {
    for (let i = 0; i < stones; i++) add(new Stone(8 * (i % 40), 8 * Math.floor(i / 40)));
    return { mole: add(new Mole(160, 220)), turf: Array.from({ length: side }, () => Array<number>(side).fill(0)) };
  },
});

game.onUpdate(({ state: { mole }, input }) => {
  mole.x = Math.max(0, Math.min(312, mole.x + 2 * input.axis("left", "right")));
  mole.y = Math.max(0, Math.min(232, mole.y + 2 * input.axis("up", "down")));
});

game.onPress("dig", ({ state: { mole, turf } }) => {
  turf[Math.floor((mole.y / 240) * turf.length)][Math.floor((mole.x / 320) * turf.length)] = 1;
});

export default game;

// One game for every device: click or touch a place, or steer with the keys, a stick or the on-screen pad.
import { clamp, defineGame, GameObject, tween } from "tickwright";

const game = defineGame({
  name: "pointer",
  screen: { width: 320, height: 200, background: "#141a2e" },
  controls: {
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    up: ["ArrowUp"],
    down: ["ArrowDown"],
    grow: ["Space", "PointerSecondary"],
  },
  setup: (world) => ({ dot: Object.assign(world.add(new GameObject(152, 92)), { color: "#3ecf5e", scale: 1 }) }),
});

game.onUpdate(({ state: { dot }, input }) => {
  // A stick gives the values between -1 and 1.
  dot.x = clamp(dot.x + 3 * input.axis("left", "right"), 0, 304);
  dot.y = clamp(dot.y + 3 * input.axis("up", "down"), 0, 184);
  dot.scale = input.held("grow") ? 2 : 1;
});

game.onClick((game, { x, y }) =>
  tween(game, game.state.dot, { x: x - 8, y: y - 8 }, { durationMs: 300, easing: "out" }),
);

game.onDraw(({ input }, screen) => {
  screen.circle(input.pointer.x, input.pointer.y, 6, { stroke: "#fff" });
  screen.text(`Pointer at ${input.pointer.x}, ${input.pointer.y}`, 4, 4);
});

export default game;

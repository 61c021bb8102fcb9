// A title screen with a setting. The menu works by keys, pad and pointer, and a screen reader follows it.
import { addMenu, defineGame } from "tickwright";

const game = defineGame({
  name: "menu",
  screen: { width: 320, height: 200, background: "#141a2e" },
  controls: { up: ["ArrowUp"], down: ["ArrowDown"], choose: ["Space", "Enter"] },
  setup(world) {
    world.scenes.push("title");
    return { hard: false };
  },
});

const title = game.scene("title", { opaque: true });
title.onDraw((_, screen) => screen.text("A Menu", 160, 30, { size: 32, align: "center", color: "#ffd23c" }));
addMenu(title, {
  title: "Main menu",
  ...{ x: 160, y: 90, up: "up", down: "down", confirm: "choose" },
  items: [
    { label: "Play", choose: ({ scenes }) => scenes.pop() },
    { label: ({ state }) => (state.hard ? "Hard" : "Easy"), choose: ({ state }) => (state.hard = !state.hard) },
    { label: "Quit", choose: ({ end }) => end("quit") },
  ],
});

game.onAnyKey(({ scenes }) => scenes.push("title"));
game.onDraw(({ state }, screen) =>
  screen.text(`Playing on ${state.hard ? "hard" : "easy"}. Any key goes back.`, 160, 96, { align: "center" }),
);

export default game;

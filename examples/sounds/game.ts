// An effect from a few numbers, an audio file that is heard where you click, and music that loops and fades.
import { audio, defineGame, sound, tune } from "tickwright";

const assets = {
  zap: sound({ wave: "saw", hz: 1200, toHz: 100, durationMs: 250 }),
  bell: audio(new URL("./bell.wav", import.meta.url)),
  theme: tune(
    120,
    { wave: "pulse", notes: "C5 E5 G5 E5 | A4 C5 F5 - | B4 D5 G5 F5 | E5 C5 - ." },
    { wave: "triangle", notes: "C3 - - . F2 - - . G2 - - . C3 - G2 ." },
  ),
};

const game = defineGame({
  name: "sounds",
  screen: { width: 320, height: 120, background: "#141a2e" },
  controls: { zap: ["KeyZ"], bell: ["KeyB"], music: ["KeyM"] },
  assets,
  setup: () => ({ musicOn: true }),
});

game.onPress("zap", (game) => assets.zap.play(game, { pitch: game.random.range(0.8, 1.2) }));
game.onPress("bell", (game) => assets.bell.play(game));
game.onClick((game, point) => assets.bell.play(game, { at: point }));
game.onPress("music", ({ state }) => (state.musicOn = !state.musicOn));
game.music(({ state }) => (state.musicOn ? assets.theme : undefined), { fadeMs: 800 });

game.onDraw(({ state }, screen) =>
  screen.text(`Z  zap\nB  bell\nM  music is ${state.musicOn ? "on" : "off"}`, 60, 32, { size: 16 }),
);

export default game;

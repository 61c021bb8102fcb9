// Everything that can be drawn: an image, a sprite from text, an animation, shapes and text, under a camera.
import { animation, Camera, clamp, defineGame, GameObject, image, sprite } from "tickwright";

const colors = { b: "#38b6ff", y: "#ffd23c", e: "#fff" };
const assets = {
  star: image(new URL("./star.png", import.meta.url)),
  bird: animation(
    [sprite("bb..... .bb.be. ..bbbby ..bbb..", colors), sprite("....... ....be. .bbbbby bbbbb..", colors)],
    200,
  ),
};

const game = defineGame({
  name: "pictures",
  screen: { width: 320, height: 200, background: "#141a2e" },
  controls: { closer: ["ArrowUp"], farther: ["ArrowDown"] },
  assets,
  setup(world) {
    const show = (x: number, looks: Partial<GameObject>) => Object.assign(world.add(new GameObject(x, 60)), looks);
    const bird = { sprite: assets.bird, width: 28 };
    show(40, bird);
    show(90, { ...bird, flipX: true });
    show(190, { sprite: assets.star, scale: 2, layer: 1 });
    show(205, { color: "#b45cf5", width: 24, height: 24 });
    show(260, { sprite: assets.star, opacity: 0.35 });
    const camera = (world.camera = new Camera({ x: 160, y: 100 }));
    return { camera, spinner: show(145, { sprite: assets.star, rotation: 0 }) };
  },
});

game.onUpdate(({ state: { camera, spinner }, input, timeMs }) => {
  spinner.rotation = timeMs / 500;
  camera.zoom = clamp(camera.zoom + 0.02 * input.axis("farther", "closer"), 0.5, 3);
});

game.onDraw(
  (_, screen) => {
    screen.rect(40, 110, 40, 26, { fill: "#3ecf5e", stroke: "#fff" });
    screen.circle(125, 123, 14, "#f2434f");
    screen.polygon(
      [
        [165, 136],
        [185, 108],
        [205, 136],
      ],
      "#ff912e",
    );
    screen.line(230, 136, 280, 110, "#2fd6e8", 3);
  },
  { fixedToScreen: false },
);

game.onDraw((_, screen) => {
  screen.text("Pictures", 160, 12, { size: 16, align: "center" });
  screen.text("This text stays put, and wraps, while up and down zoom the camera.", 160, 164, {
    align: "center",
    width: 240,
    color: "#9aa3b8",
  });
});

export default game;

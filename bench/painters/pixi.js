import { Application, Sprite, Texture, Ticker } from "pixi.js";
import { ART, canvasOf, HEIGHT, moveAll, WIDTH } from "./scene.js";

/** Plain sprites on the stage. */
export async function make(sprites) {
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, preference: "webgl", autoStart: false });
  Ticker.system.stop();
  const textures = ART.map((rows) => Texture.from({ resource: canvasOf(rows), scaleMode: "nearest" }));
  const shown = sprites.map(({ x, y, art, tint }) =>
    app.stage.addChild(new Sprite({ texture: textures[art], anchor: 0.5, x, y, tint })),
  );
  const frame = () => {
    moveAll(shown, sprites);
    app.render();
  };
  return { frame, gl: app.renderer.gl };
}

import * as Phaser from "phaser";
import { ART, canvasOf, HEIGHT, moveAll, WIDTH } from "./scene.js";

/** Images, which are Phaser's lightest sprites that each have their own place, turn and tint. */
export function make(sprites) {
  return new Promise((resolve) => {
    function create() {
      const { game } = this;
      for (const [i, rows] of ART.entries()) this.textures.addCanvas(`${i}`, canvasOf(rows));
      const shown = sprites.map(({ x, y, art, tint }) => this.add.image(x, y, `${art}`).setTint(tint));
      let nowMs = 0;
      const frame = () => {
        moveAll(shown, sprites);
        game.step((nowMs += 1000 / 60), 1000 / 60);
      };
      setTimeout(() => {
        game.loop.stop();
        resolve({ frame, gl: game.renderer.gl });
      });
    }
    const [render, audio] = [{ antialias: false, roundPixels: false }, { noAudio: true }];
    new Phaser.Game({
      type: Phaser.WEBGL,
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      render,
      audio,
      scene: { create },
    });
  });
}

// Every way of drawing, a page for each. Left and right turn the pages.
import {
  Backdrop,
  burst,
  Camera,
  cos,
  Darkness,
  defineGame,
  Emitter,
  flash,
  GameObject,
  Light,
  linearGradient,
  Movable,
  type Screen,
  sin,
  sortByY,
  Tiles,
  type World,
} from "tickwright";
import { crt, glow, outline, shade, shader, webgl } from "tickwright/webgl";
import { assets } from "./art.js";
import { colors, panels, shapes, text } from "./drawings.js";

const PAGES = ["shapes", "colors", "text", "panels", "objects", "scenery", "particles", "lights", "shaders", "tube"];

const ripple = shader(
  `vec4 effect(vec2 at) {
    vec2 above = vec2(at.x + sin(at.y * 0.7 + time * 3.0) * sway * at.y / size.y, -at.y * 2.0);
    return vec4(mix(pixel(above).rgb, water.rgb, 0.45), 1);
  }`,
  { uniforms: { sway: 4, water: "#2050a0" } },
);

/** Walks round an oval. */
class Knight extends Movable {
  override sprite = assets.knight;
  reach = 70;
  update({ timeMs }: World) {
    this.vx = this.reach * cos(timeMs / 1000);
    this.vy = 0.4 * this.reach * sin(timeMs / 1000 + 0.6);
    this.flipX = this.vx < 0;
  }
}

class Badge extends GameObject {
  draw(screen: Screen) {
    screen.circle(16, 16, 10, "#58b058");
    screen.text("ok", 16, 12, { align: "center" });
  }
}

const game = defineGame({
  name: "gallery",
  screen: { width: 320, height: 180, background: "#141628", painter: webgl },
  controls: { back: ["ArrowLeft"], next: ["ArrowRight"] },
  options: { page: "shapes" },
  choices: { page: PAGES },
  assets: { ...assets, ripple },
  kinds: { Knight, Badge },
  setup: ({ scenes, options }) => scenes.push(options.page),
});

const put = (world: World, x: number, y: number, looks: object = {}, Kind = GameObject) =>
  world.add(Object.assign(new Kind(x, y), { width: 32, height: 32, sprite: assets.knight }, looks));

for (const [i, name] of PAGES.entries()) {
  const [before, after] = [PAGES.length - 1, 1].map((step) => PAGES[(i + step) % PAGES.length]);
  game
    .scene(name, { opaque: true })
    .onPress("back", ({ scenes }) => scenes.replace(before, { transition: "fade" }))
    .onPress("next", ({ scenes }) => scenes.replace(after, { transition: i % 2 ? "wipe" : "dissolve" }))
    .onDraw((_, screen) => screen.text(`← ${name} →`, 160, 166, { align: "center", outline: "#141628" }));
}
for (const [name, draw] of Object.entries({ shapes, colors, text, panels }))
  game.scene(name).onDraw((_, screen) => draw(screen));

game
  .scene("objects")
  .onEnter((game) => {
    const looks = [{ flipX: true }, { flipY: true }, { rotation: 0.5 }, { scale: 1.4 }, { opacity: 0.4 }];
    for (const [i, each] of looks.entries()) put(game, 24 + i * 60, 24, each);
    const more = [{ tint: "#8cf" }, { blend: "add", tint: "orange" }, { type: "hurt" }, { scale: 0.12 }];
    for (const [i, each] of more.entries()) put(game, 24 + i * 60, 96, each);
    put(game, 264, 96, { type: "hurt" }, Badge);
    game.every(450, "hit");
  })
  .on("hit", (game) => {
    for (const object of game.all("hurt")) flash(game, object, 150);
  });

const scenery = game.scene("scenery");
sortByY(scenery);
scenery
  .onEnter((game) => {
    game.add(new Backdrop(assets.cloud, { parallax: 0.05, scale: 3, y: 12, tint: "#f8b8c8", opacity: 0.5, driftX: 4 }));
    game.add(new Backdrop(assets.far, { parallax: 0.2, parallaxY: 1, scale: 3, y: 30 }));
    game.add(new Backdrop(assets.near, { parallax: 0.5, parallaxY: 1, scale: 3, y: 30 }));
    for (let i = 0; i < 14; i++) put(game, i * 34 - 70, 72 + ((i * 29) % 52), { sprite: assets.tree, height: 40 });
    game.add(Object.assign(new Knight(152, 104), { width: 24, height: 24 }));
    game.camera = new Camera({ x: 160, y: 90, zoom: 1.07 });
  })
  .onUpdate(({ camera, all }) => camera && (camera.x = all(Knight)[0].x))
  .onDraw(
    (_, screen) => screen.rect(0, 0, 320, 180, linearGradient({ x: 0, y: 0 }, { x: 0, y: 90 }, ["#202058", "#e88868"])),
    { layer: -2 },
  )
  .onDraw((_, screen) => screen.rect(-400, 102, 1200, 90, "#2c6040"), { layer: -0.5, fixedToScreen: false });

game
  .scene("particles")
  .onEnter((game) => {
    const flame = ["#a06018", "#b04010", "#902408", "#501008"];
    const area = { width: 14, height: 2 };
    game.add(
      new Emitter({
        x: 50,
        y: 140,
        area,
        rate: 90,
        spread: 0.5,
        speed: 70,
        size: 13,
        shape: "circle",
        colors: flame,
        colorsByAge: true,
        blend: "add",
      }),
    );
    game.add(
      new Emitter({
        x: 270,
        y: 140,
        rate: 14,
        durationMs: 3000,
        spread: 0.4,
        speed: 40,
        endSize: 26,
        shape: "circle",
        fade: true,
        colors: ["#889"],
      }),
    );
    const follow = game.add(new Knight(152, 60));
    game.add(new Emitter({ follow, shape: assets.star, size: 8, speed: 14, colors: ["gold", "#8fd0ff"], layer: -1 }));
    game.every(400, "pop");
  })
  .on("pop", (game) => burst(game, { x: 160, y: 135 }, { colors: ["#8f8", "#fff"], gravity: 200 }));

game.scene("lights").onEnter((game) => {
  game.add(new Tiles(assets.cellar));
  game.add(new Darkness());
  game.add(new Light({ follow: game.add(new Knight(88, 52)), radius: 120, color: "#ffd8a0", flicker: 0.04 }));
  game.add(new Light({ x: 280, y: 40, radius: 110, color: "#60a0ff", glow: 0.3 }));
  game.add(new Light({ x: 300, y: 160, radius: 170, color: "#ff5060", angle: Math.PI, spread: 0.6 }));
});

for (const name of ["shaders", "tube"]) {
  game.scene(name).onEnter((game) => {
    put(game, 30, 50, { shader: outline });
    put(game, 90, 50, { shader: outline.with({ color: "#f66", thickness: 3 }), rotation: 0.4 });
    put(game, 150, 50, { shader: glow.with({ radius: 12 }) });
    put(game, 205, 50, { shader: outline.with({ color: "gold", thickness: 2 }) }, Badge);
    put(game, 260, 50, { shader: glow.with({ color: "#4ef" }), opacity: 0.6 }, Badge);
  });
}
game.scene("shaders").onDraw((_, screen) => shade(screen, ripple, { x: 0, y: 100, width: 320, height: 56 }));
game
  .scene("tube")
  .onDraw((_, screen) => screen.rect(0, 0, 320, 180, "#2c4878"), { layer: -1 })
  .onDraw((_, screen) => shade(screen, crt));

export default game;

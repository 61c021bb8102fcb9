// The scene that every painter is given, and how a frame of it is timed.
export const [WIDTH, HEIGHT, SIDE] = [800, 600, 8];

/** Four pictures, as rows of letters. */
export const ART = [0, 1, 2, 3].map((kind) =>
  Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => ((x * y + kind) % 4 ? "w" : ".")).join(""),
  ),
);

export function canvasOf(rows) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" });
  for (const [y, row] of rows.entries())
    for (const [x, letter] of [...row].entries()) if (letter === "w") context.fillRect(x, y, 1, 1);
  return canvas;
}

/** Each has its middle, its speeds for one frame, one of the pictures and one of 64 tints. */
function spritesOf(count) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const shade = () => 63 + 64 * Math.floor(random() * 4);
  return Array.from({ length: count }, (_, i) => ({
    x: random() * WIDTH,
    y: random() * HEIGHT,
    dx: random() * 4 - 2,
    dy: random() * 4 - 2,
    spin: random() * 0.2 - 0.1,
    art: i % ART.length,
    tint: (shade() << 16) | (shade() << 8) | shade(),
  }));
}

/** What a peer's game does on each frame. It keeps the speeds apart, so that the peer's objects keep their shape. */
export function moveAll(shown, sprites) {
  for (let i = 0; i < shown.length; i++) {
    const [one, own] = [shown[i], sprites[i]];
    if (one.x < 0 || one.x > WIDTH) own.dx = -own.dx;
    if (one.y < 0 || one.y > HEIGHT) own.dy = -own.dy;
    one.x += own.dx;
    one.y += own.dy;
    one.rotation += own.spin;
  }
}

/**
 * Gives `window.run(frames, painted)`, which times `frame` alone, and waits between frames for the browser to catch up.
 * Unless `painted`, draw calls are counted and dropped: in software they take seconds, and would hold the script up.
 */
export async function offer(make, count) {
  let [calls, paints] = [0, false];
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((each) => /^draw(Arrays|Elements|Range)/.test(each))) {
      const draw = prototype[name];
      prototype[name] = function (...given) {
        calls++;
        if (paints) draw.apply(this, given);
      };
    }
  }
  const { frame, gl } = await make(spritesOf(count));
  const pixels = new Uint8Array(WIDTH * HEIGHT * 4);
  window.run = async (frames, painted = false) => {
    paints = painted;
    const times = [];
    for (let i = 0; i < frames; i++) {
      await new Promise((resolve) => setTimeout(resolve));
      calls = 0;
      const began = performance.now();
      frame();
      times.push(performance.now() - began);
      gl.readPixels(0, 0, WIDTH, HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
    return {
      times,
      calls,
      brightness: pixels.reduce((sum, each, i) => sum + (i % 4 < 3 ? each : 0), 0) / (WIDTH * HEIGHT * 3),
    };
  };
}

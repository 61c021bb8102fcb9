import type { Output } from "../../core/game.js";
import type { Point } from "../../core/geometry.js";
import type { ScreenConfig } from "../../core/screen.js";
import { CanvasPainter } from "../../graphics/canvas-painter.js";
import { DrawList, displaySize, type PagePainter } from "../../graphics/draw-list.js";
import { Clock } from "../clock.js";
import { endingOf } from "../player/front.js";
import { element, place } from "./dom.js";
import type { Frame, PageView } from "./frame.js";
import { layOut, TARGET } from "./layout.js";
import { listenToPointer } from "./pointer.js";
import { soundFor } from "./sound.js";
import { SCREEN_STYLE } from "./styles.js";
import { touchControls } from "./touch.js";

/** The longer side of a save's picture. */
const THUMBNAIL = 160;
/** The height that touch controls add to a game whose element has none of its own. */
const TOUCH_BAND = 150;

const makeCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(element("canvas"), { width, height });

/** The place on a game's screen that an event is at. */
export function pointOn(canvas: HTMLCanvasElement, screen: ScreenConfig, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = canvas.getBoundingClientRect();
  return { x: ((clientX - left) * screen.width) / width, y: ((clientY - top) * screen.width) / width };
}

/** Shows a real-time game on a canvas that has exactly the display's pixels, as large as fits. */
export function canvasView(frame: Frame): PageView {
  const { session, front, root, inside } = frame;
  const { run, definition, seat } = session;
  const { engine } = run;
  const screen = definition.screen as ScreenConfig;
  const canvas = element("canvas");
  const stage = element(
    "div",
    { class: "tw-stage", tabindex: "0", role: "application", "aria-label": definition.title },
    canvas,
  );
  const over = element("div", { class: "tw-over" }, frame.banner);
  const said = element("div", { class: "tw-said", "aria-live": "polite" });
  const painter: PagePainter =
    (screen.painter?.open(canvas, makeCanvas, screen, definition.kinds.constants) as PagePainter | undefined) ??
    new CanvasPainter(canvas.getContext("2d") as CanvasRenderingContext2D, makeCanvas);
  const clock = new Clock(definition.tickRate);
  const calm = matchMedia("(prefers-reduced-motion)");
  const sound = soundFor(frame);
  const touch = touchControls(frame);
  let touched = matchMedia("(pointer:coarse)").matches;
  if (touched) seat.device = "touch";
  inside.append(element("style", {}, SCREEN_STYLE), stage, ...touch.zones, over, frame.opener, said);
  listenToPointer(frame, stage, (event) => pointOn(canvas, screen, event));
  frame.listen(root, "pointerup", ({ pointerType }) => (touched ||= pointerType === "touch"));

  let laidOut = { for: "", scale: 1 };
  /** Places everything, with the canvas on whole pixels of the display, and returns the scale. */
  const fit = (): number => {
    const ratio = devicePixelRatio;
    const shape = screen.width / screen.height;
    const size = (): string => `${[root.clientWidth, root.clientHeight, ratio, touched]}`;
    if (size() === laidOut.for) return laidOut.scale;
    const wants = {
      shape,
      menu: definition.page.menu,
      ...(touched ? touch.wants : { pad: [0, 0] as [0, 0], buttons: 0 }),
    };
    // This counts only in an element that has no height.
    const extra = (wants.menu ? TARGET : 0) + (wants.pad[0] + wants.buttons > 0 ? TOUCH_BAND : 0);
    root.style.aspectRatio = `${root.clientWidth}/${root.clientWidth / shape + extra}`;
    const layout = layOut(root.clientWidth, root.clientHeight, wants);
    const { game } = layout;
    const most = (game.width * ratio) / screen.width;
    const scale = (screen.crisp && Math.floor(most + 1e-6)) || most;
    const [width, height] = displaySize(screen, scale);
    const spare = (1 - scale / most) / 2;
    const [x, y] = [game.x + spare * game.width, game.y + spare * game.height].map(
      (edge) => Math.floor(edge * ratio) / ratio,
    );
    Object.assign(canvas, { width, height });
    for (const each of [canvas, over]) place(each, { x, y, width: width / ratio, height: height / ratio });
    for (const zone of touch.zones) zone.hidden = !touched;
    touch.place(layout);
    laidOut = { for: size(), scale };
    return scale;
  };

  let painted: { data?: unknown; laidOut?: unknown } = {};
  let presented: Output[] | undefined;
  const say = (words: string): unknown => words && said.replaceChildren(element("p", {}, words));
  const present = (): void => {
    const { outputs } = engine;
    if (outputs.length === 0 || outputs === presented) return;
    presented = outputs;
    say(outputs.flatMap(({ type, text }) => (type === "say" ? [text] : [])).join(" "));
    sound.play(outputs);
  };
  // An ending that the game draws for itself is only pixels.
  front.changed.on(
    () => front.showing === "ended" && !definition.page.ending && say(`${endingOf(engine)} Press Enter to play again.`),
  );

  return {
    keys: stage,
    hasSound: sound.exists,
    frame(nowMs) {
      if (front.running) present();
      for (let ticks = clock.advance(nowMs, front.speed); ticks > 0 && front.tick(); ticks--) present();
      sound.keepUp();
      const drawing = painter.newList?.(fit(), calm.matches) ?? new DrawList(screen, fit(), calm.matches);
      drawing.hints = seat;
      const draw = (): void => {
        run.director.draw(engine, drawing, front.running ? clock.alpha : 1);
        frame.drawn.send(drawing);
        painter.paint(drawing);
      };
      const isNew = painted.data !== engine.data || painted.laidOut !== laidOut;
      painted = { data: engine.data, laidOut };
      if (!run.crash) return void run.attempt(draw);
      try {
        // A game that has crashed is drawn only when its last picture will not do.
        if (isNew) draw();
      } catch {
        // Its first error is showing already.
        painter.paint(new DrawList(screen, laidOut.scale));
      }
    },
    picture() {
      const small = makeCanvas(...displaySize(screen, THUMBNAIL / Math.max(screen.width, screen.height)));
      const context = small.getContext("2d") as CanvasRenderingContext2D;
      context.imageSmoothingQuality = "high";
      context.drawImage(canvas, 0, 0, small.width, small.height);
      return small.toDataURL("image/jpeg", 0.7);
    },
  };
}

import type { ScreenConfig } from "../../core/screen.js";
import { CanvasPainter } from "../../graphics/canvas-painter.js";
import { DrawList, displaySize } from "../../graphics/draw-list.js";
import { Clock } from "../clock.js";
import { element } from "./dom.js";
import type { Frame, PageView } from "./frame.js";
import { gamepadReader } from "./gamepad.js";
import { listenToKeyboard } from "./keyboard.js";
import { addRebinding } from "./rebinding.js";
import { soundFor } from "./sound.js";
import { SCREEN_STYLE } from "./styles.js";
import { touchControls } from "./touch.js";

/** Shows a real-time game on a canvas that has exactly the display's pixels, as large as fits. */
export function canvasView(frame: Frame): PageView {
  const { session } = frame;
  const { engine, definition, bindings } = session;
  const screen = definition.screen as ScreenConfig;
  const canvas = element("canvas");
  const stage = element(
    "div",
    { class: "tw-stage", tabindex: "0", role: "application", "aria-label": definition.title },
    canvas,
  );
  const said = element("div", { class: "tw-said", "aria-live": "polite" });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const painter = new CanvasPainter(context, (width, height) => Object.assign(element("canvas"), { width, height }));
  const clock = new Clock(definition.tickRate);
  const calm = matchMedia("(prefers-reduced-motion)");
  const rebinds = addRebinding(frame);
  const sound = soundFor(frame);
  stage.style.aspectRatio = `${screen.width}/${screen.height}`;
  frame.root.prepend(element("style", {}, SCREEN_STYLE), stage, touchControls(frame), said);

  const press = (key: string): void => {
    if (rebinds(key) || frame.paused) return;
    if (engine.data && !engine.playing && /Enter$|PadStart/.test(key)) frame.start();
    else bindings.press(key);
  };
  const readGamepads = gamepadReader(session, press);
  listenToKeyboard(frame, stage, press);
  for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const) {
    frame.listen(stage, name, (event) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const key = event.button === 2 ? "PointerSecondary" : "PointerPrimary";
      session.point(((event.clientX - left) * screen.width) / width, ((event.clientY - top) * screen.width) / width);
      if (name === "pointerdown") {
        if (event.isTrusted) stage.setPointerCapture(event.pointerId);
        session.click(key);
      } else if (name !== "pointermove") bindings.release(key);
    });
  }
  frame.listen(
    stage,
    "contextmenu",
    (event) => bindings.actionsOf("PointerSecondary").length > 0 && event.preventDefault(),
  );

  /** Sizes and places the canvas in whole pixels of the display, and returns the scale. */
  const fit = (): number => {
    const ratio = devicePixelRatio;
    const [across, down] = [stage.clientWidth * ratio, stage.clientHeight * ratio];
    const scale = Math.min(across / screen.width, down / screen.height);
    const [width, height] = displaySize(screen, scale);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const box = { width, height, left: (across - width) >> 1, top: (down - height) >> 1 };
    for (const [name, pixels] of Object.entries(box)) canvas.style.setProperty(name, `${pixels / ratio}px`);
    return scale;
  };
  const present = (): void => {
    const words = engine.outputs.flatMap(({ type, text }) => (type === "say" ? [text] : []));
    if (words.length > 0) said.replaceChildren(element("p", {}, words.join(" ")));
    sound();
  };
  const loop = (nowMs: number): void => {
    if (frame.life.signal.aborted) return;
    requestAnimationFrame(loop);
    readGamepads();
    frame.guard(() => {
      for (let ticks = clock.advance(nowMs); ticks > 0 && !frame.paused; ticks--) {
        session.tick();
        present();
      }
      const drawing = new DrawList(screen, fit(), calm.matches);
      session.director.draw(engine, drawing, frame.paused ? 1 : clock.alpha);
      frame.afterDraw?.(drawing);
      painter.paint(drawing);
      frame.checkEnding();
    });
  };
  requestAnimationFrame(loop);
  return { refresh: present, focus: () => stage.focus({ preventScroll: true }) };
}

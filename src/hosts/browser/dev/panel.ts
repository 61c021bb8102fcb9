import { messageOf } from "../../../core/errors.js";
import type { Invariant } from "../../../core/rules.js";
import type { Screen } from "../../../core/screen.js";
import { ColorCheck } from "../../../graphics/color-check.js";
import { button, element } from "../dom.js";
import type { Frame } from "../frame.js";
import { post } from "../served.js";
import type { News } from "./shell.js";
import { Timeline } from "./timeline.js";
import { summaryOf, updateTree } from "./tree.js";

const STYLE = `
main{display:flex}main>.tw{flex:1;min-width:0}
.tw-dev{box-sizing:border-box;width:340px;overflow:auto;padding:12px;background:#141824;color:#e4e7ee;font:13px/1.5 system-ui,sans-serif;color-scheme:dark;border-left:1px solid #2c3348}
.tw-dev button{font:inherit;color:inherit;background:#232837;border:1px solid #454d66;border-radius:6px;padding:3px 10px;margin:0 6px 6px 0;cursor:pointer}
.tw-dev h2{margin:14px 0 4px;font-size:12px;letter-spacing:.06em;text-transform:uppercase;color:#a7aec0}
.tw-dev p{margin:4px 0;white-space:pre-wrap;overflow-wrap:anywhere}.tw-dev [type=range]{width:100%;margin:0}
.tw-dev .tw-broken{color:#ff9c9c}.tw-hints p{color:#ffd98a}.tw-dev img{width:100%;border-radius:6px}
.tw-data{font:12px/1.5 ui-monospace,monospace;white-space:pre-wrap;overflow-wrap:anywhere}.tw-data details>div{margin-left:14px}.tw-data summary{cursor:pointer}`;

const LOGGED = 14;

function drawHitBoxes({ session: { engine } }: Frame, screen: Screen): void {
  const paint = { stroke: "#00ff88", lineWidth: 1 / screen.scale };
  const draw = (): void => {
    for (const { x, y, width, height, hitbox } of engine.game.all().filter((object) => object.width > 0)) {
      if (hitbox === "circle") screen.circle(x + width / 2, y + height / 2, width / 2, paint);
      else screen.rect(x, y, width, height, paint);
    }
  };
  if (engine.game.camera) engine.game.camera.show(screen, 1, draw);
  else draw();
}

/** The panel beside a game under `dev`. */
export class Panel {
  readonly root = element("aside", { class: "tw-dev", "aria-label": "Development panel" }, element("style", {}, STYLE));
  readonly status = element("p", { role: "status" });
  readonly hitBoxes = element("input", { type: "checkbox" });
  #frame: Frame;
  #timeline: Timeline;
  #pause = button("Pause", () => this.#setPaused(!this.#frame.paused));
  #slider = element("input", { type: "range", "aria-label": "Timeline" });
  #tick = element("span");
  #invariants = element("div");
  #tree = element("div", { class: "tw-data" });
  #log = element("div", { class: "tw-data" });
  #verdict = element("div");
  #messages: { tick: number; text: string; times: number }[] = [];
  /** The tick on which each invariant first broke. */
  #broken = new Map<Invariant, number>();
  #hints = element("div", { class: "tw-hints" });
  #warnings = element("div", { class: "tw-hints" });

  constructor(frame: Frame) {
    const { session } = frame;
    const { engine, definition } = session;
    this.#frame = frame;
    this.#timeline = new Timeline(session);
    const step = button("Step", () => {
      frame.paused = true;
      frame.guard(() => session.tick());
    });
    const keep = button("Save as a test", async () => {
      this.status.textContent = await post("/test", session.replay()).catch(messageOf);
    });
    const realtime = definition.screen ? [this.#pause, step] : [];
    const boxes = definition.screen ? element("label", {}, this.hitBoxes, " Hit boxes") : "";
    this.root.append(
      ...[
        ...realtime,
        button("Restart", () => this.#restart()),
        keep,
        element("br"),
        this.#slider,
        element("p", {}, this.#tick, "   ", boxes),
        this.status,
        this.#warnings,
        this.#hints,
        this.#verdict,
      ],
      ...[
        element("h2", {}, "Invariants"),
        this.#invariants,
        element("h2", {}, "State"),
        this.#tree,
        element("h2", {}, "Messages"),
        this.#log,
      ],
    );

    this.#slider.oninput = () => {
      frame.paused = true;
      this.#timeline.seek(this.#slider.valueAsNumber);
      this.#forgetAfter(engine.data.tick);
      frame.refresh();
      this.#update();
    };
    const colors = new ColorCheck((hint) => this.#hints.append(element("p", {}, hint)));
    colors.inDefinition(engine);
    frame.afterDraw = (screen) => {
      colors.inDrawing(screen);
      if (this.hitBoxes.checked) drawHitBoxes(frame, screen);
    };
    session.afterTick = () => this.#checkInvariants();
    engine.observer = (name, sender, payload) => {
      const own = sender === "game";
      if (!own && (name === "update" || name === "key")) return;
      const text = `${own ? "" : "· "}${name} ${payload === undefined || sender === "collision" ? "" : summaryOf(payload, definition.kinds)}`;
      const last = this.#messages.at(-1);
      if (last?.text === text) last.times++;
      else if (this.#messages.push({ tick: engine.data.tick, text, times: 1 }) > 500) this.#messages.shift();
    };
    const timer = setInterval(() => this.#update(), 100);
    frame.life.signal.addEventListener("abort", () => clearInterval(timer));
  }

  #forgetAfter(tick: number): void {
    this.#messages = this.#messages.filter((each) => each.tick <= tick);
    for (const [invariant, at] of this.#broken) if (at > tick) this.#broken.delete(invariant);
  }

  #restart(): void {
    this.#forgetAfter(-1);
    this.#frame.start();
    this.#setPaused(false);
  }

  #setPaused(paused: boolean): void {
    this.#frame.paused = paused;
    this.#frame.view?.focus();
    this.#update();
  }

  /** An invariant that breaks pauses the game, once, on the very tick. */
  #checkInvariants(): void {
    const { engine } = this.#frame.session;
    engine.checkInvariants((invariant) => {
      if (this.#broken.has(invariant)) return;
      this.#broken.set(invariant, engine.data.tick);
      this.#frame.paused = true;
    });
  }

  showNews({ verdict, warnings = [] }: News): void {
    this.#warnings.replaceChildren(...warnings.map((warning) => element("p", {}, warning)));
    if (!verdict) return;
    const map = verdict.map
      ? element("img", { alt: "Map of the world", src: `data:image/svg+xml,${encodeURIComponent(verdict.map)}` })
      : "";
    this.#verdict.replaceChildren(element("h2", {}, "Explorer"), element("p", {}, verdict.text), map);
  }

  #update(): void {
    const { session, paused } = this.#frame;
    const { data, definition, stage } = session.engine;
    if (!data) return;
    const { first, last } = this.#timeline;
    Object.assign(this.#slider, { min: first, max: last, value: data.tick });
    this.#pause.textContent = paused ? "Play" : "Pause";
    this.#tick.textContent = `Tick ${data.tick} of ${last}`;
    const invariants = [...definition.scenes.values()].flatMap((scene) => scene.invariants);
    const rows = invariants.map((invariant) => {
      const at = this.#broken.get(invariant);
      return element(
        "p",
        at === undefined ? {} : { class: "tw-broken" },
        at === undefined ? `✓ ${invariant.name}` : `✗ ${invariant.name}: broke on tick ${at}`,
      );
    });
    this.#invariants.replaceChildren(...(rows.length > 0 ? rows : ["None declared."]));
    stage.flush();
    const { name: scene, objects, timers } = stage.data;
    updateTree(this.#tree, { state: data.state, scene, objects, timers }, definition.kinds);
    const lines = this.#messages
      .slice(-LOGGED)
      .map(({ tick, text, times }) => `${tick}  ${text}${times > 1 ? ` ×${times}` : ""}`);
    this.#log.textContent = lines.reverse().join("\n");
  }
}

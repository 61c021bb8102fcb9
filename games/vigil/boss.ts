// The Snuffer, who holds back the dawn.
import {
  angleTo,
  Cooldown,
  centerOf,
  cos,
  direction,
  distance,
  Movable,
  type Point,
  type Screen,
  sin,
} from "tickwright";
import { COLORS } from "./art/palette.js";
import { isCoarse } from "./art/pixels.js";
import { BREEDS, Foe } from "./foes.js";
import { BOSS_CAST, BOSS_CHARGED } from "./messages.js";
import { shaders } from "./shaders.js";
import { centered } from "./things.js";
import { LAYERS, type Night } from "./types.js";

/** One of a ring of cold flames. */
export class Wisp extends Movable {
  override width = 4;
  override height = 4;
  override hitbox = "circle";
  override lifetimeMs = 4500;
  override layer = LAYERS.shining;

  draw(screen: Screen): void {
    screen.colored({ blend: "add" }, () => screen.circle(2, 2, 6, "#ff2a8a50"));
    screen.circle(2, 2, 3.5, isCoarse(screen) ? "#ff5ad0" : { fill: "#ff5ad0", stroke: COLORS.P });
    screen.circle(2, 2, 1.7, COLORS.w);
  }
}

/** In each round he stalks, stands still as a warning, and then charges. */
const ROUND = { warnsAtMs: 5200, chargesAtMs: 6100, lastsMs: 7000 };

export class Snuffer extends Foe {
  shader = shaders.aura;
  tint = "#fff";
  casting = new Cooldown(2600);
  /** The way that he will charge, from when he gives warning. */
  course: Point | undefined = undefined;

  constructor() {
    super("snuffer");
  }

  protected override aim(game: Night): Point {
    const { hero } = game.state;
    const atMs = this.ageMs % ROUND.lastsMs;
    if (atMs < ROUND.warnsAtMs) {
      [this.course, this.tint] = [undefined, "#fff"];
      if (this.casting.use(game)) this.cast(game);
      const { x, y } = direction(this, hero);
      const speed = BREEDS.snuffer.speed * (distance(this, hero) > 130 ? 3 : 1);
      return { x: x * speed, y: y * speed };
    }
    if (!this.course) {
      [this.course, this.tint] = [direction(this, hero), "#ff7070"];
      game.emit(BOSS_CHARGED, centerOf(this));
    }
    const speed = atMs < ROUND.chargesAtMs ? 0 : 170;
    return { x: this.course.x * speed, y: this.course.y * speed };
  }

  private cast({ add, emit, state }: Night): void {
    const count = this.health < BREEDS.snuffer.health / 2 ? 14 : 10;
    for (let i = 0; i < count; i++) {
      const angle = angleTo(this, state.hero) + (2 * Math.PI * i) / count;
      add(Object.assign(centered(new Wisp(), centerOf(this)), { vx: 52 * cos(angle), vy: 52 * sin(angle) }));
    }
    emit(BOSS_CAST, centerOf(this));
  }
}

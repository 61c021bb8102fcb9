import type { Engine } from "../core/engine.js";
import type { Output } from "../core/game.js";
import type { Box, Point } from "../core/geometry.js";
import type { Entity } from "../core/objects.js";
import type { Screen } from "../core/screen.js";
import type { Stage } from "../core/stage.js";
import { PATH } from "../core/sweep.js";
import type { DrawList } from "./draw-list.js";

/** An output that shows for a while, and that the game never hears of again. */
export interface VisualEffect extends Output {
  durationMs: number;
  /** The visit to a scene in which it began, and in which alone it shows. */
  sceneId: number;
  colors?: readonly string[];
  /** `seed` is the effect's own, so that it owes nothing to the game's random numbers. */
  draw?(screen: Screen, ageMs: number, seed: number): void;
  /** How far it displaces the scene. */
  offset?(ageMs: number): Point;
}

interface Showing {
  effect: VisualEffect;
  bornMs: number;
  seed: number;
}

const MOST_EFFECTS = 300;

function drawPlain(screen: Screen, object: Entity, x: number, y: number): void {
  const { sprite, width, height } = object;
  if (object.draw !== undefined) screen.group({ x, y }, () => object.draw?.(screen));
  else if (sprite?.paint !== undefined) sprite.paint(screen, x, y, width, height);
  else if (object.hitbox === "circle") screen.circle(x + width / 2, y + height / 2, width / 2, object.color);
  else screen.rect(x, y, width, height, object.color);
}

/** What a camera followed on the last tick, where that ended up, and how far it had come. */
interface Followed extends Point {
  object: Box;
  step: Point | undefined;
}

function drawObject(screen: Screen, stage: Stage, index: number, alpha: number, followed?: Followed): void {
  const { data, paths, moved, glides } = stage;
  const object = data.objects[index];
  if (object.dead || object.visible === false) return;
  let { x, y } = object;
  if (alpha < 1 && object === followed?.object && followed.step) {
    // The camera moves smoothly however this was moved, so this must too, or it would shake.
    x -= followed.step.x * (1 - alpha);
    y -= followed.step.y * (1 - alpha);
  } else if (alpha < 1 && index < moved) {
    // Only motion is smoothed, with any small push that a contact then gave. After a jump, it shows where it is.
    const at = index * PATH;
    const glide = glides.size > 0 ? glides.get(object) : undefined;
    if (Math.abs(x - paths[at + 2]) <= Math.abs(object.width) / 2) x -= (x - paths[at] + (glide?.x ?? 0)) * (1 - alpha);
    if (Math.abs(y - paths[at + 3]) <= Math.abs(object.height) / 2)
      y -= (y - paths[at + 1] + (glide?.y ?? 0)) * (1 - alpha);
  }
  const { rotation, scale, opacity, flipX, flipY } = object;
  if (!rotation && !flipX && !flipY && scale === undefined && opacity === undefined) drawPlain(screen, object, x, y);
  else {
    const transform = { x: x + object.width / 2, y: y + object.height / 2, rotation, scale, opacity, flipX, flipY };
    screen.group(transform, () => drawPlain(screen, object, -object.width / 2, -object.height / 2));
  }
}

/** Decides what is drawn, and in what order: scenes, layers, objects and effects. It only reads the game. */
export class Director {
  #effects: Showing[] = [];
  #nowMs = 0;
  #seed = 0;
  #followed: Followed | undefined;

  /** Call after each tick, and on after the end, so that the last sparks still fall. */
  afterTick(engine: Engine): void {
    this.#nowMs += engine.game.tickMs;
    this.#follow(engine);
    const lasts = ({ effect, bornMs }: Showing): boolean => this.#nowMs - bornMs < effect.durationMs;
    if (this.#effects.length > MOST_EFFECTS || !this.#effects.every(lasts))
      this.#effects = this.#effects.filter(lasts).slice(-MOST_EFFECTS);
    for (const effect of engine.outputs as VisualEffect[]) {
      if (effect.durationMs) this.#effects.push({ effect, bornMs: this.#nowMs, seed: ++this.#seed });
    }
  }

  #follow({ game }: Engine): void {
    const [object, before] = [game.camera?.follow, this.#followed];
    const step = object && object === before?.object ? { x: object.x - before.x, y: object.y - before.y } : undefined;
    const jumped = step && Math.max(Math.abs(step.x) / game.width, Math.abs(step.y) / game.height) > 0.25;
    this.#followed = object && { object, x: object.x, y: object.y, step: jumped ? undefined : step };
  }

  /** Another that is where this one is, and goes on by itself. */
  copy(): Director {
    const copy = new Director();
    [copy.#effects, copy.#nowMs, copy.#seed] = [[...this.#effects], this.#nowMs, this.#seed];
    return copy;
  }

  /** Draws a frame, `alpha` of the way from the tick before to the last one. */
  draw(engine: Engine, screen: DrawList, alpha = 1): void {
    const { stages, definition } = engine;
    screen.hints ??= { controls: definition.controls, device: "keys" };
    const lowest = Math.max(
      0,
      stages.findLastIndex((stage) => stage.rules.opaque),
    );
    for (const stage of stages.slice(lowest)) {
      const moving = stage === engine.stage && engine.playing;
      engine.within(stage, () => this.#drawStage(engine, screen, moving ? alpha : 1));
    }
  }

  #drawStage({ stage, game }: Engine, screen: DrawList, alpha: number): void {
    const { objects, camera, id } = stage.data;
    const drawings = [...stage.rules.drawings];
    const effects = screen.reducedMotion ? [] : this.#effects.filter(({ effect }) => effect.sceneId === id);
    const shake = effects.findLast(({ effect }) => effect.offset);
    const offset = shake?.effect.offset?.(this.#nowMs - shake.bornMs) ?? {};
    screen.timeMs = Math.max(0, game.timeMs - (1 - alpha) * game.tickMs);

    const place = (fixed: boolean | undefined, draw: () => void): void => {
      if (fixed) draw();
      else screen.group(offset, camera ? () => camera.show(screen, alpha, draw) : draw);
    };
    const paintBelow = (layer: number): void => {
      while (drawings.length > 0 && drawings[0].layer < layer) {
        const { run, fixedToScreen } = drawings.shift() as (typeof drawings)[number];
        place(fixedToScreen, () => run(game, screen));
      }
    };

    const layerOf = (index: number): number => objects[index].layer ?? 0;
    const plain = objects.every((object) => !object.layer && !object.fixedToScreen);
    const order = plain ? undefined : objects.map((_, i) => i).sort((a, b) => layerOf(a) - layerOf(b));
    // Objects go in runs that share a layer and a placing, so that the camera is set up once for each.
    for (let from = 0, to = 0; from < objects.length; from = to) {
      const { layer = 0, fixedToScreen } = objects[order?.[from] ?? 0];
      to = order ? from + 1 : objects.length;
      while (
        order &&
        to < order.length &&
        layerOf(order[to]) === layer &&
        objects[order[to]].fixedToScreen === fixedToScreen
      )
        to++;
      paintBelow(layer);
      place(fixedToScreen, () => {
        for (let i = from; i < to; i++) drawObject(screen, stage, order ? order[i] : i, alpha, this.#followed);
      });
    }
    paintBelow(Infinity);
    for (const { effect, bornMs, seed } of effects)
      place(false, () => effect.draw?.(screen, this.#nowMs - bornMs, seed));
    for (const { run, fixedToScreen } of drawings) place(fixedToScreen, () => run(game, screen));
  }
}

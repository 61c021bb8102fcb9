import type { Engine } from "../../core/engine.js";
import type { Point } from "../../core/geometry.js";
import type { Entity, Shaped } from "../../core/objects.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { boxIn, eachPane, paneAt } from "../../graphics/panes.js";

function partsOf(object: Entity & Shaped): Point[][] | undefined {
  try {
    return object["@shape"]?.();
  } catch {
    // A shape that is wrong stops the game on its next tick, which is where to say so.
    return undefined;
  }
}

/** Draws round objects of the top scene, where the game draws them. */
export function outline(engine: Engine, screen: DrawList, objects: Entity[], stroke: string, pixels: number): void {
  const { game } = engine;
  const draw = (fixed: boolean): void => {
    const paint = { stroke, lineWidth: pixels / screen.scale };
    for (const object of objects) {
      const { x, y, width, height, hitbox, fixedToScreen = false } = object;
      const parts = fixedToScreen === fixed && partsOf(object);
      if (parts)
        for (const part of parts)
          screen.polygon(
            part.map((corner) => [corner.x, corner.y]),
            paint,
          );
      else if (!(width > 0) || fixedToScreen !== fixed) continue;
      else if (hitbox === "circle") screen.circle(x + width / 2, y + height / 2, width / 2, paint);
      else screen.rect(x, y, width, height, paint);
    }
  };
  const drawAll = (): void => {
    if (game.camera) game.camera.show(screen, 1, () => draw(false));
    else draw(false);
    draw(true);
  };
  if (engine.stage.data.cameras?.some(Boolean)) eachPane(engine, screen, drawAll);
  else drawAll();
}

/** The object that the author has clicked. */
export class Picker {
  #engine: Engine;
  #picked: { object: Entity; index: number } | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** Picks the smallest object at a place on the screen, which is the likeliest to be meant. */
  pickAt(point: Point): void {
    const { game, stage } = this.#engine;
    const pane = paneAt(game, point);
    const under = game.all().filter((object) => {
      if (!pane) return false;
      const { x, y, width, height } = boxIn(pane, object);
      return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
    });
    const [object] = under.reverse().sort((a, b) => a.width * a.height - b.width * b.height);
    this.#picked = object && { object, index: stage.data.objects.indexOf(object) };
  }

  /** Where it is in its scene's list, and what it is there, for finding it again among copies. */
  get mark(): [index: number, sort: string] | undefined {
    return this.#picked && [this.#picked.index, this.#sortOf(this.#picked.object)];
  }

  set mark(mark: [index: number, sort: string] | undefined) {
    const object = mark && this.#engine.stage?.data.objects[mark[0]];
    this.#picked = mark && object && this.#sortOf(object) === mark[1] ? { object, index: mark[0] } : undefined;
  }

  #sortOf(object: Entity): string {
    return `${this.#engine.definition.kinds.classes.get(Object.getPrototypeOf(object))} ${object.type}`;
  }

  /** It, and its place in the list, if it is in the top scene now. */
  current(): { object: Entity; index: number } | undefined {
    const picked = this.#picked;
    const index = picked ? this.#engine.stage.data.objects.indexOf(picked.object) : -1;
    return picked && index >= 0 ? Object.assign(picked, { index }) : undefined;
  }
}

import type { Engine } from "../core/engine.js";
import type { Output, View } from "../core/game.js";
import type { Point } from "../core/geometry.js";
import type { Entity } from "../core/objects.js";
import type { Drawable, Screen, Transition } from "../core/screen.js";
import type { SizedDrawing } from "./commands.js";
import type { DrawList } from "./draw-list.js";
import { drawObject, type Followed, type Shot, shots } from "./draw-object.js";
import { hintsOfSeats } from "./key-names.js";
import { eachPane } from "./panes.js";
import { stillOf, TRANSITIONS } from "./transitions.js";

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
  /** What it makes white. */
  flashes?: object;
  /** A transition belongs to no one scene. */
  transition?: string | Transition;
}

/** An object that would have gone on changing something, had the run not ended. */
interface Lingering extends Entity {
  /** Makes those changes for a time, and returns what undoes them. */
  "@linger"?(ms: number): () => void;
}

interface Showing {
  effect: VisualEffect;
  bornMs: number;
  seed: number;
  /** The last frame that was drawn before a transition. */
  before?: SizedDrawing;
  still?: Drawable;
}

const MOST_EFFECTS = 300;

/** Decides what is drawn, and in what order: scenes, layers, objects and effects. It only reads the game. */
export class Director {
  #effects: Showing[] = [];
  #nowMs = 0;
  #seed = 0;
  /** For the scene's camera, and then for each player's. */
  #followed: (Followed | undefined)[] = [];
  #endedAtMs: number | undefined;
  /** The last frame, and how many of its commands came before any transition's. */
  #last: [DrawList, number] | undefined;

  /** Call after each tick, and on after the end, so that the last sparks still fall. */
  afterTick(engine: Engine): void {
    this.#nowMs += engine.game.tickMs;
    this.#endedAtMs = engine.playing ? undefined : (this.#endedAtMs ?? this.#nowMs);
    const { camera, cameras } = engine.stage.data;
    this.#follow(engine, camera, 0);
    WITH_PLAYERS: for (let i = 0; i < (cameras?.length ?? 0); i++) this.#follow(engine, cameras?.[i], i + 1);
    const lasts = ({ effect, bornMs }: Showing): boolean => this.#nowMs - bornMs < effect.durationMs;
    if (this.#effects.length > MOST_EFFECTS || !this.#effects.every(lasts))
      this.#effects = this.#effects.filter(lasts).slice(-MOST_EFFECTS);
    for (const effect of engine.outputs as VisualEffect[]) {
      const before = effect.transition ? this.#keepLast() : undefined;
      if (effect.durationMs) this.#effects.push({ effect, bornMs: this.#nowMs, seed: ++this.#seed, before });
    }
  }

  /** Without its own transition, or one in the midst of another would hold on to all before it. */
  #keepLast(): SizedDrawing | undefined {
    const [frame, count] = this.#last ?? [];
    return frame && { ...Object.assign(frame, { kept: true }), commands: frame.commands.slice(0, count) };
  }

  #follow({ game }: Engine, camera: View | undefined, at: number): void {
    const [object, before] = [camera?.follow, this.#followed[at]];
    const step = object && object === before?.object ? { x: object.x - before.x, y: object.y - before.y } : undefined;
    const jumped = step && Math.max(Math.abs(step.x) / game.width, Math.abs(step.y) / game.height) > 0.25;
    this.#followed[at] = object && { object, x: object.x, y: object.y, step: jumped ? undefined : step };
  }

  /** Another that is where this one is, and goes on by itself. */
  copy(): Director {
    const copy = new Director();
    [copy.#effects, copy.#nowMs, copy.#seed] = [[...this.#effects], this.#nowMs, this.#seed];
    copy.#endedAtMs = this.#endedAtMs;
    return copy;
  }

  /** Draws a frame, `alpha` of the way from the tick before to the last one. */
  draw(engine: Engine, screen: DrawList, alpha = 1): void {
    const { stages, definition } = engine;
    WITH_PLAYERS: if (definition.players) screen.hints ??= hintsOfSeats(definition);
    screen.hints ??= { controls: definition.controls, device: "keys" };
    const lowest = Math.max(
      0,
      stages.findLastIndex((stage) => stage.rules.opaque),
    );
    const sinceEndMs = (screen.sinceEndMs = this.#nowMs - (this.#endedAtMs ?? this.#nowMs));
    const lingering: Lingering[] = sinceEndMs ? engine.stage.data.objects : [];
    const undoings = lingering.map((object) => object["@linger"]?.(sinceEndMs));
    try {
      for (const stage of stages.slice(lowest)) {
        const moving = stage === engine.stage && engine.playing;
        engine.within(stage, () => this.#drawScene(engine, screen, moving ? alpha : 1));
      }
    } finally {
      for (const undo of undoings.reverse()) undo?.();
    }
    this.#drawTransition(screen);
  }

  #drawTransition(screen: DrawList): void {
    const showing = this.#effects.findLast(({ effect }) => effect.transition);
    this.#last = [screen, screen.commands.length];
    if (!showing || screen.reducedMotion) return;
    const { transition, durationMs } = showing.effect;
    const draw = TRANSITIONS[transition as string] ?? transition;
    showing.still ??= stillOf(showing.before ?? { ...screen, commands: [] }, screen);
    draw(screen, (this.#nowMs - showing.bornMs) / durationMs, showing.still);
  }

  #drawScene(engine: Engine, screen: DrawList, alpha: number): void {
    const { drawings } = engine.stage.rules;
    WITH_PLAYERS: if (engine.stage.data.cameras?.some(Boolean)) {
      eachPane(engine, screen, ({ index, camera }) => {
        const inPane = drawings.filter(({ wholeScreen }) => !wholeScreen);
        this.#drawStage(engine, screen, alpha, inPane, this.#followed[camera ? index + 1 : 0]);
      });
      for (const { run, wholeScreen } of drawings) if (wholeScreen) run(engine.game, screen);
      return;
    }
    this.#drawStage(engine, screen, alpha, [...drawings], this.#followed[0]);
  }

  /** It uses up `drawings`. */
  #drawStage(
    { stage, game }: Engine,
    screen: DrawList,
    alpha: number,
    drawings: Engine["stage"]["rules"]["drawings"],
    followed: Followed | undefined,
  ): void {
    const { objects, camera, id } = stage.data;
    // A flash tells of a hit, and does not move.
    const effects = this.#effects.filter(
      ({ effect }) => effect.sceneId === id && (effect.flashes || !screen.reducedMotion),
    );
    const white = effects.flatMap(({ effect }) => effect.flashes ?? []);
    const shot: Shot = {
      stage,
      alpha,
      followed,
      white: white[0] && new Set(white),
      tickMs: game.tickMs,
    };
    shots.set(screen, shot);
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
    const { sorters } = stage.rules;
    const plain = sorters.size === 0 && objects.every((object) => !object.layer && !object.fixedToScreen);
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
        const sorter = sorters.get(layer);
        shot.placing = screen.placing;
        if (order && sorter) sorter(screen, objects, order.slice(from, to), (i) => drawObject(screen, shot, i));
        else for (let i = from; i < to; i++) drawObject(screen, shot, order ? order[i] : i);
      });
    }
    paintBelow(Infinity);
    if (effects.length > 0)
      place(false, () => {
        for (const { effect, bornMs, seed } of effects) effect.draw?.(screen, this.#nowMs - bornMs, seed);
      });
    for (const { run, fixedToScreen } of drawings) place(fixedToScreen, () => run(game, screen));
  }
}

// Finds the player in a run, from the names that a chart gives for its axes.
import type { Engine } from "../../core/engine.js";
import type { Point } from "../../core/geometry.js";
import type { Projection } from "./scenery.js";

type Fields = Record<string, unknown>;

/** The two numbers that say where the player is, to read or to change. */
export interface Place extends Point {
  /** What they are fields of. */
  readonly holder: object;
}

/** A name, a quoted key, or the item of a list that has some type, as in `level.things[hero]["x"]`. */
const STEP = /\[("(?:[^"\\]|\\.)*")\]|\[([^\]]*)\]|([^.[]+)/g;

const stepsOf = (path: string): string[] =>
  [...path.matchAll(STEP)].map(([, quoted, type, name]) => (quoted ? JSON.parse(quoted) : (type ?? name)));

function childOf(parent: unknown, key: string): unknown {
  if (typeof parent !== "object" || parent === null) return undefined;
  if (parent instanceof Map) return parent.get(key) ?? parent.get(Number(key));
  if (key in parent || !(Array.isArray(parent) || parent instanceof Set)) return (parent as Fields)[key];
  return [...parent].find((item) => key === "" || (item?.type ?? item?.kind) === key);
}

/** The search names an object that the state does not hold by its class, its type or both, and by its rank if each player has one. */
function objectNamed({ stages, definition }: Engine, name: string, rank = 0): object | undefined {
  for (const { data } of stages.toReversed()) {
    const found = data.objects.filter((object) => {
      const kind = definition.kinds.classes.get(Object.getPrototypeOf(object))?.replace("@", "");
      return name === kind || name === object.type || name === `${kind} ${object.type}`;
    });
    if (found[rank]) return found[rank];
  }
  return undefined;
}

/** Makes a function that gives the player's place in a run, or undefined while the player is nowhere. */
export function placeFinder(axes: readonly string[]): (engine: Engine) => Place | undefined {
  // The search drops "state." from a name, but not "state[".
  const [path, down] = [stepsOf((axes[0] ?? "").replace(/^state\[/, "[")), stepsOf(axes[1] ?? "").at(-1) ?? ""];
  const across = path.pop() ?? "";
  const rank = /^\d$/.test(path[1]) ? Number(path[1]) : undefined;
  return (engine) => {
    const holder = (path.reduce(childOf, engine.data.state) ??
      path.slice(rank === undefined ? 1 : 2).reduce<unknown>(childOf, objectNamed(engine, path[0], rank))) as
      | Record<string, number>
      | undefined;
    if (!holder || !Number.isFinite(holder[across]) || !Number.isFinite(holder[down])) return undefined;
    return {
      holder,
      get x() {
        return holder[across];
      },
      set x(value) {
        holder[across] = value;
      },
      get y() {
        return holder[down];
      },
      set y(value) {
        holder[down] = value;
      },
    };
  };
}

/** How an object of the scene is placed, which is by its top left. It is undefined if the player is not one. */
export function projectionOfObject({ stage }: Engine, place: Place): Projection | undefined {
  const object = stage.data.objects.find((each) => each === place.holder);
  if (!object || object.x !== place.x || object.y !== place.y) return undefined;
  return { scale: { x: 1, y: 1 }, offset: { x: object.width / 2, y: object.height / 2 } };
}

import { fail } from "../core/errors.js";
import type { Game } from "../core/game.js";
import type { Point } from "../core/geometry.js";
import { type Entity, engineType, gameObject } from "../core/objects.js";
import type { Options } from "../core/options.js";
import type { Scene } from "../core/rules.js";

/** One line of a menu. */
export interface MenuItem<G> {
  /** Its text, or a function that gives it, for a setting that changes. */
  label: string | ((game: G) => string);
  choose(game: G): void;
}

/** A menu: where it is, which actions work it, and what is on it. */
export interface MenuOptions<G, Action extends string> {
  /** What a screen reader says when it opens. */
  title: string;
  /** The middle of its first line's top edge. */
  x: number;
  y: number;
  /** The size of its text. Lines are twice that apart. The default is 16. */
  size?: number;
  color?: string;
  selectedColor?: string;
  up: Action;
  down: Action;
  confirm: Action | readonly Action[];
  items: readonly MenuItem<G>[];
  /** Runs when the selection moves, for a sound. */
  onMove?(game: G): void;
}

/** The selection. It is an unseen object, so that it belongs to one visit to the scene and is saved with it. */
interface Cursor extends Entity {
  index: number;
  pointer: Point;
}

/** Released saves hold it as a plain object, so only its fields can tell it from a game's own "menu". */
function isCursor(object: Entity): object is Cursor {
  const { type, visible, width, height } = object;
  return (
    type === "menu" && visible === false && width === 0 && height === 0 && "index" in object && "pointer" in object
  );
}

/** The tick on which a choice from each cursor last changed the scene. Until that tick ends, the menu is closed. */
const closedOn = /* @__PURE__ */ new WeakMap<Cursor, number>();

/** Gives a scene a menu that works by keys, pad and pointer, and that a screen reader follows. */
export function addMenu<State, Action extends string, O extends Options, Profile extends object = object>(
  scene: Scene<State, Action, O, Profile>,
  options: NoInfer<MenuOptions<Game<State, Action, O, Profile>, Action>>,
): void {
  type Here = Game<State, Action, O, Profile>;
  const { title, x, y, size = 16, color = "#9aa3b8", selectedColor = "#fff", items } = options;
  if (items.length === 0) fail(`The menu "${title}" needs at least one item.`);
  const labelOf = (game: Here, index: number): string => {
    const { label } = items[index];
    return typeof label === "string" ? label : label(game);
  };
  const announce = (game: Here, index: number): void =>
    game.say(`${labelOf(game, index)}, ${index + 1} of ${items.length}.`);
  const itemAt = (game: Here, point: Point): number | undefined => {
    const index = Math.floor((point.y - y + size / 2) / (2 * size));
    return items[index] && Math.abs(point.x - x) < (labelOf(game, index).length + 6) * size * 0.5 ? index : undefined;
  };
  const cursors = (game: Here): Cursor[] => game.all().filter(isCursor);
  const withCursor = (use: (game: Here, cursor: Cursor) => void) => (game: Here) => {
    for (const cursor of cursors(game)) use(game, cursor);
  };
  const select = (game: Here, cursor: Cursor, index: number | undefined): void => {
    if (index === undefined || index === cursor.index) return;
    cursor.index = index;
    announce(game, index);
    options.onMove?.(game);
  };
  const choose = (game: Here, cursor: Cursor | undefined, index: number): void => {
    if (cursor && closedOn.get(cursor) === game.tick) return;
    const before = labelOf(game, index);
    const { pending } = game.scenes;
    items[index].choose(game);
    if (cursor && game.scenes.pending > pending) closedOn.set(cursor, game.tick);
    if (labelOf(game, index) !== before) announce(game, index);
  };

  engineType("menu", isCursor, true);
  const authors = scene.handlers.length;
  scene.onEnter((game) => {
    game.add({
      ...gameObject,
      type: "menu",
      width: 0,
      height: 0,
      visible: false,
      index: 0,
      pointer: { ...game.input.pointer },
    });
    game.say(`${title}.`);
    announce(game, 0);
  });
  for (const [action, step] of [
    [options.up, items.length - 1],
    [options.down, 1],
  ] as const) {
    scene.onPress(
      action,
      withCursor((game, cursor) => select(game, cursor, (cursor.index + step) % items.length)),
    );
  }
  for (const action of [options.confirm].flat() as Action[])
    scene.onPress(
      action,
      withCursor((game, cursor) => choose(game, cursor, cursor.index)),
    );
  scene.onClick((game, point) => {
    const index = itemAt(game, point);
    for (const cursor of cursors(game)) cursor.index = index ?? cursor.index;
    if (index !== undefined) choose(game, cursors(game)[0], index);
  });
  scene.onUpdate(
    withCursor((game, cursor) => {
      const { pointer } = game.input;
      if (pointer.x === cursor.pointer.x && pointer.y === cursor.pointer.y) return;
      cursor.pointer = { ...pointer };
      select(game, cursor, itemAt(game, pointer));
    }),
  );
  for (const handler of scene.handlers.slice(authors)) handler.isEngines = true;
  scene.onDraw((game, screen) => {
    const [cursor] = cursors(game);
    for (const index of items.keys()) {
      const selected = index === cursor?.index;
      const text = selected ? `► ${labelOf(game, index)}  ` : labelOf(game, index);
      screen.text(text, x, y + index * 2 * size, { size, align: "center", color: selected ? selectedColor : color });
    }
  });
}

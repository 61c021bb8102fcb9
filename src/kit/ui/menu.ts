import { fail, shown } from "../../core/errors.js";
import type { Game } from "../../core/game.js";
import { type Entity, engineType, gameObject } from "../../core/objects.js";
import type { Options } from "../../core/options.js";
import type { Scene } from "../../core/rules.js";
import { MenuCursor, pointersOf, type Selection } from "./cursor.js";
import { isSimple, read } from "./menu-entries.js";
import { MenuList } from "./menu-list.js";
import { offersOf } from "./menu-offers.js";
import type { MenuConfig } from "./menu-options.js";
import { offer, selectors } from "./offers.js";
import { Visit } from "./visit.js";
import { actionsIn, asEngine, followsClick, type Holder, noteClick, onSteps } from "./wiring.js";

type Cursor = Entity & Selection & Holder;

/** Released saves hold a simple menu's selection as a plain object, so only its fields can tell it from a game's own "menu". */
function isCursor(object: Entity): object is Cursor {
  const { type, visible, width, height } = object;
  return (
    type === "menu" && visible === false && width === 0 && height === 0 && "index" in object && "pointer" in object
  );
}

const cursors = (game: Game): Cursor[] =>
  game.all().filter((each): each is Cursor => each.type === "@menu" || isCursor(each));
const withCursor = (use: (game: Game, cursor: Cursor) => void) => (game: Game) => {
  for (const cursor of cursors(game)) use(game, cursor);
};
const unsaved = (game: Game): Selection => ({ index: 0, pointer: pointersOf(game) });

/** Opens a menu once, however many presses a tick holds, and keeps a screen reader up with it. */
function host(scene: Scene, list: MenuList<Game>, setup: MenuConfig<Game, string>): void {
  const openings = new WeakMap<Game, { tick: number; first: Visit; count: number }>();
  const speak = (game: Game, cursor: Cursor): void => {
    const [visit, title] = [game.memory(Visit), read(game, setup.title)];
    if (title !== visit.title) game.say(`${title}.`);
    if (visit.title === undefined) list.announce(game, cursor);
    visit.title = title;
  };
  scene.onEnter((game) => {
    const cursor = game.add(new MenuCursor(pointersOf(game)));
    const last = openings.get(game);
    if (last?.tick !== game.tick || last.first.isOver) {
      openings.set(game, { tick: game.tick, first: game.memory(Visit), count: 1 });
      return speak(game, cursor);
    }
    // A pop joins the end of the tick's changes, so it takes a copy off only if the copies are all that there are.
    if (++last.count === game.scenes.pending) for (let i = 1; i < last.count; i++) game.scenes.pop();
  });
  // It speaks on the next update, once the game has acted on the answer, and only if it is still there.
  scene.onResume((game) => {
    const last = openings.get(game);
    if (last?.tick !== game.tick || last.count === 1) game.memory(Visit).title = undefined;
  });
  scene.onUpdate(withCursor((game, cursor) => game.scenes.pending === 0 && speak(game, cursor)));
  offer(scene, (game) => cursors(game).flatMap(({ index }) => offersOf(game, setup, index)));
  selectors.set(scene, (game, point) => cursors(game).some((cursor) => list.onlySelects(game, cursor, point)));
}

function subscribe(scene: Scene, setup: MenuConfig<Game, string>, simple: boolean): void {
  const list = new MenuList({ ...setup, isSimple: simple });
  if (simple)
    scene.onEnter((game) => {
      const cursor = game.add({ ...gameObject, type: "menu", width: 0, height: 0, visible: false, ...unsaved(game) });
      game.say(`${setup.title}.`);
      list.announce(game, cursor);
    });
  for (const [action, step] of [
    [setup.up, -1],
    [setup.down, 1],
  ] as const) {
    const move = (game: Game, cursor: Cursor, isPress = true): void => list.move(game, cursor, step, isPress);
    if (simple) scene.onPress(action, withCursor(move));
    else onSteps(scene, action, cursors, move);
  }
  for (const [action, way] of [
    [setup.left, -1],
    [setup.right, 1],
  ] as const)
    if (action !== undefined && !simple)
      onSteps(scene, action, cursors, (game, cursor) => list.slide(game, cursor, way));
  const confirm = withCursor((game, cursor) => (simple || !followsClick(game, cursor)) && list.confirm(game, cursor));
  for (const action of actionsIn(setup.confirm)) scene.onPress(action, confirm);
  const cancel = withCursor((game, cursor) => list.cancel(game, cursor));
  for (const action of actionsIn(setup.cancel)) scene.onPress(action, cancel);
  scene.onClick((game, point) => {
    const [cursor = unsaved(game), ...others] = cursors(game);
    for (const other of others) other.index = list.lineAt(game, other, point) ?? other.index;
    noteClick(game, cursor);
    list.click(game, cursor, point);
  });
  scene.onUpdate(withCursor((game, cursor) => list.update(game, cursor)));
  if (!simple) host(scene, list, setup);
  scene.onDraw((game, screen) => list.draw(game, screen, cursors(game)[0] ?? { index: -1, pointer: { x: 0, y: 0 } }), {
    wholeScreen: true,
  });
}

/** The scenes that have a menu, and whether all of theirs are simple. The release let a scene have several of those. */
const menus = /* @__PURE__ */ new WeakMap<object, boolean>();

/**
 * Gives a scene a menu that works by keys, pad, pointer and touch, and that a screen reader follows.
 * @example
 * const items = [{ label: "Carry on", choose: ({ scenes }: World) => scenes.pop() }];
 * addMenu(definition.scene("pause"), { title: "Paused", up: "up", down: "down", confirm: "fire", items });
 */
export function addMenu<State, Action extends string, O extends Options, Profile extends object = object>(
  scene: Scene<State, Action, O, Profile>,
  options: NoInfer<MenuConfig<Game<State, Action, O, Profile>, Action>>,
): void {
  if (!options) fail("addMenu() needs options, as in addMenu(scene, { title, up, down, confirm, items }).");
  const { title, items, rows = 1 } = options;
  const name = typeof title === "string" ? `The menu "${title}"` : "A menu";
  if (typeof items !== "function" && !items?.length)
    fail(`${name} needs at least one item. For a list that changes, give a function: items: (game) => […].`);
  if (!Number.isInteger(rows) || rows < 1) fail(`${name} has ${rows} rows. Give it a whole number, of 1 or more.`);
  const [plain, setup] = [scene as unknown as Scene, options as unknown as MenuConfig<Game, string>];
  const simple = isSimple(setup);
  if (!simple && typeof title !== "string" && typeof title !== "function")
    fail(`A menu's title is ${shown(title)}. Give it words for a screen reader to say, such as title: "Shop".`);
  if (menus.has(scene) && !(simple && menus.get(scene)))
    fail(`${name} is its scene's second, and one press would work both. Give it its own: game.scene("name").`);
  engineType("menu", isCursor, true);
  asEngine(plain, () => subscribe(plain, setup, simple));
  menus.set(scene, simple);
}

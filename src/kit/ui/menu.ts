import { fail } from "../../core/errors.js";
import type { Game } from "../../core/game.js";
import { type Entity, engineType, gameObject } from "../../core/objects.js";
import type { Options } from "../../core/options.js";
import type { Scene } from "../../core/rules.js";
import { isSlider, isToggle, read } from "./menu-entries.js";
import { MenuList, type Selection } from "./menu-list.js";
import { offersOf } from "./menu-offers.js";
import type { MenuSetup } from "./menu-options.js";
import { offer } from "./offers.js";
import { actionsIn, asEngine, followsClick, type Holder, noteClick, onSteps } from "./wiring.js";

/** The selection. It is an unseen object, so that it belongs to one visit to the scene and is saved with it. */
type Cursor = Entity & Selection & Holder;

/** Released saves hold it as a plain object, so only its fields can tell it from a game's own "menu". */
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

/** Whether a menu uses nothing that needs keys to repeat, or a click to count once. Such a one plays as it was released. */
const isSimple = ({ items, rows, panel }: MenuSetup<Game, string>): boolean =>
  typeof items !== "function" && !rows && !panel && !items.some((item) => isSlider(item) || isToggle(item));

function subscribe(scene: Scene, setup: MenuSetup<Game, string>): void {
  const list = new MenuList(setup);
  const simple = isSimple(setup);
  const unsaved = (game: Game): Selection => ({ index: 0, pointer: { ...game.input.pointer } });
  scene.onEnter((game) => {
    const type = simple ? "menu" : "@menu";
    const cursor = game.add({ ...gameObject, type, width: 0, height: 0, visible: false, ...unsaved(game) });
    game.say(`${read(game, setup.title)}.`);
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
  if (!simple) offer(scene, (game) => cursors(game).flatMap(({ index }) => offersOf(game, setup, index)));
  scene.onDraw((game, screen) => list.draw(game, screen, cursors(game)[0] ?? { index: -1, pointer: { x: 0, y: 0 } }));
}

/** Gives a scene a menu that works by keys, pad, pointer and touch, and that a screen reader follows. */
export function addMenu<State, Action extends string, O extends Options, Profile extends object = object>(
  scene: Scene<State, Action, O, Profile>,
  options: NoInfer<MenuSetup<Game<State, Action, O, Profile>, Action>>,
): void {
  const { title, items, rows = 1 } = options;
  const name = typeof title === "string" ? `The menu "${title}"` : "A menu";
  if (typeof items !== "function" && !items?.length)
    fail(`${name} needs at least one item. For a list that changes, give a function: items: (game) => […].`);
  if (!Number.isInteger(rows) || rows < 1) fail(`${name} has ${rows} rows. Give it a whole number, of 1 or more.`);
  engineType("menu", isCursor, true);
  const plain = scene as unknown as Scene;
  asEngine(plain, () => subscribe(plain, options as unknown as MenuSetup<Game, string>));
}

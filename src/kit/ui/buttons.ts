// How the pointer, the keys and the pad work a scene's buttons.
import type { Player, World } from "../../core/game.js";
import { centerOf, overlaps, type Point } from "../../core/geometry.js";
import type { InputEvent } from "../../core/input.js";
import type { Options } from "../../core/options.js";
import type { Scene } from "../../core/rules.js";
import { boxIn, type Pane, paneAt, panesOf } from "../../graphics/panes.js";
import { Button, tendedOn } from "./button.js";
import { offer } from "./offers.js";
import { contains } from "./theme.js";
import { Visit } from "./visit.js";
import { actionsIn, asEngine, followsClick, noteClick } from "./wiring.js";

/** The actions that work a scene's buttons. With none, only the pointer does. */
export interface ButtonActions<Action extends string> {
  /** These go through the buttons in reading order. */
  left?: Action;
  right?: Action;
  /** These go to the nearest above and below, or without `left` and `right`, through them all. */
  up?: Action;
  down?: Action;
  /** Presses the selected one. */
  confirm?: Action | readonly Action[];
}

const PRESSED_MS = 120;

/** The first part of the screen that shows a button. */
const paneWith = (game: World, button: Button): Pane | undefined =>
  button.visible === false ? undefined : panesOf(game).find((pane) => overlaps(pane.area, boxIn(pane, button)));

const showing = (game: World): Button[] => game.all(Button).filter((each) => paneWith(game, each));

/**
 * The topmost button at a point of the screen, so that a game's own `onClick` can leave that click alone. Where players
 * have cameras of their own, give the `player` who pointed.
 * @example definition.onClick((game, point) => buttonAt(game, point) || hero.moveTo(point.x, point.y));
 */
export function buttonAt(game: World, point: Point, player?: { readonly index: number }): Button | undefined {
  const pane = paneAt(game, point, player);
  const under = showing(game).filter((each) => pane && contains(boxIn(pane, each), point));
  return under.sort((a, b) => (a.layer ?? 0) - (b.layer ?? 0)).at(-1);
}

/** The buttons that show, with their middles, in reading order. */
const inOrder = (game: World): (Point & { button: Button })[] =>
  showing(game)
    .map((button) => ({ button, ...centerOf(boxIn(paneWith(game, button) as Pane, button)) }))
    .sort((a, b) => a.y - b.y || a.x - b.x);

function announce(game: World, { label, disabled }: Button): void {
  game.memory(Visit).hasSaidButton = true;
  game.say(`${label}, button${disabled ? ", unavailable" : ""}.`);
}

function select(game: World, button: Button | undefined): void {
  if (button?.selected) return;
  for (const each of game.all(Button)) each["@selected"] = each === button;
  if (button) announce(game, button);
}

function step(game: World, way: 1 | -1, byRows: boolean): void {
  const places = inOrder(game);
  const index = places.findIndex(({ button }) => button.selected);
  const from = places[index];
  if (!from) return;
  const cost = ({ x, y }: Point): number => Math.abs(y - from.y) + 2 * Math.abs(x - from.x);
  const [next] = byRows
    ? places.filter(({ y }) => (y - from.y) * way > 0).sort((a, b) => cost(a) - cost(b))
    : [places.at((index + way) % places.length)];
  if (next) select(game, next.button);
}

function press(game: World, button: Button): void {
  if (button.disabled) return announce(game, button);
  // Two presses in one tick must not both act on a scene that the first has left.
  if (game.scenes.pending > 0 && game.all(Button).some((each) => each["@pressedMs"] === PRESSED_MS)) return;
  const { label } = button;
  button["@pressedMs"] = PRESSED_MS;
  game.emit(button.message, button);
  if (button.label !== label) announce(game, button);
}

/** A click in the middle of the part of a button that is on the screen. */
function clickOn(game: World, button: Button): InputEvent[] {
  const pane = paneWith(game, button) ?? panesOf(game)[0];
  const [box, { area }] = [boxIn(pane, button), pane];
  const middle = (axis: "x" | "y", size: "width" | "height"): number =>
    (Math.max(area[axis], box[axis]) + Math.min(area[axis] + area[size], box[axis] + box[size])) >> 1;
  return [["point", middle("x", "width"), middle("y", "height")], ["click"]];
}

function subscribe(scene: Scene, { left, right, up, down, confirm }: ButtonActions<string>): void {
  const hasRows = left !== undefined || right !== undefined;
  for (const [action, way, byRows] of [
    [left, -1, false],
    [right, 1, false],
    [up, -1, hasRows],
    [down, 1, hasRows],
  ] as const)
    if (action !== undefined) scene.onPress(action, (game) => step(game, way, byRows));
  for (const action of actionsIn(confirm))
    scene.onPress(action, (game) => {
      const button = showing(game).find(({ selected }) => selected);
      if (button && !followsClick(game, button)) press(game, button);
    });
  scene.onClick((game, point, player?: Player) => {
    const button = buttonAt(game, point, player);
    if (button && confirm !== undefined && !button.disabled) select(game, button);
    for (const each of game.all(Button)) noteClick(game, each);
    if (button) press(game, button);
  });
  offer(scene, (game) => showing(game).flatMap((button) => (button.disabled ? [] : () => clickOn(game, button))));
  scene.onResume((game) => {
    game.memory(Visit).hasSaidButton = false;
  });
  scene.onUpdate((game) => {
    tendedOn.set(game, game.tick);
    const hovered = game.players.map((player) => {
      const { pointer } = player.input;
      // That is where a pointer is until it is first moved.
      const isIdle = pointer.x === game.width >> 1 && pointer.y === game.height >> 1;
      return isIdle || !player.present ? undefined : buttonAt(game, pointer, player);
    });
    for (const button of game.all(Button)) {
      button["@hovered"] = hovered.includes(button);
      button["@pressedMs"] = Math.max(0, button["@pressedMs"] - game.tickMs);
    }
    const current = showing(game).find(({ selected }) => selected);
    if (current && !game.memory(Visit).hasSaidButton && game.scenes.pending === 0) announce(game, current);
    if (confirm === undefined || current) return;
    const buttons = inOrder(game).map(({ button }) => button);
    select(game, buttons.find(({ disabled }) => !disabled) ?? buttons[0]);
  });
}

/**
 * Makes a scene's `Button` objects work: by pointer and touch, and with `actions` by keys and pad too.
 * @example addButtons(definition, { left: "left", right: "right", confirm: "fire" });
 */
export function addButtons<State, Action extends string, O extends Options, Profile extends object = object>(
  scene: Scene<State, Action, O, Profile>,
  actions: NoInfer<ButtonActions<Action>> = {},
): void {
  const plain = scene as unknown as Scene;
  asEngine(plain, () => subscribe(plain, actions));
}

import { expectKnown, fail } from "./errors.js";
import type { World } from "./game.js";
import { hint } from "./hints.js";
import { type Controls, PAD_BUTTONS } from "./keys.js";
import type { Entity } from "./objects.js";
import type { Options, Widened } from "./options.js";
import { checkProfile, isPlainObject } from "./profile.js";
import type { ScreenConfig } from "./screen.js";
import { type PlayerCount, rangeOf } from "./seats.js";

/** The parts that a host puts around a game. Each is there unless it is false. */
export interface PageOptions {
  /** Saving and loading. Without them a run that was left can still be resumed, once, so death is for good. */
  saves?: boolean;
  /** Downloading the replay. */
  replay?: boolean;
  /** The words and the button that end a run. Without them, draw your own. */
  ending?: boolean;
  /** The menu and its button. */
  menu?: boolean;
}

/** The controls that a touch screen shows. */
export interface TouchOptions<Action extends string = string> {
  /** True for a stick in place of the pad of arrows. */
  stick?: boolean;
  /** The actions that get a button. The default is all that the pad or the stick does not press. */
  buttons?: readonly Action[];
}

/** What `defineGame` takes. For a game with `players`, give their type as `Count`. */
export interface GameConfig<
  State,
  Action extends string,
  O extends Options,
  Profile extends object = object,
  Count extends PlayerCount | undefined = undefined,
> {
  /** Identifies the game in saves, replays and high scores. */
  name: string;
  /** Keeps its saves and scores apart from those of any other game with the same name. Never change it. */
  id?: string;
  /** What players see it called. The default is its name. */
  title?: string;
  /** Raise it when a change makes older saves wrong. The default is 1. */
  version?: number;
  /** Leave it out for a text game. */
  screen?: ScreenConfig;
  /** Ticks a second. The default is 60. */
  tickRate?: number;
  /** Named actions, and the keys and buttons that press them. */
  controls?: Controls<Action>;
  /** How many play, at one machine or online: a number up to 8, or `{ min, max }`. Handlers of input then get a `player`. */
  players?: Count;
  /** For sharing one keyboard: the keys that each player has in place of those in `controls`. */
  seats?: readonly Partial<Controls<NoInfer<Action>>>[];
  /** Its controls on a touch screen, or false for none. */
  touch?: TouchOptions<NoInfer<Action>> | false;
  /** Turns off parts of what a player gets around the game. */
  page?: PageOptions;
  /** The defaults of `game.profile`: plain data that outlasts runs. */
  profile?: Profile;
  /** Names for the classes, traits, functions and constants that the state refers to. */
  kinds?: Record<string, unknown>;
  /** Pictures, maps and sounds. They are loaded before the first tick, and the state may refer to them. */
  assets?: Record<string, object>;
  /** Defaults that a run may override. */
  options?: O;
  /** The values that an option may take. Others are refused, and `fuzz` tries each. */
  choices?: { [Key in keyof O]?: readonly NoInfer<Widened<O>[Key]>[] };
  /** For a text game: the lines that `fuzz` and `explore` try, and that Tab completes. */
  commands?: readonly string[];
  /** Adds the first objects and returns the state. */
  setup(world: World<NoInfer<Widened<O>>, NoInfer<Profile>>): State;
  /** Brings the state and objects of a save from an older `version` up to date. Change them, or return a new state. */
  // biome-ignore lint/suspicious/noExplicitAny: an old state has a type that no longer exists
  migrate?(state: any, fromVersion: number, objects: Entity[]): unknown;
}

type AnyConfig = GameConfig<unknown, string, Options, object, PlayerCount | undefined>;

const each = (prefix: string, names: string): string[] => names.split(" ").map((name) => prefix + name);

/** Keys go by their place on the keyboard, as in `KeyboardEvent.code`, so WASD suits every layout. */
export const KEY_NAMES = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ...[..."0123456789"].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...Array.from({ length: 12 }, (_, i) => `F${i + 1}`),
  ...each("Arrow", "Left Right Up Down"),
  ...["Shift", "Control", "Alt", "Meta", "Bracket"].flatMap((key) => each(key, "Left Right")),
  ...each("Numpad", "Add Subtract Multiply Divide Decimal Enter"),
  ...each("", "Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown CapsLock"),
  ...each("", "Minus Equal Comma Period Slash Backslash IntlBackslash Semicolon Quote Backquote"),
  ...each("Pointer", "Primary Secondary Middle"),
  ...PAD_BUTTONS,
];

const CONFIG_KEYS =
  "name id title version screen tickRate controls players seats touch page profile kinds assets options choices commands setup migrate";

function checkControls(controls: Partial<Controls>, where = "controls"): void {
  for (const [action, keys] of Object.entries(controls)) {
    if (!Array.isArray(keys)) fail(`${where}.${action} must be a list of keys, such as ["Space"].`);
    for (const key of keys) {
      if (KEY_NAMES.includes(key)) continue;
      const meant = String(key)
        .replace(/^[a-z]$/i, "Key$&")
        .replace(/^\d$/, "Digit$&")
        .replace(/^ $/, "Space")
        .replace(/^(up|down|left|right)$/i, "Arrow$&")
        .replace(/^ctrl$/i, "Control")
        .replace(/^return$/i, "Enter");
      const advice = hint(meant, KEY_NAMES) || ' Keys have names like "KeyA", "ArrowLeft" and "Space".';
      fail(`"${key}" in ${where}.${action} is not a key.${advice}`);
    }
  }
}

/** Refuses a group of settings that is not an object, or that has a name that is not one of `known`. */
function checkSettings(name: string, settings: unknown, known: string): void {
  if (settings === undefined) return;
  if (Object(settings) !== settings) fail(`${name} must be an object, with any of: ${known}.`);
  for (const key of Object.keys(settings as object)) expectKnown(key, known.split(" "), `a setting of ${name}`);
}

function checkSeats({ name, players, seats, controls = {} }: AnyConfig): void {
  if (seats === undefined) return;
  if (players === undefined) fail("seats are for a game that has players, such as players: 2.");
  const { max } = rangeOf(players);
  if (!Array.isArray(seats) || seats.length > max || seats.some((seat) => !isPlainObject(seat)))
    fail(`seats must be a list of up to ${max} sets of keys, such as [{ left: ["KeyA"] }, {}].`);
  const owners = new Map<string, number>();
  seats.forEach((seat: Controls, i) => {
    checkControls(seat, `seats[${i}]`);
    for (const action of Object.keys(seat)) expectKnown(action, Object.keys(controls), `an action of ${name}`);
    for (const key of Object.values(seat).flat()) {
      if ((owners.get(key) ?? i) !== i) fail(`"${key}" is in seats[${owners.get(key)}] and seats[${i}]. Change one.`);
      if (!PAD_BUTTONS.includes(key)) owners.set(key, i);
    }
  });
}

function checkHosting({ name, id, page, touch, profile, controls = {} }: AnyConfig): void {
  if (id !== undefined && !(typeof id === "string" && id)) fail('id must be text, such as id: "pong-7f3a9c".');
  if (profile !== undefined) checkProfile(profile);
  checkSettings("page", page, "saves replay ending menu");
  for (const [key, value = true] of Object.entries(page ?? {}))
    if (typeof value !== "boolean") fail(`page.${key} must be true or false.`);
  if (touch === false) return;
  checkSettings("touch", touch, "stick buttons");
  const { buttons = [] } = touch ?? {};
  if (!Array.isArray(buttons)) fail('touch.buttons must be a list of actions, such as ["fire"].');
  for (const action of buttons) expectKnown(action, Object.keys(controls), `an action of ${name}`);
}

/** Refuses a definition that cannot be right, so that its author hears of it at once. */
export function checkConfig(config: AnyConfig): void {
  const { name, screen, tickRate = 60, version = 1, controls = {} } = config;
  checkSettings("defineGame", config, CONFIG_KEYS);
  if (typeof name !== "string" || !name) fail('A game needs a name, such as name: "pong".');
  if (typeof config.setup !== "function") fail(`${name} needs a setup function that returns its state.`);
  if (!(tickRate >= 1 && tickRate <= 1000)) fail(`tickRate must be from 1 to 1000, not ${tickRate}.`);
  if (!Number.isInteger(version)) fail(`version must be a whole number, not ${JSON.stringify(version)}.`);
  if (screen && !(screen.width >= 1 && screen.height >= 1)) fail("screen needs a width and a height in pixels.");
  checkControls(controls);
  WITH_PLAYERS: checkSeats(config);
  checkSettings("screen", screen || undefined, "width height background grid crisp painter shader");
  if ((screen?.painter ?? screen?.shader) && !screen?.painter?.open)
    fail('Write screen: { painter: webgl }, and import { webgl } from "tickwright/webgl".');
  if (screen?.shader && !screen.shader["@shade"]) fail("screen.shader must be one shader. For more, call shade().");
  checkHosting(config);
  for (const key of Object.keys(config.choices ?? {}))
    expectKnown(key, Object.keys(config.options ?? {}), `an option of ${name}`);
  for (const [key, value] of Object.entries({ ...config.assets, ...config.kinds })) {
    if (value === undefined)
      fail(
        `The kind or asset "${key}" is undefined. If it comes from another file, check that the files do not import each other.`,
      );
    if (config.assets?.[key] && config.kinds?.[key]) fail(`"${key}" is in both kinds and assets. Rename one of them.`);
  }
}

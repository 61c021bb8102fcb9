import type { AnyGame } from "../core/definition.js";
import { expectKnown } from "../core/errors.js";
import type { Controls, Device } from "../core/keys.js";
import { seatControls } from "../core/seats.js";

export const DIRECTIONS = ["Left", "Right", "Up", "Down"];

/** What hints are made from: the keys as they are bound now, and what the player is holding. */
export interface KeyHints {
  readonly controls: Controls;
  readonly device: Device;
  /** What each action's control on a touch screen shows. */
  readonly touchLabels?: ReadonlyMap<string, string>;
  /** Those of one of the players who share a display. */
  of?(index: number): KeyHints | undefined;
}

export const isPadKey = (key: string): boolean => key.startsWith("Pad");

const SPARE_BUTTONS = ["PadA", "PadB", "PadX", "PadY", "PadLB", "PadRB", "PadLT", "PadRT"];

/** A game that names no gamepad buttons gets the obvious ones. */
export function withGamepad(controls: Controls): Controls {
  const entries = Object.entries(controls);
  if (entries.some(([, keys]) => keys.some(isPadKey))) return controls;
  const spare = SPARE_BUTTONS.slice(+entries.some(([, keys]) => keys.includes("Space")));
  const buttonsFor = (keys: readonly string[]): string[] => {
    const arrow = keys.find((key) => key.startsWith("Arrow"))?.replace("Arrow", "Pad");
    const obvious = [keys.includes("Space") ? "PadA" : [], arrow ?? []].flat();
    if (obvious.length > 0) return obvious;
    return keys.includes("Enter") || keys.includes("KeyP") ? ["PadStart"] : spare.splice(0, 1);
  };
  return Object.fromEntries(entries.map(([action, keys]) => [action, keys.concat(buttonsFor(keys))]));
}

/** A seat's keys and buttons before its player has chosen any. An action whose keys are all in `seats` gets its buttons by those. */
export function usualControls(game: AnyGame, index: number): Controls {
  const [{ controls }, { seats }] = [game, game.config];
  const inSeats = (action: string): string[] =>
    (seats ?? []).flatMap((seat) => seat[action] ?? []).filter((key) => !isPadKey(key));
  const entries = Object.entries(controls as Controls);
  const all = withGamepad(
    Object.fromEntries(entries.map(([action, keys]) => [action, keys[0] ? keys : inSeats(action)])),
  );
  const own = entries.map(([action, keys]) => [action, keys[0] ? all[action] : all[action].filter(isPadKey)]);
  return seatControls({ controls: Object.fromEntries(own), seats }, index);
}

/** The hints of a game with several players, where no host has any of its own. One with no keys must have a pad. */
export const hintsOfSeats = (game: AnyGame): KeyHints => ({
  controls: game.controls,
  device: "keys",
  of(index) {
    const controls = usualControls(game, index);
    return { controls, device: index > 0 && Object.values(controls).flat().every(isPadKey) ? "pad" : "keys" };
  },
});

const POINTERS: Record<string, string> = { Primary: "Click", Secondary: "Right click", Middle: "Middle click" };

/** A key or a button as it is printed. */
export function keyLabel(key: string): string {
  if (key.startsWith("Pointer")) return POINTERS[key.slice(7)] ?? key;
  const name = key.replace(/^(Key|Digit|Arrow|Pad|Other)/, "");
  return (
    "←→↑↓"[DIRECTIONS.indexOf(name)] ??
    name.replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$2$1").replace(/(?<=[a-z])[A-Z\d]/, " $&")
  );
}

/** The same where a pad's button could be taken for a key. */
export const fullKeyLabel = (key: string): string => (isPadKey(key) ? `Pad ${keyLabel(key)}` : keyLabel(key));

/** An action's name as words: "buyBoots" and "buy_boots" are "buy boots". */
export const actionLabel = (action: string): string =>
  action.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll("_", " ");

export function keyNameOf({ controls, device, touchLabels }: KeyHints, action: string | undefined): string {
  if (action === undefined) return { keys: "Enter", pad: "Start", touch: "Tap" }[device];
  if (!Object.hasOwn(controls, action)) expectKnown(action, Object.keys(controls), "an action of this game");
  const keys = controls[action];
  const touch = touchLabels?.get(action) ?? (keys.includes("PointerPrimary") ? "Tap" : undefined);
  if (device === "touch" && touch) return touch;
  const key = keys.find((each) => isPadKey(each) === (device === "pad"));
  return key ? keyLabel(key) : fullKeyLabel(keys[0] ?? "no key");
}

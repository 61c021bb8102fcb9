import { fail, hint } from "./errors.js";

const each = (prefix: string, names: string): string[] => names.split(" ").map((name) => prefix + name);

/** Gamepad buttons, in the order of the W3C standard layout. The left stick also presses the four directions. */
export const PAD_BUTTONS = each("Pad", "A B X Y LB RB LT RT Select Start LS RS Up Down Left Right");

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
  ...each("Pointer", "Primary Secondary"),
  ...PAD_BUTTONS,
];

/** The keys and buttons that press each action. */
export type Controls<Action extends string = string> = Readonly<Record<Action, readonly string[]>>;

export function checkControls(controls: Controls): void {
  for (const [action, keys] of Object.entries(controls)) {
    if (!Array.isArray(keys)) fail(`controls.${action} must be a list of keys, such as ["Space"].`);
    for (const key of keys) {
      if (KEY_NAMES.includes(key)) continue;
      const meant = String(key)
        .replace(/^[a-z]$/i, "Key$&")
        .replace(/^\d$/, "Digit$&")
        .replace(/^ $/, "Space");
      const advice = hint(meant, KEY_NAMES) || ' Keys have names like "KeyA", "ArrowLeft" and "Space".';
      fail(`"${key}" in controls.${action} is not a key.${advice}`);
    }
  }
}

import { PAD_BUTTONS } from "../../core/keys.js";
import type { Front } from "../player/front.js";
import { SharedFront } from "../player/shared/front.js";
import { amountOf, pushKey } from "./analogue.js";

/** How many frames an axis must lie in the middle for that to be taken as where it rests. */
const RESTING_FRAMES = 20;
/** A hat's eight places, clockwise from up. */
const HAT = ["Up", "Up Right", "Right", "Right Down", "Down", "Down Left", "Left", "Left Up"];

/** What has been learnt of an axis of a pad whose layout is unknown. */
interface Axis {
  /** The side on which it was first seen. A trigger or a pedal rests there, so that side is no push. */
  restsAt: number;
  stillFor: number;
  /** A hat switch is reported as one axis, which rests beyond the ends. */
  isHat: boolean;
}

type Report = (key: string, push: number) => void;

function readStick(index: number, value: number, report: Report): void {
  const names = [
    ["Left", "Right"],
    ["Up", "Down"],
  ][index] ?? [`Axis${index}-`, `Axis${index}+`];
  report(`Pad${names[+(value > 0)]}`, Math.abs(value));
}

/** Only its first four buttons and its first stick are guessed at. The rest go by number, and can be bound. */
function readUnknown({ buttons, axes }: Gamepad, known: Axis[], report: Report): void {
  buttons.forEach(({ value }, i) => void report(i < 4 ? PAD_BUTTONS[i] : `PadButton${i}`, value));
  axes.forEach((value, i) => {
    const axis = (known[i] ??= { restsAt: amountOf(Math.abs(value)) && Math.sign(value), stillFor: 0, isHat: false });
    axis.isHat ||= value > 1.1;
    axis.stillFor = amountOf(Math.abs(value)) ? 0 : axis.stillFor + 1;
    if (axis.stillFor > RESTING_FRAMES) axis.restsAt = 0;
    if (axis.isHat) for (const way of HAT[Math.round((value + 1) * 3.5)]?.split(" ") ?? []) report(`Pad${way}`, 1);
    else if (Math.sign(value) !== axis.restsAt) readStick(i, value, report);
  });
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => !!pad);
  } catch {
    // A page in a frame may not be allowed gamepads.
    return [];
  }
}

/** How far each button is pushed on any of some pads, in hundredths. */
function pushesOn(pads: Gamepad[], unknown: Record<string, Axis[]>): Map<string, number> {
  const now = new Map<string, number>();
  const report: Report = (key, push) => {
    if (amountOf(push) > (now.get(key) ?? 0)) now.set(key, amountOf(push));
  };
  for (const pad of pads) {
    if ((pad.mapping ?? "standard") !== "standard") readUnknown(pad, (unknown[pad.index + pad.id] ??= []), report);
    else {
      PAD_BUTTONS.forEach((key, i) => void report(key, pad.buttons[i]?.value ?? 0));
      for (const i of [0, 1]) readStick(i, pad.axes[i] ?? 0, report);
    }
  }
  return now;
}

/** Returns a function that reads the gamepads. They send no events, so it is called on every frame. */
export function gamepadReader(front: Front): () => void {
  const unknown: Record<string, Axis[]> = {};
  let before = new Map<string, number>();
  WITH_PLAYERS: if (front instanceof SharedFront)
    return () =>
      front.readPads(new Map(connectedPads().map((pad) => [`${pad.index} ${pad.id}`, pushesOn([pad], unknown)])));
  return () => {
    const now = pushesOn(connectedPads(), unknown);
    for (const key of new Set([...before.keys(), ...now.keys()]))
      pushKey(front, key, "pad", before.get(key) ?? 0, now.get(key) ?? 0);
    before = now;
  };
}

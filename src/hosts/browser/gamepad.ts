import { PAD_BUTTONS } from "../../core/keys.js";
import type { Session } from "../session.js";

/** A stick at rest is never quite in the middle. */
const DEAD_ZONE = 0.25;

/** Returns a function that reads the gamepads. They send no events, so it is called on every frame. */
export function gamepadReader(session: Session, press: (key: string) => void): () => void {
  const amounts: number[] = [];
  return () => {
    let pads: (Gamepad | null)[] = [];
    try {
      pads = navigator.getGamepads();
    } catch {
      // A page in a frame may not be allowed gamepads.
    }
    PAD_BUTTONS.forEach((key, i) => {
      // The last four are up, down, left and right, which the left stick pushes too.
      const stick = (pad: Gamepad): number => (i < 12 ? 0 : (pad.axes[i < 14 ? 1 : 0] ?? 0) * (i % 2 ? 1 : -1));
      const push = Math.max(0, ...pads.map((pad) => (pad ? Math.max(pad.buttons[i]?.value ?? 0, stick(pad)) : 0)));
      // In tenths, so that a trembling thumb does not fill the recording.
      const amount = Math.max(0, Math.ceil(((Math.min(1, push) - DEAD_ZONE) / (1 - DEAD_ZONE)) * 10) * 10);
      const before = amounts[i] ?? 0;
      if (amount === before) return;
      amounts[i] = amount;
      if (amount === 0) session.bindings.release(key);
      if (before === 0) press(key);
      if (amount > 0 && (before > 0 || amount < 100))
        for (const action of session.bindings.actionsOf(key)) session.send(["push", action, amount]);
    });
  };
}

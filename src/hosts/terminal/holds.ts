/** Where guessed presses and releases go. */
export interface Keys {
  press(code: string): void;
  release(code: string): void;
  /** Whose a key is, when several share the keyboard. */
  ownerOf?(code: string): { steers(code: string): boolean } | undefined;
  /** Hears, once, that one player's key has stopped another's from repeating. */
  clashed?(): void;
}

/** How long one byte holds a key. It is shorter than any sensible `onRepeat` delay, so a tap is one step. */
const TAP_MS = 80;
/** Bytes of one key closer together than this are the keyboard repeating, and not a finger. */
const REPEAT_MS = 110;
/** How long a held key lasts after another has taken over the keyboard's repeating. */
const INTERRUPTED_MS = 450;
/** The same when the other key is another player's, which is no sign that this one has been let go. */
const CUT_OFF_MS = 900;

const isDirection = (code: string): boolean => /^(Arrow|Key[WASD]$)/.test(code);

/**
 * Guesses when keys come up, in a terminal that only says when they type. A held key types again and
 * again, so it is down until that stops. Only the newest key repeats, so a key that was being held is kept
 * down a little when another is pressed: that is what lets a player run and jump, or move and fire.
 */
export class InferredHolds {
  #target: Keys;
  #clashed = false;
  #keys = new Map<string, { lastMs: number; untilMs: number; repeating: boolean }>();

  constructor(target: Keys) {
    this.#target = target;
  }

  typed(code: string, nowMs: number): void {
    const owner = this.#target.ownerOf?.(code);
    const steers = (key: string): boolean => owner?.steers(key) ?? isDirection(key);
    for (const [other, hold] of this.#keys) {
      if (other === code) continue;
      const holder = this.#target.ownerOf?.(other);
      if (owner && holder && owner !== holder) {
        if (!hold.repeating) continue;
        hold.untilMs = nowMs + CUT_OFF_MS;
        if (!this.#clashed) this.#target.clashed?.();
        this.#clashed = true;
      } else if (steers(other) && steers(code)) this.#release(other);
      else if (hold.repeating) hold.untilMs = nowMs + INTERRUPTED_MS;
    }
    const gap = nowMs - (this.#keys.get(code)?.lastMs ?? -Infinity);
    // Bytes that come together were typed ahead or pasted, unless the key was repeating and they were delayed.
    const repeating = gap < REPEAT_MS && (gap > 4 || this.#keys.get(code)?.repeating === true);
    if (!repeating) this.#release(code);
    this.#target.press(code);
    this.#keys.set(code, { lastMs: nowMs, untilMs: nowMs + (repeating ? REPEAT_MS : TAP_MS), repeating });
  }

  /** Call before each frame's ticks. */
  expire(nowMs: number): void {
    for (const [code, { untilMs }] of this.#keys) if (nowMs >= untilMs) this.#release(code);
  }

  #release(code: string): void {
    this.#keys.delete(code);
    this.#target.release(code);
  }
}

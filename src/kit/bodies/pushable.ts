import { engineKind } from "../../core/kinds.js";
import type { Entity, Looks } from "../../core/objects.js";
import { Body } from "./body.js";

/**
 * A solid body that other bodies push, and that pushes the next. Give it `gravity` in a game where things fall.
 * @example class Crate extends Pushable { gravity = 900; color = "tan"; }
 */
export class Pushable extends Body {
  /** @internal */
  static override readonly registered: unknown = /* @__PURE__ */ engineKind("Pushable", this, "solid pushSpeed");
  override solid: Looks["solid"] = true;
  /** The fastest that it can be pushed, in pixels a second. What pushes it slows to that. */
  pushSpeed = Infinity;

  /** Whether a body may push it. Any may, unless a subclass says otherwise. It must only read. */
  isPushedBy(_body: Entity): boolean {
    return true;
  }

  /** @internal */
  "@yieldSpeed"(pusher: Entity): number {
    return this.isPushedBy(pusher) ? this.pushSpeed : 0;
  }
}

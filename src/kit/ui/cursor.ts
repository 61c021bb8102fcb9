import type { Game } from "../../core/game.js";
import type { Point } from "../../core/geometry.js";
import { engineKind } from "../../core/kinds.js";
import type { Entity } from "../../core/objects.js";
import type { Holder } from "./wiring.js";

/** Where the first player's pointer is, and in a game for several, where the others' are. */
export interface Pointers extends Point {
  others?: Point[];
}

/** A copy of where every pointer is now. */
export function pointersOf({ players }: Game): Pointers {
  const [first, ...others] = players.map(({ input }) => ({ ...input.pointer }));
  return others.length > 0 ? { ...first, others } : first;
}

/** A pointer that is no longer where it was. That of a player who has only just come has not moved. */
export function movedSince({ players }: Game, before: Pointers): Point | undefined {
  return players.find(({ input: { pointer }, index }) => {
    const { x, y } = index === 0 ? before : (before.others?.[index - 1] ?? pointer);
    return x !== pointer.x || y !== pointer.y;
  })?.input.pointer;
}

/** All that a menu stores. */
export interface Selection {
  index: number;
  /** Where the pointer was, since only one that moves selects. */
  pointer: Pointers;
  /** The first line that shows. It is absent until the list has scrolled. */
  first?: number;
  /** The line that a finger came down on, and drags the list by. */
  grabbed?: number;
}

/** A selection, as an unseen object, so that it belongs to one visit to a scene and is saved with it. */
export class MenuCursor implements Entity, Selection, Holder {
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "MenuCursor",
    this,
    "type x y width height visible lifetimeMs livedMs index pointer first? grabbed? held?",
  );
  type = "@menu";
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  visible = false;
  lifetimeMs = Infinity;
  livedMs = 0;
  index = 0;
  pointer: Pointers;
  declare first?: number;
  declare grabbed?: number;
  declare held?: string;

  constructor(pointer: Pointers) {
    this.pointer = { ...pointer };
  }

  /** It cannot be killed, or a game that clears `all()` would leave its player with no way out of the scene. */
  get dead(): boolean {
    return false;
  }

  set dead(_: boolean) {}
}

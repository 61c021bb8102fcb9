import { Memory } from "../../core/memory.js";

/** What a screen reader has heard during one visit to a scene. It is no part of the state, so a loaded game speaks afresh. */
export class Visit extends Memory {
  /** The title of its menu, as it was last spoken. */
  title: string | undefined;
  hasSaidPage = false;
  hasSaidButton = false;
  /** True once the scene has been left, or replaced by a restore. */
  isOver = false;

  override release(): void {
    this.isOver = true;
  }
}

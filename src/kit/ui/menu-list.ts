import { fail } from "../../core/errors.js";
import type { Game } from "../../core/game.js";
import type { Point } from "../../core/geometry.js";
import { clamp, lerp } from "../../core/maths.js";
import type { Screen } from "../../core/screen.js";
import { movedSince, pointersOf, type Selection } from "./cursor.js";
import { EMPTY } from "./menu-columns.js";
import { drawMenu, type MenuView } from "./menu-drawing.js";
import { entriesOf, isSlider, labelOf, notchNear, rangeOf, read, readingOf, wordsOf } from "./menu-entries.js";
import { firstShown, layoutOf, lineAt, rowAt } from "./menu-layout.js";
import type { MenuEntry, MenuLooks } from "./menu-options.js";
import { contains } from "./theme.js";

// The search reads how far down a list the selection is.
export type { Selection };

/** The tick on which a choice from each selection last changed the scene. Until that tick ends, the menu is closed. */
const closedOn = /* @__PURE__ */ new WeakMap<Selection, number>();

/** What a list of lines does with each input. It keeps nothing of a run: that is all in the `Selection`. */
export class MenuList<G extends Game> {
  #looks: MenuLooks<G>;

  constructor(looks: MenuLooks<G>) {
    this.#looks = looks;
  }

  #entries(game: G): readonly MenuEntry<G>[] {
    return entriesOf(game, this.#looks);
  }

  #view(game: G, at: Selection): MenuView<G> {
    const entries = this.#entries(game);
    const layout = layoutOf(game, this.#looks, entries);
    const index = Math.min(at.index, Math.max(0, entries.length - 1));
    return { entries, layout, index, first: firstShown(layout, entries.length, index, at.first) };
  }

  #words(game: G, index: number, state?: string): string {
    const entries = this.#entries(game);
    if (!entries[index]) return (this.#looks.empty ?? EMPTY).replace(/\.?$/, ".");
    const line = readingOf(game, this.#looks, entries[index]);
    return `${wordsOf(line, state)}, ${index + 1} of ${entries.length}.${line.detail ? ` ${line.detail}` : ""}`;
  }

  announce(game: G, at: Selection): void {
    game.say(this.#words(game, at.index));
  }

  #select(game: G, at: Selection, index: number | undefined): void {
    if (index === undefined || index === at.index) return;
    at.index = index;
    const { first } = this.#view(game, at);
    if (first !== (at.first ?? 0)) at.first = first;
    this.announce(game, at);
    this.#looks.onMove?.(game);
  }

  /** Brings the selection back into a list that has shrunk. Returns whether it had to. */
  #keepInside(game: G, at: Selection): boolean {
    const last = Math.max(0, this.#entries(game).length - 1);
    if (at.index <= last) return false;
    at.index = last;
    return true;
  }

  /** Does what the player asked, unless the menu has just closed, and says what that changed. */
  #act(game: G, at: Selection, act: () => void, chosen?: string): void {
    if (closedOn.get(at) === game.tick) return;
    const before = this.#words(game, at.index);
    const { pending } = game.scenes;
    act();
    if (game.scenes.pending > pending) closedOn.set(at, game.tick);
    // A list that changes may be made from something that the choice has done away with.
    if (this.#isClosed(game, at) || this.#looks.isQuietAfterChoosing) return;
    this.#keepInside(game, at);
    if (this.#words(game, at.index) === before) return;
    // A line that can no longer be used would otherwise sound like a refusal.
    const entry = this.#entries(game)[at.index];
    const isSpent = chosen !== undefined && entry && readingOf(game, this.#looks, entry).disabled;
    game.say(
      isSpent ? `Chose ${chosen}. ${this.#words(game, at.index, "now unavailable")}` : this.#words(game, at.index),
    );
  }

  /** The selected line, if it can be used. */
  #usable(game: G, at: Selection): MenuEntry<G> | undefined {
    if (closedOn.get(at) === game.tick) return undefined;
    this.#keepInside(game, at);
    const entry = this.#entries(game)[at.index];
    if (!entry || !readingOf(game, this.#looks, entry).disabled) return entry;
    this.announce(game, at);
    return undefined;
  }

  #isClosed(game: G, at: Selection): boolean {
    return typeof this.#looks.items === "function" && closedOn.get(at) === game.tick;
  }

  /** Moves up or down. A held key stops at the ends, where a press goes round. */
  move(game: G, at: Selection, step: 1 | -1, wraps = true): void {
    if (this.#isClosed(game, at)) return;
    this.#keepInside(game, at);
    const { length } = this.#entries(game);
    const next = at.index + step;
    delete at.grabbed;
    if (length > 0) this.#select(game, at, wraps ? (next + length) % length : clamp(next, 0, length - 1));
  }

  /** Moves the selected line, if it is a slider, to the notch nearest to what `aim` gives. */
  #slideTo(game: G, at: Selection, aim: (value: number, range: ReturnType<typeof rangeOf>) => number): void {
    const entry = this.#usable(game, at);
    if (!entry || !isSlider(entry)) return;
    const before = read(game, entry.value);
    const value = notchNear(entry, aim(before, rangeOf(entry)));
    if (value === before) return;
    this.#act(game, at, () => entry.change(game, value));
    this.#looks.onMove?.(game);
  }

  slide(game: G, at: Selection, way: 1 | -1): void {
    this.#slideTo(game, at, (value, { step }) => value + way * step);
  }

  confirm(game: G, at: Selection): void {
    const entry = this.#usable(game, at);
    if (!entry) return;
    if (isSlider(entry)) this.#slideTo(game, at, (value, { min, max, step }) => (value >= max ? min : value + step));
    else if (typeof entry.choose === "function") this.#act(game, at, () => entry.choose(game), labelOf(game, entry));
    else
      fail(
        `The item "${read(game, entry.label)}" does nothing. Give it choose(game), or for a slider change(game, value).`,
      );
  }

  cancel(game: G, at: Selection): void {
    const { onCancel = ({ scenes }: G) => scenes.pop() } = this.#looks;
    this.#act(game, at, () => onCancel(game));
  }

  lineAt(game: G, at: Selection, point: Point): number | undefined {
    const { entries, layout, first } = this.#view(game, at);
    return lineAt(game, layout, entries, first, point);
  }

  /**
   * Whether a click would only select a line. A mouse has hovered before it clicks and a finger has not, so this lets
   * a finger read a line's details, or swipe, without choosing it.
   */
  onlySelects(game: G, at: Selection, point: Point): boolean {
    if (this.#looks.isSimple) return false;
    const { entries, layout, first, index } = this.#view(game, at);
    const hasMore = layout.above !== undefined || layout.detailY !== undefined;
    return hasMore && (lineAt(game, layout, entries, first, point) ?? index) !== index;
  }

  click(game: G, at: Selection, point: Point): void {
    if (this.#isClosed(game, at)) return;
    delete at.grabbed;
    const { entries, layout, first } = this.#view(game, at);
    const { rows, above, below, cross, track, size } = layout;
    const index = lineAt(game, layout, entries, first, point);
    const way = above && contains(above, point) ? -1 : below && contains(below, point) ? 1 : 0;
    if (cross && contains(cross, point)) this.cancel(game, at);
    else if (way) {
      at.first = clamp(first + way * rows, 0, entries.length - rows);
      this.#select(game, at, clamp(at.index, at.first, at.first + rows - 1));
    } else if (index === undefined) return;
    else if (this.onlySelects(game, at, point)) {
      this.#select(game, at, index);
      if (above) at.grabbed = index;
    } else if (!isSlider(entries[index])) {
      at.index = index;
      this.confirm(game, at);
    } else {
      this.#select(game, at, index);
      const share = (point.x - track.x) / track.width;
      if (point.x >= track.x - size) this.#slideTo(game, at, (_, { min, max }) => lerp(min, max, share));
    }
  }

  /** Keeps the line that was grabbed under the finger. At an end of the list, the selection goes on with the finger. */
  #drag(game: G, at: Selection, grabbed: number, pointer: Point): void {
    const { entries, layout } = this.#view(game, at);
    const row = rowAt(layout, pointer);
    at.first = clamp(grabbed - row, 0, Math.max(0, entries.length - layout.rows));
    this.#select(game, at, at.first + clamp(row, 0, layout.rows - 1));
  }

  /** Follows the list and the pointer. Call it on every tick. */
  update(game: G, at: Selection): void {
    if (this.#isClosed(game, at)) return;
    if (typeof this.#looks.items === "function" && this.#keepInside(game, at)) this.announce(game, at);
    const pointer = movedSince(game, at.pointer);
    if (pointer || game.players.length > 1) at.pointer = pointersOf(game);
    if (!pointer) return;
    if (at.grabbed !== undefined) this.#drag(game, at, at.grabbed, pointer);
    else this.#select(game, at, this.lineAt(game, at, pointer));
  }

  draw(game: G, screen: Screen, at: Selection): void {
    drawMenu(game, screen, this.#looks, this.#view(game, at));
  }
}

// What a menu is. The pages are in pages.ts, and each host shows them in its own way.

export interface Item {
  label: string;
  /** A second line, such as a save's time or an action's keys. */
  detail?: string;
  /** As a data URL. */
  picture?: string;
  /** Without this or one of the next two, it is only to be read. */
  choose?(): void;
  /** A number from 0 to 1. */
  level?: { value: number; set(value: number): void };
  /** Text to copy, or with `take`, a place to paste some. */
  text?: { value: string; take?(text: string): void };
  /** One line to type up to `most` characters in. Enter chooses the item. */
  field?: { value: string; most: number; set(text: string): void };
}

export interface Page {
  title: string;
  /** A sentence under the title. */
  note?: string;
  items: Item[];
  /** True for a question that must be answered. */
  stays?: boolean;
  /** Takes the next key or button, whatever it is, other than Escape. */
  takeKey?(key: string): void;
}

/** Makes a page from how things are now. */
export type PageMaker = () => Page;

const canRestOn = (item: Item): boolean => Boolean(item.choose ?? item.level ?? item.text);

/** A trail of pages, of which the last is showing. */
export class Menu {
  page: Page | undefined;
  #trail: { make: PageMaker; cursor: number }[] = [];
  #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Which item is selected. */
  get cursor(): number {
    return this.#trail.at(-1)?.cursor ?? 0;
  }

  open(make: PageMaker): void {
    this.#trail.push({ make, cursor: -1 });
    this.refresh();
  }

  /** Goes to the page before, or out of the menu. */
  back(): void {
    this.#trail.pop();
    this.refresh();
  }

  close(): void {
    this.#trail = [];
    this.refresh();
  }

  /** Makes the page again, after something on it has changed. */
  refresh(): void {
    const top = this.#trail.at(-1);
    const items = (this.page = top?.make())?.items ?? [];
    if (top && !(items[top.cursor] && canRestOn(items[top.cursor]))) top.cursor = items.findIndex(canRestOn);
    this.#changed();
  }

  select(index: number): void {
    const top = this.#trail.at(-1);
    if (!top || top.cursor === index) return;
    top.cursor = index;
    this.#changed();
  }

  choose(index: number): void {
    const { page } = this;
    this.select(index);
    page?.items[index]?.choose?.();
    if (this.page === page) this.refresh();
  }

  #step(by: number): void {
    const items = this.page?.items ?? [];
    let index = this.cursor;
    do index = (index + by + items.length) % items.length;
    while (index !== this.cursor && !canRestOn(items[index]));
    this.select(index);
  }

  /** Works the menu by a key or a pad's button. */
  press(key: string): void {
    const { page } = this;
    const level = page?.items[this.cursor]?.level;
    if (page?.takeKey && key !== "Escape") page.takeKey(key);
    else if (/^(Arrow|Pad)Up$/.test(key)) this.#step(-1);
    else if (/^(Arrow|Pad)Down$/.test(key)) this.#step(1);
    else if (/^(Enter|NumpadEnter|Space|PadA|PadStart)$/.test(key)) this.choose(this.cursor);
    else if (/^(Escape|PadB|PadSelect)$/.test(key) && !page?.stays) this.back();
    else if (level && /^(Arrow|Pad)(Left|Right)$/.test(key)) {
      level.set(Math.max(0, Math.min(10, Math.round(level.value * 10) + (key.endsWith("Left") ? -1 : 1))) / 10);
      this.refresh();
    }
  }
}

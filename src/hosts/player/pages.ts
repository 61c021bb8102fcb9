import { actionLabel, fullKeyLabel } from "../../graphics/key-names.js";
import type { Item, Menu, Page, PageMaker } from "./menu.js";
import { VOLUMES } from "./records.js";
import { rebinding } from "./seat.js";
import type { Session } from "./session.js";
import { aboutOf, isRun, RESUME, SLOTS } from "./slots.js";

/** What only some hosts can do. The menu offers each if it is there. */
export interface Abilities {
  /** Gives the player a file, and returns a sentence that says where it went. */
  deliver?(name: string, text: string): string;
  /** True if `deliver` may fail without a sign, so that the text must be offered too. */
  deliveryUnsure?: boolean;
  /** Asks the player for a file, and gives its text. */
  pickFile?(take: (text: string) => void): void;
  /** Whether the game has made a sound, or has any to make. */
  hasSound?(): boolean;
  /** True where a page can have a `field` to type in. */
  canType?: boolean;
  /** Puts some text on the clipboard. */
  copy?(text: string, done: (worked: boolean) => void): void;
  /** True where there can be no gamepads. */
  lacksPads?: boolean;
  /** More items for the first page, such as Full screen or Quit. */
  extras?(): Item[];
}

const timeOf = (ms: number): string =>
  ms ? new Date(ms).toLocaleString([], { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" }) : "";

/** The pages of the player's menu. Whatever begins a run closes the menu, so none of them need do that. */
export class Pages {
  #session: Session;
  #menu: Menu;
  #can: Abilities;

  constructor(session: Session, menu: Menu, can: Abilities) {
    this.#session = session;
    this.#menu = menu;
    this.#can = can;
  }

  protected link(label: string, page: PageMaker): Item {
    return { label, choose: () => this.#menu.open(page) };
  }

  protected page(title: string, items: (Item | false | undefined)[], note?: string): Page {
    return {
      title,
      note,
      items: [...items.filter((item) => !!item), { label: "Back", choose: () => this.#menu.back() }],
    };
  }

  #stored(label: string, name: string, choose: () => void): Item {
    const text = this.#session.slots.peek(name);
    if (text === undefined) return { label, detail: "Empty", choose };
    const { screen, tickRate } = this.#session.definition;
    const { place, savedAt, picture, ticks } = aboutOf(text);
    const seconds = Math.floor(ticks / tickRate);
    const played = screen ? `${Math.floor(seconds / 60)}m ${seconds % 60}s in` : `turn ${ticks}`;
    return {
      label,
      detail: [place, ticks > 0 && played, timeOf(savedAt)].filter(Boolean).join(" · ") || "Saved",
      picture,
      choose,
    };
  }

  /** Does something that leaves the run, after a question if that could not be undone. */
  leaving(label: string, leave: () => void): void {
    const note = "The game that you are playing will be lost.";
    const items = [
      { label: "Keep it", choose: () => this.#menu.back() },
      { label, choose: leave },
    ];
    if (this.#session.leavingLoses) this.#menu.open(() => ({ title: "Are you sure?", note, items }));
    else leave();
  }

  newGame = (): void => this.leaving("New game", () => this.#session.start());

  /** The one question for a player who has come back. `name` is that of the run that they left. */
  welcome(name: string): PageMaker {
    const session = this.#session;
    const afresh = (): void => {
      session.start();
      session.decline(name);
    };
    return () => ({
      title: session.definition.title,
      stays: true,
      items: [
        this.#stored("Continue", name, () => session.load(name)),
        {
          label: "New game",
          detail: session.definition.page.saves ? undefined : "The other will be lost",
          choose: afresh,
        },
      ],
    });
  }

  /** The items of the first page that lead to other runs. */
  protected runItems(): (Item | false | undefined)[] {
    const { definition, player, run } = this.#session;
    const { saves } = definition.page;
    const other = saves ? undefined : this.#session.left;
    return [
      saves && run.playing && this.link("Save", this.save),
      saves && this.link("Load", this.load),
      other !== undefined && this.#loader("Your other game", other),
      { label: "New game", choose: this.newGame },
      Object.keys(player.data.highScores).length > 0 && this.link("Best scores", this.scores),
    ];
  }

  main = (): Page => {
    const session = this.#session;
    const { definition, player, run } = session;
    const { replay } = definition.page;
    const { muted } = player.data;
    const sound = this.#can.hasSound?.();
    const hasMusic = [...definition.scenes.values()].some((scene) => scene.chooseMusic);
    const items = [
      { label: run.playing ? "Continue" : "Close", choose: () => this.#menu.close() },
      ...this.runItems(),
      definition.screen && Object.keys(definition.controls).length > 0 && this.link("Controls", this.controls),
      sound && { label: muted ? "Unmute" : "Mute", choose: () => session.player.set("muted", !muted) },
      ...VOLUMES.map(
        (key, i) =>
          sound &&
          (i === 0 || hasMusic) && {
            label: ["Volume", "Music", "Effects"][i],
            level: { value: player.data[key], set: (value: number) => player.set(key, value) },
          },
      ),
      replay && this.#can.deliver && { label: "Download replay", choose: this.giveReplay },
      ...(this.#can.extras?.() ?? []),
    ];
    return { title: definition.title, items: items.filter((item) => !!item) };
  };

  save = (): Page => {
    const session = this.#session;
    const saveTo = (slot: string) => (): void => {
      const replaces = session.slots.peek(slot) !== undefined;
      if (!session.save(slot)) return;
      session.notices.send(replaces ? "Saved. What it replaced is under Load." : "Saved.");
      this.#menu.back();
    };
    return this.page("Save", [
      ...SLOTS.map((slot, i) => this.#stored(`Slot ${i + 1}`, slot, saveTo(slot))),
      this.#can.deliver && { label: "Export to a file", choose: () => this.#give("save", session.export()) },
    ]);
  };

  #loader(label: string, name: string): Item {
    return this.#stored(label, name, () => this.leaving("Load", () => this.#session.load(name)));
  }

  load = (): Page => {
    const { slots, left, sitting } = this.#session;
    const others = [...slots.earlier("run"), ...slots.earlier("save"), ...slots.unopened()];
    const earlier = others.filter((name) => !(isRun(name) && name.endsWith(sitting.id)));
    const filled = SLOTS.flatMap((slot, i) =>
      slots.peek(slot) === undefined ? [] : this.#loader(`Slot ${i + 1}`, slot),
    );
    const listEarlier = (): Page =>
      this.page(
        "Earlier games",
        earlier.map((name) => this.#loader(isRun(name) ? "A game that you left" : "A save that was replaced", name)),
      );
    return this.page(
      "Load",
      [
        ...filled,
        left === RESUME && this.#loader("Where you left off", RESUME),
        earlier.length > 0 && this.link("Earlier games", listEarlier),
        this.#can.pickFile && this.link("Import a file", this.#import),
      ],
      filled.length > 0 ? undefined : "Nothing has been saved yet.",
    );
  };

  #import = (): Page => {
    const take = (text: string): void => this.leaving("Load", () => this.#session.import(text));
    return this.page("Import", [
      { label: "Choose a file", choose: () => this.#can.pickFile?.(take) },
      { label: "Or paste its text here", text: { value: "", take } },
    ]);
  };

  giveReplay = (): void => this.#give("replay", this.#session.run.replay());

  #give(kind: string, text: string | undefined): void {
    if (text === undefined) return;
    const name = `${this.#session.definition.name}.${kind}.json`;
    const note = this.#can.deliver?.(name, text);
    const copy = (): Page =>
      this.page("Copy it", [{ label: "Its text", text: { value: text } }], `Paste this into a file called ${name}.`);
    const title = `Your ${kind}`;
    this.#menu.open(() =>
      this.page(title, [this.#can.deliveryUnsure && this.link("No file? Copy its text", copy)], note),
    );
  }

  scores = (): Page =>
    this.page(
      "Best scores",
      Object.entries(this.#session.player.data.highScores).map(([table, scores]) => ({
        label: `${table || "Best"}: ${scores[0] ?? "none"}`,
        detail: scores.length > 1 ? `Then ${scores.slice(1).join(", ")}` : undefined,
      })),
    );

  controls = (): Page => {
    const session = this.#session;
    const asking = (action: string) => (): Page => ({
      ...this.page(`Press a key for ${actionLabel(action)}`, [], "Or a button on a pad. Escape leaves it as it is."),
      takeKey: (key) => {
        session.player.refresh();
        session.player.set("controls", {
          ...session.player.data.controls,
          ...rebinding(session.seat.controls, action, key),
        });
        this.#menu.back();
      },
    });
    return this.page("Controls", [
      ...Object.entries(session.seat.controls).map(([action, keys]) => ({
        ...this.link(actionLabel(action), asking(action)),
        detail: keys.map(fullKeyLabel).join(", ") || "No key",
      })),
      { label: "Reset all", choose: () => session.player.set("controls", {}) },
    ]);
  };
}

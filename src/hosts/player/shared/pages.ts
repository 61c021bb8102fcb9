import type { Controls } from "../../../core/keys.js";
import { actionLabel, fullKeyLabel, isPadKey, keyLabel } from "../../../graphics/key-names.js";
import type { Item, Menu, Page } from "../menu.js";
import { type Abilities, Pages } from "../pages.js";
import { rebinding } from "../seat.js";
import type { Session } from "../session.js";
import { choicesIn, controlsOfSeats, exchange, isPlainSeat } from "./keys.js";
import type { SharedSeat } from "./seats.js";
import type { SharedSession } from "./session.js";

const PLAYERS = "Players";

/** The menu of a game that several share: who is playing, and each one's controls. */
export class SharedPages extends Pages {
  #session: SharedSession;
  #menu: Menu;
  #can: Abilities;
  #playersPage: Page | undefined;

  constructor(session: Session, menu: Menu, can: Abilities) {
    super(session, menu, can);
    const { main } = this;
    this.#session = session as SharedSession;
    this.#menu = menu;
    this.#can = can;
    const { seats, definition } = this.#session;
    const { min = 1, max = 1 } = definition.players ?? {};
    this.controls = max > 1 ? this.#whose : () => this.#controlsOf(seats.all[0]);
    this.main = () => {
      const page = main();
      const after = page.items.findIndex(({ choose }) => choose === this.newGame);
      if (can.lacksPads ? min < max : max > 1) page.items.splice(after + 1, 0, this.link(PLAYERS, this.#players));
      return page;
    };
  }

  /** Whether the page that lists the players is showing, where a pad's press joins. */
  get showsPlayers(): boolean {
    return this.#menu.page !== undefined && this.#menu.page === this.#playersPage;
  }

  #playsWith(seat: SharedSeat): string {
    const { seats } = this.#session;
    const keys = seats.keysOf(seat);
    if (seat.pad) return keys ? `A pad, or ${keys}` : "A pad";
    if (!keys && seats.hasKeys(seat)) return seats.lackKeyboard ? "The screen" : "The pointer";
    return keys || (this.#can.lacksPads ? "No keys" : "Needs a pad");
  }

  #players = (): Page => {
    const { usher, definition, seats } = this.#session;
    const { min = 1, max = 1 } = definition.players ?? {};
    const rows = usher.inUse.map((seat) => ({
      label: seat.name,
      detail:
        this.#playsWith(seat) + (!usher.isInRun(seat) ? " · in the next game" : usher.isPresent(seat) ? "" : " · away"),
    }));
    const present = usher.inUse.filter((seat) => usher.isPresent(seat));
    const goer = (seat: SharedSeat): Item => ({
      label: seat.name,
      choose: () => {
        usher.dropOut(seat);
        this.#menu.back();
      },
    });
    const goers = (): Page => this.page("Who drops out?", present.map(goer), "They can come back by a press.");
    const again = (): void => {
      usher.asked = usher.count;
      usher.clear(0);
    };
    return (this.#playersPage = this.page(
      PLAYERS,
      [
        ...rows,
        present.length > 1 && this.#session.run.playing && this.link("Drop out", goers),
        min < max && this.link("Change how many", this.#counts),
        seats.all.some(({ pad }) => pad) && { label: "Give out the pads again", choose: again },
      ],
      this.#can.lacksPads ? undefined : "Press a button on a pad to join.",
    ));
  };

  #counts = (): Page => {
    const session = this.#session;
    const { min = 1, max = 1 } = session.definition.players ?? {};
    const itemFor = (count: number): Item => ({
      label: `${count} player${count > 1 ? "s" : ""}`,
      choose: () =>
        this.leaving("New game", () => {
          session.usher.asked = count;
          session.usher.clear(count);
          session.start();
        }),
    });
    const items = Array.from({ length: max - min + 1 }, (_, i) => itemFor(min + i));
    return this.page("How many?", items, "This starts a new game.");
  };

  #whose = (): Page =>
    this.page(
      "Controls",
      this.#session.seats.all.map((seat) => ({
        ...this.link(seat.name, () => this.#controlsOf(seat)),
        detail: this.#playsWith(seat),
      })),
    );

  #controlsOf(seat: SharedSeat): Page {
    const shown = (key: string): boolean => !(this.#can.lacksPads && isPadKey(key));
    return this.page(`${seat.name}'s controls`, [
      ...Object.entries(seat.controls).map(([action, keys]) => ({
        ...this.link(actionLabel(action), () => this.#asking(seat, action)),
        detail: keys.filter(shown).map(fullKeyLabel).join(", ") || "No key",
      })),
      { label: "Reset all", choose: () => this.#reset(seat) },
    ]);
  }

  #asking(seat: SharedSeat, action: string): Page {
    const note = `${this.#can.lacksPads ? "" : "Or a button on a pad. "}Escape leaves it as it is.`;
    return {
      ...this.page(`${seat.name}: press a key for ${actionLabel(action)}`, [], note),
      takeKey: (key) => {
        this.#session.player.refresh();
        const owner = isPadKey(key) ? seat : (this.#session.seats.withKey(key) ?? seat);
        if (owner === seat) this.#change([seat, rebinding(seat.controls, action, key)]);
        this.#menu.back();
        if (owner !== seat) this.#menu.open(() => this.#clash(seat, owner, action, key));
      },
    };
  }

  #clash(seat: SharedSeat, owner: SharedSeat, action: string, key: string): Page {
    const [taken, given] = exchange(seat.controls, owner.controls, action, key);
    const left = Object.entries(given).map(([name, keys]) => {
      const rest = keys.filter((each) => !isPadKey(each)).map(keyLabel);
      return `${rest.join(" or ") || "no key"} for ${actionLabel(name)}`;
    });
    const take = (): void => {
      this.#change([seat, taken], [owner, given]);
      this.#menu.back();
    };
    return {
      title: `${keyLabel(key)} is ${owner.name}'s`,
      items: [
        { label: "Leave it", choose: () => this.#menu.back() },
        { label: "Take it", detail: `${owner.name} then has ${left.join(", ")}`, choose: take },
      ],
    };
  }

  /** A key that another has chosen stays theirs, and the player is told. */
  #reset(seat: SharedSeat): void {
    const { player, definition, notices } = this.#session;
    player.refresh();
    this.#store([[seat, {}]]);
    const { seats } = this.#session;
    const usual = controlsOfSeats(definition, { controls: {} })[seat.index];
    const held = Object.values(usual)
      .flat()
      .filter((key) => !seat.binds(key))
      .map((key) => `${keyLabel(key)} is still ${seats.withKey(key)?.name}'s.`);
    if (held.length > 0) notices.send(held.join(" "));
  }

  #change(...changes: [SharedSeat, Controls][]): void {
    const { player, definition } = this.#session;
    const choices = choicesIn(definition, player.data);
    this.#store(changes.map(([seat, keys]) => [seat, { ...choices[seat.index], ...keys }]));
  }

  #store(choices: [SharedSeat, Controls][]): void {
    const { player, definition } = this.#session;
    const stored = choicesIn(definition, player.data).map((each, i) => (isPlainSeat(definition, i) ? {} : each));
    for (const [{ index }, chosen] of choices) {
      if (isPlainSeat(definition, index)) player.set("controls", chosen as Record<string, string[]>);
      else stored[index] = chosen;
    }
    player.set("seats", stored);
  }
}

import type { RoomView } from "../../online/protocol.js";
import type { Mismatch } from "../../online/referee.js";
import type { Refusal } from "../../online/refusals.js";
import type { Item, Menu, Page, PageMaker } from "../player/menu.js";
import { type Abilities, Pages } from "../player/pages.js";
import type { Session } from "../player/session.js";
import type { OnlineSession } from "./session.js";
import { codeIn, nameOf, spaced } from "./words.js";

/** After these, trying again would get the same answer, or find the room gone. */
const HOPELESS: Refusal[] = ["build", "protocol", "noRoom", "stopping"];

/** The menu of a game online: the way into a room, the wait there, and what is said when that goes wrong. */
export class OnlinePages extends Pages {
  #session: OnlineSession;
  #menu: Menu;
  #can: Abilities;
  #typedCode = "";

  constructor(session: Session, menu: Menu, can: Abilities) {
    super(session, menu, can);
    [this.#session, this.#menu, this.#can] = [session as OnlineSession, menu, can];
    this.newGame = () => {
      const { run, notices } = this.#session;
      // An ending says as much by itself.
      if (run.playing || run.crash) notices.send("You have asked for a rematch. It begins when all have.");
      this.#ready();
      if (!this.#session.peer?.room?.waiting) menu.close();
    };
  }

  #ready = (): void => void this.#session.notices.try("go on", () => this.#session.ready());

  #stay(title: string, note: string | undefined, items: (Item | false | undefined)[]): Page {
    const extras = this.#can.canType ? [] : (this.#can.extras?.() ?? []);
    return { title, note, stays: true, items: [...items.filter((item) => !!item), ...extras] };
  }

  /** A terminal has no first page to go back to, and has Quit. */
  #leave(label = "Leave", next?: PageMaker): Item | undefined {
    const choose = (): void => {
      this.#typedCode = spaced(this.#session.peer?.visit.code ?? "");
      this.#session.start();
      this.#session.changed.send();
      if (next) this.#menu.open(next);
    };
    return this.#can.canType ? { label, choose } : undefined;
  }

  get #rename(): Item | undefined {
    const session = this.#session;
    const page = (): Page => {
      let name = session.name;
      const done = (): void => {
        session.rename(name);
        this.#menu.back();
      };
      const field = { value: name, most: 20, set: (typed: string) => (name = typed) };
      return this.page("Your name", [
        { label: session.match ? "From the next match, others will see" : "Others will see", field, choose: done },
        { label: "Done", choose: done },
      ]);
    };
    return this.#can.canType ? { ...this.link("Your name", page), detail: session.name || undefined } : undefined;
  }

  protected override runItems(): (Item | false | undefined)[] {
    const { peer, match } = this.#session;
    return [
      match?.seat !== undefined && { label: "Ask for a rematch", choose: this.newGame },
      peer?.room && this.link("Who is here", () => this.page(this.#code, this.#company(peer.room as RoomView))),
      this.#rename,
      this.#leave("Leave the room"),
    ];
  }

  /** The first page. */
  entrance = (): Page => {
    const { definition, link } = this.#session;
    return this.#stay(definition.title, undefined, [
      { label: "Host a game", detail: "And get a code to give out", choose: () => this.#session.enter({}) },
      { ...this.link("Join a game", this.#join), detail: "With a friend's code" },
      link.playHere && { label: "Play on this machine", choose: link.playHere },
      this.#rename,
    ]);
  };

  #join = (): Page => {
    const go = (watch: boolean) => (): void => {
      const code = codeIn(this.#typedCode);
      if (code) this.#session.enter({ code, watch });
      else this.#session.notices.send("Type the code that the host gave you.");
    };
    const field = { value: this.#typedCode, most: 300, set: (typed: string) => (this.#typedCode = typed) };
    return this.page("Join a game", [
      { label: "The room's code", field, choose: go(false) },
      { label: "Join", choose: go(false) },
      { label: "Only watch", choose: go(true) },
    ]);
  };

  get #code(): string {
    return `Room ${spaced(this.#session.peer?.visit.code ?? "")}`;
  }

  #company(room: RoomView): Item[] {
    const { link, peer, notices } = this.#session;
    const invitation = link.invitation?.(peer?.visit.code ?? "");
    const { copy } = this.#can;
    const names = room.members.flatMap((member, i) => {
      const about = [
        i === room.you && "you",
        !member.connected && "away",
        (member.watch || (!room.waiting && member.seat === undefined)) && "watching",
      ].filter(Boolean);
      if (room.waiting && !member.connected) return [];
      return nameOf(room, member) + (about.length > 0 ? ` (${about.join(", ")})` : "");
    });
    const here = { label: "Here", detail: names.join(", ") };
    if (!invitation) return [here];
    const told = (copied: boolean): void => notices.send(copied ? "Copied." : "Give that to a friend.");
    const choose = (): void => (copy ? copy(invitation, told) : told(false));
    return [here, { label: copy ? "Copy the link" : "Link", detail: invitation, choose }];
  }

  /** The wait for the relay, and then for the others. */
  lobby = (): Page => {
    const { room } = this.#session.peer ?? {};
    if (!room) return this.#stay("Connecting…", undefined, [this.#leave("Cancel")]);
    const { members, you, min, max } = room;
    const players = members.filter(({ connected, watch }) => connected && !watch);
    const short = min - players.length;
    const leads = players[0] === members[you];
    const spare = players.length < max ? ` There is room for ${max - players.length} more.` : "";
    const note =
      short > 0
        ? `Waiting for ${short} more player${short > 1 ? "s" : ""}. Give them the code.`
        : (leads ? "Start when you like." : `Waiting for ${nameOf(room, players[0])} to start.`) + spare;
    const start = short <= 0 && leads && { label: "Start", choose: this.#ready };
    return this.#stay(this.#code, note, [start, ...this.#company(room), this.#rename, this.#leave()]);
  };

  /** Why the player is no longer in the room, or never got in. */
  trouble = (): Page => {
    const session = this.#session;
    const { problem, visit, match, refusal } = session.peer ?? {};
    const hopeless = refusal && HOPELESS.includes(refusal);
    return this.#stay(match ? "Out of the room" : "Cannot get in", problem, [
      !hopeless && { label: "Try again", choose: () => session.enter({ ...visit }) },
      match && session.definition.page.replay && { label: "Download replay", choose: this.giveReplay },
      refusal === "noRoom" && !match && this.#leave("Change the code", this.#join),
      this.#leave("Back"),
    ]);
  };

  /** What the players are told when their games have turned out differently. */
  apart({ message, replays }: Mismatch): Page {
    const { definition, notices, match } = this.#session;
    const items = ["this", "other"].map((whose, i) => ({
      label: `Keep the replay of ${i ? "the other" : "this"} game`,
      choose: () => notices.send(this.#can.deliver?.(`${definition.name}-${whose}.replay.json`, replays[i]) ?? ""),
    }));
    const again = match?.seat !== undefined && { label: "Ask for a rematch", choose: this.#ready };
    return this.#stay("The games have come apart", message, [...items, again, this.#leave()]);
  }
}

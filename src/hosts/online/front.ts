import type { RoomView } from "../../online/protocol.js";
import { type Caption, endingOf, Front } from "../player/front.js";
import type { PageMaker } from "../player/menu.js";
import type { Abilities } from "../player/pages.js";
import { OnlinePages } from "./pages.js";
import type { OnlineSession } from "./session.js";
import { holdUp, newsOf, othersWho } from "./words.js";

/** What is around a game online. Nothing pauses it, since the others play on. */
export class OnlineFront extends Front {
  declare readonly session: OnlineSession;
  declare readonly pages: OnlinePages;
  /** The page that the state of the room calls for, under any that the player has opened. */
  #due: PageMaker | undefined;
  #room: { view: RoomView | undefined; match: unknown } | undefined;
  #said: string | undefined;

  constructor(session: OnlineSession, can?: Abilities) {
    super(session, can, OnlinePages);
    session.changed.on(() => {
      this.#tellNews();
      this.#show();
    });
  }

  override begin(): void {
    this.session.start();
    this.#show();
  }

  #apart: PageMaker = () => this.pages.apart(this.session.match?.referee.mismatch as never);

  get #pageDue(): PageMaker | undefined {
    const { peer, match, run } = this.session;
    if (!peer) return run.crash ? undefined : this.pages.entrance;
    if (peer.status === "closed") return this.pages.trouble;
    // One who asks for a rematch in the middle of a match, when the rest have gone, still has that to finish.
    if (!match || (peer.room?.waiting && (match.over || match.seat === undefined))) return this.pages.lobby;
    return match.referee.mismatch && this.#apart;
  }

  #show(): void {
    const { menu } = this;
    const due = this.#pageDue;
    const isNew = due !== this.#due || (due && !menu.page);
    this.#due = due;
    if (isNew) menu.close();
    if (isNew && due) menu.open(due);
    // Making a page again would take away what is being typed on it.
    else if (menu.page && !menu.page.items.some(({ field }) => field)) menu.refresh();
    else this.changed.send();
  }

  #tellNews(): void {
    const { peer, match, notices } = this.session;
    const [before, view] = [this.#room, peer?.room];
    if (view === before?.view) return;
    this.#room = { view, match };
    if (!match) return;
    const opening =
      match.seat === undefined
        ? `You are watching${peer?.visit.watch ? "" : ", and get any free seat in the next match"}.`
        : `You are ${match.nameOf(match.seat)}.`;
    const news =
      before?.match === match && before.view && view ? newsOf(before.view, view, this.showing !== "ended") : opening;
    if (news && !view?.waiting) notices.send(news);
  }

  override get caption(): Caption | undefined {
    const { session, showing } = this;
    const { peer, match, run, definition } = session;
    const delay = holdUp(session);
    const room = peer?.room;
    if (showing === "menu" || showing === "crashed") return undefined;
    if (delay || showing !== "ended" || !room) return delay ? { text: delay } : undefined;
    const title = definition.page.ending ? endingOf(run.engine) : undefined;
    const [keen, rest] = [othersWho(room, true), othersWho(room, false)];
    if (room.members[room.you]?.ready || (match?.seat === undefined && rest))
      return { title, text: rest ? `A rematch is waiting for ${rest}.` : "Waiting for a rematch." };
    const text = keen && `${keen} would like a rematch.`;
    return title || text ? { title, text, again: "Rematch" } : undefined;
  }

  override wait(): void {
    this.session.seat.releaseAll();
    this.session.keep();
  }

  override get running(): boolean {
    return this.session.match !== undefined && !this.session.run.crash;
  }

  override tick(): boolean {
    // The peer's own timeouts are counted in ticks, whatever the game is doing.
    if (!super.tick()) this.session.peer?.tick();
    const said = holdUp(this.session);
    if (said !== this.#said || this.#pageDue !== this.#due) this.#show();
    this.#said = said;
    return true;
  }
}

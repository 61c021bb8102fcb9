import type { AnyGame } from "../../../core/definition.js";
import { type OwnEvent, ownerOf } from "../../../core/input.js";
import { partyOf } from "../../../state/start.js";
import { type Host, type RunOptions, Session } from "../session.js";
import { Seats, type SharedSeat } from "./seats.js";
import { Usher } from "./usher.js";

/** A visit by several players at one machine. They share the saves, scores and settings, and each has a seat. */
export class SharedSession extends Session {
  readonly usher: Usher;
  /** The seats that pads were moved to as this run began. */
  movedUp: SharedSeat[] = [];

  constructor(definition: AnyGame, host: Host, options: RunOptions = {}) {
    super(definition, host, options);
    this.usher = new Usher(this.seats, this.run, host.now ?? Date.now, options.players);
  }

  protected override makeSeat(): Seats {
    return new Seats(this.run);
  }

  get seats(): Seats {
    return this.seat as Seats;
  }

  override start(how?: { backdrop?: boolean }): void {
    this.movedUp = this.usher.closeGaps();
    super.start(how, partyOf(this.definition, this.usher.count));
    this.movedUp = [];
  }

  /** Whether the run could be begun again with nothing lost. */
  get isUnplayed(): boolean {
    const { playing, recorder, engine } = this.run;
    // A click that the game does not hear was only to give its page the focus.
    const isHeard = (type: string): boolean =>
      [...this.definition.scenes.values()].some(({ events }) => events.has(type) || events.has("key"));
    const isPlay = ([type]: OwnEvent): boolean =>
      type === "press" || (type === "point" ? engine.pointerWasRead : /click|key/.test(type) && isHeard(type));
    return playing && !recorder.save && !recorder.events.some(([, ...event]) => isPlay(ownerOf(event)[1]));
  }
}

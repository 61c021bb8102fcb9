import { messageOf } from "../../core/errors.js";
import { ownerOf } from "../../core/input.js";
import type { TimedEvent } from "../../state/recorder.js";
import { openSave } from "../../state/save.js";
import type { LiveRun } from "../player/live-run.js";
import type { Session } from "../player/session.js";
import { newSitting } from "../player/sitting.js";
import { carry, type Handover, handoverOf, journeyOf, mayFit } from "./handover.js";
import { beginJourney, type Journey, playOn } from "./journey.js";
import type { Lead } from "./messages.js";
import type { Stale } from "./stale.js";
import type { Timeline } from "./timeline.js";

/** How many of the fields that took a new default are named. */
const NAMED = 4;
/** How many replaced runs are remembered. */
const REMEMBERED = 3;
const FORCED = "the edit that restarted it";

const whose = ([, ...event]: TimedEvent): number => ownerOf(event)[0];

/** An author's run, and those that it took the place of. None is lost to an edit, a throw or a restart. */
export class Runs {
  /** What the run in play lacks of the code as it is now. */
  stale: Stale = {};
  /** Set while the run in play is one that a search found. */
  found: Handover["found"];
  #earlier: Handover[] = [];
  #previous: Handover | undefined;
  #session: Session;
  #run: LiveRun;
  #timeline: Timeline;
  /** What this version was given, if it has not got as far as a run of its own. */
  #pending: Handover | undefined;
  /** The session has moved on to the next sitting by the time that it says that a run is leaving. */
  #sitting: Session["sitting"];
  /** True while one run is being put in the place of another from in here. */
  #arranging = false;

  constructor(session: Session, timeline: Timeline) {
    this.#session = session;
    this.#run = session.run;
    this.#timeline = timeline;
    this.#sitting = session.sitting;
    session.run.news.on((news) => {
      if (this.#arranging) return;
      if (news === "leaving") this.#remember("the last restart or load");
      if (news === "ticking") this.branch();
      if (news === "began") [this.stale, this.found] = [{}, undefined];
      if (news === "began" || news === "ticking") this.#sitting = session.sitting;
    });
  }

  /** The runs that have been replaced, newest first. */
  get earlier(): Handover[] {
    return this.#earlier;
  }

  set earlier(runs: Handover[]) {
    this.#earlier = runs.slice(0, REMEMBERED);
    this.#previous = this.#earlier.find((each) => mayFit(this.#run.engine.definition, each));
  }

  /** The newest of those that the code as it is now can go back to. */
  get previous(): Handover | undefined {
    return this.#previous;
  }

  /** The run as it stands. One that has crashed is wound back to its last whole tick to be saved. */
  handover(): Handover | undefined {
    const [run, timeline] = [this.#run, this.#timeline];
    if (this.#pending || (run.crash && timeline.last === 0 && !run.recorder?.save)) return this.#pending;
    const { tick: shown, journey } = timeline;
    if (run.crash) timeline.seek(shown - 1);
    return handoverOf(run, { journey, shown, stale: this.stale, sitting: this.#sitting, found: this.found });
  }

  /** A found run can be shown again, and must not come between the author and their own. */
  #remember(replacedBy: string, isWorthIt = this.#timeline.last > 0): void {
    const handover = this.found !== "untouched" && (this.#pending || isWorthIt) ? this.handover() : undefined;
    if (handover) this.earlier = [{ ...handover, replacedBy }, ...this.earlier];
    this.#pending = undefined;
  }

  /** Call before changing the tick that is shown. If that is in the past, the future can then be gone back to. */
  branch(): void {
    if (!this.#timeline.inPast && !this.#timeline.unfinished) return;
    this.#remember(`going on from tick ${this.#timeline.tick}`);
    this.#timeline.dropFuture();
  }

  /** Call when the author has put something of their own into the run. */
  touch(): void {
    this.found &&= "touched";
  }

  #arrange<T>(task: () => T): T {
    this.#arranging = true;
    // Nothing of the profile is stored until the run has been moved to where it is to be.
    this.#session.player.watchProfile(undefined);
    try {
      return task();
    } finally {
      this.#arranging = false;
    }
  }

  /** Returns why not, if it cannot. */
  #playBack(journey: Journey, shown: number): string | undefined {
    try {
      beginJourney(this.#run, journey);
    } catch (error) {
      return messageOf(error);
    }
    this.stale = {};
    this.#playOn(journey, shown);
    return undefined;
  }

  #playOn(journey: Journey, shown: number, editedUpTo?: number): void {
    playOn(this.#run, journey, editedUpTo);
    if (this.#timeline.last < journey.ticks) this.#timeline.unfinished = journey;
    this.#timeline.seek(shown);
  }

  /** A run that had to start again can be put back, with the input since, once the code fits it again. */
  #original({ journey, shown, sitting }: Handover, isStuck: boolean): Handover | undefined {
    const { previous } = this;
    if (previous?.replacedBy !== FORCED) return undefined;
    // It could not be played back either, and nothing has been done in the run that took its place.
    if (previous.sitting.id !== sitting.id)
      return journey.events.length + journey.edits.length > 0 ? undefined : previous;
    // The version in between may have had fewer players, and so none of the others' input.
    const owners = new Set(journey.events.map(whose));
    const inputOf = ({ events, edits }: Journey): string => {
      const shared = events.filter((event) => whose(event) === 0 || owners.has(whose(event)));
      return JSON.stringify([shared, edits].map((list) => list.filter(([tick]) => tick <= previous.at)));
    };
    const leadsHere = previous.at <= shown && inputOf(previous.journey) === inputOf(journey);
    if (!isStuck || !leadsHere) return undefined;
    const start = { ...journey.start, players: previous.journey.start.players };
    const events = [
      ...previous.journey.events.filter(([tick]) => tick <= previous.at),
      ...journey.events.filter(([tick]) => tick > previous.at),
    ];
    return { ...previous, journey: { ...journey, start, events }, shown, sitting };
  }

  /** Goes on with a run that some version of the game has left, and says how that went. */
  takeOver(handover: Handover): string {
    const [run, timeline] = [this.#run, this.#timeline];
    const game = run.engine.definition;
    const journey = journeyOf(game, handover);
    const carried = carry(game, handover);
    const original = this.#original(handover, typeof carried === "string" && typeof handover.save !== "string");
    if (original) {
      this.earlier = this.earlier.filter((each) => each !== this.previous);
      return this.takeOver(original);
    }
    this.#session.sitting = this.#sitting = { ...handover.sitting };
    this.#pending = undefined;
    this.found = handover.found;
    return this.#arrange(() => {
      if (typeof carried === "string") {
        const refusal = this.#playBack(journey, handover.shown);
        if (run.crash && timeline.last === 0) this.#pending = handover;
        if (this.#pending) return "The game cannot start. Your run is kept until it can.";
        // The code may yet be put back as it was.
        if (typeof handover.save !== "string" && this.found !== "untouched")
          this.earlier = [{ ...handover, replacedBy: FORCED }, ...this.earlier];
        if (refusal) this.found = undefined;
        if (refusal) this.#session.start();
        this.#sitting = this.#session.sitting;
        const input = refusal ? ". Your run comes back if the code is put back" : ", and has played your input again";
        return `It had to restart${input}. ${carried}`;
      }
      run.open(carried.data, carried.save, [...handover.transcript]);
      timeline.before = journey;
      this.stale = carried.stale;
      this.#playOn(journey, handover.shown, handover.at);
      const { taken, renamed } = carried;
      const more = taken.length > NAMED ? ` and ${taken.length - NAMED} more` : "";
      const took = taken.length > 0 ? `The run took the new ${taken.slice(0, NAMED).join(", ")}${more}.` : [];
      return [took, renamed].flat().join(" ");
    });
  }

  /** Starts afresh, and plays all of the input back under the code as it is now. */
  playBack(): string {
    const { journey, tick } = this.#timeline;
    this.#remember("playing back");
    const refusal = this.#arrange(() => this.#playBack(journey, tick));
    const byHand = journey.edits.length > 0 ? " Each change by hand went to whatever is now in the same place." : "";
    return refusal ?? `Started afresh, and played your input back.${byHand}`;
  }

  /** Puts a run that a search found in the place of this one, on its last tick. Returns why not, if it cannot. */
  showFound(journey: Journey, lead: Lead | undefined, by = "the search", keepsOwn = true): string | undefined {
    const [session, run] = [this.#session, this.#run];
    let begin = (): void => beginJourney(run, journey);
    try {
      const { save } = journey;
      const data = save && openSave(run.engine.definition, save).data;
      if (save && data) begin = () => run.open(data, save, [...(lead?.transcript ?? [])]);
    } catch (error) {
      return `That run does not fit the code as it is now. ${messageOf(error)}`;
    }
    this.#remember(by, keepsOwn);
    // A sitting that has had no play has nothing to keep, and the author's own stays kept as it is.
    session.sitting = this.#sitting = newSitting();
    session.score = undefined;
    [this.stale, this.found] = [{}, "untouched"];
    this.#arrange(() => {
      begin();
      this.#timeline.before = lead?.journey;
      this.#playOn(journey, journey.ticks);
    });
    return undefined;
  }

  /** Swaps the run in play with the previous one. */
  goBack(): string {
    const { previous } = this;
    if (!previous) return "";
    const obstacle = typeof previous.save === "string" ? undefined : carry(this.#run.engine.definition, previous);
    if (typeof obstacle === "string") return `That run does not fit the code as it is now. ${obstacle}`;
    this.earlier = this.earlier.filter((each) => each !== previous);
    this.#remember("going back");
    this.takeOver({ ...previous, shown: previous.journey.ticks });
    return `Back on tick ${this.#timeline.tick}.`;
  }
}

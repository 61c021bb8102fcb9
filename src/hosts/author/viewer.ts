import { type OwnEvent, ownerOf } from "../../core/input.js";
import type { Front } from "../player/front.js";
import type { Runs } from "./runs.js";
import type { Timeline } from "./timeline.js";

/** How long each line of a text game is shown for, when its run is watched. */
const LINE_MS = 800;

/** Plays the ticks of a run that a search found: by its own input while it is watched, and never into the store. */
export class Viewer {
  #front: Front;
  #timeline: Timeline;
  #runs: Runs;
  #finished: () => void;
  #waitedMs = 0;

  /** `finished` is called when a run has been watched to its end. */
  constructor(front: Front, timeline: Timeline, runs: Runs, finished: () => void) {
    const { session } = front;
    const tickAndStore = session.tick.bind(session);
    this.#front = front;
    this.#timeline = timeline;
    this.#runs = runs;
    this.#finished = finished;
    // Every tick comes through here, from the clock, a typed line or Step. A hook in Session would be in each built game.
    session.tick = (between) => (runs.found ? this.#tick(between) : tickAndStore(between));
    // After a move, the player starts to look for changes to the profile again.
    session.run.news.on((news) => news === "moved" && runs.found && session.player.watchProfile(undefined));
  }

  /** Whether there is more of a found run ahead of the tick shown, which playing would show. */
  get hasMore(): boolean {
    return this.#runs.found === "untouched" && this.#timeline.inPast;
  }

  /** Only a typed line comes with something to do `between`, and to type is to take control. */
  #tick(between?: () => void): void {
    const { run } = this.#front.session;
    if (this.hasMore && !between) return this.#advance();
    const plays = run.takes();
    const events = run.tick();
    const isPlay = ([type]: OwnEvent): boolean => (type === "point" ? run.engine.pointerWasRead : type !== "release");
    if (plays && events.some((event) => isPlay(ownerOf(event)[1]))) this.#runs.touch();
    if (plays && !run.crash) between?.();
  }

  #advance(): void {
    const { tick } = this.#timeline;
    this.#timeline.advance();
    if (!this.hasMore || this.#timeline.tick === tick) this.#finished();
  }

  /** Lets time pass for a text game, which has no clock of its own. */
  wait(ms: number): void {
    const { running, speed, session } = this.#front;
    if (session.definition.screen || !running || !this.hasMore) return void (this.#waitedMs = 0);
    this.#waitedMs += ms * speed;
    if (this.#waitedMs < LINE_MS) return;
    this.#waitedMs = 0;
    this.#advance();
  }

  /** Call before the author changes the tick shown. It forgets what they pressed while they only watched. */
  settle(): void {
    if (this.hasMore) this.#timeline.seek(this.#timeline.tick);
  }
}

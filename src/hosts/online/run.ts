import type { AnyGame } from "../../core/definition.js";
import type { Engine } from "../../core/engine.js";
import type { InputEvent, OwnEvent } from "../../core/input.js";
import { Director } from "../../graphics/director.js";
import type { DrawList } from "../../graphics/draw-list.js";
import type { Match } from "../../online/match.js";
import { formatReplay } from "../../state/recorder.js";
import type { RecordedStart } from "../../state/start.js";
import { type HangGuard, LiveRun } from "../player/live-run.js";

/** Draws a match for one of its players. */
class SeatDirector extends Director {
  viewer: number | undefined;
  /** True while the game is waiting. To go on drawing between its last two ticks would make it shake. */
  still = true;

  override draw(engine: Engine, screen: DrawList, alpha = 1): void {
    screen.viewer = this.viewer;
    super.draw(engine, screen, this.still ? 1 : alpha);
  }
}

/** A run whose input goes to a match, and whose ticks come from it. With no match it is only a picture behind the menu. */
export class OnlineRun extends LiveRun {
  #match: Match | undefined;
  #director = new SeatDirector();

  constructor(definition: AnyGame, guard?: HangGuard) {
    super(definition, guard);
    this.news.on((news) => news === "crashed" && this.#match?.abandon());
  }

  /** Call once the run has been started for this match. */
  follow(match: Match): void {
    this.#match = match;
    this.recorder = match.rollback.recorder;
    this.pointerOwner = match.seat;
    this.director = this.#director = Object.assign(new SeatDirector(), { viewer: match.seat });
    if (!this.crash) this.director.afterTick(this.engine);
  }

  override start(start: RecordedStart): void {
    this.#match = undefined;
    super.start(start);
  }

  /** The player's own, as far as it has been confirmed. */
  override get profile(): object | undefined {
    const { seat = -1, rollback, catchingUp } = this.#match ?? {};
    const player = rollback?.sure.data.players?.[seat];
    return player?.present && !catchingUp ? player["@profile"] : undefined;
  }

  override replay(): string {
    return this.#match ? formatReplay(this.#match.rollback.replay(this.crash)) : super.replay();
  }

  override send(event: InputEvent): void {
    this.#match?.input(event as OwnEvent);
  }

  override tick(): InputEvent[] {
    const { engine, playing } = this;
    const match = this.#match;
    if (!match) return [];
    const before = engine.data?.tick;
    // Every move of a mouse would otherwise be sent, and would cost the others a rollback.
    if (engine.pointerWasRead) this.sendPointer();
    if (!this.attempt(() => match.tick())) return [];
    this.#director.still = engine.data.tick === before;
    this.director.afterTick(engine);
    if (playing) this.news.send("ticked");
    return [];
  }
}

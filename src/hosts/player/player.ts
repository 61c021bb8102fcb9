import type { Heap } from "../../state/heap.js";
import { packProfile } from "../../state/start.js";
import type { LiveRun } from "./live-run.js";
import type { Notices } from "./notices.js";
import { ProfileKeeper } from "./profile-keeper.js";
import { type PlayerData, type Records, scoring, type VOLUMES } from "./records.js";
import type { Seat } from "./seat.js";
import { newId } from "./store.js";

const KEEP_PROFILE = "keep the profile";

/** What a run scored, and the best that the player had before it. */
export interface Score {
  points: number;
  best: number | undefined;
}

/** What a player has from run to run: a seat, settings, best scores and a profile. */
export class Player {
  readonly seat: Seat;
  #run: LiveRun;
  #records: Records;
  #notices: Notices;
  #profile: ProfileKeeper;
  #foreignChanges = Infinity;

  constructor(run: LiveRun, records: Records, notices: Notices, seat: Seat) {
    const { definition, game } = run.engine;
    this.#run = run;
    this.#records = records;
    this.#notices = notices;
    this.#profile = new ProfileKeeper(definition, records);
    this.seat = seat;
    this.refresh();
    run.news.on((news) => {
      if (news === "leaving" || news === "moved") this.seat.releaseAll();
      // What the profile was at another moment is no change to it.
      if (news === "moved")
        notices.tryQuietly(KEEP_PROFILE, () =>
          this.watchProfile(definition.config.profile && packProfile(definition, game.profile)),
        );
    });
  }

  /** To read, and never to change. */
  get data(): PlayerData {
    return this.#records.data;
  }

  #sync(): void {
    try {
      this.#records.sync();
    } finally {
      this.seat.bind(this.#run.engine.definition, this.data);
    }
  }

  #store(): void {
    this.#notices.tryQuietly("keep scores and settings", () => this.#sync());
  }

  /** Takes in what other copies of the game have stored. */
  refresh(): void {
    try {
      this.#sync();
    } catch {
      // The player hears of it when something cannot be kept.
    }
  }

  set<Key extends "controls" | "seats" | "muted" | (typeof VOLUMES)[number]>(key: Key, value: PlayerData[Key]): void {
    this.#records.change(key, () => ({ [key]: value }));
    this.#store();
  }

  /** From now on, whatever in the run's profile differs from this is stored. With nothing, none of it is. */
  watchProfile(from: Heap | undefined): void {
    this.#profile.startFrom(from);
    this.#foreignChanges = from ? this.#records.foreignChanges : Infinity;
  }

  /** Whether another copy of the game has changed the profile since then. */
  get changedElsewhere(): boolean {
    return this.#records.foreignChanges > this.#foreignChanges;
  }

  storeProfile(): void {
    const { profile, crash } = this.#run;
    // A tick that threw may have made half of a change, such as taking the gold and not giving the goods.
    if (!crash) this.#notices.tryQuietly(KEEP_PROFILE, () => this.#profile.look(profile) && this.#store());
  }

  /** Call after each tick of a game that has many. */
  afterTick(): void {
    if (this.#profile.due()) this.storeProfile();
  }

  /** Enters the run, which has ended, among the best scores. `id` is the same each time that one run ends. */
  score(id: string): Score | undefined {
    const { game, definition } = this.#run.engine;
    let score: Score | undefined;
    this.#run.attempt(() => {
      const [points, table] = [definition.scoring.points(game) as number, definition.scoring.table(game)];
      if (!Number.isFinite(points)) return;
      score = { points, best: game.highScores(table)[0] };
      this.#records.change(newId(), scoring(id, table, points));
    });
    if (score) this.#store();
    return score;
  }
}

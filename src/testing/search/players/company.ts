// A search leads one of a game's players at a time. This chooses which, and what the rest do meanwhile.
import type { Engine } from "../../../core/engine.js";
import type { Random } from "../../../core/random.js";
import type { Beat, Part } from "../moves.js";
import type { Player, Style } from "./player.js";

/** What one of the rest does during a beat of the leader's. */
type Companion = (leader: Beat) => Omit<Part, "by">;

/** How often an attempt begins by leading someone else. */
const CHANGES_LEADER = 0.35;
/** For how many of the rest, in one attempt, standing still gives way to something else. */
const BUSY_SHARES = [0, 0, 0, 0.3, 1, 1];
/** In a search for faults: in how many attempts players come and go, and then at how many moves. */
const RESTLESS = { attempts: 0.15, moves: [0.05, 0.3, 0.7] };

/** The players of a run that a search is not leading. */
export class Company {
  #engine: Engine;
  #random: Random;
  #wild: boolean;
  #styles: () => Style;

  /** `styles` gives ways of playing that do not depend on where a player is. */
  constructor(engine: Engine, random: Random, wild: boolean, styles: () => Style) {
    this.#engine = engine;
    this.#random = random;
    this.#wild = wild;
    this.#styles = styles;
  }

  /** The indexes of those who are in the game now. */
  get present(): number[] {
    return this.#engine.data.players?.flatMap(({ index, present }) => (present ? index : [])) ?? [];
  }

  /** Who to lead in an attempt that goes on from a move by `last`. */
  leaderAfter(last: number): number {
    const { present } = this;
    const others = present.filter((index) => index !== last);
    const changes = others.length > 0 && (!present.includes(last) || this.#random.chance(CHANGES_LEADER));
    return changes ? this.#random.pick(others) : last;
  }

  /** One who plays by themselves, a beat for each of the leader's. */
  #soloist(): Companion {
    const player = this.#styles().start();
    let beats: Beat[] = [];
    return () => {
      if (beats.length === 0) beats = [...(player.next().value ?? [])];
      const { hold, events } = beats.shift() ?? {};
      return { hold, events };
    };
  }

  /** Someone goes, comes back, or comes for the first time. */
  #comingOrGoing(): Part {
    const { data, definition } = this.#engine;
    const players = data.players ?? [];
    const hasRoom = definition.takesNewcomers && players.length < (definition.players?.max ?? 0);
    const away = players.filter(({ present }) => !present);
    const comesBack = away.length > 0 && this.#random.chance(0.5);
    const by = comesBack ? this.#random.pick(away).index : this.#random.int(0, players.length - (hasRoom ? 0 : 1));
    return { by, events: [players[by]?.present ? ["leave"] : ["join", "", ""]] };
  }

  /** The moves of the player who leads, with the rest standing still, doing just the same, or playing by themselves. */
  *along(player: Player, leader: number): Player {
    const random = this.#random;
    const busy = random.pick(BUSY_SHARES);
    // Doing the same is how a group travels together, and how two things come to happen on one tick.
    const copies = random.chance(0.4);
    const copy: Companion = ({ hold, events }) => ({ hold, events });
    const companions = this.present
      .filter((by) => by !== leader && random.chance(busy))
      .map((by) => ({ by, play: copies ? copy : this.#soloist() }));
    const restless = this.#wild && random.chance(RESTLESS.attempts) ? random.pick(RESTLESS.moves) : 0;
    for (const move of player)
      yield move.map((beat, i) => {
        const others = companions.map(({ by, play }): Part => ({ by, ...play(beat) }));
        while (i === 0 && random.chance(restless)) others.push(this.#comingOrGoing());
        return others.length > 0 ? { ...beat, others } : beat;
      });
  }
}

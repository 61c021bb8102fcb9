// A player of menus, dialogue and buttons, who takes what they offer in one move each.
import type { Engine } from "../../../core/engine.js";
import type { Random } from "../../../core/random.js";
import { type Offer, offerers } from "../../../kit/ui/offers.js";
import { type Move, NO_ACTIONS, wait } from "../moves.js";
import type { Choices, Player } from "./player.js";

export class Chooser {
  #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** What the top scene offers now. */
  get offers(): Offer[] {
    const { stage, game } = this.#engine;
    return offerers.get(stage.rules)?.flatMap((each) => each(game)) ?? [];
  }

  #move(offer: Offer | undefined, gap: number): Move {
    // A tap of an action that is already down would be lost.
    const { input, inputs = [] } = this.#engine.data;
    const letGo = [input, ...inputs].some(({ held }) => held.size > 0) ? wait(1) : [];
    return [...letGo, { events: offer?.(), hold: NO_ACTIONS, ticks: 1 }, ...wait(gap)];
  }

  /** Each is worked out when it is played, since one position is reached with the selection anywhere. */
  choices(gap: number): Choices {
    return { length: this.offers.length, at: (i) => this.#move(this.offers[i], gap) };
  }

  /** It goes from scene to scene, and stops where nothing is on offer. */
  *play(random: Random, gap: number): Player {
    for (let { offers } = this; offers.length > 0; { offers } = this) yield this.#move(random.pick(offers), gap);
  }
}

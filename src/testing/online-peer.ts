import type { AnyGame } from "../core/definition.js";
import { Engine } from "../core/engine.js";
import { fail } from "../core/errors.js";
import type { Game, Outcome } from "../core/game.js";
import { checkEvent, type OwnEvent } from "../core/input.js";
import type { Options } from "../core/options.js";
import type { Match } from "../online/match.js";
import { Peer } from "../online/peer.js";
import { type Cable, PRETEND_BUILD, type PretendNetwork } from "../online/pretend.js";
import { hashOf } from "../state/hash.js";
import { formatReplay } from "../state/recorder.js";
import { packLuggage, type RecordedStart, startFrom } from "../state/start.js";
import { noteHeard, type PlayedSound } from "./heard.js";
import { type InputView, SimulatedInput } from "./simulated-input.js";

/** Who comes to a simulated match. */
export interface PeerOptions<Profile extends object = object> {
  name?: string;
  /** What earlier runs left in their profile. */
  profile?: Partial<Profile>;
  /** True for one who wants no seat. */
  watch?: boolean;
}

/**
 * One machine in a simulated match. What it shows is a guess, until the match has been settled.
 * @example
 * const [ada, bo] = simulateOnline(definition, { players: 2 }).peers;
 * ada.tap("fire");
 * bo.stall(500);
 */
export class OnlinePeer<
  State = unknown,
  Action extends string = string,
  O extends Options = Options,
  Profile extends object = object,
> extends SimulatedInput<Action> {
  /** What the game has said on this machine, oldest first. */
  readonly said: string[] = [];
  /** The sounds that this machine has played, oldest first. */
  readonly sounds: PlayedSound[] = [];
  /** @internal */ readonly peer: Peer;
  /** @internal */ readonly cable: Cable;
  /** @internal How fast its clock runs. */ speed = 1;
  /** @internal */ hidden = false;
  #engine: Engine;
  #network: PretendNetwork;
  #due = 0;
  #crash: { error: unknown } | undefined;

  /** @internal */
  constructor(game: AnyGame, network: PretendNetwork, { name = "", profile = {}, watch }: PeerOptions<Profile>) {
    super();
    const engine = (this.#engine = new Engine(game));
    engine.checksInvariants = true;
    this.#network = network;
    let luggage = packLuggage(game, profile);
    const pack = (): string => {
      const { seat = -1, rollback } = this.peer?.match ?? {};
      const player = rollback?.sure.data.players?.[seat];
      return (luggage = player?.present ? packLuggage(game, player.profile) : luggage);
    };
    this.cable = network.connect();
    const begin = (start: RecordedStart): boolean => {
      noteHeard(startFrom(engine, start), this);
      return true;
    };
    const host = { engine, dial: this.cable.dial, begin, luggage: pack };
    this.peer = new Peer(host, { build: PRETEND_BUILD, name, watch, code: network.room.code });
  }

  /** @internal */
  get match(): Match {
    return this.peer.match ?? fail(this.peer.problem ?? "This peer is not in a match yet.");
  }

  /** The `game` that handlers get. */
  get game(): Game<State, Action, O, Profile> {
    return this.#engine.game as Game<State, Action, O, Profile>;
  }

  /** The state that it shows. After a rollback it is a new object, so read it afresh. */
  get state(): State {
    return this.#engine.data.state as State;
  }

  /** The tick that it shows. */
  get tick(): number {
    return this.#engine.data.tick;
  }

  /** "playing" until an ending has been confirmed. */
  get outcome(): Outcome {
    return this.#engine.data.outcome;
  }

  /** The index of its player, or undefined while it only watches. */
  get index(): number | undefined {
    return this.match.seat;
  }

  /** How many times in this match it has guessed wrong, and has played some ticks again. */
  get rollbacks(): number {
    return this.match.rollback.rollbacks;
  }

  /** A fingerprint of the run as it shows it. */
  hash(): string {
    return hashOf(this.#engine);
  }

  /** The match as far as it has been confirmed here, as the text of a replay file. */
  replay(): string {
    return formatReplay(this.match.rollback.replay(this.#crash));
  }

  /** @internal */
  protected send(event: OwnEvent): void {
    checkEvent(event, this.#engine.definition.owner);
    if (this.index === undefined) fail("This peer is only watching, so it has nothing to press.");
    this.match.input(event);
  }

  /** @internal */
  protected get view(): InputView {
    return { engine: this.#engine, index: this.index ?? 0, waiting: this.match.waiting };
  }

  /** Holds up all that it sends and is sent, for a time. */
  stall(ms: number): this {
    if (!(ms >= 0 && ms < Infinity)) fail(`stall() takes a time in milliseconds, not ${ms}.`);
    this.cable.stalledUntilMs = Math.max(this.cable.stalledUntilMs, this.#network.nowMs + ms);
    return this;
  }

  /** Cuts its connection, with all that is on the way, until `rejoin`. The others hear it leave. */
  drop(): this {
    this.cable.cut();
    return this;
  }

  /** Lets go of its keys and stops its clock, as hiding a tab does, until `rejoin`. The others go on, and do not hear it leave. */
  hide(): this {
    this.peer.hide((this.hidden = true));
    return this;
  }

  /** Brings it back, after `drop` or `hide`. It catches up as time passes. */
  rejoin(): this {
    this.peer.hide((this.hidden = this.cable.isCut = false));
    return this;
  }

  /** Asks for another match, which begins when all who are left have asked. It brings its profile as this one has left it. */
  rematch(): this {
    this.peer.ready();
    return this;
  }

  /** @internal Lets one tick's time pass on this machine. */
  frame(): void {
    if (this.hidden) return;
    for (this.#due += this.speed; this.#due >= 1; this.#due--) {
      this.peer.tick();
      try {
        this.match.tick();
      } catch (error) {
        this.#crash = { error };
        this.match.abandon();
        throw error;
      }
      noteHeard(this.#engine, this);
    }
  }
}

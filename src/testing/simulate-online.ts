import { platform } from "#platform";
import type { AnyGame, Definition } from "../core/definition.js";
import { expectKnown, fail, shown } from "../core/errors.js";
import type { Options } from "../core/options.js";
import { expectCount } from "../core/seats.js";
import { PretendNetwork } from "../online/pretend.js";
import type { Mismatch } from "../online/referee.js";
import { tableFor } from "../online/table.js";
import { OnlinePeer, type PeerOptions } from "./online-peer.js";
import { expectTicks } from "./simulated-input.js";

/** How a simulated match begins. */
export interface SimulateOnlineOptions<O extends Options = Options, Profile extends object = object> {
  /** That of the game and of the network's jitter. The default is 1. */
  seed?: number;
  options?: Partial<O>;
  /** How many play, or who they are. The default is the fewest that the game takes. */
  players?: number | readonly Omit<PeerOptions<Profile>, "watch">[];
  /** One way, from peer to peer. The default is 50. */
  latencyMs?: number;
  /** The most that is added to that, at random. The default is 0. */
  jitterMs?: number;
}

/** The most latency and jitter that can be asked for. Beyond it a relay would give a peer up for lost. */
const MOST_MS = 1500;
/** The longest that the network may take to go quiet, in pretend time, besides any stall. */
const PATIENCE_MS = 600_000;

/**
 * A match over a pretend network, with the real netcode. Time passes only when it is told to.
 * @example
 * const match = simulateOnline(definition, { players: 2 });
 * match.step(120).settle(); // throws if the peers differ
 */
export class OnlineRun<
  State = unknown,
  Action extends string = string,
  O extends Options = Options,
  Profile extends object = object,
> {
  /** The machines, in the order in which they came. */
  readonly peers: OnlinePeer<State, Action, O, Profile>[] = [];
  /** Set when two peers' hashes have differed, which `step` or `settle` also throws. */
  mismatch: Mismatch | undefined;
  #game: AnyGame;
  #network: PretendNetwork;

  /** @internal */
  constructor(game: AnyGame, settings: SimulateOnlineOptions<O, Profile>) {
    for (const key of Object.keys(settings))
      expectKnown(key, ["seed", "options", "players", "latencyMs", "jitterMs"], "a setting of simulateOnline");
    const { seed = 1, options, latencyMs = 50, jitterMs = 0 } = settings;
    const table = tableFor(game, options);
    const { players = table.min } = settings;
    expectCount(game.owner, Array.isArray(players) ? players.length : players);
    if (!Number.isSafeInteger(seed)) fail(`seed must be a whole number, not ${shown(seed)}.`);
    for (const [name, ms] of Object.entries({ latencyMs, jitterMs }))
      if (!(typeof ms === "number" && ms >= 0 && ms <= MOST_MS))
        fail(`${name} must be from 0 to ${MOST_MS}, not ${shown(ms)}.`);
    this.#game = game;
    // They meet with no latency, so that all begin at one moment.
    const network = (this.#network = new PretendNetwork(table, seed));
    for (const guest of typeof players === "number" ? Array(players).fill({}) : players) this.#admit(guest);
    if (!this.peers[0].peer.match) this.peers[0].peer.ready();
    network.pass(0);
    Object.assign(network, { latencyMs, jitterMs });
  }

  #admit(guest: PeerOptions<Profile>): OnlinePeer<State, Action, O, Profile> {
    const peer = new OnlinePeer<State, Action, O, Profile>(this.#game, this.#network, guest);
    this.peers.push(peer);
    this.#network.pass(0);
    return peer;
  }

  /**
   * Brings a latecomer, and lets time pass until they are in the room. They get a seat if the game has an
   * `onPlayerJoin` and one to spare, and otherwise watch.
   */
  join(guest: PeerOptions<Profile> = {}): OnlinePeer<State, Action, O, Profile> {
    const added = this.#admit(guest);
    while (!added.peer.match && added.peer.status !== "closed") this.#frame(this.peers.slice(0, -1));
    if (added.peer.match) return added;
    this.peers.pop();
    return fail(added.peer.problem as string);
  }

  #frame(peers = this.peers): void {
    for (const peer of peers) peer.frame();
    this.#network.pass(1000 / this.#game.tickRate);
    const mismatch = peers.find(({ match }) => match.referee.mismatch)?.match.referee.mismatch;
    if (mismatch && !this.mismatch) fail((this.mismatch = mismatch).message);
  }

  /** Lets the time of some ticks pass. A peer plays fewer if it has to wait. */
  step(ticks = 1): this {
    expectTicks(ticks);
    for (let i = 0; i < ticks; i++) this.#frame();
    return this;
  }

  /** Delivers everything, and brings the peers to one confirmed tick, but for any that are dropped or hidden. */
  settle(): this {
    const here = this.peers.filter(({ cable, hidden, peer }) => !cable.isCut && !hidden && peer.status !== "closed");
    try {
      this.#bringTogether(here);
      for (const { match } of here) match.vouch();
      this.#bringTogether(here);
    } finally {
      for (const { match } of here) match.limit = Infinity;
    }
    return this;
  }

  #bringTogether(here: OnlinePeer<State, Action, O, Profile>[]): void {
    const network = this.#network;
    const untilMs = Math.max(network.nowMs, ...this.peers.map(({ cable }) => cable.stalledUntilMs)) + PATIENCE_MS;
    for (;;) {
      // With only watchers left, the match goes no further than it has.
      const goesOn = here.some(({ index }) => index !== undefined);
      const tick = Math.max(0, ...here.map(({ match }) => (goesOn ? match.busyUntil : match.rollback.final)));
      const together = here.every(({ peer, match }) => peer.status === "present" && match.isSettled(tick));
      if (together && !this.peers.some(({ cable }) => cable.busy)) return;
      const problem = here.find(({ peer }) => peer.problem)?.peer.problem;
      if (problem || network.nowMs > untilMs) fail(problem ?? "The peers did not come to one tick.");
      for (const { match } of here) match.limit = tick;
      this.#frame(here);
    }
  }

  /** The match as far as it has been confirmed, as the text of an ordinary replay file. Call `settle` first for all of it. */
  replay(): string {
    const confirmed = ({ match }: OnlinePeer): number => match.rollback.sure.data.tick;
    const newest = Math.max(...this.peers.map(({ peer }) => peer.matchId));
    const current = this.peers.filter(({ peer }) => peer.matchId === newest);
    return current.reduce((best, peer) => (confirmed(peer) > confirmed(best) ? peer : best)).replay();
  }
}

/**
 * Starts a match between several machines, with no sockets and no clock, for a test to play.
 * @example
 * const match = simulateOnline(definition, { players: 2, latencyMs: 120 });
 * match.peers[0].tap("fire");
 * match.step(60).settle();
 */
export function simulateOnline<State, Action extends string, O extends Options, Profile extends object = object>(
  game: Definition<State, Action, O, Profile>,
  options: SimulateOnlineOptions<NoInfer<O>, NoInfer<Profile>> = {},
): OnlineRun<State, Action, O, Profile> {
  if (!game?.config) fail("simulateOnline() needs a game: what defineGame returned.");
  platform.readAssets(game);
  return new OnlineRun(game, options);
}

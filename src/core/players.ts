import type { Entrant, Party, PlayerData, RunData, SceneData } from "./data.js";
import { fail } from "./errors.js";
import type { Game, View } from "./game.js";
import type { Box } from "./geometry.js";
import { type Actions, type Input, type InputData, inputOver, newInput } from "./input.js";
import { engineKind, type Kinds } from "./kinds.js";
import { NO_PROFILE } from "./profile.js";
import { expectCount } from "./seats.js";

/** What is needed of a game to open a profile that a player has brought. */
export interface ProfileOwner {
  readonly kinds: Kinds;
  readonly config: { profile?: object };
}

/** The run that a player is in. */
export interface Home {
  /** @internal As are the parts of a definition that it names. */
  readonly definition: ProfileOwner & { readonly owner: Actions };
  readonly data: RunData;
  readonly game: Game;
  readonly stage: { readonly data: SceneData };
  pointerWasRead: boolean;
}

/** A profile travels in the form of a save, which the core does not know. `state/start.ts` fills this in. */
export const luggage: { open?(game: ProfileOwner, text: string): object | undefined } = {};

const places = /* @__PURE__ */ new WeakMap<object, { home: Home; input: Input }>();

const placeOf = (player: object): { home: Home; input: Input } =>
  places.get(player) ?? fail("A game that keeps a player in its state needs players: 1 or more in defineGame.");

/** Tells a player, who is only data, which run they are in. */
export function seatIn<T extends PlayerData>(home: Home, player: T): T {
  const reading = (): boolean => (home.pointerWasRead = true);
  const input = inputOver(() => inputOf(home.data, player.index), home.definition.owner, reading);
  places.set(player, { home, input });
  return player;
}

export const inputOf = ({ input, inputs }: RunData, index: number): InputData => inputs?.[index - 1] ?? input;

/** The part of a screen that one of several gets, when it is shared out evenly, in rows. */
export function shareOf({ width, height }: { width: number; height: number }, rank: number, count: number): Box {
  const few = count > 2 ? 2 : 1;
  const many = Math.ceil(count / few);
  const [columns, rows] = width >= height ? [many, few] : [few, many];
  const [across, down] = [Math.floor(width / columns), Math.floor(height / rows)];
  return { x: (rank % columns) * across, y: Math.floor(rank / columns) * down, width: across, height: down };
}

/** One of a game's players. A state may hold it. */
export class Player implements PlayerData {
  static readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Player",
    this,
    "index name present @profile? @area?",
  );
  readonly index: number;
  name: string;
  present = false;
  declare "@profile"?: object;
  declare "@area"?: Box;

  constructor(index: number) {
    this.index = index;
    this.name = `Player ${index + 1}`;
  }

  get input(): Input {
    return placeOf(this).input;
  }

  get profile(): object {
    return this["@profile"] ?? placeOf(this).home.data.profile ?? NO_PROFILE;
  }

  get camera(): View | undefined {
    return placeOf(this).home.stage.data.cameras?.[this.index];
  }

  set camera(camera) {
    const { stage, game } = placeOf(this).home;
    const cameras = (stage.data.cameras ??= []);
    while (cameras.length < this.index) cameras.push(undefined);
    cameras[this.index] = camera;
    camera?.track(game, this.area);
  }

  get area(): Box {
    const { game, data } = placeOf(this).home;
    if (data.online) return shareOf(game, 0, 1);
    const sharing = game.players.filter((each) => each.present || each === this);
    return this["@area"] ?? shareOf(game, sharing.indexOf(this), sharing.length);
  }

  set area({ x, y, width, height }) {
    if (!(width > 0 && height > 0 && Number.isFinite(x + y + width + height)))
      fail("A player's area is a part of the screen, such as { x: 0, y: 0, width: 160, height: 240 }.");
    this["@area"] = { x, y, width, height };
  }
}

/** Makes the player at an index present, or adds the next. One who has been here before keeps their name and their profile. */
export function admit(home: Home, index: number, { name, profile }: Entrant): PlayerData {
  const { data, definition, game } = home;
  const [players, inputs] = [(data.players ??= []), (data.inputs ??= [])];
  const defaults = definition.config.profile;
  if (index === players.length) {
    if (players.length > 0) inputs.push(newInput(game));
    const added = seatIn(home, new Player(players.length));
    // At one machine, the first player's profile is the game's.
    if (defaults && (added.index > 0 || data.online)) added["@profile"] = structuredClone(defaults);
    players.push(added);
  }
  const player = players[index];
  const brought = defaults && profile && luggage.open?.(definition, profile);
  if (brought) player["@profile"] = brought;
  player.name = name || player.name;
  player.present = true;
  return player;
}

/** Seats those whom a run begins with. */
export function admitParty(home: Home, { players, online }: Party): void {
  const { owner } = home.definition;
  if (players) expectCount(owner, players.length);
  if (!owner.players) return;
  if (online) home.data.online = true;
  for (let i = 0; i < (players?.length ?? owner.players.min); i++) admit(home, i, players?.[i] ?? {});
}

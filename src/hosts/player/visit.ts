// Chooses between a visit by one player and a visit by several. A plain `Session` has one seat, whatever its game.
import type { AnyGame } from "../../core/definition.js";
import { expectCount } from "../../core/seats.js";
import { Front } from "./front.js";
import type { Abilities } from "./pages.js";
import { type Host, type RunOptions, Session } from "./session.js";
import { SharedFront } from "./shared/front.js";
import { SharedSession } from "./shared/session.js";

/** A session with as many seats as its game can use. */
export function sessionFor(game: AnyGame, host: Host, options: RunOptions = {}): Session {
  WITH_PLAYERS: if (options.players !== undefined) expectCount(game.owner, options.players);
  WITH_PLAYERS: if (game.players && game.screen) return new SharedSession(game, host, options);
  return new Session(game, host, options);
}

/** The front that suits a session. */
export function frontFor(session: Session, can?: Abilities): Front {
  WITH_PLAYERS: if (session instanceof SharedSession) return new SharedFront(session, can);
  return new Front(session, can);
}

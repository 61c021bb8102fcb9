/**
 * Why a relay closes a connection: the WebSocket's close code, and its reason, which has room for 123 bytes.
 * A peer goes by the code, so never change one.
 */
export const REFUSALS = {
  nonsense: [4000, "The relay could not make sense of a message."],
  protocol: [4001, "The relay and this game have different versions of Tickwright. Update the older one."],
  build: [
    4002,
    "This room has another game, or a different build of the game. All need the newest: reload, and host a new room.",
  ],
  noRoom: [4003, "There is no room with that code. Check it, or host a new game."],
  roomFull: [4004, "This room is full."],
  token: [4005, "That seat is not yours, or has been given up."],
  replaced: [4006, "You are playing this match in another window."],
  tooLate: [4007, "This match has gone on too long to catch up with."],
  guessing: [4008, "Too many wrong codes from your address. Wait a minute, and try again."],
  tooFast: [4009, "Too many messages, too quickly."],
  tooLarge: [4010, "A message was too large."],
  tooSlow: [4011, "Your connection could not keep up."],
  crowded: [4012, "There are too many connections or rooms from your address."],
  relayFull: [4013, "The relay is full. Try again later."],
  idle: [4014, "Nothing was heard for too long."],
  stopping: [4015, "The relay has been stopped."],
} as const;

export type Refusal = keyof typeof REFUSALS;

/** The refusal that a close code stands for. Any other code is a connection that was lost. */
export const refusalOf = (code: number | undefined): Refusal | undefined =>
  (Object.keys(REFUSALS) as Refusal[]).find((refusal) => REFUSALS[refusal][0] === code);

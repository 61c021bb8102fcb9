import { fail } from "./errors.js";

declare const payloadType: unique symbol;

/** A message's name, which carries the type of its payload. */
export type Message<Payload = void> = string & { readonly [payloadType]: (payload: Payload) => Payload };

/** The payload that goes with a message name. */
// biome-ignore lint/suspicious/noExplicitAny: a plain string is the unchecked kind of message
export type PayloadOf<Name> = Name extends Message<infer Payload> ? Payload : any;

/** The arguments after a message name: the payload, which may be left out when there need not be one. */
export type PayloadArguments<Name> =
  undefined extends PayloadOf<Name> ? [payload?: PayloadOf<Name>] : [payload: PayloadOf<Name>];

/**
 * Names a message and the type of its payload. At run time it is just the string.
 * @example
 * const scored = message<number>("scored");
 * definition.on(scored, ({ state }, points) => (state.score += points));
 * game.emit(scored, 100);
 */
export function message<Payload = void>(name: string): Message<Payload> {
  return name as Message<Payload>;
}

/** How deep messages may nest. Far past any honest chain, and well short of the call stack's limit. */
const MAX_DEPTH = 1000;

/** Past this depth the names are kept, so that there is a cycle to name on reaching the limit. */
export const WATCHED_DEPTH = MAX_DEPTH - 64;

/** Called for each message sent past `WATCHED_DEPTH`. It throws for one that is past `MAX_DEPTH`. */
export function watchForCycle(trail: string[], depth: number, name: string): void {
  trail.length = depth - WATCHED_DEPTH - 1;
  // The last one is left out, since it may be only a message that the cycle sends on the side.
  if (depth <= MAX_DEPTH) return void trail.push(name);
  let period = 1;
  while (trail.some((each, i) => i >= period && each !== trail[i - period])) period++;
  const cycle = trail.slice(0, Math.min(period + 1, 12)).join(" → ");
  fail(
    `Messages nest more than ${MAX_DEPTH} deep, and seem to trigger each other for ever: ${cycle}. Stop one with a condition, or send it later with after().`,
  );
}

// Step 1 of a tick: input changes what each player holds, and the game hears of it.
import type { Entrant, PlayerData } from "./data.js";
import { type InputEvent, ownerOf } from "./input.js";
import { admit, type Home, inputOf } from "./players.js";
import type { Channel } from "./rules.js";
import type { Stage } from "./stage.js";
import { EPSILON } from "./time.js";

/** The run that takes input. */
export interface Taker extends Home {
  readonly playing: boolean;
  readonly stage: Stage;
  readonly stages: Stage[];
  /** Sends one of the top scene's channels of input, by its name or as it is. */
  hear(channel: string | Channel, a?: unknown, b?: unknown): void;
  within(stage: Stage, task: () => void): void;
}

/** Tells every scene, since one that is covered must still know who is playing when it goes on. */
export function announce(run: Taker, news: "join" | "leave", player: PlayerData): void {
  for (const stage of run.stages) run.within(stage, () => run.playing && run.hear(`player ${news}`, player));
}

function dismiss(run: Taker, player: PlayerData): void {
  for (const action of inputOf(run.data, player.index).held.keys())
    if (run.playing) take(run, ["player", player.index, "release", action]);
  player.present = false;
  announce(run, "leave", player);
}

function welcome(run: Taker, index: number, entrant: Entrant): void {
  // Newcomers may come out of turn. The game hears of those whom they pass, so that it knows everyone in its list.
  for (let passed = run.game.players.length; passed < index; passed++) {
    const player = admit(run, passed, {});
    announce(run, "join", player);
    dismiss(run, player);
  }
  announce(run, "join", admit(run, index, entrant));
}

export function take(run: Taker, given: InputEvent): void {
  const [index, event] = ownerOf(given);
  const { data } = run;
  // A handler gets no player in a game that has not asked for them.
  const player = data.players?.[index];
  WITH_PLAYERS: if (data.players) {
    if (event[0] === "join" && !player?.present) welcome(run, index, { name: event[1], profile: event[2] });
    if (event[0] === "leave" && player?.present) dismiss(run, player);
    if (event[0] === "join" || !player?.present) return;
  }
  const input = inputOf(data, index);
  switch (event[0]) {
    case "press":
      if (input.held.has(event[1])) return;
      input.held.set(event[1], { since: data.tick, amount: 1 });
      input.pressed.push(event[1]);
      run.hear(`press ${event[1]}`, player);
      break;
    case "release":
      if (input.held.delete(event[1])) run.hear(`release ${event[1]}`, player);
      return;
    case "push": {
      const hold = input.held.get(event[1]);
      if (hold) hold.amount = Math.max(1, Math.min(100, event[2])) / 100;
      return;
    }
    case "point":
      input.pointer = { x: event[1], y: event[2] };
      return;
    case "click":
      run.hear("click", { ...input.pointer }, player);
      break;
    case "line":
      return run.hear("line", event[1], player);
  }
  if (run.playing) run.hear("key", player);
}

/** Sends the repeats that are due of what one player holds. */
export function repeatHeld(run: Taker, index: number): void {
  const { data, game } = run;
  for (const repeat of run.stage.rules.repeats) {
    const hold = inputOf(data, index).held.get(repeat.action);
    if (!hold || hold.since === data.tick) continue;
    const dueBy = (ticks: number): number =>
      ticks && Math.max(0, 1 + Math.floor((ticks * game.tickMs - repeat.delayMs) / repeat.everyMs + EPSILON));
    const ticks = data.tick - hold.since;
    for (let n = dueBy(ticks) - dueBy(ticks - 1); n > 0 && run.playing; n--) run.hear(repeat, data.players?.[index]);
  }
}

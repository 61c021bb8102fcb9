import type { Guide } from "../../core/definition.js";
import type { Output, Request } from "../../core/game.js";
import type { Recorder } from "../../state/recorder.js";
import type { Session } from "./session.js";
import { SLOTS } from "./slots.js";

type Comebacks = ReturnType<NonNullable<Guide["comebacks"]>>;

const isRequest = (output: Output): output is Request => "rest" in output;

/** What playing a text game adds to a session: lines in, and saving by typed commands. What is said goes in the transcript. */
export class Dialogue {
  #session: Session;
  /** The save that was last typed. The game has its own copy, and restoring that keeps the recording in one piece. */
  #typed: { text: string | undefined; recorder: Recorder } | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The ways back into the run, if it has been lost and has any. */
  get comebacks(): Comebacks | undefined {
    const { crash, engine } = this.#session.run;
    const ways = crash || !engine.data ? undefined : engine.rescuer?.comebacks?.(engine.game);
    return ways?.choices.length ? ways : undefined;
  }

  /** Whether the game would play this line. After a loss, it must be a way back. */
  takes(line: string): boolean {
    return this.#session.run.takes([["line", line]]);
  }

  /** Plays a typed line, or obeys /save, /load or /resume. */
  type(line: string): void {
    const session = this.#session;
    const [, command, number] = /^\/(save|load|resume)(?: +(\d+))?$/.exec(line.trim()) ?? [];
    const slot = SLOTS[Number(number) - 1];
    if (!command) return this.#play(line);
    session.run.transcript.push({ text: line, typed: true });
    if (number && !slot) session.notices.send(`The slots are 1 to ${SLOTS.length}.`);
    else if (command === "load") session.load(slot);
    else if (command === "resume") session.resume();
    else if (session.save(slot)) session.run.transcript.push({ text: "Saved." });
  }

  #play(line: string): void {
    const session = this.#session;
    let rest = "";
    session.run.send(["line", line]);
    session.tick(() => (rest = this.#answer()));
    if (rest) this.#play(rest);
  }

  /** Carries out the last tick's requests, each at its place in what was said. Returns what a load left unplayed. */
  #answer(): string {
    const session = this.#session;
    const { run, slots } = session;
    const { outputs } = run.engine;
    const said = outputs.filter(({ type }) => type === "say").length;
    const lines = run.transcript.splice(run.transcript.length - said);
    let untrue = false;
    for (const output of outputs) {
      if (output.type === "say") run.transcript.push(...lines.splice(0, 1).filter(() => !untrue));
      untrue = false;
      if (!isRequest(output)) continue;
      if (output.type === "restart") {
        const { precious } = session.sitting;
        session.leave(output.state);
        if (precious && !session.host.scripted) session.notices.send("To go back to where you were, type /resume.");
      } else if (output.type === "save") {
        // The game is about to say that it has saved.
        untrue = !session.save(undefined, output.state);
        this.#typed = untrue ? undefined : { text: slots.peek(session.slot), recorder: run.recorder };
      } else {
        const name = slots.newest();
        const same = name && this.#typed?.recorder === run.recorder && this.#typed.text === slots.peek(name);
        if (same) session.leave(output.state);
        else if (name && session.load(name, output.state)) return output.rest;
        else untrue = name !== undefined && this.#typed === undefined;
      }
    }
    return "";
  }
}

import { Playback, parseReplay } from "../../../state/playback.js";
import { Recorder } from "../../../state/recorder.js";
import { shapeFrom } from "../../../state/save.js";
import { takeSnapshot } from "../../../state/snapshot.js";
import type { Session } from "../../session.js";

/** Moves a session back and forth along its own recording. Playing on from the past drops the future. */
export class Timeline {
  #session: Session;
  #past: { playback: Playback; recorder: Recorder; last: number } | undefined;
  #firsts = new WeakMap<Recorder, number>();

  constructor(session: Session) {
    this.#session = session;
    session.beforeTick = () => {
      if (this.#past?.recorder === session.recorder) session.recorder.rewind(session.engine.data.tick);
      this.#past = undefined;
    };
  }

  get first(): number {
    const { recorder, definition } = this.#session;
    if (!this.#firsts.has(recorder))
      this.#firsts.set(recorder, recorder.save ? new Playback(definition, recorder.finish()).begin().tick : 0);
    return this.#firsts.get(recorder) as number;
  }

  get last(): number {
    const { engine, recorder } = this.#session;
    return this.#past?.recorder === recorder ? this.#past.last : engine.data.tick;
  }

  seek(tick: number): void {
    const session = this.#session;
    const { recorder, engine, definition, crash } = session;
    if (this.#past?.recorder !== recorder) {
      // The tick of a crash cannot be played to its end.
      this.#past = {
        recorder,
        last: engine.data.tick - (crash ? 1 : 0),
        playback: new Playback(definition, recorder.finish(crash), true).begin(),
      };
    }
    const { playback, last } = this.#past;
    playback.seek(Math.min(tick, last));
    session.switchTo(recorder, () => engine.adopt(takeSnapshot(playback.engine).data));
  }
}

/** Plays a recording's input under the session's own rules, as far as they let it go, and carries on from there. */
export function replayInto(session: Session, text: string): void {
  const { definition, engine } = session;
  const replay = parseReplay(text);
  const events = replay.events.filter(
    ([, type, action]) => !/press|release|push/.test(type) || definition.owner.actions.includes(action as string),
  );
  const playback = new Playback(definition, { ...replay, events });
  const recorder = new Recorder(engine, replay, replay.save);
  playback.begin().seek(replay.ticks);
  for (const event of events) if (event[0] <= playback.tick) recorder.events.push(event);
  session.switchTo(recorder, () => engine.adopt(playback.engine.flushed()));
  session.shape = shapeFrom(definition, engine.data);
}

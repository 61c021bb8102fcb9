import type { Audible, Speaker } from "../../audio/speaker.js";
import type { Output } from "../../core/game.js";
import type { Frame } from "./frame.js";

/** A page's sound. */
export interface PageSound {
  /** Whether the game has any, so that a silent one has no volume control. */
  exists(): boolean;
  play(outputs: readonly Output[]): void;
  /** Call on each frame. It keeps the right music going, at the player's volume. */
  keepUp(): void;
}

export function soundFor(frame: Frame): PageSound {
  const { run, definition } = frame.session;
  const { engine } = run;
  let speaker: Speaker | undefined;
  const open = (sound: Audible | undefined): Speaker | undefined => (speaker ??= sound?.openSpeaker(frame));

  return {
    exists: () => Boolean(speaker) || definition.kinds.assets.some((asset) => "openSpeaker" in asset),
    play(outputs) {
      for (const { sound, ...how } of outputs as readonly { sound?: Audible }[])
        if (sound) open(sound)?.play(sound, how);
    },
    keepUp() {
      let music: Audible | undefined;
      if (run.playing) run.attempt(() => (music = engine.stage.rules.chooseMusic?.(engine.game) as Audible));
      open(music)?.keepUp(music, engine.stage?.rules.musicFadeMs);
    },
  };
}

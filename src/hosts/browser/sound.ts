import type { Audible, Speaker } from "../../audio/speaker.js";
import { element } from "./dom.js";
import type { Frame } from "./frame.js";

/** Returns a function to call after each tick, which plays its sounds and keeps the right music going. */
export function soundFor(frame: Frame): () => void {
  const { session } = frame;
  const { engine } = session;
  let speaker: Speaker | undefined;
  let playing: { music: Audible | undefined; stop?: () => void } = { music: undefined };

  /** Made when the game first makes a sound, so that a silent one has no volume control. */
  const open = (first: Audible): Speaker => {
    const { context, output } = first.openSpeaker();
    const slider = element("input", {
      type: "range",
      max: "1",
      step: "0.1",
      "aria-label": "Volume",
      style: "width:5em",
    });
    const apply = (): void => {
      const { muted, volume } = session.player;
      output.gain.value = muted ? 0 : volume;
      mute.textContent = muted ? "Unmute" : "Mute";
      slider.valueAsNumber = volume;
    };
    const mute = frame.addButton("", () => {
      const muted = !session.player.muted;
      session.remember(() => ({ muted }));
      apply();
    });
    slider.oninput = () => {
      session.remember(() => ({ volume: slider.valueAsNumber }));
      apply();
    };
    slider.onpointerup = () => frame.view?.focus();
    // A browser lets sound start only on a gesture, and may suspend it again at any time.
    const wake = (): void => void (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    for (const name of ["keydown", "pointerdown", "pointerup"] as const) frame.listen(window, name, wake);
    frame.listen(document, "visibilitychange", wake);
    frame.life.signal.addEventListener("abort", () => context.close());
    frame.bar.append(slider);
    apply();
    return { context, output };
  };

  return () => {
    for (const { sound, ...how } of engine.outputs as { sound?: Audible }[]) {
      // Sounds made while the browser is holding audio back would otherwise all burst out together.
      if (sound && ((speaker ??= open(sound)).context.state === "running" || navigator.userActivation?.isActive))
        sound.start(speaker, how);
    }
    const music = (engine.playing ? engine.stage.rules.chooseMusic?.(engine.game) : undefined) as Audible | undefined;
    if (music === playing.music) return;
    playing.stop?.();
    playing = { music, stop: music?.start((speaker ??= open(music)), { loop: true }) };
  };
}

// All that plays sound in a page. A host asks the first sound for it, so that a silent game ships none of this.
import type { SoundOptions } from "./playing.js";

export interface Audible {
  openSpeaker(page: SpeakerHost): Speaker;
  samples(): AudioBuffer;
}

/** The player's settings. Each volume is from 0 to 1. */
export interface Volumes {
  muted: boolean;
  volume: number;
  musicVolume: number;
  effectsVolume: number;
}

/** What a speaker needs of the page that it is in. */
export interface SpeakerHost {
  readonly life: AbortController;
  readonly session: { readonly player: { readonly data: Volumes } };
}

/** A rise, or backwards a fall, that keeps the loudness even while two tunes cross. */
const FADE = [0, 0.2, 0.38, 0.56, 0.71, 0.83, 0.92, 0.98, 1];

export class Speaker {
  #context = new AudioContext();
  #page: SpeakerHost;
  #master = new GainNode(this.#context);
  #music = new GainNode(this.#context);
  #effects = new GainNode(this.#context);
  #playing: { tune: Audible; stop(seconds: number): void } | undefined;
  #fadeMs = 0;

  constructor(page: SpeakerHost) {
    const context = this.#context;
    const { signal } = page.life;
    this.#page = page;
    for (const bus of [this.#music, this.#effects]) bus.connect(this.#master);
    this.#master.connect(context.destination);
    this.#setVolumes();
    // A browser lets sound start only on a gesture, and may suspend it again at any time.
    const wake = (): void => void (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    for (const name of ["keydown", "pointerdown", "pointerup"]) window.addEventListener(name, wake, { signal });
    document.addEventListener("visibilitychange", wake, { signal });
    signal.addEventListener("abort", () => context.close());
  }

  #setVolumes(): void {
    const { muted, volume, musicVolume, effectsVolume } = this.#page.session.player.data;
    this.#master.gain.value = muted ? 0 : volume;
    this.#music.gain.value = musicVolume;
    this.#effects.gain.value = effectsVolume;
  }

  play(sound: Audible, { volume = 1, pitch, pan }: SoundOptions): void {
    const context = this.#context;
    // Sounds made while the browser is holding audio back would otherwise all burst out together.
    if (context.state !== "running" && !navigator.userActivation?.isActive) return;
    const buffer = sound.samples();
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
    // A panner shares one channel between the two sides, where without it each side gets the whole.
    const gain = pan && buffer.numberOfChannels === 1 ? volume * Math.SQRT2 : volume;
    const placed = pan ? source.connect(new StereoPannerNode(context, { pan })) : source;
    placed.connect(new GainNode(context, { gain })).connect(this.#effects);
    source.start();
  }

  /** Call on each frame. It keeps a tune going, at the player's volume. Without `fadeMs`, the last that was given stands. */
  keepUp(tune: Audible | undefined, fadeMs = this.#fadeMs): void {
    this.#setVolumes();
    this.#fadeMs = fadeMs;
    if (tune === this.#playing?.tune) return;
    this.#playing?.stop(fadeMs / 1000);
    this.#playing = tune && { tune, stop: this.#loop(tune, fadeMs / 1000) };
  }

  /** Starts a tune, and returns a way to stop it. */
  #loop(tune: Audible, seconds: number): (seconds: number) => void {
    const context = this.#context;
    const source = new AudioBufferSourceNode(context, { buffer: tune.samples(), loop: true });
    // One for each way, so that a tune may start to leave before it has fully come.
    const [rise, fall] = [new GainNode(context), new GainNode(context)];
    source.connect(rise).connect(fall).connect(this.#music);
    if (seconds > 0) rise.gain.setValueCurveAtTime(FADE, context.currentTime, seconds);
    source.start();
    return (leaving) => {
      if (leaving > 0) fall.gain.setValueCurveAtTime(FADE.toReversed(), context.currentTime, leaving);
      source.stop(context.currentTime + leaving);
    };
  }
}

export const openSpeaker = (page: SpeakerHost): Speaker => new Speaker(page);

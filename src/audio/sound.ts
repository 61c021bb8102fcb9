import { expectKnown, fail } from "../core/errors.js";
import type { World } from "../core/game.js";
import { Asset } from "../core/kinds.js";
import { play, type SoundOptions } from "./playing.js";
import { type Audible, openSpeaker } from "./speaker.js";
import { addTone, bufferOf, SAMPLE_RATE, type Tone, WAVES } from "./synth.js";

/** Something to hear: an effect, a tune or an audio file. */
export interface Sound extends Asset {
  /** Plays it once. That is an output, and changes nothing in the state. */
  play(game: World, options?: SoundOptions): void;
}

/** A sound that is worked out when it is first heard. */
export class Synthesised extends Asset implements Sound, Audible {
  readonly render: () => Float32Array;
  readonly openSpeaker = openSpeaker;
  #buffer: AudioBuffer | undefined;

  constructor(render: () => Float32Array) {
    super();
    this.render = render;
  }

  play(game: World, options?: SoundOptions): void {
    play(game, this, options);
  }

  samples(): AudioBuffer {
    return (this.#buffer ??= bufferOf(this.render()));
  }
}

/**
 * Makes a sound effect from one tone, or several at once.
 * @example
 * const assets = { jump: sound({ wave: "square", hz: 300, toHz: 600, durationMs: 120 }) };
 * definition.onPress("fire", (game) => assets.jump.play(game));
 */
export function sound(...tones: [Tone, ...Tone[]]): Sound {
  for (const { wave = "square", hz, durationMs } of tones) {
    expectKnown(wave, WAVES, "a wave");
    if (![hz].flat().every((each) => each > 0) || !(durationMs >= 1 && durationMs <= 60_000))
      fail("A sound needs an hz above 0, and a durationMs from 1 to 60000.");
  }
  return new Synthesised(() => {
    const samples = new Float32Array(
      Math.ceil((Math.max(...tones.map((tone) => tone.durationMs)) * SAMPLE_RATE) / 1000),
    );
    for (const tone of tones) addTone(samples, 0, tone);
    return samples;
  });
}

import { expectKnown, fail } from "../core/errors.js";
import { type Sound, Synthesised } from "./sound.js";
import { addTone, SAMPLE_RATE, type Tone, WAVES } from "./synth.js";

/** One voice of a tune. */
export interface Track extends Pick<Tone, "wave" | "volume" | "attackMs" | "sustain"> {
  /** One word for each half beat: a note such as C4, F#3 or Bb5, "-" to hold the last, or "." to rest. "|" is ignored. */
  notes: string;
}

function hzOf(word: string, where: string): number {
  const [, letter, accidental, octave] =
    /^([A-G])([#b]?)(\d)$/.exec(word) ?? fail(`"${word}" in ${where} is not a note. Write notes like C4, F#3 or Bb5.`);
  const semitone = "C D EF G A B".indexOf(letter) + (accidental === "#" ? 1 : accidental ? -1 : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/**
 * Makes music from notes written as text. A shorter track repeats until the longest has ended.
 * @example
 * const assets = { theme: tune(120, { wave: "pulse", notes: "C5 E5 G5 - | F5 . D5 -" }) };
 * definition.music(() => assets.theme);
 */
export function tune(beatsPerMinute: number, ...tracks: [Track, ...Track[]]): Sound {
  if (!(beatsPerMinute >= 10)) fail(`A tune needs 10 or more beats a minute, not ${beatsPerMinute}.`);
  const stepMs = 30_000 / beatsPerMinute;
  const voices = tracks.map(({ notes, ...voice }, i) => {
    const words = notes.split(/[\s|]+/).filter(Boolean);
    expectKnown(voice.wave ?? "square", WAVES, "a wave");
    if (words.length === 0) fail(`Track ${i + 1} of a tune has no notes.`);
    const tones = words.flatMap((word, step) => {
      let held = 1;
      while (words[step + held] === "-") held++;
      return word === "-" || word === "."
        ? []
        : { step, hz: hzOf(word, `track ${i + 1} of a tune`), durationMs: held * stepMs };
    });
    return { voice, tones, steps: words.length };
  });
  return new Synthesised(() => {
    const steps = Math.max(...voices.map((each) => each.steps));
    const sampleAt = (step: number): number => Math.round((step * stepMs * SAMPLE_RATE) / 1000);
    const samples = new Float32Array(sampleAt(steps));
    for (const { voice, tones, steps: length } of voices) {
      for (let start = 0; start < steps; start += length) {
        for (const tone of tones)
          if (start + tone.step < steps)
            addTone(samples, sampleAt(start + tone.step), { volume: 0.25, ...voice, ...tone });
      }
    }
    return samples;
  });
}

/** The shape of a tone. */
export type Wave = "sine" | "triangle" | "square" | "pulse" | "saw" | "noise";

export const WAVES = ["sine", "triangle", "square", "pulse", "saw", "noise"];
export const SAMPLE_RATE = 44_100;

/** A sound, in a few numbers. */
export interface Tone {
  /** The default is "square". */
  wave?: Wave;
  /** Its pitch, or several to step through. For noise, higher is hissier. */
  hz: number | readonly number[];
  /** A pitch to slide to. */
  toHz?: number;
  durationMs: number;
  /** From 0 to 1. The default is 0.5. */
  volume?: number;
  /** How long it takes to get loud. The default is 4. */
  attackMs?: number;
  /** How much of its loudness is left just before its end, from 0 to 1. The default is 0. */
  sustain?: number;
}

/** Adds a tone to some samples, from `start`. What runs off the end wraps round, so that a loop has no seam. */
export function addTone(samples: Float32Array, start: number, tone: Tone): void {
  const { wave = "square", durationMs, volume = 0.5, attackMs = 4, sustain = 0, toHz } = tone;
  const steps = [tone.hz].flat();
  const length = Math.floor((durationMs * SAMPLE_RATE) / 1000);
  const attack = (attackMs * SAMPLE_RATE) / 1000 + 1;
  const glide = toHz ? (toHz / steps[0]) ** (1 / length) : 1;
  let bend = 1;
  let phase = 0;
  let noise = 0x2545f491;
  for (let i = 0; i < length; i++, bend *= glide) {
    const along = i / length;
    phase += (steps[Math.floor(along * steps.length)] * bend) / SAMPLE_RATE;
    if (phase >= 1) noise = Math.imul(noise ^ (noise >>> 15), 0x2c1b3c6d) + 1;
    phase %= 1;
    let value = noise / 0x80000000;
    if (wave === "sine") value = Math.sin(2 * Math.PI * phase);
    else if (wave === "triangle") value = 4 * Math.abs(phase - 0.5) - 1;
    else if (wave === "saw") value = 1.4 * phase - 0.7;
    else if (wave === "square") value = phase < 0.5 ? 0.6 : -0.6;
    else if (wave === "pulse") value = phase < 0.25 ? 0.9 : -0.3;
    // Both ends are always faded a little, or they would click.
    const loudness =
      Math.min(1, i / attack, (length - i) / 200) * (sustain + (1 - sustain) * (1 - along) * (1 - along));
    samples[(start + i) % samples.length] += 0.5 * value * volume * loudness;
  }
}

export function bufferOf(samples: Float32Array): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  return buffer;
}

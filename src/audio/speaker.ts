/** Where sound goes. */
export interface Speaker {
  context: AudioContext;
  output: GainNode;
}

/** How one playing of a sound differs from the sound itself. */
export interface SoundOptions {
  /** From 0 to 1. */
  volume?: number;
  /** 2 is twice as fast and an octave higher. */
  pitch?: number;
}

export interface Audible {
  /** Makes the speaker. A host asks the first sound for it, so that a silent game ships no audio code. */
  openSpeaker(): Speaker;
  /** Starts playing, and returns a way to stop. */
  start(speaker: Speaker, options: SoundOptions & { loop?: boolean }): () => void;
}

export function openSpeaker(): Speaker {
  const context = new AudioContext();
  const output = context.createGain();
  output.connect(context.destination);
  return { context, output };
}

/** Plays a buffer, and returns a way to stop it. */
export function startBuffer(
  { context, output }: Speaker,
  buffer: AudioBuffer,
  options: SoundOptions & { loop?: boolean },
): () => void {
  const source = new AudioBufferSourceNode(context, { buffer, loop: options.loop, playbackRate: options.pitch });
  source.connect(new GainNode(context, { gain: options.volume })).connect(output);
  source.start();
  return () => source.stop();
}

import type { Synthesised } from "../../../audio/sound.js";

let context: AudioContext | undefined;
let playing: { source: AudioBufferSourceNode; key: string } | undefined;

/** Stops whatever is being heard. */
export function hush(): void {
  playing?.source.stop();
  playing = undefined;
}

/** Plays a sound once, in place of any other. A long one stops if it is asked for again, by the same `key`. */
export function listenTo(sound: Synthesised, key: string): void {
  const isStop = playing?.key === key && sound.samples().duration > 2;
  hush();
  if (isStop) return;
  context ??= new AudioContext();
  context.resume().catch(() => {});
  const source = new AudioBufferSourceNode(context, { buffer: sound.samples() });
  source.onended = () => playing?.source === source && hush();
  source.connect(context.destination);
  source.start();
  playing = { source, key };
}

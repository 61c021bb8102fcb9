import { play, type SoundOptions } from "../audio/playing.js";
import type { Sound } from "../audio/sound.js";
import { type Audible, openSpeaker } from "../audio/speaker.js";
import { fail } from "../core/errors.js";
import type { World } from "../core/game.js";
import { about, FileAsset, type ReadBytes } from "./file.js";

class AudioFile extends FileAsset implements Sound, Audible {
  #bytes: Uint8Array | undefined;
  readonly openSpeaker = openSpeaker;
  #buffer: AudioBuffer | undefined;

  protected parse(bytes: ReadBytes): void {
    this.#bytes = bytes(this.url);
    const head = String.fromCharCode(...this.#bytes.subarray(0, 8));
    if (!/^(RIFF|OggS|fLaC|ID3|\xff|.E\xdf\xa3|.{4}ftyp)/s.test(head))
      fail("it is not a WAV, MP3, Ogg, FLAC, WebM or M4A sound");
  }

  protected async decode(): Promise<void> {
    // Only a browser makes sound. An offline context needs no gesture from the player.
    if (typeof OfflineAudioContext === "undefined") return;
    const copy = Uint8Array.from(this.loaded(this.#bytes)).buffer;
    this.#buffer = await new OfflineAudioContext(1, 1, 44_100)
      .decodeAudioData(copy)
      .catch(() => about(this.url, undefined, () => fail("this browser cannot play it")));
  }

  play(game: World, options?: SoundOptions): void {
    this.loaded(this.#bytes);
    play(game, this, options);
  }

  samples(): AudioBuffer {
    return this.loaded(this.#buffer);
  }
}

/**
 * A sound or music file, as in `audio(new URL("./theme.ogg", import.meta.url))`. List it in `assets`.
 * @example
 * const assets = { bell: audio(new URL("./bell.wav", import.meta.url)) };
 * definition.onClick((game) => assets.bell.play(game));
 */
export function audio(url: URL | string): Sound {
  return new AudioFile(url);
}

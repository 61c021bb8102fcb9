/** Bytes that never change, such as a solver's. Snapshots share them, and a save has them in base 64. */
export class Bytes {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }
}

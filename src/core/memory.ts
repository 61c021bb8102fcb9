/**
 * Working memory that a part of the engine keeps for one visit to a scene, such as an index. It is no part of the
 * state, so it must be able to rebuild itself from that.
 */
export abstract class Memory {
  /** Writes what it alone knows into the state. It is called before a snapshot, a save or a hash. */
  flush(): void {}

  /** Frees what the garbage collector cannot. It is called when the scene is left, or replaced by a restore. */
  release(): void {}
}

/*! This holds Rapier, by Dimforge, under the Apache License 2.0, and Earcut, by Mapbox, under the ISC licence. */
import * as rapier from "@dimforge/rapier2d-deterministic-compat";

/** The solver, ready to use. Its WebAssembly is inside its script, so starting it fetches nothing. */
export const R: typeof rapier = await rapier.init().then(() => rapier);

export type { Collider, RigidBody as Solid, World as SolverWorld } from "@dimforge/rapier2d-deterministic-compat";

/** A world from its bytes, or undefined if they are not one. */
export function restoreWorld(bytes: Uint8Array): rapier.World | undefined {
  // Not `World.restoreSnapshot`, which leaves these two to finalisers. Those never run in the middle of a search.
  const reader = new R.SerializationPipeline();
  const raw = reader.raw.deserializeAll(bytes);
  const world = raw && R.World.fromRaw(raw);
  raw?.free();
  reader.free();
  return world;
}

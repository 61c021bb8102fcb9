import { fail } from "../../core/errors.js";
import { plainName, replayTest, urlFor } from "../../project/scaffold.js";
import { digest } from "../../state/hash.js";
import type { Work } from "../keeping/work.js";

/** Adds a replay to a project, with a test that plays it, and says so. */
export function keepTest(work: Work, replay: string): string {
  // The game's own code could ask for this too, but cannot click.
  if (typeof replay !== "string" || navigator.userActivation?.isActive === false) fail("Press the button again.");
  const name = `${plainName(work.head.name)}-${digest(replay).slice(0, 6)}`;
  work.replace("before saving a test", {
    ...work.files,
    [`replays/${name}.replay.json`]: replay,
    [`replays/${name}.test.js`]: replayTest(name, urlFor(`../${work.head.main}`), "vitest"),
  });
  return `Wrote replays/${name}.test.js, which is in Files. Download the project, and npm test plays it.`;
}

import { fail } from "../../core/errors.js";
import { isRecording } from "../../project/project.js";
import { plainName, replayTest, urlFor } from "../../project/scaffold.js";
import { digest } from "../../state/hash.js";
import type { Work } from "../keeping/work.js";

const MOST_TESTS = 30;
const MOST_LETTERS = 3_000_000;

/** Adds a replay to a project, with a test that plays it, and says so. */
export function keepTest(work: Work, replay: string): string {
  // The game's own code could ask for this too, so it takes little room and pushes no version out of History.
  const recordings = Object.keys(work.files).filter(isRecording);
  if (
    `${replay}`.length + recordings.reduce((sum, path) => sum + work.files[path].length, 0) > MOST_LETTERS ||
    recordings.length >= 2 * MOST_TESTS
  )
    fail(`A project here keeps at most ${MOST_TESTS} tests, of ${MOST_LETTERS / 1e6} MB in all. Delete some in Files.`);
  const name = `${plainName(work.head.name)}-${digest(replay).slice(0, 6)}`;
  work.replace(undefined, {
    ...work.files,
    [`replays/${name}.replay.json`]: `${replay}`,
    [`replays/${name}.test.js`]: replayTest(name, urlFor(`../${work.head.main}`), "vitest"),
  });
  return `Wrote replays/${name}.test.js, which is in Files. Download the project, and npm test plays it.`;
}

// Where files that have been taken in belong: in a project of their own, or in the open one.
import { CHECKS_FILE, LESSON_FILE } from "../../lessons/messages.js";
import { unwrapped } from "../../project/archive.js";
import { checkFiles, type Files, mainOf, PROJECT_LIMITS, type Project } from "../../project/project.js";
import type { Work } from "../keeping/work.js";
import type { Intake } from "./intake.js";
import { usageOf } from "./preview.js";
import { lessonPart } from "./tuition.js";

const MOST_NAMED = 3;

/** A folder or a zip file with a game in it is a project, and so is a lesson. Its text alone replaces that of one which is `open`. */
export async function projectIn({ files: given, parcel }: Intake, open: Files): Promise<Project | undefined> {
  const files = unwrapped(given);
  const main = mainOf(files);
  if (LESSON_FILE in files && (parcel || CHECKS_FILE in files || !(LESSON_FILE in open))) {
    checkFiles(files);
    const lesson = (await lessonPart()).beginLesson(files);
    // A pupil's own work takes the place of the starting code.
    return { ...lesson, files: { ...lesson.files, ...files } };
  }
  if (!parcel || !main) return undefined;
  checkFiles(files);
  return { name: parcel.slice(0, PROJECT_LIMITS.nameLength), main, files };
}

/** Adds files to a project, and says so. */
export function addTo(work: Work, files: Files): string {
  const paths = Object.keys(files);
  const names = paths.length > MOST_NAMED ? `${paths.length} files` : paths.join(", ");
  const replaces = paths.some((path) => path in work.files);
  work.replace(`before adding ${names}`, { ...work.files, ...files });
  if (replaces) return `Added ${names}. What was there is in History.`;
  // Any other kind of file has this in its preview.
  const usage = typeof files[paths[0]] === "string" && usageOf(paths[0], work.head.main);
  return usage ? `Added ${names}. Among the game's assets, it is ${usage}` : `Added ${names}.`;
}

// The part "lesson.js".
import { PROJECT_LIMITS } from "../../project/project.js";
import type { LessonPart } from "./contract.js";
import { Pane } from "./pane.js";
import { lessonIn } from "./teachers.js";

export const makeLessonPane: LessonPart["makeLessonPane"] = (host) => new Pane(host);

export const beginLesson: LessonPart["beginLesson"] = (files) => {
  const { title, main, start } = lessonIn(files);
  return { name: title.slice(0, PROJECT_LIMITS.nameLength), main, files: { ...files, ...start } };
};

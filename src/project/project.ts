// A game's files as plain data, as the playground keeps them and as a link carries them.
import { fail } from "../core/errors.js";

/** By their paths, such as "art/hero.png". Code, worlds and maps are text. */
export type Files = Record<string, string | Uint8Array>;

export interface Project {
  name: string;
  /** The path of the file that is the game. */
  main: string;
  files: Files;
}

/** A place in one of a project's files, counted from 1. */
export interface Place {
  path: string;
  line: number;
  column: number;
}

export const PROJECT_LIMITS = { files: 300, bytes: 20_000_000, pathLength: 200, nameLength: 80 };

export const TOO_LARGE = `A project can hold at most ${PROJECT_LIMITS.bytes / 1e6} MB. Leave out its largest files.`;
export const TOO_MANY = `A project can have at most ${PROJECT_LIMITS.files} files. Leave some out.`;

export const isCode = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);

export const isWorld = (path: string): boolean => /\.ya?ml$/i.test(path);

/** Whether it is one of the two files that "Save as a test" writes. */
export const isRecording = (path: string): boolean => /^replays\/.*\.(replay\.json|test\.js)$/.test(path);

export const isText = (path: string): boolean =>
  isCode(path) || isWorld(path) || /\.(json|md|txt|csv|xml|glsl|ldtkl?|t[ms][xj]|t[xj])$/i.test(path);

/** The file that a folder of these stands for, as it would for a command. */
export function mainOf(files: Files): string | undefined {
  const paths = Object.keys(files).sort((a, b) => a.split("/").length - b.split("/").length || (a < b ? -1 : 1));
  const playable = paths.filter((path) => (isCode(path) || isWorld(path)) && !/\.(test|d)\.[cm]?[jt]s$/i.test(path));
  return playable.find((path) => /(^|\/)(game|index|world)\.[^./]+$/.test(path)) ?? playable[0];
}

/** Why no file can have a path, if none can. A project may be unpacked on any system. */
export function whatIsWrongWith(path: string): string | undefined {
  if (path.length > PROJECT_LIMITS.pathLength)
    return `A file's name can have at most ${PROJECT_LIMITS.pathLength} letters.`;
  if (/[\\:*?"<>|\p{Cc}]/u.test(path)) return "A file's name cannot have any of \\ : * ? \" < > | in it.";
  if (/(^|\/)(con|prn|aux|nul|com\d|lpt\d)[./]/i.test(path)) return "A file cannot have that name on Windows.";
  if (/(^|\/)\.*\//.test(path)) return 'A file must be inside the project, with a path such as "art/hero.png".';
  if (path.split("/").some((part) => /[. ]$|^ /.test(part)) || !/\.\w+$/.test(path))
    return 'A file needs a name and an ending, such as "enemies.ts" or "art/hero.png".';
  return undefined;
}

export const bytesOf = (content: Files[string]): Uint8Array =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

export const sizeOf = (files: Files): number => Object.values(files).reduce((sum, { length }) => sum + length, 0);

/** Throws unless these files can be a project's. */
export function checkFiles(files: Files): void {
  const paths = Object.keys(files);
  if (paths.length > PROJECT_LIMITS.files) fail(TOO_MANY);
  if (sizeOf(files) > PROJECT_LIMITS.bytes) fail(TOO_LARGE);
  for (const path of paths) {
    const wrong = whatIsWrongWith(path);
    if (wrong) fail(`${JSON.stringify(path.slice(0, 60))}: ${wrong}`);
    const inside = paths.find((each) => each.startsWith(`${path}/`));
    if (inside) fail(`${path} cannot be both a file and a folder, as ${inside} would have it. Choose another name.`);
  }
}

/** The path that one file means by a relative one. */
export function pathFrom(asker: string, relative: string): string {
  const parts = asker.split("/").slice(0, -1);
  for (const part of relative.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

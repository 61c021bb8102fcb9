// A project as bytes, and as the text of a link. Links are handed out to classes, so every format must keep opening.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { fail } from "../core/errors.js";
import { digest } from "../state/hash.js";
import { decodeBase64, encodeBase64 } from "../state/text.js";
import { bytesOf, checkFiles, type Files, isText, PROJECT_LIMITS, type Project, TOO_LARGE } from "./project.js";

/** The first byte. After it come, deflated, a checksum of the rest, a line of JSON that is a `Head`, and each file's bytes in its order. */
const FORMAT = 1;

interface Head {
  name: string;
  main: string;
  files: [path: string, bytes: number][];
}

/** Text may take three bytes for a letter. */
const MOST_BYTES = 3 * PROJECT_LIMITS.bytes;
/** Deflating makes a piece at most about a thousand times smaller. */
const PIECE = 4096;
const NEWLINE = 10;
const CHECKSUM_LETTERS = 8;

export const DAMAGED = "This link is cut short or damaged. Ask for it again, and copy all of it.";

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const checksumOf = (bytes: Uint8Array): string => digest(strFromU8(bytes, true)).slice(0, CHECKSUM_LETTERS);

export function packProject({ name, main, files }: Project): Uint8Array {
  const contents = Object.values(files).map(bytesOf);
  const head: Head = { name, main, files: Object.keys(files).map((path, i) => [path, contents[i].length]) };
  const body = joined([strToU8(`${JSON.stringify(head)}\n`), ...contents]);
  return joined([Uint8Array.of(FORMAT), deflateSync(joined([strToU8(checksumOf(body)), body]), { level: 9 })]);
}

function inflated(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => (size += parts[parts.push(part) - 1].length));
  for (let at = 0; at < bytes.length && size <= MOST_BYTES; at += PIECE)
    orDamaged(() => stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length));
  return size > MOST_BYTES ? fail(TOO_LARGE) : joined(parts);
}

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    return fail(DAMAGED);
  }
}

function isHead(head: Partial<Head> | null): head is Head {
  const isFile = (file: unknown): boolean =>
    Array.isArray(file) && typeof file[0] === "string" && Number.isInteger(file[1]) && file[1] >= 0;
  return (
    typeof head?.name === "string" &&
    typeof head.main === "string" &&
    Array.isArray(head.files) &&
    head.files.every(isFile)
  );
}

export function unpackProject(packed: Uint8Array): Project {
  if (packed[0] > FORMAT && packed[0] < 16)
    fail("This link was made by a newer playground. Close every tab of the playground, and open it again.");
  if (packed[0] !== FORMAT) fail(DAMAGED);
  const all = inflated(packed.subarray(1));
  const body = all.subarray(CHECKSUM_LETTERS);
  if (strFromU8(all.subarray(0, CHECKSUM_LETTERS)) !== checksumOf(body)) fail(DAMAGED);
  let at = body.indexOf(NEWLINE) + 1;
  const head = orDamaged(() => JSON.parse(strFromU8(body.subarray(0, at))));
  if (!isHead(head) || head.files.reduce((sum, [, bytes]) => sum + bytes, at) !== body.length) return fail(DAMAGED);
  const files: Files = Object.fromEntries(
    head.files.map(([path, length]) => {
      const bytes = body.slice(at, (at += length));
      return [path, isText(path) ? strFromU8(bytes) : bytes];
    }),
  );
  checkFiles(files);
  if (!Object.hasOwn(files, head.main)) fail(DAMAGED);
  return { name: head.name.slice(0, PROJECT_LIMITS.nameLength), main: head.main, files };
}

/** What follows the playground's address in a link that holds a project. */
export function fragmentFor(project: Project): string {
  const text = encodeBase64(packProject(project)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // Chat programs leave a last "-" or "_" out of a link, as punctuation.
  return `#project=${text}${/[-_]$/.test(text) ? ".0" : ""}`;
}

/** The project in what follows `#project=`. */
export function projectInLink(text: string): Project {
  const [packed] = text.replace(/\s|%20|%0[ad]/gi, "").split(/[^\w-]/);
  return unpackProject(orDamaged(() => decodeBase64(packed.replaceAll("-", "+").replaceAll("_", "/"))));
}

// Finds a level in an LDtk project, whichever world and file it is in.
import { fail } from "../../core/errors.js";
import { hint } from "../../core/hints.js";
import { about, findBeside, nameOfUrl, type ReadBytes } from "../file.js";
import { listIn, numberOf, parseJson, type Raw, textOf } from "../json.js";

const MOST_BYTES = 200_000_000;

/** Where a level is among the others of its project. */
export interface LdtkLevel {
  name: string;
  /** The name of its world, in a project that has several. */
  world: string;
  /** Its top left in its world, in pixels. Both are -1 if the levels are laid out in a line. */
  x: number;
  y: number;
  depth: number;
  /** The levels that touch it. `side` is a compass point such as "n" or "se", or "<", ">" or "o" for under, over or across. */
  neighbors: { name: string; side: string }[];
}

interface Listed {
  raw: Raw;
  world: string;
  /** What a game calls it: its own name, with its world's before that if another level has the same. */
  name: string;
}

export interface Project {
  raw: Raw;
  levels: Listed[];
  byIid: Map<string, Listed>;
}

function parse(bytes: Uint8Array): Raw {
  if (bytes.length > MOST_BYTES)
    fail(`it is over the limit of ${MOST_BYTES / 1e6} MB. Save its levels in separate files`);
  return parseJson(bytes);
}

function projectOf(bytes: Uint8Array): Project {
  const raw = parse(bytes);
  if (raw.layerInstances)
    fail("it is one level of an LDtk project. Give the project's .ldtk file, and the level's name");
  if (Object(raw.defs) !== raw.defs) fail('it has no "defs", so it is not a project from LDtk');
  if (/^0\./.test(raw.jsonVersion)) fail(`it is from LDtk ${raw.jsonVersion}. Save it again with LDtk 1.0 or later`);
  const levels = [raw, ...listIn(raw, "worlds")].flatMap((world) =>
    listIn(world, "levels").map((level) => ({
      raw: level,
      world: `${world.identifier ?? ""}`,
      name: textOf(level, "identifier"),
    })),
  );
  const counts = new Map<string, number>();
  for (const { name } of levels) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const level of levels) if (counts.get(level.name) !== 1) level.name = `${level.world}/${level.name}`;
  return { raw, levels, byIid: new Map(levels.map((level) => [level.raw.iid, level])) };
}

/** A game reads each of its levels from the same file, which need be parsed only once. */
let last: WeakRef<{ bytes: Uint8Array; project: Project }> | undefined;

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export function readProject(bytes: Uint8Array): Project {
  const known = last?.deref();
  if (known && isSame(known.bytes, bytes)) return known.project;
  const project = projectOf(bytes);
  last = new WeakRef({ bytes, project });
  return project;
}

function levelNamed({ levels }: Project, name: string | undefined): Listed {
  if (name === undefined) return levels[0] ?? fail("it has no levels");
  const found = levels.filter(({ raw, world }) =>
    [raw.identifier, `${world}/${raw.identifier}`, raw.iid].includes(name),
  );
  const names = (found.length > 0 ? found : levels).map((level) => level.name);
  if (found.length > 1) fail(`more than one world has a level "${name}". Write "${names.join('" or "')}"`);
  return found[0] ?? fail(`it has no level "${name}".${hint(`${name}`, names)}`);
}

/** Calls `read` with a level's whole contents. What it throws is put down to the file that those are in. */
export function withLevel<T>(
  project: Project,
  url: string,
  bytes: ReadBytes,
  name: string | undefined,
  read: (raw: Raw, level: LdtkLevel) => T,
): T {
  const listed = levelNamed(project, name);
  const use = (raw: Raw): T => {
    if (!raw.layerInstances) fail(`the level "${listed.name}" has no layers. Save ${nameOfUrl(url)} again in LDtk`);
    const neighbors = listIn(listed.raw, "__neighbours").flatMap(({ levelIid, dir }) => {
      const other = project.byIid.get(levelIid);
      return other ? { name: other.name, side: `${dir}` } : [];
    });
    const [x, y, depth] = ["worldX", "worldY", "worldDepth"].map((key) => numberOf(listed.raw, key) + 0);
    return read(raw, { name: listed.name, world: listed.world, x, y, depth, neighbors });
  };
  if (listed.raw.layerInstances || !listed.raw.externalRelPath) return use(listed.raw);
  const file = findBeside(url, textOf(listed.raw, "externalRelPath"), bytes);
  return about(file, url, () => use(parse(bytes(file))));
}

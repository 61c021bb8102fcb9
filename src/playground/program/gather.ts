// Finds and compiles every file that a project's game imports.
import { fail } from "../../core/errors.js";
import { hint } from "../../core/hints.js";
import { isCode, isRecording, isWorld, type Project, pathFrom } from "../../project/project.js";
import { type Compiled, compile, type Probes } from "./compile.js";

/** A project's code, ready to run. It is plain data. */
export interface Program {
  main: string;
  /** By path. `links` says which module, or which entry of the engine, each of its imports means. */
  modules: Record<string, { code: string; links: Record<string, string> }>;
  /** The entries of the engine that it imports. */
  entries: string[];
  warnings: string[];
}

/** What a project can import, beside its own files. */
export interface Library {
  names: string[];
  /** An entry's exports, or the text of a bundled game. */
  get(name: string): Promise<object | string>;
}

type Import = Compiled["imports"][number];

const isModule = (path: string): boolean => isCode(path) || isWorld(path) || /\.json$/i.test(path);

/** TypeScript has a file called "a.ts" imported as "a.js". */
function fileFor(asker: string, { from, line }: Import, paths: string[]): string {
  const path = pathFrom(asker, from);
  const endings = [".ts", ".js", "/index.ts", "/index.js"];
  const found = [path, path.replace(/js$/, "ts"), ...endings.map((ending) => path + ending)].find((each) =>
    paths.includes(each),
  );
  if (!found)
    fail(
      `${asker}:${line}: The project has no file "${path}".${hint(
        path,
        paths.filter((each) => isModule(each) && !isRecording(each) && each !== asker),
      )}`,
    );
  if (!isModule(found))
    fail(`${asker}:${line}: Only code, worlds and JSON can be imported. Write new URL("${from}", import.meta.url).`);
  return found;
}

/** `others` are files to compile as well as the main one. It throws the first mistake, with its place. */
export async function gather(
  { main, files }: Pick<Project, "main" | "files">,
  library: Library,
  probes: Probes,
  others: string[] = [],
): Promise<Program> {
  const program: Program = { main, modules: {}, entries: [], warnings: [] };
  const exported = new Map<string, Compiled["exports"]>();

  async function addFile(path: string, text: string): Promise<void> {
    const { code, imports, exports, warnings } = compile(path, text, path === main, probes);
    const links: Record<string, string> = {};
    program.modules[path] = { code, links };
    program.warnings.push(...warnings);
    exported.set(path, exports);
    for (const each of imports) {
      const known = exported.get((links[each.from] = await add(path, each)));
      const missing = each.names.find((name) => known && !known.includes(name));
      if (known && missing)
        fail(`${path}:${each.line}: "${each.from}" exports nothing called "${missing}".${hint(missing, known)}`);
    }
  }

  async function add(asker: string, asked: Import): Promise<string> {
    const { from, line } = asked;
    if (/^\.\.?(\/|$)/.test(from)) {
      const path = fileFor(asker, asked, Object.keys(files));
      if (!exported.has(path)) await addFile(path, files[path] as string);
      return path;
    }
    if (!library.names.includes(from)) {
      const advice = from.startsWith("tick") ? hint(from, library.names) : ` For a file of yours, write "./${from}".`;
      fail(`${asker}:${line}: The playground has no "${from}".${advice}`);
    }
    const got = await library.get(from);
    if (typeof got === "string") {
      if (!exported.has(`${from}.js`)) await addFile(`${from}.js`, got);
      return `${from}.js`;
    }
    if (!exported.has(from)) program.entries.push(from);
    exported.set(from, Object.keys(got));
    return from;
  }

  // One at a time and in order, so that a meter's numbers are the same every time.
  for (const path of [main, ...others]) {
    const text = files[path];
    if (typeof text !== "string") fail(`The project has no file "${path}".`);
    if (!exported.has(path)) await addFile(path, text);
  }
  return program;
}

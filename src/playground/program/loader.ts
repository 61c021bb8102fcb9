import type { AnyGame } from "../../core/definition.js";
import * as lessons from "../../lessons/index.js";
import type { Project } from "../../project/project.js";
import * as testing from "../../testing/portable.js";
import type { Probes } from "./compile.js";
import { GAME_ENTRIES, PHYSICS } from "./entries.js";
import { evaluate, runScript, type Scope } from "./evaluate.js";
import { gather, type Library, type Program } from "./gather.js";
import { gameOf, importer } from "./link.js";

/** The build supplies it. */
declare const BUNDLED_GAMES: string[];

const ENTRIES: typeof GAME_ENTRIES = {
  ...GAME_ENTRIES,
  "tickwright/testing": () => testing,
  "tickwright/lessons": () => lessons,
};

/** A project that has compiled. */
export interface Loaded {
  program: Program;
  /** Gives a way to import its files, each of which runs afresh. */
  open(scope: Scope): (path: string) => Record<string, unknown>;
  /** Runs its code afresh, and gives the game. */
  game(scope: Scope): AnyGame;
}

/** Compiles projects, and fetches what they need of the playground's parts. */
export class ProjectLoader {
  #library: Library;

  constructor(part: (name: string) => Promise<string>) {
    const got = new Map<string, object | string>();
    const get = async (name: string): Promise<object | string> => {
      if (!ENTRIES[name]) return part(`${name.replace("tickwright/", "")}.js`);
      if (name === PHYSICS) runScript(await part("rapier.js"));
      return ENTRIES[name]();
    };
    this.#library = {
      names: [...Object.keys(ENTRIES), ...BUNDLED_GAMES.map((name) => `tickwright/games/${name}`)],
      get: async (name) => got.get(name) ?? (got.set(name, await get(name)).get(name) as object),
    };
  }

  /** `others` are files to compile beside those that the game imports. */
  async load(project: Project, probes: Probes, others?: string[]): Promise<Loaded> {
    const { main, files } = project;
    const program = await gather(project, this.#library, probes, others);
    const entries = new Map<string, object>();
    for (const name of program.entries) entries.set(name, (await this.#library.get(name)) as object);
    const modulesIn = evaluate(program);
    const open: Loaded["open"] = (scope) => importer(modulesIn(scope), entries);
    return { program, open, game: (scope) => gameOf(open(scope)(main), main, files) };
  }
}

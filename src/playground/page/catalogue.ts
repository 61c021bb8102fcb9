// What the playground comes with: templates, examples, games and lessons.
import { fail } from "../../core/errors.js";
import { hint } from "../../core/hints.js";
import { unpackProject } from "../../project/pack.js";
import type { Project } from "../../project/project.js";
import { filledIn, plainName } from "../../project/scaffold.js";
import { fetchBytes } from "../parts.js";

export interface Entry {
  /** What follows "#" in its address, such as "example=maze". */
  address: string;
  kind: "template" | "lesson" | "example" | "game";
  title: string;
  about: string;
}

/** The build supplies it. */
declare const CATALOGUE: Entry[];

export const catalogue: Entry[] = CATALOGUE;

export async function projectAt(address: string): Promise<Project> {
  const [way, name] = address.split("=");
  const names = catalogue.flatMap((entry) => (entry.address.startsWith(`${way}=`) ? entry.address.split("=")[1] : []));
  if (!names.includes(name)) fail(`There is no ${way} called "${name.slice(0, 40)}".${hint(name, names)}`);
  const project = unpackProject(await fetchBytes(`projects/${way}-${name}.bin`));
  if (way !== "template") return project;
  const { main, files } = project;
  return {
    ...project,
    files: { ...files, [main]: filledIn(files[main] as string, plainName(project.name), main, false) },
  };
}

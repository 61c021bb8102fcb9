// What the page's address means. Nothing that it opens takes the place of a project that is stored.
import { fail } from "../../core/errors.js";
import { LESSON_FILE } from "../../lessons/messages.js";
import { DAMAGED, projectInLink } from "../../project/pack.js";
import { digest } from "../../state/hash.js";
import { type Head, heads, read } from "../keeping/shelf.js";
import { Work } from "../keeping/work.js";
import { projectAt } from "./catalogue.js";

export const FIRST_ADDRESS = "template=arcade";

export interface Opened {
  work: Work;
  /** For a lesson that is being carried on: the same as it first was. */
  fresh?: () => Work;
  /** A project that the visitor has already made from the same thing. */
  copy?: Head;
}

export const addressOf = ({ id }: Head): string => `my=${id}`;

async function stored(id: string): Promise<Work> {
  const { head, files } =
    (await read(id)) ??
    fail("That address names a project that is not in this browser. To take one to another, use Share or Download.");
  return new Work(head, files);
}

/** `address` is what follows the "#". With none, it is the project that was changed last. */
export async function openAddress(address: string): Promise<Opened> {
  const mine = await heads().catch((): Head[] => []);
  if (!address) return mine[0] ? { work: await stored(mine[0].id) } : openAddress(FIRST_ADDRESS);
  const [, way, rest] = /^(my|project|example|lesson|template)=(.*)$/s.exec(address) ?? fail(DAMAGED);
  if (way === "my") return { work: await stored(rest) };
  const project = way === "project" ? projectInLink(rest) : await projectAt(address);
  const origin = way === "project" ? `link=${digest(rest)}` : address;
  const copy = way === "template" ? undefined : mine.find((head) => head.origin === origin);
  const fresh = (): Work => Work.draft(project, origin);
  return copy && LESSON_FILE in project.files ? { work: await stored(copy.id), fresh } : { work: fresh(), copy };
}

import { fail } from "../../core/errors.js";
import { element } from "../../hosts/browser/dom.js";
import type { Files, Project } from "../../project/project.js";
import { readVersion, versionsOf } from "../keeping/shelf.js";
import type { Version } from "../keeping/versions.js";
import type { Work } from "../keeping/work.js";
import { Dialog, paragraph, when } from "./dialog.js";

const MOST_LINES = 60;

/** The lines of one text that another lacks, each with a mark. */
function linesOnlyIn(one: string, other: string, mark: string, className: string): HTMLElement[] {
  const others = new Set(other.split("\n"));
  const lines = one.split("\n").filter((line) => !others.has(line));
  const shown =
    lines.length > MOST_LINES
      ? [...lines.slice(0, MOST_LINES), `… and ${lines.length - MOST_LINES} more lines`]
      : lines;
  return shown.map((line) => element("div", { class: className }, `${mark} ${line}`));
}

/** What going back would bring in and take out. */
function changesFrom(now: Files, then: Files): HTMLElement[] {
  return Object.keys({ ...then, ...now }).flatMap((path) => {
    const [old = "", current = ""] = [then[path], now[path]];
    if (path in then && path in now && `${old}` === `${current}`) return [];
    const fate = !(path in now) ? " comes back" : !(path in then) ? " goes" : "";
    const isText = typeof old === "string" && typeof current === "string";
    const lines = isText ? [...linesOnlyIn(current, old, "−", "out"), ...linesOnlyIn(old, current, "+", "in")] : [];
    return [element("b", {}, path + fate), ...lines];
  });
}

/** The project's earlier versions, and the way back to each. */
export function showHistory(work: Work): void {
  const dialog = new Dialog("History", "wide");
  const load = async (version: Version): Promise<Project> =>
    (await readVersion(work.head.id, version)) ?? fail("That version is no longer kept.");
  const row = (version: Version): HTMLElement => {
    const label = `${when(version.at)}, ${version.why}`;
    const changes = element("div", { class: "changes" });
    const details = element("details", {}, element("summary", {}, label), changes);
    details.ontoggle = () =>
      dialog.attempt(async () => {
        const found = changesFrom(work.files, (await load(version)).files);
        changes.replaceChildren(...(found.length > 0 ? found : ["It is the same as now."]));
      });
    const goBack = async (): Promise<void> => {
      const { files, main } = await load(version);
      work.replace("before going back", files, main);
      dialog.close();
    };
    return element("li", {}, details, dialog.button("Go back", goBack, `to ${label}`));
  };
  dialog.attempt(async () => {
    const rows = (await versionsOf(work.head.id)).reverse().map(row);
    dialog.fill(
      paragraph(
        rows.length > 0
          ? "Open one to see what going back would change. Going back keeps what you have now as a version too."
          : "There are no earlier versions yet. One is kept every two minutes as you edit, and before anything is deleted.",
      ),
      element("ul", { class: "rows" }, ...rows),
    );
  });
}

import { element } from "../../hosts/browser/dom.js";
import { type Kit, zipOf } from "../../project/archive.js";
import type { Project } from "../../project/project.js";
import { plainName } from "../../project/scaffold.js";
import type { Play } from "../page/play.js";
import { fetchBytes, fetchPart } from "../parts.js";
import { Dialog } from "./dialog.js";

const KEPT_MS = 60_000;

async function zipFor(project: Project): Promise<Uint8Array> {
  const [kit, engine] = await Promise.all([fetchPart("kit.json"), fetchBytes("parts/engine.bin")]);
  return zipOf(project, { ...(JSON.parse(kit) as Kit), engine });
}

async function pageFor(project: Project, play: Play): Promise<string> {
  if (!play.runner.isOn) await play.update();
  return `${await play.runner.call("page", project)}`;
}

/** The game as one page, or the project as a folder for npm. */
export function showDownload(project: Project, play: Play): void {
  const dialog = new Dialog("Download");
  const choice = (
    title: string,
    about: string,
    ending: string,
    make: () => Promise<string | Uint8Array>,
  ): HTMLElement => {
    const download = `${plainName(project.name)}.${ending}`;
    const made = dialog.button("", async () => {
      dialog.say("Getting it ready…");
      // With this type, a page that holds the project's code can only be saved, and never opened as one of this site's.
      const href = URL.createObjectURL(new Blob([(await make()) as BlobPart], { type: "application/octet-stream" }));
      element("a", { href, download }).click();
      setTimeout(URL.revokeObjectURL, KEPT_MS, href);
      dialog.say(`Look for ${download} in your downloads.`);
    });
    made.className = "card";
    made.append(element("b", {}, title), " ", element("small", {}, about));
    return element("li", {}, made);
  };
  dialog.fill(
    element(
      "ul",
      { class: "cards" },
      choice(
        "One HTML file",
        "The game alone. It plays from a disk with no network, and can go on itch.io.",
        "html",
        () => pageFor(project, play),
      ),
      choice(
        "A project",
        "A zip file of every file, ready for npm install and npm test. Drop it here to open it again.",
        "zip",
        () => zipFor(project),
      ),
    ),
  );
}

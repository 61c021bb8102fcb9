import { element } from "../../hosts/browser/dom.js";
import { fragmentFor } from "../../project/pack.js";
import { type Project, sizeOf } from "../../project/project.js";
import { Dialog, inKilobytes, paragraph } from "./dialog.js";

/** Chat programs may cut a message at about the first. Browsers take more than the second, but little else does. */
const LINK_LETTERS = { anywhere: 2000, most: 100_000 };
/** No project of this size would fit, so it is not packed to find out. */
const HOPELESS_BYTES = 4_000_000;

const grouped = (count: number): string => count.toLocaleString("en-US");

/** A link that holds the whole project, or why there can be none. */
export function showShare(project: Project, download: () => void): void {
  const dialog = new Dialog("Share");
  const { files } = project;
  const link = sizeOf(files) < HOPELESS_BYTES ? location.href.replace(/[?#].*/s, "") + fragmentFor(project) : undefined;
  if (link === undefined || link.length > LINK_LETTERS.most) {
    const largest = Object.keys(files)
      .sort((a, b) => files[b].length - files[a].length)
      .slice(0, 3);
    const instead = (): void => {
      dialog.close();
      download();
    };
    return dialog.fill(
      paragraph(
        `This project is too large for a link, which can have ${grouped(LINK_LETTERS.most)} letters. Its largest files are:`,
      ),
      element("ul", {}, ...largest.map((path) => element("li", {}, `${path}, ${inKilobytes(files[path].length)}`))),
      paragraph(
        "Make those smaller, or download the project and send the zip file, which opens when it is dropped here.",
      ),
      dialog.button("Download instead", instead),
    );
  }
  const field = element("input", { "aria-label": "Link", readonly: "", value: link });
  const copy = dialog.button("Copy the link", async () => {
    field.select();
    // A page that is not secure has only the old way.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    dialog.say(copied || document.execCommand("copy") ? "Copied." : "Press Ctrl+C to copy it.");
  });
  field.onfocus = () => field.select();
  copy.className = "chief";
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  dialog.fill(
    paragraph(
      "The whole project is in this link, as it is now. Nothing is sent to a server. Whoever opens it gets a copy of their own.",
    ),
    element("div", { class: "adding" }, field, copy),
    link.length > LINK_LETTERS.anywhere
      ? paragraph(
          `It has ${grouped(link.length)} letters. Some chat programs cut a link that long, so put it in an email or a document.`,
        )
      : "",
    isLocal ? paragraph("This playground's address works only on this computer, and so does the link.") : "",
  );
  copy.focus();
}

import { fail } from "../../core/errors.js";
import { element } from "../../hosts/browser/dom.js";
import { CHECKS_FILE } from "../../lessons/messages.js";
import { type Files, isCode, isText, isWorld, whatIsWrongWith } from "../../project/project.js";
import { withRenamed } from "../../project/rename.js";
import type { Work } from "../keeping/work.js";
import type { Given } from "../page/intake.js";
import { Dialog, inKilobytes, paragraph } from "./dialog.js";

const canPlay = (path: string): boolean => isCode(path) || isWorld(path);

const looksLikeGame = (path: string, content: Files[string]): boolean =>
  isWorld(path) || (isCode(path) && path !== CHECKS_FILE && /\bdefault\b/.test(content as string));

/** The project's files: adding, renaming and deleting them, and choosing which is the game. */
export function showFiles(work: Work, edit: (path: string) => void, take: (given: Given[]) => void): void {
  const dialog = new Dialog("Files");
  const expectFree = (path: string, old?: string): void => {
    const wrong = whatIsWrongWith(path);
    if (wrong) fail(wrong);
    // Some disks take "Hero.ts" and "hero.ts" for one file.
    const taken = Object.keys(work.files).find((each) => each !== old && each.toLowerCase() === path.toLowerCase());
    if (taken) fail(`There is already a file called ${taken}.`);
  };
  const nameForm = (label: string, value: string, verb: string, act: (path: string) => void): HTMLFormElement => {
    const input = element("input", {
      "aria-label": label,
      value,
      placeholder: "enemies.ts",
      spellcheck: "false",
      autocapitalize: "off",
    });
    const form = element("form", {}, input, element("button", {}, verb));
    form.onsubmit = (event) => {
      event.preventDefault();
      dialog.attempt(() => act(input.value.trim()));
    };
    return form;
  };
  const show = (path: string): void => {
    dialog.close();
    edit(path);
  };
  const create = (path: string): void => {
    expectFree(path);
    if (!isText(path)) fail("Only text can be made here. End its name with .ts, .js, .yaml, .json or .md.");
    work.replace(`before making ${path}`, { ...work.files, [path]: "" });
    show(path);
  };
  const rename = (old: string, path: string): void => {
    const isMain = old === work.head.main;
    expectFree(path, old);
    if (isText(path) !== isText(old) || (isMain && !canPlay(path)))
      fail(`Keep the ending of ${old}, which says what is in it.`);
    if (path !== old)
      work.replace(`before renaming ${old}`, withRenamed(work.files, old, path), isMain ? path : undefined);
    list();
  };
  const forget = (path: string): void => {
    const { [path]: _, ...others } = work.files;
    work.replace(`before deleting ${path}`, others);
    list();
    dialog.say(`Deleted ${path}. History can bring it back.`);
  };
  const play = (path: string): void => {
    work.replace(`before playing ${path}`, work.files, path);
    list();
  };
  const row = (path: string): HTMLElement => {
    const isMain = path === work.head.main;
    const name = Object.assign(
      dialog.button(path, () => show(path)),
      { className: "name" },
    );
    const made = element(
      "li",
      {},
      name,
      element("small", {}, isMain ? "the game" : inKilobytes(work.files[path].length)),
    );
    const askName = (): void => {
      made.replaceChildren(nameForm(`New name for ${path}`, path, "Rename", (to) => rename(path, to)));
      made.querySelector("input")?.select();
    };
    if (!isMain && looksLikeGame(path, work.files[path])) made.append(dialog.button("Play", () => play(path), path));
    made.append(dialog.button("Rename", askName, path));
    if (!isMain) made.append(dialog.button("Delete", () => forget(path), path));
    return made;
  };
  const list = (): void =>
    dialog.fill(
      element(
        "div",
        { class: "adding" },
        nameForm("Name of a new file", "", "New file", create),
        dialog.picker("Add from this computer…", take),
      ),
      paragraph("You can also drop pictures, sounds and maps on the page."),
      element("ul", { class: "rows" }, ...Object.keys(work.files).sort().map(row)),
    );
  list();
  dialog.body.querySelector("input")?.focus();
}

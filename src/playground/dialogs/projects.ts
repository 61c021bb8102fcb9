import { element } from "../../hosts/browser/dom.js";
import { PROJECT_LIMITS } from "../../project/project.js";
import { type Head, heads, read, remove } from "../keeping/shelf.js";
import { Work } from "../keeping/work.js";
import { catalogue, type Entry } from "../page/catalogue.js";
import type { Given } from "../page/intake.js";
import { addressOf } from "../page/opening.js";
import { Dialog, paragraph, when } from "./dialog.js";

interface Ways {
  go(address: string): Promise<void>;
  open(work: Work): unknown;
  take(given: Given[]): void;
}

const SECTIONS: Record<Entry["kind"], string> = {
  lesson: "Lessons",
  template: "Start a new one",
  example: "Examples",
  game: "Games",
};

/** The visitor's projects, and all that one can be started from. */
export async function showProjects(open: Work, ways: Ways): Promise<void> {
  const dialog = new Dialog("Projects", "wide");
  const mine = element("div");
  const card = (title: string, about: string, address: string): HTMLElement => {
    const made = dialog.button("", () => {
      dialog.close();
      return ways.go(address);
    });
    made.className = "card";
    made.append(element("b", {}, title), " ", element("small", {}, about));
    return made;
  };
  const copy = async ({ id, name, main }: Head): Promise<void> => {
    const { files = {} } = (await read(id)) ?? {};
    dialog.close();
    ways.open(Work.draft({ name: `Copy of ${name}`.slice(0, PROJECT_LIMITS.nameLength), main, files }));
  };
  const forget = async ({ id, name }: Head): Promise<void> => {
    if (!confirm(`Delete "${name}" and all its earlier versions? This cannot be undone.`)) return;
    await remove(id);
    if (id === open.head.id) await ways.go("");
    dialog.fill(...dialog.body.children);
    await list();
    dialog.say(`Deleted ${name}.`);
  };
  const list = async (): Promise<void> => {
    await open.settled();
    const rows = (await heads()).map((head) =>
      element(
        "li",
        {},
        card(head.name, `${when(head.changedAt)}${head.id === open.head.id ? ", open now" : ""}`, addressOf(head)),
        dialog.button("Copy", () => copy(head), head.name),
        dialog.button("Delete", () => forget(head), head.name),
      ),
    );
    mine.replaceChildren(
      rows.length > 0
        ? element("ul", { class: "rows" }, ...rows)
        : paragraph("None yet. Change anything below, and it is kept here, in this browser."),
    );
  };
  const section = ([kind, heading]: [string, string]): HTMLElement[] => {
    const entries = catalogue.filter((entry) => entry.kind === kind);
    const cards = entries.map(({ title, about, address }) => element("li", {}, card(title, about, address)));
    return [element("h3", {}, heading), element("ul", { class: "cards" }, ...cards)];
  };
  const picker = dialog.picker("Open a zip file…", ways.take);
  dialog.fill(element("h3", {}, "Yours"), mine, picker, ...Object.entries(SECTIONS).flatMap(section));
  await list().catch(() => mine.replaceChildren(paragraph("This browser's storage is blocked, so it keeps none.")));
}

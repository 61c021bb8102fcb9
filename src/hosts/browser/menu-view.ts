import type { Item, Menu, Page } from "../player/menu.js";
import { button, element } from "./dom.js";

const FIELD_STYLE =
  "width:100%;flex:none;margin:0;padding:0 12px;font:16px ui-monospace,monospace;color:inherit;background:#0c0e14;border:1px solid #454d66;border-radius:10px";

function fieldOf(label: string, { value, most, set }: NonNullable<Item["field"]>): HTMLElement {
  const how = { maxlength: `${most}`, autocomplete: "off", spellcheck: "false" };
  const input = element("input", { type: "text", value, style: FIELD_STYLE, ...how });
  input.onfocus = () => input.select();
  input.oninput = () => set(input.value);
  return element("label", { class: "tw-text" }, element("span", { style: "padding:0 14px" }, label), input);
}

function rowOf(item: Item, index: number, menu: Menu): HTMLElement {
  const { label, detail, picture, choose, level, text } = item;
  const words = element("span", {}, label, detail ? element("small", {}, ` ${detail}`) : "");
  WITH_PLAYERS: if (item.field) return fieldOf(label, item.field);
  if (level) {
    const slider = element("input", { type: "range", max: "1", step: "0.1", value: `${level.value}` });
    slider.oninput = () => level.set(slider.valueAsNumber);
    slider.onchange = () => menu.refresh();
    return element("label", {}, words, slider);
  }
  if (text) {
    const area = element("textarea", text.take ? {} : { readonly: "" }, text.value);
    area.onfocus = () => area.select();
    area.oninput = ({ inputType }) =>
      (inputType !== "insertText" || /}\s*$/.test(area.value)) && text.take?.(area.value);
    return element("label", { class: "tw-text" }, words, area);
  }
  if (!choose) return element("p", { class: "tw-row" }, words);
  // By the second click of a double click, another page is under the pointer.
  const made = button("", ({ detail: clicks }) => clicks < 2 && menu.choose(index));
  made.append(picture ? element("img", { src: picture, alt: "" }) : "", words);
  return made;
}

/** Shows a menu as a dialog. The focus is the menu's cursor, so keys, a pad and a screen reader all agree on it. */
export function menuView(menu: Menu): { root: HTMLElement; show(takeFocus: boolean): void } {
  const root = element("div", { class: "tw-shade", hidden: "" });
  let shown: Page | undefined;
  let controls: HTMLElement[] = [];
  root.addEventListener("focusin", ({ target }) => {
    if (controls.includes(target as HTMLElement)) menu.select(controls.indexOf(target as HTMLElement));
  });
  root.onclick = ({ target, detail }) => detail < 2 && target === root && !shown?.stays && menu.close();
  return {
    root,
    show(takeFocus) {
      const { page } = menu;
      if (page !== shown) {
        const rows = page?.items.map((item, i) => rowOf(item, i, menu)) ?? [];
        const { title = "", note } = page ?? {};
        const attributes = {
          class: "tw-menu",
          role: "dialog",
          "aria-modal": "true",
          "aria-label": title,
          tabindex: "-1",
        };
        const head = [element("h2", {}, title), note ? element("p", {}, note) : ""];
        shown = page;
        controls = rows.map((row) => row.querySelector("input,textarea") ?? row);
        root.hidden = !page;
        root.replaceChildren(
          page
            ? element(
                "div",
                { ...attributes, "aria-description": note ?? "" },
                ...head,
                element("div", { style: `--half:${Math.ceil(rows.length / 2)}` }, ...rows),
              )
            : "",
        );
      }
      if (takeFocus) controls[menu.cursor]?.focus();
    },
  };
}

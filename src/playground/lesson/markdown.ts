// Shows a lesson's Markdown. It may come from a stranger's link, so it can run nothing and fetch nothing.
import MarkdownIt from "markdown-it";
import { element } from "../../hosts/browser/dom.js";
import { LESSON_FILE } from "../../lessons/messages.js";
import { type Files, pathFrom } from "../../project/project.js";
import { codeBlock } from "./code.js";

const markdown = new MarkdownIt({ html: false });
const { escapeHtml, lib } = markdown.utils;

markdown.renderer.rules.image = (tokens, i) =>
  `<span data-picture="${escapeHtml(String(tokens[i].attrGet("src")))}">${escapeHtml(tokens[i].content)}</span>`;
markdown.renderer.rules.fence = markdown.renderer.rules.code_block = (tokens, i) =>
  `<div data-info="${escapeHtml(tokens[i].info)}">${escapeHtml(tokens[i].content)}</div>`;

/** Only a picture in the project is shown. Any other stays as its description. */
function showPicture(place: HTMLElement, files: Files): void {
  const path = pathFrom(LESSON_FILE, lib.mdurl.decode(place.dataset.picture ?? ""));
  const [bytes, ending] = [files[path], /\.(png|jpe?g|gif|webp)$/i.exec(path)?.[1]];
  if (!ending || !(bytes instanceof Uint8Array)) return;
  const src = URL.createObjectURL(new Blob([bytes.slice()], { type: `image/${ending}` }));
  const picture = element("img", { src, alt: place.textContent ?? "" });
  picture.onload = picture.onerror = () => URL.revokeObjectURL(src);
  place.replaceWith(picture);
}

export function rendered(text: string, files: Files): HTMLElement {
  const root = element("div", { class: "prose" });
  root.innerHTML = markdown.render(text);
  for (const link of root.querySelectorAll("a")) Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  for (const place of root.querySelectorAll<HTMLElement>("[data-picture]")) showPicture(place, files);
  for (const place of root.querySelectorAll<HTMLElement>("[data-info]"))
    place.replaceWith(codeBlock(place.textContent ?? "", place.dataset.info ?? ""));
  return root;
}

/** A title, which may have `code` in it. */
export const titleOf = (text: string): (Node | string)[] =>
  text.split("`").map((part, i) => (i % 2 === 1 ? element("code", {}, part) : part));

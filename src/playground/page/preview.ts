// What stands in the editor's place for a file that is not text.
import { element } from "../../hosts/browser/dom.js";
import { urlFor } from "../../project/scaffold.js";

const USES: [ending: RegExp, maker: string][] = [
  [/\.(png|jpe?g|gif|webp|bmp)$/i, "image"],
  [/\.(wav|mp3|ogg|m4a|flac|opus)$/i, "audio"],
  [/\.(woff2?|ttf|otf)$/i, "font"],
  [/\.(tmx|tmj)$/i, "tiledMap"],
  [/\.ldtk$/i, "ldtkMap"],
];

const makerFor = (path: string): string | undefined => USES.find(([ending]) => ending.test(path))?.[1];

/** The line that lists a file among the assets of a game in `main`, if the engine has a use for it. */
export function usageOf(path: string, main: string): string | undefined {
  const maker = makerFor(path);
  const words = path.replace(/^.*\/|\.\w+$/g, "").replace(/[^a-z\d]+(.?)/gi, (_, next) => next.toUpperCase());
  const name = /^[a-z]/i.test(words) ? words[0].toLowerCase() + words.slice(1) : `${maker}${words}`;
  const up = "../".repeat(main.split("/").length - 1) || "./";
  return maker && `${name}: ${maker}(${urlFor(up + path)}),`;
}

export function previewOf(path: string, bytes: Uint8Array, main: string): HTMLElement {
  const maker = makerFor(path);
  // With no type of its own, it could never be opened as a page.
  const src = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/octet-stream" }));
  const facts = element("p", {}, `${path} is ${Math.ceil(bytes.length / 1000).toLocaleString("en-US")} kB.`);
  const root = element("div", { class: "preview", tabindex: "0", role: "group", "aria-label": path }, facts);
  if (maker === "audio") root.append(element("audio", { controls: "", src }));
  if (maker === "image") {
    const picture = root.appendChild(element("img", { alt: path, src }));
    picture.onerror = () => picture.replaceWith(element("p", {}, "This picture is damaged, or is not a picture."));
    picture.onload = () => {
      facts.append(` It is ${picture.naturalWidth} by ${picture.naturalHeight} pixels.`);
      picture.width = picture.naturalWidth * Math.max(1, Math.floor(256 / picture.naturalWidth));
    };
  }
  const usage = usageOf(path, main);
  if (usage)
    root.append(
      element("p", {}, `To use it, import ${maker} from "tickwright", and put this among the game's assets:`),
      element("pre", {}, usage),
    );
  return root;
}

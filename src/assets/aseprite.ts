import { fail } from "../core/errors.js";
import { clamp } from "../core/maths.js";
import { framesOfTags, inNumberOrder } from "./aseprite-tags.js";
import { about, isPresent, nameOfUrl, type ReadBytes, urlBeside } from "./file.js";
import { sizeOfImage } from "./image-size.js";
import { listIn, numberOf, parseJson } from "./json.js";
import { Sheet, type SheetData, type SheetFrame } from "./sheet.js";

interface Rectangle {
  x: number;
  y: number;
  w: number;
  h: number;
}

interface RawFrame {
  filename?: string;
  frame: Rectangle;
  rotated?: boolean;
  spriteSourceSize?: Rectangle;
  sourceSize?: Rectangle;
  duration?: number;
}

interface RawSheet {
  frames?: RawFrame[] | Record<string, RawFrame>;
  meta?: {
    image?: string;
    size?: Rectangle;
    version?: string;
  };
}

/** `meta.image` is often a path on the artist's machine, so the usual places beside the sheet are tried too. */
function findImage(url: string, { meta }: RawSheet, bytes: ReadBytes): string {
  const named = typeof meta?.image === "string" && meta.image ? meta.image : undefined;
  const relative = named && !/^([a-z]:|[\\/])/i.test(named) ? named : undefined;
  const paths = [relative, named?.split(/[\\/]/).pop(), nameOfUrl(url).replace(/(\.\w+)?$/, ".png")];
  const places = [...new Set(paths.flatMap((path) => (path && URL.canParse(".", url) ? urlBeside(url, path) : [])))];
  const present = places.filter((place) => isPresent(place, bytes));
  const fits = (place: string): boolean => {
    const { width, height } = about(place, url, () => sizeOfImage(bytes(place)));
    return width === meta?.size?.w && height === meta.size?.h;
  };
  const tried = [...new Set(places.map(nameOfUrl))].join(" and ");
  return (
    present.find(fits) ??
    present[0] ??
    fail(`its image is missing. Put ${tried || "it"} beside it, or give aseprite() an image option`)
  );
}

function readFrame(name: string, raw: RawFrame): SheetFrame {
  const [x, y, w, h] = (["x", "y", "w", "h"] as const).map((key) => Number(raw?.frame?.[key] ?? Number.NaN));
  if (![x, y, w, h].every((each) => Number.isFinite(each) && each >= 0))
    fail(`the frame "${name}" does not say where it is`);
  if (raw.rotated) fail(`the frame "${name}" is rotated. Export the sheet without rotation`);
  const [width, height] = [numberOf(raw.spriteSourceSize, "w", w), numberOf(raw.spriteSourceSize, "h", h)];
  // Inner padding is counted in the frame, all round the picture. The other paddings, and extrusion, lie outside it.
  const padding = w - width === h - height && w > width && (w - width) % 2 === 0 ? (w - width) / 2 : 0;
  return {
    name,
    from: [x + padding, y + padding, w - 2 * padding, h - 2 * padding],
    width: numberOf(raw.sourceSize, "w") || w,
    height: numberOf(raw.sourceSize, "h") || h,
    left: numberOf(raw.spriteSourceSize, "x"),
    top: numberOf(raw.spriteSourceSize, "y"),
    durationMs: Number(raw.duration) || 100,
  };
}

function readSheet(url: string, bytes: ReadBytes, given: string | undefined): SheetData {
  const raw = parseJson<RawSheet>(bytes(url));
  if (typeof raw.frames !== "object" || raw.frames === null)
    fail('it has no "frames", so it is not a sheet from Aseprite');
  const read = Object.entries(raw.frames).map(([key, frame]) => readFrame(`${frame?.filename ?? key}`, frame));
  const frames = Array.isArray(raw.frames) ? read : inNumberOrder(read);
  const tags: SheetData["tags"] = new Map();
  const listed = listIn(raw.meta ?? {}, "frameTags").map((tag) => ({
    name: `${tag.name}`,
    from: numberOf(tag, "from", -1),
    to: numberOf(tag, "to", -1),
    direction: `${tag.direction ?? "forward"}`,
    repeat: tag.repeat,
  }));
  for (const [{ name, direction, repeat }, { frames: own, sprite }] of framesOfTags(
    frames,
    listed,
    `${raw.meta?.version}`,
  )) {
    const pass = direction.endsWith("reverse") ? own.toReversed() : own;
    const bounces = direction.startsWith("pingpong") && pass.length > 1;
    // With a count, each way of a ping-pong is one repeat, and the frame that it turns on shows once.
    const times = clamp(Math.floor(Number(repeat)) || 0, 0, 1000);
    const order = Array.from({ length: times || (bounces ? 2 : 1) }, (_, i) =>
      bounces ? (i % 2 ? pass.toReversed() : pass).slice(+(i > 0)) : pass,
    ).flat();
    const animation = { frames: bounces && !times ? order.slice(0, -1) : order, loop: !times };
    // Sprites often share a tag's name, which by itself then means the first one's.
    if (sprite !== undefined) tags.set(`${sprite}/${name}`, animation);
    if (sprite === undefined || !tags.has(name)) tags.set(name, animation);
  }
  const image = given ?? findImage(url, raw, bytes);
  const size = about(image, url, () => sizeOfImage(bytes(image)));
  const outside = frames.find(({ from: [x, y, w, h] }) => x + w > size.width || y + h > size.height);
  if (outside)
    fail(
      `the frame "${outside.name}" lies outside ${nameOfUrl(image)}, which is ${size.width}x${size.height}. Export both again`,
    );
  return { image, frames, tags };
}

/**
 * A sheet that Aseprite exported, by its JSON file. `options.image` overrides where its image is. List it in `assets`.
 * @example
 * const assets = { hero: aseprite(new URL("./hero.json", import.meta.url)) };
 * hero.sprite = assets.hero.animation("run");
 */
export function aseprite(url: URL | string, options: { image?: URL } = {}): Sheet {
  return new Sheet(url, (sheet, bytes) => readSheet(sheet, bytes, options.image?.href));
}

import { parseXml, type XmlElement, XmlError } from "@rgrove/parse-xml";
import { fail } from "../../core/errors.js";
import { decodeText } from "../../state/text.js";
import { parseJson, type Raw } from "../json.js";

interface XmlNode {
  tag: string;
  attributes: Raw;
  children: XmlNode[];
  text: string;
}

function tidy({ name, attributes, children }: XmlElement): XmlNode {
  return {
    tag: name,
    attributes: { ...attributes },
    children: children.flatMap((child) => (child.type === "element" ? tidy(child as XmlElement) : [])),
    text: children.map((child) => (child.type === "text" && "text" in child ? child.text : "")).join(""),
  };
}

function rootOf(text: string): XmlNode {
  try {
    return tidy(parseXml(text, { ignoreUndefinedEntities: true }).root as XmlElement);
  } catch (error) {
    if (error instanceof RangeError) fail("its elements nest too deeply");
    if (!(error instanceof XmlError)) throw error;
    // The rest of its message is a picture of the place.
    return fail(`it is not valid XML: ${error.message.split("\n")[0]}`);
  }
}

const pointsOf = (text = ""): Raw[] =>
  text
    .trim()
    .split(/\s+/)
    .map((pair) => ({ x: pair.split(",")[0], y: pair.split(",")[1] }));

function cellsOf({ children, text }: XmlNode, encoding: string | undefined): string | unknown[] {
  if (encoding === "base64") return text;
  if (encoding === "csv") return text.split(",").filter((cell) => cell.trim());
  return encoding
    ? fail(`"${encoding}" is not an encoding that Tiled has`)
    : children.map(({ attributes }) => attributes.gid ?? 0);
}

/** A property, or an item of a list. */
function propertyOf(node: XmlNode): Raw {
  const { type, value } = node.attributes;
  const inner =
    type === "list" ? node.children.map(propertyOf) : type === "class" ? convert(node).properties : node.text;
  return { ...node.attributes, value: value ?? inner };
}

/** An element of the XML format, as the JSON format would have it. */
function convert({ attributes, children }: XmlNode): Raw {
  const raw: Raw = { ...attributes };
  const push = (list: string, item: Raw): void => void (raw[list] ??= []).push(item);
  for (const child of children) {
    const { tag, text } = child;
    if (["layer", "objectgroup", "imagelayer", "group"].includes(tag))
      push("layers", { ...convert(child), class: child.attributes.class, type: tag === "layer" ? "tilelayer" : tag });
    else if (["tileset", "tile", "object"].includes(tag)) push(`${tag}s`, convert(child));
    else if (tag === "properties") raw.properties = child.children.map(propertyOf);
    else if (tag === "image") {
      const { source, width, height, trans } = child.attributes;
      if (!source && child.children.length > 0)
        fail("it has an image embedded in it. Save the image as a file of its own");
      Object.assign(raw, { image: source, imagewidth: width, imageheight: height, transparentcolor: trans });
    } else if (tag === "data") {
      const { encoding, compression } = child.attributes;
      const chunks = child.children
        .filter((each) => each.tag === "chunk")
        .map((each) => ({ ...each.attributes, data: cellsOf(each, encoding) }));
      Object.assign(raw, { compression }, chunks.length > 0 ? { chunks } : { data: cellsOf(child, encoding) });
    } else if (tag === "polygon" || tag === "polyline") raw[tag] = pointsOf(child.attributes.points);
    else if (tag === "animation") raw.animation = child.children.map((each) => each.attributes);
    else if (["ellipse", "capsule", "point", "tileoffset", "grid", "text"].includes(tag))
      raw[tag] = { ...child.attributes, text };
  }
  return raw;
}

/** Reads a map, a tileset or a template, whether it is XML or JSON. */
export function parseDocument(bytes: Uint8Array, expected: "map" | "tileset" | "template"): Raw {
  const text = decodeText(bytes).replace(/\r\n?/g, "\n").trim();
  if (!text.startsWith("<")) {
    const raw = parseJson<Raw>(bytes);
    return (raw.type ?? expected) === expected ? raw : fail(`it is a ${raw.type}, not a ${expected}`);
  }
  // Tiled never declares entities, and they are how a small file expands to a huge one.
  if (text.includes("<!ENTITY")) fail("it declares XML entities, which a Tiled file never does");
  const root = rootOf(text);
  if (root.tag !== expected) fail(`it is a ${root.tag}, not a ${expected}`);
  const raw = convert(root);
  return expected === "template" ? { tileset: raw.tilesets?.[0], object: raw.objects?.[0] } : raw;
}

import { fail } from "../core/errors.js";

/** A picture with more pixels than this would take gigabytes to decode. */
const MOST_PIXELS = 100_000_000;

function fromHeader(bytes: Uint8Array): number[] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const text = (from: number, to: number): string => String.fromCharCode(...bytes.subarray(from, to));
  if (text(1, 4) === "PNG")
    return text(Math.max(0, bytes.length - 4096), bytes.length).includes("IEND")
      ? [view.getUint32(16), view.getUint32(20)]
      : fail("the picture is cut short");
  if (text(0, 3) === "GIF") return [view.getUint16(6, true), view.getUint16(8, true)];
  if (text(0, 2) === "BM") return [view.getInt32(18, true), Math.abs(view.getInt32(22, true))];
  if (text(8, 16) === "WEBPVP8 ") return [26, 28].map((at) => view.getUint16(at, true) & 0x3fff);
  if (text(8, 16) === "WEBPVP8L") return [0, 14].map((shift) => 1 + ((view.getUint32(21, true) >> shift) & 0x3fff));
  if (text(8, 16) === "WEBPVP8X") return [23, 26].map((at) => 1 + (view.getUint32(at, true) >>> 8));
  if (view.getUint16(0) !== 0xffd8) return undefined;
  // A JPEG is a chain of segments, and the size is in the one that starts the frame.
  let at = 2;
  while (bytes[at + 1] >> 4 !== 0xc || [0xc4, 0xc8, 0xcc].includes(bytes[at + 1])) at += 2 + view.getUint16(at + 2);
  return [view.getUint16(at + 7), view.getUint16(at + 5)];
}

/** A picture's size, from its header. Rules may depend on it, and a test decodes no pictures. */
export function sizeOfImage(bytes: Uint8Array): { width: number; height: number } {
  let size: number[] | undefined;
  try {
    size = fromHeader(bytes);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const [width, height] = size ?? fail("it is not a PNG, JPEG, GIF, WebP or BMP picture");
  return width * height > MOST_PIXELS
    ? fail(`at ${width}x${height} it is over the limit of 100 million pixels`)
    : { width, height };
}

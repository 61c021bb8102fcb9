import { Decompress } from "fflate";
import { Decompress as Unzstd } from "fzstd";
import { fail, messageOf } from "../../core/errors.js";
import { decodeBase64 } from "../../state/text.js";

/** Compressed bytes are fed in pieces this small, so that no piece can expand to much before it is counted. */
const PIECE = 256;
/** The decoder sets aside a whole window before it reads anything, so a frame may not ask for a huge one. */
const MOST_WINDOW = 2 ** 27;

function checkZstdHeader(bytes: Uint8Array, size: number): void {
  const singleSegment = (bytes[4] >> 5) & 1;
  const sizeBytes = [singleSegment, 2, 4, 8][bytes[4] >> 6];
  const at = 6 - singleSegment + [0, 1, 2, 4][bytes[4] & 3];
  const declared =
    bytes.subarray(at, at + sizeBytes).reduceRight((sum, byte) => sum * 256 + byte, 0) + (sizeBytes === 2 ? 256 : 0);
  if (declared > size) throw new RangeError();
  if (!singleSegment && 2 ** (10 + (bytes[5] >> 3)) > MOST_WINDOW) fail("its window is too large");
}

function expand(packed: Uint8Array, compression: string, size: number): Uint8Array {
  if (!["zlib", "gzip", "zstd"].includes(compression))
    fail(`is compressed with "${compression}". Use zlib, gzip or zstd`);
  const bytes = new Uint8Array(size);
  let filled = 0;
  // Writing past the end throws a RangeError, which stops the decompressor there.
  const take = (piece: Uint8Array): void => {
    bytes.set(piece, filled);
    filled += piece.length;
  };
  try {
    if (compression === "zstd") checkZstdHeader(packed, size);
    const stream = compression === "zstd" ? new Unzstd(take) : new Decompress(take);
    for (let at = 0; at < packed.length; at += PIECE)
      stream.push(packed.slice(at, at + PIECE), at + PIECE >= packed.length);
  } catch (error) {
    fail(
      error instanceof RangeError
        ? `expands past its declared size of ${size / 4} tiles`
        : `has damaged ${compression} data (${messageOf(error)})`,
    );
  }
  return bytes.subarray(0, filled);
}

/** The cells of a layer or a chunk, which must be exactly as many as it declares. Errors read on from "the layer". */
export function readCells(data: unknown, compression: string | undefined, count: number): number[] {
  let cells: number[];
  if (typeof data === "string") {
    if (/[^\w+/=\s]/.test(data) || data.replace(/[=\s]/g, "").length % 4 === 1) fail("has data that is not base 64");
    const packed = decodeBase64(data.replace(/[=\s]/g, ""));
    const bytes = compression ? expand(packed, compression, count * 4) : packed;
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    cells = Array.from({ length: bytes.length >> 2 }, (_, i) => view.getUint32(i * 4, true));
  } else cells = Array.isArray(data) ? data.map(Number) : fail("has no data");
  if (cells.length !== count) fail(`has ${cells.length} tiles, but its size makes ${count}`);
  const bad = cells.findIndex((cell) => cell !== cell >>> 0);
  return bad < 0 ? cells : fail(`has something that is not a tile's number, in place ${bad + 1}`);
}

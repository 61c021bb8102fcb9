// The sprites and sounds in a file.
import { type Sound, type Synthesised, sound } from "../../../audio/sound.js";
import { tune } from "../../../audio/tune.js";
import { Art } from "./art.js";
import { Reader } from "./reader.js";
import { dataOf, expectKind, unreadable, type Value } from "./values.js";

/** A call that makes one, directly or through a helper. */
export type Asset = { from: number; to: number } & ({ art: Art } | { sound: Synthesised; name: string });

/** Reading a longer file at every pause would be felt. */
const LONGEST_FILE = 200_000;

/** In the order in which they start. A call that cannot be read, or that the engine would refuse, is left out. */
export function assetsIn(texts: ReadonlyMap<string, string>, path: string): Asset[] {
  const code = texts.get(path) ?? "";
  if (code.length > LONGEST_FILE || !texts.has(path)) return [];

  function made(value: Value) {
    const { name, given } = expectKind(value, "call");
    if (name === "sprite") return { art: new Art(path, code, given[0](), given[1]()) };
    const make: (...data: never[]) => Sound = name === "sound" ? sound : name === "tune" ? tune : unreadable();
    if (given.length < (name === "tune" ? 2 : 1)) unreadable();
    return { name, sound: make(...given.map((each) => dataOf(each()) as never)) as Synthesised };
  }

  const reader = new Reader(texts);
  const assets: Asset[] = [];
  reader
    .file(path)
    .top.cursor()
    .iterate(({ name, node, from, to }) => {
      const found =
        name === "CallExpression" && node.firstChild?.name === "VariableName" && reader.read(path, node, made);
      if (found) assets.push({ from, to, ...found });
    });
  return assets;
}

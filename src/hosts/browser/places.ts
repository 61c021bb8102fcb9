import { framesOf } from "../stack.js";

/** The first file and line in a stack that does not look like the engine's. A page has no source maps to go by. */
export async function guessPlace(stack: string): Promise<string> {
  const frame = framesOf(stack).find(({ file }) => file.includes("://") && !/node_modules|tickwright\/dist/.test(file));
  return frame ? `${frame.file.replace(/\?.*/, "").replace(/^.*\//, "")}:${frame.line}` : "";
}

import { expect, test } from "vitest";
import { checkFiles } from "./project.js";
import { withRenamed } from "./rename.js";

const star = Uint8Array.of(1);
const files = {
  "game.ts": `import { a } from "./art.js"; import './art'; import "./other.js"; say("./art.js");`,
  "art.ts": 'export * from "./other.js"; image(new URL("./my%20star.png", import.meta.url));',
  "other.js": "",
  "my star.png": star,
};

test("a file that is moved is still found, and still finds what it names", () => {
  expect(withRenamed(files, "art.ts", "lib/gfx.ts")).toEqual({
    "game.ts": `import { a } from "./lib/gfx.js"; import './lib/gfx.js'; import "./other.js"; say("./art.js");`,
    "lib/gfx.ts": 'export * from "../other.js"; image(new URL("../my star.png", import.meta.url));',
    "other.js": "",
    "my star.png": star,
  });
  expect(withRenamed(files, "my star.png", "art/a.png")["art.ts"]).toContain('new URL("./art/a.png"');
});

test.each([
  ["game.ts/x.ts", "both a file and a folder"],
  ["lib/Con.ts", "Windows"],
  ["../x.ts", "inside the project"],
  ["x", "an ending"],
])("no file can be called %s, which a disk would not take", (path, words) => {
  expect(() => checkFiles({ ...files, [path]: "" })).toThrow(words);
});

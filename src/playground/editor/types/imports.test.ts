import { expect, test } from "vitest";
import { importing } from "./imports.js";

test.each([
  ["go();", 'import { b } from "./m.js";\ngo();'],
  ['import { a, c } from "./m.js";', 'import { a, b, c } from "./m.js";'],
  ["import { a as z } from './m'", "import { a as z, b } from './m'"],
  ['import d, { type C } from "./m.ts";', 'import d, { b, type C } from "./m.ts";'],
  ['import {} from "./m.js";', 'import { b } from "./m.js";'],
  ['import {\n  a, // zebra\n  c,\n} from "./m.js";', 'import {\n  a, // zebra\n  b,\n  c,\n} from "./m.js";'],
  ['import type { A } from "./m.js";', 'import type { A } from "./m.js";\nimport { b } from "./m.js";'],
  ['import { a } from "./n.js";\n\ngo();', 'import { a } from "./n.js";\nimport { b } from "./m.js";\n\ngo();'],
])("%j gains an import", (before, after) => {
  const { from, insert } = importing(before, "b", "./m.js");
  expect(before.slice(0, from) + insert + before.slice(from)).toBe(after);
});

test("a type is imported as one", () => {
  expect(importing("", "Screen", "tickwright", true).insert).toBe('import { type Screen } from "tickwright";\n');
});

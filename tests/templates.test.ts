import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { typeErrors } from "./helpers/types.js";

const FILES = readdirSync("templates", { recursive: true }).filter((path) => path.endsWith(".ts"));
const textOf = (path) => readFileSync(`templates/${path}`, "utf8");

test("every template passes the type check of a new project", () => {
  const files = Object.fromEntries(FILES.map((path) => [path.replace(/[\\/]/, "/"), textOf(path)]));
  const { compilerOptions } = JSON.parse(textOf("common/tsconfig.json"));
  // The helper writes a tsconfig.json of its own, which must be no more lenient than the one that a project gets.
  expect(compilerOptions).toEqual({
    ...{ target: "ES2022", module: "NodeNext", types: ["node"] },
    ...{ strict: true, noEmit: true, skipLibCheck: true },
  });
  const errors = typeErrors({ ...files, "late.ts": "export const last = [1].findLast(Boolean);" });
  expect(errors.trim().split("\n")).toEqual([expect.stringMatching(/^late\.ts.*findLast/)]);
});

test.each(FILES)("%s is under 200 lines", (path) => {
  expect(textOf(path).trimEnd().split("\n").length).toBeLessThan(200);
});

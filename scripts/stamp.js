import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function stampOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Changes whenever something that dist/ is built from does. */
export function sourceStamp() {
  const files = ["src", "games", "examples", "templates", "lessons", "scripts/playground"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return stampOf([
    ...files.filter((name) => /(?<!\.test)\.\w+$/.test(name)).sort(),
    "package-lock.json",
    "scripts/build.js",
  ]);
}

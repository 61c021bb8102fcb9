// Builds dist/: the engine file by file, each bundled game as one module, the world schema, the types and the playground.
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { sourceStamp } from "./stamp.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

// The playground is only ever bundled.
const sources = readdirSync("src", { recursive: true }).filter((name) =>
  /^(?!playground).*(?<!\.test)\.ts$/.test(name),
);
const common = { format: "esm", target: "es2022", logLevel: "warning" };
await build({ ...common, entryPoints: sources.map((name) => join("src", name)), outdir: "dist/src", outbase: "src" });
chmodSync("dist/src/cli/main.js", 0o755);

const { jsonSchema } = await import("../dist/src/adventure/world/schema.js");
const { readWorld } = await import("../dist/src/loading/world-file.js");
writeFileSync("dist/world.schema.json", `${JSON.stringify(jsonSchema(), null, 2)}\n`);

for (const name of readdirSync("games")) {
  const [from, to] = [join("games", name), join("dist", "games", name)];
  if (existsSync(join(from, "world.yaml"))) {
    // Read now, so that playing needs no YAML parser.
    const world = JSON.stringify(readWorld(join(from, "world.yaml")).world, null, 2);
    const head = 'import { defineAdventure } from "tickwright/adventure";\n';
    mkdirSync(to, { recursive: true });
    writeFileSync(join(to, "index.js"), `${head}export default defineAdventure(${world});\n`);
    writeFileSync(
      join(to, "index.d.ts"),
      `${head}declare const game: ReturnType<typeof defineAdventure>;\nexport default game;\n`,
    );
  } else if (existsSync(join(from, "index.ts"))) {
    await build({
      ...common,
      entryPoints: [join(from, "index.ts")],
      outdir: to,
      bundle: true,
      external: ["tickwright"],
      sourcemap: true,
      tsconfigRaw: {},
    });
  }
}

// Either flag is for a quick look at a change. It leaves no stamp, so the next start or test builds properly.
if (!process.argv.includes("--no-types")) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "--project", "tsconfig.build.json", "--noCheck"], { stdio: "inherit" });
}
if (!process.argv.includes("--no-playground")) await (await import("./playground/build.js")).buildPlayground();
if (process.argv.length === 2) writeFileSync("dist/.stamp", sourceStamp());

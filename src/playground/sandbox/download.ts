import { FileAsset } from "../../assets/file.js";
import { fail } from "../../core/errors.js";
import { inlined, pageOf, WASM } from "../../hosts/browser/document.js";
import type { Project } from "../../project/project.js";
import { encodeBase64 } from "../../state/text.js";
import { GAME_ENTRIES, PHYSICS } from "../program/entries.js";
import { functionFor } from "../program/evaluate.js";
import { loadAssetsFrom } from "../program/link.js";
import type { ProjectLoader } from "../program/loader.js";
import { pathOf } from "../program/urls.js";
import type { Parts } from "./messages.js";

/** A project's game as one page that needs nothing else. Of its files, only those that the game uses are in it. */
export async function pageOfProject(project: Project, loader: ProjectLoader, part: Parts["part"]): Promise<string> {
  const loaded = await loader.load(project, { guarded: false });
  const { main, modules, entries } = loaded.program;
  const other = entries.find((name) => !GAME_ENTRIES[name]);
  if (other) fail(`A page from here cannot hold "${other}". Download the project, and use npm run build.`);
  const game = (await loader.load(project, { guarded: true })).game({ console });
  await loadAssetsFrom(game, project.files);
  const sources = game.kinds.assets.flatMap((asset) => (asset instanceof FileAsset ? [...asset.sources] : []));
  const files = Object.fromEntries(sources.map(([url, bytes]) => [pathOf(url), encodeBase64(bytes)]));
  const quote = JSON.stringify;
  const functions = Object.entries(modules).map(
    ([path, { code, links }]) => `${quote(path)}: { links: ${quote(links)}, run: ${functionFor(code)} }`,
  );
  const code = [
    entries.includes(PHYSICS) ? await part("rapier.js") : "",
    await part("player.js"),
    `tickwrightPlay(${quote(main)}, {\n${functions.join(",\n")}\n}, ${quote(entries)}, ${quote(files)});`,
  ];
  // A hash would need a secure page to work it out, which one on a school's network is not.
  return pageOf(game.title, `script-src 'unsafe-inline'${WASM}`, { code: inlined(code.join("\n")) });
}

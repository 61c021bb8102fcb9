// Builds the manual as a static site, in site/ or the folder given. It writes over its own files, and deletes none.
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { examples } from "./playground/examples.js";
import { addArcade } from "./site/arcade.js";
import { addAssets } from "./site/assets.js";
import { addGuides } from "./site/guides.js";
import { addHome } from "./site/home.js";
import { addLessons } from "./site/lessons.js";
import { addPlayground } from "./site/playground.js";
import { addReference } from "./site/reference.js";
import { Site } from "./site/site.js";
import { addSources } from "./site/sources.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = process.argv[2] ? resolve(process.argv[2]) : join(root, "site");
process.chdir(root);

const games = (await examples()).filter(({ kind }) => kind !== "template");
const site = new Site(folder, games);
await addHome(site);
await addGuides(site);
addLessons(site);
await addArcade(site);
addReference(site);
addPlayground(site);
// These two hold what the pages above have linked to and said.
addSources(site);
await addAssets(site);
console.log(`Built ${site.pages} pages in ${folder}, in ${Math.round(process.uptime())} s.`);

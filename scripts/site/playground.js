// The playground, copied in and given the site's navigation.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SECTIONS } from "./layout.js";

export function addPlayground(site) {
  cpSync("dist/playground", join(site.folder, "playground"), { recursive: true });
  const links = [
    '<a href="../index.html">Home</a>',
    ...Object.entries(SECTIONS).map(([folder, label]) => `<a href="../${folder}/index.html">${label}</a>`),
  ];
  const page = readFileSync("dist/playground/index.html", "utf8");
  site.write("playground/index.html", page.replace("<!-- site -->", links.join("")));
}

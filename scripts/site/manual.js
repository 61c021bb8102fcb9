// Which pages the manual has, and in what order.
import { existsSync, readdirSync, readFileSync } from "node:fs";

/** The order of reading. A page that is not named here comes last. */
const GROUPS = {
  "Starting out": ["README", "playground", "teachers", "games", "input"],
  "Looks and sound": ["graphics", "effects", "webgl", "interface", "sound"],
  Worlds: ["motion", "maps", "adventures"],
  Players: ["page", "saves", "players", "online", "relay"],
  "Finding bugs": ["dev", "testing", "searching", "explorer"],
  "Looking things up": ["commands", "performance", "architecture"],
};

export const guideFiles = () => [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const titleOf = (file) => (file === "README.md" ? "Overview" : /^# (.*)/m.exec(readFileSync(file, "utf8"))[1]);

/** Each group's `title` and `files`. */
export function grouped() {
  const named = Object.entries(GROUPS).map(([title, names]) => ({
    title,
    files: names.map((name) => (name === "README" ? "README.md" : `docs/${name}.md`)).filter(existsSync),
  }));
  named.at(-1).files.push(...guideFiles().filter((file) => !named.some(({ files }) => files.includes(file))));
  return named;
}

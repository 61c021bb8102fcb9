// The home page. The run that it shows is found by `solve` while the site is built.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSource } from "../../dist/src/loading/load.js";
import { fragmentFor } from "../../dist/src/project/pack.js";
import { solve } from "../../dist/src/testing/index.js";
import { cardOf } from "./arcade.js";
import { onDisk, pageOf, pictureOf } from "./games.js";
import { codeBlock } from "./highlight.js";
import { cards, link, openInPlayground } from "./html.js";
import { snippetsOf } from "./snippets.js";

const HOME_GAME = "scripts/site/home-game.md";

const ABOUT =
  "A TypeScript engine for people who learn, teach and make small games. Every run replays exactly, so Tickwright can rewind it, win your levels, and show you what breaks them.";

const FEATURES = [
  [
    "searching",
    "It finds your bugs",
    "One button plays your game in thousands of ways, and hands you the shortest replay that breaks it.",
  ],
  [
    "dev",
    "Rewind, and edit as it runs",
    "Drag back to the moment before it went wrong, change a line, and watch the same input play again.",
  ],
  [
    "saves",
    "Saves and replays, with no code",
    "All that a game knows is data, so every game can be saved, loaded and replayed.",
  ],
  [
    "online",
    "Online, with no network code",
    "Give a game two players, and it plays at one keyboard or across a network, with rollback.",
  ],
  [
    "adventures",
    "Adventures that are proved",
    "A text adventure is one YAML file. The explorer says whether it can be won, and where a player gets stuck.",
  ],
  [
    "commands",
    "A browser, a terminal and a test",
    "The same game plays in all three, and is published as one HTML file.",
  ],
].map(([guide, title, about]) => ({ path: `guides/${guide}.html`, title, about }));

async function addGame(site, main) {
  const source = await loadSource(main);
  site.write("assets/home.html", await pageOf(source));
  site.write("assets/home.png", await pictureOf(source));
  const { replay } = solve(source.game, { ticks: 5_000_000, seed: 1 });
  if (!replay) throw new Error(`solve found no way to win the game in ${HOME_GAME}.`);
  const [recording, gif] = [`${main}.replay.json`, join(site.folder, "assets/home.gif")];
  writeFileSync(recording, replay);
  execFileSync(process.execPath, ["dist/src/cli/main.js", "replay", recording, "--game", main, "--gif", gif]);
}

export async function addHome(site) {
  const [{ project }] = snippetsOf(HOME_GAME);
  await onDisk(project, (main) => addGame(site, main));
  site.page("index.html", {
    title: "Tickwright: the game engine that plays your game",
    about: ABOUT,
    body: `<div class="hero">
<div><h1>The game engine that <em>plays your game</em></h1><p>${ABOUT}</p></div>
<p class="actions">${link("playground/index.html", "Open the playground", "button first")}${link("lessons/index.html", "Take a lesson", "button")}${link("guides/index.html", "Read the guides", "button")}</p>
</div>
<div class="snippet showcase">
<div class="stage">
<picture><source srcset="/assets/home.png" media="(prefers-reduced-motion)"><img src="/assets/home.gif" alt="A fox jumps from ledge to ledge, up to a star"></picture>
<div class="caption"><span class="before">Nobody is playing. The engine found this run by itself.</span><span class="after"><span class="by-keys">The arrows run, and Space jumps.</span><span class="by-touch">Run and jump with the buttons.</span> Reach the star.</span><button type="button" class="button run" data-game="/assets/home.html" data-title="The fox and the star">Your turn</button></div>
</div>
<div class="listing"><div class="caption"><span>game.ts, and that is all of it</span>${openInPlayground(fragmentFor(project))}</div>${codeBlock(project.files[project.main], "ts")}</div>
</div>
<h2>What it does for any game</h2>
${cards(FEATURES)}
<h2>Made with it</h2>
${cards(site.games.filter(({ kind }) => kind === "game").map(cardOf))}
<p>${link("arcade/index.html", "The arcade")} has these and the examples, each with its source. ${link("guides/overview.html", "The overview")} sets Tickwright beside other engines, lists its limits, and says how to use it on your own machine.</p>`,
  });
}

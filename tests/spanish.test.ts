// The example in another language, which must need no English and show none.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { explore, loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { WORD_KEYS } from "../src/adventure/parser/words.js";
import { REPLIES } from "../src/adventure/rules/replies.js";
import { CHROMIUM, open } from "./helpers/browser.js";
import { cli, folderWith, ROOT } from "./helpers/cli.js";

const FILE = join(ROOT, "examples/espanol/world.yaml");
const game = await loadGame(FILE);
const { words, replies } = parse(readFileSync(FILE, "utf8"));

test("it replaces every word of the parser, and every reply that has a word in it", () => {
  expect(WORD_KEYS.filter((key) => !words[key])).toEqual([]);
  const english = Object.entries(REPLIES).filter(
    ([key, text]) => /[a-z]/i.test(text.replace(/\{\w+\}/g, "")) && (replies[key] ?? text) === text,
  );
  expect(english.map(([key]) => key)).toEqual([]);
});

test("it is played to the win in Spanish", () => {
  const run = simulate(game);
  for (const [line, reply] of [
    ["pregunta a la abuela por la verja", "con las galletas"],
    ["este y luego coge todo", "Coges la llave pequeña."],
    ["ve al norte. abre la lata", "hay unas tijeras y una llave grande"],
    ["coge todo", "Coges las tijeras."],
    ["examina la llave", "¿Cuál, la llave grande o la llave pequeña?"],
    ["la grande", "Pesa como un jamón."],
    ["deja eso", "Dejas la llave grande."],
    ["deshaz", "Deshecho: dejar llave grande."],
    ["take all", "No te entiendo."],
    ["ve al salon. sur", "Salidas: norte, arriba (hay que abrir la verja)."],
    ["abre la verja con la llave pequena", "Eso no entra en la cerradura."],
    ["abre la verja con la llave grande. sube", "(primero abres la verja)"],
    ["corta el racimo con las tijeras", "¡Chas!"],
    ["puntos", "Llevas 2 de 3 puntos"],
    ["baja. n. da las uvas a la abuela", "*** Has ganado ***"],
  ])
    expect([line, run.type(line)]).toEqual([line, expect.stringContaining(reply)]);
  expect(run.outcome).toBe("won");
});

test("nobody can get stuck in it, and the explorer's route is in Spanish", () => {
  const report = explore(game);
  expect(report).toMatchObject({ complete: true, deadEnd: null, unusedRules: [] });
  expect(report.win).toEqual(expect.arrayContaining(["norte", "abrir lata", "dar uvas a abuela"]));
});

test.skipIf(!CHROMIUM)("its page is in Spanish too", async () => {
  const out = join(folderWith(), "index.html");
  expect(cli(["build", FILE, "--out", out]).status).toBe(0);
  const page = await open(pathToFileURL(out).href);
  await page.getByPlaceholder("¿Y ahora qué?").fill(explore(game).win.join(". "));
  await page.getByRole("button", { name: "Enviar" }).click();
  await page.getByRole("button", { name: "Jugar otra vez" }).waitFor();
  expect(await page.getByRole("log").evaluate((log) => log.closest("[lang]")?.getAttribute("lang"))).toBe("es");
});

import { readFileSync } from "node:fs";
import { defineAdventure } from "tickwright/adventure";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { adventuresPage } from "../scripts/vocabulary.js";
import { jsonSchema } from "../src/adventure/world/schema.js";

const page = readFileSync(new URL("../docs/adventures.md", import.meta.url), "utf8");
const recipes = [
  ...page.matchAll(/^#+ (.*)\n(?:(?!^#)[\s\S])*?```yaml\n([\s\S]*?)```\n\n```text\n([\s\S]*?)```/gm),
].map(([, title, yaml, transcript]) => ({ title, world: parse(yaml), transcript }));

function merged(base, more) {
  if (Array.isArray(base) && Array.isArray(more)) return [...base, ...more];
  if (typeof base !== "object" || Array.isArray(more)) return more;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(more).map(([key, value]) => [key, merged(base[key], value)])),
  };
}

test("every world on the page has a transcript", () => {
  expect(recipes).toHaveLength(page.split("```yaml").length - 1);
});

test.each(recipes)("$title plays as its transcript says", ({ world, transcript }) => {
  const whole = world === recipes[0].world ? world : merged(recipes[0].world, world);
  const run = simulate(defineAdventure(whole), { luck: [false, true] });
  for (const [line, ...said] of transcript
    .split(/^> /m)
    .slice(1)
    .map((turn) => turn.trimEnd().split("\n"))) {
    const parts = said.map((each) => (each === "…" ? "[^]+" : each.replace(/[^\w ]/g, "\\$&")));
    expect(run.type(line)).toMatch(new RegExp(`^${parts.join("\n")}$`));
  }
});

test("the page lists every verb and reply. After changing one, run `npm run api`", () => {
  expect(page).toBe(adventuresPage());
});

test("the JSON Schema describes every key, and the page names each", () => {
  const keys = [];
  JSON.stringify(jsonSchema(), (name, value) => {
    if (name === "properties") keys.push(...Object.entries(value));
    return value;
  });
  expect(keys.length).toBeGreaterThan(300);
  expect(keys.filter(([, schema]) => !schema.description).map(([key]) => key)).toEqual([]);
  const elsewhere = ["$schema", "saves", "replay", "ending", "menu"];
  expect(
    keys.map(([key]) => key).filter((key) => !elsewhere.includes(key) && !new RegExp(`\`${key}[\`:]`).test(page)),
  ).toEqual([]);
});

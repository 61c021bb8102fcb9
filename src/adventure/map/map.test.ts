import { defineAdventure } from "tickwright/adventure";
import { loadGame, simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { rulebookOf } from "../define.js";
import { layOut } from "./layout.js";
import { drawMap } from "./svg.js";

function mapAfter(game, line, flags = {}) {
  const run = simulate(game);
  Object.assign(run.state.flags, flags);
  run.type(line);
  return game.guide.map(run.game);
}

function authorsMap(game) {
  const book = rulebookOf(game);
  return drawMap(book, layOut(book), {});
}

const COMPASS = ["northwest", "north", "northeast", "west", "", "east", "southwest", "south", "southeast"];

/** What a reader sees leaving a room: a line from a point of the compass on its wall, or a tag on it. */
function exitsOn(svg, room) {
  const [, left, top] = svg.match(`<title>${room}</title><rect x="(\\S+)" y="(\\S+)"`).map(Number);
  const [x, y] = [left + 56, top + 24];
  const ends = [...svg.matchAll(/<path [^>]*d="M(\S+) ([^LC]+)[LC](?:.*? )??(\S+) (\S+)" stroke=[^>]*>/g)].flatMap(
    ([path, ...at]) => (path.includes("marker-end") ? [at.slice(0, 2)] : [at.slice(0, 2), at.slice(2)]),
  );
  const lines = ends.flatMap(([px, py]) => {
    const [dx, dy] = [px - x, py - y];
    const isPort = [0, 53, 56].includes(Math.abs(dx)) && [0, 21, 24].includes(Math.abs(dy));
    return isPort ? COMPASS[3 * Math.sign(dy) + Math.sign(dx) + 4] : [];
  });
  const tags = [...svg.matchAll(/data-tag="(.*?)">.*?<text x="(\S+)" y="(\S+)"/g)];
  return [
    ...lines,
    ...tags.flatMap(([, word, tx, ty]) => (Math.abs(tx - x) < 56 && Math.abs(ty - y) < 50 ? word : [])),
  ].sort();
}

const HOUSE = {
  start: "hall",
  rooms: {
    hall: {
      exits: {
        east: { to: "den", door: "oak" },
        west: { to: "shed", if: { flag: "found" }, else: "It is stuck." },
        south: { to: "shed", if: { flag: "found" } },
        up: "loft",
        in: "shed",
        xyzzy: { to: "den", hidden: true },
      },
    },
    den: { exits: { west: { to: "hall", door: "oak" }, north: { to: "loft", hidden: { not: { flag: "found" } } } } },
    loft: { exits: { down: "hall" } },
    shed: { exits: { out: "hall" } },
  },
  doors: { oak: { name: "<oak> door" } },
  flags: { found: false },
};
const house = defineAdventure(HOUSE);

test.each(["look", "e. w", "u. d. in. out. e. w"])("after %s, a room has the exits that its text lists", (line) => {
  expect(exitsOn(mapAfter(house, line), "hall")).toEqual(["east", "in", "up", "west"]);
  expect(exitsOn(mapAfter(house, line, { found: true }), "hall")).toEqual(["east", "in", "south", "up", "west"]);
});

test("a hidden exit is on the player's map only while it is listed, and always on the author's", () => {
  const svg = mapAfter(house, "u. d. e");
  expect([exitsOn(svg, "den"), exitsOn(svg, "loft"), /xyzzy|hidden/.test(svg)]).toEqual([["west"], ["down"], false]);
  expect(exitsOn(mapAfter(house, "u. d. e", { found: true }), "den")).toEqual(["north", "west"]);
  expect(exitsOn(authorsMap(house), "den")).toEqual(["north", "west"]);
  expect(authorsMap(house)).toMatch(/data-tag="xyzzy".*>hidden</s);
});

test("a door is shown once, shut or open, with its name as text", () => {
  const doors = (line) =>
    [...mapAfter(house, line).matchAll(/data-door="(\w+)"><title>(.*?)</g)].map((each) => each.slice(1));
  expect([doors("look"), doors("e")]).toEqual([[["shut", "&#60;oak&#62; door"]], [["open", "&#60;oak&#62; door"]]]);
});

test("in The Last Lamp, the Yard has its two barred ways, and the Kitchen's ladder does not point north", async () => {
  const game = await loadGame("games/lighthouse/world.yaml");
  const run = simulate(game);
  run.type("n. n. n");
  expect(exitsOn(game.guide.map(run.game), "Keeper&#39;s Yard")).toEqual(["east", "north", "south", "west"]);
  for (const room of ["kitchen", "loft"]) {
    run.state.visited.push(room);
    expect(exitsOn(game.guide.map(run.game), "Kitchen")).toEqual(["east", "south", "up", "west"]);
  }
});

test("rooms lie where their exits say, whatever a rule or a mishap does, and a magic word is not on the player's map", () => {
  const game = defineAdventure({
    start: "hall",
    rooms: {
      hall: { exits: { west: "den", up: "loft" } },
      den: { exits: { east: "hall" } },
      loft: { exits: { down: "hall", east: [{ to: "attic", if: { flag: "safe" } }, "hall"] } },
      attic: { exits: { west: "loft" } },
    },
    flags: { safe: true },
    rules: [{ command: "plugh", if: { in: "den" }, goto: "attic" }],
  });
  const [hall, den, loft, attic] = layOut(rulebookOf(game)).cells;
  expect([den.x - hall.x, den.y - hall.y, attic.x - loft.x, attic.y - loft.y]).toEqual([-1, 0, 1, 0]);
  expect(loft.y).toBeLessThan(hall.y);
  expect([authorsMap(game), mapAfter(game, "w. e. u. e")].map((svg) => svg.includes("plugh"))).toEqual([true, false]);
});

import { expect, test } from "vitest";
import { party, sofa } from "../../../tests/helpers/sofa.js";
import { InferredHolds } from "./holds.js";
import { keysLine } from "./keys-line.js";

const game = party({ seats: [{ left: ["KeyJ"], right: ["KeyL"], fire: ["KeyF"] }, {}] });

test("one player's typing does not let go of the other's held key, but their own steering does", () => {
  const { seats } = sofa(game).session;
  const down = new Set();
  const holds = new InferredHolds({
    press: (code) => down.add(code),
    release: (code) => down.delete(code),
    ownerOf: (code) => seats.withKey(code),
  });
  const hold = (code, from, to) => {
    for (let ms = from; ms < to; ms += 30) holds.typed(code, ms) ?? holds.expire(ms);
    return [...down].sort().join();
  };
  hold("KeyJ", 0, 200);
  expect(hold("ArrowLeft", 200, 2000)).toBe("ArrowLeft,KeyJ");
  expect(hold("KeyL", 2000, 2200)).toBe("ArrowLeft,KeyL");
  holds.expire(3200);
  expect(down.size).toBe(0);
});

test("the status line says whose keys are whose, in as much room as it has", () => {
  const seats = sofa(game).session.seats.all.map(({ controls }) => controls);
  expect([100, 60, 30].map((columns) => keysLine(seats, ["^S save", "^P menu", "Esc quit"], columns))).toEqual([
    "P1: J left, L right, F fire   P2: ← left, → right, Space fire   ^S save  ^P menu  Esc quit",
    "P1: J L F   P2: ← → Space   ^S save  ^P menu  Esc quit",
    "P1: J L F   Esc quit",
  ]);
});

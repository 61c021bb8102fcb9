// Exits that do not do what their author thinks.
import { distance } from "../../core/hints.js";
import type { Rulebook } from "../rules/compile.js";
import { COMPASS } from "../world/directions.js";
import { fold } from "../world/names.js";
import type { Problem } from "../world/problems.js";

/** Any word can be an exit, so a misspelt direction is one too. */
export function* misspeltExits({ world, model }: Rulebook): Iterable<Problem> {
  // These are real words, and likely names for a way out.
  const real = ["mouth", "nest", "forth", "mast", "rest"];
  for (const [i, [id, { exits = {} }]] of Object.entries(world.rooms ?? {}).entries()) {
    for (const key of Object.keys(exits)) {
      const word = model.words.directionOf(fold(key));
      if (COMPASS.has(word) || real.includes(word) || model.roomNames.find(word) !== undefined) continue;
      const meant = [...COMPASS.keys()].find(
        (each) => each[0] === word[0] && !model.rooms[i].exits.has(each) && distance(word, each) === 1,
      );
      if (meant && model.words.shown(meant) === meant && !/^(este?|nord|norte)$/.test(word))
        yield {
          path: ["rooms", id, "exits", key],
          inKey: true,
          message: `"${key}" is not a direction. Did you mean "${meant}"?`,
        };
    }
  }
}

/** A door that only one side names can be walked through from the other, however it is locked. */
export function* oneSidedDoors({ world, model }: Rulebook): Iterable<Problem> {
  const ids = Object.keys(world.rooms ?? {});
  const waysOf = (room: number) =>
    [...model.rooms[room].exits].flatMap(([word, ways]) => ways.map((way) => ({ word, ...way })));
  for (const from of model.rooms.keys()) {
    for (const { door, to } of waysOf(from)) {
      const back = door && to !== undefined && to !== from ? waysOf(to).filter((way) => way.to === from) : [];
      if (!door || to === undefined || back.length !== 1 || back[0].door) continue;
      yield {
        path: ["rooms", ids[to], "exits", back[0].word],
        message: `this passes "${door.id}" even when that is shut. Write "{ to: ${ids[from]}, door: ${door.id} }".`,
      };
    }
  }
}

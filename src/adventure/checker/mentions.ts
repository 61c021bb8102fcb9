// A description that shows the player something to take, which is in another room. It reads English only.
import type { Rulebook } from "../rules/compile.js";
import type { Thing } from "../world/model.js";
import { fileUnder, fold, wordsOf } from "../world/names.js";
import type { Problem } from "../world/problems.js";
import { eachOf } from "./parts.js";
import { changesIn } from "./unchanged.js";

const ARTICLE = /^(a|an|some|the)$/;
/** A sentence with one of these may be about what is absent, wanted, far off or only pictured. */
const ELSEWHERE =
  /\b(no|not|never|without|nothing|needs?|wants?|if|would|could|must|was|were|had|once|used to|where|missing|gone|lost|empty|for|like|says?|reads?|shows?|picture|painting|drawing|outline|shaped?|through|beyond|below|above|far|distan\w+|across|(north|south)?(east|west)|north|south)\b|n't/i;
const LINKING = /^(,|is|are|on|in|at|by|of|and|with|under|beside|behind|near|that|which|here|from|to)$/;
const MOST_WORDS = 4;

/** Whether the words from `from` up to `to` are a thing in themselves, as in "a rusty key lies", and unlike "the key hole". */
function standsAlone(words: string[], from: number, to: number): boolean {
  const before = words.slice(Math.max(0, from - 3), from);
  const article = before.findLastIndex((word) => ARTICLE.test(word));
  if (article < 0 || before.slice(article).some((word) => word !== "," && LINKING.test(word))) return false;
  return to === words.length || (words[to] !== "of" && LINKING.test(words[to])) || /[^s']s$/.test(words[to]);
}

export function* misplacedMentions(book: Rulebook): Iterable<Problem> {
  const { world, model, start } = book;
  const changes = changesIn(book);
  const roomOf = (place: number): number => {
    let outer = place;
    for (let holder = model.holderAt(outer); holder; holder = model.holderAt(outer)) outer = start[holder.variable];
    return outer;
  };
  const byName = new Map<string, Thing[]>();
  /** "3 key" for each word of each thing that starts in room 3, or that a rule puts there. */
  const present = new Set<string>();
  for (const thing of model.things) {
    const words = [thing.id, thing.name, ...thing.aliases].flatMap(wordsOf);
    const moves = changes(thing.variable).flatMap((each) => (each.op === "set" ? each.value : []));
    for (const room of thing.sides ?? [start[thing.variable], ...moves].map(roomOf))
      for (const word of words) present.add(`${room} ${word}`);
    const isFixedInPlace = !thing.portable || changes(thing.variable).some(({ op }) => op === "here");
    if (!isFixedInPlace && roomOf(start[thing.variable]) < model.player) fileUnder(byName, fold(thing.name), thing);
  }
  const roomWords = new Set(model.rooms.flatMap(({ id, name = id }) => wordsOf(name).at(-1) ?? []));

  function* mentioned(text: string, room: number): Iterable<Thing> {
    for (const sentence of text.replace(/["“][^"”]*["”]/g, "").split(/[.!?;\n]+/)) {
      const words = ELSEWHERE.test(sentence) ? [] : wordsOf(sentence.replaceAll("-", ""));
      for (let from = 1; from < words.length; from++) {
        for (let to = from + 1; to <= Math.min(words.length, from + MOST_WORDS); to++) {
          const things = byName.get(words.slice(from, to).join(" "));
          const last = words[to - 1];
          if (things?.length !== 1 || present.has(`${room} ${last}`) || roomWords.has(last)) continue;
          if (standsAlone(words, from, to)) yield things[0];
        }
      }
    }
  }

  for (const [room, [id, { description }]] of Object.entries(world.rooms ?? {}).entries()) {
    // Text with a condition may well be for when the thing has been brought here.
    for (const [text, path] of eachOf(description, ["rooms", id, "description"])) {
      for (const thing of typeof text === "string" ? mentioned(text, room) : []) {
        const where = model.rooms[roomOf(start[thing.variable])].id;
        yield {
          path,
          message: `this mentions "${thing.name}", but that is in "${where}", so a player who tries to take it here cannot. Give it "in: ${id}", or change the text.`,
        };
      }
    }
  }
}

import { rulebookOf } from "../../adventure/define.js";
import type { AnyGame } from "../../core/definition.js";
import type { Engine } from "../../core/engine.js";
import type { InputEvent } from "../../core/input.js";
import type { Random } from "../../core/random.js";

/** Gives the input for each tick of one attempt. */
export type Player = (engine: Engine) => readonly InputEvent[];

const NOTHING: readonly InputEvent[] = [];

/**
 * Each player uses only some of the actions, at a pace of its own. Leaving actions out is what finds things:
 * a player who presses everything never saves up for long, and never walks far in one direction.
 */
function keyPlayer(game: AnyGame, random: Random): Player {
  const share = random.pick([0, 0.3, 0.5, 0.5, 0.8, 1]);
  const all = game.owner.actions;
  const actions = share === 0 && all.length > 0 ? [random.pick(all)] : all.filter(() => random.chance(share));
  const pace = random.pick([0.01, 0.04, 0.1, 0.25, 0.5, 1]);
  const tapping = random.pick([0, 0.5, 1]);
  const clicks = [...game.scenes.values()].some((scene) => scene.events.has("click"));
  const pointing = random.chance(clicks || all.length === 0 ? 0.6 : 0.15) ? pace : 0;
  const analogue = random.chance(0.1);
  let first = true;
  return ({ data }) => {
    const { held } = data.input;
    const events: InputEvent[] = [];
    const eager = first && random.chance(0.6);
    if (first && random.chance(0.6)) for (const action of held.keys()) events.push(["release", action]);
    first = false;
    if (actions.length > 0 && (eager || random.chance(pace))) {
      const action = random.pick(actions);
      const down = held.has(action) && !events.some((event) => event[1] === action);
      if (down) events.push(["release", action]);
      if (!down || random.chance(tapping)) {
        events.push(["press", action]);
        if (random.chance(tapping)) events.push(["release", action]);
        else if (analogue) events.push(["push", action, random.int(1, 10) * 10]);
      }
    }
    if (pointing > 0 && game.screen && random.chance(pointing)) {
      const along = (size: number): number =>
        (random.chance(0.05) ? random.pick([-1, 0, size - 1, size]) : random.next() * size) | 0;
      events.push(["point", along(game.screen.width), along(game.screen.height)]);
      if (random.chance(0.5)) events.push(random.chance(0.9) ? ["click"] : ["key"]);
    }
    return events.length > 0 ? events : NOTHING;
  };
}

const USUAL_LINES =
  "north south east west up down n s e w look take drop open use go get help yes no y inventory wait".split(" ");
const ODD_LINES = ["", " ", "0", "1", "2", "3", "-1", "99", "1.5", "1000000", "constructor", "é", "ZZZ", "a b c d"];
const PARSER_LINES =
  "undo|again|save|restore|restart|exits|help|take all|drop all|take it|drop them|take|talk|fight|oops it|all|go to|put all in it".split(
    "|",
  );

/** The short strings and the words of patterns in some code, which is where a text game keeps its commands. */
function stringsIn(code: string): string[] {
  const strings = [...code.matchAll(/"([^"\\\n]{1,30})"|'([^'\\\n]{1,30})'|`([^`$\\\n]{1,30})`/g)].map((match) =>
    (match[1] ?? match[2] ?? match[3]).trim(),
  );
  const patterns = [...code.matchAll(/\/\^?([\w |()?:\\+*.$[\]-]{2,60})\/[a-z]*[.,)]/g)].flatMap(
    (match) => match[1].replace(/\\./g, " ").match(/[a-z]{2,}/gi) ?? [],
  );
  const keys = code.match(/\b[a-z]{2,}(?=: )/g) ?? [];
  return [...new Set([...strings, ...patterns, ...keys])].filter((text) => !text.startsWith("tickwright"));
}

/** Makes players for a game. `code` is its source, if that is known. */
export function playersFor(game: AnyGame, code: string): (random: Random) => Player {
  const types = [...game.scenes.values()].some((scene) => scene.events.has("line"));
  if (game.screen && !types) return (random) => keyPlayer(game, random);
  const book = rulebookOf(game);
  const handlers = [...game.scenes.values()].flatMap((scene) => scene.handlers.map(({ run }) => `${run}`));
  const given = book ? book.commands().map((command) => book.lineFor(command)) : [...(game.config.commands ?? [])];
  const mined = given.length > 0 ? given : stringsIn(code || [game.config.setup, ...handlers].join("\n"));
  const heard = new Set<string>();
  const heardList: string[] = [];

  const typist = (random: Random): Player => {
    const usual = book ? PARSER_LINES : USUAL_LINES;
    const word = (): string =>
      random.pick(random.pick([mined, mined, mined, heardList, usual, ODD_LINES].filter((list) => list.length > 0)));
    return ({ outputs, game: context }) => {
      for (const said of outputs.flatMap(({ text }) => text?.toLowerCase().match(/[\p{L}\d]+/gu) ?? [])) {
        if (heard.size < 500 && !heard.has(said)) heardList.push(said);
        if (heard.size < 500) heard.add(said);
      }
      // In a large world most commands are about things that are elsewhere.
      const near = game.guide && random.chance(0.5) ? game.guide.shortcuts(context) : [];
      if (near.length > 0) return [["line", random.pick(near).line]];
      if (given.length > 0 && random.chance(0.75)) return [["line", random.pick(given)]];
      return [["line", Array.from({ length: random.pick([1, 1, 1, 2, 2, 3]) }, word).join(" ")]];
    };
  };
  return (random) => (game.screen && random.chance(0.7) ? keyPlayer(game, random) : typist(random));
}

// What a beginner most likely meant, for errors whose own words do not say.
import { located } from "../hosts/located.js";

/** What handlers most often take from the game. */
const FROM_THE_GAME = "state emit say end random tick input add all after every".split(" ");
/** What the engine's helpers first read of the game that they are given. */
const READ_BY_HELPERS = "timeMs tickMs sceneId random output memory".split(" ");

/** A sentence to follow an error's message, with a space before it, or "" if there is none to give. */
function adviceOn(error: unknown): string {
  if (error instanceof ReferenceError) {
    const name = /^(\w+) is not defined|^Can't find variable: (\w+)/.exec(error.message)?.slice(1).join("") ?? "";
    if (FROM_THE_GAME.includes(name))
      return ` A function must ask for ${name} in its first line, inside the curly brackets: ({ ${name} }) =>. If it begins (game) =>, write game.${name}.`;
  }
  if (error instanceof TypeError && /\bundefined\b/.test(error.message)) {
    const name = /(?:reading '|property "|evaluating '\w+\.)(\w+)/.exec(error.message)?.[1] ?? "";
    if (READ_BY_HELPERS.includes(name))
      return " Something on that line needs the game, and was not given it. Put game first in its round brackets.";
  }
  return "";
}

/** An error's place and message, and what was likely meant. */
export function withAdvice(error: unknown, site?: Error): string {
  const advice = adviceOn(error);
  return located(error, site) + (advice && `.${advice}`);
}

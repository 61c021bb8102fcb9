// Explores a pupil's text game within a fixed amount of work. A score or a count of moves makes its states endless, so
// each search that does not finish is followed by one that overlooks the field that grew most.
import type { AnyGame } from "../core/definition.js";
import type { Engine } from "../core/engine.js";
import { Budget, OutOfBudget } from "../testing/explore/budget.js";
import { explore } from "../testing/explore/explore.js";
import { identityOf, searchPlainly, WORK_OF_A_COMMAND } from "../testing/explore/plain.js";
import { type ExploreReport, emptyReport } from "../testing/explore/report.js";

/** How many commands are tried in a search that looks for what grows, and in the last. */
const [FIRST_COMMANDS, LAST_COMMANDS] = [2000, 20_000];
/** A field that has had fewer sizes than this is not taken for a counter. */
const FEWEST_SIZES = 5;
const MOST_OVERLOOKED = 6;

/** The sizes that fields have had, by their names: a number's value, or the length of a list or of some text. */
type Sizes = Map<string, Set<number>>;

/** A state as text. Of an overlooked field it keeps a number's sign, a list's distinct items, or whether there is text. */
function outlineOf({ data }: Engine, overlooked: string[], sizes: Sizes): string {
  const met = new Map<object, number>();
  const largest = new Map<string, number>();
  const outline = (value: unknown, name: string): unknown => {
    const isOverlooked = overlooked.includes(name);
    const list = Array.isArray(value) || value instanceof Set || value instanceof Map ? [...value] : undefined;
    const size = typeof value === "number" ? Math.abs(value) : (typeof value === "string" ? value : list)?.length;
    if (size !== undefined && !isOverlooked) largest.set(name, Math.max(size, largest.get(name) ?? 0));
    if (typeof value === "number") return isOverlooked ? Math.sign(value) : value;
    if (typeof value !== "object" || value === null) return isOverlooked ? Boolean(value) : `${value}`;
    if (met.has(value)) return [met.get(value)];
    met.set(value, met.size);
    if (!list) return Object.entries(value).map(([key, each]) => [key, outline(each, key)]);
    const items = list.map((each) => outline(each, `${name}[]`));
    return isOverlooked ? [...new Set(items.map((each) => JSON.stringify(each)))].sort() : items;
  };
  const scenes = data.scenes.map(({ name, objects }) => [name, outline(objects, "objects")]);
  const text = JSON.stringify([outline(data.state, "state"), scenes]);
  for (const [name, size] of largest) sizes.set(name, (sizes.get(name) ?? new Set<number>()).add(size));
  return text;
}

function search(game: AnyGame, commands: number, identify: (engine: Engine) => string): ExploreReport {
  const report = emptyReport();
  const budget = new Budget(Infinity, Infinity, () => {});
  budget.workLimit = commands * WORK_OF_A_COMMAND;
  try {
    searchPlainly(game, game.config.commands ?? [], budget, false, report, identify);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
  }
  return report;
}

/** What exploring finds. It is a proof only if `isExact`, and `overlooked` names the fields that kept growing. */
export function findDeadEnd(fresh: () => AnyGame): { report: ExploreReport; isExact: boolean; overlooked: string[] } {
  const overlooked: string[] = [];
  const game = fresh();
  // A world that is written as data has an end to its states, and a faster search of its own.
  if (game.guide || !game.config.commands?.length) return { report: explore(game), isExact: true, overlooked };
  const exact = search(game, FIRST_COMMANDS, identityOf);
  if (exact.complete || exact.fault) return { report: exact, isExact: true, overlooked };
  for (let commands = FIRST_COMMANDS; ; ) {
    const sizes: Sizes = new Map();
    const report = search(fresh(), commands, (engine) => outlineOf(engine, overlooked, sizes));
    if (report.complete || report.fault || commands === LAST_COMMANDS) return { report, isExact: false, overlooked };
    const [most] = [...sizes].sort(([, a], [, b]) => b.size - a.size);
    if (most && most[1].size >= FEWEST_SIZES && overlooked.length < MOST_OVERLOOKED) overlooked.push(most[0]);
    else commands = LAST_COMMANDS;
  }
}

import { ROOM, valueAfter } from "../../../adventure/rules/guards.js";
import type { Command, Rule, Stages } from "../../../adventure/rules/rule.js";
import { DIRECTIONS } from "../../../adventure/world/directions.js";
import type { Model } from "../../../adventure/world/model.js";
import type { Branch } from "../report.js";
import { roomAfter } from "../rules/outline.js";
import type { Moves } from "./moves.js";
import { type Relation, SAME } from "./relations.js";
import type { Space } from "./space.js";

/** The rules that a command has run so far, each with the room that it was run in. */
interface Path {
  ran: { rule: Rule; room: number }[];
  room: number;
  relation: Relation;
}

/** The most ways that one command is followed in one room. Each rule that may follow it can double them. */
const MOST_PATHS = 200;

const moves = ({ effects }: Rule): boolean => effects.some(({ variable }) => variable === ROOM);

function notesOf(model: Model, rule: Rule, room: number): string[] {
  const changes = (rule.index === undefined ? [] : rule.effects).flatMap((effect) => {
    const { group, id } = model.variables[effect.variable];
    const value = valueAfter(effect, 0, room);
    if (effect.op === "add") return `${id} ${effect.value < 0 ? "" : "+"}${effect.value}`;
    if (group === "items") return `${id} to ${model.places.ids[value]}`;
    return group === "flags" ? `${id} is ${Boolean(value)}` : [];
  });
  return [...changes, ...(rule.end ? [rule.end] : [])];
}

function resultOf(model: Model, command: Command, { ran, room }: Path): string {
  const words = ran.map(({ rule }) =>
    moves(rule) && command.form === "go _" && rule.index === undefined
      ? ""
      : (rule.shows ?? rule.say.replace(/\s*\n\s*/g, " ")),
  );
  const notes = ran.flatMap(({ rule, room }) => notesOf(model, rule, room));
  const place = ran.some(({ rule }) => moves(rule)) ? model.rooms[room].id : "";
  return [place, ...words, notes.length > 0 ? `(${notes.join(", ")})` : ""].filter(Boolean).join(" ") || "(nothing)";
}

/** Each different thing that each command can do in each room, leaving out what happens every turn. */
export function tableOf({ outline, outcomes, relations }: Moves, space: Space): Branch[] {
  const { book } = outline;
  const used = new Set(book.model.rooms.flatMap(({ exits }) => [...exits.keys()]));
  // North, south, east and west are always tried. Other directions are only where the world has them.
  const commands = outline.commands.filter((command) => {
    const direction = command.form === "go _" ? DIRECTIONS.indexOf(command.nouns[0] as string) : -1;
    return direction < 4 || used.has(DIRECTIONS[direction]) || book.namedRules(command).length > 0;
  });
  const follow = (first: Path, stages: Stages, from: number): Path[] =>
    stages.reduce((paths, rules) => paths.flatMap((path) => extend(path, rules, from)).slice(0, MOST_PATHS), [first]);
  const extend = (path: Path, rules: readonly Rule[], from: number): Path[] => {
    const { ran, room } = path;
    if (ran.at(-1)?.rule.end) return [path];
    space.sets.budget.spend(300);
    return outcomes.fitsOf(outline.choicesOf(rules, room)).flatMap((fit) => {
      const { rule } = fit;
      if (ran.length === 0 && (!rule || rule.absent)) return [];
      const relation = relations.compose(path.relation, outcomes.alone(fit, room).relation);
      if (!space.allows(relation, from)) return [];
      if (!rule) return { ...path, relation };
      return follow({ ran: [...ran, { rule, room }], room: roomAfter(rule, room), relation }, rule.next ?? [], from);
    });
  };
  return book.model.rooms.flatMap(({ id }, room) =>
    commands.flatMap((command) => {
      const paths = extend({ ran: [], room, relation: SAME }, book.rulesFor(command), room);
      const results = new Set(paths.map((path) => resultOf(book.model, command, path)));
      return [...results].map((result) => ({ room: id, command: book.lineFor(command), result }));
    }),
  );
}

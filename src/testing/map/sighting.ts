// Finds the player in a frame, by changing the place and seeing what is then drawn somewhere else.
// Comparing two ticks would not do, because everything else moves between them too.
import type { Engine } from "../../core/engine.js";
import type { Point } from "../../core/geometry.js";
import type { DrawCommand } from "../../graphics/commands.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { middleOf } from "../search/picture.js";
import type { Place } from "./place.js";
import { frameOf } from "./playing.js";
import { AXES, type Axis, boxAround, SIZES } from "./scenery.js";

/** A frame, and how the player's place shows in it. */
export interface Sighting {
  frame: DrawList;
  /** What draws the player. */
  player: Set<DrawCommand>;
  /** The middle of that, on the screen. */
  middle: Point;
  /** Pixels for each of the game's units. It is negative for a game whose numbers go up the screen. */
  scale: Point;
}

/** Some commands of one frame that are all the same way off in another. */
export interface Shift extends Point {
  commands: DrawCommand[];
}

/** Pairing every tile with every other would take too long, and a few of each look are enough for a vote. */
const MOST_OF_A_LOOK = 40;

/** What a command looks like, wherever it is. */
function lookOf(command: DrawCommand): string {
  if (command.type === "text") return `${command.text} ${command.color}`;
  if (command.type === "image") return `${command.from}`;
  return `${command.type} ${command.fill} ${command.stroke} ${Math.round(areaOf(command))}`;
}

function areaOf(command: DrawCommand): number {
  if (command.type === "text") return command.size ** 2 / 2;
  if (command.type === "circle") return 3 * command.radius ** 2;
  const { width, height } =
    command.type === "polygon" ? boxAround(command.points.map(([x, y]) => ({ x, y }))) : command;
  return Math.abs(width * height);
}

const keyOf = ({ x, y }: Point): string => `${Math.round(x * 4)} ${Math.round(y * 4)}`;

/** The ways that things may have moved between two frames, with the one that accounts for most first. */
export function shiftsBetween(
  before: readonly DrawCommand[],
  after: readonly DrawCommand[],
  allows: (shift: Point) => boolean,
): Shift[] {
  const middles = new Map<string, Point[]>();
  for (const command of after) {
    const look = lookOf(command);
    middles.get(look)?.push(middleOf(command)) ?? middles.set(look, [middleOf(command)]);
  }
  const shifts = new Map<string, Shift>();
  const tried = new Map<string, number>();
  for (const command of before) {
    const [look, from] = [lookOf(command), middleOf(command)];
    const count = tried.get(look) ?? 0;
    if (count >= MOST_OF_A_LOOK) continue;
    const ways = (middles.get(look) ?? []).map(({ x, y }) => ({ x: x - from.x, y: y - from.y })).filter(allows);
    if (ways.length > 0) tried.set(look, count + 1);
    for (const way of ways)
      shifts.get(keyOf(way))?.commands.push(command) ?? shifts.set(keyOf(way), { ...way, commands: [command] });
  }
  // Of a player and its dot on a minimap, the player moves further. Of two steps along a row of tiles, the less is true.
  const further = (a: Shift, b: Shift): number =>
    (Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y)) * (a.commands.some((each) => b.commands.includes(each)) ? -1 : 1);
  return [...shifts.values()].sort((a, b) => b.commands.length - a.commands.length || further(a, b));
}

/** The commands of one frame that another does not have in the same place. */
export function onlyIn(frame: DrawList, other: DrawList): DrawCommand[] {
  const nameOf = (command: DrawCommand): string => `${lookOf(command)} ${keyOf(middleOf(command))}`;
  const names = new Set(other.commands.map(nameOf));
  return frame.commands.filter((command) => !names.has(nameOf(command)));
}

interface Response {
  scale: number;
  /** Empty if the player stayed where it was, and the level went the other way. */
  player: DrawCommand[];
  changed: DrawCommand[];
}

function responseTo(engine: Engine, frame: DrawList, place: Place, axis: Axis, step: number): Response | undefined {
  const was = place[axis];
  place[axis] += step;
  const nudged = frameOf(engine);
  place[axis] = was;
  const changed = onlyIn(frame, nudged);
  const other = axis === "x" ? "y" : "x";
  const isAlong = (way: Point): boolean => Math.abs(way[other]) < 0.25 && Math.abs(way[axis]) >= 0.25;
  const [shift] = shiftsBetween(changed, onlyIn(nudged, frame), isAlong);
  if (!shift) return undefined;
  const scale = shift[axis] / step;
  const spread = boxAround(shift.commands.map(middleOf));
  const isLevel = scale < 0 && Math.max(spread.width / frame.width, spread.height / frame.height) > 0.25;
  return isLevel ? { scale: -scale, player: [], changed } : { scale, player: shift.commands, changed };
}

/** A player that the view is centred on never moves, so it is the frontmost thing by the middle that stayed still. */
function centredIn(frame: DrawList, changed: Set<DrawCommand>): DrawCommand[] {
  const apart = (command: DrawCommand): number =>
    Math.max(...AXES.map((axis) => Math.abs(middleOf(command)[axis] / frame[SIZES[axis]] - 0.5)));
  const isSmall = (command: DrawCommand): boolean => areaOf(command) < (frame.width * frame.height) / 16;
  return frame.commands.filter((each) => !changed.has(each) && apart(each) < 0.1 && isSmall(each)).slice(-1);
}

/** Looks at the frame that a run is on. `step` is how far to move the player, who is then put back. */
export function sight(engine: Engine, place: Place, step: number): Sighting | undefined {
  const frame = frameOf(engine);
  const [across, down] = AXES.map(
    // At the edge of a board, a step outward may draw nothing.
    (axis) => responseTo(engine, frame, place, axis, step) ?? responseTo(engine, frame, place, axis, -step),
  );
  const either = across ?? down;
  if (!either) return undefined;
  const moved = [...(across?.player ?? []), ...(down?.player ?? [])];
  const changed = new Set([...(across?.changed ?? []), ...(down?.changed ?? [])]);
  const player = moved.length > 0 ? moved : centredIn(frame, changed);
  if (player.length === 0) return undefined;
  const body = player.reduce((largest, each) => (areaOf(each) > areaOf(largest) ? each : largest));
  const scale = { x: across?.scale ?? Math.abs(either.scale), y: down?.scale ?? Math.abs(either.scale) };
  return { frame, player: new Set(player), middle: middleOf(body), scale };
}

/** How far to move the player to see it move: whole units if it can be, since a game may index its board by them. */
export function stepFor(places: readonly Point[], cell: number): number {
  const { width, height } = boxAround(places);
  return Math.max(width, height) > 2 || cell >= 0.5 ? Math.ceil(cell) : cell;
}

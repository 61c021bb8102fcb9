// A tag counts the frames of the sprite that it was made in. The sheet may have left some of those out, or joined several
// sprites, and only the frames' names tell of that.
import { fail } from "../core/errors.js";
import type { SheetFrame } from "./sheet.js";

export interface Tag {
  name: string;
  from: number;
  to: number;
  direction: string;
  repeat: unknown;
}

/** Frames that follow each other, and whose names differ only in a rising number. */
interface Run {
  stem: string;
  frames: SheetFrame[];
  numbers: number[];
  /** Whether the names are Aseprite's own, such as "hero 3.aseprite", which count from 0. */
  isUsual: boolean;
}

/** How many empty frames at the end of a sprite are believed in. Beyond that, a tag is taken to be damaged. */
const MOST_TRAILING = 16;

function partsOf({ name }: SheetFrame): { stem: string; number: number; isUsual: boolean } {
  const usual = /^(.*?)(?: (\d{1,9}))?\.(?:ase|aseprite)$/i.exec(name);
  const [, stem = name, digits = "0"] = usual ?? /^(.*?)(\d{1,9})(?:\.[a-z]+)?$/i.exec(name) ?? [];
  return { stem, number: Number(digits), isUsual: !!usual };
}

/** The frames of a hash in the order of their numbers, since a tool that sorts keys puts "hero 10" before "hero 2". */
export function inNumberOrder(frames: SheetFrame[]): SheetFrame[] {
  const named = frames.map((frame) => ({ frame, ...partsOf(frame) }));
  const firsts = new Map(named.map(({ stem }, i): [string, number] => [stem, i]).reverse());
  if (firsts.size > 1 && !named.every(({ isUsual }) => isUsual)) return frames;
  const placeOf = (stem: string): number => firsts.get(stem) as number;
  return named.sort((a, b) => placeOf(a.stem) - placeOf(b.stem) || a.number - b.number).map(({ frame }) => frame);
}

function runsOf(frames: SheetFrame[]): Run[] {
  const runs: Run[] = [];
  for (const frame of frames) {
    const { stem, number, isUsual } = partsOf(frame);
    const last = runs.at(-1);
    const goesOn = last?.stem === stem && number > lastOf(last);
    const run = goesOn ? last : runs[runs.push({ stem, frames: [], numbers: [], isUsual }) - 1];
    run.frames.push(frame);
    run.numbers.push(number);
  }
  return runs;
}

const lastOf = ({ numbers }: Run): number => numbers[numbers.length - 1];

/** The place of the last of some rising numbers that is not above one, or else 0. Every tag asks, so it goes by halves. */
function placeAtOrBefore(numbers: number[], number: number): number {
  let [low, high] = [0, numbers.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (numbers[middle] <= number) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A run's frames with some numbers. One that was left out for being empty lasts as long as the one before it. */
function numbered(run: Run, from: number, to: number): SheetFrame[] | undefined {
  if (to > lastOf(run) + MOST_TRAILING || to - from > run.frames.length + 1000) return undefined;
  let at = placeAtOrBefore(run.numbers, from);
  return Array.from({ length: to - from + 1 }, (_, i) => {
    if (run.numbers[at + 1] === from + i) at++;
    return run.numbers[at] === from + i ? run.frames[at] : { ...run.frames[at], from: [0, 0, 0, 0] };
  });
}

/** The runs that are named after each tag, as they are when a sheet is split by tags. */
function runsByTag(runs: Run[], tags: Tag[]): Map<string, Run[]> {
  const found = new Map(tags.map(({ name }): [string, Run[]] => [name, []]));
  for (const run of runs) {
    const stem = run.isUsual ? run.stem : run.stem.replace(/[\W_]+$/, "");
    for (const { index, 0: mark } of stem.matchAll(run.isUsual ? / #/g : /^|[\W_]/g))
      found.get(stem.slice(index + mark.length))?.push(run);
  }
  return found;
}

/** The frames of a tag that a run is named after. */
function ofOwnRun(run: Run, { from, to }: Tag, inPlace: () => SheetFrame[] | undefined): SheetFrame[] | undefined {
  if (run.frames.length === to - from + 1) return run.frames;
  const start = lastOf(run) <= to - from ? 0 : run.numbers[0] >= from && lastOf(run) <= to ? from : undefined;
  return inPlace() ?? (start === undefined ? undefined : numbered(run, start, start + to - from));
}

const among = (list: SheetFrame[], { from, to }: Tag): SheetFrame[] | undefined =>
  to < list.length ? list.slice(from, to + 1) : undefined;

/** For a sheet whose frames are named after their tags, each tag's frames, unless it was not exported. */
function byNames(frames: SheetFrame[], named: Map<string, Run[]>, tags: Tag[]): (SheetFrame[] | undefined)[] {
  const seen = new Map<string, number>();
  return tags.map((tag) => {
    const [own, twins] = [named.get(tag.name) ?? [], seen.get(tag.name) ?? 0];
    seen.set(tag.name, twins + 1);
    // The frames of a tag that is inside this one may go by that one's name.
    const inPlace = (): SheetFrame[] | undefined => {
      const inner = tags.filter(({ from, to }) => from >= tag.from && to <= tag.to);
      const within = new Set(inner.flatMap(({ name }) => named.get(name) ?? []).flatMap((run) => run.frames));
      return among(frames, tag)?.every((frame) => within.has(frame)) ? among(frames, tag) : undefined;
    };
    return (own.length > 0 ? ofOwnRun(own[twins] ?? own[0], tag, inPlace) : undefined) ?? among(frames, tag);
  });
}

/** Whether two tags are in the order that they would have in one sprite. */
const inOrder = (first: Tag, second: Tag): boolean =>
  second.from > first.from || (second.from === first.from && second.to < first.to);

type Chain = { sprite: Run; before: Chain } | undefined;

/**
 * Which sprite each tag is from. They are listed sprite by sprite, and within one by where they start, but nothing marks
 * where one sprite's tags end. So this takes the sharing-out that suits their names and lengths best.
 */
function ownersOf(tags: Tag[], sprites: Run[]): Run[] {
  const titles = sprites.map((sprite) => titleOf(sprite).toLowerCase());
  let best = sprites.map(() => ({ score: 0, owners: undefined as Chain }));
  for (const [i, { name, from, to }] of tags.entries()) {
    const last = tags[i - 1];
    const follows = !last || inOrder(last, tags[i]);
    const [called, fresh] = [name.toLowerCase(), from === 0 ? 2 : 0];
    let earlier = { score: -Infinity, owners: undefined as Chain };
    best = best.map((same, at) => {
      const sprite = sprites[at];
      const staying = same.score + (last ? (follows ? 0 : -20) : fresh);
      const moves = last && earlier.score + fresh > staying;
      const score = moves ? earlier.score + fresh : staying;
      const { owners } = moves ? earlier : same;
      if (same.score > earlier.score) earlier = same;
      const isCalled = titles[at].length > 2 && called.startsWith(titles[at]);
      const fit =
        to > lastOf(sprite) ? -10 - (to - lastOf(sprite)) : lastOf(sprite) === 0 ? -1 : +(to === lastOf(sprite));
      return {
        score: score + fit + (isCalled ? 5 : 0),
        owners: { sprite, before: owners },
      };
    });
  }
  const owners: Run[] = [];
  const winner = best.reduce((most, each) => (each.score > most.score ? each : most));
  for (let link = winner.owners; link; link = link.before) owners.push(link.sprite);
  return owners.reverse();
}

/** The name of the file that a run came from, without its layer. */
const titleOf = ({ stem }: Run): string => stem.replace(/ \(.*\)$/, "").replace(/[\s_-]+$/, "");

/** Until 1.2.35 and 1.3-beta15, Aseprite moved its tags to suit the frames that it left out. */
const movedItsTags = (version: string): boolean =>
  /^v?1\.(2\.(1[4-9]|2\d|3[0-4])|3-beta(\d|1[0-4]))(?!\d)/.test(version);

/** Whether the tags count the frames that the names do, and not the sheet's. Names that a person chose may mean anything. */
function countsAsNamed(frames: SheetFrame[], sprites: Run[], tags: Tag[]): boolean {
  if (!sprites.every(({ isUsual, numbers }) => isUsual || (numbers[0] === 0 && numbers.length > 1))) return false;
  if (sprites.length < 2) return sprites.length === 1;
  const longest = sprites.reduce((most, sprite) => Math.max(most, lastOf(sprite)), 0);
  if (tags.some(({ to }) => to >= frames.length)) return true;
  const restarts = tags.some((tag, i) => i > 0 && !inOrder(tags[i - 1], tag));
  if (sprites.every(({ isUsual }) => isUsual)) return restarts || tags.every(({ to }) => to <= longest);
  return restarts && tags.every(({ to }) => to <= longest);
}

function refuseTag({ name, from, to }: Tag, count: number): never {
  return fail(
    `the tag "${name}" runs from frame ${from} to ${to}, but there are ${count}. Export it again, with the usual item filename`,
  );
}

/** Each tag's frames in order, and the sprite that it is from if there are several. One that was not exported has none. */
export function framesOfTags(
  frames: SheetFrame[],
  all: Tag[],
  version: string,
): Map<Tag, { frames: SheetFrame[]; sprite?: string }> {
  const isMoved = movedItsTags(version);
  // A tag that was moved, and that had only empty frames, ends before it starts.
  const tags = all.filter(({ from, to }) => !(isMoved && to === from - 1));
  for (const tag of tags)
    if (!(Number.isInteger(tag.from) && Number.isInteger(tag.to) && tag.from >= 0 && tag.from <= tag.to))
      refuseTag(tag, frames.length);
  const runs = runsOf(frames);
  const named = runsByTag(runs, tags);
  if ((runs.length > 1 || runs[0]?.isUsual) && [...named.values()].some((own) => own.length > 0))
    return new Map(byNames(frames, named, tags).flatMap((own, i) => (own ? [[tags[i], { frames: own }]] : [])));
  // A sheet that is split by layers has each sprite several times, and its tags play the first.
  const firsts = new Map(runs.toReversed().map((run) => [titleOf(run), run]));
  const sprites = runs.filter((run) => firsts.get(titleOf(run)) === run);
  const owners = countsAsNamed(frames, sprites, tags) ? ownersOf(tags, sprites) : [];
  return new Map(
    tags.map((tag, i) => {
      const run = owners[i];
      const own = run && ((isMoved ? among(run.frames, tag) : undefined) ?? numbered(run, tag.from, tag.to));
      const sprite = run && sprites.length > 1 ? titleOf(run) : undefined;
      return [tag, { frames: own ?? among(frames, tag) ?? refuseTag(tag, frames.length), sprite }];
    }),
  );
}

import { OutOfBudget } from "../budget.js";
import { components } from "./components.js";
import { NONE, type Relation, SAME } from "./relations.js";

/** A way from one region to another. Above the room's level its relation only tests, and below it time may pass. */
export interface Door {
  from: number;
  to: number;
  relation: Relation;
}

/** What is still undecided about every door, once the variables above some level are known. */
export interface Doors {
  id: number;
  /** The highest level that any door still depends on, or -1 once all are known to be open or shut. */
  level: number;
  rests: Relation[];
  next: Doors[];
  /** Once all are known: the open ones, and for each region, the first of those that it is freely joined to both ways. */
  open: Door[];
  leaders: number[];
}

/** With more combinations of open doors than this, telling them apart costs more than it saves. */
const MOST = 600_000;

/** Whether a walk depends on nothing above the room but `gates`, and changes nothing there. */
export const isDoor = (relation: Relation, room: number, gates: Set<number>): boolean =>
  relation.level < room ||
  (gates.has(relation.level) &&
    relation.arcs.every(({ from, to, below }) => from === to && isDoor(below, room, gates)));

/** Makes `Doors`, so that equal ones are one object. */
export class DoorStates {
  readonly first: Doors;
  /** For the levels below the room, where doors make no difference. */
  readonly none: Doors;
  #doors: Door[];
  #regions: number;
  #room: number;
  #newId: () => number;
  #known = new Map<string, Doors>();
  #settled = new Map<string, Doors>();

  /** `newId` gives numbers that nothing else in the diagrams' cache is filed under. */
  constructor(doors: Door[], regions: number, room: number, newId: () => number) {
    this.#newId = newId;
    this.none = { id: newId(), level: -1, rests: [], next: [], open: [], leaders: [] };
    this.#doors = doors;
    this.#regions = regions;
    this.#room = room;
    this.first = this.#make(doors.map(({ relation }) => relation));
  }

  #make(rests: Relation[]): Doors {
    const key = rests.map(({ id }) => id).join();
    let doors = this.#known.get(key);
    if (doors) return doors;
    if (this.#known.size > MOST) throw new OutOfBudget("doors");
    const level = rests.reduce((most, { level }) => (level > this.#room ? Math.max(most, level) : most), -1);
    doors = { id: this.#newId(), level, rests, next: [], open: [], leaders: [] };
    if (level < 0) doors = this.#settle(doors);
    this.#known.set(key, doors);
    return doors;
  }

  /** Fills in doors that are all decided. Those by which the same regions lead to each other become one. */
  #settle(doors: Doors): Doors {
    const open = this.#doors.flatMap((door, i) =>
      doors.rests[i] === NONE ? [] : { ...door, relation: doors.rests[i] },
    );
    const free = open.flatMap(({ from, to, relation }) => (relation === SAME ? [[from, to] as const] : []));
    const firsts: number[] = [];
    const leaders = components(this.#regions, free).map((part, region) => (firsts[part] ??= region));
    const between = open.flatMap(({ from, to, relation }) =>
      relation === SAME && leaders[from] === leaders[to] ? [] : `${leaders[from]} ${leaders[to]} ${relation.id}`,
    );
    const key = `${leaders};${[...new Set(between)].sort()}`;
    if (!this.#settled.has(key)) this.#settled.set(key, { ...doors, open, leaders });
    return this.#settled.get(key) as Doors;
  }

  given(doors: Doors, level: number, value: number): Doors {
    if (doors.level !== level) return level === this.#room ? this.none : doors;
    return (doors.next[value] ??= this.#make(
      doors.rests.map((rest) =>
        rest.level === level ? (rest.arcs.find(({ from }) => from === value)?.below ?? NONE) : rest,
      ),
    ));
  }
}

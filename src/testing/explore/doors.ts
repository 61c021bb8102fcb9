import { OutOfBudget } from "./budget.js";
import { components } from "./symmetry.js";
import { branch, PASS, type Test } from "./tests.js";

/** A way from one region to another, open when its test passes. */
export interface Door {
  from: number;
  to: number;
  test: Test;
}

/** What is still undecided about every door, once the variables above some level are known. */
export interface Doors {
  id: number;
  /** The highest level that any door still depends on, or -1 once all are known to be open or shut. */
  level: number;
  tests: Test[];
  next: Doors[];
  /** Once all are known: the open ones, and for each region, the first of those that it is joined to both ways. */
  open: Door[];
  leaders: number[];
}

/** With more combinations of open doors than this, telling them apart costs more than it saves. */
const MOST = 600_000;

/** Makes `Doors`, so that equal ones are one object. */
export class DoorStates {
  readonly first: Doors;
  #doors: Door[];
  #regions: number;
  #known = new Map<string, Doors>();

  constructor(doors: Door[], regions: number) {
    this.#doors = doors;
    this.#regions = regions;
    this.first = this.#make(doors.map(({ test }) => test));
  }

  #make(tests: Test[]): Doors {
    const key = tests.map(({ id }) => id).join();
    let doors = this.#known.get(key);
    if (doors) return doors;
    if (this.#known.size > MOST) throw new OutOfBudget("doors");
    const level = tests.reduce((most, test) => Math.max(most, test.level), -1);
    const open = level < 0 ? this.#doors.filter((_, i) => tests[i] === PASS) : [];
    const parts =
      level < 0
        ? components(
            this.#regions,
            open.map(({ from, to }) => [from, to]),
          )
        : [];
    const firsts: number[] = [];
    doors = {
      id: this.#known.size,
      level,
      tests,
      next: [],
      open,
      leaders: parts.map((part, region) => (firsts[part] ??= region)),
    };
    this.#known.set(key, doors);
    return doors;
  }

  given(doors: Doors, level: number, value: number): Doors {
    if (doors.level !== level) return doors;
    return (doors.next[value] ??= this.#make(doors.tests.map((test) => branch(test, level, value))));
  }
}

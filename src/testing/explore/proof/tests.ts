import type { Budget } from "../budget.js";

/**
 * A guard as a decision diagram. Each node looks at the variable of one level, and lists only the values
 * that lead somewhere other than `otherwise`, since most guards care about one place out of hundreds.
 */
export interface Test {
  id: number;
  level: number;
  cases: Map<number, Test>;
  otherwise: Test;
}

const terminal = (id: number): Test => {
  const test = { id, level: -1, cases: new Map() } as Test;
  test.otherwise = test;
  return test;
};

export const FAIL: Test = terminal(0);
export const PASS: Test = terminal(1);

export const branch = (test: Test, level: number, value: number): Test =>
  test.level === level ? (test.cases.get(value) ?? test.otherwise) : test;

/** Makes tests, so that equal ones are one object. */
export class Tests {
  #known = new Map<string, Test>();
  #joined = new Map<string, Test>();
  #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  node(level: number, cases: [number, Test][], otherwise: Test): Test {
    this.#budget.spend(40 + 10 * cases.length);
    const kept = cases.filter(([, test]) => test !== otherwise).sort(([a], [b]) => a - b);
    if (kept.length === 0) return otherwise;
    const key = `${level} ${otherwise.id} ${kept.map(([value, { id }]) => `${value}:${id}`)}`;
    if (!this.#known.has(key))
      this.#known.set(key, { id: this.#known.size + 2, level, cases: new Map(kept), otherwise });
    return this.#known.get(key) as Test;
  }

  /** `yes` where `condition` passes, and `no` elsewhere. And, or and not are all this. */
  choose(condition: Test, yes: Test, no: Test): Test {
    if (condition.level < 0 || yes === no) return condition === PASS ? yes : no;
    if (yes === PASS && no === FAIL) return condition;
    const key = `${condition.id} ${yes.id} ${no.id}`;
    let result = this.#joined.get(key);
    if (!result) {
      const parts = [condition, yes, no];
      const level = Math.max(condition.level, yes.level, no.level);
      const values = new Set(parts.flatMap((part) => (part.level === level ? [...part.cases.keys()] : [])));
      const at = (value: number): Test =>
        this.choose(branch(condition, level, value), branch(yes, level, value), branch(no, level, value));
      result = this.node(
        level,
        [...values].map((value) => [value, at(value)]),
        at(-1),
      );
      this.#joined.set(key, result);
    }
    return result;
  }

  and(a: Test, b: Test): Test {
    return this.choose(a, b, FAIL);
  }

  or(a: Test, b: Test): Test {
    return this.choose(a, PASS, b);
  }

  not(a: Test): Test {
    return this.choose(a, FAIL, PASS);
  }
}

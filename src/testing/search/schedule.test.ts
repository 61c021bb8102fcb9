import { expect, test } from "vitest";
import { Schedule } from "./schedule.js";

/** How many of some attempts, each of the same effort, go to each plan. */
function turnsOf(plans) {
  const schedule = new Schedule(plans);
  let effort = 0;
  return (attempts) => {
    const chosen = Array.from({ length: attempts }, () => schedule.next((effort += 1000), 0));
    return plans.map((plan) => chosen.filter((each) => each === plan).length);
  };
}

test("effort is shared as the plans ask, and one that asks for none gets none", () => {
  const turns = turnsOf([3, 1, 0].map((share) => ({ share: () => share, isPatient: true })));
  expect(turns(400)).toEqual([300, 100, 0]);
});

test("a plan that had a turn at a tiny share is not kept waiting once its share has grown", () => {
  let share = 0.011;
  const turns = turnsOf([
    { share: () => 8, isPatient: true },
    { share: () => share, isPatient: true },
  ]);
  expect(turns(10)).toEqual([9, 1]);
  share = 8;
  expect(turns(100)[1]).toBeCloseTo(50, -1);
});

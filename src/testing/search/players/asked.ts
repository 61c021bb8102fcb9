import type { Engine } from "../../../core/engine.js";

/** Makes a run's own input note which actions each scene asks about, by its rules. The answers are as they were. */
export function askedActions(engine: Engine): ReadonlyMap<unknown, ReadonlySet<string>> {
  const byScene = new Map<unknown, Set<string>>();
  const { input } = engine.game;
  for (const name of ["held", "pressed", "axis", "latest"] as const) {
    const ask = input[name] as (...actions: string[]) => never;
    input[name] = (...actions: string[]) => {
      const { rules } = engine.stage;
      const asked = byScene.get(rules) ?? (byScene.set(rules, new Set()).get(rules) as Set<string>);
      for (let i = 0; i < actions.length; i++) asked.add(actions[i]);
      return ask(...actions);
    };
  }
  return byScene;
}

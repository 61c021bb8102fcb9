import { createRandom, defineGame } from "tickwright";

/** A game with nothing in it but what a test gives. */
export function blank(config = {}) {
  const controls = { left: ["ArrowLeft"], right: ["ArrowRight"], fire: ["Space"] };
  return defineGame({
    name: "test",
    screen: { width: 320, height: 240 },
    controls,
    setup: () => ({ log: [] }),
    ...config,
  });
}

/** The same seeded input for any run of a game, as a function that plays one tick of it. */
export function randomPlayer(game, seed, lines = []) {
  const actions = Object.keys(game.controls);
  return (run) => {
    const random = createRandom(seed * 100_003 + run.tick);
    if (!game.screen) return run.type(random.pick(lines));
    if (actions.length > 0 && random.chance(0.25)) run[random.pick(["press", "release", "tap"])](random.pick(actions));
    if (random.chance(0.02)) run.click(random.int(0, game.screen.width), random.int(0, game.screen.height));
    return run.step();
  };
}

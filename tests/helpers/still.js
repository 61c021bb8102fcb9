/**
 * The hash of a random world of bodies that touch no moving solid, though there are some. It uses only what the release
 * had, and is handed the engine, so that a built checkout of the release can give its own answer.
 */
export function stillWorldHash(
  { Body, Camera, createRandom, defineGame, GameObject, Movable, Tiles, tileMap, tween },
  simulate,
  seed,
) {
  const random = createRandom(seed);
  const letter = (x, y) => (x % 19 === 0 || y % 19 === 0 ? "#" : random.pick([..."..............#="]));
  const rows = Array.from({ length: 20 }, (_, y) => Array.from({ length: 20 }, (_, x) => letter(x, y)).join(""));
  const map = tileMap(rows.join(" "), random.pick([8, 16, 12.5]), { "#": { solid: true }, "=": { solid: "top" } });
  const game = defineGame({
    name: "still",
    screen: { width: 100, height: 100 },
    assets: { map },
    setup(world) {
      const scatter = (Kind, more) =>
        Object.assign(
          world.add(new Kind(random.range(20, 130), random.range(20, 130))),
          { width: random.range(1, 20), height: random.int(1, 20) },
          more,
        );
      world.add(new Tiles(map));
      for (let i = 0; i < 20; i++)
        scatter(Body, { gravity: random.pick([0, 900, -300]), maxFallSpeed: random.pick([200, Infinity]) });
      for (let i = 0; i < 6; i++) scatter(GameObject, { solid: random.pick([true, "top"]) });
      scatter(Movable, { solid: true, x: -5000, vy: 30 });
      tween(
        world,
        scatter(GameObject, { solid: true, x: -9000 }),
        { y: 500 },
        { durationMs: 900, yoyo: true, times: 9 },
      );
      world.camera = new Camera({ follow: world.all(Body)[0], lagMs: 50, bounds: map });
      return { met: 0 };
    },
  });
  game.onUpdate(({ all }) => {
    const speed = () => random.pick([110, -110, 60, 0, random.range(-3000, 3000)]);
    for (const body of all(Body)) if (random.chance(0.2)) body[random.pick(["vx", "vy"])] = speed();
  });
  game.onCollide(Body, Body, ({ state }, a, _, { time, normal }) => {
    state.met += time + normal.x;
    a.hitbox = "circle";
  });
  return simulate(game).step(300).hash();
}

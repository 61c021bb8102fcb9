// Rigid bodies: a catapult on a hinge with a motor, and a tower to knock three jars from.
import { burst, centerOf, defineGame, GameObject, type Screen, shake, sound, type World } from "tickwright";
import { addPhysics, Hinge, RigidBody, Rope } from "tickwright/physics";

const GROUND = 180;
const PIVOT = { x: 78, y: 160 };

const assets = {
  twang: sound({ wave: "triangle", hz: 110, toHz: 330, durationMs: 160 }),
  thud: sound({ wave: "noise", hz: 300, toHz: 80, durationMs: 90, volume: 0.2 }),
  smash: sound({ wave: "noise", hz: 4000, toHz: 900, durationMs: 220, volume: 0.3 }),
};

class Ground extends GameObject {
  width = 1400;
  height = 40;
  solid = true;
  color = "#4c7a3d";
}

class Arm extends RigidBody {
  // A beam with a hook at its left end, so it is concave.
  // biome-ignore format: a shape reads best on one line
  points = [[0, 0], [3, 0], [3, 7], [62, 7], [62, 11], [0, 11]];
  friction = 0; // or the hook would drag on the stone as it leaves
  color = "#b9834a";
}

class Stone extends RigidBody {
  width = 10;
  height = 10;
  hitbox = "circle";
  density = 6;
  bounce = 0.2;
  spinDrag = 3;
  color = "#565b6b";
}

class Beam extends RigidBody {
  draw(screen: Screen): void {
    screen.rect(0, 0, this.width, this.height, { fill: "#d9a066", stroke: "#8f563b" });
  }
}

class Jar extends RigidBody {
  // biome-ignore format: a shape reads best on one line
  points = [[3, 0], [9, 0], [12, 6], [10, 13], [2, 13], [0, 6]];
  color = "#d9483b";
}

/** Two posts and a lintel, with a jar between them. */
function storey({ add }: World, x: number, floor: number, width: number): void {
  for (const left of [x, x + width - 6]) Object.assign(add(new Beam(left, floor - 30)), { width: 6, height: 30 });
  Object.assign(add(new Beam(x - 3, floor - 36)), { width: width + 6, height: 6 });
  add(new Jar(x + width / 2 - 6, floor - 13));
}

const game = defineGame({
  name: "catapult",
  screen: { width: 400, height: 200, background: "#bfe3f2" },
  controls: { fire: ["Space", "PointerPrimary", "PadA"] },
  kinds: { Ground, Arm, Stone, Beam, Jar },
  assets,
  setup(world) {
    addPhysics(world, { gravity: { x: 0, y: 400 } });
    world.add(new Ground(-500, GROUND));
    storey(world, 262, GROUND, 44);
    storey(world, 266, GROUND - 36, 36);
    storey(world, 336, GROUND, 36);
    const lantern = Object.assign(world.add(new RigidBody(228, 62)), { width: 10, height: 12, color: "#e8a912" });
    world.add(new Rope(lantern, { to: { x: 233, y: 0 }, at: { x: 233, y: 62 } })).color = "#6b5b45";
    const arm = world.add(new Arm(PIVOT.x - 56, PIVOT.y - 9));
    const hinge = world.add(new Hinge(arm, { to: PIVOT, limits: [0, 0.8], speed: 0 }));
    world.emit("load");
    return { hinge, loaded: false, power: 0, stones: 5, score: 0 };
  },
});

game.on("load", ({ state, add, end }) => {
  if (state.stones === 0) return end("lost");
  add(new Stone(PIVOT.x - 53, PIVOT.y - 12));
  Object.assign(state, { loaded: true, power: 0 });
});

game.onUpdate(({ state, input, tickMs }) => {
  if (state.loaded && input.held("fire")) state.power = Math.min(1, state.power + tickMs / 1200);
});

game.onRelease("fire", (game) => {
  const { state } = game;
  if (!state.loaded) return;
  // The motor swings the arm to its limit, and the stone goes on.
  state.hinge.speed = 4.2 + 2.8 * state.power;
  state.loaded = false;
  state.stones--;
  assets.twang.play(game);
  game.after(500, "lower");
  game.after(state.stones > 0 ? 2000 : 5000, "load");
});
game.on("lower", ({ state }) => (state.hinge.speed = -2));

game.onTouch(Stone, Beam, (game, _, __, { speed }) => speed > 60 && assets.thud.play(game));

for (const kind of [RigidBody, Ground]) {
  game.onCollide(Jar, kind, (game, jar, _, { speed }) => {
    if (speed < 70) return;
    jar.dead = true;
    game.state.score += 100 + 50 * game.state.stones;
    burst(game, centerOf(jar), { colors: ["#d9483b", "#fff"], speed: 90 });
    shake(game, 2);
    assets.smash.play(game);
    if (game.all(Jar).length === 0) game.after(1000, "win");
  });
}
game.on("win", ({ end }) => end("won"));

// biome-ignore format: a shape reads best on one line
game.onDraw((_, screen) => {
  screen.polygon([[0, GROUND], [120, 120], [210, 160], [330, 105], [400, 140], [400, GROUND]], "#a5cfd6");
  screen.polygon([[PIVOT.x - 14, GROUND], [PIVOT.x, PIVOT.y - 5], [PIVOT.x + 14, GROUND]], "#6b4428");
}, { layer: -1 });
game.onDraw(({ state }, screen) => {
  screen.text(`Stones ${state.stones}`, 6, 6, "#1d2b45");
  screen.rect(6, 18, 64, 6, "#fff");
  screen.rect(6, 18, 64 * state.power, 6, "#d9483b");
  screen.text(`Hold ${screen.keyName("fire")}, and let go. Break the jars!`, 200, 187, { align: "center" });
});

game.invariant("no jar sinks into the ground", ({ all }) => all(Jar).every((jar) => centerOf(jar).y < GROUND));

export default game;

import { Camera, centerOf, defineGame, Tiles } from "tickwright";
import { art, poses, scenery } from "./art.js";
import { climb } from "./climb.js";
import { dangers } from "./dangers.js";
import { effects } from "./effects.js";
import { Moth, Slug } from "./enemies.js";
import { Hero } from "./hero.js";
import { Crate, Gate, Lift, Plate, Stamp } from "./machines.js";
import { BEGUN } from "./messages.js";
import { GEM_COUNT, placesOf, ROOMS, roomAt } from "./mountain.js";
import { INK } from "./palette.js";
import { populate } from "./populate.js";
import { puzzles } from "./puzzles.js";
import { sounds, tunes } from "./sounds.js";
import { terrain } from "./terrain.js";
import { Beacon, Brazier, Door, Gem, Hazard, Key, Sign, Toadstool, Water } from "./things.js";
import { CELL, controls, HEIGHT, type Rules, type State, WIDTH } from "./types.js";
import { view } from "./view.js";

const ember: Rules = defineGame({
  name: "ember",
  title: "Ember",
  screen: { width: WIDTH, height: HEIGHT, background: INK, grid: CELL },
  controls,
  touch: { buttons: ["reset", "jump"] },
  page: { ending: false },
  kinds: {
    ...{ Hero, Slug, Moth, Crate, Gate, Lift, Plate, Stamp },
    ...{ Beacon, Brazier, Door, Gem, Hazard, Key, Sign, Toadstool, Water },
  },
  assets: { terrain, art, poses, scenery, ...sounds, ...tunes },
  setup(world): State {
    // Over the gates and stamps, which slide into the rock.
    const tiles = world.add(Object.assign(new Tiles(terrain), { layer: 1 }));
    for (const room of ROOMS) populate(world, room);
    const [{ x, y }] = placesOf(ROOMS[0], "E");
    const hero = world.add(Hero.at({ x, y }));
    world.camera = new Camera({
      follow: hero,
      rooms: ROOMS,
      deadZone: { width: 24, height: 40 },
      lookAhead: 32,
      lagMs: 140,
    });
    world.after(0, BEGUN);
    world.scenes.push("title");
    return {
      hero,
      tiles,
      room: 0,
      enteredAtMs: 0,
      checkpoint: { x, y },
      key: undefined,
      hint: undefined,
      resetHeldMs: 0,
      gems: 0,
      deaths: 0,
      score: 0,
      litAtMs: undefined,
    };
  },
});

for (const part of [climb, dangers, puzzles, effects, view]) part(ember);

ember.invariant("the hero is never inside a tile", ({ state }) => !state.tiles.blocks(state.hero));
ember.invariant("the hero is always in a room", ({ state }) => roomAt(centerOf(state.hero)) >= 0);
ember.invariant("no crate is inside a tile", ({ state, all }) => !all(Crate).some((one) => state.tiles.blocks(one)));
ember.invariant("every locked door has a key", ({ all }) => all(Key).length === all(Door).length);
ember.invariant("every gem is taken or waiting", ({ state, all }) => state.gems + all(Gem).length === GEM_COUNT);
ember.invariant("no plate has a negative load", ({ all }) => all(Plate).every(({ load }) => load >= 0));

export default ember;

// Small games for several players, for `fuzz` and `solve` to play.
import { Camera, defineGame, GameObject, overlaps } from "tickwright";

const controls = { left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"], fire: ["Space"] };
const screen = { width: 320, height: 240 };

class Hero extends GameObject {
  color = "gold";
  width = 12;
  height = 12;
}

const boxAt = (world, type, [x, y, width = 16, height = 16]) =>
  Object.assign(world.add(new GameObject(x, y, type)), { width, height, color: type === "plate" ? "red" : "gray" });

/** Heroes who walk among boxes, which are listed by type. The state does not hold them, and walls and shut doors stop them. */
function field({ players = 2, boxes = {}, split = false, isOpen = (_game, _door) => false }) {
  const game = defineGame({
    ...{ name: "field", screen, controls, players, kinds: { Hero } },
    setup(world) {
      for (const [type, list] of Object.entries(boxes)) for (const box of list) boxAt(world, type, box);
      for (const player of world.players) {
        const follow = world.add(new Hero(20, 60 + 16 * player.index));
        if (split) player.camera = new Camera({ follow });
      }
      return { shots: 0 };
    },
  });
  game.onUpdate((game) => {
    const stops = [...game.all("wall"), ...game.all("door").filter((_, i) => !isOpen(game, i))];
    for (const { index, input } of game.players) {
      const hero = game.all(Hero)[index];
      for (const [axis, by, most] of [
        ["x", input.axis("left", "right"), 308],
        ["y", input.axis("up", "down"), 228],
      ]) {
        const to = { ...hero, [axis]: Math.max(0, Math.min(most, hero[axis] + 2 * by)) };
        if (!stops.some((box) => overlaps(to, box) && !overlaps(hero, box))) hero[axis] = to[axis];
      }
    }
  });
  return game;
}

/** The heroes who are on a box. */
const on = ({ all }, box) => all(Hero).filter((hero) => overlaps(hero, box));

const winsWhen = (game, test) => game.onUpdate((each) => test(each) && each.end("won"));

const PLATES = [
  [280, 20],
  [270, 200],
  [150, 110],
  [30, 210],
];

/** Each plate must be stood on at once, and nothing in the state says that one is. */
export const plates = (players, more = {}) =>
  winsWhen(field({ players, boxes: { plate: PLATES.slice(0, players), wall: [[90, 40, 10, 160]] }, ...more }), (game) =>
    game.all("plate").every((plate) => on(game, plate).length > 0),
  );

/** A door that is open while a plate on either side of it is stood on. Both must get to the exit beyond. */
export const airlock = () =>
  winsWhen(
    field({
      boxes: {
        ...{
          plate: [
            [60, 200],
            [200, 20],
          ],
          exit: [[280, 190, 24, 24]],
        },
        ...{
          wall: [
            [150, 0, 12, 100],
            [150, 140, 12, 100],
          ],
          door: [[150, 100, 12, 40]],
        },
      },
      isOpen: (game) => game.all("plate").some((plate) => on(game, plate).length > 0),
    }),
    (game) => on(game, game.all("exit")[0]).length === 2,
  );

/** Two switches, at which both must hold fire at once. */
export const switches = () =>
  winsWhen(field({ boxes: { plate: PLATES.slice(0, 2) } }), (game) =>
    game
      .all("plate")
      .every((plate) =>
        game.players.some(({ index, input }) => input.held("fire") && on(game, plate).includes(game.all(Hero)[index])),
      ),
  );

/** Two plates on a grid, where a press is a step, and places are plain lists with a number for each player. */
export function grid() {
  const game = defineGame({ name: "grid", screen, controls, players: 2, setup: () => ({ x: [0, 0], y: [0, 1] }) });
  for (const [action, axis, by] of [
    ["left", "x", -1],
    ["right", "x", 1],
    ["up", "y", -1],
    ["down", "y", 1],
  ])
    game.onPress(
      action,
      ({ state }, { index }) => (state[axis][index] = Math.max(0, Math.min(7, state[axis][index] + by))),
    );
  return winsWhen(game, ({ state }) => `${state.x} ${state.y}` === "6,2 3,5");
}

/** A game with nothing to it, for a fault to be planted in. */
export const bare = (players, setup = () => ({})) => defineGame({ name: "bare", screen, controls, players, setup });

import { burst, Camera, GameObject, shake, sprite } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { blank } from "../../tests/helpers/games.js";
import { ColorCheck } from "./color-check.js";
import { onDisplay } from "./commands.js";
import { DrawList } from "./draw-list.js";
import { drawingOf } from "./show.js";

const commandsOf = ({ engine, show }, scale = 1) => drawingOf(engine, show, scale).commands;
const placeOf = ({ placing, x, y }) => onDisplay(placing, x, y).map((each) => Math.round(each * 1e6) / 1e6 + 0);

test("a frame is a list of commands, back to front, each of which knows where on the display it lies", () => {
  const picture = sprite("ab", { a: "red", b: "blue" });
  class Label extends GameObject {
    draw(screen) {
      screen.text(7, 1, 2, "gold");
    }
  }
  const game = blank({ assets: { picture }, kinds: { Label } });
  game.onDraw((_, screen) => screen.circle(3, 4, 5, { stroke: "lime" }), { layer: -1 });
  const run = simulate(game);
  run.game.add(
    Object.assign(new GameObject(100, 100), { sprite: picture, layer: 1, opacity: 0.5, rotation: Math.PI / 2 }),
  );
  run.game.add(new Label(110, 120));
  run.game.camera = new Camera({ x: 100, y: 100, zoom: 2 });
  const commands = commandsOf(run, 3);
  expect(commands).toMatchObject([
    { type: "circle", radius: 5, fill: undefined, stroke: "lime", placing: { scale: 3 } },
    { type: "text", text: "7", color: "gold", placing: { scale: 6, opacity: 1, upright: true } },
    { type: "image", from: [0, 0, 2, 1], width: 16, placing: { scale: 6, opacity: 0.5, upright: true } },
  ]);
  // A quarter turn takes the picture's top left corner to the top right of its box.
  expect(commands.map(placeOf)).toEqual([
    [9, 12],
    [480 + 11 * 6, 360 + 22 * 6],
    [480 + 16 * 6, 360],
  ]);
});

test("groups nest, `visible` undoes them, and one that throws is still left", () => {
  const screen = new DrawList({ width: 100, height: 50 }, 2);
  screen.group({ x: 10, flipX: true, opacity: 0.5 }, () =>
    screen.group({ y: 5, scale: 2, opacity: 0.5 }, () => {
      expect([screen.visible, screen.scale]).toEqual([{ x: -45, y: -2.5, width: 50, height: 25 }, 4]);
      screen.rect(1, 1, 1, 1);
    }),
  );
  expect(() => screen.group({ x: 50 }, () => screen.no.such)).toThrow(TypeError);
  screen.rect(1, 1, 1, 1);
  expect(screen.commands.map((command) => [...placeOf(command), command.placing.opacity])).toEqual([
    [16, 14, 0.25],
    [2, 2, 1],
  ]);
});

test("a command keeps what it was given, though the game goes on to change it", () => {
  const screen = new DrawList({ width: 9, height: 9 }, 1);
  const [points, paint] = [
    [
      [0, 0],
      [1, 1],
    ],
    { fill: "red" },
  ];
  screen.polygon(points, paint);
  [points[1][0], paint.fill] = [5, "blue"];
  expect(screen.commands).toMatchObject([
    {
      points: [
        [0, 0],
        [1, 1],
      ],
      fill: "red",
    },
  ]);
});

test.each([
  ["push", true, []],
  ["push", false, ["gold", "navy"]],
  ["replace", false, []],
])(
  "sparks and shakes stay in the scene where they began, on a %s in the same tick (opaque: %s)",
  (change, opaque, under) => {
    const game = blank().onPress("fire", (run) => {
      burst(run, { x: 9, y: 9 }, { count: 1, colors: ["gold"] });
      shake(run, 20);
      run.scenes[change]("next");
    });
    game
      .scene("next", { opaque })
      .onDraw((_, screen) => screen.rect(0, 0, 9, 9, "navy"), { fixedToScreen: false, layer: 0 });
    const commands = commandsOf(simulate(game).tap("fire").step(2));
    expect(commands.map(({ fill }) => fill)).toEqual(under.length > 0 ? under : ["navy"]);
    expect(placeOf(commands.at(-1))).toEqual([0, 0]);
  },
);

test("a colour that a canvas would ignore gets one hint, and any that it would take gets none", () => {
  const hints = [];
  const check = new ColorCheck((hint) => hints.push(hint));
  const good = [
    "tomato",
    " DarkRed ",
    "transparent",
    "#abc",
    "#ABCD",
    "#a1b2c3",
    "#a1b2c3d4",
    "rgba(1, 2, 3, .5)",
    "hsl(9 9% 9%)",
    "oklch(.5 .1 20)",
  ];
  for (const color of [
    ...good,
    undefined,
    "tomatoe",
    "tomatoe",
    "light blue",
    "ff0000",
    "#12345",
    "rbg(1,2,3)",
    "rgb(NaN,0,0)",
  ])
    check.check(color);
  expect(hints).toEqual([
    '"tomatoe" is not a colour. Did you mean "tomato"?',
    '"light blue" is not a colour. Did you mean "lightblue"?',
    '"ff0000" is not a colour. Did you mean "#ff0000"?',
    expect.stringContaining('"#12345" is not a colour. Write a name'),
    expect.stringContaining('"rbg(1,2,3)" is not a colour. Write a name'),
    expect.stringContaining('"rgb(NaN,0,0)" is not a colour.'),
  ]);
});

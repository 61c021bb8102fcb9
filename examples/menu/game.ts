// A shop: buttons, a conversation and menus. All work by keys, pad, pointer and touch, and a screen reader follows them.
import { addButtons, addDialogue, addMenu, Button, defineGame, drawBar, drawPanel, sprite } from "tickwright";

const smith = sprite(
  `...hhhhhh... ..hhhhhhhh.. ..hffffffh.. ..fkffffkf.. ..ffffffff.. ..hffnnffh..
   ..hhhhhhhh.. ..hhhnnhhh.. .bbhhhhhhbb. bbbahhhhabbb bbbaahhaabbb bbbaaaaaabbb`,
  { h: "#c9622f", f: "#f6c79b", k: "#223", n: "#d98f6b", b: "#4a6fb5", a: "#6b4a34" },
);
const PRICES = { Rope: 2, Lamp: 3, Boots: 4, Map: 5, Sword: 9, Shield: 10, Helmet: 12, Crown: 99 };

const game = defineGame({
  name: "menu",
  screen: { width: 320, height: 200, background: "#26203a" },
  controls: {
    ...{ up: ["ArrowUp"], down: ["ArrowDown"], left: ["ArrowLeft"], right: ["ArrowRight"] },
    ...{ choose: ["Space", "Enter"], back: ["KeyX"] },
  },
  assets: { smith },
  setup(world) {
    for (const [i, label] of ["Talk", "Shop", "Settings"].entries())
      world.add(new Button(40 + 84 * i, 100, label, label, { width: 72 }));
    return { gold: 10, owned: [] as string[], warmth: 6, sign: true };
  },
});
const keys = { up: "up", down: "down", left: "left", right: "right", confirm: "choose" } as const;

addButtons(game, keys);
game.on("Shop", ({ scenes }) => scenes.push("shop"));
game.on("Settings", ({ scenes }) => scenes.push("settings"));

const talk = addDialogue(game, keys);
game.on("Talk", (game) =>
  talk(game, {
    ...{
      speaker: "Smith",
      portrait: smith,
      text: "You look like someone with a long road ahead. What can I do for you?",
    },
    choices: [
      { label: "Any news?", reply: "Wolves on the north road. I would not go without a sword.", again: true },
      { label: "Any work?", answer: "work", reply: "Sweep the yard, and here are five coins." },
      { label: "I am off", answer: "leave", disabled: !game.state.owned.includes("Sword") },
    ],
  }),
);
game.onResume(({ state, end }, answer) => {
  if (answer === "work") state.gold = Math.min(100, state.gold + 5);
  if (answer === "leave") end("won");
});

const box = { ...keys, cancel: "back", panel: true, showTitle: true } as const;
addMenu(game.scene("shop"), {
  ...box,
  title: ({ state }) => `${state.gold} gold to spend`,
  rows: 4,
  empty: "Sold out",
  items: ({ state }) =>
    Object.entries(PRICES)
      .filter(([name]) => !state.owned.includes(name))
      .map(([name, price]) => ({
        label: name,
        aside: `${price} gold`,
        disabled: price > state.gold,
        choose() {
          state.gold -= price;
          state.owned.push(name);
        },
      })),
});
addMenu(game.scene("settings"), {
  ...box,
  title: "Settings",
  items: ({ state }) => [
    { label: "Fire", value: state.warmth, max: 10, change: (_, value) => (state.warmth = value) },
    { label: "Sign", checked: state.sign, choose: () => (state.sign = !state.sign) },
  ],
});

game.onDraw(({ state }, screen) => {
  if (state.sign) screen.text("The Forge", 160, 28, { size: 24, align: "center", color: "#ffd35c", outline: "#000" });
  drawBar(screen, { x: 100, y: 66, width: 120, height: 6 }, state.warmth / 10, "#ff7a3c");
  drawPanel(screen, { x: 40, y: 140, width: 240, height: 44 });
  screen.text(`${state.gold} gold. ${state.owned.join(", ")}`, 50, 150, { width: 220 });
});

export default game;

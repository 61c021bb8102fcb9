// Run an errand for the villagers, and get into the old cellar. Space talks, and turns the page.
import { addMenu, defineGame, type Point } from "tickwright";

const CODE = 4817;
const PLACES = [
  { name: "Ada", x: 60, y: 60, color: "orchid" },
  { name: "Bram", x: 270, y: 130, color: "wheat" },
  { name: "Cleo", x: 40, y: 150, color: "turquoise" },
  { name: "Cellar", x: 250, y: 30, color: "#4e342e" },
];
type Talk = { pages: string[]; choices?: Record<string, string>; gives?: string };
const TALKS: Record<string, Talk> = {
  ada: { pages: ["Morning!", "Cleo is ill. Will you help?"], choices: { No: "shrug", Yes: "quiz" } },
  quiz: { pages: ["Good.", "What cures a cough?"], choices: { Nettles: "shrug", Cheese: "shrug", Honey: "note" } },
  note: { pages: ["Just so.", "Take this note to Bram."], gives: "note" },
  shrug: { pages: ["Hm. Come back when you have thought about it."] },
  busy: { pages: ["Not now, the bees are swarming."] },
  bram: { pages: ["A note from Ada?", "What do you need?"], choices: { Wax: "shrug", Honey: "honey" } },
  honey: { pages: ["Mind, it's sticky."], gives: "honey" },
  cough: { pages: ["(Cough, cough.)"] },
  cleo: { pages: ["Honey! Bless you.", "How can I repay you?"], choices: { "No need": "bye", "The cellar": "lamp" } },
  bye: { pages: ["You are too kind."], choices: { Goodbye: "rest", "Well, the cellar...": "lamp" } },
  rest: { pages: ["I shall have a nap, then."] },
  lamp: { pages: [`The code is ${CODE}.`, "Take my lamp. It's dark down there."], gives: "lamp" },
  dark: { pages: ["The door is open, but it's too dark to go down."] },
};

const game = defineGame({
  name: "village",
  screen: { width: 320, height: 240, background: "#6aa84f" },
  controls: {
    ...{ left: ["ArrowLeft"], right: ["ArrowRight"], up: ["ArrowUp"], down: ["ArrowDown"], ok: ["Space", "Enter"] },
    ...Object.fromEntries([..."0123456789"].map((digit) => [`digit${digit}`, [`Digit${digit}`]])),
  } as Record<string, string[]>,
  setup({ scenes }) {
    scenes.push("title");
    const [hero, talk] = [
      { x: 160, y: 110, frame: 0 },
      { id: "ada", page: 0, choice: 0 },
    ];
    return { hero, talk, items: new Set<string>(), typed: "", tries: 0, doorOpen: false };
  },
});

const [title, talk, keypad] = [game.scene("title", { opaque: true }), game.scene("talk"), game.scene("keypad")];
title.onDraw((_, screen) => screen.text("Little Wending", 160, 60, { size: 24, align: "center" }));
addMenu(title, {
  ...{ title: "Little Wending", x: 160, y: 130, up: "up", down: "down", confirm: "ok" },
  items: [
    { label: "New game", choose: ({ scenes }) => scenes.pop() },
    { label: "Quit", choose: ({ end }) => end("quit") },
  ],
});

const beside = (a: Point, b: Point, reach: number) => Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < reach;
game.onUpdate(({ state: { hero }, input }) => {
  const to = { x: hero.x + 1.5 * input.axis("left", "right"), y: hero.y + 1.5 * input.axis("up", "down") };
  if (to.x < 6 || to.x > 314 || to.y < 6 || to.y > 234 || PLACES.some((place) => beside(place, to, 12))) return;
  if (to.x !== hero.x || to.y !== hero.y) Object.assign(hero, to, { frame: (hero.frame + 1) % 20 });
});
game.onPress("ok", ({ state, scenes, end }) => {
  const name = PLACES.find((place) => beside(place, state.hero, 24))?.name;
  if (!name) return;
  if (name === "Cellar" && !state.doorOpen) return scenes.push("keypad");
  if (name === "Cellar" && state.items.has("lamp")) return end("won");
  const [Bram, Cleo] = [state.items.has("note") ? "bram" : "busy", state.items.has("honey") ? "cleo" : "cough"];
  state.talk = { id: { Ada: "ada", Bram, Cleo }[name] ?? "dark", page: 0, choice: 0 };
  scenes.push("talk");
});
game.onDraw(({ state: { hero, items } }, screen) => {
  screen.rect(0, 100, 320, 20, "#c9b37e");
  for (const { name, x, y, color } of PLACES) {
    screen.rect(x - 6, y - 8, 12, 16, color);
    screen.text(name, x, y - 20, { align: "center" });
  }
  screen.circle(hero.x, hero.y - (hero.frame < 10 ? 0 : 1), 6, "crimson");
  screen.text([...items].join("  "), 4, 4);
});

const choicesOf = ({ id, page }: { id: string; page: number }) =>
  page === TALKS[id].pages.length - 1 ? Object.entries(TALKS[id].choices ?? {}) : [];
talk.onPress("up", ({ state }) => state.talk.choice > 0 && state.talk.choice--);
talk.onPress("down", ({ state }) => state.talk.choice < choicesOf(state.talk).length - 1 && state.talk.choice++);
talk.onPress("ok", ({ state, scenes }) => {
  const { pages, gives } = TALKS[state.talk.id];
  if (state.talk.page < pages.length - 1) return void state.talk.page++;
  if (gives) state.items.add(gives);
  const chosen = choicesOf(state.talk)[state.talk.choice];
  if (chosen) state.talk = { id: chosen[1], page: 0, choice: 0 };
  else scenes.pop();
});
talk.onDraw(({ state }, screen) => {
  const lines = choicesOf(state.talk).map(([label], i) => `${i === state.talk.choice ? "►" : " "} ${label}`);
  screen.rect(8, 170, 304, 62, "#123");
  screen.text([TALKS[state.talk.id].pages[state.talk.page], ...lines].join("\n"), 14, 176, { width: 292 });
});

for (const digit of "0123456789") {
  keypad.onPress(`digit${digit}`, ({ state, scenes }) => {
    state.typed += digit;
    if (state.typed.length < 4) return;
    state.tries++;
    state.doorOpen = Number(state.typed) === CODE;
    state.typed = "";
    if (state.doorOpen) scenes.pop();
  });
}
keypad.onPress("ok", ({ state, scenes }) => {
  state.typed = "";
  scenes.pop();
});
keypad.onDraw(({ state }, screen) => {
  screen.rect(110, 95, 100, 40, "#222");
  screen.text(state.typed.padEnd(4, "_"), 160, 103, { size: 24, align: "center", color: "lime" });
});

game.invariant("a whole code is never left on the keypad", ({ state }) => state.typed.length < 4);
game.invariant(
  "there is no honey without the note",
  ({ state: { items } }) => items.has("note") || !items.has("honey"),
);

export default game;

import { addDialogue, createRandom, sprite } from "tickwright";
import { simulate } from "tickwright/testing";
import { expect, test } from "vitest";
import { clickOn, commandsOf, taps, textsOf } from "../../../tests/helpers/drawn.js";
import { blank } from "../../../tests/helpers/games.js";

const face = sprite("ff ff", { f: "pink" });
const controls = { up: ["ArrowUp"], down: ["ArrowDown"], ok: ["Space", "PointerPrimary"], talk: ["KeyT"] };

/** A game that gives `start` the way to talk on a press, and logs the answers. */
function gameWith(start, options = {}) {
  const game = blank({ controls, assets: { face } });
  const talk = addDialogue(game, { up: "up", down: "down", confirm: "ok", ...options });
  game.onPress("talk", (game) => (typeof start === "function" ? start(game, talk) : talk(game, start)));
  return game.onResume(({ state }, answer) => state.log.push(answer));
}
const talking = (...parts) => taps(simulate(gameWith(...parts)), "talk");
const INSTANT = { lettersPerSecond: Infinity };

const SHOP = [
  {
    ...{ speaker: "Smith", portrait: face, text: "Well?" },
    choices: [
      { label: "Steal", disabled: true },
      { label: "News?", reply: ["Wolves.", { speaker: "Boy", text: "Big ones." }], again: true },
      { label: "Buy", reply: { text: "Which?", choices: ["Axe", { label: "Sword", answer: { price: 9 } }] } },
    ],
  },
  "Farewell.",
];

test("words are typed out and spoken once, and a press finishes them before it turns the page", () => {
  let blips = 0;
  const run = talking([{ speaker: "Ann", text: "Hello there." }, "Bye."], {
    lettersPerSecond: 30,
    onType: () => blips++,
  });
  expect([textsOf(run.step(10)), blips]).toEqual([["Ann", "Hello"], 5]);
  expect(textsOf(taps(run, "ok"))).toEqual(["Ann", "Hello there.", "►"]);
  expect(textsOf(taps(run, "ok").step(60))).toEqual(["Ann", "Bye.", "►"]);
  expect([taps(run, "ok").state.log, run.said]).toEqual([[undefined], ["Ann: Hello there. (more)", "Ann: Bye."]]);
});

test("choices branch, come round again and rejoin, and the last answer reaches the scene beneath", () => {
  const run = taps(talking(SHOP, INSTANT), "up ok down ok ok ok down ok down ok ok");
  expect(run.said).toEqual([
    ...[
      "Smith: Well?",
      "News?, 2 of 3.",
      "Steal, unavailable, 1 of 3.",
      "Steal, unavailable, 1 of 3.",
      "News?, 2 of 3.",
    ],
    ...["Smith: Wolves. (more)", "Boy: Big ones. (more)", "Smith: Well?", "News?, 2 of 3.", "Buy, 3 of 3."],
    ...["Which?", "Axe, 1 of 2.", "Sword, 2 of 2.", "Smith: Farewell."],
  ]);
  expect(run.state.log).toEqual([{ price: 9 }]);
});

test("the pointer alone does it all, one step a click, and a click beside the choices picks none", () => {
  const run = talking({ text: "Well?", choices: Array.from({ length: 20 }, (_, i) => `Door ${i + 1}.`) });
  run.click(5, 5).step().click(5, 5).step();
  while (!textsOf(run).includes("Door 20.")) clickOn(run, "↓");
  expect(clickOn(run, "Door 20.").state.log).toEqual(["Door 20."]);
});

test.each([{}, { place: "top", rows: 2 }, { size: 16 }])("pages lose no words, and keep to the box: %o", (looks) => {
  const random = createRandom(3);
  const text = Array.from({ length: 120 }, () => "é".repeat(random.int(1, 9))).join(" ");
  const run = talking({ portrait: face, speaker: "A", text }, { ...INSTANT, ...looks });
  for (; run.game.scenes.current === "dialogue"; taps(run, "ok"))
    for (const { text, x, y, size } of commandsOf(run).filter((command) => command.text))
      expect([x + text.length * size * 0.75 <= 316, y + size <= 236]).toEqual([true, true]);
  expect(run.said.map((page) => page.slice(3).replace(" (more)", "")).join(" ")).toBe(text);
});

test("an emoji is typed whole", () => {
  expect(textsOf(talking("👩‍👩‍👧 hi", { lettersPerSecond: 60 }).step())).toEqual(["👩‍👩‍👧"]);
});

test("what is said in one tick is one conversation, which many presses in a tick end once", () => {
  const run = talking((game, talk) => ["One", "Two"].map((words) => talk(game, words, words)));
  for (let i = 0; i < 9; i++) run.tap("ok");
  expect([run.step().said, run.state.log]).toEqual([["One (more)", "Two"], ["Two"]]);
  expect(talking([]).state.log).toEqual([undefined]);
});

test("setup can talk, and an answer can lead to more", () => {
  const game = blank({ controls, setup: (world) => talk(world, "Once upon a time", "intro") });
  const talk = addDialogue(game, { up: "up", down: "down", confirm: "ok", ...INSTANT });
  game.onResume((game, result) => result === "intro" && talk(game, "The end"));
  expect(taps(simulate(game), "ok").said).toEqual(["Once upon a time", "The end"]);
});

test("words that a run ended on are not heard after a rewind", () => {
  const game = gameWith((game, talk) => {
    game.scenes.pop();
    if (game.input.held("up")) game.end("lost");
    talk(game, game.input.held("up") ? "Lost" : "Kept");
  });
  const run = simulate(game);
  const start = run.snapshot();
  run.press("up").tap("talk").step().restore(start).tap("talk").step();
  expect(run.said).toEqual(["Kept"]);
});

test("at any moment it saves, rewinds and replays", () => {
  const game = gameWith(SHOP);
  const [run, random] = [simulate(game), createRandom(1)];
  for (let i = 0; i < 150; i++) {
    const [copy, before] = [simulate(game, { save: run.save() }), run.snapshot()];
    const [action, ticks] = [random.pick(["talk", "ok", "ok", "down"]), random.int(1, 4)];
    const hash = run.tap(action).step(ticks).hash();
    expect([copy, run.restore(before)].map((each) => each.tap(action).step(ticks).hash())).toEqual([hash, hash]);
  }
  expect([run.state.log.length > 0, run.replay()]).toEqual([true, expect.any(String)]);
});

test("a choice may be disabled by a function or left out, and one remark may be used twice", () => {
  const bye = { text: "Bye." };
  const choices = [
    false,
    { label: "No", disabled: () => 1, reply: bye },
    { label: "Yes", disabled: () => false, reply: bye },
  ];
  expect(taps(talking([false, { text: "Well?", choices }], INSTANT), "ok ok").state.log).toEqual(["Yes"]);
});

test("an answer that was given outlasts a later label, but not a later answer", () => {
  const buy = (choice) => ({
    text: "Well?",
    choices: [{ label: "Buy", answer: "buy", reply: { text: "Here.", choices: [choice] } }],
  });
  const heard = (choice) => taps(talking(buy(choice), INSTANT), "ok ok").state.log;
  expect([heard("Thanks"), heard({ label: "No", answer: null })]).toEqual([["buy"], [null]]);
});

test("two presses in a tick ask once", () => {
  const run = simulate(gameWith(["Hi.", { text: "Buy?", choices: ["Yes"] }], INSTANT));
  expect(taps(run.tap("talk").tap("talk").step(), "ok ok").state.log).toEqual(["Yes"]);
});

test("a loaded game speaks its page, and is none the different for it", () => {
  const game = gameWith(SHOP, INSTANT);
  const run = taps(simulate(game), "talk down");
  const copy = simulate(game, { save: run.save() }).step(2);
  expect([copy.said, copy.hash()]).toEqual([["Smith: Well?", "Buy, 3 of 3."], run.step(2).hash()]);
});

const LOOP = { text: "Hi", choices: ["Bye"] };
LOOP.choices.push({ label: "What?", reply: ["I said,", LOOP] });

test.each([
  [5, "A dialogue cannot say 5"],
  [{ speaker: "Ann" }, "A remark's text is undefined"],
  [{ text: 5 }, "A remark's text is 5"],
  [{ text: "Hi", options: ["Yes"] }, 'has "options", which a dialogue does not know. Did you mean "choices"?'],
  [{ text: "Hi", name: "Ann" }, 'Did you mean "speaker"?'],
  [{ text: "Hi", choices: [{ label: "Yes", choose() {} }] }, "act on that in onResume"],
  [{ text: "Hi", choices: [{ label: "Buy", answer: 1, again: true }, "Bye"] }, 'has an answer and "again"'],
  [LOOP, "A reply leads back to the speech that it is in"],
  [(_, talk) => talk(blank(), "Hi"), "not its definition"],
  [{ text: "Hi", choices: "Yes" }, 'The choices after "Hi" must be a list'],
  [{ text: "Hi", choices: [{ text: "Yes" }] }, 'Did you mean "label"?'],
  [{ text: "Hi", choices: [{ label: "Yes", again: true }] }, "the player would be stuck"],
  [{ text: "Hi", portrait: "face" }, 'The portrait for "Hi" is "face"'],
  [(_, talk) => talk("Hi"), "give the game first"],
  [({ scenes }) => scenes.push("dialogue"), 'The scene "dialogue" has nothing to say'],
])("a mistake is named: %#", (speech, words) => {
  expect(() => talking(speech)).toThrow(words);
});

test("a dialogue needs a game, with a screen", () => {
  const keys = { up: "left", down: "right", confirm: "fire" };
  expect(() => addDialogue(blank().scene("talk"), keys)).toThrow("makes a scene of its own");
  expect(() => addDialogue(blank({ screen: undefined }), keys)).toThrow("has no screen");
  expect(() => addDialogue(blank())).toThrow("needs its actions");
  const game = blank();
  addDialogue(game, keys);
  expect(() => addDialogue(game, keys)).toThrow('already a dialogue in the scene "dialogue"');
});

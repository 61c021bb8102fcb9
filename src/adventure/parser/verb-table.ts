// Every verb that the parser knows. An underscore is a noun, a bar separates phrasings, and a slash separates
// words that can stand in one place. `_2` before `_1` says that the nouns come the other way round.

import type { ReplyKey } from "../rules/replies.js";
import { fileUnder } from "../world/names.js";

/** Commands about the game, which take no turn in it. */
export const META = ["help", "exits", "undo", "again", "save", "restore", "restart", "quit"];

/** Basic commands with a noun left out, which the parser infers or asks for. */
export const UNFINISHED = ["take", "drop", "examine", "talk", "hug", "fight", "fight with _", "fight _", "go"];

/**
 * The basic forms, and the other ways to say them, by which an author's rules are read too. Those after a tilde are
 * loose: they give way to an author's own command, so that "read note" may differ from "examine note".
 */
export const BASIC = {
  look: "l|look around",
  inventory: "i|inv|backpack|take inventory",
  wait: "z",
  "examine _": "x _|look at _|l at _|look _|l _|~inspect _|~read _|~search _|~look in _|~look on _|~check _",
  "take _":
    "get _|grab _|pick up _|pick _ up|take _ from _|get _ from _|take _ off _|take _ out of _|~remove _ from _|~carry _",
  "drop _": "put down _|put _ down|~discard _|~leave _",
  "put _ in _":
    "put _ on _|place _ in _|place _ on _|~insert _ in _|~hang _ on _|~hang up _ on _|~drop _ in _|~drop _ on _",
  "talk to _": "talk _|talk with _|speak to _|speak with _|~greet _|~ask _|~ask _ about _|~tell _ about _",
  "hug _": "~embrace _",
  "fight _": "attack _|~kill _|~hit _",
  "fight _ with _": "attack _ with _|~kill _ with _|~hit _ with _",
  "fight with _": "attack with _",
  take: "get|grab|pick up",
  drop: "",
  examine: "x|look at",
  talk: "speak|talk to",
  hug: "",
  fight: "attack",
  go: "walk|go to",
  help: "~commands|~h",
  exits: "~directions",
  undo: "",
  again: "g",
  save: "~save game",
  restore: "~load|~restore game|~load game",
  restart: "",
  quit: "~q|~exit|~quit game",
};

/** Verbs that players swap freely. Each stands in for another only where the author has not told them apart. */
export const KINDRED = [
  "push press",
  "pull tug yank",
  "close shut",
  "light ignite",
  "give offer hand",
  "turn switch",
  "break smash",
  "wear don",
  "climb scale",
  "eat devour",
  "drink sip",
];

/** More ways to say some forms. They come last, and an author's rule in these words is a command of its own. */
export const MORE_WAYS: Record<string, string> = {
  look: "where am i|look/l/examine/x room/here|look/l at room|look/l at the room|examine/x the room",
  inventory: "inventory tall/wide",
  "examine _": "watch/describe/study _|look/l in/on/through _|examine/x _ on/in _",
  "take _":
    "hold/remove/peel/steal/pick _|peel off _|get/remove _ off _|get/remove _ out of _|pick up _ from _|take/get _ on/in _",
  "drop _": "set/lay down _|set/lay _ down|put/place/drop _ on floor/ground|put/place/drop _ on the floor/ground",
  "put _ in _": "transfer _ to _|drop _ down _|set/lay/throw/discard _ in/on _|put/place/lay _ across/over _",
  "open _": "lift/raise _",
  talk: "hello/hi|say hello/hi",
  "talk to _": "_ , hello/hi|say hello/hi to _|chat to/with _",
  "fight _": "punch/thump/kick/murder/torture/strike _",
  "fight _ with _": "punch/thump/murder/strike _ with _",
};

/** One form of a standard verb. */
export interface Usage {
  /** What is said when no rule covers it. */
  reply: ReplyKey;
  /** The other ways to say it. */
  ways: string;
  /** Which noun may be any words at all. */
  text?: number;
  /** Which noun must be a character. */
  person?: number;
  /** True if the first noun must be carried. */
  held?: boolean;
  /** True if a character would object to having it done to them. */
  rude?: boolean;
}

const use = (reply: ReplyKey, ways = "", more: Partial<Usage> = {}): Usage => ({ reply, ways, ...more });
const rude = (reply: ReplyKey, ways = ""): Usage => use(reply, ways, { rude: true });

const BREAK = "smash/crack/destroy/wreck/hit/kick/punch/thump/strike/attack";
const PRY = "pry/prise/prize/lever/jemmy/force";
const SWITCH = "turn/switch/rotate/twist/screw/unscrew";

/** The verbs that players bring from other games, under the names by which `words` replaces them. */
const STANDARD: Record<string, Record<string, Usage>> = {
  open: { "open _": rude("cantOpen", "unwrap/uncover/undo _|open up _|open _ up") },
  close: { "close _": rude("cantClose", "shut/cover _|close/shut up _|close/shut _ up") },
  unlock: {
    "unlock _": use("noLock"),
    "unlock _ with _": use("noLock", `open/${PRY} _ with _|${PRY} open/apart _ with _|${PRY} _ open/apart with _`),
  },
  lock: { "lock _": use("noLock", "lock up _"), "lock _ with _": use("noLock") },
  wear: { "wear _": rude("cantWear", "don _|put on _|put _ on") },
  takeOff: { "take off _": use("notWorn", "take _ off|remove/shed/doff/disrobe _") },
  ask: {
    "ask _ about _": use("noTopic", "talk/speak to/with _ about _|_ , tell me about _", {
      text: 1,
      person: 0,
    }),
    "tell _ about _": use("noTopic", "", { text: 1, person: 0 }),
  },
  askAbout: { "ask about _": use("noAnswer", "talk/speak about _", { text: 0 }) },
  askFor: { "ask _ for _": use("wontGive", "_ , give me _|_ , give _ to me", { text: 1, person: 0 }) },
  order: { "tell _ to _": use("wontObey", "ask/order _ to _|_ , _", { text: 1, person: 0 }) },
  say: {
    "say _": use("noAnswer", "answer/shout/whisper/yell _", { text: 0 }),
    "say _ to _": use("noAnswer", "answer/shout/speak/whisper _ to _", { text: 0, person: 1 }),
    shout: use("noAnswer", "yell/scream/call"),
  },
  give: {
    "give _ to _": use(
      "unwanted",
      "feed/offer/pay/hand _ to _|give/hand over _ to _|give/feed/offer/pay/hand _2 _1|feed/pay _2 with _1",
      { person: 1, held: true },
    ),
  },
  show: {
    "show _ to _": use("unimpressed", "display/present _ to _|show/display/present _2 _1", { person: 1, held: true }),
  },
  kiss: { "kiss _": rude("kiss") },
  wake: {
    "wake _": use("wake", "awake/awaken/rouse _|wake/awake/awaken up _|wake/awake/awaken _ up", { person: 0 }),
    wake: use("awake", "awake/awaken|wake/awake/awaken up"),
  },
  follow: { "follow _": use("whichWay", "chase _"), back: use("whichWay", "go back|return") },
  enter: {
    "enter _": use("cantEnter", "cross/board _|go/walk/run/get/climb in/through _|get on _", { text: 0 }),
    enter: use("cantEnter", "get in/on|cross"),
  },
  leave: {
    "get out of _": use("whichWay", "exit/leave _|get off/down _|go/climb out of _", { text: 0 }),
    leave: use("whichWay", "get out/off/down"),
  },
  climb: {
    "climb _": use("cantClimb", "scale _|climb/scale up/over/on _|go/walk up _", { text: 0 }),
    climb: use("cantClimb", "climb up"),
  },
  climbDown: {
    "climb down _": use("cantClimb", "descend _|go/walk/slide down _", { text: 0 }),
    "climb down": use("cantClimb", "descend"),
  },
  sit: {
    "sit on _": rude("sit", "sit/lie on/in _|sit/lie on top of _|sit/lie down on _"),
    sit: use("sit", "sit/lie down"),
  },
  stand: { "stand on _": rude("cantClimb"), stand: use("stand", "stand/get up") },
  jump: { "jump over _": use("jump", "jump/hop/skip over/on/in/off _"), jump: use("jump", "hop/skip/leap") },
  swim: { "swim in _": use("swim", "dive in _"), swim: use("swim", "dive") },
  lookUnder: { "look under _": rude("nothingThere", "l/search/feel under _|look/l underneath _|lift _") },
  lookBehind: { "look behind _": use("nothingThere", "l/search behind _") },
  consult: {
    "consult _ about _": use("nothingThere", "consult _ on _|look up _2 in _1|read about _2 in _1|read _2 in _1", {
      text: 1,
    }),
  },
  listen: { "listen to _": use("listen", "listen/hear _|listen at _"), listen: use("listen", "hear") },
  smell: { "smell _": use("smell", "sniff _"), smell: use("smell", "sniff") },
  touch: { "touch _": rude("touch", "feel/stroke/pat/pet _") },
  taste: { "taste _": rude("taste", "lick _") },
  eat: { "eat _": rude("cantEat", "devour/bite _") },
  drink: { "drink _": rude("cantDrink", "sip/swallow _|drink/sip from _") },
  use: { "use _": rude("useHow"), "use _ on _": use("useHow", "use _ with/in _") },
  push: {
    "push _": rude("push", "press/move/shift/clear/shove _"),
    "push _ to _": use("push", "move/shift/press/clear _ to _", { text: 1, rude: true }),
  },
  pull: { "pull _": rude("pull", "drag/tug/yank _|pull/tug on _") },
  turn: { "turn _": rude("turn", "rotate/twist/screw/unscrew _") },
  turnOn: { "turn on _": rude("noSwitch", `${SWITCH} on _|${SWITCH} _ on|switch/light/ignite _`) },
  turnOff: {
    "turn off _": rude(
      "noSwitch",
      `${SWITCH}/close/shut off _|${SWITCH} _ off|extinguish/douse/snuff _|put/blow/snuff out _|put/blow _ out`,
    ),
  },
  set: { "set _": rude("noSetting", "adjust _"), "set _ to _": use("noSetting", "adjust/turn _ to _", { text: 1 }) },
  throw: {
    "throw _": use("throw", "toss _", { held: true }),
    "throw _ at _": use("throw", "throw/toss/drop _ at/against _|throw/toss _ to _", { held: true }),
  },
  break: { "break _": rude("break", `${BREAK} _`), "break _ with _": rude("break", `${BREAK} _ with _`) },
  burn: { "burn _": rude("burn", "set fire to _"), "burn _ with _": rude("burn", "light/ignite _ with _") },
  cut: { "cut _": rude("cut", "chop/prune/slice _"), "cut _ with _": rude("cut", "chop/prune/slice _ with _") },
  dig: { "dig _": rude("dig", "dig in/up _"), "dig _ with _": rude("dig"), "dig with _": use("dig"), dig: use("dig") },
  tie: {
    "tie _": rude("tie", "attach/fasten/fix _|tie up _"),
    "tie _ to _": rude("tie", "attach/fasten/fix _ to _|tie _ on _"),
  },
  untie: { "untie _": use("untie", "unfasten/detach _") },
  rub: {
    "rub _": rude("rub", "clean/dust/polish/scrub/shine/sweep/wipe _"),
    "rub _ with _": rude("rub", "clean/dust/polish/scrub/shine/sweep/wipe _ with _"),
  },
  fill: { "fill _": rude("fill"), "fill _ with _": rude("fill", "fill _ from _") },
  empty: {
    "empty _": rude("empty", "pour _|empty/pour out _|empty/pour _ out"),
    "empty _ in _": rude("empty", "empty/pour _ in/on/to _"),
  },
  squeeze: { "squeeze _": rude("squeeze", "squash _") },
  shake: { "shake _": rude("shake", "rattle _") },
  swing: { "swing _": rude("swing", "swing on _") },
  wave: { "wave _": rude("waveThing"), "wave at _": use("wave", "wave to _"), wave: use("wave", "wave hands") },
  blow: { "blow _": rude("blow", "blow on/in _") },
  knock: { "knock on _": rude("knock", "knock _|knock at _"), knock: use("knock") },
  buy: { "buy _": rude("buy", "purchase _") },
  sing: { sing: use("sing", "whistle/hum") },
  sleep: { sleep: use("sleep", "nap/rest") },
  think: { think: use("think") },
  pray: { pray: use("pray") },
  yes: { yes: use("noQuestion", "y") },
  no: { no: use("noQuestion") },
  sorry: { sorry: use("sorry", "apologise/apologize") },
  curse: { bother: use("curse", "curses/darn/drat/damn") },
  score: { score: use("noScore", "fullscore/full|full score") },
  hint: { hint: use("noHint", "hints/clue") },
  places: { places: use("places") },
  version: { version: use("version", "about/credits/copyright") },
  needless: {
    verbose: use(
      "needlessVerb",
      "brief/normal/long/superbrief/short/verify/pronouns/nouns/objects/notify/script/transcript/noscript/unscript|notify/script/transcript on/off",
    ),
  },
};

/** Each standard form's usage. */
export const USAGES = new Map<string, Usage>(Object.values(STANDARD).flatMap((forms) => Object.entries(forms)));

/** The forms of each verb, by the name under which `words` replaces it. */
export const FORMS = new Map<string, string[]>();
for (const form of Object.keys(BASIC)) fileUnder(FORMS, form.split(" ")[0], form);
for (const [verb, forms] of Object.entries(STANDARD)) FORMS.set(verb, Object.keys(forms));

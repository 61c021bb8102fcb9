import { capitalise } from "../world/names.js";

/** Every built-in reply. A word in braces is filled in, with a capital if it has one. An empty reply says nothing. */
export const REPLIES = {
  // Describing a room
  room: "You are in the {room}.",
  namedRoom: "{Room}",
  dark: "It is pitch dark, and you can't see a thing.",
  character: "{An} is here.",
  items: "You see {items}.",
  eachItem: "",
  contents: "{Item} holds {items}.",
  exits: "Exits: {exits}.",
  eachExit: "",
  noExits: "There is no way out that you can see.",
  // Moving
  travel: "",
  cantGo: "You can't go that way",
  alreadyThere: "You are there already.",
  noRoute: "You don't know a way there from here.",
  // Things
  cantSee: "You can't see any such thing.",
  nothingSpecial: "You see nothing special about {item}.",
  taken: "You take {item}.",
  alreadyCarried: "You have that already.",
  fixed: "{Item} won't budge.",
  takeCharacter: "{Item} would not care for that.",
  handsFull: "You can't carry any more. Drop something first.",
  nothingToTake: "There is nothing here to take.",
  dropped: "You put down {item}.",
  notCarried: "You aren't carrying that.",
  put: "Done. {Holder} now holds {item}.",
  cantHold: "{Holder} can't hold that.",
  inventory: "You are carrying:",
  eachCarried: "- {an}",
  inventoryEmpty: "You are carrying nothing.",
  wait: "Time passes.",
  cantDo: "You can't do that now.",
  nothingHappens: "That gets you nowhere.",
  // People
  says: "{Name}: {line}",
  silent: "{Item} doesn't want to talk to you.",
  hugged: "{Item} hugs you back.",
  noHug: "{Item} doesn't want to hug you.",
  noFight: "{Item} doesn't want to fight you.",
  nobody: "There is no one here to {verb}.",
  askWeapon: "What will you fight with?",
  fightCancelled: "You think better of it.",
  noWeapon: "You don't have {weapon}.\n{Item} strikes you down.",
  wrongWeapon: "{Item} crushes you.",
  struckDown: "You strike {item} down with {weapon}.",
  victory: "You have slain the enemy. You are victorious!",
  // The parser
  dontUnderstand: "I don't understand.",
  unknownWord: 'I don\'t know the word "{word}".',
  didYouMean: 'Did you mean "{word}"?',
  needlessVerb: 'You won\'t need "{word}" in this game.',
  unimportant: "That is not important.",
  yourself: "You look much as you always do.",
  tryHelp: 'Type "help" for a list of commands.',
  what: "What do you want to {verb}?",
  where: "Where do you want to go?",
  which: "Which do you mean, {choices}?",
  noPronoun: 'I\'m not sure what "{word}" means here.',
  nothingTo: "There is nothing to {verb}.",
  nothingToRepeat: "You have not done anything yet.",
  nothingToCorrect: "There is nothing to correct.",
  and: "and",
  or: "or",
  // The game itself
  undone: "Undone: {command}.",
  nothingToUndo: "There is nothing to undo.",
  saved: "Saved.",
  restored: "Restored.",
  nothingSaved: "There is no saved game yet.",
  restarted: "Starting again.",
  won: "*** You have won ***",
  lost: "*** You have lost ***",
  goodbye: "Thank you for playing {title}.",
  ownVerbs: "This game also knows: {verbs}.",
  help: [
    "Type a direction to move: north, south, east, west, up, down (or n, s, e, w, u, d).",
    "- look (l), examine (x) something, exits, go to a room that you have seen",
    "- take, drop, put something in something, inventory (i) or backpack, wait",
    "- talk, hug, fight with something",
    "- again (g), oops, undo, save, restore, restart, help, quit",
    'You can say "it" and "all", and chain commands: take all except the hat. north',
  ].join("\n"),
};

/** The built-in replies by name. A world may replace any of them. */
export type Replies = typeof REPLIES;

export function fill(template: string, words: Record<string, string> = {}): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const key = name.toLowerCase();
    if (!Object.hasOwn(words, key)) return whole;
    return key === name ? words[key] : capitalise(words[key]);
  });
}

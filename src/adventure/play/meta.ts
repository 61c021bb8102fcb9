// Commands about the game, which take no turn in it.
import type { Request } from "../../core/game.js";
import { positionOf, valuesOf } from "../position.js";
import { describeExits, describeRoom, roomName } from "../rules/describe.js";
import { holds, ROOM, type Values } from "../rules/guards.js";
import { fill } from "../rules/replies.js";
import { lastChange } from "./history.js";
import { startState } from "./state.js";
import type { Story } from "./story.js";

/** Lets the host know, so that it can store a save or load one of its own. */
function request(story: Story, type: Request["type"]): void {
  story.flush();
  const state = structuredClone({ ...story.state, ...positionOf(story.book.model, story.values) });
  story.game.output<Request>({ type, state, rest: story.queue.join(". ") });
}

function jump(story: Story, values: Values, visited: string[], say: string): boolean {
  if (values.includes(-1)) {
    story.say(story.book.model.replies.cantDo);
    return false;
  }
  story.values = values;
  story.state.visited = visited;
  story.say(say);
  story.tell(describeRoom(story.book, values));
  return true;
}

/** Carries out `undo`, `restore` or `restart`, and returns whether play has gone back. */
export function goBack(story: Story, verb: string, hasLost = false): boolean {
  const { book, state, talk } = story;
  const { model, start } = book;
  const { replies } = model;
  if (verb === "undo") {
    const entry = lastChange(story, hasLost);
    if (!entry) return story.stop(replies.nothingToUndo);
    const [command, changed, visited, turns] = entry;
    state.turns = turns;
    const values = valuesOf(model, changed, story.values);
    return jump(story, values, state.visited.slice(0, visited), fill(replies.undone, { command }));
  }
  // The host's save comes first. The game's own serves where there is no host, as in a test.
  request(story, verb as Request["type"]);
  if (verb === "restart") {
    delete talk.hint;
    Object.assign(talk, startState(book).conversation, { saved: talk.saved });
    state.turns = 0;
    return jump(story, start, [model.rooms[start[ROOM]].id], replies.restarted);
  }
  if (!talk.saved) {
    story.say(replies.nothingSaved);
    return false;
  }
  talk.history = [];
  return jump(story, valuesOf(model, talk.saved.position, start), [...talk.saved.visited], replies.restored);
}

/** Carries out one of the basic commands about the game, other than `again`. Returns false if that drops the rest of the line. */
export function obey(story: Story, verb: string): boolean {
  const { book, state, talk } = story;
  const { model } = book;
  const { replies } = model;
  if ((verb === "save" || verb === "restore") && book.world.page?.saves === false) return story.stop(replies.cantDo);
  if (verb === "undo" && talk.history.length === 0) return story.stop(replies.nothingToUndo);
  if (verb === "help") {
    const verbs = [...book.grammar.ownVerbs].sort().join(", ");
    story.say(replies.help, verbs && fill(replies.ownVerbs, { verbs }));
  } else if (verb === "exits") story.tell(describeExits(model, story.values));
  else if (verb === "quit") story.game.end("quit");
  else if (verb === "save") {
    talk.saved = { position: positionOf(model, story.values), visited: [...state.visited] };
    request(story, verb);
    story.say(replies.saved);
  } else goBack(story, verb);
  return true;
}

/** Gives the first hint that fits, or its next line if it has just been given. */
function hint(story: Story): boolean {
  const { book, talk, values } = story;
  const lines = book.hints.find(({ guard }) => holds(guard, values))?.lines ?? [];
  const at = Math.min(lines.length - 1, lines.indexOf(talk.hint as string) + 1);
  if (at < 0) return false;
  talk.hint = lines[at];
  story.tell(lines[at]);
  if (at + 1 < lines.length) story.say(book.model.replies.moreHints);
  return true;
}

/** Answers a standard verb that asks about the game. Returns false for any other, and if there is nothing to tell. */
export function report(story: Story, form: string, word: string): boolean {
  const { book, state } = story;
  const { model } = book;
  const { replies } = model;
  if (form === "score") return story.tellScore(replies.score);
  if (form === "hint") return hint(story);
  if (form === "places") {
    const rooms = state.visited.flatMap((id) => model.roomNames.find(id) ?? []).map((room) => roomName(model, room));
    story.say(fill(replies.places, { rooms: rooms.join(", ") }));
  } else if (form === "version") story.say(fill(replies.version, { title: book.world.title ?? "" }));
  else if (form === "verbose") story.say(fill(replies.needlessVerb, { word }));
  else return false;
  return true;
}

// A dialogue in progress, and how one gets from `talk` to its scene.
import type { Outcome, TransitionOptions, World } from "../../core/game.js";
import { engineKind } from "../../core/kinds.js";
import { MenuCursor } from "./cursor.js";
import type { Page } from "./speech.js";

export interface Script {
  /** The name of the dialogue's scene. */
  scene: string;
  pages: Page[];
  answer: unknown;
  /** What the game asked for after `talk` in the same tick, and gets when the talking is over. */
  after: Sequel[];
}

type Sequel =
  | { call: "push" | "pop" | "replace"; value: unknown; options: TransitionOptions | undefined }
  | { call: "end"; value: Exclude<Outcome, "playing"> }
  | { call: "talk"; value: Script };

export class Conversation extends MenuCursor {
  static override readonly registered: unknown = /* @__PURE__ */ engineKind(
    "Conversation",
    this,
    "type pages answer after typed isAnswered",
  );
  override type = "@dialogue";
  /** The first is showing. */
  pages: Page[];
  answer: unknown;
  after: Sequel[];
  /** How many of the page's letters have been typed, with a share of the next. */
  typed = 0;
  /** True once a choice has given an `answer` of its own, which no mere label then replaces. */
  isAnswered = false;

  constructor({ pages, answer, after }: Script) {
    super({ x: 0, y: 0 });
    this.pages = pages;
    this.answer = answer;
    this.after = after;
  }
}

/** A script on its way to a scene that has been pushed, which is entered before the tick ends. */
interface Parcel {
  script: Script;
  /** All that has been said in it, so that two presses in a tick ask once. */
  said: Set<string>;
  /** A run that stops leaves its parcel behind. These tell such a one from that of the tick in hand. */
  tick: number;
  pending: number;
}

const parcels = /* @__PURE__ */ new WeakMap<World, Parcel>();

function drop(game: World): void {
  game.scenes.holdBack = undefined;
  parcels.delete(game);
}

function waiting(game: World): Parcel | undefined {
  const parcel = parcels.get(game);
  if (parcel?.tick === game.tick && game.scenes.pending >= parcel.pending) return parcel;
  drop(game);
  return undefined;
}

/**
 * Scenes change in order, so a pop that followed `talk` would pop the dialogue, and an end would come before it. Until
 * the dialogue's scene is entered, such calls are kept with its script instead.
 */
function holdBack(game: World, script: Script): void {
  game.scenes.holdBack = (call, value, given) => {
    if (waiting(game)?.script !== script) return false;
    // A function cannot be saved.
    const options = given && {
      ...given,
      transition: typeof given.transition === "function" ? "fade" : given.transition,
    };
    const isRepeat = script.after.some((each) => each.call === call && each.value === value);
    if (call === "pop" || !isRepeat) script.after.push({ call, value, options } as Sequel);
    return true;
  };
}

const wordsOf = (pages: Page[]): unknown[] =>
  pages.map(({ speaker, lines, choices }) => [speaker, lines, choices.map(({ label }) => label)]);

/** Opens a dialogue at the end of the tick. What is said in one tick is one conversation, in the order of saying. */
export function send(game: World, script: Script): void {
  const [earlier, words] = [waiting(game), JSON.stringify([script.scene, wordsOf(script.pages)])];
  if (!earlier) {
    game.scenes.push(script.scene);
    const { tick, scenes } = game;
    parcels.set(game, { script, said: new Set([words]), tick, pending: scenes.pending });
    holdBack(game, script);
    return;
  }
  if (earlier.said.has(words)) return;
  earlier.said.add(words);
  const before = earlier.script;
  if (before.scene !== script.scene || before.after.length > 0) before.after.push({ call: "talk", value: script });
  else {
    before.pages.push(...script.pages);
    before.answer = script.answer ?? before.answer;
  }
}

/** The script for a dialogue's scene that is being entered, if `talk` sent one. */
export function receive(game: World): Script | undefined {
  const parcel = waiting(game);
  drop(game);
  return parcel?.script;
}

/** Leaves a dialogue's scene, and does what was held back for it. */
export function finish(game: World, { answer, after }: Conversation): void {
  game.scenes.pop(answer);
  for (const sequel of after)
    if (sequel.call === "talk") send(game, sequel.value);
    else if (sequel.call === "end") game.end(sequel.value);
    else game.scenes[sequel.call](sequel.value as string, sequel.options);
}

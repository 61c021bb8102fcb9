import type { Definition } from "../../core/definition.js";
import { expectKnown, fail, shown } from "../../core/errors.js";
import type { Game, World } from "../../core/game.js";
import type { Options } from "../../core/options.js";
import type { Scene } from "../../core/rules.js";
import { lettersOf } from "../../graphics/wrap.js";
import { Conversation, finish, receive, send } from "./conversation.js";
import { pointersOf } from "./cursor.js";
import { areaOf, boxOf, type DialogueStyle, drawPage } from "./dialogue-box.js";
import { MenuList } from "./menu-list.js";
import { type Offer, offer, selectors, taps, tapsTo } from "./offers.js";
import { type Page, pagesOf, type Speech } from "./speech.js";
import { Visit } from "./visit.js";
import { actionsIn, asEngine, followsClick, noteClick, onSteps } from "./wiring.js";

// The search reads a conversation's progress.
export type { Conversation };

/** Which actions work a dialogue, and how it looks. */
export interface DialogueOptions<G, Action extends string> extends DialogueStyle {
  up: Action;
  down: Action;
  /** Finishes the typing, turns the page, or chooses. A click does the same. */
  confirm: Action | readonly Action[];
  /** The name of the scene that it makes. The default is "dialogue". */
  scene?: string;
  /** The default is 45. With `Infinity`, a page shows at once. */
  lettersPerSecond?: number;
  /** Runs on each tick in which letters are typed, for a sound. */
  onType?(game: G): void;
  /** Runs when the selection moves, for a sound. */
  onMove?(game: G): void;
}

/**
 * Opens a dialogue over the top scene. When it is over, that scene's `onResume` gets the last answer chosen, or
 * `result` if there was none. A change of scene or an end that follows it in the same tick waits until then.
 */
export type OpenDialogue = (game: World, speech: Speech, result?: unknown) => void;

const lengthOf = (page: Page): number => lettersOf(page.lines.join("\n")).length;
const isTyping = ({ pages: [page], typed }: Conversation): boolean => typed < lengthOf(page);
const isAsking = (now: Conversation): boolean => !isTyping(now) && now.pages[0].choices.length > 0;
/** The one in the top scene, unless it is over. */
const conversations = (game: Game): Conversation[] => game.all(Conversation).filter(({ pages }) => pages.length > 0);

/** Each answer to the question in hand, or else reading on to the next. */
function offersOf(now: Conversation, options: DialogueOptions<Game, string>): Offer[] {
  const [confirm] = actionsIn(options.confirm);
  const { choices } = now.pages[0];
  const typing = taps(confirm, +isTyping(now));
  if (choices.length > 0)
    return choices.map((_, i) => () => [...typing, ...tapsTo(now.index, i, choices.length, options), ...taps(confirm)]);
  const next = now.pages.findIndex((page) => page.choices.length > 0);
  const between = now.pages.slice(1, next < 0 ? undefined : next);
  const typed = options.lettersPerSecond === Infinity ? 0 : between.filter(lengthOf).length;
  return [() => [...typing, ...taps(confirm, 1 + between.length + typed)]];
}

/** The rules of a dialogue's scene. */
function subscribe(scene: Scene, options: DialogueOptions<Game, string>, name: string): void {
  const { lettersPerSecond = 45, size, font, panel, onMove } = options;
  const list = new MenuList<Game>({
    ...{ title: "", size, font, onMove, panel: panel ?? true },
    area: (game) => areaOf(game, options, conversations(game)[0]?.pages[0].choices ?? []),
    items: (game) =>
      conversations(game).flatMap((now) =>
        (isAsking(now) ? now.pages[0].choices : []).map(({ label, disabled, answer, reply, again }) => ({
          ...{ label, disabled },
          choose() {
            if (answer !== undefined) Object.assign(now, { answer, isAnswered: true });
            else if (!now.isAnswered) now.answer = label;
            show(game, now, [...reply, ...now.pages.slice(again ? 0 : 1)]);
          },
        })),
      ),
    // A new page speaks for itself.
    isQuietAfterChoosing: true,
  });

  const type = (game: Game, now: Conversation, letters: number): void => {
    now.typed = Math.min(lengthOf(now.pages[0]), now.typed + letters);
    if (!isAsking(now)) return;
    // Only a pointer that moves once the choices show selects one.
    now.pointer = pointersOf(game);
    list.announce(game, now);
  };
  const speak = (game: Game, { pages: [{ speaker, lines, choices }, next] }: Conversation): void => {
    game.memory(Visit).hasSaidPage = true;
    game.say(`${speaker ? `${speaker}: ` : ""}${lines.join(" ")}${next && choices.length === 0 ? " (more)" : ""}`);
  };
  const show = (game: Game, now: Conversation, pages: Page[]): void => {
    Object.assign(now, { pages, typed: 0, first: 0, held: undefined, grabbed: undefined });
    if (pages.length === 0) return finish(game, now);
    const [{ choices }] = pages;
    now.index = Math.max(
      0,
      choices.findIndex(({ disabled }) => !disabled),
    );
    speak(game, now);
    type(game, now, lettersPerSecond === Infinity ? Infinity : 0);
  };
  const proceed = (game: Game, now: Conversation): void => {
    if (isTyping(now)) type(game, now, Infinity);
    else if (isAsking(now)) list.confirm(game, now);
    else show(game, now, now.pages.slice(1));
  };

  scene.onEnter((game) => {
    const script =
      receive(game) ??
      fail(`The scene "${name}" has nothing to say. Open it with the function that addDialogue returned.`);
    const now = game.add(new Conversation(script));
    show(game, now, now.pages);
  });
  onSteps(scene, options.up, conversations, (game, now, isPress) => isAsking(now) && list.move(game, now, -1, isPress));
  onSteps(
    scene,
    options.down,
    conversations,
    (game, now, isPress) => isAsking(now) && list.move(game, now, 1, isPress),
  );
  for (const action of actionsIn(options.confirm))
    scene.onPress(action, (game) => {
      for (const now of conversations(game)) if (!followsClick(game, now)) proceed(game, now);
    });
  scene.onClick((game, point) => {
    for (const now of conversations(game)) {
      noteClick(game, now);
      if (isAsking(now)) list.click(game, now, point);
      else proceed(game, now);
    }
  });
  scene.onUpdate((game) => {
    for (const now of conversations(game)) {
      const before = Math.floor(now.typed);
      if (!game.memory(Visit).hasSaidPage) {
        speak(game, now);
        if (isAsking(now)) list.announce(game, now);
      }
      if (isAsking(now)) list.update(game, now);
      if (!isTyping(now)) continue;
      type(game, now, (lettersPerSecond * game.tickMs) / 1000);
      if (Math.floor(now.typed) > before) options.onType?.(game);
    }
  });
  offer(scene, (game) => conversations(game).flatMap((now) => offersOf(now, options)));
  selectors.set(scene, (game, point) => conversations(game).some((now) => list.onlySelects(game, now, point)));
  scene.onDraw((game, screen) => {
    for (const now of conversations(game)) {
      drawPage(screen, options, now.pages[0], Math.floor(now.typed), !isTyping(now) && !isAsking(now));
      if (isAsking(now)) list.draw(game, screen, now);
    }
  });
}

const dialogues = /* @__PURE__ */ new WeakSet<Scene>();

/**
 * Gives a game a scene that types out speech and offers choices, and returns the function that opens it.
 * @example
 * const talk = addDialogue(definition, { up: "up", down: "down", confirm: "fire" });
 * definition.onPress("fire", (game) => talk(game, { speaker: "Cook", text: "Hungry?", choices: ["Yes", "No"] }));
 */
export function addDialogue<State, Action extends string, O extends Options, Profile extends object = object>(
  definition: Definition<State, Action, O, Profile>,
  options: NoInfer<DialogueOptions<Game<State, Action, O, Profile>, Action>>,
): OpenDialogue {
  if (!definition?.scenes)
    fail("addDialogue() makes a scene of its own, so give it the game: what defineGame returned.");
  if (!definition.screen)
    fail(`A dialogue is drawn, and ${definition.name} has no screen. In a text game, use game.say.`);
  if (!options)
    fail('A dialogue needs its actions, as in addDialogue(game, { up: "up", down: "down", confirm: "ok" }).');
  const { scene: name = "dialogue", rows = 3, lettersPerSecond = 1, place = "bottom" } = options;
  if (!Number.isInteger(rows) || rows < 1) fail(`A dialogue has ${rows} rows. Give it a whole number, of 1 or more.`);
  if (!(lettersPerSecond > 0)) fail(`A dialogue's lettersPerSecond must be above 0, not ${shown(lettersPerSecond)}.`);
  expectKnown(place, ["top", "bottom"], "a place for a dialogue");
  const scene = definition.scene(name) as unknown as Scene;
  if (dialogues.has(scene))
    fail(`There is already a dialogue in the scene "${name}". Share its talk, or give this one scene: "another name".`);
  asEngine(scene, () => subscribe(scene, options as unknown as DialogueOptions<Game, string>, name));
  dialogues.add(scene);

  return (game, speech, result) => {
    if (!game?.scenes) fail(`To talk, give the game first, as in talk(game, "Hello"), not ${shown(game)}.`);
    if (!game.scenes.push)
      fail(
        'To talk, give the game that a handler gets, not its definition: onPress("ok", (game) => talk(game, "Hi")).',
      );
    send(game, { scene: name, pages: pagesOf(game, speech, boxOf(game, options)), answer: result, after: [] });
  };
}

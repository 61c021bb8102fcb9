import type { Session } from "./session.js";

/** What playing a text game adds to a session: lines in and words out, and saving by typed commands. */
export class Dialogue {
  #session: Session;
  /** Whether to leave the run resumable. It goes false if that fails, so that the player is told only once. */
  #keeping: boolean;

  constructor(session: Session, keeping: boolean) {
    this.#session = session;
    this.#keeping = keeping;
  }

  /** Plays a typed line, or obeys /save, /load or /resume, and returns what was said. */
  type(line: string): string[] {
    const session = this.#session;
    const request = /^\/(save|load|resume)$/.exec(line.trim())?.[1];
    if (request === "save") return session.save("save") ? ["Saved."] : [];
    if (request) return session.load(request === "load" ? "save" : "resume") ? [this.recap()] : [];
    session.send(["line", line]);
    session.tick();
    const words = this.takeWords();
    // After every line, because by the time that the player has typed "quit" the run is over.
    if (this.#keeping && session.engine.playing) this.#keeping = session.save("resume");
    return words;
  }

  /** What the last tick said. It also carries out the game's requests to save and restore. */
  takeWords(): string[] {
    const session = this.#session;
    const words: string[] = [];
    let unsaved = false;
    for (const { type, text = "" } of session.engine.outputs) {
      if (type === "say" && !unsaved) words.push(text);
      // The game is about to say that it has saved, which would be untrue.
      unsaved = type === "save" && !session.save("save");
      if (type === "restore" && !session.has("save")) words.push(text);
      else if (type === "restore" && session.load("save")) words.push(this.recap());
    }
    return words;
  }

  /** What to tell the player when a game has just been loaded. */
  recap(): string {
    const { definition, engine } = this.#session;
    return `Restored.\n${definition.guide?.recap(engine.game) ?? ""}`.trim();
  }
}

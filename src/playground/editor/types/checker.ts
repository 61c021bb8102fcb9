// The editor's end of the type checker.
import { fail } from "../../../core/errors.js";
import { isCode } from "../../../project/project.js";
import { fetchPart, scriptUrl } from "../../parts.js";
import type { Changes, Questions, Request } from "./questions.js";

type Texts = ReadonlyMap<string, string>;
type Answer<Name extends keyof Questions> = Promise<ReturnType<Questions[Name]> | undefined>;

export class Checker {
  private worker: Worker | undefined;
  private starting: Promise<void> | undefined;
  private sent: Texts = new Map();
  private queue: Promise<unknown> = Promise.resolve();

  /** `texts` gives the project's files, as another map whenever one has changed. */
  constructor(readonly texts: () => Texts) {}

  /** Fetches it and starts it, unless that is done or under way. */
  start(): Promise<void> {
    this.starting ??= this.load().catch((error) => {
      this.starting = undefined;
      throw error;
    });
    return this.starting;
  }

  /** Gives nothing if the checker has not started, or if the files change before the answer comes. */
  async ask<Name extends keyof Questions>(question: Name, ...about: Parameters<Questions[Name]>): Answer<Name> {
    const texts = this.texts();
    const answer = await this.askOfNow(question, ...about);
    return texts === this.texts() ? answer : undefined;
  }

  /** As `ask`, for a caller that can bring a late answer up to date. */
  askOfNow<Name extends keyof Questions>(question: Name, ...about: Parameters<Questions[Name]>): Answer<Name> {
    const texts = this.texts();
    // One at a time, so that questions that have gone stale while waiting cost nothing.
    const answer = this.queue.then(() =>
      this.worker && texts === this.texts()
        ? this.send(this.worker, { changes: this.changesTo(texts), question, about }).catch(() => undefined)
        : undefined,
    );
    this.queue = answer;
    return answer as Answer<Name>;
  }

  private async load(): Promise<void> {
    const [url, library] = await Promise.all([scriptUrl("checker.js"), fetchPart("types.json")]);
    const worker = new Worker(url);
    this.sent = new Map();
    await this.send(worker, { library, changes: [], question: "prepare", about: [] })
      .catch(() => fail("The type checker could not start, so there is no completion. The game runs without it."))
      .finally(() => URL.revokeObjectURL(url));
    this.worker = worker;
  }

  private send(worker: Worker, request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        this.worker = this.starting = undefined;
        reject(event);
      };
      worker.postMessage(request);
    });
  }

  private changesTo(texts: Texts): Changes {
    const { sent } = this;
    this.sent = texts;
    return [...new Set([...sent.keys(), ...texts.keys()])]
      .filter((path) => (isCode(path) || path.endsWith(".json")) && sent.get(path) !== texts.get(path))
      .map((path) => [path, texts.get(path)]);
  }
}

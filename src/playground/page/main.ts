// The playground's page.
import { messageOf } from "../../core/errors.js";
import type { EditorPart } from "../editor/contract.js";
import { recoverUnsaved } from "../keeping/unsaved.js";
import { importPart } from "../parts.js";
import { listenForShortcuts } from "../shortcuts.js";
import { App } from "./app.js";
import { listenForDrops } from "./intake.js";

/** The first game has this long to itself, before anything else is fetched. */
const HEAD_START_MS = 2000;

const NO_ROOM =
  "The last changes from your last visit are set aside, since this browser's storage is full. Delete a project, and reload.";

const part = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

/** Fetches what a first game can do without: the type checker, and a copy of everything for use offline. */
function fetchTheRest(app: App): void {
  const loadTypes = (): Promise<void> =>
    app.code.editor.loadTypes().catch(() => addEventListener("online", loadTypes, { once: true }));
  loadTypes();
  // A page that is not secure, as on a school's network, has no service workers.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

async function start(): Promise<void> {
  const [editor, isWhole] = await Promise.all([importPart<EditorPart>("editor.js"), recoverUnsaved()]);
  const app = new App(part("header"), editor);
  part(".loading").remove();
  new Promise<void>((resolve) => app.play.begun.on(resolve)).then(() => setTimeout(fetchTheRest, HEAD_START_MS, app));
  addEventListener("hashchange", ({ newURL }) => app.go(new URL(newURL).hash.slice(1)));
  const opened = app.go(location.hash.slice(1));
  const expectDrop = listenForDrops(part(".drop"), (given) => app.take(opened.then(() => given)));
  app.play.filesHeld.on(expectDrop);
  await opened;
  if (!isWhole) app.notice.complain(NO_ROOM);
  if (!app.work) return;
  listenForShortcuts((name) => app.shortcut(name));
  addEventListener("pagehide", () => app.work.leave());
  addEventListener("beforeunload", (event) => app.work.leave() || event.preventDefault());
}

start().catch((error) => (part(".loading").textContent = `The playground could not start. ${messageOf(error)}`));

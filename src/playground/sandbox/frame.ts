// What the sandboxed frame does: it is `dev`'s page, with the playground's page in the place of a server.
import { fail, HangError } from "../../core/errors.js";
import { canvasView } from "../../hosts/browser/canvas-view.js";
import { Shell } from "../../hosts/browser/dev/shell.js";
import type { StageOptions } from "../../hosts/browser/dev/stage.js";
import { openVersion } from "../../hosts/browser/dev/version.js";
import { textView } from "../../hosts/browser/text-view.js";
import { located } from "../../hosts/located.js";
import { memoryStore } from "../../hosts/player/memory-store.js";
import { withAdvice } from "../../lessons/advice.js";
import type { Project } from "../../project/project.js";
import { connect } from "../calls.js";
import { loadAssetsFrom } from "../program/link.js";
import { ProjectLoader } from "../program/loader.js";
import { placeIn } from "../program/urls.js";
import { listenForShortcuts } from "../shortcuts.js";
import { consoleFor } from "./console.js";
import { pageOfProject } from "./download.js";
import { Jobs } from "./jobs.js";
import type { FrameCalls, PageCalls, RunOptions } from "./messages.js";

/**
 * Each version of a game takes the focus as it begins, which would take it from the editor in the middle of a word.
 * It returns the way to give the game the focus all the same.
 */
function keepFocusOut(): () => void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
  return () => {
    const candidates = ["[role=dialog] button", "input", ".tw-stage"].flatMap((each) => [
      ...document.querySelectorAll<HTMLElement>(`main ${each}`),
    ]);
    const keys = candidates.find((each) => each.offsetParent);
    if (keys) focus.call(keys, { preventScroll: true });
  };
}

export function startFrame(port: MessagePort, script: string): void {
  const part = (name: string): Promise<string> => call("part", name);
  const loader = new ProjectLoader(part);
  const jobs = new Jobs(script, part);
  const shell = new Shell(jobs, (replay) => call("keepTest", replay));
  const scope = { console: consoleFor((lines) => call("log", lines)) };
  let warnings: string[] = [];
  const tellOf = (error: unknown, site?: Error): string => {
    const words = withAdvice(error, site);
    call("trouble", { error: words, warnings, hung: error instanceof HangError });
    return words;
  };
  const options: StageOptions = {
    store: memoryStore(),
    locate: async (stack) => placeIn(stack) ?? "",
    crashAdvice: "Mend the code, and it is tried again from the tick before.",
    onCrash: ({ error, site }) => tellOf(error, site),
  };

  const tellBegun = (): void => {
    shell.onReport = undefined;
    call("begun");
  };
  shell.onReport = tellBegun;

  async function run(project: Project, { afresh, patient }: RunOptions): Promise<void> {
    jobs.outdate();
    try {
      const loaded = await loader.load(project, { guarded: !patient });
      const game = loaded.game(scope);
      await loadAssetsFrom(game, project.files);
      ({ warnings } = loaded.program);
      call("trouble", { warnings });
      jobs.project = project;
      shell.coming = { warnings };
      const version = openVersion(game, options, game.screen ? canvasView : textView);
      shell.take(version, ...(afresh ? [{ do: "restart" } as const] : []));
    } catch (error) {
      [jobs.project, shell.coming, warnings] = [undefined, undefined, []];
      shell.panel.showError(tellOf(error));
      shell.onReport?.();
    }
  }

  const call = connect<PageCalls>(port, {
    run,
    check: (project, step) => jobs.check(project, step),
    watch: (replay) =>
      shell.send({ do: "showFound", run: { kind: "check", message: "", replay }, watch: true, outdated: false }),
    page: (project) => pageOfProject(project, loader, part).catch((error) => fail(located(error))),
    focus: keepFocusOut(),
    ping() {},
  } satisfies FrameCalls);
  listenForShortcuts((name) => call("shortcut", name));
  addEventListener("dragenter", ({ dataTransfer }) => dataTransfer?.types.includes("Files") && call("filesHeld"));
}

// What a frame's worker does: one search, or one of a lesson's checks.
import type { SearchNews, SearchRequest } from "../../hosts/author/search-messages.js";
import { located } from "../../hosts/located.js";
import { Meter } from "../../instrument/meter.js";
import { runCheck } from "../../lessons/check.js";
import { CHECKS_FILE } from "../../lessons/messages.js";
import type { Project } from "../../project/project.js";
import { errandFor } from "../../testing/panel/errand.js";
import { exploreForPanel } from "../../testing/panel/explored.js";
import { doingOf, resultOf } from "../../testing/panel/result.js";
import type { Line, Subject } from "../../testing/search/brief.js";
import { Lane } from "../../testing/search/lane.js";
import { outcomeOf } from "../../testing/search/outcome.js";
import { now, traps } from "../../testing/traps.js";
import { type Call, connect } from "../calls.js";
import { ProjectLoader } from "../program/loader.js";
import type { OwnerCalls, WorkerCalls } from "./messages.js";

/** A Chromebook may have 4 GB for everything. */
const EXPLORER_MEGABYTES = 400;
const SO_FAR_EVERY_MS = 500;

/** Whatever a game logs, it would log a million times. */
const QUIET = { console: Object.fromEntries(Object.keys(console).map((name) => [name, () => {}])) };

async function subjectOf(loader: ProjectLoader, project: Project): Promise<Subject> {
  const numbering = { branches: 0, comparisons: 0 };
  // Nothing else can stop a loop in a worker.
  const plain = await loader.load(project, { guarded: true });
  const metered = await loader.load(project, { guarded: true, numbering });
  return {
    code: Object.values(plain.program.modules)
      .map(({ code }) => code)
      .join("\n"),
    fresh: () => plain.game(QUIET),
    metered() {
      const meter = new Meter(numbering);
      return { game: metered.game({ ...QUIET, meter }), meter };
    },
  };
}

function search(subject: Subject, request: SearchRequest, seed: number, tell: (news: SearchNews) => void): void {
  if (request.explore) return exploreForPanel(subject.fresh(), { megabytes: EXPLORER_MEGABYTES }, tell);
  // Before the game loads, so that even `const { sin } = Math` takes the trap.
  traps.install();
  const game = subject.fresh();
  const errand = errandFor(game, request, { seed, options: {} });
  const began = now();
  let told = { at: began, findings: 0 };
  // A worker that is busy hears nothing, so a stop ends it, and makes do with what it last told.
  const line: Line = {
    limit: () => Infinity,
    tell({ result, doing }) {
      const findings = result.found.length;
      const isDue = findings !== told.findings || now() > told.at + SO_FAR_EVERY_MS;
      if (isDue) told = { at: now(), findings };
      tell({
        progress: {
          doing: doingOf({ ticks: result.ticks, findings, shortening: doing === "shortening" }),
          spent: Math.min(1, (now() - began) / errand.ms),
        },
        soFar: isDue ? resultOf(game, request, outcomeOf(game, [result], false), true) : undefined,
      });
    },
  };
  const result = new Lane(subject, { ...errand, index: 0, ticks: Infinity }, line).run();
  tell({ result: resultOf(game, request, outcomeOf(game, [result], false), false) });
}

export function startWorker(port: MessagePort): void {
  const loader: ProjectLoader = new ProjectLoader((name) => call("part", name));
  const call: Call<OwnerCalls> = connect<OwnerCalls>(port, {
    async search(project, request, seed) {
      const tell = (news: SearchNews): void => void call("news", news);
      try {
        search(await subjectOf(loader, project), request, seed, tell);
      } catch (error) {
        tell({ failure: `The search failed: ${located(error)}` });
      }
    },
    async check(project, step) {
      try {
        const loaded = await loader.load(project, { guarded: true }, [CHECKS_FILE]);
        const checks = loaded.open(QUIET)(CHECKS_FILE).default;
        return runCheck({ step, checks, fresh: () => loaded.game(QUIET), files: project.files });
      } catch (error) {
        return { passed: false, saw: `I could not start the game. ${located(error)}` };
      }
    },
  } satisfies WorkerCalls);
}

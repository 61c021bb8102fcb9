import type { Point } from "../../core/geometry.js";
import { ColorCheck } from "../../graphics/color-check.js";
import type { DrawList } from "../../graphics/draw-list.js";
import { applyEdit, type Editable, type Path, valueAt } from "../../state/edits.js";
import type { ReplayFile } from "../../state/recorder.js";
import type { Front } from "../player/front.js";
import type { LiveRun } from "../player/live-run.js";
import { SharedSession } from "../player/shared/session.js";
import type { Seating, Usher } from "../player/shared/usher.js";
import type { Handover } from "./handover.js";
import { edit, journeyIn } from "./journey.js";
import { Log } from "./log.js";
import { testOf, testOfFinding } from "./make-test.js";
import type { Answer, Command, Report, Row, Settings } from "./messages.js";
import { outline, Picker } from "./picker.js";
import { rowMaker } from "./rows.js";
import { Runs } from "./runs.js";
import type { FoundRun } from "./search-messages.js";
import { canExplore, requestFor } from "./search-request.js";
import { Timeline } from "./timeline.js";
import { Viewer } from "./viewer.js";

const FOUND: Partial<Record<FoundRun["kind"], string>> = {
  win: "the search's win",
  deepest: "the search's deepest run",
  "dead end": "the explorer's way to a dead end",
  check: "what the lesson's check played",
};

/** All that one version of a game leaves for the next. */
export interface Legacy {
  run: Handover | undefined;
  earlier: Handover[];
  messages: string[];
  paused: boolean;
  mark: Picker["mark"];
  /** Who had which pad, in a game for several. */
  seating?: Seating;
}

/** The game's end of an author's panel. It takes commands and gives answers, and has no DOM. */
export class Workbench {
  #front: Front;
  #run: LiveRun;
  #log: Log;
  #timeline: Timeline;
  #runs: Runs;
  #viewer: Viewer;
  /** The replay of the fault that was last shown, if it was found in this version of the code. */
  #finding: ReplayFile | undefined;
  #picker: Picker;
  #colors: ColorCheck;
  #hints: string[] = [];
  #settings: Omit<Settings, "online"> = { speed: 1, hitBoxes: false, halted: false, open: {} };
  #paused = false;
  #status = "";

  constructor(front: Front) {
    const { run } = front.session;
    this.#front = front;
    this.#run = run;
    this.#log = new Log(run.engine);
    this.#timeline = new Timeline(run, this.#log);
    this.#runs = new Runs(front.session, this.#timeline);
    this.#viewer = new Viewer(front, this.#timeline, this.#runs, () => this.#setPaused(true));
    this.#picker = new Picker(run.engine);
    this.#colors = new ColorCheck((hint) => this.#hints.push(hint));
    run.news.on((news) => {
      if (news === "leaving") this.#log.forgetAfter(-1);
      if (news === "began") this.#timeline.reset();
      if (news === "began" || news === "crashed") this.#status = "";
      if (news === "began" && run.recorder.save && this.#log.check()) this.#setPaused(true);
      if (news === "ticking" || news === "ticked") this.#timeline.noteTranscript();
      // An invariant that breaks pauses the game, once, on the very tick.
      if (news === "ticked" && this.#log.check()) this.#setPaused(true);
    });
  }

  get #usher(): Usher | undefined {
    const { session } = this.#front;
    return session instanceof SharedSession ? session.usher : undefined;
  }

  #setPaused(paused: boolean): void {
    const { halted, speed } = this.#settings;
    this.#paused = paused;
    this.#front.speed = paused || halted ? 0 : speed;
  }

  #begin(legacy: Legacy | undefined): void {
    this.#runs.earlier = legacy?.earlier ?? [];
    if (legacy?.seating) this.#usher?.restore(legacy.seating);
    if (!legacy?.run) this.#front.begin();
    else {
      this.#paused = legacy.paused;
      const words = this.#runs.takeOver(legacy.run);
      const whole = this.#timeline.before && Object.keys(this.#runs.stale).length === 0 && !this.#run.crash;
      this.#status = `Reloaded${whole ? ", and carried on" : ""}. ${words}`.trim();
      if (this.#timeline.before) this.#log.older = legacy.messages;
      this.#picker.mark = legacy.mark;
      this.#front.proceed();
    }
    if (!this.#run.crash) this.#colors.inDefinition(this.#run.engine);
  }

  /** Moves to another tick or another run, where the object that was picked is a copy. */
  #move(task: () => unknown): void {
    const { mark } = this.#picker;
    this.#front.session.keep();
    const words = task();
    if (typeof words === "string") this.#status = words;
    this.#picker.mark = mark;
    this.#front.proceed();
  }

  #step(): void {
    const timeline = this.#timeline;
    if (timeline.inPast) return this.#move(() => timeline.seek(timeline.tick + 1));
    this.#front.session.tick();
    this.#front.proceed();
  }

  #edit(path: Path, value: Editable): void {
    const { engine } = this.#run;
    this.#viewer.settle();
    const old = valueAt(engine.data, path) as Editable;
    if (this.#run.crash || !applyEdit(engine.flushed(), path, value)) return;
    try {
      engine.definition.checkSave?.(engine.data.state);
    } catch {
      this.#status = `${path.at(-1)} cannot be ${JSON.stringify(value)} in this game.`;
      return;
    } finally {
      applyEdit(engine.data, path, old);
    }
    this.#runs.branch();
    this.#runs.touch();
    edit(this.#run, path, value);
    this.#paused ||= this.#log.check();
    this.#front.changed.send();
  }

  #showFound({ run: { kind, replay }, lead, watch, outdated }: Command & { do: "showFound" }): void {
    const refusal = this.#runs.showFound(journeyIn(replay), lead);
    if (!refusal) this.#finding = replay.fault && !outdated ? replay : undefined;
    const edit =
      outdated && kind === "crash"
        ? ` Since the edit, it ${this.#run.crash ? "still crashes" : "plays to its end"}.`
        : "";
    if (!refusal && watch) this.#timeline.seek(this.#timeline.first);
    const what = FOUND[kind] ?? `the search's run to a fault (${kind})`;
    this.#status = refusal ?? `This is ${what}.${edit} Nothing of it is stored.`;
    this.#paused = !(watch && !refusal && this.#viewer.hasMore);
  }

  /** Puts a match that was played online on the timeline, as a search would put a run. */
  showMatch(replay: ReplayFile): void {
    this.#finding = undefined;
    // The run behind the first question is only a backdrop.
    const isWorthKeeping = !this.#front.menu.page?.stays;
    this.#move(
      () =>
        this.#runs.showFound(journeyIn(replay), undefined, "the match", isWorthKeeping) ??
        "This is the match so far. Nothing of it is stored.",
    );
    this.#setPaused(true);
  }

  /** A found run that has nowhere left to go is watched again from its start. */
  #play(): void {
    const timeline = this.#timeline;
    if (this.#runs.found === "untouched" && !this.#run.playing) this.#move(() => timeline.seek(timeline.first));
    else this.#front.proceed();
  }

  #takeControl(): void {
    this.#viewer.settle();
    this.#runs.branch();
    this.#front.proceed();
  }

  #makeTest(): Answer | undefined {
    const test = testOf(this.#run.engine.definition, this.#timeline, this.#log);
    const finding = this.#runs.found === "untouched" ? this.#finding : undefined;
    const isMissed = test?.is === "test" && test.fault === undefined && finding?.ticks === this.#timeline.tick;
    return isMissed ? testOfFinding(finding) : test;
  }

  #search(command: Command & { do: "search" }): Answer {
    const answer = requestFor(this.#run, this.#timeline, command);
    // The run would otherwise go on unattended, and be snatched away when the result lands.
    if (answer.is === "search") this.#setPaused(true);
    return answer;
  }

  /** Lets time pass for what has no clock of its own. */
  wait(ms: number): void {
    this.#viewer.wait(ms);
  }

  /** All that the next version of the game needs. It may wind the run back, so it is the last thing to ask for. */
  handOver(): Legacy {
    this.#front.session.keep();
    const run = this.#front.menu.page?.stays ? undefined : this.#runs.handover();
    const messages = run ? this.#log.messages() : [];
    return {
      run,
      earlier: this.#runs.earlier,
      messages,
      paused: this.#paused,
      mark: this.#picker.mark,
      seating: this.#usher?.seating,
    };
  }

  take(command: Command): Answer | undefined {
    const { session, menu } = this.#front;
    const runs = this.#runs;
    if ("settings" in command) this.#settings = command.settings;
    if (command.do === "begin") this.#begin(command.handover as Legacy | undefined);
    else if (command.do === "restart") session.start();
    else if (command.do === "goBack") this.#move(() => runs.goBack());
    else if (command.do === "explore") return { is: "search", request: { explore: true } };
    else if (!this.#run.recorder) return undefined;
    // The run behind the first question is only a backdrop.
    else if (menu.page?.stays)
      return command.do === "search" ? { is: "noSearch", why: "Answer the game's question first." } : undefined;
    else if (command.do === "search") return this.#search(command);
    else if (command.do === "showFound") this.#move(() => this.#showFound(command));
    else if (command.do === "takeControl") this.#takeControl();
    else if (command.do === "makeTest") return this.#makeTest();
    else if (command.do === "step") this.#step();
    else if (command.do === "seek") this.#move(() => this.#timeline.seek(command.tick));
    else if (command.do === "playBack") this.#move(() => runs.playBack());
    else if (command.do === "play") this.#play();
    else if (command.do === "edit") this.#edit(command.path, command.value);
    const pauses = /^(pause|step|seek|goBack)$/.test(command.do) || (this.#timeline.inPast && !this.#viewer.hasMore);
    this.#setPaused(/^(play|restart|takeControl)$/.test(command.do) ? false : pauses || this.#paused);
    return undefined;
  }

  /** The author has clicked this place on the game's screen. */
  pickAt(point: Point): void {
    if (this.#run.engine.stage) this.#picker.pickAt(point);
  }

  /** Looks over a frame, and adds to it what the author has asked to see. */
  decorate(screen: DrawList): void {
    const { engine } = this.#run;
    const picked = this.#picker.current()?.object;
    this.#colors.inDrawing(screen);
    if (this.#settings.hitBoxes) outline(engine, screen, engine.game.all(), "#00ff88", 1);
    if (picked) outline(engine, screen, [picked], "#ffd75f", 2);
  }

  #rows(): Pick<Report, "tree" | "picked"> {
    const { engine } = this.#run;
    const data = engine.flushed();
    const rowOf = rowMaker(data, engine.definition.kinds, this.#settings.open);
    const scene = ["scenes", data.scenes.length - 1];
    const { name, objects, camera, cameras, timers } = engine.stage.data;
    const options = Object.keys(data.options).length > 0 ? data.options : undefined;
    const own = Object.entries({ state: data.state, profile: data.profile, players: data.players, options });
    const ofScene = Object.entries({ scene: name, objects, camera, cameras, timers });
    const rows = (entries: [string, unknown][], path: typeof scene): Row[] =>
      entries.flatMap(([key, value]) => (value === undefined ? [] : rowOf(key, key, [...path, key], value)));
    const picked = this.#picker.current();
    return {
      tree: [...rows(own, []), ...rows(ofScene, scene)],
      picked: picked
        ? [rowOf("picked", `objects[${picked.index}]`, [...scene, "objects", picked.index], picked.object)]
        : [],
    };
  }

  report(): Report {
    const { engine } = this.#run;
    const { tick, first, last, hints, before } = this.#timeline;
    const { previous } = this.#runs;
    const begun = engine.stage !== undefined;
    return {
      realtime: engine.definition.screen !== undefined,
      paused: this.#paused,
      ...{ tick, first, last },
      status: this.#status,
      stale: Object.values(this.#runs.stale).map(({ words }) => words),
      canPlayBack: before !== undefined && before.save === undefined,
      previous: previous && { ticks: previous.journey.ticks, replacedBy: previous.replacedBy ?? "" },
      goals: [...engine.definition.goals.keys()],
      canExplore: canExplore(engine.definition),
      watchable: this.#runs.found === "untouched",
      hints: [...hints, ...this.#hints],
      // A `setup` that threw has left no state to judge.
      invariants: begun && !(this.#run.crash && tick === 0) ? this.#log.invariants() : [],
      messages: begun ? this.#log.messages() : [],
      ...(begun ? this.#rows() : { tree: [], picked: [] }),
    };
  }
}
